"""Dice, coins, chosen numbers and votes."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, order, told
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, sentence
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import counted, how_many
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.branches import outcomes, with_sentences
from mtg_env.language.english.structure.effects import (
    branch_of,
    effect_text,
    next_clause,
    plain_clause,
)
from mtg_env.language.english.structure.joints import is_simple
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import (
    Choose,
    ChooseNumber,
    Draw,
    FlipSeveral,
    If,
    Keep,
    PayAnyEnergy,
    PowerOfTwo,
    Result,
    RollDice,
    Vote,
)
from mtg_env.language.nodes.queries import Between, Fixed, Pile


@prints(RollDice)
def _roll(effect: RollDice, context: Context) -> Clause:
    count = "a" if effect.count == Fixed(1) else how_many(effect.count, context)
    _name_result("the number of odd results" if effect.counts_odd else "", context)
    if effect.counts_odd:
        context.units[Result()] = "odd result"
        context.units[w.plus(effect.count, w.minus(Result()))] = "even result"
    return order(f"roll {count} d{effect.sides}")


def _name_result(name: str, context: Context) -> None:
    context.units.pop(Result(), None)
    context.names[Result()] = Phrase(name or "the result")


@says_run(RollDice)
def _table(steps: Steps, context: Context) -> Said | None:
    """A line for each row (706.3). Nothing can follow it."""
    roll, *rows = steps
    ranges = [_range(row) for row in rows]
    if len(rows) < 2 or not all(ranges) or context.in_branch:
        return None
    lines = [plain_clause(roll, context).text + "."]
    for numbers, row in zip(ranges, rows, strict=True):
        assert isinstance(row, If)
        lines.append(f"{numbers} | {sentence(effect_text(row.then, replace(context)))}")
    return Clause("\n".join(lines).removesuffix(".")), len(steps)


def _range(row: Effect) -> str:
    match row:
        case If(Between(Result(), Fixed(low), Fixed(high)), _, None):
            return str(low) if low == high else f"{low}—{high}"
        case If(Between(Result(), Fixed(low), None), _, None):
            return f"{low}+"
        case If(Between(Result(), None, Fixed(high)), _, None):
            return f"{high} or less"
    return ""


@prints(FlipSeveral)
def _flip(effect: FlipSeveral, context: Context) -> Clause:
    coins = counted(effect.count, "coin", context) if effect.count else ""
    _name_result(
        f"the number of {'coins that came up heads' if coins else 'flips you won'}", context
    )
    context.units[Result()] = "coin that comes up heads" if coins else "flip you won"
    return order(f"flip {coins or 'a coin until you lose a flip'}")


@prints(ChooseNumber)
def _choose(effect: ChooseNumber, context: Context) -> Clause:
    _name_result("that number", context)
    if effect.paying_life:
        return order("pay any amount of life")
    if effect.random and effect.high == effect.low + 2:
        return order(f"choose {effect.low}, {effect.low + 1}, or {effect.high} at random")
    return order(
        f"choose a number between {effect.low} and {effect.high}{' at random' * effect.random}"
    )


@says_run(ChooseNumber)
def _paying_or_not(steps: Steps, context: Context) -> Said | None:
    """To pay none is to decline."""
    match steps:
        case (ChooseNumber(paying_life=True) as payment, If(holds, then, None), *_):
            if holds == w.at_least(1, Result()):
                offer = f"you may {_choose(payment, context).text}"
                return with_sentences(offer, *outcomes(branch_of(then, context), [])), 2
    return None


@prints(Result)
def _result(amount: Result, context: Context) -> str:
    return "the result"


@says_run(Vote)
def _vote(steps: Steps, context: Context) -> Said:
    vote = steps[0]
    assert isinstance(vote, Vote)
    notes = [step for step in steps[1:2] if isinstance(step, Keep) and step.what == w.THEM]
    context.them = Phrase(f"each player who voted for {vote.first}")
    for voters in (w.THEM, *(Pile(note.pile) for note in notes)):
        sides = {vote.first: voters, vote.second: w.all_but(w.PLAYER, voters)}
        for (word, those), others in zip(sides.items(), reversed(sides.values()), strict=True):
            votes, against = w.number_of(those), w.number_of(others)
            context.names[those] = Phrase(f"each player who voted for {word}")
            context.units[votes] = f"{word} vote"
            context.names[w.at_least(w.plus(against, 1), votes)] = Phrase(f"{word} gets more votes")
            tied = f"{word} gets more votes or the vote is tied"
            context.names[w.at_least(against, votes)] = Phrase(tied)
    text = f"starting with you, each player votes for {vote.first} or {vote.second}"
    return Clause(text), 1 + len(notes)


@prints(PowerOfTwo)
def _power(amount: PowerOfTwo, context: Context) -> str:
    return f"2 to the power of {how_many(amount.exponent, context)}"


@says_run(Draw)
def _doubling(steps: Steps, context: Context) -> Said | None:
    match steps[0]:
        case Draw(who, PowerOfTwo(w.X)):
            return told(who, "draw 2ˣ cards", context), 1
    return None


@says_run(PayAnyEnergy)
def _choosing_as_many(steps: Steps, context: Context) -> Said | None:
    match steps:
        case (paying, Choose(low=0, exactly=w.THIS_WAY) as choice, *_):
            offer = plain_clause(paying, context).text
            clause, end = next_clause((replace(choice, exactly=w.THAT_MUCH),), 0, context)
            if is_simple(clause) and "," not in clause.text:
                return Clause(with_sentences(offer, *outcomes([clause], [])).text), 1 + end
    return None
