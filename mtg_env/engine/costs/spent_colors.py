"""Which colours of mana go towards a spell that minds them. The player picks, then pays."""

from __future__ import annotations

from collections.abc import Generator

from mypy_extensions import i64

from mtg_env.engine.costs.plan_search import can_find_mana
from mtg_env.engine.costs.total_cost import TotalCost
from mtg_env.engine.questions import Question, bits_of
from mtg_env.language.terms import ANY_COLOR, ANY_MANA, PERMANENT_TYPES
from mtg_env.state.decisions import DONE, Act, Ask, Decision, Option
from mtg_env.state.faces import COLORS_OF_COPIED
from mtg_env.state.objects import NOTHING
from mtg_env.state.state import State


def choose_colors(state: State, payment: TotalCost) -> Generator[Decision, None, TotalCost]:
    """Gives a cost that only the colours picked, of those that are minded, can and must pay."""
    spell = payment.spell
    minded = _minded(state, spell.face.tracked_mana_colors)
    if minded == 0:
        return payment
    question = Question(payment.player.seat, Ask.MANA_TYPE, spell, payment.cost.mana)
    while True:
        spent = spell.choices.mana_spent
        exact = _narrowed(state, payment, spent, minded & ~spent)
        options: list[Option] = [] if exact is None else [DONE]
        for color in bits_of(minded & ~spent):
            if _narrowed(state, payment, spent | color, 0) is not None:
                options.append(Option(Act.MANA, NOTHING, None, color))
        if len(options) == 0:
            return payment
        yield question.offer(options)
        if exact is not None and state.answer is DONE:
            return exact
        spell.choices.mana_spent |= state.answer.number


def _minded(state: State, own: i64) -> i64:
    if own & COLORS_OF_COPIED:
        for face in state.match.faces:
            if face.types & PERMANENT_TYPES:
                own |= face.tracked_mana_colors
    return own & ANY_COLOR


def _narrowed(state: State, payment: TotalCost, spent: i64, unspent: i64) -> TotalCost | None:
    """With generic mana as symbols too, so that each can be kept from some colours."""
    symbols = sorted(payment.pips, key=_breadth)
    for _ in range(max(i64(0), payment.generic)):
        symbols.append(ANY_MANA)
    pips: list[int] = [pip & ~int(unspent) for pip in symbols]
    return None if 0 in pips else _with_each(state, payment, [], pips, spent)


def _breadth(pip: int) -> int:
    return len(bits_of(pip))


def _with_each(
    state: State, payment: TotalCost, settled: list[int], pips: list[int], colors: i64
) -> TotalCost | None:
    """Gives each colour a symbol of its own. The narrowest leaves most choice for the rest."""
    if colors == 0:
        twin = payment.copy()
        twin.generic = 0
        twin.pips = tuple(settled + pips)
        return twin if can_find_mana(state, twin) else None
    color = int(colors & -colors)
    for place in range(len(pips)):
        if pips[place] & color != 0 and pips[place] not in pips[:place]:
            rest = pips[:place] + pips[place + 1 :]
            found = _with_each(state, payment, [*settled, color], rest, colors & (colors - 1))
            if found is not None:
                return found
    return None
