"""`kemps tools`: write the score keeper and signal picker as a static site."""

from pathlib import Path
from typing import Annotated

import typer

from kemps.cli.folder import write_site
from kemps.web import tool_files
from kemps.words import text


def tools(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Made if it does not exist.")],
) -> None:
    """Write the score keeper and signal picker as a folder for any static web host."""
    write_site(folder, tool_files())
    typer.echo(text("tools.written", folder=str(folder)))
