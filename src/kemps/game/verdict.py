"""A finished hand in one sentence: who was right, why, and what it scored."""

from collections.abc import Sequence

from kemps.game.hand import Hand
from kemps.game.moves import Call, Cut
from kemps.game.rules import Rules
from kemps.game.scoring import Scores, at_floor
from kemps.words import Text, text


def verdict(hand: Hand, names: Sequence[str], before: Scores, after: Scores) -> Text:
    call = hand.called
    if call is None:
        return text("verdict.stock_out")
    return text(
        "verdict.right" if hand.right else "verdict.wrong",
        caller=names[call.seat],
        call=shout(call, hand.rules),
        why=_why(hand, names),
        effect=_effect(hand.rules, names, before, after),
    )


def shout(call: Call, rules: Rules) -> str | Text:
    return rules.spoken("cut" if isinstance(call, Cut) else "kemps", call.double)


def team_name(team: int, names: Sequence[str]) -> Text:
    return text("team.pair", one=names[team], other=names[team + len(names) // 2])


def _why(hand: Hand, names: Sequence[str]) -> Text:
    suspects = hand.suspects
    holders = [seat for seat in suspects if hand.holds_four(seat)]
    one, other = names[suspects[0]], names[suspects[-1]]
    if hand.cards_fit and not hand.right:
        silent = [names[seat] for seat in hand.signallers]
        if len(silent) == 2:
            return text("why.neither_signalled", one=one, other=other)
        return text("why.not_signalled", name=silent[0])
    if len(holders) == 2:
        return text("why.both", one=one, other=other)
    if holders:
        rank = text(f"ranks.{hand.held[holders[0]][0][0]}")
        return text("why.held" if hand.right else "why.only", name=names[holders[0]], ranks=rank)
    if len(suspects) == 2:
        return text("why.neither", one=one, other=other)
    return text("why.not_held", name=one)


def _effect(rules: Rules, names: Sequence[str], before: Scores, after: Scores) -> Text:
    changes = {team: new - before[team] for team, new in enumerate(after) if new != before[team]}
    if len(changes) > 1:
        key = "effect.others_take" if rules.scoring == "letters" else "effect.others_gain"
        return text(key, count=max(changes.values()))
    ((team, change),) = changes.items()
    verb = "take" if rules.scoring == "letters" else "gain" if change > 0 else "lose"
    effect = text(f"effect.{verb}", team=team_name(team, names), count=abs(change))
    if at_floor(after[team], rules):
        return text("effect.floor", effect=effect, depth=-after[team])
    return effect
