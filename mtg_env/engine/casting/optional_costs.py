"""The costs that a player may add to a spell, and the cards that they splice onto it (601.2b)."""

from __future__ import annotations

from collections.abc import Generator
from functools import partial
from typing import Final

from mtg_env.engine.casting.announcing import can_go_on, can_go_on_with, optional_costs
from mtg_env.engine.casting.targeting import one_player, without_targets
from mtg_env.engine.costs.spending import promise
from mtg_env.engine.costs.total_cost import TotalCost
from mtg_env.engine.questions import Question, agrees_while, distinct, reveal, says_yes
from mtg_env.language.nodes.abilities import AdditionalCost, Splice
from mtg_env.language.nodes.queries import Filter, Whose
from mtg_env.language.terms import Zone
from mtg_env.state.decisions import DONE, YES, Act, Ask, Decision, Option
from mtg_env.state.limits import MAX_REPEATS
from mtg_env.state.objects import ChosenMode, GameObject
from mtg_env.state.queries import everything, fits
from mtg_env.state.state import State

_ANY_OPPONENT: Final = Filter(zone=Zone.SEAT, whose=Whose.OPPONENTS)


def add_optional_costs(
    state: State, payment: TotalCost, paid: list[AdditionalCost]
) -> Generator[Decision, None, TotalCost]:
    spell = payment.spell
    optionals = optional_costs(state, spell)
    for place in range(len(optionals)):
        optional = optionals[place]
        wanted = True
        is_secret = optional.cost.is_secret()
        while wanted and (is_secret or can_go_on_with(state, payment, optional, place + 1)):
            larger = payment.with_cost(optional.cost)
            question = Question(payment.player.seat, Ask.OPTIONAL_COST, spell, optional)
            promise(state, payment if is_secret else larger)
            if spell.face.targets_depend_on_costs and not can_go_on(state, payment, place + 1):
                yield question.offer([YES])
            elif is_secret:
                is_possible = partial(can_go_on_with, state, payment, optional, place + 1)
                wanted = yield from agrees_while(state, question, is_possible)
            else:
                wanted = yield from says_yes(state, question)
            if wanted:
                payment = larger
                spell.choices.paid += (optional.keyword,)
                if any(o != optional and o.keyword == optional.keyword for o in optionals):
                    spell.choices.paid += (f"{optional.keyword} {optional.cost.mana.text}",)
                paid.append(optional)
            promise(state, payment)
            if wanted and optional.names_opponent:
                seat = yield from one_player(state, spell, everything(state, _ANY_OPPONENT, spell))
                spell.choices.player = state.players[seat].avatar.id
            wanted = wanted and optional.repeats and len(paid) < MAX_REPEATS
    return payment


def add_splices(state: State, payment: TotalCost) -> Generator[Decision, None, TotalCost]:
    """702.47. Whether it is asked depends on the decks, and not on the hand."""
    spell = payment.spell
    spliced: tuple[int, ...] = ()
    while any(fits(state, each.onto, spell, spell) for each in state.match.splices):
        options = [DONE]
        for card in distinct(state, [c for c in payment.player.hand if c.id not in spliced]):
            for splice in card.face.splices:
                if _can_splice(state, payment, card, splice):
                    options.append(Option(Act.PICK, card, splice))
        question = Question(payment.player.seat, Ask.SPLICE, spell)
        decision = question.offer(options, 0, len(payment.player.hand), spliced)
        decision.renewable = True
        yield decision
        answer = state.answer
        if answer is DONE:
            break
        if isinstance(answer.node, Splice):
            reveal(state, answer.subject)
            spliced += (answer.subject.id,)
            spell.choices.modes += (_spliced_mode(answer.subject),)
            payment = payment.with_cost(answer.node.cost)
    return payment


def _spliced_mode(card: GameObject) -> ChosenMode:
    script = card.face.script
    assert script is not None
    return without_targets(script.modes[0])


def _can_splice(state: State, payment: TotalCost, card: GameObject, splice: Splice) -> bool:
    spell = payment.spell
    modes = spell.choices.modes
    spell.choices.modes += (_spliced_mode(card),)
    possible = fits(state, splice.onto, spell, spell) and can_go_on(
        state, payment.with_cost(splice.cost)
    )
    spell.choices.modes = modes
    return possible
