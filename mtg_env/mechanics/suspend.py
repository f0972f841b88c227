"""Suspend (702.62), and the time counters of suspended cards."""

from dataclasses import replace
from functools import partial
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import sentence
from mtg_env.language.english.queries import counted, select
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.runs_of_abilities import prints_abilities
from mtg_env.language.english.structure.effects import script_text
from mtg_env.language.english.triggered.triggers import triggers_text
from mtg_env.language.grammar.costs import has_x
from mtg_env.language.grammar.keywords import (
    Abilities,
)
from mtg_env.language.grammar.parser import Phrase, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import (
    Effect,
    Mode,
    SpecialAction,
    Trigger,
    Triggered,
)
from mtg_env.language.nodes.casting import (
    IsSuspended,
)
from mtg_env.language.nodes.changes import AsItResolves, MayPlay
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import Apply, Cast, May
from mtg_env.language.nodes.effects.time_counters import TIME, ChangeTime, Suspend
from mtg_env.language.nodes.queries import (
    Amount,
    Filter,
    Fixed,
    Target,
)
from mtg_env.language.terms import Duration, Type, Zone
from mtg_env.language.vocabulary.expansions import stands_for

_SUSPENDED: Final = Filter(tests=(IsSuspended(),))
_LEFT: Final = w.counters_on(w.THIS, TIME)
_IS_YOURS: Final = w.exists(w.YOURS & w.is_among(w.THIS))
_HASTE: Final = Apply(w.THEM, (w.gains(w.HASTE),), Duration.WHILE, condition=_IS_YOURS)
_HASTY: Final = w.indefinitely(w.among(w.THEM, w.CREATURE), AsItResolves(_HASTE))
_PASSES: Final = w.provided(w.loses_a_counter(w.THIS, TIME), w.at_least(0, _LEFT))
_IN_EXILE: Final = (
    w.at(
        w.YOUR_UPKEEP, ChangeTime(w.THIS, Fixed(1)), only_if=w.at_least(1, _LEFT), zone=Zone.EXILE
    ),
    w.when(
        w.provided(w.loses_a_counter(w.THIS, TIME), w.at_most(0, _LEFT)),
        Cast(w.THIS, terms=MayPlay(lands=True, then=_HASTY)),
        zone=Zone.EXILE,
    ),
)


@rule("keyword", "suspend <integer> — <mana>")
def _suspend(s: Scope, integer: int, mana: Cost) -> Abilities:
    expect(integer > 0)
    require(not has_x(mana), "an X that nothing defines")
    return _abilities(integer, mana, bool(s.source.types & Type.CREATURE))


def _abilities(number: int, mana: Cost, is_creature: bool) -> Abilities:
    action = SpecialAction(mana, Suspend(w.THIS, Fixed(number)), f"suspend {number}")
    if is_creature:
        return action, *_IN_EXILE
    return action, _IN_EXILE[0], replace(_IN_EXILE[1], script=w.script(w.may_cast(w.THIS)))


stands_for("suspend {number}—{mana}", partial(_abilities, is_creature=True))
stands_for("suspend {number}—{mana}", partial(_abilities, is_creature=False))


means(
    "gains_suspend",
    {
        "(. it|and it) gains suspend": True,
        ". if it doesn't have suspend , it gains suspend": True,
        ". each card exiled this way that doesn't have suspend gains suspend": True,
    },
)


@rule("deed", "put <count> time counter/s on <reference> <gains_suspend>")
def _suspend_the_exiled(s: Scope, count: Amount, reference: Thing, gains_suspend: bool) -> Effect:
    return Suspend(s.in_play(reference, Zone.EXILE), count, _IN_EXILE)


@rule("deed", "exile/s <patient> with <count> time counter/s on (it|them) [<gains_suspend>]")
def _exile_in_time(s: Scope, patient: Thing, count: Amount, gains_suspend: bool | None) -> Effect:
    s.actor()
    now = s.now(patient)
    effect = Suspend(now.selector, count, _IN_EXILE if gains_suspend else ())
    done, cards = s.did(effect, "exiled", replace(patient, zone=Zone.EXILE))
    s.move(now, cards)
    return done


_CARD: Final = _SUSPENDED & w.IN_EXILE
_TIMED: Final = {
    "suspended card": _CARD,
    "suspended card you own": _CARD & w.YOURS,
    "permanent or suspended card": w.PERMANENT | _CARD,
    "permanent with a time counter on it or suspended card": (w.PERMANENT & w.with_counter(TIME))
    | _CARD,
}
means("suspended", _TIMED)


@rule("deed", "(how:remove) <count> time counter/s from target <suspended>")
@rule("deed", "(how:put) <count> time counter/s on target <suspended>")
def _change_time(s: Scope, how: str, count: Amount, suspended: Filter) -> Effect:
    thing = s.target(Target(suspended), Thing(suspended, frozenset({"card"}), suspended.zone))
    return ChangeTime(thing.selector, count, how == "put")


@rule(
    "ability", "when the last time counter is removed from <@this> while it 's exiled , <@script>"
)
def _as_time_runs_out(s: Scope, this: Phrase, script: Phrase) -> Abilities:
    s.zone = Zone.EXILE
    this.read(s)
    return (replace(_IN_EXILE[1], script=script.read(s)),)


@rule(
    "ability",
    "whenever a time counter is removed from <@this> while it 's exiled , <@script>",
)
def _as_time_passes(s: Scope, this: Phrase, script: Phrase) -> Abilities:
    s.zone = Zone.EXILE
    this.read(s)
    return (Triggered((_PASSES,), script.read(s), zone=Zone.EXILE),)


@rule(
    "ability",
    "<occasion> , if <@this> is suspended , "
    "(<@who:one_player> may put a time counter on|remove a time counter from) (it|this card|~)",
)
def _while_suspended(
    s: Scope, occasion: tuple[Trigger, ...], this: Phrase, who: Phrase | None
) -> Abilities:
    change = ChangeTime(w.THIS, Fixed(1), who is not None)
    effect = change if who is None else May(who.read(s).selector, change)
    return (w.when(occasion, effect, only_if=w.at_least(1, _LEFT), zone=Zone.EXILE),)


# English.


@says_run(ChangeTime)
def _says_change(steps: Steps, context: Context) -> Said | None:
    match steps[0]:
        case ChangeTime(what=Target(filter=wanted, low=1, high=1), count=count, more=more):
            for words in (words for words, each in _TIMED.items() if each == wanted):
                counters = counted(count, "time counter", context)
                change = f"put {counters} on" if more else f"remove {counters} from"
                return order(f"{change} target {words}"), 1
    return None


@prints_abilities(Triggered)
def _says_trigger(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    ability = abilities[0]
    assert isinstance(ability, Triggered)
    if ability != Triggered(ability.triggers, ability.script, ability.condition, Zone.EXILE):
        return None
    context = replace(context, zone=Zone.EXILE)
    removed = f"is removed from {context.this} while it's exiled"
    if ability.condition == w.at_least(1, _LEFT):
        when = f"{triggers_text(ability.triggers, context)}, if {context.this} is suspended"
    elif ability.condition is None and ability.triggers == (_PASSES,):
        when = f"whenever a time counter {removed}"
    elif ability.condition is None and ability.triggers == _IN_EXILE[1].triggers:
        when = f"when the last time counter {removed}"
    else:
        return None
    text = script_text(ability.script, context)
    match ability.script.modes:
        case (Mode(effect=May(who=who) as offer),):
            if offer == May(who, ChangeTime(w.THIS, Fixed(1), True)):
                text = select(who, context).does(f"may put a time counter on {context.this}")
    return sentence(f"{when}, {text}"), 1
