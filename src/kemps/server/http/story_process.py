"""Reads a record from standard input, and writes its story or its refusal as gzipped JSON."""

import gzip
import os
import sys
from contextlib import suppress
from pathlib import Path

import msgspec

from kemps.game.errors import BadRecord, as_answer
from kemps.game.record import read_record
from kemps.game.story import tell_story

REFUSED = 3
"""The exit status for a record that breaks the rules."""
MOST_MEMORY = 352 * 1024**2
"""16 MiB of nothing but swaps takes 330 MiB. Other JSON of that size can take far more."""


def _give_way_to_tables() -> None:
    if sys.platform != "win32":
        import resource

        os.nice(10)
        with suppress(ValueError):  # The operator's own limit is lower.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        with suppress(OSError):  # If Linux must kill something for memory, let it be this.
            Path("/proc/self/oom_score_adj").write_text("1000")


def _main() -> int:
    _give_way_to_tables()
    answer: object
    try:
        answer, status = tell_story(read_record(sys.stdin.buffer.read())), 0
    except BadRecord as error:
        answer, status = as_answer(error), REFUSED
    except MemoryError:
        answer, status = as_answer(BadRecord("story_too_heavy")), REFUSED
    sys.stdout.buffer.write(gzip.compress(msgspec.json.encode(answer), compresslevel=4))
    return status


if __name__ == "__main__":
    sys.exit(_main())
