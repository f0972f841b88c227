"""Copy effects and their exceptions."""

from mtg_env.language.english.changes import ability_list, changes_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import IT, Phrase, listed, with_article
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import counted, select
from mtg_env.language.english.terms import counter_noun, type_words
from mtg_env.language.nodes.copies import BecomeCopy, Exceptions, ExtraCounters, IsCopy
from mtg_env.language.nodes.queries import Fixed


def exceptions_text(exceptions: Exceptions | None, context: Context) -> str:
    """With its leading comma, or empty."""
    if exceptions is None:
        return ""
    clauses = [f"its name is {exceptions.name}"] if exceptions.name else []
    clauses += [changes_text(IT, (change,), context) for change in exceptions.changes]
    if exceptions.abilities:
        clauses.append(f"it has {ability_list(exceptions.abilities, 'this permanent', context)}")
    if exceptions.this_ability:
        clauses.append("it has this ability")
    clauses += [_counters(each, context) for each in exceptions.counters]
    return f", except {listed(clauses)}"


def _counters(extra: ExtraCounters, context: Context) -> str:
    counters = counted(Fixed(extra.count), f"additional {counter_noun(extra.kind)}", context)
    only = f" if it's {with_article(' '.join(type_words(extra.types)))}" if extra.types else ""
    return f"it enters with {counters} on it{only}"


@prints(BecomeCopy)
def _becomes_copy(change: BecomeCopy, affected: Phrase, context: Context) -> str:
    original = select(change.original, context)
    return f"become a copy of {original}{exceptions_text(change.exceptions, context)}"


@prints(IsCopy)
def _is_copy(change: IsCopy, affected: Phrase, context: Context) -> str:
    return f"are a copy of {change.values.name}"
