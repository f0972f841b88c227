"""Battles (310): the abilities that their type and their defense stand for."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import define
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.effects import Cast
from mtg_env.language.terms import DEFENSE

define("this", "this (siege|battle)", lambda s: s.mention(s.this()))


def battle(defense: int, subtypes: tuple[str, ...]) -> tuple[Ability, ...]:
    """310.4b, 310.11b. Counters that are removed together trigger it once."""
    require(subtypes == ("Siege",), "a battle that is no Siege")
    none_left = w.at_most(0, w.counters_on(w.THIS, DEFENSE))
    last = w.provided(w.loses_a_counter(w.THIS, DEFENSE), none_left)
    defeated = w.when(last, w.exile(w.THIS), Cast(w.THEM, transformed=True))
    return w.static(w.THIS, w.enters_with(DEFENSE, defense)), defeated
