"""Which cards and abilities a soak has used."""

from __future__ import annotations

from collections.abc import Iterable

from mtg_env import Game
from mtg_env.language.english import describe
from mtg_env.language.nodes.abilities import (
    Activated,
    AlternativeCost,
    Card,
    ManaAbility,
    Morph,
    Script,
    Triggered,
)
from mtg_env.language.nodes.base import Node, key_of, walk
from mtg_env.language.terms import Type
from mtg_env.state.decisions import Act, Option

Used = set[tuple[str, int]]  # a card's name, with 0 for playing it or the key of what was used

_USABLE = Activated | Triggered | ManaAbility | AlternativeCost | Morph
_TELLING = (Act.MAKE_MANA, Act.TURN_UP, Act.CAST, Act.MODE)


def note_choice(used: Used, option: Option) -> None:
    """What leaves no ability on the stack is seen only as a player chooses it."""
    if option.act in _TELLING and option.node is not None:
        is_face_down = option.act == Act.CAST and isinstance(option.node, Morph)
        if not is_face_down:  # a morph counts once it is turned up
            used.add((option.subject.card.name, key_of(option.node)))


def used_in(game: Game) -> Used:
    """Each card played, and each ability put on the stack."""
    used = set()
    for each in game._timeline.state.objects:
        if each.serial and not each.types & Type.ABILITY:
            used.add((each.card.name, 0))
        elif each.serial and each.choices.ability is not None:
            used.add((each.face.name, key_of(each.choices.ability)))
    return used


def never_used(used: Used, among: Iterable[Card]) -> list[str]:
    """A mode, or an ability that a card gives to something else, counts whoever had it."""
    unused, anywhere = [], {key for _, key in used}
    for card in among:
        if (card.name, 0) not in used:
            unused.append(card.name)
        for node in walk(card):
            missed: list[Node] = []
            if isinstance(node, Script) and node.low < len(node.modes):
                missed = [mode for mode in node.modes if key_of(mode) not in anywhere]
            elif isinstance(node, _USABLE):
                is_own, key = node in card.abilities, key_of(node)
                missed = [] if ((card.name, key) in used if is_own else key in anywhere) else [node]
            unused += [f"{card.name}: {describe(each, card.name)}" for each in missed]
    return unused
