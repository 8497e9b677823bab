"""What a party wants of each of its tables. It follows from the party's state alone."""

from kemps.party.draw import Team
from kemps.party.rounds import Round, RoundTable
from kemps.party.state import PartyState
from kemps.party.view import shown_name
from kemps.table.orders import Orders, Reservation


def orders_of(party: str, state: PartyState) -> dict[str, Orders]:
    """By table. `party` is the party's code."""
    tables = ((round, table) for round in state.recent for table in round.tables)
    return {t.code: _orders(party, state, round, t) for round, t in tables if t.code}


def _orders(party: str, state: PartyState, round: Round, table: RoundTable) -> Orders:
    def reservation(team: Team, side: int) -> Reservation | None:
        member = state.members.get(team[side]) if side < len(team) else None
        if member is None or not member.attending:
            return None
        name = shown_name(state, member, on_board=round.final)
        return Reservation(member.key, name, member.character)

    at_once = round.stage in ("stopping", "done") or table.result == "hand"
    return Orders(
        party=party,
        rules=round.rules,
        seats=tuple(reservation(team, side) for side in (0, 1) for team in table.teams),
        watchers=True,
        talk=state.settings.talk,
        paused=round.paused_at is not None,
        stop="now" if at_once else "after_hand" if round.stage == "last_hand" else None,
    )
