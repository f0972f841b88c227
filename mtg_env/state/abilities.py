"""The abilities that work on the battlefield, sorted once by what the rules look for."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import (
    Ability,
    Activated,
    ManaAbility,
    Morph,
    ProtectedFrom,
    Script,
    Static,
    Triggered,
)
from mtg_env.language.nodes.base import key_of, walk
from mtg_env.language.nodes.costs import FREE, Cost
from mtg_env.language.nodes.queries import (
    Fixed,
    Named,
    Reference,
    Role,
    Variable,
)
from mtg_env.language.subtypes import BASIC_LAND_MANA
from mtg_env.language.terms import (
    ANY_COLOR,
    ANY_MANA,
    LORE,
    Zone,
)
from mtg_env.state.limits import MAX_MANA
from mtg_env.state.mana_abilities import ManaEffect, is_floated, is_planned
from mtg_env.state.mana_needs import contents_of
from mtg_env.state.side_effects import side_effects_of
from mtg_env.state.statics import PreparedStatic

_TAP: Final = Cost(tap=True)
_ONE: Final = Fixed(1)
_X: Final = Named(Variable.X)
# A face-down permanent has this in place of its morph ability, and can lose it in the same ways.
TURN_UP: Final = Morph(FREE)
LAND_MANA: Final = {name: ManaAbility(_TAP, mana, _ONE) for name, mana in BASIC_LAND_MANA.items()}
MANA_OF_COLORS: Final = {mask: ManaAbility(_TAP, mask, _ONE) for mask in range(1, ANY_COLOR + 1)}


@final
class Abilities:
    """The abilities that work on the battlefield, or on an emblem."""

    def __init__(self, every: tuple[Ability, ...]) -> None:
        self.every = every
        self.activated: list[Activated] = []
        self.targeting_by_x: list[Activated] = []  # in any zone: those whose targets depend on X
        self.mana: list[ManaAbility] = []
        self.costly_mana: list[ManaAbility] = []  # with another cost than {T}, or an effect
        self.side_effects: list[int] = []  # for each of those, a mask of `SideEffect`
        self.triggered: list[Triggered] = []
        self.optional_costs: list[Cost] = []  # the mana that those may ask for as they resolve
        self.statics: list[PreparedStatic] = []
        self.floated: list[ManaAbility] = []  # those with choices of their own, and not in `mana`
        self.planned: list[ManaAbility] = []  # those of them that a payment can use
        self.morph: Morph | None = _morph_in(every)
        self.on_entering: list[Static] = []  # those that only say how their permanent enters
        self.listens: i64 = 0
        self.listens_to_others: i64 = 0  # the events of those that need not happen to it
        self.plain_mana: i64 = 0  # the types that "{T}: Add one mana" can make
        self.all_plain = True
        self.most_mana: i64 = 0  # that these can make at one time
        self.makes_mana_tapped = False
        self.mana_effects: tuple[ManaEffect, ...] = ()  # of other permanents
        self.extra_types: i64 = 0  # of those that add mana
        self.bonus: tuple[int, ...] = ()  # the mana that others add when it is tapped for mana
        self.protections: list[ProtectedFrom] = []
        self.last_chapter: i64 = 0
        self.grown: dict[int, Abilities] = {}
        self.last_added: Ability | None = None
        self.last_grown: Abilities | None = None
        self.mana_needs: i64 = 0  # see `needs_of`
        for ability in every:
            self._file(ability)
            self.mana_needs |= contents_of(ability).needs
        self.untaps_as_cost: bool = len(self.mana) > 0 and _any_untaps(self.activated)
        self.side_effects = [side_effects_of(each) for each in self.costly_mana]
        turns_up = self.morph is TURN_UP
        self.offers: bool = len(self.activated) + len(self.costly_mana) > 0 or turns_up
        self.inert: bool = not self.offers and len(self.statics) + len(self.triggered) == 0

    def _file(self, ability: Ability) -> None:
        if isinstance(ability, Activated):
            if ability.zone == Zone.BATTLEFIELD:
                self.activated.append(ability)
            if targets_depend_on_x(ability.script):
                self.targeting_by_x.append(ability)
        elif isinstance(ability, Triggered) and ability.zone == Zone.BATTLEFIELD:
            self.triggered.append(ability)
            self.listens |= events_of(ability)
            self.optional_costs += contents_of(ability).optional_costs
            for trigger in ability.triggers:
                subject = trigger.subject
                if not (isinstance(subject, Reference) and subject.role == Role.THIS):
                    self.listens_to_others |= trigger.event
                if trigger.counter == LORE:
                    self.last_chapter = max(self.last_chapter, trigger.reaches)
        elif isinstance(ability, ProtectedFrom):
            self.protections.append(ability)
        elif isinstance(ability, Static) and ability.zone & Zone.BATTLEFIELD:
            static = prepared_static(ability)
            if static.lasting:
                self.statics.append(static)
            else:
                self.on_entering.append(ability)
        elif isinstance(ability, ManaAbility) and is_floated(ability):
            if ability.zone == Zone.BATTLEFIELD:
                self.floated.append(ability)
                self.costly_mana.append(ability)
                if is_planned(ability):
                    self.planned.append(ability)
        elif isinstance(ability, ManaAbility):
            self.mana.append(ability)
            self.makes_mana_tapped = self.makes_mana_tapped or not ability.cost.tap
            amount = ability.amount
            once = ability.cost.tap or ability.once or len(ability.cost.spends) > 0
            self.most_mana += amount.value if once and isinstance(amount, Fixed) else MAX_MANA
            self.most_mana += len(ability.also) + (0 if ability.terms is None else 4)
            if (
                ability.cost != _TAP
                or ability.rider is not None
                or ability.mixed
                or _has_rider(ability)
            ):
                self.costly_mana.append(ability)
                self.all_plain = False
            elif ability == ManaAbility(_TAP, ability.mana, _ONE):
                self.plain_mana |= ability.mana
            else:
                self.all_plain = False

    def is_costly(self, ability: ManaAbility) -> bool:
        for each in self.costly_mana:
            if each is ability:
                return True
        return False

    def is_floated(self, ability: ManaAbility) -> bool:
        return any(each is ability for each in self.floated)

    def side_effects_of(self, ability: ManaAbility) -> i64:
        for place, each in enumerate(self.costly_mana):
            if each is ability:
                return self.side_effects[place]
        return 0

    def plus(self, ability: Ability) -> Abilities:
        if ability is self.last_added and self.last_grown is not None:
            return self.last_grown
        key = key_of(ability)
        grown = self.grown.get(key)
        if grown is None:
            grown = Abilities((*self.every, ability))
            self.grown[key] = grown
        self.last_added, self.last_grown = ability, grown
        return grown

    def with_mana_effect(self, effect: ManaEffect) -> Abilities:
        if len(self.mana) + len(self.floated) == 0:
            return self
        grown = self.grown.get(effect.key)
        if grown is None:
            grown = Abilities(tuple([effect.applied_to(each) for each in self.every]))
            self.grown[effect.key] = grown
            grown.mana_effects = (*self.mana_effects, effect)
            plain = grown.plain_mana or i64(ANY_MANA)
            for each in grown.mana_effects:
                grown.most_mana = min(each.most_mana(grown.most_mana), i64(MAX_MANA))
                grown.extra_types |= each.source_types if each.more_mana() else i64(0)
                if not each.keeps_plain(plain):
                    grown.bonus += (each.more_mana(),) if each.more_mana() else ()
                    grown.plain_mana, grown.all_plain = 0, False
        return grown


_PREPARED: Final[dict[int, PreparedStatic]] = {}


def prepared_static(ability: Static) -> PreparedStatic:
    """One that is granted over and over is prepared once."""
    static = _PREPARED.get(key_of(ability))
    if static is None or static.ability is not ability:
        static = _PREPARED[key_of(ability)] = PreparedStatic(ability)
    return static


def _has_rider(ability: ManaAbility) -> bool:
    return ability.terms is not None and ability.terms.when_spent is not None


def _any_untaps(abilities: list[Activated]) -> bool:
    return any(ability.cost.untap for ability in abilities)


def _morph_in(abilities: tuple[Ability, ...]) -> Morph | None:
    for ability in abilities:
        if isinstance(ability, Morph):
            return ability
    return None


NO_ABILITIES: Final = Abilities(())


def targets_depend_on_x(script: Script) -> bool:
    """Whether the choice of X decides what must be targeted."""
    targets = [target for mode in script.modes for target in mode.targets]
    return any(target.exactly_x or _X in list(walk(target.filter)) for target in targets)


def events_of(ability: Triggered) -> i64:
    events: i64 = 0
    for trigger in ability.triggers:
        events |= trigger.event
    return events
