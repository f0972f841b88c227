"""Cards prepared for play: their nodes sorted, once, by what the rules look for."""

from __future__ import annotations

from dataclasses import replace
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.layouts import DOUBLE_FACED, SPLIT_LAYOUTS, names_of_card, ways_to_play
from mtg_env.language.node_ids import card_id
from mtg_env.language.nodes.abilities import (
    Ability,
    Activated,
    AdditionalCost,
    AlternativeCost,
    Card,
    CastOnly,
    Devoid,
    Discount,
    Enchant,
    EntersIfDiscarded,
    EveryCreatureType,
    Keywords,
    ManaAbility,
    Mode,
    Morph,
    OnResolving,
    OpeningHand,
    PaidWith,
    Script,
    SpecialAction,
    SpellAbility,
    SpendOnly,
    Splice,
    Static,
    Trigger,
    Triggered,
    Uncounterable,
)
from mtg_env.language.nodes.base import Node, key_of, walk
from mtg_env.language.nodes.changes import EntersAsCopy, EntersChoosing, SetStats
from mtg_env.language.nodes.costs import FREE, NO_MANA, Cost, ManaCost, Spend
from mtg_env.language.nodes.effects import AddMana, Name, Sequence, Untap
from mtg_env.language.nodes.mana_spent import ManaValueOfTargets
from mtg_env.language.nodes.queries import (
    Amount,
    Condition,
    DuringCombat,
    Filter,
    Greatest,
    IsNewcomer,
    ManaSpent,
    Named,
    Stat,
    StatOf,
    Target,
    ThisTurn,
    Variable,
    WithStat,
)
from mtg_env.language.subtypes import CREATURE_TYPES, subtype_bits
from mtg_env.language.terms import (
    ANY_COLOR,
    EVERY_ZONE,
    SNOW_MANA,
    Event,
    Keyword,
    Layout,
    Naming,
    Reads,
    Step,
    Type,
    Uses,
    Zone,
)
from mtg_env.mechanics.ward import ward
from mtg_env.state.abilities import (
    LAND_MANA,
    TURN_UP,
    Abilities,
    prepared_static,
    targets_depend_on_x,
)
from mtg_env.state.graveyard_plays import opens_graveyard
from mtg_env.state.mana_abilities import is_planned
from mtg_env.state.mana_needs import contents_of, needs_of
from mtg_env.state.statics import PreparedStatic

_EVERY_STEP: Final[i64] = (2 << Step.CLEANUP) - 1
# In `Face.minds_mana`: it can enter as a copy, and so minds what other permanent cards do.
COLORS_OF_COPIED: Final = 1 << 6


def tally(mask: i64) -> i64:
    """A byte for each type of mana, which is 1 for those in the mask. Such tallies add up."""
    low = mask & 1 | (mask & 2) << 7 | (mask & 4) << 14
    return low | (mask & 8) << 21 | (mask & 16) << 28 | (mask & 32) << 35


def _uses_of(node: Node) -> i64:
    """Those of them that concern the offer of mana abilities, and automatic payment."""
    if isinstance(node, Script):
        return i64(Uses.OPENS_GRAVEYARD) if opens_graveyard(node) else i64(0)
    if isinstance(node, Filter):
        return i64(Uses.GRAVEYARDS) if node.zone & Zone.GRAVEYARD else i64(0)
    if isinstance(node, (StatOf, WithStat, Greatest)):
        return i64(Uses.LIFE_TOTALS) if node.stat == Stat.LIFE else i64(0)
    if isinstance(node, (ManaAbility, AddMana)):
        return i64(0) if node.only is None else i64(Uses.RESTRICTED_MANA)
    return i64(Uses.UNTAPPING) if isinstance(node, Untap) else i64(0)


def _minds_the_step(node: Node) -> bool:
    """Whether it has a condition on the step whose answer is kept until something changes."""
    if isinstance(node, (Activated, Static, CastOnly)):
        return DuringCombat() in list(walk(node.condition))
    return node.reads() & Reads.STEP != 0 and not isinstance(node, DuringCombat)


def _mana_minded_by(node: Node) -> i64:
    if isinstance(node, ManaSpent):
        return node.mana
    if isinstance(node, Named) and node.variable == Variable.COLORS_SPENT:
        return ANY_COLOR
    return i64(COLORS_OF_COPIED) if isinstance(node, EntersAsCopy) else i64(0)


@final
class Face:
    """The copiable values of a card, token or emblem (707.2). Get one with `face_of`."""

    def __init__(self, card: Card, number: i64) -> None:
        self.card = card
        self.number = number  # unlike `id`, its own, but only within one process
        self.name: str = card.name
        self.names: tuple[str, ...] = names_of_card(card)
        self.back: Card | None = card.faces[0] if card.layout in DOUBLE_FACED else None
        self.is_split: bool = card.layout in SPLIT_LAYOUTS
        self.other_faces: list[AlternativeCost] = list(ways_to_play(card))
        self.free_faces = [replace(way, cost=FREE) for way in self.other_faces]
        self.uses: i64 = Uses.PREPARE if card.layout == Layout.PREPARE else 0
        if card.layout == Layout.ROOM:
            self.uses |= Uses.FACES | Uses.PERMANENT_ACTIONS
        if card.types & (Type.WORLD | Type.BATTLE):
            self.uses |= Uses.FACES
        self.id: i64 = card_id(card)
        self.cost: ManaCost = card.cost
        self.casting_cost: Cost = Cost(card.cost)  # with its mandatory additional costs
        self.mana_value: i64 = card.cost.value
        self.types: i64 = card.types
        self.subtypes: frozenset[str] = frozenset(card.subtypes)
        self.subtype_bits: i64 = subtype_bits(card.subtypes)
        self.colors: i64 = card.colors or card.cost.colors
        self.power: i64 = card.power
        self.toughness: i64 = card.toughness
        self.keywords: i64 = 0
        intrinsic = [LAND_MANA[name] for name in card.subtypes if name in LAND_MANA]
        self.abilities: Abilities = Abilities((*intrinsic, *card.abilities))
        self.defined_power: Amount | None = None  # 604.3: these work in every zone
        self.defined_toughness: Amount | None = None
        self.script: Script | None = None
        self.enchant: Filter | None = None
        self.additional: list[AdditionalCost] = []
        self.alternatives: list[AlternativeCost] = []
        self.discounts: list[Discount] = []
        self.special_actions: list[SpecialAction] = []
        self.on_resolving: list[OnResolving] = []
        self.splices: list[Splice] = []
        self.statics_elsewhere: list[PreparedStatic] = []
        self.statics_in: i64 = 0  # the zones of those
        self.never_in_graveyard = False  # it is exiled instead, from anywhere
        self.targets_depend_on_costs = False
        self.cost_depends_on_targets = False
        self.graveyard_order: Filter | None = None  # the cards whose order in a graveyard it reads
        self.spend_only: i64 = 0
        self.activated_elsewhere: list[Activated] = []
        self.triggered_elsewhere: list[Triggered] = []
        self.works_in: i64 = 0  # the other zones where an ability or alternative cost works
        self.mana_elsewhere: list[ManaAbility] = []
        self.planned_elsewhere: list[ManaAbility] = []  # those of them that a payment can use
        self.opening: list[OpeningHand] = []
        self.uncounterable = False
        self.tracked_events: i64 = 0  # the events that it looks back on with `ThisTurn`
        self.tracked_mana_colors: i64 = 0  # the colours whose being spent on it matters
        self.cast_only: list[Condition] = []
        self.enters_if_discarded = False
        self.exiled_if_discarded = False  # madness
        self.helpers: list[PaidWith] = []
        self.paid_with: PaidWith | None = None  # the last of those
        self.remembers = False  # whether a word is chosen as it enters
        self.names_cards = False  # whether the word that it has chosen is a card's name
        self.added_mana: list[AddMana] = []
        for node in walk(card):
            self.uses |= node.uses() | _uses_of(node)
            self.tracked_events |= node.tracks()
            if isinstance(node, AddMana):
                self.added_mana.append(node)
            if isinstance(node, (Name, EntersChoosing)) and node.naming == Naming.CARD:
                self.names_cards = True
            self.remembers = self.remembers or isinstance(node, EntersChoosing)
            if isinstance(node, ThisTurn):
                self.tracked_events |= node.event
            elif isinstance(node, Named) and node.variable == Variable.SPELLS_LAST_TURN:
                self.tracked_events |= Event.IS_CAST
            elif isinstance(node, ManaValueOfTargets):
                self.cost_depends_on_targets = True
            elif isinstance(node, IsNewcomer):
                self.uses |= Uses.NEWCOMERS
            elif isinstance(node, Trigger) and node.reaches:
                self.uses |= Uses.SAGAS
            elif isinstance(node, ManaAbility) and is_planned(node):
                self.uses |= Uses.PLANNED_MANA
                if node.zone == Zone.HAND:
                    self.uses |= Uses.MANA_FROM_HAND
            elif isinstance(node, Spend) and node.top:
                self.graveyard_order = node.filter
            elif isinstance(node, Target) and node.condition is not None:
                self.targets_depend_on_costs = True
            elif _minds_the_step(node):
                self.tracked_events |= (
                    _EVERY_STEP  # so that layers and options are looked at in each
                )
            ordered = node.ordered()
            if isinstance(ordered, Filter):
                self.graveyard_order = ordered
            self.tracked_mana_colors |= node.tracks_mana() | _mana_minded_by(node)
        self.targets_depend_on_x = False
        for ability in card.abilities:
            self._file(ability)
        self.optional_costs: list[Cost] = []  # as it is cast, or soon after
        may_fall = len(self.discounts) > 0 or self._takes_helpers()
        for spend in self.casting_cost.spends:
            may_fall = may_fall or bool(spend.less)
        self.may_cost_less: bool = may_fall
        self.mana_needs: i64 = 0  # of all but its mana cost: see `needs_of`
        for part in (*card.abilities, *card.faces):
            contents = contents_of(part)
            self.optional_costs += contents.optional_costs
            self.mana_needs |= contents.least_needs if may_fall or card.faces else contents.needs
        self.casting_needs: i64 = self.mana_needs | needs_of(card.cost, may_fall)
        self.optional_costs += [each.cost for each in self.additional if each.keyword]
        self.optional_costs += [each.cost for each in self.splices]
        for way in self.other_faces:
            self.alternatives.append(way)
            self.works_in |= way.zone
        for static in self.abilities.statics:
            if static.defines_stats:
                self._define_stats(static.ability)
        self.instant_speed: bool = bool(self.types & Type.INSTANT or self.keywords & Keyword.FLASH)
        self.plain_cost: bool = (
            card.cost != NO_MANA
            and not self.targets_depend_on_x
            and not may_fall
            and not self.is_split
            and len(self.discounts) + len(self.cast_only) + self.spend_only == 0
            and SNOW_MANA not in card.cost.pips
            and len(card.cost.or_life) + len(card.cost.or_two) == 0
        )
        self.needs: i64 = 0  # how many symbols need each type of mana and no other: see `tally`
        self.hybrid = False
        for pip in card.cost.pips:
            self.hybrid = self.hybrid or pip & (pip - 1) != 0
            self.needs += 0 if pip & (pip - 1) else tally(pip)

    # In `__init__`, compiled code would take the attribute to be still None.
    def _takes_helpers(self) -> bool:
        return self.paid_with is not None

    def _file(self, ability: Ability) -> None:
        if isinstance(ability, Keywords):
            self.keywords |= ability.mask
        elif isinstance(ability, SpellAbility):
            self.script = ability.script
            self.targets_depend_on_x = targets_depend_on_x(ability.script)
        elif isinstance(ability, Enchant):
            self.enchant = ability.filter
            self.script = Script((Mode(Sequence(()), (Target(ability.filter),)),))
        elif isinstance(ability, AdditionalCost):
            self.additional.append(ability)
            if not ability.keyword:
                self.casting_cost += ability.cost
        elif isinstance(ability, AlternativeCost):
            self.alternatives.append(ability)
            if ability.zone == Zone.EXILE and ability.condition is None:  # as madness
                self.exiled_if_discarded = True
            elif ability.zone == Zone.EXILE:
                self.uses |= Uses.CASTING_FROM_EXILE
            self.works_in |= ability.zone
        elif isinstance(ability, SpecialAction):
            self.special_actions.append(ability)
            self.works_in |= Zone.HAND
        elif isinstance(ability, OnResolving):
            self.on_resolving.append(ability)
        elif isinstance(ability, Splice):
            self.splices.append(ability)
        elif isinstance(ability, Static) and ability.zone == EVERY_ZONE:
            self.never_in_graveyard = True
        elif isinstance(ability, Static) and ability.zone != Zone.BATTLEFIELD:
            self.statics_elsewhere.append(prepared_static(ability))
            self.statics_in |= ability.zone
            self.works_in |= ability.zone
        elif isinstance(ability, Morph):
            self.works_in |= Zone.HAND
        elif isinstance(ability, ManaAbility) and ability.zone != Zone.BATTLEFIELD:
            self.mana_elsewhere.append(ability)
            self.uses |= Uses.MANA_ELSEWHERE
            if is_planned(ability):
                self.planned_elsewhere.append(ability)
            self.works_in |= ability.zone
        elif isinstance(ability, OpeningHand):
            self.opening.append(ability)
        elif isinstance(ability, PaidWith):
            self.paid_with = ability
            self.helpers.append(ability)
        elif isinstance(ability, Devoid):
            self.colors = 0
        elif isinstance(ability, CastOnly):
            self.cast_only.append(ability.condition)
        elif isinstance(ability, EntersIfDiscarded):
            self.enters_if_discarded = True
        elif isinstance(ability, Uncounterable):
            self.uncounterable = True
        elif isinstance(ability, EveryCreatureType):
            self.subtypes = self.subtypes | CREATURE_TYPES
            self.subtype_bits = -1
        elif isinstance(ability, Discount):
            self.discounts.append(ability)
            self.cost_depends_on_targets |= ability.targeting is not None or ability.per_target
        elif isinstance(ability, SpendOnly):
            self.spend_only = ability.types
        elif isinstance(ability, Activated) and ability.zone != Zone.BATTLEFIELD:
            self.activated_elsewhere.append(ability)
            self.works_in |= ability.zone
        elif isinstance(ability, Triggered) and ability.zone != Zone.BATTLEFIELD:
            self.triggered_elsewhere.append(ability)
            self.works_in |= ability.zone

    def _define_stats(self, ability: Static) -> None:
        for change in ability.changes:
            if isinstance(change, SetStats):
                self.defined_power = change.power
                self.defined_toughness = change.toughness


_FACES: Final[dict[int, Face]] = {}
_BY_ID: Final[dict[int, Face]] = {}


def face_of(card: Card) -> Face:
    """Equal cards have one face, so faces can be compared by identity."""
    key = key_of(card)
    face = _FACES.get(key)
    if face is None:
        face = Face(card, len(_FACES))
        _FACES[key] = face
        _BY_ID.setdefault(face.id, face)  # one that is made in play keeps its card's name
    return face


def face_by_id(id: i64) -> Face:
    """Of a card or token that has been in some game."""
    return _BY_ID[id]


def name_by_id(id: i64) -> str:
    return _BY_ID[id].name


def id_of_face(face: Face) -> int:
    return face.id


BLANK: Final = face_of(Card("nothing", NO_MANA, 0))
BLANK.id = 0
PLAYER: Final = face_of(Card("player", NO_MANA, Type.PLAYER))


FACE_DOWN_CREATURE: Final = face_of(
    Card("face-down creature", NO_MANA, Type.CREATURE, (), (TURN_UP,), 2, 2)
)
DISGUISED_CREATURE: Final = face_of(
    replace(FACE_DOWN_CREATURE.card, abilities=(TURN_UP, ward(Cost(ManaCost("{2}")))))
)
FACE_DOWN_CARD: Final = face_of(Card("face-down card", NO_MANA, 0))
