"""Turns, life totals, winning the game and designations."""

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, by, leave, order, told
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import YOU, Phrase, number, spaced
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import counted, equal_to, for_each, how_much, select
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.effects import clause_of, steps_of
from mtg_env.language.english.structure.joints import followed_by
from mtg_env.language.english.structure.reading_order import named_again
from mtg_env.language.nodes import effects
from mtg_env.language.nodes.abilities import Effect, Static
from mtg_env.language.nodes.changes import Rule
from mtg_env.language.nodes.designations import (
    CompletedDungeon,
    Confers,
    ExileUntilDesignated,
    LevelOf,
)
from mtg_env.language.nodes.queries import During, Filter, Fixed
from mtg_env.language.nodes.turns import CastInEarlierTurn, DrawnThisTurn
from mtg_env.language.terms import Step


@prints(effects.ExtraTurn)
def _extra_turn(effect: effects.ExtraTurn, context: Context) -> Clause:
    each = for_each(effect.count, context)
    turns = counted(Fixed(each[0]) if each else effect.count, "extra turn", context)
    clause = told(
        effect.who, spaced(f"take {turns} after this one", each[1] if each else ""), context
    )
    if effect.during is None:
        return clause
    text = clause.text + context.where()
    for step in steps_of(effect.during):
        text = followed_by(text, _in_that_turn(step, context))
    return Clause(text)


def _in_that_turn(step: Effect, context: Context) -> str:
    if step == effects.SkipStep(w.YOU, Step.UNTAP):
        return "skip the untap step of that turn"
    if step == effects.Delay(w.at(w.YOUR_END_STEP, effects.LoseGame(w.YOU)), w.THIS, repeats=True):
        return "at the beginning of that turn's end step, you lose the game"
    match step:
        case effects.Apply(Filter() as what, changes) if all(
            isinstance(it, Rule) for it in changes
        ):
            if step == w.until_end_of_turn(what, *changes):
                rule = context.inner(Static(what, changes), context.this).removesuffix(".")
                return f"during that turn, {rule[0].lower()}{rule[1:]}"
    return f"as that turn begins, {clause_of(step, context).text}"


@says_run(effects.If)
def _two_combats(steps: Steps, context: Context) -> Said | None:
    main_phases = During(1 << Step.MAIN1 | 1 << Step.MAIN2)
    if steps[0] != w.if_(main_phases, w.EXTRA_COMBAT, w.EXTRA_COMBAT):
        return None
    return Clause("after this main phase, there are two additional combat phases"), 1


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
    total, life = (
        Phrase(f"{select(effect.who, context).possessive} life total"),
        w.life_of(named_again(effect.who)),
    )
    if effect.amount == w.plus(life, life):
        return order(f"double {total}")
    return by(
        total, f"become {equal_to(effect.amount, context) or how_much(effect.amount, context)}"
    )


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


@says_run(effects.Choose)
def _choosing_drawn(steps: Steps, context: Context) -> Said | None:
    choice = steps[0]
    assert isinstance(choice, effects.Choose)
    if choice.high < 2 or choice != w.choose(w.among(DrawnThisTurn(), w.IN_YOUR_HAND), choice.high):
        return None
    leave(Phrase("cards", True, True), "chosen", context)
    return order(f"choose {number(choice.high)} cards in your hand drawn this turn"), 1
