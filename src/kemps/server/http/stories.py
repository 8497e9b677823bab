"""Tells a match's story in a process of its own.

A record may be 16 MiB, which takes seconds to play through, and no table may wait for that.
Run as a module, it reads a record from standard input and writes the story or the refusal.
"""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import msgspec

from kemps.game.errors import BadRecord
from kemps.game.record import read_record
from kemps.game.story import tell_story

PATIENCE_SECONDS = 60
REFUSED = 3
"""The exit status for a record that breaks the rules."""


class Storyteller:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def tell(self, record: Callable[[], Awaitable[bytes]]) -> tuple[bool, bytes]:
        """Whether the record was good, and the JSON to answer with. May raise `TimeoutError`.

        One at a time, and the record is fetched only then, so a queue holds no memory.
        """
        async with asyncio.timeout(PATIENCE_SECONDS), self._turn, _teller() as teller:
            answer, _ = await teller.communicate(await record())
        if teller.returncode not in (0, REFUSED):
            raise RuntimeError(f"the storyteller exited with {teller.returncode}")
        return teller.returncode == 0, answer


@asynccontextmanager
async def _teller() -> AsyncIterator[asyncio.subprocess.Process]:
    pipe = asyncio.subprocess.PIPE
    # -P keeps the server's working folder off the import path.
    command = (sys.executable, "-P", "-m", __name__)
    process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()


def _main() -> int:
    if sys.platform != "win32":
        os.nice(10)
    try:
        answer, status = msgspec.json.encode(tell_story(read_record(sys.stdin.buffer.read()))), 0
    except BadRecord as error:
        answer, status = msgspec.json.encode({"why": error.text, "message": str(error)}), REFUSED
    sys.stdout.buffer.write(answer)
    return status


if __name__ == "__main__":
    sys.exit(_main())
