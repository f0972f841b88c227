"""The nodes that keep the books for triggered abilities."""

from dataclasses import replace
from typing import Final

from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.whole_rules import Changes, says_whole
from mtg_env.language.english.grammar import Phrase, listed, ordinal, spaced, with_article
from mtg_env.language.english.own_names import names
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import any_of, select, several, value
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.effects import effect_text
from mtg_env.language.english.triggered.happenings import happening, watched
from mtg_env.language.english.triggered.triggers import single_events, triggers_text
from mtg_env.language.nodes.abilities import Trigger
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.own_tokens import LinkTokens, OwnTokens
from mtg_env.language.nodes.queries import Between, Filter, Fixed, Selector
from mtg_env.language.nodes.triggering import (
    AbilityOf,
    Acts,
    Attacked,
    BeforeActing,
    Defender,
    DrawnInDrawStep,
    MoreActivations,
    Remember,
    RememberNumber,
    RememberX,
    Resolving,
    Tallied,
    Tally,
    TriggersMore,
    TriggersNever,
    WouldAct,
    XOf,
)
from mtg_env.language.vocabulary import IT, enters

_GERUNDS: Final = {
    "are": "being",
    "die": "dying",
    "get": "getting",
    "put": "putting",
    "tap": "tapping",
}


@prints(Acts)
def _acts(effect: Acts, context: Context) -> Clause:
    return Clause(f"with that, {select(effect.who, context).does(effect.name)}")


@prints(WouldAct)
def _would_act(effect: WouldAct, context: Context) -> Clause:
    return Clause(select(effect.who, context).does(f"are about to {effect.name}"))


@prints(BeforeActing)
def _before_acting(change: BeforeActing, affected: Phrase, context: Context) -> str:
    return f"{change.name} only after you {effect_text(change.effect, replace(context))}"


@prints(MoreActivations)
def _more_activations(effect: MoreActivations, context: Context) -> Clause:
    times = f"{effect.count} more times this turn"
    return Clause(f"you may activate {context.this}'s loyalty ability {times}")


@prints(LinkTokens)
def _link_tokens(effect: LinkTokens, context: Context) -> Clause:
    """It only settles what "the token" is to the card's other abilities."""
    return Clause("")


@prints(OwnTokens)
def _own_tokens(selector: OwnTokens, context: Context) -> Phrase:
    return Phrase("the token")


@prints(Remember)
def _remember(effect: Remember, context: Context) -> Clause:
    named = context.piles[-1 - effect.slot] = select(effect.what, context)
    return order(f"note {named}")


@prints(RememberX)
def _remember_x(effect: RememberX, context: Context) -> Clause:
    return Clause(f"X is {value(effect.amount, context)}")


@prints(RememberNumber)
def _remember_number(effect: RememberNumber, context: Context) -> Clause:
    return order(f"note {value(effect.amount, context)}")


@prints(XOf)
def _x_of(amount: XOf, context: Context) -> str:
    return f"{select(amount.of, context).possessive} X"


@prints(Tally)
def _tally(effect: Tally, context: Context) -> Clause:
    return order("count this time")


@says_run(Tally)
def _resolutions(steps: Steps, context: Context) -> Said | None:
    """An ability that begins so counts its resolutions."""
    is_first = not context.before and not context.in_branch
    return (Clause(""), 1) if is_first and Tallied() in walk(steps) else None


@names(Between)
def _nth_resolution(condition: Between, context: Context) -> Phrase | None:
    match condition:
        case Between(Tallied(), Fixed(nth), Fixed(most)) if nth == most > 0:
            return Phrase(
                f"this is the {ordinal(nth - 1)} time this ability has resolved this turn"
            )
    return None


@prints(Tallied)
def _tallied(amount: Tallied, context: Context) -> str:
    return "the number of times counted this turn"


@prints(Resolving)
def _resolving(selector: Resolving, context: Context) -> Phrase:
    return Phrase("what is resolving")


@prints(Attacked)
def _attacked(selector: Attacked, context: Context) -> Phrase:
    attacker = select(selector.of, context).text
    is_it = selector.of == IT and attacker in (context.this, "it")
    return Phrase(
        spaced("the player or planeswalker", "it's" if is_it else f"{attacker} is", "attacking")
    )


@prints(Defender)
def _defender(selector: Defender, context: Context) -> Phrase:
    return Phrase("defending player")


@prints(DrawnInDrawStep)
def _drawn(amount: DrawnInDrawStep, context: Context) -> str:
    return f"the number of cards drawn so far in {select(amount.who, context).possessive} draw step"


@prints(AbilityOf)
def _ability_of(test: AbilityOf, context: Context, many: bool) -> str:
    source = "" if test.source is None else f"of {any_of(test.source, context)}"
    sort = "loyalty" if test.loyalty else test.keyword
    return spaced(source, f"that is {with_article(sort)} ability" if sort else "")


def _causes(causes: tuple[Trigger, ...], context: Context) -> str:
    """As in "a creature dying", with every verb made a gerund."""
    said = [happening(each, context) for each in single_events(causes)]
    if not all(said):
        return triggers_text(causes, context.copy())
    subjects, predicates = zip(*filter(None, said), strict=True)
    verbs, _, rests = zip(*(each.partition(" ") for each in predicates), strict=True)
    gerunds = [_GERUNDS.get(each, f"{each.removesuffix('e')}ing") for each in verbs]
    if len(set(subjects)) == 1 and set(rests[:-1]) <= {"", rests[-1]}:
        return spaced(subjects[0].text, listed(gerunds, "or"), rests[-1])
    return listed(map(spaced, map(str, subjects), gerunds, rests), "or")


@prints(TriggersMore)
def _triggers_more(change: TriggersMore, affected: Phrase, context: Context) -> str:
    cause = f"on {_causes(change.causes, context)}" if change.causes else ""
    return spaced("have each triggered ability trigger an additional time", cause)


@prints(TriggersNever)
def _triggers_never(change: TriggersNever, affected: Phrase, context: Context) -> str:
    return f"have no ability trigger on {_causes(change.causes, context)}"


@says_whole(TriggersMore, TriggersNever)
def _other_triggers(affected: Selector, changes: Changes, context: Context) -> str | None:
    match changes, affected:
        case (TriggersMore(causes),), _:
            ability = f"a triggered ability of {watched(affected, context)}"
            event = f"{_causes(causes, context)} causes {ability} to trigger" if causes else ""
            return f"if {event or f'{ability} triggers'}, that ability triggers an additional time"
        case (TriggersNever((Trigger(subject=Filter() as cause) as event,)),), Filter() if (
            event == enters(cause)
        ):
            whose = several(affected, context)
            return f"{several(cause, context)} entering don't cause abilities of {whose} to trigger"
    return None
