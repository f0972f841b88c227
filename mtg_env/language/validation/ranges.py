"""The cards that are not played under a limited range of influence (801)."""

from collections.abc import Iterable

from mtg_env.errors import InputError
from mtg_env.language.nodes.abilities import Card
from mtg_env.language.nodes.base import Node, walk
from mtg_env.language.nodes.card_choices import PutInTurn
from mtg_env.language.nodes.casting import WasAttacked
from mtg_env.language.nodes.changes import EntersWithByChoice
from mtg_env.language.nodes.designations import ExileUntilDesignated
from mtg_env.language.nodes.effects import Choose, EndTurn
from mtg_env.language.nodes.effects.piles import Separate
from mtg_env.language.nodes.queries import Filter, Named, Target, Variable
from mtg_env.language.terms import Type, Zone


def check_in_limited_range(cards: Iterable[Card]) -> None:
    """Raises one `InputError` that names each such card."""
    faults = {card.name: why for card in cards for node in walk(card) if (why := _fault(node))}
    if faults:
        listed = "".join(f"\n  {name}: {why}" for name, why in sorted(faults.items()))
        raise InputError(f"not played with a limited range of influence:{listed}")


def _fault(node: Node) -> str:
    match node:
        case Card() if node.types & Type.BATTLE:
            return "a battle is in range of its protector too (rule 801.2d)"
        case Separate() | EntersWithByChoice(opponent=True) | Target(chooser=Node()):
            return "a player out of range may have to make its choice (rule 801.5c)"
        case Choose(among=Filter(zone=Zone.SEAT)):
            return "a player out of range may have to make its choice (rule 801.5c)"
        case EndTurn() | PutInTurn():
            return "it acts on the whole table (rule 801.10)"
        case Named(Variable.SPELLS_LAST_TURN) | WasAttacked(anyone=True) | ExileUntilDesignated():
            return "it watches the whole table (rule 801.11)"
    return ""
