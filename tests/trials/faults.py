"""The fault simulation. One seed picks a table or a party, and its faults. Then it must finish."""

import argparse
from collections import Counter

from kemps.game.rules import PRESETS
from kemps.table import commands as do
from tests.trials.simulation.party import ROUNDS, Guest, PartyWorld
from tests.trials.simulation.person import Person
from tests.trials.simulation.world import CODE, World, finish

STORM_MS = 30_000
CALM_MS = 120_000


def run_seed(seed, party=False):
    """Returns a count of what happened. A failure names its seed."""
    try:
        return _run_party(PartyWorld(seed)) if party else _run(World(seed))
    except Exception as error:
        again = f"scripts/measure faults --first {seed} --seeds 1" + " --party" * party
        raise AssertionError(f"seed {seed} failed: {error!r}. See it with: {again}") from error


def _run(world):
    random = world.random
    seats = random.choice([4, 4, 4, 4, 4, 6, 8, 12])
    # With letters, every call brings the end nearer, however bad the player.
    rules = {"preset": random.choice(PRESETS), "scoring": "letters", "word": "NO"}
    setup = [(do.SetSeats, seats), (do.SetRules, rules)]
    people = [Person(world, f"P{n}", setup) for n in range(random.randint(1, 4))]
    _storm(world, lambda: people)

    def won():
        views = (person.view for person in people if person.view)
        return next((view for view in views if view.ending and view.ending.winners), None)

    world.run(CALM_MS, until=won)
    assert won(), "the match never finished"
    matches = won().records
    world.referee.audit({n: finish(world.store.record(CODE, n)) for n in matches})
    finish(world.database.close())
    return world.referee.seen + Counter({"results announced": len(world.referee.results)})


def _run_party(world):
    random = world.random
    guests = [Guest(world, number) for number in range(3)]
    for number in range(3, random.randint(4, 9)):
        arrives = random.choice([0, 0, random.uniform(0, STORM_MS)])
        world.later(arrives, lambda number=number: guests.append(Guest(world, number)))
    _storm(world, lambda: [tab for guest in guests for tab in guest.tabs])

    def over():
        views = (guest.party.view for guest in guests if guest.party.view)
        view = next((view for view in views if view["role"] == "organiser"), None)
        round = view and view["round"]
        return round and (round["number"], round["stage"]) == (ROUNDS, "done") and view

    world.run(3 * CALM_MS, until=over)
    world.run(7000)
    assert over(), "the party never finished"
    world.referee.audit(world.store, over()["standings"])
    finish(world.database.close())
    return world.referee.seen


def _storm(world, people):
    random = world.random
    for _ in range(random.randint(2, 7)):
        world.later(random.uniform(0, STORM_MS), lambda: _strike(world, random.choice(people())))
    world.run(STORM_MS)
    world.stormy = False
    world.run(max(0, world.database.away_until - world.now) + 7000)


def _strike(world, person):
    random = world.random
    owner = next((p for p in world.processes if person.code in p.rooms), world.processes[0])
    fault = random.choice(
        ["crashes", "freezes", "outages", "connections cut", "connections closed"]
    )
    world.referee.seen[fault] += 1
    if fault == "crashes":
        world.crash(owner)
    elif fault == "freezes":
        owner.freeze(random.uniform(500, 12_000))
    elif fault == "outages":
        world.database.away_until = world.now + random.uniform(100, 5000)
    elif person.wire:
        person.wire.cut = fault == "connections cut"
        person.away_until = world.now + random.choice([0, 0, 3000, 15_000])
        person.lose(person.wire)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--party", action="store_true", help="of up to nine, for two rounds")
    asked = parser.parse_args()
    seeds = range(asked.first, asked.first + asked.seeds)
    seen = sum((run_seed(seed, asked.party) for seed in seeds), Counter())
    print(f"{asked.seeds} seeds passed")
    for what, times in sorted(seen.items()):
        print(f"{times:>10,} {what}")
