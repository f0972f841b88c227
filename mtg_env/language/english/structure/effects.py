"""Scripts, and the instructions that hold others, as sentences."""

import re
from dataclasses import replace
from typing import Final, cast

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import YOU, Phrase, between, sentence
from mtg_env.language.english.instructions.objects import on_objects
from mtg_env.language.english.instructions.players import on_players
from mtg_env.language.english.instructions.spells import on_spells
from mtg_env.language.english.nouns.pronouns import at_a_distance
from mtg_env.language.english.printers import PRINTERS
from mtg_env.language.english.queries import kind, select
from mtg_env.language.english.runs import Said, Steps, longest_run
from mtg_env.language.english.structure.joints import in_a_chain, in_sentences
from mtg_env.language.english.structure.reading_order import named_again, targets_in
from mtg_env.language.nodes import effects
from mtg_env.language.nodes.abilities import Ability, Effect, Mode, Script
from mtg_env.language.nodes.base import Node, parts, walk
from mtg_env.language.nodes.queries import (
    Amount,
    ControlledBy,
    ControllerOf,
    Filter,
    OwnerOf,
    Selector,
    TopCards,
    Whose,
)
from mtg_env.language.terms import Sets

_AWAITING: Final = re.compile(r"when|until [^,]*, when")


def script_text(script: Script, context: Context) -> str:
    """Starts in lower case, to follow a trigger. Each of several modes has its own line."""
    if script.persists:
        text = script_text(replace(script, persists=False), context)
        return f"{text}. This ability still resolves if its target becomes illegal"
    if script.choosing is not None:
        return cast("str", PRINTERS[type(script.choosing)](script, context))
    if script.after == w.to_hand(w.pile()) and (cards := _cards_of_modes(script, context)):
        returning = "Return those cards from your graveyard to your hand."
        return "\n".join((f"choose {_how_many_modes(script)}. {returning}", *cards))
    if script.after is not None:
        modes = script_text(replace(script, after=None), context)
        return f"{modes}\nThen {effect_text(script.after, context)}"
    if len(script.modes) == 1:
        return mode_text(script.modes[0], context)
    lines = [f"• {sentence(mode_text(mode, context))}" for mode in script.modes]
    return "\n".join((f"choose {_how_many_modes(script)} —", *lines))


def _how_many_modes(script: Script) -> str:
    if (script.low, script.high) == (1, len(script.modes)):
        return "one or both" if script.high == 2 else "one or more"
    return between(script.low, script.high)


def _cards_of_modes(script: Script, context: Context) -> list[str]:
    """A line for each mode, if all that they do is to set aside a card in your graveyard."""
    lines = []
    for mode in script.modes:
        wanted = mode.targets[0].filter if mode.targets else Filter()
        if mode != w.script(w.keep(w.target(wanted & w.IN_YOUR_GRAVEYARD))).modes[0]:
            return []
        lines.append(
            f"• Target {kind(replace(wanted, whose=Whose.ANYONES), context, zone=wanted.zone)}."
        )
    return lines


def mode_text(mode: Mode, context: Context) -> str:
    """Its piles are its own, but for what it remembers of the ability that set it up."""
    piles = {number: name for number, name in context.piles.items() if number < 0}
    inner = replace(context, targets=mode.targets, piles=piles, fates={}, thinned=set())
    inner.names, inner.units, inner.in_branch = dict(context.names), dict(context.units), False
    return effect_text(mode.effect, inner)


def steps_of(effect: Effect) -> Steps:
    """There is always one at least."""
    return effect.effects if isinstance(effect, effects.Sequence) and effect.effects else (effect,)


def effect_text(effect: Effect, context: Context) -> str:
    """A sentence for each step, without the first capital and the last full stop."""
    return in_sentences(clauses_of(effect, context)).text


def clauses_of(effect: Effect, context: Context) -> list[Clause]:
    """A clause for each step, or each run of steps that is said as one."""
    return clauses_from(steps_of(effect), context) or [order("do nothing")]


def clauses_from(steps: Steps, context: Context) -> list[Clause]:
    """There are none if all the steps go without saying."""
    clauses, at = [], 0
    player: Selector | None = None
    while at < len(steps):
        again = that_player(player, steps[at])
        with context.naming(again):
            clause, at = next_clause(steps, at, context)
        if clause.text:
            clauses.append(clause)
            player = player if again else clause.player
    return clauses


def that_player(player: Selector | None, step: Effect | None) -> dict[Node, Phrase]:
    """A name for a controller or owner who was just spoken of, if the step has no other doer."""
    if not isinstance(player, ControllerOf | OwnerOf) or targets_in(step):
        return {}
    doers = {parts(node).get("who", w.YOU) for node in walk(step, Ability)} - {w.YOU, None}
    return {player: Phrase("that player")} if doers == {player} else {}


def next_clause(steps: Steps, at: int, context: Context) -> Said:
    """The clause that starts at a step, which may be empty, and where the next one starts."""
    context.before, known = steps[:at], [*context.names, *context.units]
    player = _other_player(steps[at])
    doer = player and select(player, context.copy())
    with at_a_distance(steps[at], context):
        clause, said = longest_run(steps[at:], context) or (None, 1)
        clause = _finished(clause, context) if clause else plain_clause(steps[at], context)
    if known:
        _forget_stale(known, steps[at : at + said], context)
    if player is not None and clause.action and clause.doer == doer:
        clause = replace(clause, player=named_again(player))
    is_leading = _AWAITING.match(clause.text) or (
        context.is_spell and clause.text.startswith("at ")
    )
    if isinstance(steps[at + said - 1], effects.Delay) and is_leading:
        clause = replace(clause, awaits=True)
    return clause, at + said


def _other_player(step: Effect) -> Selector | None:
    who = None if isinstance(step, effects.May | effects.MayPay) else parts(step).get("who")
    if isinstance(step, effects.Move) and isinstance(step.what, TopCards):
        who = step.what.of
    if isinstance(step, effects.DiscardThese) and isinstance(step.what, Filter):
        owners = [test.player for test in step.what.tests if isinstance(test, ControlledBy)]
        everyone = {Whose.ANYONES: w.PLAYER, Whose.OPPONENTS: w.OPPONENT}.get(step.what.whose)
        who = owners[0] if owners else everyone
    return None if who is None or who == w.YOU or w.THEM in walk(who) else who


def _forget_stale(known: list[Node], steps: Steps, context: Context) -> None:
    """A name that was given to something about `THEM` lasts until they change."""
    done = [node for node in walk(steps, Ability) if isinstance(node, Effect)]
    if any(
        each.sets() & Sets.THEM
        for each in done
        if not isinstance(each, effects.If | effects.Sequence)
    ):
        for node in known:
            if w.THEM in walk(node):
                context.names.pop(node, None)
                if isinstance(node, Amount):
                    context.units.pop(node, None)


def clause_of(effect: Effect, context: Context) -> Clause:
    """All the steps of an instruction in one clause."""
    return in_a_chain(clauses_of(effect, context))


def branch_of(effect: Effect, context: Context) -> list[Clause]:
    """The clauses of an instruction that may not be followed."""
    outer, context.in_branch = context.in_branch, True
    clauses = clauses_of(effect, context)
    context.in_branch = outer
    return clauses


def plain_clause(effect: Effect, context: Context) -> Clause:
    """As `clause_of`, but no recogniser of runs is asked about this step itself."""
    if isinstance(effect, effects.Sequence):
        return clause_of(effect, context) if effect.effects else Clause("")
    printer = PRINTERS.get(type(effect), on_players)
    clause: Clause | None = printer(effect, context) or on_players(effect, context)
    return _finished(clause or on_spells(effect, context) or on_objects(effect, context), context)


def _finished(clause: Clause, context: Context) -> Clause:
    if not clause.text:
        return clause
    if context.third_person and clause.text == clause.action:
        clause = replace(clause, text=YOU.does(clause.action))
    return clause.plus(context.where())
