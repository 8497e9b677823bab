"""The options and the win rates that the measuring scripts share."""

from argparse import ArgumentParser

from kemps.simulate import Summary


def parser_for(
    description: str, matches: int, *, about: str | None = None, seed: int = 2027
) -> ArgumentParser:
    """`about` is the help for `--matches`."""
    parser = ArgumentParser(description=description)
    parser.add_argument("--matches", type=int, default=matches, help=about)
    parser.add_argument("--seed", type=int, default=seed)
    parser.add_argument("--cores", type=int)
    return parser


def wins(summary: Summary, decimals: int = 0) -> str:
    """The first team's win rate, with its 95% interval."""
    rate, (low, high) = summary.win_rates[0], summary.intervals[0]
    return f"{rate:.{decimals}%} ({100 * low:.{decimals}f} to {100 * high:.{decimals}f})"
