"""What a card or ability does, as a row of small integers that a policy can look up by id.

The rows are worked out from the nodes, so they carry over to cards that a policy never saw.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mtg_env.errors import InputError
from mtg_env.language.layouts import DOUBLE_FACED, ways_to_play
from mtg_env.language.node_ids import card_id, node_id
from mtg_env.language.nodes import changes, effects
from mtg_env.language.nodes.abilities import (
    Ability,
    Activated,
    AdditionalCost,
    AlternativeCost,
    Card,
    Change,
    Devoid,
    Effect,
    Enchant,
    Keywords,
    ManaAbility,
    Mode,
    Static,
    Trigger,
    Triggered,
)
from mtg_env.language.nodes.base import Node, key_of, walk
from mtg_env.language.nodes.costs import Cost, ManaCost, Verb
from mtg_env.language.nodes.queries import (
    Amount,
    Condition,
    Filter,
    Fixed,
    Reference,
    Role,
    Selector,
    Target,
    Times,
    Whose,
)
from mtg_env.language.terms import (
    ENERGY,
    LOYALTY,
    MINUS_ONE,
    PERMANENT_TYPES,
    PLUS_ONE,
    Color,
    Duration,
    Event,
    Keyword,
    Restriction,
    Special,
    Type,
    Zone,
    names_of,
    words_in,
)
from mtg_env.state.faces import FACE_DOWN_CREATURE, LAND_MANA

__all__ = ["COLUMNS", "FEATURES", "WIDTH", "FeatureTable", "feature_table", "join_ids"]

WIDTH: Final = 384
"""The length of a row. The columns past the named ones are spares, and are 0."""

# Trained policies depend on these positions: a new column goes at the very end.
FEATURES: Final = tuple(
    """
    is_card is_ability is_mode is_effect is_change is_target
    mana_value power toughness loyalty
    type_creature type_land type_artifact type_enchantment type_planeswalker type_instant
    type_sorcery type_kindred type_legendary type_basic
    subtype_aura subtype_equipment subtype_vehicle
    color_white color_blue color_black color_red color_green
    pay_generic pay_x pay_white pay_blue pay_black pay_red pay_green pay_colorless pay_phyrexian

    has_protection_from_white has_protection_from_blue has_protection_from_black
    has_protection_from_red has_protection_from_green has_protection_from_artifacts has_flying
    has_reach has_first_strike has_double_strike has_trample has_deathtouch has_lifelink
    has_vigilance has_haste has_menace has_defender has_flash has_hexproof has_shroud
    has_indestructible has_infect has_wither has_fear has_intimidate
    grants_protection_from_white grants_protection_from_blue grants_protection_from_black
    grants_protection_from_red grants_protection_from_green grants_protection_from_artifacts
    grants_flying grants_reach grants_first_strike grants_double_strike grants_trample
    grants_deathtouch grants_lifelink grants_vigilance grants_haste grants_menace grants_defender
    grants_flash grants_hexproof grants_shroud grants_indestructible grants_infect grants_wither
    grants_fear grants_intimidate
    cant_attack cant_block cant_be_blocked cant_attack_alone cant_crew cant_activate doesnt_untap
    cant_gain_life

    cost_mana cost_x cost_tap cost_energy cost_life cost_loyalty cost_counters cost_this
    cost_sacrifice cost_discard cost_exile cost_return cost_tap_others cost_crew
    sorcery_speed from_hand from_graveyard

    on_upkeep_begins on_draw_step_begins on_combat_begins on_end_step_begins on_enters on_leaves
    on_dies on_is_cast on_becomes_tapped on_becomes_untapped on_attacks on_attacks_alone on_blocks
    on_becomes_blocked on_crews on_deals_damage on_deals_combat_damage on_deals_damage_to
    on_deals_combat_damage_to on_is_dealt_damage on_gets_counters on_this

    targets targets_optional target_creature target_land target_artifact target_enchantment
    target_planeswalker target_player target_stack target_graveyard target_yours target_opponents
    affects_this affects_you affects_attached affects_all affects_all_yours affects_all_opponents

    damage life_gained life_lost cards_drawn cards_discarded cards_scried energy_gained
    plus_counters minus_counters other_counters tokens token_power token_toughness
    power_change toughness_change base_power base_toughness devour amplify cost_change
    mana_added adds_white adds_blue adds_black adds_red adds_green adds_colorless
    to_hand to_graveyard to_exile to_library variable_amounts conditions until_end_of_turn

    SpellAbility Enchant Activated ManaAbility Triggered Static AdditionalCost AlternativeCost
    Discount SpendOnly Mode
    If May MayPay PayAnyEnergy OneOf Choose DealDamage Fight GainLife LoseLife Draw Discard Edict
    Scry Search Shuffle Reveal Move PutOntoBattlefield Distribute Destroy Sacrifice Counter Tap
    Untap Attach AddCounters RemoveCounters CreateTokens CreateEmblem AddMana Apply Delay
    Control AddTypes SetLandType SetColors Grant LoseKeywords LoseAbilities SetStats ModifyStats
    Restrict BlockedOnlyBy BlocksOnly CostChange EntersTapped EntersWith EntersAsCopy Devour
    Amplify ExileInstead Regenerate PreventDamage MultiplyDamage ChangeCounters MultiplyTokens

    Morph OpeningHand Uncounterable EveryCreatureType
    As Keep Name ChangeText ChooseSource DealTogether DiscardThese Proliferate AnotherCounter
    RemoveUpTo MoveCounters Cast CopyCards CopySpell NewTargets ChangeTarget CreateCopies
    TurnFaceUp TurnFaceDown Unattach ExchangeControl ExchangeLife FlipCoins LoseGame SkipTurn
    ExtraCombat Restart
    AddChosenType ProtectionFromChosen SetPower ExtraMana SpecialRule MustBlock CantAttackPlayers
    AttackTax CombatTax HandSize MayPlay Gives Elsewhere TriggersAgain EntersChoosing Redirect

    must_be_blocked one_blocker_at_most ignores_defender
    cant_lose lives_without_life cant_draw extra_land untaps_two_at_most spends_as_any_color
    cant_be_countered cant_be_cast as_though_flash may_stay_tapped untaps_with_others
    may_assign_as_unblocked enters_unnoticed unpreventable as_though_wither as_though_infect
    on_first_main_phase_begins on_is_turned_face_up on_is_cycled on_is_discarded on_loses_life
    on_shuffles on_loses_a_counter on_is_tapped_for_mana

    CommanderMana
    keyword_provoke keyword_cascade keyword_conspire keyword_retrace keyword_emerge keyword_buyback
    keyword_swampwalk
    cost_untap once_each_turn targets_x exile_linked exile_until_leaves
    must_attack
    Devoid CastOnly EntersIfDiscarded ChooseAtRandom TransferCounters CopyForEach SetCreatureTypes
    SwitchStats cant_regenerate untargetable_by_opponents blocks_one_more blocks_any_number
    on_end_of_combat_begins on_becomes_target on_gains_life cost_reveal
    PaidWith keyword_madness has_shadow has_horsemanship grants_shadow grants_horsemanship
    BackFace Transform on_transforms type_snow has_flanking grants_flanking on_draws on_is_unblocked
    """.split()
)
"""The names of the columns. One named for a class counts the nodes of that class."""

COLUMNS: Final = {name: column for column, name in enumerate(FEATURES)}

_KINDS: Final = (Card, Ability, Mode, Effect, Change, Target)
_UNCOUNTED: Final = (Keywords, effects.Sequence, effects.Mention)
_COUNTERS: Final = {PLUS_ONE: "plus_counters", MINUS_ONE: "minus_counters", ENERGY: "energy_gained"}
_ROLES: Final = {Role.THIS: "this", Role.YOU: "you", Role.ATTACHED: "attached"}
_LIMIT: Final = 127
_TOO_NARROW: Final = frozenset(map(np.dtype, ("int16", "uint16", "float16", "float32")))

_Features = Iterator[tuple[str, int]]


@dataclass(frozen=True, eq=False)
class FeatureTable:
    """`rows[i]` is for `ids[i]`. The ids ascend from 0, whose row is all zeros."""

    ids: NDArray[np.int32]
    rows: NDArray[np.int8]

    def index(self, ids: ArrayLike) -> NDArray[np.intp]:
        """The row numbers for an array of ids, with 0 for any that is not in the table."""
        wanted = np.asarray(ids)
        if wanted.dtype in _TOO_NARROW:
            raise InputError(
                f"an id has 30 bits, which {wanted.dtype} cannot hold; make ids from an "
                "observation's columns with join_ids(high, low)"
            )
        places = np.minimum(self.ids.searchsorted(wanted), len(self.ids) - 1)
        return np.asarray(np.where(self.ids[places] == wanted, places, 0), np.intp)

    def __getitem__(self, ids: ArrayLike) -> NDArray[np.int8]:
        """The rows for an array of ids: its shape, and then `WIDTH`."""
        return self.rows.take(self.index(ids), axis=0)


def join_ids(high: ArrayLike, low: ArrayLike) -> NDArray[np.int32]:
    """The ids in two columns of an observation, whether those are still int16 or now floats."""
    ids: NDArray[np.int32] = np.asarray(high, np.int32) << 15 | np.asarray(low, np.int32)
    return ids


def feature_table(cards: Iterable[Card]) -> FeatureTable:
    """Rows for the cards, for their tokens and emblems, and for the parts of all of those.

    The parts are what an option can be about: abilities, modes, effects, changes and targets.
    Ids are hashes, and where a card's is also a part's, the row is the card's.
    """
    given = tuple(cards)
    for card in given:
        if not isinstance(card, Card):
            raise InputError(
                "a feature table is made from Card definitions, such as mtg_env.cards.find(name) "
                f"and deck.cards() give, not from {card!r:.80}"
            )
    ways = tuple(way for card in given for way in ways_to_play(card))
    # A fused spell or a prototype has its card's name, and so its id.
    played_as = [way.face for way in ways if way.keyword in ("fuse", "prototype")]
    roots = (*given, *ways, FACE_DOWN_CREATURE.card, *LAND_MANA.values())
    nodes = {key_of(node): node for node in walk(roots)}
    by_id: dict[int, Node] = {}
    for key in sorted(nodes):
        node = nodes[key]
        if isinstance(node, Card):
            if node not in played_as:
                by_id[card_id(node)] = node
        elif isinstance(node, _KINDS):
            by_id.setdefault(node_id(node), node)
    by_id.pop(0, None)
    ids = sorted(by_id)
    rows = np.stack([np.zeros(WIDTH, np.int8), *(features_of(by_id[each]) for each in ids)])
    return FeatureTable(np.array([0, *ids], np.int32), rows)


def features_of(node: Node) -> NDArray[np.int8]:
    """The row of a card or a part of one: totals over its nodes, within ±127.

    The tokens and emblems that it makes have their own rows, and an amount that is not a fixed
    number counts as 1.
    """
    totals = [0] * WIDTH
    for name, value in _features(node):
        if name in COLUMNS:  # TEMPORARY
            totals[COLUMNS[name]] += value
    return np.array([max(-_LIMIT, min(_LIMIT, total)) for total in totals], np.int8)


def _features(root: Node) -> _Features:
    yield from ((f"is_{kind.__name__.lower()}", 1) for kind in _KINDS if isinstance(root, kind))
    own: tuple[Node, ...] = (root,)
    if isinstance(root, Card):
        yield from _printed(root)
        own = (*root.abilities, *(LAND_MANA[each] for each in root.subtypes if each in LAND_MANA))
        ways = ways_to_play(root)
        own += (*ways, *(each for way in ways[:2] if way.face for each in way.face.abilities))
        yield "BackFace", root.layout in DOUBLE_FACED
    elif isinstance(root, AlternativeCost) and root.face is not None:
        own += root.face.abilities
    for part in own:
        if isinstance(part, Keywords):
            yield from _bits("has_", part.mask, Keyword)
        nodes = list(walk(part, skip=Card))
        for node in nodes:
            if isinstance(node, Ability | Mode | Effect | Change):
                if not isinstance(node, _UNCOUNTED):
                    yield type(node).__name__, 1
                yield from _ability(node)
                yield from _effect(node)
                yield from _change(node)
                yield from _affected(node)
            else:
                yield from _detail(node)
        for target in _targets(part, nodes):
            yield from _target(target)


def _targets(part: Node, nodes: list[Node]) -> list[Target]:
    """Each once, although a mode both lists its targets and uses them."""
    listed = [target for node in nodes if isinstance(node, Mode) for target in node.targets]
    if isinstance(part, Ability | Mode):
        return listed
    return listed + [node for node in walk(part, skip=Ability) if isinstance(node, Target)]


def _bits(prefix: str, mask: int, terms: type) -> _Features:
    return ((prefix + word.replace(" ", "_"), 1) for word in words_in(mask, terms))


def _size(amount: Amount) -> int:
    if isinstance(amount, Times):
        return amount.factor * max(0, _size(amount.amount))
    return amount.value if isinstance(amount, Fixed) else 1


def _printed(card: Card) -> _Features:
    yield "mana_value", card.cost.value
    yield "power", card.power
    yield "toughness", card.toughness
    yield "loyalty", card.loyalty
    yield from _bits("type_", card.types, Type)
    for subtype in ("Aura", "Equipment", "Vehicle"):
        yield f"subtype_{subtype.lower()}", subtype in card.subtypes
    yield from _bits(
        "color_", 0 if Devoid() in card.abilities else card.colors or card.cost.colors, Color
    )
    yield from _mana_cost(card.cost)


def _mana_cost(cost: ManaCost) -> _Features:
    yield "pay_generic", cost.generic
    yield "pay_x", cost.xs
    yield "pay_phyrexian", len(cost.or_life)
    for pip in (*cost.pips, *cost.or_life, *cost.or_two):
        yield from _bits("pay_", pip, Color)


def _ability(node: Node) -> _Features:
    if isinstance(node, Activated):
        yield "sorcery_speed", node.sorcery or node.cost.counter == LOYALTY
        yield "once_each_turn", node.once
    if isinstance(node, Triggered | Static | AdditionalCost | AlternativeCost):
        column = f"keyword_{node.keyword}"
        if column in COLUMNS:
            yield column, 1
    if isinstance(node, Ability):
        zone = getattr(node, "zone", 0)
        yield from _bits("from_", zone & (Zone.HAND | Zone.GRAVEYARD), Zone)
    if isinstance(node, ManaAbility | effects.AddMana):
        yield "mana_added", _size(node.amount)
        yield from _bits("adds_", node.mana, Color)
    if isinstance(node, Enchant):
        yield from _target(Target(node.filter))


def _effect(node: Node) -> _Features:
    match node:
        case effects.DealDamage():
            divided = node.to.divide if isinstance(node.to, Target) and not node.to.total else 0
            yield "damage", divided or _size(node.amount)
        case effects.GainLife():
            yield "life_gained", _size(node.amount)
        case effects.LoseLife():
            yield "life_lost", _size(node.amount)
        case effects.Draw():
            yield "cards_drawn", _size(node.count)
        case effects.Discard():
            yield "cards_discarded", _size(node.count)
        case effects.Scry():
            yield "cards_scried", _size(node.count)
        case effects.AddCounters() | changes.EntersWith():
            yield _COUNTERS.get(node.kind, "other_counters"), _size(node.count)
        case effects.RemoveCounters():
            yield _COUNTERS.get(node.kind, "other_counters"), -_size(node.count)
        case effects.PutOntoBattlefield() if node.counter:
            yield _COUNTERS.get(node.counter, "other_counters"), 1
        case effects.CreateTokens():
            yield "tokens", _size(node.count)
            yield "token_power", _size(node.size) if node.size else node.token.power
            yield "token_toughness", _size(node.size) if node.size else node.token.toughness
        case effects.Move() | effects.Distribute():
            yield from _bits("to_", node.zone, Zone)
            if isinstance(node, effects.Move):
                yield "exile_linked", node.linked
                yield "exile_until_leaves", node.until_leaves
        case effects.MayPay():
            yield "cost_mana", _size(node.generic) if node.generic else 0
            yield "cost_energy", _size(node.energy) if node.energy else 0
        case effects.CreateCopies():
            yield "tokens", 1
        case effects.Apply():
            yield "until_end_of_turn", node.duration == Duration.END_OF_TURN


def _change(node: Node) -> _Features:
    match node:
        case changes.Grant(ability=Keywords(mask=mask)):
            yield from _bits("grants_", mask, Keyword)
        case changes.Restrict():
            yield from _bits("", node.mask, Restriction)
        case changes.SpecialRule():
            yield from _bits("", node.mask, Special)
        case changes.SetPower():
            yield "base_power", _size(node.power)
        case changes.ModifyStats():
            yield "power_change", _size(node.power)
            yield "toughness_change", _size(node.toughness)
        case changes.SetStats():
            yield "base_power", _size(node.power)
            yield "base_toughness", _size(node.toughness)
        case changes.Devour():
            yield "devour", node.counters
        case changes.Amplify():
            yield "amplify", node.counters
        case changes.CostChange():
            yield "cost_change", node.generic


def _affected(node: Node) -> _Features:
    """What an instruction or a static ability acts on, where that is not a target."""
    selector: Selector | None = node.affected if isinstance(node, Static) else None
    if isinstance(node, Effect):
        selector = next((getattr(node, n) for n in ("to", "what", "who") if hasattr(node, n)), None)
    if isinstance(selector, Reference) and selector.role in _ROLES:
        yield f"affects_{_ROLES[selector.role]}", 1
    elif isinstance(selector, Filter):
        yield "affects_all", 1
        yield from _side("affects_all_", selector)


def _side(prefix: str, wanted: Filter) -> _Features:
    if wanted.whose:
        yield prefix + ("yours" if wanted.whose == Whose.YOURS else "opponents"), 1


def _detail(node: Node) -> _Features:
    match node:
        case Cost():
            yield from _cost(node)
        case Trigger():
            yield from _bits("on_", node.event, Event)
            yield "on_this", node.subject == Reference(Role.THIS)
        case Amount():
            yield "variable_amounts", not isinstance(node, Fixed)
        case Condition():
            yield "conditions", 1


def _cost(cost: Cost) -> _Features:
    yield "cost_mana", cost.mana.value
    yield "cost_x", cost.mana.xs
    yield "cost_tap", cost.tap
    yield "cost_untap", cost.untap
    yield "cost_energy", cost.energy
    yield "cost_life", cost.life
    yield "cost_loyalty" if cost.counter == LOYALTY else "cost_counters", -cost.counters
    for spend in cost.spends:
        verb = "tap_others" if spend.verb == Verb.TAP else names_of(Verb)[spend.verb]
        yield f"cost_{verb}", -spend.counters or max(1, spend.count)
        yield "cost_this", spend.filter is None


def _target(target: Target) -> _Features:
    wanted = target.filter
    zones = wanted.zone or Zone.BATTLEFIELD
    yield "targets", target.high
    yield "targets_optional", target.high - target.low
    yield "targets_x", target.exactly_x
    if zones & Zone.BATTLEFIELD:
        types = (wanted.types | wanted.any_type) & PERMANENT_TYPES or PERMANENT_TYPES
        yield from _bits("target_", types & ~wanted.not_types, Type)
    yield "target_player", bool(zones & Zone.SEAT)
    yield from _bits("target_", zones & (Zone.STACK | Zone.GRAVEYARD), Zone)
    yield from _side("target_", wanted)
