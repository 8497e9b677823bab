"""`kemps`, but it turns no table away: the benchmarks open tables faster than people could."""

from functools import partial

from kemps.cli import launch, main
from kemps.server.load import LoadMeter
from kemps.server.sources import Sources


class NeverFull(LoadMeter):
    def busy(self) -> float:
        super().busy()  # Its cost is still paid.
        return 0


if __name__ == "__main__":
    launch.run = partial(launch.run, sources=Sources(meter=NeverFull))
    main()
