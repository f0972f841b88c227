"""The steps `choose` and `order`."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from mtg_env.language.nodes.abilities import Morph
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import Replacement
from mtg_env.language.terms import Zone
from mtg_env.scenario.reading.board import SEATS
from mtg_env.scenario.reading.steps import Answer, Choose, Extras, Order
from mtg_env.scenario.running.defaults import is_open, take_default
from mtg_env.scenario.running.picking import (
    DECLARATIONS,
    ORDERINGS,
    SHARINGS,
    continues,
    picking,
    refuse,
    take_modes,
    take_number,
    take_shares,
)
from mtg_env.scenario.running.table import RefusedError, Table, index_of
from mtg_env.scenario.running.words import option_naming, option_saying
from mtg_env.state.decisions import Act, Ask, Decision
from mtg_env.state.objects import GameObject

_NEVER_CHOSEN = (Ask.PRIORITY, Ask.PAY_MANA, *DECLARATIONS)
_YES_OR_NO = (Ask.MAY, Ask.MAY_PAY, Ask.PAY_LIFE, Ask.PAY_GENERIC, Ask.OPTIONAL_COST)
_RETARGETING = (Ask.OLD_TARGET, Ask.NEW_TARGET)
_OPTIONAL_PICKS = (Ask.CHOOSE, Ask.COPY, Ask.OPENING_HAND)


def answers(table: Table, step: Choose | Order) -> Iterator[Table]:
    """The table after the step, for each of the waiting questions that it can be an answer to."""
    what = "an order" if isinstance(step, Order) else "an answer"
    refusal = RefusedError(f"nothing asked {SEATS[step.by]} for {what}")
    found = asked_for_order = False
    for waiting in waiting_questions(table):
        question = waiting.question
        assert question is not None
        is_order = question.kind in ORDERINGS or _is_among_replacements(question)
        asked_for_order = asked_for_order or (is_order and not waiting.is_forced)
        if not is_for(step, question):
            if is_open(waiting) and not waiting.is_forced:
                refusal = RefusedError(f"{refusal}: {waiting.describe_question()}")
            continue
        try:
            for answered in _answer(waiting, step):
                found = True
                yield answered
        except RefusedError as error:
            refusal = error
    if found:
        return
    if isinstance(step, Choose) or asked_for_order or not _order_is_of_no_account(table, step):
        raise refusal
    yield table.copy()


def waiting_questions(table: Table) -> Iterator[Table]:
    """A copy at each question up to the first that needs a step."""
    table = table.copy()
    table.skipped = 0
    last = None
    while (question := table.question) is not None:
        is_rest_of_targets = question.kind == Ask.TARGETS and not table.is_forced
        if last is None or not continues(last, question) or is_rest_of_targets:
            yield table.copy()
        last = question
        if not take_default(table):
            return


def is_for(step: Choose | Order | None, question: Decision) -> bool:
    """Whether a step is by the player asked, and of the kind that answers the question."""
    if isinstance(step, Order) and question.kind == Ask.ORDER_TRIGGERS:
        return question.player in step.team  # 805.7
    if step is None or step.by != question.player:
        return False
    if isinstance(step, Order):
        return question.kind in ORDERINGS or _is_among_replacements(question)
    if question.kind in ORDERINGS:
        return question.kind == Ask.ORDER_REPLACEMENTS and len(question.options) > 1
    if question.kind == Ask.OLD_TARGET:
        return len(question.options) > 1
    return question.kind not in _NEVER_CHOSEN


def _is_among_replacements(question: Decision) -> bool:
    return question.kind == Ask.REPLACE and sum(o.act == Act.PICK for o in question.options) > 1


def _order_is_of_no_account(table: Table, step: Order) -> bool:
    """The engine does not ask about replacement effects whose order changes nothing."""
    return len(step.names) > 1 and all(
        any(
            isinstance(node, Replacement)
            for each in table.named(name)
            for node in walk(each.face.card)
        )
        for name in step.names
    )


def _answer(table: Table, step: Choose | Order) -> Iterator[Table]:
    if isinstance(step, Order):
        yield _ordered(table, step.names)
    else:
        yield from _chosen(table, step.answer)


def _chosen(table: Table, answer: Answer) -> Iterator[Table]:
    question = table.question
    if question is None or question.kind in _NEVER_CHOSEN:
        raise RefusedError("there is more in the answer than was asked for")
    if isinstance(answer, bool):
        yield from _agreed(table, question) if answer else _declined(table, question)
    elif question.kind in _YES_OR_NO or question.kind == Ask.SEARCH_ZONES:
        yield from _agreed_with_details(table, question, answer)
    elif question.kind == Ask.AS_UNBLOCKED and isinstance(answer, dict):
        yield from _chosen(table.after(0), answer)
    elif isinstance(answer, dict):
        yield _divided(table, question, answer)
    elif isinstance(answer, int):
        yield _numbered(table, question, (answer,))
    elif numbers := tuple(each for each in answer if isinstance(each, int)):
        yield _numbered(table, question, numbers)
    else:
        yield from _named(table, question, tuple(map(str, answer)))


def _declined(table: Table, question: Decision) -> Iterator[Table]:
    no = index_of(question, Act.NO)
    if no is not None:
        yield table.after(no)
    elif index_of(question, Act.DONE) is not None:
        yield from _named(table, question, ())
    elif question.kind == Ask.NEW_TARGET and question.options[0].subject.id == question.about.id:
        yield _with_each_part(table, question, 0)
    else:
        raise refuse(table, "false")


def _with_each_part(table: Table, question: Decision, index: int) -> Table:
    """Takes the first (0) or the last (-1) option of every decision of a question."""
    part: Decision | None = question
    while part is not None and (part is question or continues(question, part)):
        table.take(index % len(part.options))
        part = table.question
    return table


def _agreed(table: Table, question: Decision) -> Iterator[Table]:
    """Where the engine asks only what to pick, "you may" is yes to picking something."""
    yes = index_of(question, Act.ZONES if question.kind == Ask.SEARCH_ZONES else Act.YES)
    if yes is not None:
        yield table.after(yes)
        if question.kind == Ask.SEARCH_ZONES:
            yield from _only_pick(table.after(yes))
    elif question.kind == Ask.CAST:
        yield from _cast(table, question, None)
    elif (question.kind == Ask.REPLACE and len(question.options) == 2) or (
        question.kind == Ask.REVEAL and len(question.options) > 1
    ):
        yield table.after(1)
    elif (
        question.kind == Ask.UNTAP
        and sum(o.act == Act.PICK for o in question.options) <= question.high
    ):
        yield _with_each_part(table, question, -1)
    elif question.kind == Ask.NEW_TARGET and not table.is_forced:
        yield table
    elif question.kind in _OPTIONAL_PICKS and question.low == 0 and len(question.options) > 1:
        yield from _only_pick(table)
        yield table
    else:
        raise refuse(table, "true")


def _cast(table: Table, question: Decision, name: str | None) -> Iterator[Table]:
    """Begins a spell that an effect offers, face up. With no name, there must be only one."""
    acts = (Act.CAST, Act.PLAY)
    offered = {each.subject.id for each in question.options if each.act in acts}
    if name is not None:
        ways = list(table.pickings(name, acts))
    else:
        ways = [(table, i) for i, each in enumerate(question.options) if each.act in acts]
    for twin, index in ways if name is not None or len(offered) == 1 else []:
        if not isinstance(question.options[index].node, Morph):
            twin.take(index)
            twin.casting = Extras() if question.options[index].act == Act.CAST else None
            yield twin
            return
    raise refuse(table, name or "true")


def _only_pick(table: Table) -> Iterator[Table]:
    question = table.question
    if question is not None and [each.act for each in question.options] == [Act.DONE, Act.PICK]:
        yield table.after(1)


def _agreed_with_details(table: Table, question: Decision, answer: Answer) -> Iterator[Table]:
    """An answer to what a "you may" goes on to ask says yes to it."""
    searching = question.kind == Ask.SEARCH_ZONES
    if searching and isinstance(answer, tuple):
        zones = option_saying(question, tuple(map(str, answer))) if answer else 0
        if zones is not None:
            yield table.after(zones)
            return
    yes = index_of(question, Act.ZONES if searching else Act.YES)
    agreed = None if yes is None else table.after(yes)
    following = None if agreed is None else agreed.question
    if agreed is not None and agreed.is_forced and following and following.kind == Ask.OLD_TARGET:
        agreed.skip()
        following = agreed.question
    if (
        agreed is None
        or following is None
        or (question.kind == Ask.MAY_PAY and following.kind not in (Ask.X, Ask.SPEND))
        or not (_is_from(following, question.source) or following.kind in _RETARGETING)
    ):
        raise refuse(table, "anything but true or false")
    yield from _chosen(agreed, answer)


def _is_from(question: Decision, source: GameObject) -> bool:
    """It may be asked by a stand-in, which follows an instruction for another player."""
    asker = question.source
    return asker.id == source.id or (asker.zone == Zone.NOWHERE and asker.source == source.source)


def _numbered(table: Table, question: Decision, numbers: tuple[int, ...]) -> Table:
    if question.kind in (Ask.MODES, Ask.ONE_OF, Ask.ROOM):
        take_modes(table, numbers)
        return table
    if question.kind == Ask.NAME:
        return _with_words(table, tuple(str(number) for number in numbers))
    last = None
    for number in numbers:
        if last is not None and not continues(last, table.question):
            raise RefusedError(f"there is no room in the answer for {number}")
        last = table.question
        take_number(table, number)
    return table


def _divided(table: Table, question: Decision, shares: dict[str, int]) -> Table:
    if question.kind == Ask.TARGETS:
        table = next(picking(table, tuple(shares)))
    dividing = table.question
    if dividing is None or dividing.kind not in SHARINGS:
        raise refuse(table, "a division")
    take_shares(table, shares)
    return table


def _named(table: Table, question: Decision, names: tuple[str, ...]) -> Iterator[Table]:
    if question.kind == Ask.ORDER_REPLACEMENTS:
        yield _ordered(table, names)
    elif question.kind == Ask.CAST and len(names) < 2:
        yield from _cast(table, question, names[0]) if names else _declined(table, question)
    elif question.kind == Ask.MODES and not names:
        yield _numbered(table, question, ())
    elif question.kind == Ask.NAME and names:
        yield _with_words(table, names)
    elif question.kind == Ask.MANA_TYPE and len(names) > 1:
        for rest in _named(table, question, names[:1]):
            yield from _chosen(rest, names[1:])
    elif question.kind in (Ask.ONE_OF, Ask.MANA_TYPE, Ask.MODES, Ask.ROOM):
        index = option_saying(question, names)
        if index is None:
            raise refuse(table, " ".join(names) or "nothing")
        yield table.after(index)
    elif question.kind == Ask.SCRY and question.high == 1 and names in (("top",), ("bottom",)):
        yield table.after(names == ("bottom",))
    else:
        yield from islice(picking(table, names), 1)


def _with_words(table: Table, words: tuple[str, ...]) -> Table:
    """A text change asks for two words in a row."""
    for word in words:
        question = table.question
        index = None
        if question is not None and question.kind == Ask.NAME:
            index = option_naming(table, question, word)
        if index is None:
            raise refuse(table, word)
        table.take(index)
    return table


def _ordered(table: Table, names: tuple[str, ...]) -> Table:
    """The engine does not ask for the last of an order, or tell apart effects that act alike."""
    first = table.question
    assert first is not None
    if first.kind not in (Ask.ORDER_REPLACEMENTS, Ask.REPLACE) and len(names) > first.high:
        raise refuse(table, f"an order of {len(names)}")
    last = None
    for name in names:
        question = table.question
        goes_on = question is not None and question.kind == first.kind == Ask.REPLACE
        if question is None or not (last is None or goes_on or continues(last, question)):
            if not any(_could_be(table, name, option.subject.source) for option in first.options):
                raise RefusedError(f"{name} is not among what is being ordered")
            continue
        last = question
        picked = next(table.pickings(name), None)
        if picked is not None:
            table = picked[0]
            table.take(picked[1])
        elif table.is_forced and _could_be(table, name, question.options[0].subject.source):
            table.take(0)
        else:
            raise refuse(table, name)
    return table


def _could_be(table: Table, name: str, id: int) -> bool:
    return any(each.card is table.latest(id).card for each in table.named(name))
