"""Cards with one part taken out, to show that their scenarios need every part."""

from dataclasses import replace

import pytest

from mtg_env.language.nodes import effects
from mtg_env.language.nodes.abilities import (
    Ability,
    Card,
    Change,
    Effect,
    Keywords,
    Mode,
    Morph,
    Script,
    SpellAbility,
)
from mtg_env.language.nodes.base import Node, parts
from mtg_env.language.nodes.deck_building import CanBeCommander, Companion, DeckLimit
from mtg_env.language.nodes.mulligans import NewHand
from mtg_env.language.nodes.triggering import Acts, WouldAct
from mtg_env.language.terms import Type
from mtg_env.scenario import run_scenario

NOTHING = effects.Sequence(())
DOES_NOTHING = SpellAbility(Script((Mode(NOTHING),)))  # of a spell that has only keywords
# A scenario sees neither chance nor who knows a card. Other tests do.
# To say that a keyword action was taken matters only to other cards.
UNSEEN = (effects.Reveal, effects.Shuffle, effects.Mention, Acts, WouldAct)
BEFORE_A_GAME = Companion | CanBeCommander | DeckLimit | NewHand  # which other tests cover


def is_keyword(node):
    return isinstance(node, Keywords | Morph | BEFORE_A_GAME) or getattr(node, "keyword", "")


def is_defined_by_the_rules(card):
    """A designation, a dungeon or a predefined token: what it does is not in its maker's text."""
    is_predefined = card.name.endswith(" Token") and not card.types & Type.CREATURE
    return (
        is_predefined or "Role" in card.subtypes or card.types & (Type.DESIGNATION | Type.DUNGEON)
    )


def less_one_part(tree):
    """The tree without each of its smallest parts in turn. A choice of effects is one part."""
    if isinstance(tree, tuple):
        for place, member in enumerate(tree):
            rests = [(each,) for each in less_one_part(member)]
            is_part = isinstance(member, Ability | Change) and member != DOES_NOTHING
            if not rests and is_part and not is_keyword(member):
                rests = [()]
            yield from (tree[:place] + rest + tree[place + 1 :] for rest in rests)
    elif isinstance(tree, Card) and is_defined_by_the_rules(tree):
        return
    elif isinstance(tree, effects.OneOf):
        yield NOTHING
    elif isinstance(tree, Node) and not is_keyword(tree) and not isinstance(tree, UNSEEN):
        smaller = [
            replace(tree, **{name: each})
            for name, part in parts(tree).items()
            for each in less_one_part(part)
        ]
        is_instruction = isinstance(tree, Effect) and not isinstance(tree, effects.Sequence)
        yield from smaller or [NOTHING] * is_instruction


def fails_with(scenario, card):
    layout = scenario.layout
    commanders = tuple(card if c and c.name == card.name else c for c in layout.commanders)
    with pytest.MonkeyPatch.context() as patch:
        for placed in layout.board.cards:
            if placed.card.name == card.name:
                patch.setattr(placed, "card", card)
        failure = run_scenario(replace(scenario, layout=replace(layout, commanders=commanders)))
    return failure is not None


def unnoticed_in(card, scenarios):
    """Its smaller versions that pass all of these, which have the card in them."""
    likeliest_first = sorted(scenarios, key=lambda each: card.name not in each.name)
    return [
        smaller
        for smaller in less_one_part(card)
        if not any(fails_with(each, smaller) for each in likeliest_first)
    ]
