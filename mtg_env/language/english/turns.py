"""Turns, life totals, winning the game and designations."""

from mtg_env.language.english.clauses import Clause, by, order, told
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import YOU, Phrase
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import counted, how_much, select
from mtg_env.language.nodes import effects
from mtg_env.language.nodes.designations import (
    CompletedDungeon,
    Confers,
    ExileUntilDesignated,
    LevelOf,
)
from mtg_env.language.nodes.turns import CastInEarlierTurn, DrawnThisTurn
from mtg_env.language.terms import Step


@prints(effects.ExtraTurn)
def _extra_turn(effect: effects.ExtraTurn, context: Context) -> Clause:
    text = f"take {counted(effect.count, 'extra turn', context)} after this one"
    if effect.during is not None:
        text += f". As that turn begins: {context.inner(effect.during, context.this)[:-1]}"
    return told(effect.who, text, context)


@prints(effects.SkipStep)
def _skip_step(effect: effects.SkipStep, context: Context) -> Clause:
    who = select(effect.who, context)
    step = "untap" if effect.step == Step.UNTAP else "draw"
    return by(who, f"skip {'your' if who == YOU else 'their'} next {step} step")


@prints(effects.EndTurn)
def _end_turn(effect: effects.EndTurn, context: Context) -> Clause:
    return order("end the turn")


@prints(effects.ControlPlayer)
def _control(effect: effects.ControlPlayer, context: Context) -> Clause:
    clause = by(YOU, f"control {select(effect.who, context)} during that player's next turn")
    return clause.plus(". After that turn, that player takes an extra turn" * effect.extra_turn)


@prints(effects.WinGame)
def _win(effect: effects.WinGame, context: Context) -> Clause:
    return by(select(effect.who, context), "win the game")


@prints(effects.SetLife)
def _set_life(effect: effects.SetLife, context: Context) -> Clause:
    whose = select(effect.who, context).possessive
    return Clause(f"{whose} life total becomes {how_much(effect.amount, context)}")


@prints(Confers)
def _confers(rule: Confers, affected: Phrase, context: Context) -> str:
    return f"get {rule.designation.name}"


@prints(LevelOf)
def _level(amount: LevelOf, context: Context) -> str:
    return f"{select(amount.of, context).possessive} {amount.name}"


@prints(CompletedDungeon)
def _completed(condition: CompletedDungeon, context: Context, holds: bool) -> str:
    return "you've completed a dungeon" if holds else "you haven't completed a dungeon"


@prints(CastInEarlierTurn)
def _cast_earlier(condition: CastInEarlierTurn, context: Context, holds: bool) -> str:
    return f"you {'cast' if holds else 'did not cast'} a spell with this name in an earlier turn"


@prints(DrawnThisTurn)
def _drawn(selector: DrawnThisTurn, context: Context) -> Phrase:
    return Phrase("the cards drawn this turn", True)


@prints(ExileUntilDesignated)
def _exile_until(effect: ExileUntilDesignated, context: Context) -> Clause:
    what = select(effect.what, context)
    return Clause(f"exile {what} until an opponent becomes {effect.name}")
