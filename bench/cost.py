"""The rows that put a server under load."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from bench.report import Row
from bench.run import Run
from bench.servers import BARE_COLYSEUS, BOARDGAME, COLYSEUS, KEMPS, RELEASED
from bench.trial import Sample, trial
from kemps.server.tables.live_room import UNLOAD_MS
from kemps.server.tables.pings import QUIET_MS

P99_MS = 50
CAPACITY_STEPS = range(375, 4001, 125)
GENERATOR_FULL = 0.9
"""With this share of a core in use, the load generator's own delays count against the server."""


def server(run: Run) -> Iterator[Row]:
    names = [KEMPS, RELEASED, COLYSEUS] + ([] if run.quick else [BARE_COLYSEUS, BOARDGAME])
    samples = [run.fresh(name, 250) for _ in range(run.rounds) for name in names]
    of = {name: [sample for sample in samples if sample.server == name] for name in names}
    cpu = {name: [sample.us_an_action for sample in of[name]] for name in names}
    memory = {name: [sample.kib_a_table / 4 for sample in of[name]] for name in names}
    for key, peer, most in (
        ("release_cpu_ratio", RELEASED, 1.05),
        ("cpu_ratio", COLYSEUS, None),
        ("bare_cpu_ratio", BARE_COLYSEUS, None),
        ("boardgame_cpu_ratio", BOARDGAME, None),
    ):
        if peer in names:
            measure, note = "µs of CPU an action, 250 tables", _errors(of[KEMPS], of[peer])
            yield Row(key, measure, cpu[KEMPS], peer, cpu[peer], at_most=most, note=note)
    for key, peer, most in (
        ("release_memory_ratio", RELEASED, 1.05),
        ("memory_ratio", COLYSEUS, None),
    ):
        yield Row(key, "KiB a socket", memory[KEMPS], peer, memory[peer], most)
    for key, measure in (("p50_ms", "median"), ("p99_ms", "p99")):
        ours, theirs = ([getattr(one, key) for one in of[name]] for name in (KEMPS, COLYSEUS))
        yield Row(
            f"swap_{key}_ratio", f"ms for a swap, 250 tables, {measure}", ours, COLYSEUS, theirs
        )


def idle(run: Run) -> Iterator[Row]:
    with trial(KEMPS) as load:
        samples = [run.measure(load, 2, 0 if n else 4) for n in range(run.rounds)]
    medians = [sample.p50_ms for sample in samples]
    yield Row("idle_swap_ms", "ms for a swap, two tables, median", medians, at_most=13)


def scale(run: Run) -> Iterator[Row]:
    samples = [
        run.fresh(KEMPS, tables) for _ in range(min(run.rounds, 2)) for tables in (100, 1000)
    ]
    few, many, beside = samples[::2], samples[1::2], "ours at 100"
    cpu = [[sample.us_an_action for sample in size] for size in (many, few)]
    memory = [[sample.kib_a_table for sample in size] for size in (many, few)]
    measure = "µs of CPU an action, 1,000 tables"
    yield Row("scale_cpu_ratio", measure, cpu[0], beside, cpu[1], 1.2, note=_errors(many))
    yield Row("scale_memory_ratio", "KiB a table, 1,000 tables", memory[0], beside, memory[1], 1.2)


def capacity(run: Run) -> Iterator[Row]:
    (ours, our_end), (theirs, their_end) = _fill(run, KEMPS), _fill(run, COLYSEUS)
    measure, note = f"Tables held with p99 under {P99_MS} ms", f"{our_end} {their_end}"
    yield Row("capacity_ratio", measure, [ours], COLYSEUS, [theirs], note=note)


def abandon(run: Run) -> Iterator[Row]:
    """Tables are left in mid-hand. By default each would then be kept for five minutes."""
    mib = []
    with trial(KEMPS, "--keep-hand-seconds=0") as load:
        for _ in range(3 if run.quick else 10):
            load.grow_to(1000)
            load.abandon()
            time.sleep((UNLOAD_MS + 2 * QUIET_MS) / 1000)
            mib.append(load.server.memory / 2**20)
    measure = f"MiB after {len(mib)} rounds of abandoning 1,000 tables"
    note = "after each round, " + ", ".join(f"{size:.0f}" for size in mib) + "."
    yield Row("abandon_ratio", measure, mib[-1:], "after the first", mib[:1], 1.1, note=note)


def bots(run: Run) -> Iterator[Row]:
    samples = {}
    for people in (1, 4):
        with trial(KEMPS, people=people) as load:
            samples[people] = [run.measure(load, 250, 0 if n else 4, 5) for n in range(run.rounds)]
    cpu = {
        people: [sample.cpu_seconds / sample.seconds / sample.tables * 1000 for sample in some]
        for people, some in samples.items()
    }
    memory = {people: [sample.kib_a_table for sample in some] for people, some in samples.items()}
    table, beside = "one person and three bots", "four people"
    note = f"{_errors(samples[1])} Here the person can lose a race to a bot."
    yield Row("bots_cpu_ratio", f"ms of CPU a second, {table}", cpu[1], beside, cpu[4], note=note)
    yield Row("bots_memory_ratio", f"KiB a table, {table}", memory[1], beside, memory[4])


def _fill(run: Run, name: str) -> tuple[int, str]:
    """Add tables until two samples running are slow. Returns the most held, and why no more."""
    held = 0
    with trial(name) as load:
        for tables in CAPACITY_STEPS:
            tries = (run.measure(load, tables, 1, 4) for _ in range(2))
            if not any(sample.p99_ms < P99_MS and not sample.errors for sample in tries):
                break
            held = tables
        else:
            return held, f"{name} was not filled."
    last = run.samples[-1]
    own, generator = last.cpu_seconds / last.seconds, last.generator_seconds / last.seconds
    limit = "; the generator set the limit" if generator > GENERATOR_FULL else ""
    return held, (
        f"At {last.tables:,} tables {name} had a p99 of {last.p99_ms:.0f} ms and"
        f" {sum(last.errors.values())} errors, using {own:.0%} of a core"
        f" to the generator's {generator:.0%}{limit}."
    )


def _errors(*groups: Sequence[Sample]) -> str:
    told = []
    for samples in groups:
        errors = sum((Counter(sample.errors) for sample in samples), Counter[str]())
        actions = sum(sample.actions for sample in samples)
        kinds = f" {dict(errors)}" if errors else ""
        p99 = median(sample.p99_ms for sample in samples)
        told.append(
            f"{samples[0].server} did {actions:,} actions with a p99 of {p99:.0f} ms"
            f" and {errors.total()} errors{kinds}."
        )
    return " ".join(told)
