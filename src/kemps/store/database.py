"""The little that differs between the two databases.

Statements number their parameters as `$1`, and read the database's own clock as `unix_time()`.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from kemps.store.schema import Migrations

Value = str | int | float | None
Row = Sequence[Any]


class Unavailable(Exception):
    """The database is away, full or broken. What was asked of it may or may not have happened."""

    def __init__(self, error: BaseException) -> None:
        # Only the first line: later ones can quote a row.
        super().__init__(str(error).partition("\n")[0].rstrip(".") or type(error).__name__)


class Insert(NamedTuple):
    table: str
    """Its name, and its columns unless the row has them all."""
    values: tuple[str | int, ...]
    computed: tuple[str, ...] = ()
    """Expressions for the columns that follow the values."""
    conflict: str = "DO NOTHING"


class Database(Protocol):
    @property
    def shared(self) -> bool:
        """Whether several processes may use it at once."""

    async def migrate(self, migrations: Migrations) -> int:
        """Run those not yet run, and return the version that was found."""

    async def rows(self, sql: str, *values: Value) -> Sequence[Row]: ...

    async def update_then_insert(
        self, update: str, values: Sequence[Value], inserts: Sequence[Insert]
    ) -> bool:
        """All or nothing: nothing if the update finds no row."""

    async def close(self) -> None: ...
