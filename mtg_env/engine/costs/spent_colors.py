"""Which colours of mana go towards a spell that minds them. The player picks, then pays."""

from __future__ import annotations

from collections.abc import Generator

from mypy_extensions import i64

from mtg_env.engine.costs.plan_search import can_find_mana
from mtg_env.engine.costs.total_cost import TotalCost
from mtg_env.engine.questions import Question, bits_of
from mtg_env.language.nodes.mana_spent import spent_bit
from mtg_env.language.terms import ANY_COLOR, ANY_MANA, PERMANENT_TYPES, Uses
from mtg_env.state.decisions import DONE, Act, Ask, Decision, Option
from mtg_env.state.faces import COLORS_OF_COPIED
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.state import State


def choose_colors(state: State, payment: TotalCost) -> Generator[Decision, None, TotalCost]:
    """Gives a cost that only the colours picked, of those that are minded, can and must pay."""
    spell = payment.spell
    minded = _minded(state, spell.face.tracked_mana_colors)
    if minded == 0:
        return payment
    question = Question(payment.player.seat, Ask.MANA_TYPE, spell, payment.cost.mana)
    picked: list[int] = []
    while True:
        open_types = [
            each
            for each in bits_of(minded & ANY_MANA)
            if minded & spent_bit(each, picked.count(each) + 1)
        ]
        exact = _narrowed(state, payment, picked, sum(open_types))
        options: list[Option] = [] if exact is None else [DONE]
        for mana in open_types:
            if _narrowed(state, payment, [*picked, mana], 0) is not None:
                options.append(Option(Act.MANA, NOTHING, None, mana))
        if len(options) == 0:
            return payment
        yield question.offer(options)
        if exact is not None and state.answer is DONE:
            return exact
        picked.append(state.answer.number)
        spell.choices.mana_spent |= spent_bit(picked[-1], picked.count(picked[-1]))


def minds_colors(state: State, spell: GameObject) -> bool:
    """A quick test, which is false only if no colour is asked about."""
    is_watched = state.match.uses & Uses.COLORS_OF_OTHERS != 0 and spell is not NOTHING
    return is_watched or spell.face.tracked_mana_colors != 0


def _minded(state: State, own: i64) -> i64:
    """A mask of `spent_bit`."""
    if own & COLORS_OF_COPIED:
        for face in state.match.faces:
            if face.types & PERMANENT_TYPES:
                own |= face.tracked_mana_colors
    for each in state.battlefield if state.match.uses & Uses.COLORS_OF_OTHERS else []:
        own |= i64(ANY_COLOR) if each.face.uses & Uses.COLORS_OF_OTHERS else i64(0)
    return own & ~COLORS_OF_COPIED


def _narrowed(state: State, payment: TotalCost, spent: list[int], unspent: i64) -> TotalCost | None:
    """With generic mana as symbols too, so that each can be kept from some colours."""
    symbols = sorted(payment.pips, key=_breadth)
    for _ in range(max(i64(0), payment.generic)):
        symbols.append(ANY_MANA)
    pips: list[int] = [pip & ~int(unspent) for pip in symbols]
    return None if 0 in pips else _with_each(state, payment, [], pips, spent)


def _breadth(pip: int) -> int:
    return len(bits_of(pip))


def _with_each(
    state: State, payment: TotalCost, settled: list[int], pips: list[int], colors: list[int]
) -> TotalCost | None:
    """Gives each mana a symbol of its own. The narrowest leaves most choice for the rest."""
    if len(colors) == 0:
        twin = payment.copy()
        twin.generic = 0
        twin.pips = tuple(settled + pips)
        return twin if can_find_mana(state, twin) else None
    color = colors[0]
    for place in range(len(pips)):
        if pips[place] & color != 0 and pips[place] not in pips[:place]:
            rest = pips[:place] + pips[place + 1 :]
            found = _with_each(state, payment, [*settled, color], rest, colors[1:])
            if found is not None:
                return found
    return None
