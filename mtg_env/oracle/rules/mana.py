"""Adding mana, and the abilities that are mana abilities for doing so (605.1a)."""

from __future__ import annotations

from mtg_env.language import words as w
from mtg_env.language.grammar.costs import has_x, hidden_part
from mtg_env.language.grammar.linking import own_nodes, steps
from mtg_env.language.grammar.parser import includes, means, rule, series
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Ability, Activated, Effect, ManaAbility
from mtg_env.language.nodes.costs import Cost, mana_mask
from mtg_env.language.nodes.effects import AddMana
from mtg_env.language.nodes.queries import Amount, Fixed
from mtg_env.language.terms import ANY_COLOR, LOYALTY, MANA_LETTERS, Zone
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


includes("deed", "add <added> [to your mana pool]")


@rule("deed", "add <added> . spend this mana only to cast (<kind:a_kind>|<kind:kinds>)")
def _restricted(s: Scope, added: Effect, kind: Kind) -> Effect:
    expect(kind.zone == Zone.STACK and not kind.other)
    each = [step for step in steps(added) if isinstance(step, AddMana)]
    return w.do(*(AddMana(step.mana, step.amount, kind.filter) for step in each))


@rule("ability", "<cost> : add <integer> mana in any combination of (colors|<mana_choice>)")
def _any_combination(
    s: Scope, cost: Cost, integer: int, mana_choice: tuple[int, ...] | None
) -> tuple[Ability, ...]:
    mask = sum(set(mana_choice)) if mana_choice else ANY_COLOR
    require(not has_x(cost), "a mana ability with X")
    return (ManaAbility(cost, mask, Fixed(integer), mixed=True, zone=s.zone),)


def as_mana_ability(ability: Activated) -> Ability:
    """The ability itself, unless the rules make it a mana ability."""
    modes = ability.script.modes
    adds_mana = any(isinstance(node, AddMana) for node in own_nodes(ability))
    if not adds_mana or ability.cost.counter == LOYALTY or any(mode.targets for mode in modes):
        return ability
    first, *rest = steps(modes[0].effect)
    if not isinstance(first, AddMana) or len(modes) > 1:
        raise RefusalError("a mana ability that does something else first")
    later = own_nodes(tuple(rest))
    require(not any(isinstance(node, AddMana) for node in later), "mana of several types at once")
    require(first.only is None, "a mana ability whose mana is restricted")
    is_limited = ability.sorcery or ability.once or ability.condition is not None
    require(not is_limited, "a mana ability with a condition")
    require(not has_x(ability.cost), "a mana ability with X")
    require(w.SPENT not in own_nodes(ability), "a mana ability that reads its cost")
    require(not hidden_part(ability.cost), "a cost that depends on hidden cards")
    rider = w.do(*rest) if rest else None
    return ManaAbility(ability.cost, first.mana, first.amount, rider, zone=ability.zone)
