"""Runs kemps and its peers in turn on loopback, and prints medians and ranges."""

import argparse
import json
import os
import platform
import sys
import traceback
from dataclasses import asdict

from bench import cost
from bench.library import library
from bench.pages import pages
from bench.report import Row, markdown
from bench.run import Run
from bench.sizes import sizes
from bench.starts import starts
from bench.waits import waits

_UNDER_LOAD = cost.server, cost.idle, cost.capacity, cost.scale, cost.bots
_WAITED_FOR = pages, waits, starts, sizes
PARTS = {part.__name__: part for part in (*_UNDER_LOAD, library, *_WAITED_FOR, cost.abandon)}


def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default, all")
    parser.add_argument("--quick", action="store_true", help="one short round, with fewer peers")
    parser.add_argument("--json", action="store_true", help="each row's figure, and every sample")
    asked = parser.parse_args()
    for name in set(asked.parts) - set(PARTS):
        parser.error(f"there is no part called {name}. Choose from {', '.join(PARTS)}.")

    run, load = Run(asked.quick), os.getloadavg()[0]
    rows: list[Row] = []
    failed = []
    for name in asked.parts or PARTS:
        print(f"Measuring {name}.", file=sys.stderr)
        try:
            rows.extend(PARTS[name](run))
        except Exception:  # The other parts' figures are still worth having.
            traceback.print_exc()
            failed.append(name)
    machine = (
        f"{os.cpu_count()} cores, {platform.system()} {platform.machine()},"
        f" Python {platform.python_version()}; load average {load:.2f} at the start."
    )
    if asked.json:
        figures = {row.key: round(row.figure, 3) for row in rows}
        detail = {"rows": [*map(asdict, rows)], "samples": [*map(asdict, run.samples)]}
        print(json.dumps(figures | {"machine": machine} | detail))
    else:
        print(markdown(rows), machine, sep="\n\n")
    if failed:
        sys.exit(f"These parts did not finish: {', '.join(failed)}.")


main()
