"""The steps `play`, `cast`, `activate` and `turn_up`, with the choices that they carry."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, replace
from typing import TypeAlias

from mtg_env.engine.casting.permissions import WITHOUT_PAYING
from mtg_env.language.nodes.abilities import (
    Activated,
    AdditionalCost,
    AlternativeCost,
    ManaAbility,
    Morph,
    SpecialAction,
    Triggered,
)
from mtg_env.language.nodes.costs import Cost, ManaCost
from mtg_env.language.terms import MANA_LETTERS, Zone
from mtg_env.scenario.reading.board import SEATS
from mtg_env.scenario.reading.names import forms_of
from mtg_env.scenario.reading.steps import MANA, Extras, Use
from mtg_env.scenario.running.defaults import take_default
from mtg_env.scenario.running.floating import floatings
from mtg_env.scenario.running.picking import next_picks, refuse, search, take_modes, take_number
from mtg_env.scenario.running.table import RefusedError, Table, index_of
from mtg_env.state.decisions import Act, Ask, Decision, Option
from mtg_env.state.objects import NOTHING

_Progress: TypeAlias = tuple[Table, Extras]
_ACTS = {"play": Act.PLAY, "cast": Act.CAST, "activate": Act.ACTIVATE, "turn_up": Act.TURN_UP}
_ASKED_IN_CASTING = (
    Ask.MODES,
    Ask.OPTIONAL_COST,
    Ask.SPLICE,
    Ask.OPPONENT,
    Ask.X,
    Ask.TARGETS,
    Ask.DIVIDE,
    Ask.PAY_LIFE,
    Ask.PAY_GENERIC,
    Ask.WHICH_COST,
    Ask.SPEND,
    Ask.CREW,
    Ask.PAY_MANA,
    Ask.MANA_TYPE,
)


def use(table: Table, step: Use) -> Table:
    """`table` has the player at priority, or offered a spell to cast."""
    try:
        return _use(table, step)
    except RefusedError:
        for floated, extras in floatings(table, step.extras):
            with suppress(RefusedError):
                return _use(floated, replace(step, extras=extras))
        raise


def _use(table: Table, step: Use) -> Table:
    """The first object and way that is legal is taken."""
    question = table.question
    assert question is not None
    refusal = None
    act = Act.MAKE_MANA if step.ability == MANA else _ACTS[step.verb]
    acts = (act, Act.SPECIAL) if act == Act.ACTIVATE else (act,)
    for twin, index in table.pickings(step.name, acts):
        extras = _extras_for(twin, step, question.options[index])
        if extras is not None:
            twin.take(index)
            twin.casting = extras
            try:
                return carry_on(twin)
            except RefusedError as error:
                refusal = refusal or error
    verb = step.verb.replace("_", " ")
    raise refusal or RefusedError(f"{SEATS[step.by]} cannot {verb} {step.name} now")


def _extras_for(table: Table, step: Use, option: Option) -> Extras | None:
    """The choices still to make if this option is the way that the step asks for."""
    node, extras = option.node, step.extras
    if isinstance(node, Morph) and option.act == Act.CAST:
        return replace(extras, face_down=False) if extras.face_down else None
    if extras.face_down:
        return None
    if isinstance(node, ManaAbility) and not node.mixed and extras.makes:
        is_meant = {_mana_of(letter) for letter in extras.makes} == {option.number}
        return replace(extras, makes=None) if is_meant else None
    if WITHOUT_PAYING.keyword in extras.costs:
        left = _less(extras.costs, WITHOUT_PAYING.keyword)
        is_free = isinstance(node, AlternativeCost) and node.keyword == WITHOUT_PAYING.keyword
        return replace(extras, costs=left) if is_free else None
    if isinstance(node, AlternativeCost) and node is not WITHOUT_PAYING:
        for keyword in forms_of(node.keyword):
            if keyword in extras.costs:
                return replace(extras, costs=_less(extras.costs, keyword))
        return None if node.zone == Zone.HAND and option.act == Act.CAST else extras
    if any(way.keyword in extras.costs for way in option.subject.card.alternatives):
        return None
    if isinstance(node, SpecialAction):
        return extras if str(step.ability) in forms_of(node.keyword) else None
    if not isinstance(node, Activated):
        return extras
    if isinstance(step.ability, str):
        return extras if step.ability in forms_of(node.keyword) else None
    every = table.state.objects[option.subject.id].abilities.every
    abilities = [each for each in every if isinstance(each, Activated)]
    return extras if abilities[step.ability - 1 : step.ability] == [node] else None


def _mana_of(letter: str) -> int:
    return 1 << MANA_LETTERS.index(letter)


def _less(words: tuple[str, ...], word: str) -> tuple[str, ...]:
    place = words.index(word)
    return words[:place] + words[place + 1 :]


def carry_on(table: Table, any_answer: bool = False) -> Table:
    """Goes on with `table.casting` to its end, or to a question that it leaves open.

    With `any_answer` it tries every answer to those, to see whether it can be completed at all.
    """
    if table.casting is None:
        return table

    def branches(progress: _Progress) -> Iterator[_Progress] | None:
        table, extras = progress
        while table.is_forced and not _is_casting(table.question):
            table.skip()
        question = table.question
        if question is None or not _is_casting(question):
            stack = table.state.stack  # an X of revealed cards is not asked for
            _require_all_used(
                replace(extras, x=None) if stack and stack[-1].choices.x == extras.x else extras
            )
            table.casting = None
            return None
        table.casting = extras
        if _is_about_planned_mana(question):
            return ((table.after(index), extras) for index in range(len(question.options)))
        if _is_covered(question, extras):
            return _answers(table, question, extras)
        twin = table.copy()
        if take_default(twin):
            return iter([(twin, extras)])
        if any_answer:
            return ((table.after(index), extras) for index in range(len(question.options)))
        return None

    return next(search((table, table.casting), branches))[0]


def _is_casting(question: Decision | None) -> bool:
    if question is None or question.kind not in _ASKED_IN_CASTING:
        return False
    return not isinstance(question.source.choices.ability, Triggered)


def _is_about_planned_mana(question: Decision) -> bool:
    """A step does not say how such an ability is paid for, or what its spare mana is."""
    return question.kind in (Ask.SPEND, Ask.MANA_TYPE) and question.about is not NOTHING


def _is_covered(question: Decision, extras: Extras) -> bool:
    if question.player != question.source.controller and question.kind == Ask.TARGETS:
        return bool(extras.targets)  # or else that player's own step chooses
    given = {
        Ask.MODES: extras.modes,
        Ask.X: extras.x,
        Ask.TARGETS: extras.targets,
        Ask.DIVIDE: extras.divide,
        Ask.SPEND: extras.pay,
        Ask.CREW: extras.pay,
        Ask.PAY_MANA: extras.mana,
        Ask.MANA_TYPE: extras.makes,
        Ask.OPPONENT: None,
    }
    return isinstance(question.node, ManaCost) or given.get(question.kind, True) is not None


def _require_all_used(extras: Extras) -> None:
    for part in fields(extras):
        left = getattr(extras, part.name)
        if left:
            key = "with" if part.name == "costs" else part.name
            shown = ", ".join(map(str, left)) if isinstance(left, tuple) else left
            raise RefusedError(f"it has no use for {shown} in `{key}`")


def _answers(table: Table, question: Decision, extras: Extras) -> Iterator[_Progress]:
    kind = question.kind
    if kind == Ask.TARGETS:
        for twin, left in next_picks(table, extras.targets or ()):
            yield twin, replace(extras, targets=left)
    elif kind in (Ask.SPEND, Ask.CREW):
        for twin, left in next_picks(table, extras.pay or ()):
            yield twin, replace(extras, pay=left)
    elif kind == Ask.SPLICE:
        for twin, left in next_picks(table, extras.splice):
            yield twin, replace(extras, splice=left)
    elif kind == Ask.PAY_MANA:
        yield from _tappings(table, question, extras)
    elif kind == Ask.PAY_LIFE:
        yield from _phyrexian_payments(table, question, extras)
    elif kind == Ask.WHICH_COST:
        for index, option in enumerate(question.options):
            life = option.node.life if isinstance(option.node, Cost) else 0
            if life <= extras.life:
                yield table.after(index), replace(extras, life=extras.life - life)
            elif not extras.life:
                yield table.after(index), extras
    elif isinstance(question.node, ManaCost):  # as many colours as `mana` allows
        yield from ((table.after(index), extras) for index in range(len(question.options))[::-1])
    elif kind == Ask.PAY_GENERIC:
        yield from ((table.after(index), extras) for index in range(len(question.options)))
    else:
        twin = table.copy()
        yield twin, _announce(twin, question, extras)


def _announce(table: Table, question: Decision, extras: Extras) -> Extras:
    if question.kind == Ask.MODES:
        take_modes(table, extras.modes or ())
        return replace(extras, modes=None)
    if question.kind == Ask.X:
        take_number(table, extras.x or 0)
        return replace(extras, x=None)
    if question.kind == Ask.DIVIDE:
        if not extras.divide:
            raise RefusedError("`divide` needs a number for each target")
        take_number(table, extras.divide[0])
        return replace(extras, divide=extras.divide[1:])
    if question.kind == Ask.MANA_TYPE:
        types = [option.number for option in question.options]
        if not extras.makes or _mana_of(extras.makes[0]) not in types:
            raise RefusedError("`makes` needs a type that it can add for each mana")
        table.take(types.index(_mana_of(extras.makes[0])))
        return replace(extras, makes=extras.makes[1:])
    assert isinstance(question.node, AdditionalCost)
    in_full = f"{question.node.keyword} {question.node.cost.mana.text.lower()}"
    forms = [each for each in (in_full, *forms_of(question.node.keyword)) if each in extras.costs]
    keyword = next(iter(forms), question.node.keyword)
    paid = keyword in extras.costs
    answer = index_of(question, Act.YES if paid else Act.NO)
    if answer is None:
        raise RefusedError(f"it cannot be cast without {keyword}")
    table.take(answer)
    return replace(extras, costs=_less(extras.costs, keyword)) if paid else extras


def _phyrexian_payments(table: Table, question: Decision, extras: Extras) -> Iterator[_Progress]:
    with_life, with_mana = index_of(question, Act.YES), index_of(question, Act.NO)
    if with_life is not None and extras.life >= 2:
        yield table.after(with_life), replace(extras, life=extras.life - 2)
    if with_mana is None:
        raise RefusedError("neither mana nor `life` pays for a Phyrexian symbol")
    yield table.after(with_mana), extras


def _tappings(table: Table, question: Decision, extras: Extras) -> Iterator[_Progress]:
    """Every source listed is used, and no other. Mana already in the pool is spent first."""
    if index_of(question, Act.MAKE_MANA) is None:
        yield table.after(0), extras
        return
    if not extras.mana:
        raise RefusedError("the sources in `mana` do not pay for it")
    for twin, index in table.pickings(extras.mana[0], (Act.MAKE_MANA,)):
        twin.take(index)
        yield twin, replace(extras, mana=extras.mana[1:])
    raise refuse(table, extras.mana[0])
