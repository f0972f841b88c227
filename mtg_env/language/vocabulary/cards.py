"""Words that make cards, tokens and emblems. Subtypes are one string: "Elf Druid"."""

from dataclasses import replace

from mtg_env.language.layouts import DOORS, ways_to_play
from mtg_env.language.nodes.abilities import (
    Ability,
    AdditionalCost,
    Card,
    Effect,
    Enchant,
    Script,
    SpellAbility,
    Trigger,
)
from mtg_env.language.nodes.base import Node, rewrite
from mtg_env.language.nodes.costs import NO_MANA, ManaCost, mana_mask
from mtg_env.language.nodes.faces import UNLOCKS
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Layout, Type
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


def with_face(front: Card, layout: int, other: Card) -> Card:
    """`layout` is one of `Layout`, and says how the other face is played."""
    name = front.name if other.name == front.name else f"{front.name} // {other.name}"
    return replace(front, name=name, layout=layout, faces=(other,))


def double_faced(front: Card, back: Card, *, modal: bool = False) -> Card:
    return with_face(front, Layout.MODAL if modal else Layout.TRANSFORMING, back)


def adventurer(card: Card, spell: Card) -> Card:
    """The spell is an Omen if it has that subtype, and otherwise an Adventure."""
    return with_face(card, Layout.OMEN if "Omen" in spell.subtypes else Layout.ADVENTURE, spell)


def split(left: Card, right: Card, *, fuse: bool = False, aftermath: bool = False) -> Card:
    """Each half is a way to cast it, whose keyword is the half's name. Aftermath is the right's."""
    if not (left.cost.text and right.cost.text):  # 118.6
        raise ValueError("a half with no mana cost cannot be cast")
    card = Card(
        f"{left.name} // {right.name}",
        ManaCost(left.cost.text + right.cost.text),
        left.types | right.types,
        tuple(dict.fromkeys(left.subtypes + right.subtypes)),
        layout=Layout.FUSE if fuse else Layout.AFTERMATH if aftermath else Layout.SPLIT,
        faces=(left, right),
    )
    ways_to_play(card)  # raises if the halves cannot be fused
    return card


def room(left: Card, right: Card) -> Card:
    """In either half, a trigger on the unlocking of the left door is on that of its own."""

    def on_the_right(node: Node) -> Node:
        if isinstance(node, Trigger) and node.counter == UNLOCKS[DOORS[0]]:
            return replace(node, counter=UNLOCKS[DOORS[1]])
        return node

    return replace(split(left, rewrite(right, on_the_right)), layout=Layout.ROOM)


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


def designation(name: str, *abilities: Ability, shared: bool = True) -> Card:
    """What a player can be or have, such as the monarch. One that is `shared` passes among them."""
    return Card(name, NO_MANA, Type.DESIGNATION | (Type.LEGENDARY if shared else 0), (), abilities)
