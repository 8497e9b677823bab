"""A quick batch of the fault simulation, and proof that it can fail."""

from collections import Counter

import pytest
from msgspec.structs import replace

from kemps import Hand
from kemps.party import view as party_view
from kemps.party.rounds import Round
from kemps.room import Room
from kemps.server.tables import outbox
from kemps.store.store import Store, Taken
from kemps.table import view
from kemps.table.faces import Characters
from kemps.table.messages import Ending, Swapped
from kemps.table.presence import Presence
from kemps.table.scorebook import Scorebook
from kemps.table.table import Table
from tests.trials.faults import run_seed


def test_a_quick_batch_passes_and_meets_every_kind_of_fault():
    seen = sum(map(run_seed, range(100)), Counter())
    faults = (
        "crashes",
        "freezes",
        "outages",
        "connections cut",
        "connections closed",
        "commands repeated",
    )
    effects = "stalls heard", "reloads and takeovers", "results announced", "swaps heard"
    others = "saves that came late", "commands about people", "turns spent watching"
    assert min(seen[what] for what in faults + effects + others) >= 20


def test_a_seed_always_tells_the_same_story():
    assert run_seed(7) == run_seed(7) != run_seed(8)


def send_before_saving(patch):
    patch(outbox.Outbox, "post", lambda self, *parcel: outbox._send(*parcel))


def save_whatever_the_epoch(patch):
    async def careless(self, tenure, what, save=Store.save):
        sql = "UPDATE tables SET epoch = $1, saves = 0 WHERE epoch <> $1"
        await self.database.rows(sql, tenure.epoch)
        return await save(self, tenure, what)

    patch(Store, "save", careless)


def let_a_late_save_land(patch):
    async def careless(self, tenure, what, save=Store.save):
        await self.database.rows("UPDATE tables SET saves = 0")
        return await save(self, tenure, what)

    patch(Store, "save", careless)


def reuse_a_broken_hands_number(patch):
    patch(Scorebook, "break_hand", lambda self: setattr(self._progress, "deal", "broken"))


def keep_a_leavers_signal(patch):
    patch(Characters, "renew", lambda self, roster, random: None)


def forget_hands_on_reloading(patch):
    patch(Taken, "hands", property(lambda self, all=Taken.hands.fget: all(self)[-1:]))


def obey_repeats(patch):
    patch(Presence, "is_repeat", lambda self, command_id: False)


def keep_the_given_card(patch):
    def greedy(self, *move, swap=Hand.swap):
        return replace(swap(self, *move), held=self.held)

    patch(Hand, "swap", greedy)


def show_a_neighbours_cards(patch):
    def leaky(viewer, public, private, at, make=view._for):
        seen = make(viewer, public, private, at)
        if not (seen.you and at.hand):
            return seen
        cards = seen.you.cards + at.hand.play.hand.held[seen.you.seat ^ 1]
        return replace(seen, you=replace(seen.you, cards=cards))

    patch(view, "_for", leaky)


def show_every_signal(patch):
    def leaky(self, at, public=view.Views._public):
        signals = tuple((gesture,) for gesture in self._state.faces.gestures)
        seen = public(self, at)
        return replace(seen, ending=seen.ending or Ending((), (), (), signals)) if signals else seen

    patch(view.Views, "_public", leaky)


def never_end_a_stall(patch):
    patch(Room, "stall", lambda self, stalled, now, stall=Room.stall: stall(self, True, now))


def keep_quiet_about_some_swaps(patch):
    def forgetful(self, message, announce=Table._announce):
        if not (isinstance(message, Swapped) and message.seat == 0):
            announce(self, message)

    patch(Table, "_announce", forgetful)


@pytest.mark.parametrize(
    ("plant", "finding"),
    [
        (send_before_saving, "told before it was saved"),
        (save_whatever_the_epoch, "a replaced owner saved"),
        (let_a_late_save_land, "a late save overwrote a newer one"),
        (reuse_a_broken_hands_number, "number was used twice"),
        (keep_a_leavers_signal, "a leaver kept a live signal"),
        (forget_hands_on_reloading, "a result was lost"),
        (obey_repeats, "a repeat took effect"),
        (keep_the_given_card, "cards changed"),
        (show_a_neighbours_cards, "a card leaked"),
        (show_every_signal, "a signal leaked"),
        (never_end_a_stall, "the match never finished"),
        (keep_quiet_about_some_swaps, "a page fell out of step"),
    ],
)
def test_a_planted_fault_is_caught_and_its_seed_is_named(monkeypatch, plant, finding):
    plant(monkeypatch.setattr)
    with pytest.raises(AssertionError, match=rf"seed \d+ failed: .*{finding}"):
        for seed in range(200):
            run_seed(seed)


def test_a_quick_batch_of_parties_passes():
    seen = sum((run_seed(seed, party=True) for seed in range(20)), Counter())
    faults = "crashes", "freezes", "outages", "connections cut", "saves that came late"
    effects = "party reloads and takeovers", "table reloads and takeovers", "results banked"
    assert min(seen[what] for what in (*faults, *effects, "rounds ended early")) >= 5
    assert run_seed(7, party=True) == run_seed(7, party=True)


def keep_a_tables_first_score(patch):
    def deaf(self, table, report, now, hear=Round.hear):
        if table.scores is None:
            return hear(self, table, report, now)
        return hear(self, table, replace(report, scores=table.scores), now)

    patch(Round, "hear", deaf)


def show_any_name(patch):
    patch(party_view, "shown_name", lambda state, member, on_board: member.name)


@pytest.mark.parametrize(
    ("plant", "finding"),
    [
        (send_before_saving, "told before it was saved"),
        (keep_a_tables_first_score, "a result did not count once"),
        (show_any_name, "an unapproved name reached the board"),
    ],
)
def test_a_fault_planted_in_a_party_is_caught(monkeypatch, plant, finding):
    plant(monkeypatch.setattr)
    with pytest.raises(AssertionError, match=rf"seed \d+ failed: .*{finding}.* --party"):
        for seed in range(50):
            run_seed(seed, party=True)
