"""Cards with one part taken out, to show that their scenarios need every part."""

from dataclasses import replace

import pytest
from keyword_actions import NOTES, WRAPPERS, action_length, is_predefined

from mtg_env import cards
from mtg_env.language.grammar.keywords import FINISHERS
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
from mtg_env.language.nodes.base import Node, parts, walk
from mtg_env.language.nodes.deck_building import CanBeCommander, Companion, DeckLimit
from mtg_env.language.nodes.faces import MayBeLookedAt
from mtg_env.language.nodes.mulligans import NewHand
from mtg_env.language.nodes.triggering import Acts, WouldAct
from mtg_env.scenario import run_scenario

NOTHING = effects.Sequence(())
WHOLE = (effects.OneOf, effects.NoteDamaged, effects.EachDeals)
DOES_NOTHING = SpellAbility(Script((Mode(NOTHING),)))  # of a spell that has only keywords
# A scenario sees neither chance nor who knows a card. Other tests do.
# To say that a keyword action was taken matters only to other cards.
UNSEEN = (effects.Reveal, effects.Shuffle, effects.Mention, Acts, WouldAct)
BEFORE_A_GAME = Companion | CanBeCommander | DeckLimit | NewHand  # which other tests cover


def is_keyword(node):
    is_named = isinstance(node, Ability) and getattr(node, "keyword", "")
    only_shows = getattr(node, "changes", None) == (MayBeLookedAt(),)  # who knows a card
    return isinstance(node, Keywords | Morph | BEFORE_A_GAME) or is_named or only_shows


def is_only_notes(effect):
    inner = [node for node in walk(effect) if isinstance(node, Effect)]
    return all(isinstance(node, NOTES + WRAPPERS + UNSEEN) for node in inner)


def less_one_part(tree, by_text=False):
    """The tree without each of its smallest parts in turn. A choice of effects is one part.

    `by_text` is for a compiled card, whose parts are what its text says. A keyword action or a
    predefined token is the same on every card, so it is one part, and notes are none.
    """
    if isinstance(tree, tuple):
        yield from _less_one_member(tree, by_text)
    elif by_text and isinstance(tree, Effect) and is_only_notes(tree):
        return
    elif isinstance(tree, effects.DealTogether):
        for place in range(len(tree.parts)):
            yield replace(tree, parts=tree.parts[:place] + tree.parts[place + 1 :])
    elif isinstance(tree, WHOLE) or (by_text and _is_action(tree)):
        yield NOTHING
    elif isinstance(tree, Node) and not is_keyword(tree) and not isinstance(tree, UNSEEN):
        smaller = [
            replace(tree, **{name: each})
            for name, part in parts(tree).items()
            if not (by_text and isinstance(part, Card) and is_predefined(part))
            for each in less_one_part(part, by_text)
        ]
        is_instruction = isinstance(tree, Effect) and not isinstance(tree, effects.Sequence)
        yield from smaller or [NOTHING] * is_instruction


def _is_action(tree):
    return isinstance(tree, Effect) and action_length((tree,))


def _less_one_member(members, by_text):
    place = 0
    while place < len(members):
        member, rests = members[place], [()]
        length = by_text and isinstance(member, Effect) and action_length(members[place:])
        if length <= 1:
            length, rests = 1, [(each,) for each in less_one_part(member, by_text)]
            is_part = isinstance(member, Ability | Change) and member != DOES_NOTHING
            if by_text and isinstance(member, Card) and is_predefined(member):
                rests = []
            elif not rests and is_part and not is_keyword(member):
                rests = [()]
        yield from (members[:place] + rest + members[place + length :] for rest in rests)
        place += length


def fails_with(scenario, card):
    layout = scenario.layout
    commanders = tuple(card if c and c.name == card.name else c for c in layout.commanders)
    with pytest.MonkeyPatch.context() as patch:
        for placed in layout.board.cards:
            if placed.card.name == card.name:
                patch.setattr(placed, "card", card)
        failure = run_scenario(replace(scenario, layout=replace(layout, commanders=commanders)))
    return failure is not None


def also_as_an_aura(card):
    """A card with bestow has its abilities twice."""
    has_bestow = any(getattr(each, "keyword", "") == "bestow" for each in card.abilities)
    return FINISHERS["bestow"](card) if has_bestow else card


def unnoticed_in(card, scenarios):
    """Its smaller versions that pass all of these, which have the card in them."""
    likeliest_first = sorted(scenarios, key=lambda each: card.name not in each.name)
    return [
        smaller
        for smaller in map(also_as_an_aura, less_one_part(card, card.name not in cards.names()))
        if not any(fails_with(each, smaller) for each in likeliest_first)
    ]
