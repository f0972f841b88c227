"""Classes (716)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import has_x
from mtg_env.language.grammar.keywords import Abilities, finishes
from mtg_env.language.grammar.parser import define, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.grammar.sections import in_sections
from mtg_env.language.nodes.abilities import Ability, Activated, Card, Trigger
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import GainLevel
from mtg_env.language.nodes.faces import becomes_level
from mtg_env.language.nodes.queries import Condition, Filter
from mtg_env.language.terms import Event, Status

_REACHED: Final = {2: Filter(status=Status.LEVEL_2), 3: Filter(status=Status.LEVEL_3)}
_JUST_BELOW: Final = {2: ~_REACHED[2], 3: _REACHED[2] & ~_REACHED[3]}

define("this", "this class", lambda s: s.mention(s.this()))


@rule("ability", "<mana> : level <integer>")
def _level_bar(s: Scope, mana: Cost, integer: int) -> Abilities:
    expect("Class" in s.source.subtypes and not s.source.granted)
    require(integer in _REACHED and not has_x(mana), "an ability whose level is unclear")
    is_next = w.is_a(w.THIS, _JUST_BELOW[integer])
    return (Activated(mana, w.script(GainLevel(w.THIS, integer)), True, is_next),)


@rule("trigger", "<this> becomes level <integer>")
def _becomes_level(s: Scope, this: Thing, integer: int) -> tuple[Trigger, ...]:
    s.has_x = False
    return (Trigger(Event.ACTS, w.THIS, counter=becomes_level(integer)),)


def _level_of(ability: Ability) -> Condition | None:
    effect = ability.script.modes[0].effect if isinstance(ability, Activated) else None
    return w.is_a(w.THIS, _REACHED[effect.level]) if isinstance(effect, GainLevel) else None


@finishes("Class")
def _with_levels(card: Card) -> Card:
    require(any(map(_level_of, card.abilities)), "a Class with no level")
    return in_sections(card, _level_of)
