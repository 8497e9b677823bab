"""People at a party, and in the queue for a quick match."""

from kemps.party import commands as do
from kemps.party.messages import PartyView, QueueView
from kemps.table.commands import PROTOCOL, HandOver, Hello, Leave, Pause
from kemps.table.messages import Goodbye
from kemps.table.people import key_of
from tests.trials.simulation.person import Player, Stranger
from tests.trials.simulation.wire import Page

ROUNDS = 2
TYPO = 55
"""A score that no match to 2 can come to."""


class Board(Page):
    def __init__(self, world, key):
        super().__init__(world, world.code)
        hello = do.Hello(PROTOCOL, self.new_token(), board=key)
        self.hello = lambda: hello


class Seeker(Page):
    """Goes to whichever table they are sent to, and plays by calling wildly."""

    def __init__(self, world):
        super().__init__(world, world.code)
        self.token, self.table, self.resting = self.new_token(), None, False
        self.has_sat = False
        world.later(self.random.uniform(0, 500), self._act)

    @property
    def pages(self):
        return [self, self.table] if self.table else [self]

    def hello(self):
        return do.Hello(PROTOCOL, self.token)

    def hear(self, message):
        if isinstance(message, PartyView | QueueView):
            self.view = message

    def attend(self, view):
        self.go_to(view.table)

    def go_to(self, code):
        if self.table and (self.table.code, self.table.token) != (code, self.token):
            self.table.go_home()
            self.table = None
        if code and not self.table:
            self.table = Player(self.world, code, self.token)

    def _act(self):
        if self.resting:
            return
        self.world.later(200 + 700 * self.random.random(), self._act)
        if view := self.keep_up():
            self.attend(view)
        if self.table and (seen := self.table.keep_up()) and seen.you:
            self.has_sat = True
            self.table.play(seen, 0.4 if self.world.stormy else 1)


class Guest(Seeker):
    """Whoever comes first organises."""

    def __init__(self, world, name, settings):
        super().__init__(world)
        self._name, self._settings = name, settings
        world.guests.append(self)
        self._tokens, self._claim, self._board = [self.token], None, None
        self._dead_tokens, self._heir = [], None
        """Those of phones that have died, and the guest who will move to their present token."""
        self._codes, self._own_tables = [], {}

    @property
    def pages(self):
        return [*super().pages, *([self._board] if self._board else [])]

    def hello(self):
        """After a move that may have failed, they try the device that the party knows."""
        keys = {fact[0] for fact in self._members() if fact[3] != "left"}
        known = [token for token in self._tokens if key_of(token) in keys] + self._recharged()
        self.token = (self._tokens if self._claim else known or self._tokens)[-1]
        return do.Hello(PROTOCOL, self.token, None if known else self._name, self._claim)

    def _members(self):
        stored = self.world.referees[self.code].stored
        return [fact for fact in stored.facts if len(fact) == 6] if stored else ()

    def _recharged(self):
        """Someone who was made the organiser as their phone died finds a charger."""
        organiser = {fact[0] for fact in self._members() if fact[5]} if self._dead_tokens else ()
        return [token for token in self._dead_tokens if key_of(token) in organiser]

    def hear(self, message):
        super().hear(message)
        if isinstance(message, PartyView) or (isinstance(message, Goodbye) and not message.retry):
            self._claim = None
        if isinstance(message, PartyView) and self._heir:
            (heir, token), self._heir = self._heir, None
            if token != self.token and heir.view and not heir.resting:
                self.world.seen["tokens swapped"] += 1
                self._tokens = [own for own in self._tokens if own != token]
                heir.move(token)
        if isinstance(message, Goodbye) and message.why.key == "error.removed_from_party":
            self._look_in(self.token)

    def move(self, token):
        """To another device, which comes at once."""
        self.say(HandOver, offer := self.new_token())
        self._tokens.append(token)
        self._claim = offer
        self.go_to(None)
        self.lose(self.wire)
        self.world.later(100, self.keep_up)

    def attend(self, view):
        world, table, round = self.world, view.table, view.round
        self._codes = [each.code for each in (table, *view.tables) if each and each.code]
        if table:
            self._own_tables[round.number] = table
        self.go_to(table.code if table and not table.done else None)
        if self._board:
            self._board.keep_up()
        if world.healthy and view.role != "organiser" and self._recharged():
            self.lose(self.wire)
        elif self.said and world.happens(0.05):
            self.repeat()
        elif world.happens(0.2 if view.role == "organiser" else 0.03):
            self._meddle(view)
        elif view.role == "member" and world.happens(0.06):
            self._misbehave(view)
        elif view.role == "organiser" and self._organise(view):
            pass
        elif view.me.standing == "resting" and not world.happens(0.8):
            self.say(do.Play, True)
        elif round and round.bots_seat and not table:
            world.seen["bots' seats asked for"] += 1
            self.say(do.TakeSeat)
        elif view.leavers_table:
            self.say(do.TakeSeat)
        elif table and not (table.code or table.done) and not world.happens(0.95):
            self.say(do.EnterResult, round.number, table.number, self._scores(table))

    def _organise(self, view):
        """Returns whether there was anything to do."""
        round, calm = view.round, not self.world.happens(0.8)
        number = round.number if round else 0
        self._board = self._board or Board(self.world, view.board_key)
        removed = [member.id for member in view.members if member.standing == "removed"]
        ids = {member.name: member.id for member in view.members if member.standing != "left"}
        twice = [(ids[name], ids[f"{name} 2"]) for name in ids if f"{name} 2" in ids]
        twice = [
            (old, new) for old, new in twice if new not in removed and view.me.id not in (old, new)
        ]
        if view.settings.minutes != 1:
            self.say(do.Set, minutes=1, **self._settings)
            self.say(do.Play, True)
        elif view.settings.locked and calm:
            self.say(do.Set, locked=False)
        elif removed and calm:
            self.say(do.Play, True, removed[0])
        elif twice and self.world.happens(0.3):
            self.say(do.GiveBack, *twice[0])
        elif round and round.stage != "done":
            if round.paused:
                self.say(Pause, False)
            elif round.real_decks and round.stage != "playing":
                self.say(do.EndRound, number, True)
        elif view.podium is not None or view.me.standing == "resting":
            return False
        elif not round and self.random.random() < 0.25:
            self.say(do.StartRound, 1, practice=True)
        elif number - len(round.practices if round else ()) < ROUNDS:
            self.say(do.StartRound, number + 1)
        elif self.random.random() < 0.3:
            self.say(do.StartRound, number + 1, True)
        else:
            self.say(do.Finish)
        return True

    def _meddle(self, view):
        """Guests try the organiser's commands too."""
        random, round = self.random, view.round
        number, who, other = round.number if round else 1, *random.choices(range(1, 10), k=2)
        table = random.choice(view.tables) if view.tables else view.table
        commands = [(do.Approve, (who,)), (do.Approve, (other,)), (Pause, True), (Pause, True)]
        commands += [(do.EndRound, number), (do.EndRound, number, True), (do.EndRound, number - 1)]
        commands += [(do.Rename, who, f"R{random.randrange(10**6)}")]
        commands += [(do.Remove, who), (do.Pair, who, other), (do.MakeOrganiser, who)]
        commands += [(do.Play, False, who), (do.Play, False), (do.StartRound, number), (Leave,)]
        commands += [(HandOver,), (do.TakeSeat,), (do.Set, *[None] * 6, True), (do.Remove, other)]
        commands += [(do.Demonstrate,)]
        if table:
            scores = random.choice([None, self._scores(table), self._scores(table)])
            commands += 2 * [(do.EnterResult, number, table.number, scores, random.random() < 0.3)]
        command, *fields = random.choice(commands)
        self.world.seen["rounds ended early"] += command is do.EndRound and view.role == "organiser"
        if command is HandOver:
            self.move(self.new_token())
        else:
            self.say(command, *fields)

    def _misbehave(self, view):
        """What guests have been seen to do, by accident or not."""
        world, random = self.world, self.random
        mates = [g for g in world.guests if g is not self and g.view and g.table and self.table]
        mates = [guest for guest in mates if guest.table.code == self.table.code]
        luck = random.random()
        if luck < 0.15:
            world.seen["phones that died"] += 1
            self._dead_tokens += self._tokens
            self._tokens = [self.new_token()]
            self.go_to(None)
            self.lose(self.wire)
        elif luck < 0.45 and mates:
            self._heir = random.choice(mates), self.token
            self.move(self.new_token())
        elif view.settings.real_decks and self._own_tables:
            number, table = random.choice([*self._own_tables.items()])
            self.say(do.EnterResult, number, table.number, self._scores(table), True)
        else:
            self._look_in(self.new_token())

    def _look_in(self, token):
        """Watch a table whose code they have seen."""
        if self._codes and self.world.stormy:
            self.world.seen["outsiders who came to watch"] += 1
            self.go_to(None)
            hello = Hello(PROTOCOL, token, watch=True)
            Stranger(self.world, hello, self.random.choice(self._codes), stays_ms=4000)

    def _scores(self, table):
        first = TYPO if self.world.happens(0.2) else self.random.randrange(-1, 3)
        return first, *(self.random.randrange(2) for _ in table.teams[1:])
