"""A quick batch of the fault simulation, and proof that it can fail."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from kemps import Hand
from kemps.party import orders, party, schedule
from kemps.party import view as party_view
from kemps.party.members import PRESENT_MS
from kemps.party.party import Party
from kemps.party.room import PartySave
from kemps.party.rounds import Round, RoundTable
from kemps.party.standings import Tally
from kemps.room import Room
from kemps.server.tables import exchange, lease, outbox
from kemps.store import store
from kemps.store.sqlite import SQLite
from kemps.store.store import Taken
from kemps.table import table, view
from kemps.table.attendance import Attendance
from kemps.table.faces import Characters
from kemps.table.messages import Ending, Swapped
from kemps.table.orders import Door
from kemps.table.policy import Friends
from kemps.table.presence import Presence
from kemps.table.races import Races
from kemps.table.scorebook import Scorebook
from kemps.table.state import Save
from kemps.table.table import Table
from tests.trials.faults import kind_of, run_seed
from tests.trials.simulation.storm import FAULTS


def test_a_quick_batch_passes_and_meets_every_kind_of_fault():
    seen = sum(map(run_seed, range(120)), Counter())
    effects = (
        "stalls heard", "reloads and takeovers", "tables taken from a living process",
        "saves that came late", "saves broken off", "answers lost", "expiries",
        "results announced", "swaps heard", "commands repeated", "commands about people",
        "commands from the wrong person", "hellos refused", "turns spent watching",
        "rounds drawn", "rounds ended early", "results banked", "orders and reports that came late",
        "rounds' clocks stopped", "results for closed rounds", "impossible scores",
        "outsiders who came to watch", "phones that died",
        "reshuffles heard", "right guesses heard", "wrong guesses heard",
    )  # fmt: skip
    assert [what for what in FAULTS + effects if seen[what] < 10] == []
    assert all(seen[what] for what in ("long outages", "tokens swapped", "places given back"))
    assert all(seen[what] for what in ("practice rounds", "rounds with real faces"))
    assert seen["leavers' seats taken"]
    assert [seen[f"{kind} seeds"] for kind in ("table", "party", "quick")] == [104, 15, 1]


@pytest.mark.parametrize("seed", [8611, 8695, 11901, 12335, 50415, 54303])
def test_a_seed_that_once_failed_passes(seed):
    assert run_seed(seed)["seconds of play"]


def test_a_seed_always_tells_the_same_story():
    assert run_seed(6) == run_seed(6) != run_seed(7) == run_seed(7)


def send_before_saving(patch):
    patch(outbox.Outbox, "post", lambda self, *parcel: outbox._send(*parcel))


def rewrite_sql(patch, old, new):
    def rewritten(self, sql, values, execute=SQLite._execute):
        return execute(self, sql.replace(old, new), values)

    patch(SQLite, "_execute", rewritten)


def save_whatever_the_epoch(patch):
    rewrite_sql(patch, "epoch = $2 AND saves < $3", "$2 AND $3")


def let_a_late_save_land(patch):
    rewrite_sql(patch, "AND saves < $3", "")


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


def outlast_the_lease(patch):
    patch(lease, "LEASE_SECONDS", 10)


def take_from_the_living(patch):
    patch(store, "_UNOWNED", "1 = 1")


def merge_saves_carelessly(patch):
    patch(Save, "after", lambda self, older: self)


def let_guests_host(patch):
    patch(table, "check_sender", lambda command, sender, host: None)


def ignore_the_lock(patch):
    patch(Friends, "_check_open", lambda self, wish: None)


def hold_nobody_back(patch):
    patch(Races, "measure", lambda self, round_trips: None)


def keep_a_tables_first_score(patch):
    def deaf(self, table, report, now, hear=Round.hear):
        if table.scores is None:
            return hear(self, table, report, now)
        return hear(self, table, replace(report, scores=table.scores), now)

    patch(Round, "hear", deaf)


def show_any_name(patch):
    patch(party_view, "shown_name", lambda state, member, on_board: member.name)


def merge_orders_carelessly(patch):
    patch(PartySave, "after", lambda self, older: self)


def rank_by_total(patch):
    patch(Tally, "merit", lambda self, of_rounds: (self.points, self.lead, self.rounds))


def bank_a_bots_points(patch):
    patch(RoundTable, "won_without", lambda self, id: 0)


def draw_the_resting(patch):
    patch(schedule, "drawable", lambda state, now: state.members.attending)


def let_guests_organise(patch):
    patch(Party, "_check_organiser", lambda self, member, otherwise="": None)


def fetch_no_orders(patch):
    patch(exchange, "ORDERS_SECONDS", 3600)


def run_the_clock_through_a_stall(patch):
    patch(Party, "stall", lambda self, stalled, now: None)


def give_no_grace_after_a_restart(patch):
    def forgetful(self, now, reopen=Party.reopen):
        for member in self.state.members.by_id.values():
            member.drop(now - PRESENT_MS)
        reopen(self, now)

    patch(Party, "reopen", forgetful)


def let_guests_change_closed_rounds(patch):
    def lax(self, member, otherwise="only_organiser", check=Party._check_organiser):
        if otherwise != "round_closed":
            check(self, member, otherwise)

    patch(Party, "_check_organiser", lax)


def take_any_score(patch):
    patch(party, "is_possible", lambda scores, rules: True)


def move_seats_one_at_a_time(patch):
    def in_turn(self, wanted, reserve=Attendance._reserve):
        roster = self._roster
        for person in [p for p in roster.people if p.reserved_seat in wanted]:
            holder = roster.find(wanted[person.reserved_seat].key)
            if holder and holder is not person and holder.reserved_seat is not None:
                roster.forget(holder)
        reserve(self, wanted)

    patch(Attendance, "_reserve", in_turn)


def give_back_a_place_without_its_seat(patch):
    patch(Round, "give_back", lambda self, one, other: None)


def let_the_removed_watch(patch):
    def lax(self, key, board=False, admits=Door.admits):
        return admits(replace(self, never=()), key, board=board)

    patch(Door, "admits", lax)


def let_strangers_watch(patch):
    patch(
        Door,
        "admits",
        lambda self, key, board=False, admits=Door.admits: admits(self, key, board=True),
    )


def tell_tables_of_no_removal(patch):
    patch(orders, "_door", lambda state, door=orders._door: replace(door(state), never=()))


@pytest.mark.parametrize(
    ("kind", "plant", "finding"),
    [
        ("table", send_before_saving, "told before it was saved"),
        ("table", save_whatever_the_epoch, "a replaced owner saved"),
        ("table", let_a_late_save_land, "a late save overwrote a newer one"),
        ("table", reuse_a_broken_hands_number, "number was used twice"),
        ("table", keep_a_leavers_signal, "a leaver kept a live signal"),
        ("table", forget_hands_on_reloading, "a result was lost"),
        ("table", obey_repeats, "a repeat took effect"),
        ("table", keep_the_given_card, "cards changed"),
        ("table", show_a_neighbours_cards, "a card leaked"),
        ("table", show_every_signal, "a signal leaked"),
        ("table", never_end_a_stall, "the match never finished"),
        ("table", keep_quiet_about_some_swaps, "a page fell out of step"),
        ("table", outlast_the_lease, "a lease outlasted its heartbeat"),
        ("table", take_from_the_living, "a table had two owners"),
        ("table", merge_saves_carelessly, "was lost"),
        ("table", let_guests_host, "a forbidden command took effect"),
        ("table", ignore_the_lock, "got (past a lock|in)"),
        ("table", hold_nobody_back, "not held for slower players"),
        ("party", send_before_saving, "told before it was saved"),
        ("party", keep_a_tables_first_score, "a result did not count once"),
        ("party", show_any_name, "an unapproved name reached the board"),
        ("party", merge_orders_carelessly, "orders are not its party's"),
        ("party", rank_by_total, "the standings are wrong"),
        ("party", draw_the_resting, "not of those who are present"),
        ("party", let_guests_organise, "a forbidden command took effect"),
        ("party", fetch_no_orders, "orders never arrived"),
        ("party", bank_a_bots_points, "the standings are wrong"),
        ("party", run_the_clock_through_a_stall, "clock ran on through an outage"),
        ("party", give_no_grace_after_a_restart, "not of those who are present"),
        ("party", let_guests_change_closed_rounds, "a forbidden command took effect"),
        ("party", take_any_score, "a forbidden command took effect"),
        ("party", move_seats_one_at_a_time, "a seat did not follow its owner"),
        ("party", give_back_a_place_without_its_seat, "GiveBack was not obeyed"),
        ("party", let_the_removed_watch, "someone who was removed is at a table"),
        ("party", let_strangers_watch, "a stranger got past a party's lock"),
        ("party", tell_tables_of_no_removal, "a removal never reached a table"),
    ],
)
def test_a_planted_fault_is_caught_and_its_seed_is_named(monkeypatch, kind, plant, finding):
    plant(monkeypatch.setattr)
    for seed in (seed for seed in range(1200) if kind_of(seed) == kind):
        try:
            run_seed(seed)
        except AssertionError as error:
            if re.match(rf"seed {seed} failed: .*{finding}", str(error)):
                return
    pytest.fail("it was not caught")
