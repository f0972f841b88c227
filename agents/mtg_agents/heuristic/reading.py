"""Reads selectors, amounts and conditions for the heuristic agent, as far as its player may."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_agents.heuristic.fights import Fights
from mtg_agents.heuristic.worth import plain_colors, side
from mtg_env.language.nodes.abilities import Triggered
from mtg_env.language.nodes.base import Node, key_of, walk
from mtg_env.language.nodes.queries import (
    Amount,
    Condition,
    Filter,
    Fixed,
    Named,
    Pile,
    Reference,
    Role,
    Selector,
    Target,
    Targeted,
    TopCards,
    TopUntil,
)
from mtg_env.language.terms import ANY_COLOR, HIDDEN_ZONES, Zone
from mtg_env.state.objects import NO_CHOICES, NOTHING, GameObject, StackChoices, ids_of
from mtg_env.state.queries import amount_of, is_true, select
from mtg_env.state.state import State

_PEEKS: Final = 1  # it could look at a hand or a library
_VARIES: Final = 2  # with the choices that are tried, or with the object that it is for
_NATURES: Final[dict[int, int]] = {}


def _nature(node: Node) -> i64:
    """Whether it `_PEEKS` and whether it `_VARIES`, as a mask."""
    key = key_of(node)
    found = _NATURES.get(key)
    if found is None:
        found = 0
        for each in walk(node):
            if isinstance(each, (TopCards, TopUntil)) or (
                isinstance(each, Filter) and each.zone & HIDDEN_ZONES
            ):
                found |= _PEEKS
            if isinstance(each, (Named, Pile, Target, Targeted)) or (
                isinstance(each, Reference) and each.role == Role.THEM
            ):
                found |= _VARIES
        _NATURES[key] = found
    return found


def _peeks(node: Node) -> bool:
    return _nature(node) & _PEEKS != 0


def is_own_trigger(ability: Triggered, event: i64) -> bool:
    """Whether it triggers when the event happens to the object that has it."""
    for trigger in ability.triggers:
        subject = trigger.subject
        if trigger.event & event and isinstance(subject, Reference) and subject.role == Role.THIS:
            return True
    return False


def has_own_trigger(subject: GameObject, event: i64) -> bool:
    if subject.abilities.listens & event:
        for ability in subject.abilities.triggered:
            if is_own_trigger(ability, event):
                return True
    return False


def _colors_at_hand(state: State, spell: GameObject) -> i64:
    """Those that it minds and could be paid with."""
    minded = spell.face.tracked_mana_colors & ANY_COLOR
    return plain_colors(state, spell.controller) & minded if minded else i64(0)


@final
class Reading:
    """The text of `source`, read for one seat. Choices are tried on `by`, a copy of it."""

    def __init__(self, state: State, seat: i64, source: GameObject) -> None:
        self.state = state
        self.seat = seat
        self.by = source.copy()
        self.by.choices = (
            StackChoices(None) if source.choices is NO_CHOICES else source.choices.copy()
        )
        if source.choices.mana_spent == 0 and not source.zone & Zone.BATTLEFIELD:
            self.by.choices.mana_spent = _colors_at_hand(state, source)
        self.energy_gained: i64 = 0  # by the instructions read so far
        self.energy_paid: i64 = -1  # the answer to "pay any amount", if one is being tried
        self.chosen: list[GameObject] = []  # the answer to "choose", if one is being tried
        self.is_choosing = False
        self.unseen: i64 = 0  # how many of `THEM` are cards that the player has yet to see
        self.unseen_side: i64 = 0  # whose those are
        self.milled: i64 = 0  # from the player's own library, by the instructions read so far
        self.mana_owed: i64 = 0  # for the spell or ability itself
        self.tries: i64 = 0
        self.combat: Fights | None = None  # may be shared by all the readings of one decision
        # The amounts that are the same on every try, by their key and who "you" was.
        self.counts: dict[int, i64] | None = None
        if len(source.choices.them) > 0:
            self.remember([each for each in state.by_ids(source.choices.them) if self._sees(each)])
        if len(source.choices.piles) > 0:
            piles = [each for each in source.choices.piles if self._sees(state.objects[each[1]])]
            self.by.choices.piles = tuple(piles)

    def anew(self) -> Reading:
        """One with the same choices so far, and nothing worked out from them."""
        reading = Reading(self.state, self.seat, self.by)
        reading.mana_owed = self.mana_owed
        reading.combat = self.combat
        return reading

    def _sees(self, subject: GameObject) -> bool:
        return not subject.zone & HIDDEN_ZONES or self.state.knows(self.seat, subject)

    def side(self, subject: GameObject) -> i64:
        return side(self.state, self.seat, subject.controller)

    def named(self, selector: Selector) -> list[GameObject]:
        return [] if _peeks(selector) else select(self.state, selector, self.by)

    def amount(self, amount: Amount, each: GameObject = NOTHING) -> i64:
        if isinstance(amount, Fixed):
            return amount.value
        key = key_of(amount) ^ self.by.controller
        if self.counts is not None and key in self.counts:
            return self.counts[key]
        nature = _nature(amount)
        if nature & _PEEKS:
            return 1
        count = amount_of(self.state, amount, self.by, each)
        if not nature & _VARIES:
            if self.counts is None:
                self.counts = {}
            self.counts[key] = count
        return count

    def fights(self) -> Fights:
        if self.combat is None:
            self.combat = Fights(self.state)
        return self.combat

    def holds(self, condition: Condition | None) -> bool:
        return condition is None or _peeks(condition) or is_true(self.state, condition, self.by)

    def remember(self, objects: list[GameObject]) -> None:
        self.by.choices.them = ids_of(objects)
        self.by.choices.this_way = len(objects)
        self.unseen = 0
