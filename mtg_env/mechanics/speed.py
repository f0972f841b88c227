"""Start your engines!, and max speed (702.178, 702.179). A player's speed is a level."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.abilities import ability_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.runs_of_abilities import prints_abilities
from mtg_env.language.grammar.keywords import Abilities, plain
from mtg_env.language.grammar.parser import define, means, rule
from mtg_env.language.grammar.refusals import RefusalError
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import (
    Ability,
    Activated,
    AlternativeCost,
    ManaAbility,
    Static,
    Trigger,
    Triggered,
)
from mtg_env.language.nodes.changes import SpecialRule
from mtg_env.language.nodes.designations import Confers, LevelOf
from mtg_env.language.nodes.effects import Designate
from mtg_env.language.nodes.queries import All, Condition
from mtg_env.language.terms import Event, Special

_NAME: Final = "speed"
_MOST: Final = 4
YOUR_SPEED: Final = LevelOf(_NAME, w.YOU)
MAX_SPEED: Final = w.at_least(_MOST, YOUR_SPEED)

# Each increase makes a new object, which would otherwise trigger once more that turn.
_HAS_INCREASED: Final = w.exists(w.this_turn(Trigger(Event.IS_DESIGNATED, w.YOU, counter=_NAME)))
_LOSS: Final = w.provided(
    w.loses_life(w.OPPONENT), w.all_of(w.DURING_YOUR_TURN, w.not_(_HAS_INCREASED))
)
_INCREASE: Final = replace(
    w.when(_LOSS, Designate(w.YOU)), condition=w.at_most(_MOST - 1, YOUR_SPEED), once=True
)
SPEED: Final = w.designation(_NAME, _INCREASE, shared=False)

plain(
    "start your engines!",
    Static(
        w.YOU, (SpecialRule(Special.STARTS_ENGINES), Confers(SPEED)), keyword="start your engines!"
    ),
)
means("value", {"your speed": YOUR_SPEED})
define(
    "of_player",
    "(has|have) max speed",
    lambda s: lambda who: w.at_least(_MOST, LevelOf(_NAME, who)),
)


@rule("ability", "max speed — <ability>")
def _at_max_speed(s: Scope, ability: Abilities) -> Abilities:
    return tuple(map(_only_at_max_speed, ability))


def _only_at_max_speed(ability: Ability) -> Ability:
    if isinstance(ability, Triggered):
        triggers = (replace(each, condition=_also(each.condition)) for each in ability.triggers)
        return replace(ability, triggers=tuple(triggers))
    if not isinstance(ability, Static | Activated | ManaAbility | AlternativeCost):
        raise RefusalError("an ability that cannot depend on speed")
    return replace(ability, condition=_also(ability.condition))


def _also(condition: Condition | None) -> Condition:
    return MAX_SPEED if condition is None else w.all_of(MAX_SPEED, condition)


def _at_any_speed(condition: Condition | None) -> Condition | None:
    return condition.conditions[-1] if isinstance(condition, All) else None


@prints_abilities(Triggered, Static, Activated, ManaAbility, AlternativeCost)
def _max_speed_text(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    ability = abilities[0]
    if isinstance(ability, Triggered) and any(each.condition for each in ability.triggers):
        events = (replace(it, condition=_at_any_speed(it.condition)) for it in ability.triggers)
        ability = replace(ability, triggers=tuple(events))
    elif (
        isinstance(ability, Static | Activated | ManaAbility | AlternativeCost)
        and ability.condition
    ):
        ability = replace(ability, condition=_at_any_speed(ability.condition))
    else:
        return None
    if _only_at_max_speed(ability) != abilities[0]:
        return None
    return f"Max speed — {ability_text(ability, context)}", 1
