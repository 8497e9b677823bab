"""A table's state as JSON, in every version that a release has stored."""

from typing import Any

import msgspec

from kemps.game.match import Match
from kemps.table.faces import Characters, RealFaces, Secret
from kemps.table.people import Person, SeatedBot, Standing, Vacancy
from kemps.table.policy import Friends
from kemps.table.result import Player, Result
from kemps.table.roster import Roster
from kemps.table.state import Progress, State

VERSION = 2


class _Stored(msgspec.Struct):
    version: int = 1
    state: msgspec.Raw = msgspec.Raw()
    last_ids: dict[int, int] = {}
    """By person. They go with any save, but are not worth one of their own."""


def write_state(state: State, encoded: bytes) -> bytes:
    """`encoded` is the state's own JSON, which the table has already made to see if it changed."""
    last_ids = {p.id: p.presence.last_id for p in state.roster.people if p.presence.last_id}
    return msgspec.json.encode(_Stored(VERSION, msgspec.Raw(encoded), last_ids))


def read_state(data: bytes) -> State:
    stored = msgspec.json.decode(data, type=_Stored)
    if stored.version == 1:
        return _from_version_1(msgspec.json.decode(data))
    state = msgspec.json.decode(stored.state, type=State)
    for person in state.roster.people:
        person.presence.last_id = stored.last_ids.get(person.id, 0)
    return state


def _from_version_1(old: dict[str, Any]) -> State:
    roster = _roster(old["seats"])
    real, match = old.get("real_faces"), msgspec.convert(old["match"], Match)
    secrets = [
        # Nobody has the id 0, so a signal that was due to change still does.
        Secret(
            (real and secret.get("real")) or secret["gesture"],
            (0,) if secret["spoiled"] else tuple(sorted(p.id for p in roster.team(team))),
            secret["read"],
        )
        for team, secret in enumerate(old["signals"])
    ]
    progress = Progress(
        stage=old["stage"],
        matches=old["matches"],
        match=match,
        hand=old["hand"] + 1,  # It did not say whether this number had been dealt.
    )
    if old["reveal"] and old["reveal"].get("players"):
        changes = zip(match.scores, old["reveal"]["changes"], strict=True)
        progress.scores_before = tuple(score - change for score, change in changes)
    if old["stage"] == "over":
        progress.result, progress.records = _result(old["players"], match, roster), [old["matches"]]
    return State(
        roster=roster,
        policy=Friends(locked=old.get("locked", False)),
        faces=RealFaces(secrets=secrets) if real else Characters(secrets=secrets),
        progress=progress,
        pace=old["pace"],
        paused=old["paused"],
    )


def _roster(seats: dict[str, Any]) -> Roster:
    size = len(seats["chairs"])
    roster = Roster(size=size, grows=size == 4, arrivals=seats["arrivals"])

    def add(old: dict[str, Any], standing: Standing, seat: int | None = None) -> None:
        roster.arrivals += not old["arrival"]
        person = Person(
            id=old["arrival"] or roster.arrivals,
            key=old["key"],
            name=old["name"],
            character=old["character"],
            program=old["bot"] == "program",
            standing=standing,
            seat=seat,
            sits_out_for=old["sat_out_from"] if standing == "sitting_out" else None,
            wish="watching" if standing == "watching" else "waiting",
        )
        person.presence.last_id = old["last_id"]
        roster.people.append(person)

    for seat, old in enumerate(seats["chairs"]):
        if old is None:
            continue
        face = {"id": old["arrival"], "name": old["name"], "character": old["character"]}
        if old.get("vacant"):
            roster.fillers.append(Vacancy(**face, seat=seat))
        elif old["bot"] in (None, "program"):
            add(old, "seated", seat)
        else:
            roster.fillers.append(SeatedBot(**face, seat=seat, level=old["bot"]))
    for old in seats["waiting"] + seats.get("bench", []):
        add(old, "waiting" if old.get("sat_out_from") is None else "sitting_out")
    for old in seats.get("watching", []):
        add(old, "watching")
    return roster


def _result(names: list[str], match: Match, roster: Roster) -> Result:
    """It kept only the names in the seats, and not how many hands each had played."""
    ids = {who.name: who.id for who in (*roster.people, *roster.fillers)}
    players = []
    for seat, name in enumerate(names):
        roster.arrivals += name not in ids
        id, team = ids.get(name, roster.arrivals), seat % len(match.scores)
        players.append(Player(id, name, team, seat, 0, stayed=True))
    players += [
        Player(person.id, person.name, person.sits_out_for, None, 0, stayed=True)
        for person in roster.people
        if person.sits_out_for is not None and person.name not in names
    ]
    return Result(match.scores, match.winners, match.losers, tuple(players))
