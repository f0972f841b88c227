"""A whole card: its printed facts, and then its lines."""

from mtg_env.language.abilities import Card
from mtg_env.language.costs import ManaCost
from mtg_env.language.terms import Type
from mtg_env.oracle.printed import Printed
from mtg_env.oracle.refusals import UnsupportedError


def build(printed: Printed) -> Card:
    stats = printed.power.isdecimal() and printed.toughness.isdecimal()
    if printed.text or printed.types != ("Creature",) or printed.supertypes or not stats:
        raise UnsupportedError(printed.name, printed.text.partition("\n")[0])
    power, toughness = int(printed.power), int(printed.toughness)
    cost = ManaCost(printed.mana_cost)
    return Card(printed.name, cost, Type.CREATURE, printed.subtypes, (), power, toughness)
