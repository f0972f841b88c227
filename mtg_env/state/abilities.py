"""The abilities that work on the battlefield, sorted once by what the rules look for."""

from __future__ import annotations

from dataclasses import replace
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
from mtg_env.language.nodes.costs import FREE, Cost, Spend, Verb
from mtg_env.language.nodes.queries import (
    Amount,
    Between,
    Conditional,
    Filter,
    Fixed,
    Named,
    Plus,
    Reference,
    Role,
    Variable,
)
from mtg_env.language.subtypes import BASIC_LAND_MANA
from mtg_env.language.terms import (
    ANY_COLOR,
    LORE,
    Status,
    Zone,
)
from mtg_env.state.limits import MAX_MANA
from mtg_env.state.mana_needs import contents_of
from mtg_env.state.side_effects import side_effects_of
from mtg_env.state.statics import PreparedStatic

_TAP: Final = Cost(tap=True)
_ONE: Final = Fixed(1)
_SACRIFICE_THIS: Final = Spend(Verb.SACRIFICE)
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
        self.targeting_by_x: list[Activated] = []  # those of them whose targets depend on X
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
        self.extras: dict[int, tuple[int, ...]] = {}  # by ability's key: see `extra_sources`
        self.extra_types: i64 = 0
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
        if isinstance(ability, Activated) and ability.zone == Zone.BATTLEFIELD:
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
        elif isinstance(ability, ManaAbility) and _is_floated(ability):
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
            self.most_mana += len(ability.also)
            if ability.cost != _TAP or ability.rider is not None or ability.mixed:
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

    def with_extra_mana(self, mask: i64, when_tapped: bool, source_types: i64) -> Abilities:
        """With one more mana, from another source, for each ability that adds a type in `mask`."""
        key = -((source_types << 8 | mask) * 2 + when_tapped)
        grown = self.grown.get(key)
        if grown is None:
            every: list[Ability] = []
            extras = self.extras.copy()
            for ability in self.every:
                if not isinstance(ability, ManaAbility) or (when_tapped and not ability.cost.tap):
                    every.append(ability)
                    continue
                ways = _with_one_more(ability, mask)
                for way in ways:
                    every.append(way)
                    extras[key_of(way)] = (*self.extra_sources(ability), source_types)
                if ability.mana & ~mask and not (len(ways) > 0 and len(ability.also) > 0):
                    every.append(replace(ability, mana=ability.mana & ~mask))
                    extras[key_of(every[-1])] = self.extra_sources(ability)
            grown = Abilities(tuple(every))
            grown.extras = extras
            grown.extra_types = self.extra_types | source_types
            grown._add_bonus(self.bonus)
            self.grown[key] = grown
        return grown

    def with_bonus(self, mask: i64) -> Abilities:
        """With one more mana, of a type in `mask`, whenever it is tapped for mana."""
        grown = self.grown.get(mask)
        if grown is None:
            grown = self.grown[mask] = Abilities(self.every)
            grown.extras, grown.extra_types = self.extras, self.extra_types
            grown._add_bonus((*self.bonus, mask))
        return grown

    def _add_bonus(self, bonus: tuple[int, ...]) -> None:
        if len(bonus) > 0:
            self.bonus = bonus
            self.most_mana += len(bonus)
            self.plain_mana = 0
            self.all_plain = False

    def extra_sources(self, ability: ManaAbility) -> tuple[int, ...]:
        """The types of the source of each mana that another permanent adds to an ability's."""
        return self.extras.get(key_of(ability), ()) if self.extra_types else ()


_PREPARED: Final[dict[int, PreparedStatic]] = {}


def prepared_static(ability: Static) -> PreparedStatic:
    """One that is granted over and over is prepared once."""
    static = _PREPARED.get(key_of(ability))
    if static is None or static.ability is not ability:
        static = _PREPARED[key_of(ability)] = PreparedStatic(ability)
    return static


def _any_untaps(abilities: list[Activated]) -> bool:
    return any(ability.cost.untap for ability in abilities)


def _morph_in(abilities: tuple[Ability, ...]) -> Morph | None:
    for ability in abilities:
        if isinstance(ability, Morph):
            return ability
    return None


def _with_one_more(ability: ManaAbility, mask: i64) -> list[ManaAbility]:
    """A way for each type in `mask` that it adds. Where it adds no mana, there is none more."""
    ways: list[ManaAbility] = []
    amount = ability.amount
    if ability.mana & mask:
        more: Amount = Conditional(Between(amount, _ONE), Plus(amount, _ONE), amount)
        more = Fixed(amount.value + 1) if isinstance(amount, Fixed) else more
        ways.append(replace(ability, mana=ability.mana & mask, amount=more))
    for other in sorted(set(ability.also)):
        if other & mask & ~ability.mana:
            ways.append(replace(ability, also=(*ability.also, other)))
    return ways


def _is_floated(ability: ManaAbility) -> bool:
    """Whether it involves choices of its own, such as what to sacrifice or which mana to pay."""
    spends_others = any(spend != _SACRIFICE_THIS for spend in ability.cost.spends)
    is_dear = ability.cost.mana.value > (0 if ability.also else 1) or ability.cost.untap
    return ability.zone != Zone.BATTLEFIELD or spends_others or is_dear


def is_planned(ability: ManaAbility) -> bool:
    """Whether it has such choices, and a payment can plan them. The rest need priority."""
    cost = ability.cost
    if not _is_floated(ability) or len(cost.mana.or_life) + len(cost.mana.or_two) > 0:
        return False
    if ability.zone == Zone.HAND or cost.mana.value > 0:
        is_free = ability.zone != Zone.HAND or cost == Cost(spends=cost.spends)
        return is_free and all(_is_plain(each) and each.filter is None for each in cost.spends)
    return all(_is_plain(each) for each in cost.spends)


def _is_plain(spend: Spend) -> bool:
    """Whether it takes a number of objects, which are public or else any cards in the hand."""
    wanted = spend.filter
    if spend.verb in (Verb.REVEAL, Verb.COUNTERS) or spend.random or spend.top or spend.total:
        return False
    if wanted is None:
        return True
    is_hidden = spend.verb == Verb.DISCARD or wanted.zone & Zone.HAND != 0
    return wanted == Filter(zone=Zone.HAND) if is_hidden else wanted.status != Status.TAPPED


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
