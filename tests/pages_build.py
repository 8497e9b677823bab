"""The pages' build script, which is in no package."""

import runpy
from pathlib import Path

_SCRIPT = runpy.run_path(str(Path(__file__).parents[1] / "web/build/make.py"), run_name="pages")
make, deno = _SCRIPT["make"], _SCRIPT["deno"]
