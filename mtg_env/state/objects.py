"""Objects (109.1), players, and the choices that a spell or ability carries."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mtg_env.language.nodes.abilities import (
    Ability,
    Activated,
    AlternativeCost,
    Mode,
    Script,
    Triggered,
)
from mtg_env.language.terms import IN_COMBAT, Status, Zone
from mtg_env.state.abilities import Abilities
from mtg_env.state.counters import NO_COUNTERS, Counters
from mtg_env.state.faces import BLANK, Face


@final
@mypyc_attr(acyclic=True)
class ChosenMode:
    """One mode of a spell or ability with the ids of its targets, slot by slot."""

    def __init__(self, mode: Mode, targets: list[list[int]], shares: dict[int, int] | None) -> None:
        self.mode = mode
        self.targets = targets
        self.shares = shares  # by target, where something was divided


@final
@mypyc_attr(acyclic=True)
class StackChoices:
    """What was chosen for a spell or ability, and what it remembers as it resolves.

    Objects are held by id. Its lists are replaced, not changed, once it is on the stack.
    """

    def __init__(self, ability: Ability | None) -> None:
        self.ability = ability  # for a spell, its alternative cost if any
        self.modes: tuple[ChosenMode, ...] = ()
        self.x: i64 = 0
        self.paid: tuple[str, ...] = ()  # the keywords of its optional and alternative costs
        self.spent: tuple[int, ...] = ()
        self.it: i64 = 0
        self.that: i64 = 0
        self.that_much: i64 = 0
        self.them: tuple[int, ...] = ()
        self.this_way: i64 = 0
        self.player: i64 = 0  # the object of `Role.THAT_PLAYER`
        self.cast_from: i64 = 0
        self.mana_spent: i64 = 0  # the colours, of those that its card minds
        self.mana_paid: i64 = 0  # how much
        self.chosen: str = ""
        self.texts: tuple[tuple[str, str], ...] = ()  # changes of its text: old and new words
        self.piles: tuple[tuple[int, int], ...] = ()  # a pile's number and an id in it
        self.chain: i64 = 0  # how many yeses led to it, each to the next, since the last action
        self.interrupted = False  # whether its source has untapped since it was activated
        self.changed_hands = False  # whether control of its source has, since then
        self.outdated = False  # whether its source has transformed since it went on the stack
        self.resolving: ChosenMode | None = (
            None  # the mode being followed, with its legal targets only
        )

    def copy(self) -> StackChoices:
        twin = StackChoices(self.ability)
        twin.modes = self.modes
        twin.x = self.x
        twin.paid = self.paid
        twin.spent = self.spent
        twin.it = self.it
        twin.that = self.that
        twin.that_much = self.that_much
        twin.them = self.them
        twin.this_way = self.this_way
        twin.player = self.player
        twin.cast_from = self.cast_from
        twin.mana_spent = self.mana_spent
        twin.mana_paid = self.mana_paid
        twin.chosen = self.chosen
        twin.texts = self.texts
        twin.piles = self.piles
        twin.chain = self.chain
        twin.interrupted = self.interrupted
        twin.changed_hands = self.changed_hands
        twin.outdated = self.outdated
        return twin


NO_CHOICES: Final = StackChoices(None)


@final
@mypyc_attr(acyclic=True)
class GameObject:
    """A card, token, ability or player in one zone. Each zone change makes a new one (400.7).

    Only permanents, objects on the stack and players' objects ever change. All others are
    shared between clones, and one that has left its zone is its own last known information.
    """

    def __init__(self, id: i64, card: Face, owner: i64, zone: i64) -> None:
        # What passes over a whole zone read comes first, so that they touch less memory.
        self.id = id
        self.face = card  # what it is before continuous effects, as everyone sees it
        self.zone = zone
        self.owner = owner
        self.controller = owner
        self.types: i64 = card.types
        self.abilities: Abilities = card.abilities
        self.status: i64 = 0
        self.damage: i64 = 0
        self.counters: Counters = NO_COUNTERS
        self.attached_to: i64 = 0
        self.combat_target: i64 = 0  # what it attacks or blocks
        self.altered = False  # whether its characteristics may differ from its face's
        self.restrictions: i64 = 0
        self.power: i64 = card.power
        self.toughness: i64 = card.toughness
        self.keywords: i64 = card.keywords
        self.card = card  # the card itself, which is hidden while it is face down
        self.face_up_values = card  # its copiable values when face up, which differ for a copy
        self.own_values: Face | None = None  # those that it had, while an effect makes it a copy
        self.colors: i64 = card.colors
        self.subtypes: frozenset[str] = card.subtypes
        self.serial: i64 = 0  # its public number, on the battlefield or the stack
        self.timestamp: i64 = 0
        self.base_controller = owner
        self.defending_player: i64 = 0
        self.devoured: tuple[int, ...] = ()
        self.merged: tuple[int, ...] = ()  # if it is several cards, each as it last was, top first
        self.attachments: tuple[int, ...] = ()  # only as it last was, if any card asks
        self.base_stats: tuple[int, ...] = ()  # likewise: its base power and toughness
        self.source: i64 = id  # for an ability, the object that it came from
        self.choices = NO_CHOICES  # a permanent keeps that of the spell that it was

    def copy(self) -> GameObject:
        twin = GameObject(self.id, self.card, self.owner, self.zone)
        twin.face = self.face
        twin.face_up_values = self.face_up_values
        twin.own_values = self.own_values
        twin.serial = self.serial
        twin.timestamp = self.timestamp
        twin.base_controller = self.base_controller
        twin.take_characteristics(self)
        twin.status = self.status
        twin.damage = self.damage
        twin.counters = self.counters
        twin.attached_to = self.attached_to
        twin.combat_target = self.combat_target
        twin.defending_player = self.defending_player
        twin.devoured = self.devoured
        twin.merged = self.merged
        twin.attachments = self.attachments
        twin.base_stats = self.base_stats
        twin.source = self.source
        twin.choices = self.choices.copy() if self.zone == Zone.STACK else self.choices
        return twin

    def take_characteristics(self, other: GameObject) -> None:
        self.controller = other.controller
        self.types = other.types
        self.subtypes = other.subtypes
        self.colors = other.colors
        self.keywords = other.keywords
        self.abilities = other.abilities
        self.power = other.power
        self.toughness = other.toughness
        self.restrictions = other.restrictions
        self.altered = other.altered

    def show_face(self) -> None:
        """Gives it the characteristics of its face, as before any continuous effect."""
        face = self.face
        self.types = face.types
        self.subtypes = face.subtypes
        self.colors = face.colors
        self.keywords = face.keywords
        self.abilities = face.abilities
        self.power = face.power
        self.toughness = face.toughness
        self.restrictions = 0
        self.altered = False

    def copiable(self) -> Face:
        """707.2: without changes to its text, and without being bestowed."""
        if self.is_bestowed():
            return self.card
        return self.face if self.status & Status.FACE_DOWN else self.face_up_values

    def is_bestowed(self) -> bool:
        way = self.choices.ability
        return isinstance(way, AlternativeCost) and way.while_attached

    def script(self) -> Script | None:
        """What it does, as a spell or ability."""
        ability = self.choices.ability
        if isinstance(ability, Activated):
            return ability.script
        return ability.script if isinstance(ability, Triggered) else self.face.script

    def leave_combat(self) -> None:
        self.status &= ~IN_COMBAT
        self.combat_target = 0

    def count(self, kind: str) -> i64:
        """How many counters of a kind it has."""
        return self.counters.by_kind.get(kind, 0) if self.has_counters() else 0

    def has_counters(self) -> bool:
        return self.counters.total > 0

    def set_count(self, kind: str, count: i64) -> None:
        self.counters = self.counters.with_count(kind, count)


NOTHING: Final = GameObject(0, BLANK, 0, Zone.NOWHERE)


def ids_of(objects: list[GameObject]) -> tuple[int, ...]:
    return tuple([each.id for each in objects])


def holds(objects: list[GameObject], wanted: GameObject) -> bool:
    for each in objects:
        if each.id == wanted.id:
            return True
    return False


def without(objects: list[GameObject], unwanted: GameObject) -> list[GameObject]:
    return [each for each in objects if each.id != unwanted.id]
