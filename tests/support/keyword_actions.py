"""Finds, in a compiled card, what the rules spell out and its text only names."""

from contextlib import suppress
from functools import cache

from mtg_env.language.nodes import effects
from mtg_env.language.nodes.abilities import Card, Effect
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.own_tokens import LinkTokens
from mtg_env.language.nodes.remembering import NoteChoice
from mtg_env.language.nodes.triggering import (
    Acts,
    Remember,
    RememberNumber,
    RememberX,
    Tally,
    WouldAct,
)
from mtg_env.language.terms import Type
from mtg_env.oracle import Printed, UnsupportedError, compile_card

# They do nothing but keep something for other instructions, or tell other cards of it.
NOTES = (
    *(effects.Keep, effects.Mention, effects.OptIn, effects.Plotted, LinkTokens, NoteChoice),
    *(Acts, WouldAct, Remember, RememberNumber, RememberX, Tally),
)
WRAPPERS = (effects.Sequence, effects.If, effects.As, effects.ForEach)
# Keyword actions of several instructions, in an order that no other text is likely to have.
EXAMPLES = (
    "Airbend target Ox.",
    "Amass Orcs 2.",
    "Earthbend 2.",
    "Learn.",
    "Manifest dread.",
    "Monstrosity 2.",
    "Recruit.",
    "Surveil 2.",
    "Target Ox connives.",
    "Target Ox connives 2.",
    "Target Ox endures 2.",
    "Target Ox explores.",
    "The Ring tempts you.",
)


def effect_of(text):
    printed = Printed("Example", "{1}", types=("Artifact",), text=f"{{T}}: {text}")
    return compile_card(printed).abilities[0].script.modes[0].effect


def outline(tree):
    """Its instructions in order, without whom they are for or how much they do."""
    found = []
    for node in walk(tree):
        if isinstance(node, Acts):
            found.append(node.name)
        elif isinstance(node, Card):
            found.append(node.subtypes[-1:])
        elif isinstance(node, Effect) and not isinstance(node, NOTES + WRAPPERS):
            found.append(type(node))
    return tuple(found)


@cache
def _outlines():
    return {outline(effect_of(text)) for text in EXAMPLES}


def action_length(steps):
    """How many of the first of these steps are one keyword action. It is 0 if they are none."""
    if not steps or not outline(steps[0]):
        return 0
    return next((n for n in range(1, len(steps) + 1) if outline(steps[:n]) in _outlines()), 0)


@cache
def is_predefined(card):
    """Whether it is a designation, or a token that its name alone describes (111.10)."""
    name = card.name.removesuffix(" Token")
    role = f"Create a {name} Role token attached to target Ox."
    for text in (f"Create a {name} token.", role, "Incubate 1."):
        with suppress(UnsupportedError):
            if card in walk(effect_of(text)):
                return True
    return bool(card.types & Type.DESIGNATION)
