"""Words that make cards, tokens and emblems. Subtypes are one string: "Elf Druid"."""

from dataclasses import replace

from mtg_env.language.nodes.abilities import (
    Ability,
    AdditionalCost,
    AlternativeCost,
    BackFace,
    Card,
    Effect,
    Enchant,
    Script,
    SpellAbility,
)
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.costs import NO_MANA, Cost, ManaCost, mana_mask
from mtg_env.language.nodes.effects import Keep
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Type, Zone
from mtg_env.language.vocabulary.abilities import script
from mtg_env.language.vocabulary.amounts import was_paid
from mtg_env.language.vocabulary.effects import if_, to_hand
from mtg_env.language.vocabulary.things import THIS


def creature(
    name: str, cost: str, subtypes: str, power: int, toughness: int, *abilities: Ability
) -> Card:
    kinds = tuple(subtypes.split())
    return Card(name, ManaCost(cost), Type.CREATURE, kinds, abilities, power, toughness)


def artifact_creature(
    name: str, cost: str, subtypes: str, power: int, toughness: int, *abilities: Ability
) -> Card:
    return _also(Type.ARTIFACT, creature(name, cost, subtypes, power, toughness, *abilities))


def artifact(name: str, cost: str, *abilities: Ability) -> Card:
    return Card(name, ManaCost(cost), Type.ARTIFACT, (), abilities)


def equipment(name: str, cost: str, *abilities: Ability) -> Card:
    return Card(name, ManaCost(cost), Type.ARTIFACT, ("Equipment",), abilities)


def vehicle(name: str, cost: str, power: int, toughness: int, *abilities: Ability) -> Card:
    return Card(name, ManaCost(cost), Type.ARTIFACT, ("Vehicle",), abilities, power, toughness)


def enchantment(name: str, cost: str, *abilities: Ability) -> Card:
    return Card(name, ManaCost(cost), Type.ENCHANTMENT, (), abilities)


def aura(name: str, cost: str, enchants: Filter, *abilities: Ability) -> Card:
    return Card(name, ManaCost(cost), Type.ENCHANTMENT, ("Aura",), (Enchant(enchants), *abilities))


def planeswalker(name: str, cost: str, subtype: str, loyalty: int, *abilities: Ability) -> Card:
    types = Type.LEGENDARY | Type.PLANESWALKER
    return Card(name, ManaCost(cost), types, (subtype,), abilities, loyalty=loyalty)


def land(name: str, *abilities: Ability) -> Card:
    return Card(name, NO_MANA, Type.LAND, (), abilities)


def basic_land(name: str) -> Card:
    """One of the five whose name is their land type, which gives the mana ability (305.6)."""
    return Card(name, NO_MANA, Type.BASIC | Type.LAND, (name,))


def instant(name: str, cost: str, *text: Ability | Effect | Script) -> Card:
    return Card(name, ManaCost(cost), Type.INSTANT, (), _spell_abilities(text))


def sorcery(name: str, cost: str, *text: Ability | Effect | Script) -> Card:
    return Card(name, ManaCost(cost), Type.SORCERY, (), _spell_abilities(text))


def _spell_abilities(text: tuple[Ability | Effect | Script, ...]) -> tuple[Ability, ...]:
    """The instructions become one spell ability, in the place of the first of them."""
    instructions = [part for part in text if not isinstance(part, Ability)]
    abilities = [part for part in text if isinstance(part, Ability)]
    if any(isinstance(each, AdditionalCost) and each.keyword == "buyback" for each in abilities):
        instructions.append(if_(was_paid("buyback"), to_hand(THIS)))  # 702.27a
    spell = SpellAbility(script(*instructions))
    abilities.insert(text.index(instructions[0]), spell)
    return tuple(abilities)


def double_faced(front: Card, back: Card) -> Card:
    name = f"{front.name} // {back.name}"
    return replace(front, name=name, abilities=(*front.abilities, BackFace(back)))


def split(left: Card, right: Card, *, fuse: bool = False, aftermath: bool = False) -> Card:
    """Each half is a way to cast it, whose keyword is the half's name. Aftermath is the right's."""
    if not (left.cost.text and right.cost.text):  # 118.6
        raise ValueError("a half with no mana cost cannot be cast")
    cost = ManaCost(left.cost.text + right.cost.text)
    subtypes = tuple(dict.fromkeys(left.subtypes + right.subtypes))
    whole = Card(f"{left.name} // {right.name}", cost, left.types | right.types, subtypes)
    zone = Zone.GRAVEYARD if aftermath else Zone.HAND
    ways = [
        AlternativeCost(Cost(left.cost), left.name.lower(), half=left),
        AlternativeCost(Cost(right.cost), right.name.lower(), zone, exile=aftermath, half=right),
    ]
    if fuse:
        fused = replace(whole, abilities=_fused(left.abilities + right.abilities))
        ways.append(AlternativeCost(Cost(cost), "fuse", half=fused))
    return replace(whole, abilities=tuple(ways))


def _fused(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    """The halves are two modes, both of which must be chosen (702.102d)."""
    modes = [mode for a in abilities if isinstance(a, SpellAbility) for mode in a.script.modes]
    if len(modes) != 2 or all(any(isinstance(n, Keep) for n in walk(mode)) for mode in modes):
        raise ValueError("halves that are fused cannot have modes, or both set objects aside")
    others = [each for each in abilities if not isinstance(each, SpellAbility)]
    return (*others, SpellAbility(Script(tuple(modes), 2, 2)))


def legendary(card: Card) -> Card:
    return _also(Type.LEGENDARY, card)


def basic(card: Card) -> Card:
    return _also(Type.BASIC, card)


def kindred(subtypes: str, card: Card) -> Card:
    return replace(_also(Type.KINDRED, card), subtypes=tuple(subtypes.split()))


def _also(types: int, card: Card) -> Card:
    return replace(card, types=card.types | types)


def token(power: int, toughness: int, colors: str, subtypes: str, *abilities: Ability) -> Card:
    """A creature token whose colours are letters, such as "RG". It is named as in 111.4."""
    card = creature(f"{subtypes} Token", "", subtypes, power, toughness, *abilities)
    return replace(card, colors=mana_mask(colors))


def artifact_token(power: int, toughness: int, subtypes: str, *abilities: Ability) -> Card:
    """A colourless artifact creature token."""
    return _also(Type.ARTIFACT, token(power, toughness, "", subtypes, *abilities))


def emblem(source: str, *abilities: Ability) -> Card:
    """An emblem has no name in the rules; the one given here labels it and makes its id."""
    return Card(f"{source} Emblem", NO_MANA, 0, (), abilities)
