import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_image_never_runs_as_root_and_can_write_to_a_volume_that_root_mounted(tmp_path):
    (tmp_path / "kemps.db").touch(0o600)
    command = "sh", ROOT / "deploy/as-kemps.sh", "sh", "-ec", "id -u; echo >> kemps.db; touch new"
    said = subprocess.check_output(command, cwd=tmp_path)
    assert int(said) == (os.geteuid() or 10001)


def test_the_image_warns_of_a_database_that_would_go_with_its_container(tmp_path):
    def warning(database):
        command = "sh", ROOT / "deploy/as-kemps.sh", "true"
        variables = os.environ | {"KEMPS_DATABASE": database}
        return subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True).stderr

    assert b"no volume is mounted" in warning(f"{tmp_path}/kemps.db")
    assert warning("postgresql:///kemps") == b""
