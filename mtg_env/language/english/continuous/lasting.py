"""Instructions that begin continuous effects, with their durations."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, by, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.changes import predicates_of, said_together
from mtg_env.language.english.continuous.predicates import (
    Predicate,
    series,
    subject_for,
    subject_of,
)
from mtg_env.language.english.continuous.restrictions import GOADED, controllers
from mtg_env.language.english.continuous.sizes import new_size
from mtg_env.language.english.continuous.whole_rules import whole_rule
from mtg_env.language.english.grammar import Phrase, listed, spaced, with_article
from mtg_env.language.english.measures.conditions import condition_text
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import all_of, select, value
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.terms import counter_noun
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.base import rewrite, walk
from mtg_env.language.nodes.copies import BecomeCopy
from mtg_env.language.nodes.effects import Apply, As, Keep
from mtg_env.language.nodes.queries import (
    All,
    Among,
    AttachedTo,
    Condition,
    Exists,
    Filter,
    Fixed,
    IsAmong,
    Pile,
    Selector,
    Target,
    Targeted,
    WithCounter,
)
from mtg_env.language.terms import Duration

_THIS_TURN: Final = "this turn"
_FOR_GOOD: Final = "for the rest of the game"
_THIS_COMBAT: Final = "this combat"
_DURATIONS: Final = {
    Duration.END_OF_TURN: "until end of turn",
    Duration.YOUR_NEXT_TURN: "until your next turn",
    Duration.INDEFINITE: "",
    Duration.WHILE_TAPPED: "for as long as {this} remains tapped",
    Duration.NEXT_UNTAP: "until after its controller's next untap step",
    Duration.END_OF_COMBAT: "until end of combat",
    Duration.YOUR_NEXT_UNTAP: "until after your next untap step",
    Duration.END_OF_YOUR_NEXT_TURN: "until the end of your next turn",
    Duration.WHILE_COUNTER: "for as long as it has {counter} on it",
    Duration.YOUR_NEXT_UPKEEP: "until your next upkeep",
    Duration.YOUR_NEXT_END_STEP: "until your next end step",
    Duration.THEIR_NEXT_TURN: "during its controller's next turn",
}


@prints(Apply)
def _apply(effect: Apply, context: Context) -> Clause:
    return _untapping(effect, context) or _own_verb(effect, context) or _changing(effect, context)


def affected_by(effect: Apply, context: Context) -> Phrase:
    """Its subject, which is then what "it" or "they" means."""
    what = subject_for(effect.what, effect.changes, context)
    if not isinstance(effect.what, Filter):
        context.them = what.pronoun
    if isinstance(effect.what, Target) and what.plural:
        return replace(what, text=f"{what} each")
    return what


def _changing(effect: Apply, context: Context) -> Clause:
    is_today = effect.duration == Duration.END_OF_TURN
    if is_today and (text := whole_rule(effect.what, effect.changes, context, _THIS_TURN)):
        return Clause(text)
    if text := whole_rule(effect.what, effect.changes, context):
        return Clause(_during(effect, text, context))
    what = affected_by(effect, context)
    predicates, clauses = predicates_of(what, effect.changes, context, starting=True)
    if clauses or not predicates:
        said = [f"{what.subject} {said_together(what, predicates)}"] if predicates else []
        text = series((*said, *clauses)) if clauses else what.does("are unchanged")
        return Clause(_during(effect, text, context))
    return lasting_clause(effect, what, predicates, context)


def _during(effect: Apply, text: str, context: Context) -> str:
    return f"{duration_text(effect, context, short=False) or _FOR_GOOD}, {text}"


def lasting_clause(
    effect: Apply, what: Phrase, predicates: list[Predicate], context: Context
) -> Clause:
    """The predicates of its subject, with the effect's duration."""
    duration, last = duration_text(effect, context), predicates[-1]
    is_first = (
        predicates[0].start.startswith(("isn't", "aren't")) or " your choice of a" in last.start
    )
    if isinstance(effect.changes[-1], changes.CombatTax) and what.plural:
        is_first = True
    if is_first and duration:
        return Clause(f"{duration}, {what.subject} {said_together(what, predicates)}")
    is_rule = isinstance(effect.changes[-1], changes.Rule | changes.Restrict)
    needs_it = bool(last.end) or effect.changes[-1] == w.CANT_REGENERATE
    if is_rule and needs_it and effect.duration == Duration.END_OF_TURN:
        duration = _THIS_TURN
    if last.end and is_rule and effect.duration == Duration.END_OF_COMBAT:
        duration = _THIS_COMBAT
    is_inside = duration in (_THIS_TURN, _THIS_COMBAT) or not last.always
    is_inside = is_inside and not duration.startswith("for as long")
    is_inside = is_inside or effect.duration == Duration.THEIR_NEXT_TURN
    if last.always and not last.end and duration:
        predicates = [*predicates[:-1], replace(last, always="")]
        is_inside = False
    if isinstance(effect.changes[-1], BecomeCopy):
        start, joint, end = last.start.partition(", except ")
        predicates = [*predicates[:-1], Predicate(spaced(start, duration) + joint + end)]
        duration = ""
    inside, after = (duration, "") if is_inside else ("", duration)
    text = spaced(what.subject, said_together(what, predicates, inside), after)
    if not all(each.agrees for each in predicates) or predicates[0].start.startswith(("can", "m")):
        return Clause(text)
    bare = said_together(replace(what, plural=True), predicates, inside)
    return Clause(text, spaced(bare, after), what)


def _own_verb(effect: Apply, context: Context) -> Clause | None:
    """For a change that is not said of a subject, as in "gain control of it"."""
    if len(effect.changes) != 1 and effect.changes != GOADED:
        return None
    trial = context.copy()
    what = all_of(effect.what, trial)
    if not isinstance(effect.what, Filter):
        trial.them = what.pronoun
    clause = _verb_for(effect, what, trial)
    if clause is not None:
        context.adopt(trial)
    return clause


def _verb_for(effect: Apply, what: Phrase, context: Context) -> Clause | None:
    duration, is_for_good = duration_text(effect, context), effect.duration == Duration.INDEFINITE

    def its(stats: str) -> str:
        is_long = what.plural or len(what.text.split()) > 2
        return f"the {stats} of {what}" if is_long else f"{what.possessive} {stats}"

    match effect.changes[0]:
        case changes.Control():
            return order(spaced(f"gain control of {what}", duration))
        case changes.Regenerate() if effect.duration == Duration.END_OF_TURN:
            return order(f"regenerate {what}")
        case changes.SwitchStats():
            return order(spaced(f"switch {its('power and toughness')}", duration))
        case changes.DoubleStats(toughness):
            return order(spaced(f"double {its('power' + ' and toughness' * toughness)}", duration))
        case changes.SetStats() as size if is_for_good:
            size_words = new_size(size, context).removeprefix("equal to ")
            return order(f"change {its('base power and toughness')} to {size_words}")
        case changes.SetPower(power) if is_for_good or not isinstance(power, Fixed):
            return order(spaced(f"change {its('base power')} to {value(power, context)}", duration))
        case changes.SetToughness(toughness) if is_for_good:
            return order(f"change {its('base toughness')} to {value(toughness, context)}")
        case changes.MustBlock(attacker) if effect.what == w.CREATURE and duration:
            if attacker != w.ATTACKING:
                lure = select(attacker, context)
                return Clause(f"all creatures able to block {lure} {duration} do so")
    if effect.changes == GOADED and is_for_good:
        return Clause(what.does(f"are goaded {_FOR_GOOD}"))
    if effect.changes == (w.CANT_GAIN_LIFE,) and is_for_good:
        return Clause(what.does(f"can't gain life {_FOR_GOOD}"))
    if effect.changes == (w.maximum_hand_size(w.ANY_NUMBER),):
        players = subject_of(effect.what, context)
        return Clause(players.does(f"have no maximum hand size {duration or _FOR_GOOD}"))
    if effect.changes == (w.CANT_ACTIVATE,) and not what.plural:
        return Clause(spaced(what.possessive, "activated abilities can't be activated", duration))
    return None


@says_run(Keep)
def _given_away(steps: Steps, context: Context) -> Said | None:
    """They are set aside first only so that "you" keeps its meaning."""
    match steps:
        case (Keep(what, pile), As(who, Apply(Pile(same), (changes.Control(),)) as effect), *rest):
            is_described = any(isinstance(node, Filter) for node in walk(what, skip=Target))
            if pile == same and is_described and Pile(pile) not in walk(tuple(rest)):
                taker = select(who, context)
                gain = f"gain control of {all_of(what, context)}"
                return by(taker, spaced(gain, duration_text(effect, context))), 2
    return None


# Untapping.


def _untapping(effect: Apply, context: Context, whose: str = "your") -> Clause | None:
    if effect.changes != (w.DOESNT_UNTAP,):
        return None
    if effect.duration == Duration.YOUR_NEXT_UNTAP:
        what = _frozen(effect.what, context)
        return Clause(what.does(f"don't untap during {whose} next untap step"))
    if effect.duration != Duration.NEXT_UNTAP:
        return None
    match effect.what:
        case Among(Filter() as fighting, anything) if anything == w.PERMANENT:
            return _through_next_untap(fighting, context)
    return _through_next_untap(effect.what, context)


def _frozen(selector: Selector, context: Context) -> Phrase:
    what = subject_of(selector, context)
    if not isinstance(selector, Filter):
        context.them = what.pronoun
    return what


def _through_next_untap(selector: Selector, context: Context) -> Clause:
    what = _frozen(selector, context)
    steps = f"{controllers(what)} next untap step{'s' * what.plural}"
    return Clause(what.does(f"don't untap during {steps}"))


@says_run(As)
def _in_their_untap_steps(steps: Steps, context: Context) -> Said | None:
    match steps[0]:
        case As(who, Apply(Among(what, theirs), parts, Duration.NEXT_UNTAP)):
            if (who, theirs, parts) == (w.PLAYER, w.YOURS, (w.DOESNT_UNTAP,)):
                return _through_next_untap(what, context), 1
        case As(who, Apply(duration=Duration.YOUR_NEXT_UNTAP) as effect):
            if isinstance(who, Target) and (named := Targeted(who.slot)) in walk(effect.what):
                effect = rewrite(effect, lambda node: who if node == named else node)
                whose = "their"
            else:
                whose = select(who, context).possessive
            if clause := _untapping(effect, context, whose):
                return clause, 1
    return None


# Durations.


def duration_text(effect: Apply, context: Context, short: bool = True) -> str:
    """With `short`, a change to the rules lasts "this turn"."""
    if effect.condition is not None:
        return f"for as long as {_proviso(effect.condition, context)}"
    is_rule = all(isinstance(each, changes.Rule | changes.Restrict) for each in effect.changes)
    if short and is_rule and effect.duration == Duration.END_OF_TURN:
        return _THIS_TURN
    counter = with_article(counter_noun(effect.counter))
    return _DURATIONS[effect.duration].format(this=context.this, counter=counter)


def _proviso(condition: Condition, context: Context) -> str:
    match condition:
        case All():
            return listed(_proviso(each, context) for each in condition.conditions)
        case Exists(of=Filter(tests=(*others, IsAmong(of=one))) as like):
            thing, like = select(one, context), replace(like, tests=tuple(others))
            if like == w.YOURS:
                return f"you control {thing}"
            if like in (w.PERMANENT, w.TAPPED):
                return thing.does(f"remain {'tapped' if like.status else 'on the battlefield'}")
            match others if like == Filter(tests=like.tests) else ():
                case [AttachedTo(host)]:
                    return thing.does(f"remain attached to {select(host, context)}")
                case [WithCounter(kind=counter, present=True)]:
                    return thing.does(f"have {with_article(counter_noun(counter))} on it")
    return condition_text(condition, context)
