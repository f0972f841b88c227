"""Gives one answer to a question that the engine asks as several small decisions.

A search is a generator of the tables that an answer can lead to, the best first. One that gives
none raises `RefusedError`, or ends.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias, TypeVar

from mtg_env.language.nodes.costs import Spend
from mtg_env.language.nodes.queries import Word
from mtg_env.scenario.running.table import RefusedError, Table, index_of
from mtg_env.state.decisions import Act, Ask, Decision

T = TypeVar("T")
_Picking: TypeAlias = tuple[Table, tuple[str, ...], Decision | None]  # names left, last decision
DECLARATIONS = (Ask.ATTACKERS, Ask.ATTACK_TARGET, Ask.BLOCKERS, Ask.BLOCK_TARGET)
ORDERINGS = (
    Ask.ORDER_TRIGGERS,
    Ask.ORDER_REPLACEMENTS,
    Ask.ORDER_CARDS,
    Ask.ORDER_GRAVEYARD,
    Ask.ORDER_TIMESTAMPS,
)
SHARINGS = (Ask.COMBAT_DAMAGE, Ask.DIVIDE, Ask.REMOVE_COUNTERS)
_IN_PARTS = (Ask.TARGETS, Ask.MODES, Ask.SPEND, Ask.ORDER_REPLACEMENTS, *SHARINGS)


def search(start: T, branches: Callable[[T], Iterable[T] | None]) -> Iterator[T]:
    """The ends of a tree, depth first. `branches` gives None at an end.

    If there is no end, this raises the refusal that came deepest.
    """
    path: list[Iterator[T]] = [iter([start])]
    refusal, refused_at, found = RefusedError("it cannot be completed"), 0, False
    while path:
        try:
            node = next(path[-1], None)
            if node is None:
                path.pop()
                continue
            more = branches(node)
        except RefusedError as error:
            if len(path) > refused_at:
                refusal, refused_at = error, len(path)
            continue
        if more is None:
            found = True
            yield node
        else:
            path.append(iter(more))
    if not found:
        raise refusal


def refuse(table: Table, what: object) -> RefusedError:
    return RefusedError(f"{what} is not an answer: {table.describe_question()}")


def continues(earlier: Decision, later: Decision | None) -> bool:
    """Whether two decisions in a row are parts of one question."""
    if later is None or (earlier.kind, earlier.player) != (later.kind, later.player):
        return False
    if earlier.source.id != later.source.id:
        return False
    if later.kind == Ask.ORDER_REPLACEMENTS:
        return len(earlier.options) > 1 and earlier.about.id == later.about.id
    return later.kind in _IN_PARTS or len(later.picks) > 0


def picking(table: Table, names: tuple[str, ...]) -> Iterator[Table]:
    """Answers the open question with exactly these objects."""

    def branches(node: _Picking) -> Iterator[_Picking] | None:
        table, left, last = node
        question = table.question
        if last is None or continues(last, question):
            return ((*each, question) for each in next_picks(table, left))
        if left:
            raise RefusedError(f"there is no room in the answer for {', '.join(left)}")
        return None

    start: _Picking = (table, names, None)
    return (end[0] for end in search(start, branches))


def next_picks(table: Table, names: tuple[str, ...]) -> Iterator[tuple[Table, tuple[str, ...]]]:
    """The ways to make one decision from a list of names, each with the names that are left.

    Where all must be picked the engine sets their order, so any name of the list may be next.
    """
    question = table.question
    assert question is not None
    in_order = question.kind == Ask.NEW_TARGET or (question.kind, question.high) == (Ask.TARGETS, 1)
    any_order = table.is_forced and not in_order
    found = False
    for name in dict.fromkeys(names if any_order else names[:1]):
        place = names.index(name)
        for twin, index in table.pickings(name):
            twin.take(index)
            found = True
            yield twin, names[:place] + names[place + 1 :]
    done = index_of(question, Act.DONE)
    spends_itself = isinstance(question.node, Spend) and question.node.filter is None
    if spends_itself:
        yield table.after(0), names
    elif done is not None and (not names or question.kind == Ask.TARGETS):
        yield table.after(done), names
    elif done is not None and not found and question.kind == Ask.SPEND:
        yield table.after(done), names  # they may be for the next part of the cost
    elif not found:
        raise refuse(table, names[0] if names else "stopping here")


def take_number(table: Table, number: int) -> None:
    """A large number is reached through the ranges that hold it."""
    while (question := table.question) is not None:
        for index, option in enumerate(question.options):
            if option.act in (Act.NUMBER, Act.RANGE) and option.number <= number <= option.last:
                table.take(index)
                break
        else:
            break
        if option.act == Act.NUMBER:
            return
    raise refuse(table, number)


def take_modes(table: Table, modes: tuple[int, ...]) -> None:
    first = table.question
    assert first is not None
    for place, mode in enumerate(modes):
        question = table.question
        if question is None or (place > 0 and not continues(first, question)):
            raise RefusedError(f"mode {mode} is one mode too many")
        numbers = [each.number if each.act == Act.MODE else None for each in question.options]
        if mode not in numbers:
            raise refuse(table, f"mode {mode}")
        table.take(numbers.index(mode))
    question = table.question
    if question is not None and continues(first, question):
        done = index_of(question, Act.DONE)
        if done is None:
            raise refuse(table, "stopping here")
        table.take(done)


def take_shares(table: Table, shares: dict[str, int]) -> None:
    """Divides something. What is not named gets none, and a name is one recipient.

    Counters that come off are named by their kind or by what has them.
    """
    left = dict(shares)
    first = question = table.question
    assert first is not None
    while question is not None and continues(first, question):
        kind = question.node.text if isinstance(question.node, Word) else None
        names = [name for name in left if name == kind or table.is_named(question.about, name)]
        labels = [name for name in names if name in table.layout.labels]
        take_number(table, left.pop((labels or names)[0]) if names else 0)
        question = table.question
    for name, share in left.items():
        if share > 0:
            raise RefusedError(f"{name} cannot be given {share}")
