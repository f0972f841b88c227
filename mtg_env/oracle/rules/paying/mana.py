"""Adding mana, and the abilities that are mana abilities for doing so (605.1a)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final

from mtg_env.language import words as w
from mtg_env.language.grammar.costs import has_x, hidden_part
from mtg_env.language.grammar.linking import own_nodes, steps, swapped
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import (
    Ability,
    Activated,
    Change,
    Effect,
    ManaAbility,
    Script,
    Trigger,
    Triggered,
)
from mtg_env.language.nodes.activation import (
    CouldProduce,
    Derived,
    Lasts,
    ManaTerms,
    ManaTypes,
    Timing,
)
from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.changes import ChosenMana, KeepsMana
from mtg_env.language.nodes.costs import mana_mask
from mtg_env.language.nodes.effects import AddMana, Apply, EmptyPool, If
from mtg_env.language.nodes.queries import (
    Amount,
    Condition,
    Conditional,
    Filter,
    Fixed,
    ManaSymbols,
    Selector,
    Target,
)
from mtg_env.language.terms import (
    ANY_COLOR,
    ANY_MANA,
    LOYALTY,
    MANA_LETTERS,
    Color,
    Duration,
    Zone,
    names_of,
)
from mtg_env.language.vocabulary.casting import NO_MANA_ADDED, noting_mana
from mtg_env.oracle.rules.measures.amounts import scaled
from mtg_env.oracle.rules.nouns.descriptions import Kind, described, everything
from mtg_env.oracle.rules.structure.clauses import define_x
from mtg_env.state.mana_abilities import is_floated, is_planned


@rule("mana_type", "<symbol>")
def _mana_type(s: Scope, symbol: str) -> int:
    expect(symbol[1:-1] in tuple(MANA_LETTERS))
    return mana_mask(symbol)


series("mana_types", "mana_type")
series("mana_choice", "mana_type", "or|and/or", single=False)
means("any_color", {"mana of any one color": ANY_COLOR})


@rule("added", "<mana_types> [<per>]")
def _symbols(s: Scope, mana_types: tuple[int, ...], per: Amount | None) -> Effect:
    return w.do(
        *(
            AddMana(each, scaled(Fixed(mana_types.count(each)), per))
            for each in dict.fromkeys(mana_types)
        )
    )


@rule("added", "<mana_choice>", "one mana of any color")
def _one_of(s: Scope, mana_choice: tuple[int, ...] | None) -> Effect:
    return AddMana(sum(set(mana_choice)) if mana_choice else ANY_COLOR, Fixed(1))


@rule(
    "added",
    "<count> (<mask:any_color>|<mask:mana_type>)",
    "a amount of (<mask:any_color>|<mask:mana_type>) <count:equal>",
)
def _so_much(s: Scope, count: Amount, mask: int) -> Effect:
    return AddMana(mask, count)


@rule("added", "<count> mana in any combination of (colors|<mana_choice>)")
def _any_combination(s: Scope, count: Amount, mana_choice: tuple[int, ...] | None) -> Effect:
    return AddMana(sum(set(mana_choice)) if mana_choice else ANY_COLOR, count, mixed=True)


@rule("added", "(<mana_choice>|one mana of any color) <per>")
def _each_of_a_choice(s: Scope, mana_choice: tuple[int, ...] | None, per: Amount) -> Effect:
    return _any_combination(s, per, mana_choice)


@rule("added", "<first:mana_types> , <second:mana_types> , or <third:mana_types>")
def _any_two(
    s: Scope, first: tuple[int, ...], second: tuple[int, ...], third: tuple[int, ...]
) -> Effect:
    one, other = first[0], third[0]
    expect((first, second, third) == ((one, one), (one, other), (other, other)))
    return AddMana(one | other, Fixed(2), mixed=True)


@rule("added", "that much <mana_type>")
def _that_much(s: Scope, mana_type: int) -> Effect:
    if s.that_much is None:
        raise RefusalError("a reference to no number")
    return AddMana(mana_type, s.that_much)


@rule("added", "<mana_type> , then add a additional <more:mana_type> <per>")
def _one_and_more(s: Scope, mana_type: int, more: int, per: Amount) -> Effect:
    expect(mana_type == more)
    return AddMana(mana_type, w.plus(Fixed(1), per))


# Types that depend on other things.


@rule("added", "<count> mana of <derived> [<per>]")
def _derived(s: Scope, count: Amount, derived: tuple[int, ManaTypes], per: Amount | None) -> Effect:
    mask, types = derived
    return AddMana(mask, scaled(count, per), terms=ManaTerms(types))


def _colors_of(what: Selector) -> tuple[int, ManaTypes]:
    return ANY_COLOR, ManaTypes(Derived.COLORS, what)


means(
    "derived",
    {
        "the chosen color": (ANY_COLOR, ManaTypes(Derived.CHOSEN, w.CHOSEN)),
        "any color in your commander 's color identity": (ANY_COLOR, ManaTypes(Derived.COMMANDER)),
        "any of the exiled (card 's|cards ') colors": _colors_of(w.EXILED),
    },
)
define("derived", "any of <this> 's colors", lambda s, this: _colors_of(w.THIS))
define("derived", "any color among <kinds>", lambda s, kinds: _colors_of(everything(s, kinds)))


@rule("derived", "any (what:color|type) that <kind:a_kind> could produce")
def _producible(s: Scope, what: str, kind: Kind) -> tuple[int, ManaTypes]:
    expect(kind.zone == Zone.BATTLEFIELD)
    types = ManaTypes(Derived.PRODUCIBLE, described(s, kind))
    return ANY_COLOR if what == "color" else ANY_MANA, types


@rule("qualifier", "that could produce <mana_type>")
def _could_produce(s: Scope, mana_type: int) -> Filter:
    return Filter(tests=(CouldProduce(mana_type),))


@rule("event", "for each color among <kinds> , add one mana of that color")
def _of_each_color(s: Scope, kinds: Kind) -> Effect:
    types = ManaTypes(Derived.COLORS, everything(s, kinds), each=True)
    return AddMana(ANY_COLOR, Fixed(1), terms=ManaTerms(types))


@rule("event", "choose a color [of <kind:a_kind>] . add one mana of that color [<per>]")
def _of_that_color(s: Scope, kind: Kind | None, per: Amount | None) -> Effect:
    terms = ManaTerms(_colors_of(everything(s, kind))[1]) if kind else None
    return AddMana(ANY_COLOR, per or Fixed(1), terms=terms)


@rule(
    "event",
    "choose a color . add a amount of mana of that color equal to your devotion to that color",
)
def _by_devotion(s: Scope) -> Effect:
    most = ManaSymbols(ANY_COLOR, w.YOURS)
    return AddMana(ANY_COLOR, most, terms=ManaTerms(ManaTypes(Derived.DEVOTION)))


# Adding it, on some terms.

Addition = Callable[[AddMana], AddMana]


def with_terms(**terms: Any) -> Addition:
    return lambda added: replace(added, terms=replace(added.terms or ManaTerms(), **terms))


@rule(
    "deed",
    "add/s <added> [to your mana pool]",
    "add/s <added> [, where x is <@x:amount>] <mana_notes>",
)
def _add(
    s: Scope, added: Effect, x: Phrase | None, mana_notes: tuple[Addition, ...] | None
) -> Effect:
    if x is not None:
        define_x(s, x)
    each = [step for step in steps(added) if isinstance(step, AddMana)]
    for note in mana_notes or ():
        each = list(map(note, each))
    who = s.actor()
    return w.do(*(replace(step, who=None if who == w.YOU else who) for step in each))


series("mana_notes", "mana_note")
means(
    "mana_note",
    {
        f". until end of {period} , (you|they) don't lose this mana as steps [and phases] end": (
            with_terms(lasts=lasts)
        )
        for period, lasts in (("turn", Lasts.TURN), ("combat", Lasts.COMBAT))
    },
)
define("deed", "lose/s all unspent mana", lambda s: EmptyPool(s.actor()))


@rule("keeping_mana", "don't lose unspent [<color>] mana as steps and phases end")
def _keeping(s: Scope, color: int | None) -> Change:
    return KeepsMana(color or ANY_MANA)


includes("player_rule", "<keeping_mana>")


@rule("standing", "if you would lose unspent mana , that mana becomes (colorless|<color>) instead")
def _kept_as(s: Scope, color: int | None) -> tuple[Ability, ...]:
    return (w.static(w.YOU, KeepsMana(becomes=color or Color.COLORLESS)),)


@rule("event", "you <keeping_mana>")
def _keeping_for_a_time(s: Scope, keeping_mana: Change) -> Effect:
    require(s.duration is not None, "an unclear duration")
    return Apply(w.YOU, (keeping_mana,), s.duration or Duration.END_OF_TURN)


@rule("ability", "{t} : add <mana_type> or one mana of the chosen color")
def _of_the_chosen_color(s: Scope, mana_type: int) -> tuple[Ability, ...]:
    expect(mana_type != Color.COLORLESS)
    return (w.static(w.THIS, ChosenMana(mana_type)),)


@rule("ability", "<occasion> , if you haven't added mana with this ability this turn , <@script>")
def _adds_once(s: Scope, occasion: tuple[Trigger, ...], script: Phrase) -> tuple[Ability, ...]:
    def noted(node: Node) -> Node | None:
        return noting_mana(node) if isinstance(node, AddMana) else None

    read = script.read(s)
    require(len(read.modes) == 1, "an unclear condition")
    mode = read.modes[0]
    steady = swapped(
        mode.effect, lambda node: w.targeted(node.slot) if isinstance(node, Target) else None
    )
    effect = w.do(*map(w.mention, mode.targets), swapped(steady, noted))
    return (Triggered(occasion, Script((replace(mode, effect=effect),)), NO_MANA_ADDED),)


def _as_one_addition(effect: Effect) -> Effect:
    """As in "Add {C}. If you control ..., add {C}{C} instead"."""
    match effect:
        case If(then=AddMana() as more, otherwise=AddMana() as usual):
            if replace(more, amount=usual.amount) == usual:
                return replace(
                    usual, amount=Conditional(effect.condition, more.amount, usual.amount)
                )
    return effect


def _further_mana(first: AddMana, later: list[Effect]) -> tuple[int, ...]:
    """Takes the additions from the start of `later`, and gives each of their mana."""
    also: tuple[int, ...] = ()
    while later and isinstance(step := later[0], AddMana) and isinstance(step.amount, Fixed):
        is_plain = {step.mana, first.mana} <= set(names_of(Color)) and (step.only, step.terms) == (
            first.only,
            first.terms,
        )
        require(is_plain, "mana of several types at once")
        also += (step.mana,) * step.amount.value
        del later[0]
    return also


def as_mana_abilities(ability: Activated, as_instant: bool = False) -> tuple[Ability, ...]:
    """The ability itself, unless the rules make it a mana ability.

    One that adds other types on a condition is written as an ability for each case.
    """
    modes = ability.script.modes
    adds_mana = any(isinstance(node, AddMana) for node in own_nodes(ability))
    if not adds_mana or ability.cost.counter == LOYALTY or any(mode.targets for mode in modes):
        return (ability,)
    require(len(modes) == 1, "a mana ability that does something else first")
    if ability.cost.choice and ability.cost.tap:
        rest_of_it = replace(ability.cost, choice=None)
        ways = (replace(ability, cost=rest_of_it + each) for each in ability.cost.choice.costs)
        return tuple(each for way in ways for each in as_mana_abilities(way, as_instant))
    first, *rest = map(_as_one_addition, steps(modes[0].effect))
    if isinstance(first, If) and first.otherwise is not None:
        is_plain = ability.cost == w.TAP and not ability.once and w.TAPPED not in own_nodes(first)
        require(is_plain, "a mana ability that does something else first")
        cases = ((w.not_(first.condition), first.otherwise), (first.condition, first.then))
        return tuple(_mana_ability(ability, [*steps(e), *rest], as_instant, c) for c, e in cases)
    made = _mana_ability(ability, [first, *rest], as_instant, None)
    if (
        made == ManaAbility(w.TAP, ANY_COLOR, Fixed(1), terms=made.terms)
        and made.terms in _AS_GIVEN
    ):
        return (w.static(w.THIS, _AS_GIVEN[made.terms]),)
    return (made,)


# The layers work these out, so that such a land is tapped as a basic one is.
_AS_GIVEN: Final[dict[ManaTerms | None, Change]] = {
    ManaTerms(ManaTypes(Derived.CHOSEN, w.CHOSEN)): ChosenMana(),
    ManaTerms(ManaTypes(Derived.COMMANDER)): w.TAPS_FOR_COMMANDER_COLORS,
}


def _mana_ability(
    ability: Activated, effects: list[Effect], as_instant: bool, only_if: Condition | None
) -> ManaAbility:
    first, *rest = effects
    if not isinstance(first, AddMana) or first.who is not None:
        raise RefusalError("a mana ability that does something else first")
    also = _further_mana(first, rest)
    later = own_nodes(tuple(rest))
    cost = ability.cost
    require(not any(isinstance(node, AddMana) for node in later), "mana of several types at once")
    require(ability.terms is None, "a mana ability with a condition")
    require(not has_x(replace(cost, varies=0)), "a mana ability with X")
    require(w.SPENT not in own_nodes(ability), "a mana ability that reads its cost")
    require(not hidden_part(cost), "a cost that depends on hidden cards")
    timing = Timing.SORCERY if ability.sorcery else Timing.INSTANT if as_instant else Timing.ANY
    terms = replace(first.terms or ManaTerms(), timing=timing, only_if=only_if)
    made = ManaAbility(
        cost,
        first.mana,
        first.amount,
        w.do(*rest) if rest else None,
        first.mixed,
        ability.zone,
        also,
        ability.once,
        ability.condition,
        first.only,
        None if terms == ManaTerms() else terms,
    )
    is_usable = is_planned(made) or not is_floated(made)
    require(is_usable or timing != Timing.ANY, "a mana ability that not every payment could use")
    return made
