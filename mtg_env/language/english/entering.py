"""The choices that are made as a permanent enters."""

from mtg_env.language.english.changes import changes_text, exception
from mtg_env.language.english.context import Context
from mtg_env.language.english.copies import exceptions_text
from mtg_env.language.english.effects import effect_text
from mtg_env.language.english.grammar import Phrase, listed, spaced, with_article
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import counted, kind, one
from mtg_env.language.english.terms import naming_noun
from mtg_env.language.nodes.changes import (
    CantEnter,
    ChosenNumber,
    ChosenOnEntering,
    EntersAfter,
    EntersAsCopy,
    EntersChoosing,
    EntersUntapped,
    EntersWithByChoice,
    WasChosen,
)
from mtg_env.language.nodes.copies import Exceptions
from mtg_env.language.nodes.queries import Fixed
from mtg_env.language.terms import Zone


@prints(EntersChoosing)
def _choosing(change: EntersChoosing, affected: Phrase, context: Context) -> str:
    if change.words and change.words[0].isdigit():
        return f"enter with your choice of a number from {change.words[0]} to {change.words[-1]}"
    if change.words:
        return f"enter with your choice of {listed(change.words, 'or')}"
    word = with_article(naming_noun(change.naming))
    if change.filter is not None:
        word = f"the name of {one(change.filter, context, Zone.LIBRARY)}"
    return spaced(f"enter with {word} of your choice", change.but and f"other than {change.but}")


@prints(EntersAfter)
def _after(change: EntersAfter, affected: Phrase, context: Context) -> str:
    return f"enter after you do this: [{effect_text(change.effect, context)}]"


@prints(EntersWithByChoice)
def _by_choice(change: EntersWithByChoice, affected: Phrase, context: Context) -> str:
    counters = counted(Fixed(change.count), "+1/+1 counter", context)
    who = "an opponent of your choice chooses" if change.opponent else "you choose"
    text = f"enter with {counters} if {who}"
    if not change.otherwise:
        return text
    return (
        f"{text}, and otherwise {changes_text(affected.pronoun, change.otherwise, context, True)}"
    )


@prints(ChosenOnEntering)
def _chosen(selector: ChosenOnEntering, context: Context) -> Phrase:
    return Phrase(f"the chosen {selector.noun}")


@prints(WasChosen)
def _was_chosen(condition: WasChosen, context: Context, holds: bool) -> str:
    return f"{condition.word} {'was' if holds else 'was not'} chosen"


@prints(EntersAsCopy)
def _as_a_copy(change: EntersAsCopy, affected: Phrase, context: Context) -> str:
    text = f"may enter {'tapped ' * change.tapped}as a copy of any {kind(change.filter, context)}"
    if change.counters is not None:
        text += f" with {counted(change.counters, 'additional +1/+1 counter', context)}"
    exceptions = change.exceptions
    assert exceptions is None or isinstance(exceptions, Exceptions)
    text += exception(change.types) + exceptions_text(exceptions, context)
    return f"{text}. If it does, {effect_text(change.then, context)}" if change.then else text


@prints(EntersUntapped)
def _untapped(change: EntersUntapped, affected: Phrase, context: Context) -> str:
    return "enter untapped"


@prints(CantEnter)
def _cant_enter(change: CantEnter, affected: Phrase, context: Context) -> str:
    return "can't enter the battlefield"


@prints(ChosenNumber)
def _number(amount: ChosenNumber, context: Context) -> str:
    return "the chosen number"
