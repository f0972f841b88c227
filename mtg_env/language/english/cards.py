"""Whole cards, and single nodes out of them."""

from dataclasses import replace
from typing import Final

from mtg_env.language.english.abilities import ability_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.changes import changes_text
from mtg_env.language.english.continuous.statics import printed_size
from mtg_env.language.english.grammar import IT, capitalized, sentence, spaced
from mtg_env.language.english.measures.conditions import condition_text
from mtg_env.language.english.nouns.nouns import short_noun
from mtg_env.language.english.own_names import note_names
from mtg_env.language.english.paying.costs import cost_text, note_spent, spend_text
from mtg_env.language.english.printers import PRINTERS
from mtg_env.language.english.queries import kind, select, value
from mtg_env.language.english.runs_of_abilities import as_written, load_mechanics
from mtg_env.language.english.sections import has_loyalty_x, paragraphs, printed_defense
from mtg_env.language.english.structure.effects import effect_text, mode_text, script_text
from mtg_env.language.english.terms import color_text, type_words
from mtg_env.language.english.triggered.triggers import triggers_text
from mtg_env.language.nodes.abilities import (
    Ability,
    AdditionalCost,
    AlternativeCost,
    Card,
    Change,
    Effect,
    Enchant,
    Mode,
    Script,
    Static,
    Trigger,
    Triggered,
)
from mtg_env.language.nodes.base import Node, key_of, walk
from mtg_env.language.nodes.changes import EntersChoosing
from mtg_env.language.nodes.costs import Cost, ManaCost, Spend
from mtg_env.language.nodes.effects import Meld
from mtg_env.language.nodes.queries import (
    Amount,
    Condition,
    Either,
    Filter,
    Named,
    Reference,
    Role,
    Selector,
    Target,
    Test,
    Variable,
    Word,
)
from mtg_env.language.terms import Layout, Type, Zone

_DESCRIPTIONS: Final[dict[tuple[int, str], str]] = {}
_HOSTS: Final = {"this Aura": "enchanted creature", "this Equipment": "equipped creature"}
_LAST_FACES: Final = {
    Layout.TRANSFORMING: "Transforms into ",
    Layout.MODAL: "Or play or cast it as ",
    Layout.AFTERMATH: "Aftermath: ",
    Layout.ADVENTURE: "Or cast it as ",
    Layout.OMEN: "Or cast it as ",
    Layout.FLIP: "Flips into ",
    Layout.PREPARE: "Its prepared spell is ",
}


def card_text(card: Card) -> str:
    """The whole card, a line for each part: name and cost, types, rules, stats, other faces."""
    lines = [spaced(card.name, card.cost.text), type_line(card)]
    if card.colors and card.colors != card.cost.colors:
        lines[1] += f" ({color_text(card.colors)})"
    lines += [*_own_text(card), stats_text(card), *_other_faces(card)]
    return "\n".join(line for line in lines if line)


def stats_text(card: Card) -> str:
    """Its power and toughness, loyalty or defense, if it has any."""
    lines = []
    is_crewed = "Vehicle" in card.subtypes or ("Spacecraft" in card.subtypes and card.toughness)
    if card.types & Type.CREATURE or is_crewed:
        lines.append(printed_size(card))
    if card.types & Type.PLANESWALKER:
        lines.append(f"Loyalty {'X' if has_loyalty_x(card) else card.loyalty}")
    if (defense := printed_defense(card)) is not None:
        lines.append(f"Defense {defense}")
    return "\n".join(lines)


def type_line(card: Card) -> str:
    """As in "Legendary Artifact — Vehicle"."""
    types = " ".join(map(capitalized, type_words(card.types))) or "Emblem"
    return f"{types} — {' '.join(card.subtypes)}" if card.subtypes else types


def rules_text(card: Card) -> str:
    """A line for each ability, and for each mode of one. Empty for a card with none."""
    own = _own_text(card)
    return "\n".join(each for each in (*own, *_other_faces(card)) if each)


def _own_text(card: Card) -> list[str]:
    card = as_written(card)
    is_x_free = not _has_x((card.cost, *card.abilities))
    return paragraphs(card, lambda: replace(_context_of(card), is_x_free=is_x_free))


def _has_x(nodes: tuple[Node, ...]) -> bool:
    return any(
        each == Named(Variable.X)
        or (isinstance(each, ManaCost) and each.xs)
        or (isinstance(each, Target) and each.exactly_x)
        for each in walk(nodes)
    )


def _other_faces(card: Card) -> list[str]:
    """Each is printed as a card."""
    if card.layout == Layout.PROTOTYPE:
        small = card.faces[0]
        return [f"Prototype {small.cost.text} — {small.power}/{small.toughness}"]
    if not card.faces:
        return [
            f"Melds into {card_text(n.into)}" for n in walk(card.abilities) if isinstance(n, Meld)
        ]
    texts = [card_text(face) for face in card.faces]
    if texts:
        texts[-1] = _LAST_FACES.get(card.layout, "") + texts[-1]
    return [*texts, "Fuse"] if card.layout == Layout.FUSE else texts


def _option_text(ability: Ability, context: Context) -> str:
    """A way to cast another face is printed as that face."""
    if not isinstance(ability, AlternativeCost) or ability.face is None or ability.while_attached:
        return ability_text(ability, context)
    if ability.keyword == "mutate":
        return ability_text(ability, context)
    if ability.keyword == "fuse":
        return "Fuse"
    prefix = "Aftermath: " if ability.zone == Zone.GRAVEYARD else ""
    return ("Prototype: " if ability.keyword == "prototype" else prefix) + card_text(ability.face)


def _context_of(card: Card) -> Context:
    """What one of the card's abilities settles for the others."""
    attached = "fortified land" if "Fortification" in card.subtypes else "equipped creature"
    context = Context(card.name.partition(" // ")[0], describe, attached)
    for ability in card.abilities:
        if isinstance(ability, Enchant):
            context.attached = f"enchanted {_host_noun(ability.filter)}"
        elif isinstance(ability, AlternativeCost) and ability.while_attached:
            context.attached = "enchanted creature"
        elif isinstance(ability, Triggered) and _is_for_the_haunted(ability):
            context.attached = "the creature this card haunts"
        elif isinstance(ability, AdditionalCost):
            note_spent(ability.cost, context)
        elif isinstance(ability, Static):
            for change in ability.changes:
                if isinstance(change, EntersChoosing):
                    context.chosen = change.naming
    return context


def _is_for_the_haunted(ability: Triggered) -> bool:
    return ability.zone == Zone.EXILE and Reference(Role.ATTACHED) in walk(ability.triggers)


def _host_noun(wanted: Filter) -> str:
    options = [each for test in wanted.tests if isinstance(test, Either) for each in test.filters]
    is_creature = options and all(each.types & Type.CREATURE for each in options)
    return "creature" if is_creature else short_noun(wanted)


def describe(node: Node, this: str = "this") -> str:
    """One line for any node, in which `this` names its source. Cached.

    An ability, mode or effect is whole sentences. A cost reads as before a colon, a target as
    "target creature", a filter as "creature you control", and a card as its name.
    """
    key = (key_of(node), this)
    text = _DESCRIPTIONS.get(key)
    if text is None:
        load_mechanics()
        context = Context(this, describe, is_x_free=not _has_x((node,)))
        note_names(node, context)
        context.attached = _HOSTS.get(this, context.attached)
        text = _DESCRIPTIONS[key] = _text(node, context).replace("\n", " ")
    return text


def _text(node: Node, context: Context) -> str:
    match node:
        case Card():
            return node.name
        case Word():
            return node.text
        case Ability():
            return _option_text(node, context)
        case Script():
            return sentence(script_text(node, context))
        case Mode():
            return sentence(mode_text(node, context))
        case Effect():
            context.targets = tuple(
                each for each in walk(node, skip=Ability) if isinstance(each, Target)
            )
            return sentence(effect_text(node, context))
        case Change():
            return sentence(changes_text(IT, (node,), context) + context.where())
    return _fragment(node, context) + context.where()


def _fragment(node: Node, context: Context) -> str:
    match node:
        case Trigger():
            return triggers_text((node,), context)
        case Cost():
            return cost_text(node, context)
        case ManaCost():
            return node.text or "no mana cost"
        case Spend():
            return spend_text(node, context)
        case Filter():
            return spaced("other" if node.other else "", kind(node, context))
        case Test():
            return kind(Filter(tests=(node,)), context)
        case Selector():
            return select(node, context).text
        case Amount():
            return value(node, context)
        case Condition():
            return condition_text(node, context)
    return str(PRINTERS[type(node)](node, context))
