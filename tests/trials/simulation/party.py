"""The same processes, network and faults, under a party and its tables."""

from collections import Counter
from random import Random

import msgspec

from kemps.game.record import read_record
from kemps.game.replay import replay
from kemps.party import commands as do
from kemps.party.room import read_party
from kemps.server.parties.exchange import ORDERS_SECONDS, REPORTS_SECONDS, Exchange
from kemps.server.sources import Sources
from kemps.server.tables.opening import open_room
from kemps.table import commands as play
from tests.trials.simulation.person import Wire
from tests.trials.simulation.world import CODE, Process, World, finish

ROUNDS = 2


class PartyWorld(World):
    kind = "party"

    def new_referee(self):
        return PartyReferee()

    def new_process(self):
        return PartyProcess(self)


class PartyProcess(Process):
    def __init__(self, world):
        super().__init__(world)
        self._sources = Sources(clock=self.now, random=lambda: Random(world.random.random()))
        self._exchange = Exchange(self._store, self.rooms, self._answer, self.now)
        self._every(ORDERS_SECONDS, self._exchange.fetch_orders)
        self._every(REPORTS_SECONDS, self._exchange.fetch_reports)

    def _every(self, seconds, fetch):
        finish(fetch())
        self.later(seconds * 1000, lambda: self._every(seconds, fetch))

    def _answer(self, job, read, now):
        """Orders may overtake one another. A party reads again only once it has its answer."""
        wait = self._world.delay(20, 3000 if job.__name__ == "follow" else 900)
        self.later(wait, lambda: job(read, self.now()))

    def _load(self, taken):
        self._referee.seen[f"{taken.kind} reloads and takeovers"] += taken.tenure.epoch > 1
        room = self.rooms[taken.tenure.code] = open_room(taken, self, self._sources)
        if taken.ordered:
            room.follow(taken.ordered, self.now())

    def _sent(self, table, save):
        pass

    def _landed(self, tenure, table, save):
        if table.kind == "party":
            self._referee.saved(read_party(save.state))


class PartyReferee:
    def __init__(self):
        self.seen, self._saved, self._latest = Counter(), set(), None
        self._tables, self._approved = {}, set()

    def saved(self, state):
        self._latest = state
        for member in state.members.by_id.values():
            self._saved.add((member.id, member.standing))
        for table in (table for round in state.rounds for table in round.tables):
            self._saved.add((table.code, table.scores, table.result is not None))

    def approving(self, names):
        self._approved.update(names)

    def told(self, wire, message, data):
        if message["is"] != "party_view":
            return
        if message["role"] == "organiser":
            self.approving([message["me"]["name"]])
        if me := message["me"]:
            assert (me["id"], me["standing"]) in self._saved, "told before it was saved"
        else:
            shown = {f"P{n}" for n in range(10) if f'"P{n}"'.encode() in data}
            assert shown <= self._approved, "an unapproved name reached the board"
        for table in filter(None, [message["table"], *message["tables"]]):
            if code := table["code"]:
                fact = code, table["scores"] and tuple(table["scores"]), table["done"]
                assert fact in self._saved, "told before it was saved"
                where = message["round"]["number"], table["number"]
                assert self._tables.setdefault(where, code) == code, "a round was drawn twice"

    def audit(self, store, standings):
        """The standings are the sum of the tables' own records, each taken once."""
        tables = [table for round in self._latest.rounds for table in round.tables]
        assert {*self._tables.values()} <= {table.code for table in tables}, "a table was lost"
        rounds, points = Counter(), Counter()
        for table in tables:
            if data := finish(store.record(table.code, 1)):
                self.seen["results banked"] += 1
                scores = [h.match.scores for h in replay(read_record(data)).hands if h.verdict][-1]
                for team, score in zip(table.teams, scores, strict=True):
                    rounds.update(team)
                    points.update(dict.fromkeys(team, score))
        rows = {row["id"]: (row["rounds"], row["points"]) for row in standings}
        assert rows == {id: (rounds[id], points[id]) for id in rounds}, (
            "a result did not count once"
        )


class _PlainWire(Wire):
    decode = staticmethod(msgspec.json.decode)


class Tab:
    """One page's socket, which it opens again whenever it is lost."""

    def __init__(self, world, code, hello):
        self._world, self.code, self._hello, self.token = world, code, hello, hello.token
        self.wire = self.view = None
        self.away_until = self._heard_at = 0

    def keep_up(self):
        """Returns the latest view, while connected."""
        world = self._world
        if world.now - self._heard_at > 5000:
            self.lose(self.wire)
        if self.wire is None and world.now >= self.away_until:
            process, self._heard_at = world.random.choice(world.processes), world.now
            self.wire = _PlainWire(world, self, process, self.code)
            self.wire.hello(self._hello)
        return self.view

    def hear(self, wire, message):
        if wire is self.wire:
            self._heard_at = self._world.now
            if message["is"] == "ping":
                wire.say(play.Pong(message["nonce"]))
            elif message["is"] in ("view", "party_view"):
                self.view = message

    def lose(self, wire):
        if wire and wire is self.wire:
            wire.hang_up()
            self.wire = self.view = None

    def keep_old_device(self, refused):
        pass


class Guest:
    """Whoever comes first organises. Everyone plays, by calling wildly."""

    def __init__(self, world, number):
        self._world, self._random, self._token = world, world.random, f"{number:022}"
        self.party = Tab(world, CODE, do.Hello(1, self._token, f"P{number}"))
        self.table = self._board = None
        self._act()

    @property
    def tabs(self):
        return [tab for tab in (self.party, self.table, self._board) if tab]

    def _act(self):
        self._world.later(self._random.uniform(200, 900), self._act)
        if view := self.party.keep_up():
            if view["role"] == "organiser":
                self._organise(view, self.party.wire.say)
            self._go_to_table(view)
        if self._board:
            self._board.keep_up()
        if self.table and (seen := self.table.keep_up()):
            if seen["phase"] == "between":
                self.table.wire.say(play.Ready(seen["hand"]))
            elif seen["phase"] == "playing" and self._random.random() < 0.3:
                self.table.wire.say(play.Kemps(seen["hand"]))

    def _go_to_table(self, view):
        table = view["table"]
        code = table["code"] if table and not table["done"] else None
        if self.table and self.table.code != code:
            self.table.lose(self.table.wire)
            self.table = None
        if code and not self.table:
            self.table = Tab(self._world, code, play.Hello(1, self._token))
        if not table and view["round"] and view["round"]["bots_seat"]:
            self._world.referee.seen["bots' seats asked for"] += 1
            self.party.wire.say(do.TakeSeat())

    def _organise(self, view, say):
        world, random, round = self._world, self._random, view["round"]
        if self._board is None:
            self._board = Tab(world, CODE, do.Hello(1, "b" * 22, board=view["board_key"]))
        number = round["number"] if round else 0
        if view["me"]["standing"] == "resting":
            say(do.Set(minutes=1, rules={"target": 2, "wrong_call": "pay"}))
            say(do.Play(True))
        elif not round or round["stage"] == "done":
            if number < ROUNDS:
                say(do.StartRound(number + 1))
        elif round["paused"]:
            say(play.Pause(False))
        elif world.stormy and (luck := random.random()) < 0.15:
            member = random.choice(view["members"])
            if luck < 0.04:
                world.referee.seen["rounds ended early"] += 1
                say(do.EndRound(number, at_once=luck < 0.02))
            elif luck < 0.08:
                say(play.Pause(True))
            else:
                world.referee.approving([member["name"]])
                say(do.Approve((member["id"],)))
