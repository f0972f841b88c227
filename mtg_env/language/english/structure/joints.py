"""How clauses are joined into sentences."""

import re
from dataclasses import replace
from typing import Final

from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import YOU, capitalized

_QUOTED: Final = re.compile(r'"[^"]*"')
_OUTCOME: Final = re.compile(
    r"(when|if) (you|they|a player) (do|does|don't|can't|(win|lose) the flip),"
    r"|when [^,]* this way,"
)
_ROUTINE: Final = re.compile(r"(draw a card|scry \d+)$|put the rest")
_COMPOUND: Final = re.compile(r"\. |\n|\b(if(?! able)|unless|may)\b")


def is_outcome(clause: Clause) -> bool:
    """Whether it starts as "if you do" does, and so has to start a sentence."""
    return bool(_OUTCOME.match(clause.text))


def has_sentences(clause: Clause) -> bool:
    return ". " in _QUOTED.sub("", clause.text) or '." ' in clause.text


def is_simple(clause: Clause) -> bool:
    """Whether "if" or "unless" after it could only be for all of it."""
    return not clause.hangs and not _COMPOUND.search(_QUOTED.sub("", clause.text))


def qualified(clause: Clause, words: str, context: Context) -> Clause | None:
    """With words added before its "where X is", unless they need that letter for something else."""
    head, joint, meaning = clause.text.rpartition(", where ")
    where = joint + meaning if joint and '"' not in meaning else ""
    theirs = context.where()
    if where and theirs and where != theirs:
        return None
    bare = replace(clause, text=head, action=clause.action.removesuffix(where)) if where else clause
    return bare.plus(f" {words}{where or theirs}")


def followed_by(text: str, sentence: str, gap: str = " ") -> str:
    stop = "" if text.endswith('."') else "."
    return f"{text}{stop}{gap}{capitalized(sentence)}"


def in_sentences(clauses: list[Clause]) -> Clause:
    """A sentence for each. One that could be read as part of a branch says that it is not."""
    whole, *rest = with_shared_doers(clauses)
    for clause in rest:
        is_clear = clause.text.startswith("if ") or _ROUTINE.match(clause.text)
        text = f"either way, {clause.text}" if whole.hangs and not is_clear else clause.text
        text = followed_by(whole.text, text, "\n" if whole.awaits else " ")
        whole = Clause(text, hangs=clause.hangs, awaits=clause.awaits)
    return whole


def in_a_chain(clauses: list[Clause]) -> Clause:
    """In one sentence if that can be done, since together they are a branch."""
    whole, *rest = with_shared_doers(clauses)
    last, is_told = whole, whole.doer != YOU
    for clause in rest:
        if last.hangs and not is_outcome(clause):
            whole = Clause(f"[{whole.text}], then {clause.text}")
        elif is_outcome(clause) or has_sentences(last):
            whole = whole.plus(followed_by(whole.text, clause.text)[len(whole.text) :])
        else:
            subject = "you " if is_told and clause.text == clause.action else ""
            whole = whole.plus(f", then {subject}{clause.text}")
        whole = replace(whole, hangs=clause.hangs, player=None)
        last, is_told = clause, is_told or clause.player is not None
    return whole


def with_shared_doers(clauses: list[Clause]) -> list[Clause]:
    """What another player does in a row is said of them once."""
    joined = clauses[:1]
    for at, clause in enumerate(clauses[1:], 1):
        last = joined[-1]
        is_checked = any(map(is_outcome, clauses[at + 1 : at + 2]))
        is_alike = clause.player is not None and clause.player == last.player
        is_alike = is_alike and "the sacrificed" not in clause.text
        if is_alike and not is_checked and is_simple(last) and is_simple(clause):
            is_short = "," not in last.text and " and " not in last.text
            joint = (
                " and " if is_short and clause.action.startswith(("gain", "lose")) else ", then "
            )
            deed = clause.text.removeprefix(f"{clause.doer.subject} ")
            action = last.action + joint + clause.action
            joined[-1] = replace(last, text=last.text + joint + deed, action=action)
        else:
            joined.append(clause)
    return [_each_of_both(clause) for clause in joined]


def _each_of_both(clause: Clause) -> Clause:
    subject = f"{clause.doer.subject} "
    deed = clause.text.removeprefix(subject)
    if not subject.startswith("you and ") or deed == clause.text or deed.startswith("each "):
        return clause
    return replace(clause, text=f"{subject}each {deed}")
