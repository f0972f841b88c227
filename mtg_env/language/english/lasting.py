"""Instructions that begin continuous effects, with their durations."""

import re
from dataclasses import replace
from typing import Final

from mtg_env.language.english.changes import bare_changes, changes_text
from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.conditions import condition_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import listed, spaced
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import select
from mtg_env.language.nodes.changes import Control, Regenerate, Restrict, Rule
from mtg_env.language.nodes.effects import Apply
from mtg_env.language.nodes.queries import All, Condition, Exists, Filter, IsAmong, Whose
from mtg_env.language.terms import Duration, Restriction, Status

_STAYS_TAPPED: Final = (Restrict(Restriction.DOESNT_UNTAP),)
_LAST: Final = re.compile(r" (if able|as though \w+ didn't have defender)$")
DURATIONS: Final = {
    Duration.END_OF_TURN: "until end of turn",
    Duration.YOUR_NEXT_TURN: "until your next turn",
    Duration.INDEFINITE: "",
    Duration.WHILE_TAPPED: "for as long as {this} stays tapped",
    Duration.NEXT_UNTAP: "until after its controller's next untap step",
    Duration.END_OF_COMBAT: "until end of combat",
    Duration.YOUR_NEXT_UNTAP: "until after your next untap step",
    Duration.END_OF_YOUR_NEXT_TURN: "until the end of your next turn",
    Duration.WHILE_COUNTER: "for as long as it has a {counter} counter",
    Duration.YOUR_NEXT_UPKEEP: "until your next upkeep",
    Duration.YOUR_NEXT_END_STEP: "until your next end step",
    Duration.THEIR_NEXT_TURN: "during its controller's next turn",
}


@prints(Apply)
def _apply(effect: Apply, context: Context) -> Clause:
    what = select(effect.what, context)
    text = changes_text(what, effect.changes, context, starting=True)
    action = bare_changes(what, effect.changes, context)
    duration = _duration(effect, context)
    if not isinstance(effect.what, Filter):
        context.them = what.pronoun
    if (effect.changes, effect.duration) == (_STAYS_TAPPED, Duration.NEXT_UNTAP):
        step = f"{what.pronoun.possessive} controller's next untap step"
        return Clause(what.does(f"don't untap during {step}"))
    if (effect.changes, effect.duration) == (_STAYS_TAPPED, Duration.YOUR_NEXT_UNTAP):
        return Clause(what.does("don't untap during your next untap step"))
    if effect.changes == (Control(),):
        return order(spaced(f"gain control of {what}", duration))
    if (effect.changes, effect.duration) == ((Regenerate(),), Duration.END_OF_TURN):
        return order(f"regenerate {what}")
    if duration and len(effect.changes) > 2:
        text = f"{duration}, {text}"
    elif duration == "this turn" and len(effect.changes) == 1 and (last := _LAST.search(text)):
        before = text[: last.start()].removesuffix(" each combat")
        text = f"{before} this turn{last[0]}"
    else:
        text = spaced(text, duration)
    return Clause(text, action and spaced(action, duration), what)


def _duration(effect: Apply, context: Context) -> str:
    if effect.condition is not None:
        return f"for as long as {_proviso(effect.condition, context)}"
    only_rules = all(isinstance(change, Rule | Restrict) for change in effect.changes)
    if only_rules and effect.duration == Duration.END_OF_TURN:
        return "this turn"
    return DURATIONS[effect.duration].format(this=context.this, counter=effect.counter)


def _proviso(condition: Condition, context: Context) -> str:
    match condition:
        case All():
            return listed(_proviso(each, context) for each in condition.conditions)
        case Exists(of=Filter(tests=(IsAmong(of=one),)) as like):
            thing, like = select(one, context), replace(like, tests=())
            if like == Filter(whose=Whose.YOURS):
                return f"you control {thing}"
            if like in (Filter(), Filter(status=Status.TAPPED)):
                return thing.does(f"remain {'tapped' if like.status else 'on the battlefield'}")
    return condition_text(condition, context)
