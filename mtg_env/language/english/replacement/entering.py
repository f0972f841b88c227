"""How a permanent enters, and the choices that are made as it does (614.12)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.abilities import ability_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.changes import changes_text, exception
from mtg_env.language.english.continuous.copies import exceptions_text
from mtg_env.language.english.continuous.granting import grants, holder_of
from mtg_env.language.english.continuous.predicates import series, subject_for
from mtg_env.language.english.continuous.sizes import letter
from mtg_env.language.english.continuous.whole_rules import Changes, says_timed, says_whole
from mtg_env.language.english.grammar import (
    Phrase,
    capitalized,
    listed,
    plural,
    sentence,
    spaced,
    with_article,
)
from mtg_env.language.english.measures.conditions import condition_text
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import (
    any_of,
    counted,
    equal_to,
    for_each,
    kind,
    one,
    select,
    several,
    value,
)
from mtg_env.language.english.runs_of_abilities import Abilities, prints_abilities
from mtg_env.language.english.structure.effects import effect_text
from mtg_env.language.english.structure.inner_instructions import inner_context, instructions
from mtg_env.language.english.terms import counter_noun, naming_noun
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.abilities import Ability, Change, Static, Triggered
from mtg_env.language.nodes.changes import EntersAfter, EntersChoosing, EntersWith, WasChosen
from mtg_env.language.nodes.copies import Exceptions
from mtg_env.language.nodes.effects import Apply, Choose
from mtg_env.language.nodes.queries import (
    Amount,
    Conditional,
    Fails,
    Filter,
    Fixed,
    Plus,
    Selector,
)
from mtg_env.language.terms import TYPE_WORDS, Duration, Naming, Status, Zone, words_in

_LOOKS_AT_A_HAND: Final = EntersAfter(w.do(w.choose(w.OPPONENT), w.look_at(w.hand_of(w.THEM))))
_NO_BASIC_LAND: Final = Filter(tests=(Fails(w.BASIC & w.LAND),))
_ANY_WERE: Final = w.at_least(1, w.THIS_WAY)


@prints(changes.ChosenOnEntering)
def _chosen(selector: changes.ChosenOnEntering, context: Context) -> Phrase:
    return Phrase(f"the chosen {selector.noun}")


@prints(WasChosen)
def _was_chosen(condition: WasChosen, context: Context, holds: bool) -> str:
    if condition.word == "tribute":
        return "tribute was paid" if holds else "tribute wasn't paid"
    return f"{condition.word} {'was' if holds else 'was not'} chosen"


@prints(changes.ChosenNumber)
def _number(amount: changes.ChosenNumber, context: Context) -> str:
    return "the chosen number"


# What it enters with.


@says_timed(changes.EntersTapped, changes.EntersUntapped, changes.EntersMarked, EntersWith)
def _enters(affected: Selector, parts: Changes, context: Context, now: str) -> str | None:
    subject = subject_for(affected, parts, context)
    entries = _entries(parts, subject, affected != w.THIS, context)
    if not entries:
        return None
    text = subject.does(f"enter {entries}")
    if not now or not isinstance(affected, Filter):
        return text
    return f"{text} {now}" if parts == (w.ENTERS_TAPPED,) else f"until end of turn, {text}"


def _entries(parts: Changes, subject: Phrase, additional: bool, context: Context) -> str:
    counters = [each for each in parts if isinstance(each, EntersWith)]
    if len(counters) > 1 and parts in (tuple(counters), (w.ENTERS_TAPPED, *counters)):
        kinds = series(_counters(each.count, each.kind, additional, context) for each in counters)
        return spaced(
            "tapped" * (parts[0] == w.ENTERS_TAPPED), f"with {kinds} on {subject.pronoun}"
        )
    entries = [_entry(each, subject, additional, context) for each in parts]
    if not all(entries):
        return ""
    return " ".join(entries) if parts[0] == w.ENTERS_TAPPED else series(entries)


def _entry(change: Change, subject: Phrase, additional: bool, context: Context) -> str:
    match change:
        case changes.EntersTapped(unless, None, 0):
            return f"tapped unless {condition_text(unless, context)}" if unless else "tapped"
        case changes.EntersUntapped():
            return "untapped"
        case changes.EntersMarked():
            return listed(words_in(change.status, Status))
        case EntersWith():
            return f"with {_counters_on(change, subject.pronoun, additional, context)}"
        case EntersAfter(Apply(what, given, Duration.INDEFINITE), False) if what == w.THIS:
            abilities, count = grants(given, holder_of(subject), context)
            return f"with {abilities}" if count == len(given) else ""
    return ""


def _counters(count: Amount, name: str, additional: bool, context: Context) -> str:
    noun = spaced("additional" * additional, counter_noun(name))
    if not equal_to(count, context.copy()):
        return counted(count, noun, context)
    return f"{letter(count, context)} {plural(noun)}"


def _counters_on(change: EntersWith, it: Phrase, additional: bool, context: Context) -> str:
    def said(count: Amount) -> str:
        size, per = for_each(count, context) or (0, "")
        count = Fixed(size) if size > 0 else count
        return spaced(
            _counters(count, change.kind, additional, context), f"on {it}", per * (size > 0)
        )

    count = change.count
    match count:
        case Plus(first, second) if isinstance(first, Fixed) or for_each(first, context):
            if for_each(second, context):
                return f"{said(first)} plus {said(second)}"
    if for_each(count, context) or not equal_to(count, context.copy()):
        return said(count)
    noun = spaced("additional" * additional, plural(counter_noun(change.kind)))
    return f"a number of {noun} on {it} equal to {value(count, context)}"


@prints(changes.EntersTapped)
def _tapped(rule: changes.EntersTapped, affected: Phrase, context: Context) -> str:
    ways = [condition_text(rule.unless, context)] if rule.unless else []
    if rule.unless_revealed is not None:
        ways.append(f"you reveal {one(rule.unless_revealed, context, Zone.HAND)} from your hand")
    ways += [f"you pay {rule.unless_life} life"] if rule.unless_life else []
    return spaced("enter tapped", f"unless {listed(ways, 'or')}" if ways else "")


@prints(changes.EntersAttacking)
def _attacking(rule: changes.EntersAttacking, affected: Phrase, context: Context) -> str:
    return f"enter attacking what {select(rule.like, context)} attacked"


@prints(changes.Devour)
def _devour(rule: changes.Devour, affected: Phrase, context: Context) -> str:
    return f"have devour {rule.counters}"


@prints(changes.EntersWithByChoice)
def _by_choice(change: changes.EntersWithByChoice, affected: Phrase, context: Context) -> str:
    counters = counted(Fixed(change.count), "+1/+1 counter", context)
    who = "an opponent of your choice chooses" if change.opponent else "you choose"
    text = f"enter with {counters} if {who}"
    if not change.otherwise:
        return text
    return (
        f"{text}, and otherwise {changes_text(affected.pronoun, change.otherwise, context, True)}"
    )


@prints(changes.CantEnter)
def _cant_enter(change: changes.CantEnter, affected: Phrase, context: Context) -> str:
    return "can't enter the battlefield"


@says_whole(changes.CantEnter)
def _kept_where_they_are(affected: Selector, parts: Changes, context: Context) -> str | None:
    places = {
        Zone.GRAVEYARD: "graveyards",
        Zone.GRAVEYARD | Zone.LIBRARY: "graveyards and libraries",
    }
    if parts[1:] or not isinstance(affected, Filter) or affected.zone not in places:
        return None
    cards = several(replace(affected, zone=0), context, Zone.LIBRARY)
    return f"{cards} in {places[affected.zone]} can't enter the battlefield"


# What is done as it enters.


@says_whole(changes.EntersTapped, EntersChoosing, EntersAfter, changes.Amplify)
def _as_it_enters(affected: Selector, parts: Changes, context: Context) -> str | None:
    if isinstance(parts[0], EntersAfter) and (text := _enters(affected, parts, context, "")):
        return text
    subject = any_of(affected, context)
    done = _done(parts, subject, context)
    return done and f"as {subject.does('enter')}, {done}"


def _done(parts: Changes, subject: Phrase, context: Context) -> str:
    tapped = "If you don't, it enters tapped"
    match parts:
        case (changes.EntersTapped(None, None, life),) if life:
            return f"you may pay {life} life. {tapped}"
        case (changes.EntersTapped(unless, Filter() as wanted, 0),):
            card = one(wanted, context, Zone.HAND)
            if unless is not None:
                ways = f"you revealed {card} this way or {condition_text(unless, context)}"
                tapped = f"{capitalized(subject.text)} enters tapped unless {ways}"
            return f"you may reveal {card} from your hand. {tapped}"
        case (changes.Amplify(count, Filter() as wanted),):
            cards = kind(wanted, context, True, Zone.HAND)
            counters = counted(Fixed(count), "+1/+1 counter", context)
            return (
                f"you may reveal any number of other {cards} from your hand. "
                f"{capitalized(subject.text)} enters with {counters} on it for each card revealed "
                "this way"
            )
        case (EntersChoosing() as choice,):
            return f"choose {_word(choice, context)}"
        case (look, EntersChoosing() as choice) if look == _LOOKS_AT_A_HAND:
            return f"look at an opponent's hand, then choose {_word(choice, context)}"
        case (EntersAfter(Choose(among=Filter() as wanted, low=low) as choice, True),):
            if choice == w.choose(wanted, optional=not low):
                return f"{'you may ' * (not low)}choose {one(wanted, context)}"
        case (EntersAfter(effect, False), EntersWith() as counters):
            return _done_for_counters(EntersAfter(effect), counters, subject, context)
    match parts:
        case (EntersAfter(effect),):
            return instructions(effect, context)
    return ""


def _done_for_counters(
    first: EntersAfter, counters: EntersWith, subject: Phrase, context: Context
) -> str:
    inner = inner_context(context)
    done, only = effect_text(first.effect, inner), ""
    match counters.count:
        case Conditional(holds, count, Fixed(0)) if holds == _ANY_WERE:
            only, counters = "if you do, ", replace(counters, count=count)
    entry = _counters_on(counters, subject.pronoun, False, inner)
    return f"{done}. {capitalized(only + subject.does(f'enter with {entry}'))}{inner.where()}"


def _word(choice: EntersChoosing, context: Context) -> str:
    words = choice.words
    if words and words[0].isdigit():
        return "a number" if choice.or_higher else f"a number between {words[0]} and {words[-1]}"
    if choice.naming == Naming.CARD_TYPE and words:
        others = [each for each in TYPE_WORDS if each not in words]
        if len(others) < 3 and words == tuple(each for each in TYPE_WORDS if each in words):
            return "a card type" + (f" other than {listed(others, 'or')}" if others else "")
    if words:
        return listed(words, "or")
    if choice.filter == _NO_BASIC_LAND:
        return "a card name other than a basic land card name"
    if choice.filter is not None:
        return f"{one(choice.filter, context, Zone.LIBRARY)} name"
    noun = with_article(naming_noun(choice.naming))
    return spaced(noun, choice.but and f"other than {choice.but}")


@prints(changes.Amplify)
def _amplify(rule: changes.Amplify, affected: Phrase, context: Context) -> str:
    if rule.filter is None:
        return f"have amplify {rule.counters}"
    counters = counted(Fixed(rule.counters), "+1/+1 counter", context)
    card = kind(rule.filter, context, zone=Zone.HAND)
    return f"enter with {counters} for each other {card} that you reveal from your hand"


@says_whole(changes.EntersAsCopy)
def _as_a_copy(affected: Selector, parts: Changes, context: Context) -> str | None:
    change = parts[0]
    if parts[1:] or not isinstance(change, changes.EntersAsCopy):
        return None
    wanted = change.filter
    original = one(wanted, context) if wanted.whose else f"any {kind(wanted, context)}"
    original += " on the battlefield" * (not wanted.zone and not wanted.whose)
    enter = spaced("enter", "tapped" * change.tapped)
    text = f"you may have {select(affected, context)} {enter} as a copy of {original}"
    if change.counters is not None:
        text += f" with {counted(change.counters, 'additional +1/+1 counter', context)}"
    exceptions = change.exceptions
    assert exceptions is None or isinstance(exceptions, Exceptions)
    text += exception(change.types) + exceptions_text(exceptions, context)
    if change.then == w.when_you_do(w.exile(w.THEM)):
        return f"{text}. When you do, exile that card"
    return f"{text}. {capitalized(instructions(change.then, context))}" if change.then else text


# Abilities that depend on a chosen word (614.12c).


@prints_abilities(Static)
def _by_the_chosen_word(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    match abilities[0]:
        case Static(affected, (EntersChoosing(Naming.WORD, "", None, words),), None, ""):
            if affected == w.THIS and words:
                return _choice_of_counter(words, abilities[1:], context) or _anchored(
                    words, abilities[1:], context
                )
    return None


def _choice_of_counter(
    words: tuple[str, ...], rest: Abilities, context: Context
) -> tuple[str, int] | None:
    counters = []
    for word, ability in zip(words, rest, strict=False):
        match ability:
            case Static(affected, (EntersWith(name, count),), holds, ""):
                if (affected, name, holds) == (w.THIS, word, WasChosen(word)):
                    counters.append(_counters(count, name, False, context))
    if len(counters) != len(words):
        return None
    text = f"{context.this} enters with your choice of {series(counters, 'or')} on it"
    return sentence(text + context.where()), len(words) + 1


def _anchored(words: tuple[str, ...], rest: Abilities, context: Context) -> tuple[str, int] | None:
    lines, count = [f"As {context.this} enters, choose {listed(words, 'or')}."], 0
    for word in words:
        texts = []
        while count < len(rest) and (ability := _if_chosen(word, rest[count])):
            texts.append(ability_text(ability, context.copy()))
            count += 1
        if not texts:
            return None
        lines.append(f"• {word} — {' '.join(texts)}")
    return "\n".join(lines), count + 1


def _if_chosen(word: str, ability: Ability) -> Ability | None:
    """The ability without its condition, if that is this word's being chosen."""
    chosen = WasChosen(word)
    if isinstance(ability, Static) and ability.condition == chosen:
        return replace(ability, condition=None)
    if isinstance(ability, Triggered) and {t.condition for t in ability.triggers} == {chosen}:
        triggers = tuple(replace(each, condition=None) for each in ability.triggers)
        return replace(ability, triggers=triggers)
    return None
