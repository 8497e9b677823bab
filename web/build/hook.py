"""Builds the pages for every wheel, sdist and editable install."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_MAKE = runpy.run_path(str(Path(__file__).with_name("make.py")))


class BuildPages(BuildHookInterface[BuilderConfig]):
    def dependencies(self) -> list[str]:
        """An sdist's pages are built already, so it installs where Deno does not run."""
        return [] if _MAKE["is_built"]() else ["deno>=2.9,<3"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        _MAKE["make"]()
