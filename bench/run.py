"""One run of the benchmarks, which every part is given."""

import sys
from dataclasses import dataclass, field

from bench.trial import Sample, Trial, trial


@dataclass
class Run:
    """How long to measure, and every sample so far."""

    quick: bool
    samples: list[Sample] = field(default_factory=list)

    @property
    def rounds(self) -> int:
        return 1 if self.quick else 3

    def measure(self, load: Trial, tables: int, warm_up: float = 4, seconds: float = 6) -> Sample:
        load.grow_to(tables)
        sample = load.measure(warm_up, min(seconds, 5) if self.quick else seconds)
        cost = f"{sample.us_an_action:.0f} µs an action, p99 {sample.p99_ms:.0f} ms"
        print(f"{sample.server}, {tables} tables: {cost}", file=sys.stderr)
        self.samples.append(sample)
        return sample

    def fresh(self, server: str, tables: int) -> Sample:
        with trial(server) as load:
            return self.measure(load, tables)
