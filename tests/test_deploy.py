import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_image_never_runs_as_root_and_can_write_to_a_volume_that_root_mounted(tmp_path):
    (tmp_path / "kemps.db").touch(0o600)
    command = "sh", ROOT / "deploy/as-kemps.sh", "sh", "-ec", "id -u; echo >> kemps.db; touch new"
    said = subprocess.check_output(command, cwd=tmp_path)
    assert int(said) == (os.geteuid() or 10001)
