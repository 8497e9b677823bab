"""A player who knows only what arrives on a bad connection, and who does all sorts of things."""

from functools import reduce
from operator import or_

import msgspec

from kemps import KempsError
from kemps.signals.gestures import GESTURES
from kemps.table import commands as do
from kemps.table.messages import Goodbye, Message, Ping, Stalled, Swapped, Swept, View
from kemps.table.people import key_of
from tests.trials.simulation.referee import PageView
from tests.trials.simulation.world import CODE

_KINDS = [PageView if kind is View else kind for kind in Message.__args__]
_decode = msgspec.json.Decoder(reduce(or_, _KINDS)).decode


def _hosting(view):
    return view.hosted_by is not None and view.hosted_by.id == view.me.id


class Wire:
    """One connection. It keeps the order of what it carries, and may go silent at any moment."""

    decode = staticmethod(_decode)

    def __init__(self, world, person, process, code=CODE):
        self._world, self._person, self._process, self._code = world, person, process, code
        self.key = key_of(person.token)
        self.table = self._peer = self.hand = self.seat = None
        self.cut = self._closed = False
        self._arrives = {"up": 0, "down": 0}

    def hello(self, hello):
        def arrive():
            self.table = self._process.open(self._code)
            if self.table is None:
                return self.close()
            try:
                self._peer = self.table.join(hello, self, self._world.now)
            except KempsError:
                self._person.keep_old_device(hello)
                self.close()

        self._up(arrive)

    def say(self, said):
        def arrive():
            if self._peer and isinstance(said, do.Pong):
                self.table.pong(self._peer, said.nonce, self._world.now)
            elif self._peer:
                self.table.command(self._peer, said, self._world.now)

        self._up(arrive)

    def hang_up(self):
        self._up(lambda: self._peer and self.table.drop(self._peer, self._world.now))

    def send(self, data):
        if not self._closed:
            message = self.decode(data)
            if not isinstance(message, Ping):
                self._world.referee.told(self, message, data)
            self._carry("down", lambda: self._person.hear(self, message))

    def close(self):
        self._closed = True
        self._carry("down", lambda: self._person.lose(self))

    def _up(self, event):
        self._carry("up", lambda: self._process.do(event))

    def _carry(self, way, event):
        if not self.cut:
            world = self._world
            self._arrives[way] = max(self._arrives[way] + 0.001, world.now + world.delay(60, 900))
            world.later(self._arrives[way] - world.now, event)


class Person:
    code = CODE

    def __init__(self, world, name, setup):
        self._world, self._random, self._name, self._setup = world, world.random, name, setup
        self.token, self.claim = self._new_token(), None
        self.wire = self.view = None
        self.away_until = self._heard_at = self._id = 0
        self._said, self._cards, self._middle = [], [], []
        world.later(self._random.uniform(0, 500), self._act)

    def hear(self, wire, message):
        if wire is not self.wire:
            return
        self._heard_at = self._world.now
        match message:
            case Ping(nonce):
                wire.say(do.Pong(nonce))
            case View():
                if self.view and self.view.hand == message.hand and self._middle and message.cards:
                    assert self._middle == list(message.cards), "a page fell out of step"
                self.view, self._middle, self.claim = message, list(message.cards), None
                self._cards = list(message.you.cards) if message.you else []
                self._id = max(self._id, message.last_id)
            case Stalled():
                self._world.referee.seen["stalls heard"] += 1
                self.view = None
            case Goodbye():
                self.lose(wire)
            case Swapped(seat, slot, give, take):
                assert self.view and self._middle[slot] == take, "a page fell out of step"
                self._middle[slot] = give
                if self.view.you and self.view.you.seat == seat:
                    self._cards[self._cards.index(give)] = take
                self._world.referee.seen["swaps heard"] += 1
            case Swept():
                assert self.view, "a page fell out of step"
                self.view = msgspec.structs.replace(self.view, middle=message.middle)
                self._middle = list(message.cards)

    def lose(self, wire):
        if wire and wire is self.wire:
            wire.hang_up()
            self.wire = self.view = None

    def keep_old_device(self, refused):
        if refused.claim and refused.claim == self.claim:
            self.token, self.claim = self._old_token, None

    def _act(self):
        world, random = self._world, self._random
        world.later(random.uniform(100, 900), self._act)
        if self.wire and world.now - self._heard_at > 5000:
            self.lose(self.wire)
        if self.wire is None and world.now >= self.away_until:
            self.wire, self._heard_at = Wire(world, self, random.choice(world.processes)), world.now
            watch = world.stormy and random.random() < 0.15
            name = None if watch else self._name
            self.wire.hello(do.Hello(do.PROTOCOL, self.token, name, claim=self.claim, watch=watch))
        elif self.view and not (self.view.you or _hosting(self.view)):
            if self.view.me.standing == "watching":
                world.referee.seen["turns spent watching"] += 1
                if random.random() < 0.1:
                    self.lose(self.wire)  # The next hello may ask for a seat.
        elif self.view:
            if self._said and random.random() < 0.15:
                world.referee.seen["commands repeated"] += 1
                self.wire.say(random.choice(self._said[-4:]))
            elif world.stormy and random.random() < 0.12:
                self._meddle(self.view)
            else:
                self._play(self.view)

    def _play(self, view):
        random, hand, hosting = self._random, view.hand, _hosting(view)
        if hosting and (outside := [p for p in view.people if p.standing in ("asking", "removed")]):
            self._say(do.Admit, random.choice(outside).id)
        if view.phase == "lobby" and hosting:
            for command, setting in self._setup:
                self._say(command, setting)
            if view.rules["word"] == "NO":  # Settings sent to a stalled table are refused.
                self._say(do.Start)
        elif view.phase == "over" and hosting and (self._world.stormy or not view.ending.winners):
            self._say(do.Rematch, random.random() < 0.5)
        elif view.paused == "host" and hosting:
            self._say(do.Pause, False)
        elif not view.you:
            if view.me.standing == "watching":
                self._say(do.GiveSeat, view.me.id)
        elif view.phase == "between" and not view.seats[view.you.seat].ready:
            self._say(do.Ready, hand)
        elif view.phase == "playing":
            luck = random.random() if self._world.stormy else 0
            if luck < 0.05:
                self._say(do.Kemps, hand)
            elif luck < 0.1:
                self._say(do.Cut, hand, random.randrange(len(view.seats)))
            elif luck < 0.25:
                self._say(do.Pass, hand, view.middle)
            else:
                give, take = random.choice(self._cards), random.choice(self._middle[:2])
                self._say(do.Swap, hand, view.middle, give, take)

    def _meddle(self, view):
        random, offer = self._random, self._new_token()
        gesture, seat = random.choice(GESTURES), random.randrange(len(view.seats))
        often = [(do.Signal, view.hand), (do.Decoy, view.hand, gesture), (do.ChooseSignal, gesture)]
        seldom = [(do.Pause, True), (do.HandOver, offer), (do.Remove, seat), (do.End,)]
        seldom += [] if self._world.approving else [(do.Leave,)]
        if _hosting(view):
            who = random.choice(view.people or [view.me]).id
            seldom += [(do.Unseat, who), (do.MakeHost, who), (do.Remove, None, who)]
            seldom += [(do.GiveSeat, who), (do.GiveSeat, who, seat), (do.GiveSeat, who, seat)]
            seldom += [(do.SetAccess, self._world.approving, random.random() < 0.7)]
        command, *fields = random.choice(5 * often + 2 * [(do.Deal, view.hand)] + seldom)
        self._say(command, *fields)
        if command is do.HandOver:
            self._old_token, self.token, self.claim = self.token, self._new_token(), offer
            self.lose(self.wire)

    def _say(self, command, *fields):
        self._world.referee.seen["commands about people"] += issubclass(command, do.PeopleCommand)
        self._id += 1
        self._said.append(command(*fields, id=self._id))
        self.wire.say(self._said[-1])

    def _new_token(self):
        return f"{self._random.getrandbits(128):032x}"
