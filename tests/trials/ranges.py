"""A long trial is run in numbered ranges, whose counts add up."""

import json
from collections import Counter
from itertools import pairwise
from pathlib import Path


def add_options(parser):
    parser.add_argument("--first", type=int, default=0, help="where this range begins")
    parser.add_argument("--add-to", type=Path, help="a file of ranges, whose sum is then reported")


def report(first, count, seen, file):
    """A range that is run again replaces its earlier counts."""
    runs = [[first, count, seen]]
    if file:
        with file.open("a") as lines:
            print(json.dumps(runs[0]), file=lines)
        runs = map(json.loads, file.read_text().splitlines())
    ranges = {(first, first + count - 1): Counter(seen) for first, count, seen in runs}
    print("Ranges:", ", ".join(f"{first:,} to {last:,}" for first, last in sorted(ranges)))
    if any(one[1] >= other[0] for one, other in pairwise(sorted(ranges))):
        raise SystemExit("They overlap, so they cannot be added up")
    total = sum(ranges.values(), Counter())
    for what, times in sorted(total.items()):
        print(f"{times:>12,} {what}")
    return total
