"""What one ability of a card needs from another, or from the card's printed facts."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language import words as w
from mtg_env.language.grammar.keywords import FINISHERS
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.abilities import (
    Ability,
    AdditionalCost,
    AlternativeCost,
    Card,
    Discount,
    Keywords,
    Mode,
    Script,
    SpellAbility,
    Static,
    Triggered,
)
from mtg_env.language.nodes.base import Node, rewrite, walk
from mtg_env.language.nodes.changes import (
    AddChosenType,
    BonusMana,
    ChosenColor,
    ChosenMana,
    EntersChoosing,
    ProtectionFromChosen,
    SetLandType,
    SetPower,
    SetStats,
)
from mtg_env.language.nodes.costs import Spend
from mtg_env.language.nodes.effects import CreateEmblem, Name, Reflexive, Sequence
from mtg_env.language.nodes.queries import Filter, Fixed, IsChosen, Target, WasPaid
from mtg_env.language.nodes.remembering import NoteChoice
from mtg_env.language.terms import Naming, Type
from mtg_env.oracle.linked_abilities import with_links
from mtg_env.oracle.printed import Printed
from mtg_env.oracle.rules.instructions.counted import THOSE_COUNTERS, with_counters_named


def fitted(card: Card, printed: Printed) -> Card:
    card = _with_choice_kept(card)
    card = _with_empty_script(card)
    nodes = list(walk(card))
    abilities = _with_stats_defined(card, printed)
    abilities = with_links(abilities)
    if THOSE_COUNTERS in nodes:
        abilities = [with_counters_named(each) for each in abilities]
    optional = [
        each.keyword for each in abilities if isinstance(each, AdditionalCost | AlternativeCost)
    ]
    for node in nodes:
        if isinstance(node, WasPaid):
            require(node.keyword in optional, "a cost that the card does not have")
    costs = [each.cost for each in abilities if isinstance(each, AdditionalCost | AlternativeCost)]
    if any(isinstance(each, SpellAbility) and w.SPENT in own_nodes(each) for each in abilities):
        require(sum(len(cost.spends) for cost in costs) == 1, "an unclear cost")
    _check_ways_to_cast(card)
    for ability in abilities:
        _check_what_was_chosen(ability, nodes)
    colorless = printed.colors == "" and card.cost.colors
    require(not colorless or w.DEVOID in abilities, "a card that is colourless despite its cost")
    card = replace(card, abilities=tuple(abilities if _has_levels(card) else _merged(abilities)))
    keywords = {getattr(each, "keyword", "") for each in abilities} | set(card.subtypes)
    for keyword in sorted(keywords & FINISHERS.keys()):  # not in the order of import
        card = FINISHERS[keyword](card)
    return card


def _with_empty_script(card: Card) -> Card:
    """An instant or sorcery that has nothing but keywords resolves and does nothing."""
    only_keywords = card.abilities and all(getattr(a, "keyword", "") for a in card.abilities)
    if not (card.types & (Type.INSTANT | Type.SORCERY) and only_keywords):
        return card
    if any(isinstance(each, SpellAbility) for each in card.abilities):
        return card
    return replace(card, abilities=(*card.abilities, SpellAbility(Script((Mode(Sequence(())),)))))


def _has_levels(card: Card) -> bool:
    return any(getattr(each, "keyword", "") == "level up" for each in card.abilities)


def _check_ways_to_cast(card: Card) -> None:
    discounts = tuple(each for each in card.abilities if isinstance(each, Discount))
    for way in card.abilities:
        if isinstance(way, AlternativeCost):
            require(card.cost.text or not way.plus_mana_cost, "no mana cost to pay")  # 118.6
            counts = any(isinstance(n, Filter) and n.zone & way.zone for n in walk(discounts))
            require(not counts, "a discount in which the card could count itself")


def _with_stats_defined(card: Card, printed: Printed) -> list[Ability]:
    """An ability defines exactly those of its power and toughness that are printed with a star."""
    stars = ("*" in printed.power, "*" in printed.toughness)
    defined = []
    abilities = list(card.abilities)
    for place, ability in enumerate(abilities):
        if isinstance(ability, Static) and ability.affected == w.THIS and not ability.condition:
            for change in ability.changes:
                if isinstance(change, SetPower):
                    defined.append((True, False))
                    abilities[place] = w.static(w.THIS, w.base_stats(change.power, card.toughness))
                elif isinstance(change, SetStats) and isinstance(change.power, Fixed):
                    defined.append((False, not isinstance(change.toughness, Fixed)))
                    abilities[place] = w.static(w.THIS, w.base_stats(card.power, change.toughness))
                elif isinstance(change, SetStats):
                    defined.append((True, True))
    require(defined == ([stars] if any(stars) else []), "a power or toughness that is not defined")
    return abilities


def _reads_a_word(node: Node) -> bool:
    readers = (ChosenColor, IsChosen, AddChosenType, ProtectionFromChosen, ChosenMana)
    return isinstance(node, readers) or node in (w.IS_THE_CHOSEN_LAND_TYPE, BonusMana())


def _only_names(ability: Ability) -> bool:
    if not isinstance(ability, Triggered) or len(ability.script.modes) != 1:
        return False
    return isinstance(ability.script.modes[0].effect, Name)


def _with_choice_kept(card: Card) -> Card:
    """A triggered ability that does nothing but choose a word is linked to its readers (607.2d)."""
    naming = [each for each in card.abilities if _only_names(each)]
    if len(naming) != 1 or not any(map(_reads_a_word, walk(card))):
        return card
    kept = rewrite(naming[0], lambda n: w.do(n, NoteChoice()) if isinstance(n, Name) else n)
    return replace(card, abilities=tuple(kept if a is naming[0] else a for a in card.abilities))


def _check_what_was_chosen(ability: Ability, nodes: list[Node]) -> None:
    """An object remembers one word, and an ability that it grants does not share it."""
    reading = sum(map(_reads_a_word, walk(ability)))
    if reading:
        for inner in [node.ability for node in walk(ability) if isinstance(node, Reflexive)]:
            names = any(isinstance(node, Name) for node in own_nodes(inner))
            if names and reading == sum(map(_reads_a_word, walk(inner))):
                ability = inner
        own = own_nodes(ability)
        named = sum(isinstance(node, Name) for node in own)
        entering = sum(isinstance(node, EntersChoosing) or node == NoteChoice() for node in nodes)
        for emblem in [node.emblem for node in own if named and isinstance(node, CreateEmblem)]:
            own += [node for each in emblem.abilities for node in own_nodes(each)]
        is_own = reading == sum(map(_reads_a_word, own))
        if any(isinstance(node, Spend) and node.by_type for node in nodes):
            is_late = not any(isinstance(node, Target) for node in own)
            require(is_own and is_late and named + entering == 0, "an unclear choice")
            return
        require(is_own and (named or entering) == 1, "an unclear choice")
        choices = [
            node for node in (own if named else nodes) if isinstance(node, Name | EntersChoosing)
        ]
        of_land = choices[0].naming == Naming.BASIC_LAND_TYPE
        misread = AddChosenType if of_land else SetLandType
        fits = not any(_reads_a_word(node) and isinstance(node, misread) for node in own)
        makes_mana = any(isinstance(node, ChosenMana) or node == BonusMana() for node in own)
        require(fits and (choices[0].naming == Naming.COLOR or not makes_mana), "an unclear choice")
        targets = tuple(node for node in own if isinstance(node, Target))
        require(not named or IsChosen() not in walk(targets), "a target that depends on a choice")


def _merged(abilities: list[Ability]) -> list[Ability]:
    """Without a keyword that is there twice to no purpose."""
    return [
        ability
        for place, ability in enumerate(abilities)
        if not (isinstance(ability, Keywords) and ability in abilities[:place])
    ]
