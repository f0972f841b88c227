"""The decisions that a script need not spell out."""

from __future__ import annotations

from mtg_env.engine.costs.mana import is_plain_land
from mtg_env.language.nodes.abilities import ManaAbility
from mtg_env.language.nodes.changes import Devour, EntersWith, PreventDamage
from mtg_env.language.nodes.effects import Move
from mtg_env.language.terms import PLUS_ONE, Step, Type
from mtg_env.scenario.running.table import ScriptError, Table, index_of
from mtg_env.state.decisions import Act, Ask, Decision, Option
from mtg_env.state.mana_abilities import is_planned
from mtg_env.state.match import first_card_id

_NOT_QUESTIONS = (Ask.PRIORITY, Ask.ATTACKERS, Ask.BLOCKERS)
_FIRST_WILL_DO = (
    Ask.ORDER_TRIGGERS,
    Ask.ORDER_GRAVEYARD,
    Ask.ORDER_TIMESTAMPS,
    Ask.PAY_GENERIC,
    Ask.MULLIGAN,  # after a restart
    Ask.BLOCK_TARGET,  # of a required block that the script passes over
)


def is_open(table: Table) -> bool:
    """Whether the engine waits for an answer, not for a player to act or declare."""
    decision = table.state.decision
    return decision is not None and decision.kind not in _NOT_QUESTIONS


def take_default(table: Table) -> bool:
    """Makes the next decision if it needs no step, and says whether it did."""
    question = table.question
    if question is None:
        return False
    if table.is_forced:
        table.skip()
    elif question.kind == Ask.PAY_MANA:
        table.take(automatic_payment(table, question))
    elif _has_usual_answer(table, question) or _offers_only_twins(table, question):
        table.take(0)
    else:
        return False
    return True


def take_defaults(table: Table) -> None:
    while take_default(table):
        pass


def require_no_question(table: Table) -> None:
    take_defaults(table)
    if is_open(table):
        raise ScriptError(f"a question is open: {table.describe_question()}")


def _has_usual_answer(table: Table, question: Decision) -> bool:
    if question.kind == Ask.ORDER_CARDS:
        return not isinstance(question.node, Move) or question.node.bottom
    if question.kind == Ask.ORDER_REPLACEMENTS:
        return _has_usual_order(question)
    if question.kind == Ask.PAY_LIFE:  # mana pays for an attack or a block, if it can
        return question.source.source < first_card_id(len(table.state.players))
    if question.kind == Ask.MANA_TYPE and table.state.step in (Step.ATTACKERS, Step.BLOCKERS):
        return isinstance(question.node, ManaAbility) and len(table.state.stack) == 0
    return question.kind in _FIRST_WILL_DO


def _has_usual_order(question: Decision) -> bool:
    """Protection comes before shields, and +1/+1 counters before devour."""
    first, last = question.options[0], question.options[-1].node
    if isinstance(first.node, EntersWith):
        return first.node.kind == PLUS_ONE and isinstance(last, Devour)
    is_protection = first.node == PreventDamage() and first.subject.id == question.about.id
    return is_protection and all(isinstance(each.node, PreventDamage) for each in question.options)


def _offers_only_twins(table: Table, question: Decision) -> bool:
    """Then there is one possible answer, as far as anything can tell."""
    if question.kind == Ask.ORDER_REPLACEMENTS:
        return False
    if any(option.act != Act.PICK for option in question.options):
        return False
    first, *others = [table.state.objects[option.subject.id] for option in question.options]
    return all(table.are_alike(first, other) for other in others)


def automatic_payment(table: Table, question: Decision) -> int:
    """The engine's choice of lands if they suffice. Otherwise lands first, then other sources."""
    done = index_of(question, Act.DONE)
    sources = [i for i, option in enumerate(question.options) if option.act == Act.MAKE_MANA]
    simple = [i for i in sources if not _is_planned(question.options[i])]
    if done is not None and not (table.spared and simple):
        return done

    def reluctance(option: Option) -> tuple[bool, ...]:
        source, ability = option.subject, option.node
        assert isinstance(ability, ManaAbility)
        return (
            bool(option.number & table.spared),
            source.abilities.is_costly(ability),
            not is_plain_land(source),
            bool(source.types & Type.CREATURE),
            bool(option.number & (option.number - 1)),
        )

    return min(simple or sources, key=lambda index: reluctance(question.options[index]))


def _is_planned(option: Option) -> bool:
    return isinstance(option.node, ManaAbility) and is_planned(option.node)
