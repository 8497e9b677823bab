"""A built-in bot: what it looks at, and when it acts."""

from math import inf
from random import Random

from kemps.bots.attention import Attention
from kemps.bots.baiting import Baiter
from kemps.bots.calling import Caller, Plan
from kemps.bots.collecting import Collector
from kemps.bots.conferring import Conferrer
from kemps.bots.counting import Counter
from kemps.bots.memory import Memory
from kemps.bots.sight import Sight
from kemps.bots.signalling import Signaller
from kemps.bots.skill import GLANCE, HURRIED, Skill, about
from kemps.bots.styles import STYLES, Style, as_rival
from kemps.bots.watching import Watcher
from kemps.game.cards import Card
from kemps.signals.gestures import GestureName
from kemps.table import commands as do
from kemps.table.messages import Gestured, Message, Rehearsed, Swapped, Swept, View
from kemps.table.rivals import RIVALS
from kemps.words import Text

IN_TIME_MS = 50
"""How long before the sweep a hurried swap lands."""


class BuiltInBot:
    """Cards, gestures and calls each keep their own time, so that none delays another.

    That is why holding four cannot show in when it passes.
    """

    _sight: Sight
    _memory: Memory
    _collector: Collector

    def __init__(self, level: Skill, random: Random) -> None:
        self.due = inf
        self.why_cut: Text | None = None
        """The reason for its last cut, as told to the player who was cut."""
        self._level, self._random = level, random
        self._style: Style | None = None
        self._match = self._hand = -1
        self._cards_at, self._sweep_at, self._called_at = inf, inf, -inf
        self._reaching: tuple[Card, Card] | None = None
        self._call: Plan | None = None

    def hear(self, message: Message, now: float) -> None:
        if type(message) is Gestured:
            self._see_gesture(message.seat, message.gesture, now)
            return
        if type(message) is Swapped:
            self._see_swap(message, now)
        elif type(message) is Swept:
            self._see_sweep(message, now)
        elif type(message) is View:
            self._see_table(message, now)
        elif type(message) is Rehearsed:
            self._conferrer.see_rehearsal(message.seat, now)
        else:
            return
        self._set_due()

    def act(self, now: float) -> list[do.Command]:
        command: do.Command | None
        if (plan := self._call) and plan.at <= now:
            command, self._call = plan.command, None
            self.why_cut = plan.why or self.why_cut
            self._watcher.cutting_on(plan.gesture)
        elif self._cards_at <= now:
            command = self._play_cards(now)
        elif self._conferrer.due <= now:
            command = self._conferrer.act()
        else:
            command = self._signaller.act(now)
        self._set_due()
        return [command] if command else []

    def _set_due(self) -> None:
        calls_at = self._call.at if self._call else inf
        self.due = min(self._cards_at, self._signaller.due, self._conferrer.due, calls_at)

    def _after(self, ms: float, now: float, spare_ms: float = 0) -> float:
        """It hurries, if it must, to be done `spare_ms` before the sweep."""
        usual = about(ms * self._sight.slowness, self._random)
        in_time = self._sweep_at - IN_TIME_MS - spare_ms
        return min(now + usual, max(in_time, now + HURRIED * usual))

    def _look(self, ms: float, now: float) -> None:
        reach_ms = self._skill.swap_ms * self._sight.slowness
        self._cards_at = self._after(ms, now, spare_ms=reach_ms)

    def _see_clock(self, clock: int | None, now: float) -> None:
        self._sweep_at = now + clock if clock is not None and self._skill.hurries else inf

    def _plan_call(self, plan: Plan | None) -> None:
        if plan and (self._call is None or plan.at < self._call.at):
            self._call, self.due = plan, min(self.due, plan.at)

    def _play_cards(self, now: float) -> do.Command | None:
        sight, reaching = self._sight, self._reaching
        if reaching and reaching[0] in sight.cards and reaching[1] in sight.middle:
            self._collector.swaps += 1
            self._reaching = self._baiter.take_back()
            self._cards_at = self._after(self._skill.swap_ms, now)
            return sight.swap(*reaching)
        self._baiter.take_back()  # A bait that was never put down is dropped.
        self._reaching = self._collector.choose() or self._baiter.choose(self._memory)
        if self._reaching:
            self._signaller.reaching(*self._reaching, now)
            self._cards_at = self._after(self._skill.swap_ms, now)
            return None
        self._cards_at = inf
        return sight.pass_()

    def _read_middle(self, now: float) -> None:
        self._reaching = None
        self._look(self._skill.read_ms, now)

    def _see_swap(self, swap: Swapped, now: float) -> None:
        sight, seat = self._sight, swap.seat
        sight.follow(swap)
        self._see_clock(swap.clock, now)
        self._counter.swapped(seat, now)
        self._watcher.swapped_at = now
        if seat == sight.seat:
            self._memory.swapped(swap)
            self._attention.look_at_own_cards(now)
            given_away, counted = self._memory.third_take(seat), bool(self._counter.seats_counting)
            self._signaller.took(swap.take, now, given_away=given_away, counted=counted)
        else:
            if self._random.random() < self._attention.sees_take(now):
                self._memory.swapped(swap)
                self._plan_call(self._caller.on_take(seat, self._memory, now))
            else:
                self._memory.missed(swap)
            if seat != sight.partner:
                self._watcher.swapped(seat, now)
                self._attention.stare_at(seat, now)
                self._signaller.eyes_elsewhere(now)
        # A look that is already coming is not put off, or a restless player could freeze the bot.
        if self._cards_at == inf:
            self._look(GLANCE * self._skill.read_ms, now)

    def _see_sweep(self, sweep: Swept, now: float) -> None:
        self._memory.swept(self._sight.middle)
        if sweep.stock >= self._sight.stock:
            self._memory.reshuffled()
        self._sight.follow(sweep)
        self._see_clock(sweep.clock, now)
        self._collector.new_middle()
        self._watcher.swept(now)
        self._plan_call(self._caller.on_sweep(self._memory, now))
        self._attention.look_at_middle()
        self._read_middle(now)
        self._signaller.eyes_elsewhere(now)

    def _see_gesture(self, seat: int, gesture: GestureName, now: float) -> None:
        sight, attention = self._sight, self._attention
        self._counter.stirred(seat, now)
        if seat == sight.seat:
            if gesture == sight.signal:
                self._signaller.saw_signal(now)
            return
        self._watcher.stirred(seat, now)
        luck = self._random.random()
        if seat != sight.partner:
            if luck < attention.sees_opponent(seat, gesture, now):
                self._plan_call(self._caller.on_gesture(seat, gesture, self._memory, now))
            return
        if gesture == sight.signal:
            chance = attention.sees_signal(seat, now, from_bot=sight.with_bot)
        else:
            chance = attention.misreads(seat, now)
        if luck < chance:
            self._signaller.saw_signal(now)
            self._plan_call(self._caller.kemps(now))

    def _see_table(self, view: View, now: float) -> None:
        if view.match != self._match or _style_of(view) is not self._style:
            self._take_seat(view)
        sight = self._sight
        was_playing = sight.playing and view.hand == self._hand
        looked_at = sight.middle_number
        if view.hand != self._hand and self._hand >= 0 and view.reveal:
            self._counter.learn(view.reveal, self._memory, self._called_at)
        sight.follow(view)
        self._see_clock(view.clock, now)
        if view.hand != self._hand:
            self._next_hand(view)
        self._watcher.see_table()
        self._conferrer.see_table(now)
        if was_playing and view.called:
            self._called_at = now
            self._counter.hear_call(view.called, self._memory, now)
            given_away = any(map(self._memory.third_take, (sight.seat, sight.partner)))
            self._signaller.hear_call(view.called, now, given_away=given_away)
        if not sight.playing:
            self._cards_at, self._call = inf, None
            self._signaller.stop()
        elif was_playing:
            self._catch_up(view, looked_at, now)
        else:
            self._call = None
            self._read_middle(now)
            self._baiter.go()
            self._signaller.go(now)

    def _catch_up(self, view: View, looked_at: int, now: float) -> None:
        """After a dropped connection, only a view tells what was missed."""
        if view.middle != looked_at:
            self._collector.new_middle()
        if self._cards_at == inf and view.you and not view.you.passed:
            self._read_middle(now)
        self._signaller.review(now)

    def _take_seat(self, view: View) -> None:
        """Start afresh, in a new match or as another character."""
        self._match, self._hand = view.match, -1
        sight, style, random = Sight(view), _style_of(view), self._random
        skill = style.on(self._level) if style else self._level
        if style and view.rival in RIVALS:
            skill = as_rival(skill, RIVALS[view.rival], sight.seat)
        self._sight, self._style, self._skill = sight, style, skill
        self._counter, self._watcher = Counter(sight), Watcher(sight, skill)
        self._attention = Attention(skill, self._watcher)
        self._baiter = Baiter(sight, skill, random)
        self._caller = Caller(sight, skill, self._counter, self._watcher, random)
        self._signaller = Signaller(sight, skill, style and style.tell, random)
        self._conferrer = Conferrer(sight, skill, self._watcher, random)

    def _next_hand(self, view: View) -> None:
        self._hand, self._call = view.hand, None
        self._watcher.learn(view.reveal, self._called_at)
        self._baiter.next_hand(view.reveal)
        self._memory = Memory(self._skill, len(view.seats), view.rules.decks_for(len(view.seats)))
        self._collector = Collector(self._sight, self._memory, self._skill, self._random)
        self._conferrer.next_hand(self._signaller.next_hand(view.reveal))


def _style_of(view: View) -> Style | None:
    """A stand-in, or a bot inside someone's program, plays the plain level."""
    me = view.you and view.seats[view.you.seat]
    return STYLES[me.character] if me and me.level else None
