"""Adding mana, and the abilities that are mana abilities for doing so (605.1a)."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language import words as w
from mtg_env.language.grammar.costs import has_x, hidden_part
from mtg_env.language.grammar.linking import own_nodes, steps
from mtg_env.language.grammar.parser import includes, means, rule, series
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Ability, Activated, Effect, ManaAbility
from mtg_env.language.nodes.changes import BonusMana, ChosenMana
from mtg_env.language.nodes.costs import mana_mask
from mtg_env.language.nodes.effects import AddMana, If
from mtg_env.language.nodes.queries import Amount, Conditional, Fixed
from mtg_env.language.terms import ANY_COLOR, LOYALTY, MANA_LETTERS, Color, Zone, names_of
from mtg_env.oracle.rules.amounts import scaled
from mtg_env.oracle.rules.descriptions import Kind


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


includes("deed", "add <added> [to your mana pool]")


@rule("deed", "add <added> . spend this mana only to cast (<kind:a_kind>|<kind:kinds>)")
def _restricted(s: Scope, added: Effect, kind: Kind) -> Effect:
    expect(kind.zone == Zone.STACK and not kind.other)
    each = [step for step in steps(added) if isinstance(step, AddMana)]
    return w.do(*(replace(step, only=kind.filter) for step in each))


@rule("ability", "{t} : add [<mana_type> or] one mana of the chosen color")
def _of_the_chosen_color(s: Scope, mana_type: int | None) -> tuple[Ability, ...]:
    expect(mana_type != Color.COLORLESS)
    return (w.static(w.THIS, ChosenMana(mana_type or 0)),)


means(
    "ability",
    {
        "{t} : add one mana of any color in your commander 's color identity": (
            w.static(w.THIS, w.TAPS_FOR_COMMANDER_COLORS),
        ),
    },
)
means("bonus_mana", {"one mana of any color": (ANY_COLOR,), "one mana of the chosen color": (0,)})
includes("bonus_mana", "<mana_types>")


@rule(
    "ability",
    "whenever <attached> is tapped for mana , its controller adds a additional <bonus_mana>",
)
def _bonus(s: Scope, attached: Thing, bonus_mana: tuple[int, ...]) -> tuple[Ability, ...]:
    """A triggered mana ability resolves at once (605.4a), so it is part of the tapping."""
    return (w.static(attached.selector, *map(BonusMana, bonus_mana)),)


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
        is_plain = {step.mana, first.mana} <= set(names_of(Color)) and step.only == first.only
        require(is_plain, "mana of several types at once")
        also += (step.mana,) * step.amount.value
        del later[0]
    return also


def as_mana_ability(ability: Activated) -> Ability:
    """The ability itself, unless the rules make it a mana ability."""
    modes = ability.script.modes
    adds_mana = any(isinstance(node, AddMana) for node in own_nodes(ability))
    if not adds_mana or ability.cost.counter == LOYALTY or any(mode.targets for mode in modes):
        return ability
    first, *rest = map(_as_one_addition, steps(modes[0].effect))
    if not isinstance(first, AddMana) or len(modes) > 1:
        raise RefusalError("a mana ability that does something else first")
    also = _further_mana(first, rest)
    later = own_nodes(tuple(rest))
    require(not any(isinstance(node, AddMana) for node in later), "mana of several types at once")
    require(not ability.sorcery, "a mana ability with a condition")
    require(not has_x(ability.cost), "a mana ability with X")
    require(w.SPENT not in own_nodes(ability), "a mana ability that reads its cost")
    require(not hidden_part(ability.cost), "a cost that depends on hidden cards")
    rider = w.do(*rest) if rest else None
    return ManaAbility(
        ability.cost,
        first.mana,
        first.amount,
        rider,
        first.mixed,
        ability.zone,
        also,
        ability.once,
        ability.condition,
        first.only,
    )
