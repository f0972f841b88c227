"""Continuous effects, as a subject and what it has, is, or may not do."""

from dataclasses import replace
from typing import cast

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.becoming import becoming
from mtg_env.language.english.continuous.granting import having
from mtg_env.language.english.continuous.predicates import Predicate, Said, series
from mtg_env.language.english.continuous.restrictions import one_by_one, restricting
from mtg_env.language.english.continuous.sizes import resizing
from mtg_env.language.english.continuous.whole_rules import Changes, whole_rule
from mtg_env.language.english.grammar import Phrase, listed, with_article
from mtg_env.language.english.printers import PRINTERS
from mtg_env.language.english.terms import mana_symbols, type_words
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.terms import ANY_COLOR


def changes_text(affected: Phrase, parts: Changes, context: Context, starting: bool = False) -> str:
    """A clause for all the parts. `starting` is for an instruction: "gains", not "has"."""
    predicates, clauses = predicates_of(affected, parts, context, starting)
    if predicates:
        clauses.insert(0, f"{affected.subject} {said_together(affected, predicates)}")
    return series(clauses) if clauses else affected.does("are unchanged")


def predicates_of(
    affected: Phrase, parts: Changes, context: Context, starting: bool
) -> tuple[list[Predicate], list[str]]:
    """What can be said of the subject, and a whole clause for each change that cannot."""
    predicates, clauses = [], []
    parts = one_by_one(parts)
    gives = any(isinstance(each, changes.Grant) for each in parts)
    loses_others = gives and parts[0] == w.LOSES_ALL_ABILITIES and not starting
    parts = parts[loses_others:]
    while parts:
        predicate, count = _next(parts, affected, context, starting) or (None, 1)
        if predicate is not None:
            predicates.append(predicate)
        else:
            clause = whole_rule(w.THAT, parts[:1], replace(context, that=affected))
            assert clause, parts[0]
            clauses.append(clause)
        parts = parts[count:]
    return predicates + [Predicate("lose all other abilities")] * loses_others, clauses


def said_together(affected: Phrase, predicates: list[Predicate], duration: str = "") -> str:
    """The duration is put into the last of them."""
    texts = [each.text() for each in predicates[:-1]] + [predicates[-1].text(duration)]
    pairs = zip(predicates, texts, strict=True)
    texts = [affected.agree(text) if each.agrees else text for each, text in pairs]
    if len(texts) == 2 and texts[1].startswith(("its ", "their ")):
        return ", and ".join(texts)
    return series(texts)


def _next(parts: Changes, affected: Phrase, context: Context, starting: bool) -> Said | None:
    change = parts[0]
    said = (
        restricting(parts, affected, context)
        or having(parts, affected, context, starting)
        or becoming(parts, affected, context, starting)
    )
    if said is not None:
        return said
    if printer := PRINTERS.get(type(change)):
        return Predicate(cast("str", printer(change, affected, context))), 1
    if predicate := resizing(change, affected, context):
        return predicate, 1
    text = _other(change, starting)
    return (Predicate(text), 1) if text else None


def _other(change: Change, starting: bool) -> str:
    match change:
        case changes.Control():
            return f"{'come' if starting else 'are'} under your control"
        case changes.CommanderMana():
            identity = "your commander's color identity"
            return f'have "{{T}}: Add one mana of any color in {identity}."'
        case changes.ChosenMana():
            options = listed((*mana_symbols(change.colors), "one mana of the chosen color"), "or")
            return f'have "{{T}}: Add {options}."'
        case changes.BonusMana():
            names = {0: "one mana of the chosen color", ANY_COLOR: "one mana of any color"}
            more = names.get(change.mana) or listed(mana_symbols(change.mana), "or")
            return f"add {more} besides when tapped for mana"
    return ""


def exception(types: int) -> str:
    """The clause for the types that a copy has in addition, if any."""
    added = " ".join(type_words(types))
    return f", except it's {with_article(added)} in addition to its other types" if added else ""
