"""Copy effects and their exceptions."""

from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.becoming import becoming
from mtg_env.language.english.continuous.changes import said_together
from mtg_env.language.english.continuous.granting import grants
from mtg_env.language.english.continuous.predicates import Predicate, series
from mtg_env.language.english.continuous.sizes import size_text
from mtg_env.language.english.grammar import IT, Phrase, with_article
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import counted, select
from mtg_env.language.english.terms import counter_noun, type_words
from mtg_env.language.nodes.changes import Grant, SetStats
from mtg_env.language.nodes.copies import BecomeCopy, Exceptions, ExtraCounters, IsCopy
from mtg_env.language.nodes.queries import Fixed


def exceptions_text(exceptions: Exceptions | None, context: Context) -> str:
    """With its leading comma, or empty."""
    if exceptions is None:
        return ""
    clauses = [f"its name is {exceptions.name}"] if exceptions.name else []
    parts = exceptions.changes
    while parts:
        if isinstance(parts[0], SetStats):
            text, count = f"is {size_text(parts[0], context)}", 1
        else:
            predicate, count = becoming(parts, IT, context, False) or (Predicate("are the same"), 1)
            text = said_together(IT, [predicate])
        clauses.append(f"it {text}".replace("it is ", "it's ", 1))
        parts = parts[count:]
    clauses += [_counters(each, context) for each in exceptions.counters]
    parts = tuple(map(Grant, exceptions.abilities))
    while parts:
        text, count = grants(parts, "this permanent", context)
        clauses.append(f"it has {text}")
        parts = parts[count:]
    if exceptions.this_ability:
        clauses.append("it has this ability")
    return f", except {series(clauses)}" if clauses else ""


def _counters(extra: ExtraCounters, context: Context) -> str:
    counters = counted(Fixed(extra.count), f"additional {counter_noun(extra.kind)}", context)
    only = f" if it's {with_article(' '.join(type_words(extra.types)))}" if extra.types else ""
    return f"it enters with {counters} on it{only}"


@prints(BecomeCopy)
def _becomes_copy(change: BecomeCopy, affected: Phrase, context: Context) -> str:
    original = select(change.original, context)
    copy = "copies" if affected.plural else "a copy"
    return f"become {copy} of {original}{exceptions_text(change.exceptions, context)}"


@prints(IsCopy)
def _is_copy(change: IsCopy, affected: Phrase, context: Context) -> str:
    return f"are a copy of {change.values.name}"
