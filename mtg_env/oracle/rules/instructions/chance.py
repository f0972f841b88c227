"""What is chosen at random."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.parser import Phrase, includes, means, rule, terminal
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.grammar.text import Token
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import (
    ROLL,
    ChooseNumber,
    FlipSeveral,
    PowerOfTwo,
    Result,
    RollDice,
)
from mtg_env.language.nodes.queries import Amount, Between, Condition, Filter, Fixed, Pile, Selector
from mtg_env.language.terms import HIDDEN_ZONES
from mtg_env.oracle.rules.instructions.players import cards, discarded
from mtg_env.oracle.rules.nouns.descriptions import Kind


def _at_random(s: Scope, among: Selector, like: Thing, count: int) -> Thing:
    require(s.resolving, "a choice outside an instruction")
    require(not s.doer.each, "one of several players")
    expect(count > 0)
    pile = s.new_pile()
    s.prelude += (w.choose_at_random(among, count), w.keep(w.THEM, pile))
    return s.mention(replace(like, selector=Pile(pile), many=count > 1, each=False))


@rule("chosen", "(<kind:a_kind>|<integer> <kind:kinds>) at random (from|in) <place>")
def _cards_at_random(s: Scope, integer: int | None, kind: Kind, place: Filter) -> Thing:
    expect(kind.zone == 0 and not kind.other)
    require(kind.filter == Filter() or not place.zone & HIDDEN_ZONES, "a choice among hidden cards")
    like = Thing(w.THEM, kind.nouns, place.zone)
    return _at_random(s, kind.filter & place, like, 1 if integer is None else integer)


@rule("chosen", "<integer> of <reference> [chosen] at random")
def _some_at_random(s: Scope, integer: int, reference: Thing) -> Thing:
    expect(reference.many)
    now = s.now(reference)
    return _at_random(s, now.selector, now, integer)


@rule("deed", "discard/s <count:cards> at random")
def _discard(s: Scope, count: Amount) -> Effect:
    return discarded(s, w.discard_at_random(count, s.actor()), cards(s, count))


@rule("sacrifice_or_such", "discard/s (a card|<integer> cards) at random")
def _discard_as_a_cost(s: Scope, integer: int | None) -> Cost:
    expect(integer != 0)
    return w.discarding_at_random(integer or 1)


# Dice (706), several coins, and numbers that are chosen.


def _die(token: Token) -> int | None:
    size = token.word.removeprefix("d")
    return int(size) if token.word[0] == "d" and size.isdecimal() and len(size) < 4 else None


terminal("die", _die)
means("die_kind", {"four-sided (die|dice)": 4, "six-sided (die|dice)": 6})
includes("die_kind", "<die>")
means("value", {"(the result|the total of those results)": Result()})
means("counted", {"flip you (win|won)": Result()})


@rule("value", "that number")
def _that_number(s: Scope) -> Amount:
    expect(s.resolving)
    return Result()


def _comes_to_a_number(s: Scope, effect: Effect) -> Effect:
    s.that_much = Result()
    return effect


@rule("deed", "roll/s <count> <sides:die_kind>")
def _roll(s: Scope, count: Amount, sides: int) -> Effect:
    by_parity = any(
        each.contains("odd result") or each.contains("even result") for each in s.coming
    )
    is_plain = all(each.says("odd", "even") and not each.says("rolled") for each in s.coming)
    require(is_plain or not by_parity, "a word that could mean two things")
    return _comes_to_a_number(s, RollDice(sides, count, by_parity))


@rule("counted", "(parity:odd|even) result")
def _odd_or_even(s: Scope, parity: str) -> Amount:
    rolls = [node for node in own_nodes(s.process) if isinstance(node, RollDice)]
    require(len(rolls) == 1 and rolls[0].counts_odd, "a reference to no number")
    require(s.has_x or isinstance(rolls[0].count, Fixed), "an X that could change")
    return Result() if parity == "odd" else w.plus(rolls[0].count, w.minus(Result()))


@rule("deed", "choose <low:integer> , <middle:integer> , or <high:integer> at random")
def _a_number_at_random(s: Scope, low: int, middle: int, high: int) -> Effect:
    expect((middle, high) == (low + 1, low + 2))
    return _comes_to_a_number(s, ChooseNumber(low, high, random=True))


@rule("deed", "pay any amount of life")
def _pay_life(s: Scope) -> Effect:
    expect(not s.offered)
    return _comes_to_a_number(s, ChooseNumber(paying_life=True))


terminal("two_to_the_x", lambda token: True if token.word == "2ˣ" else None)


@rule("deed", "draw/s <two_to_the_x> cards")
def _draw_doubling(s: Scope, two_to_the_x: bool) -> Effect:
    return w.draw(PowerOfTwo(w.X), s.actor())


means("player_action", {"roll/s one or more dice": ROLL})


@rule(
    "row",
    "<low:integer> [— <high:integer>|(side:+|or less)] <bar> "
    "(<@first:statement>|<@first:conditional>)",
)
def _row(
    s: Scope, low: int, high: int | None, side: str | None, bar: str, first: Phrase
) -> tuple[Condition, Phrase]:
    least = None if side == "or less" else Fixed(low)
    most = None if side == "+" else Fixed(low if high is None else high)
    return Between(Result(), least, most), first


@rule("deed", "flip <count> coins", "flip a coin until you lose a flip")
def _flip_several(s: Scope, count: Amount | None) -> Effect:
    require(count != Result(), "a word that could mean two things")
    s.that_much = None
    return FlipSeveral(count)


means("value", {"the number of (coins that came up heads|flips you won)": Result()})
means("counted", {"coin that (comes|came) up heads": Result()})


@rule("deed", "choose a number between <low:integer> and <high:integer>")
def _choose_a_number(s: Scope, low: int, high: int) -> Effect:
    expect(low < high)
    return _comes_to_a_number(s, ChooseNumber(low, high))


@rule("last_clause", "you may pay any amount of life [. if you do , <@clauses>]")
def _pay_any_life(s: Scope, clauses: Phrase | None) -> Effect:
    """To pay none is to decline."""
    payment = _comes_to_a_number(s, ChooseNumber(paying_life=True))
    if clauses is None:
        return payment
    return w.do(payment, w.if_(w.at_least(1, Result()), clauses.read(s)))


@rule("value", "the chosen number")
def _the_chosen_number(s: Scope) -> Amount:
    expect(s.that_much == Result())
    return Result()
