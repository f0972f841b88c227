"""How the faces of a card are played: each layout, as ways to cast the card."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language.nodes.abilities import (
    AlternativeCost,
    Card,
    OnResolving,
    Script,
    SpecialAction,
    SpellAbility,
)
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import MayPlay
from mtg_env.language.nodes.costs import Cost, ManaCost
from mtg_env.language.nodes.effects import Apply, Keep, Move, Sequence, SetDoor, Shuffle
from mtg_env.language.nodes.queries import Among, Either, Exists, Filter, OwnerOf, Reference, Role
from mtg_env.language.terms import Duration, Layout, Status, Zone, names_of

SPLIT_LAYOUTS: Final = (Layout.SPLIT, Layout.FUSE, Layout.AFTERMATH, Layout.ROOM)
DOUBLE_FACED: Final = (Layout.TRANSFORMING, Layout.MODAL)
DOORS: Final = (Status.LEFT_UNLOCKED, Status.RIGHT_UNLOCKED)

_THIS: Final = Reference(Role.THIS)
_IN_HAND: Final = Exists(Among(_THIS, Filter(tests=(Either((Filter(zone=Zone.HAND),)),))))
_OWNER: Final = OwnerOf(_THIS)
_MAY_PLAY: Final = Apply(Reference(Role.THEM), (MayPlay(True, front=True),), Duration.INDEFINITE)
_AFTER_RESOLVING: Final = {
    Layout.ADVENTURE: Sequence((Move(_THIS, Zone.EXILE), _MAY_PLAY)),  # 715.3d
    Layout.OMEN: Sequence((Move(_THIS, Zone.LIBRARY, random=True), Shuffle(_OWNER))),  # 720.3d
}


def names_of_card(card: Card) -> tuple[str, ...]:
    """As the rules have them: both halves' (709.4a), or else its front's (712.8a)."""
    if card.layout == Layout.ROOM:  # 709.5
        both = tuple(face.name for face in card.faces)
        return both if card.name == " // ".join(both) else tuple(n for n in both if n == card.name)
    if card.layout in SPLIT_LAYOUTS:
        return tuple(face.name for face in card.faces)
    return (card.name.removesuffix(f" // {card.faces[0].name}") if card.faces else card.name,)


def ways_to_play(card: Card) -> tuple[AlternativeCost, ...]:
    """One for each face besides the front that can be played, with its name as the keyword.

    They are no alternative costs in the rules, and so can be combined with one.
    """
    layout, faces = card.layout, card.faces
    if layout in (Layout.NORMAL, Layout.TRANSFORMING, Layout.FLIP, Layout.MELD):
        return ()
    if layout in _AFTER_RESOLVING:
        last = OnResolving(_AFTER_RESOLVING[layout], names_of(Layout)[layout])
        faces = (replace(faces[0], abilities=(*faces[0].abilities, last)),)
    ways = [AlternativeCost(Cost(face.cost), face.name.lower(), face=face) for face in faces]
    if layout == Layout.AFTERMATH:
        ways[1] = replace(ways[1], zone=Zone.GRAVEYARD, exile=True)
    elif layout == Layout.FUSE:  # 702.102a
        ways.append(AlternativeCost(Cost(card.cost), "fuse", face=fused(card), condition=_IN_HAND))
    elif layout == Layout.PROTOTYPE:
        ways[0] = replace(ways[0], keyword="prototype")
    elif layout == Layout.PREPARE:
        ways[0] = replace(ways[0], zone=Zone.BATTLEFIELD)
    return tuple(ways)


def fused(card: Card) -> Card:
    """The halves are two modes, both of which must be chosen (702.102d)."""
    abilities = [ability for half in card.faces for ability in half.abilities]
    modes = [mode for a in abilities if isinstance(a, SpellAbility) for mode in a.script.modes]
    if len(modes) != 2 or all(any(isinstance(n, Keep) for n in walk(mode)) for mode in modes):
        raise ValueError("halves that are fused cannot have modes, or both set objects aside")
    others = [each for each in abilities if not isinstance(each, SpellAbility)]
    both = (*others, SpellAbility(Script(tuple(modes), 2, 2)))
    return replace(card, abilities=both, layout=Layout.SPLIT)


def with_doors(room: Card, status: int) -> Card:
    """A Room on the battlefield (709.5), with a special action for each door that is locked."""
    halves = [half for half, door in zip(room.faces, DOORS, strict=True) if status & door]
    actions = [
        SpecialAction(Cost(half.cost), SetDoor(_THIS, door), f"unlock {side}", sorcery=True)
        for half, door, side in zip(room.faces, DOORS, ("left", "right"), strict=True)
        if not status & door
    ]
    return replace(
        room,
        name=" // ".join(half.name for half in halves) or f"{room.name} (locked)",
        cost=ManaCost("".join(half.cost.text for half in halves)),
        abilities=(*room.abilities, *(a for half in halves for a in half.abilities), *actions),
    )


def flipped(card: Card) -> Card:
    """It keeps its mana cost and its colours (710.1c)."""
    return replace(card.faces[0], cost=card.cost, colors=card.colors)
