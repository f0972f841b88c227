"""Overload (702.96)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import has_cost, without_face
from mtg_env.language.grammar.keywords import cast_as, costed, finishes, only_on_spells
from mtg_env.language.grammar.linking import own_nodes, substituted
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.abilities import Ability, AlternativeCost, Card, Mode, SpellAbility
from mtg_env.language.nodes.base import parts
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Pile, Target, Targeted
from mtg_env.language.vocabulary.expansions import unfinishes


@costed("overload", x=True)
def _overload(cost: Cost) -> Ability:
    return AlternativeCost(cost, "overload")


def _for_each(mode: Mode) -> Mode:
    """The text must say nothing more of its one target, since "each" would name several."""
    nodes = own_nodes(mode.effect)
    require(len(mode.targets) == 1, "an overloaded spell with several targets")
    (target,) = mode.targets
    acted_on = [parts(node).get(name) for node in nodes for name in ("what", "to", "who")]
    is_plain = target in acted_on and target == Target(target.filter)
    is_plain = is_plain and not any(
        isinstance(node, Targeted | Pile) or node == w.THEM for node in nodes
    )
    require(is_plain, "an overloaded spell that speaks of its target again")
    return Mode(substituted(mode.effect, target, target.filter))


@finishes("overload")
def _with_each_for_target(card: Card) -> Card:
    abilities = [
        SpellAbility(replace(each.script, modes=tuple(map(_for_each, each.script.modes))))
        if isinstance(each, SpellAbility)
        else each
        for each in only_on_spells(card).abilities
        if not isinstance(each, AlternativeCost)
    ]
    return cast_as(card, "overload", replace(card, abilities=tuple(abilities)))


@unfinishes
def _as_written(card: Card) -> Card:
    return (
        without_face(card, "overload", _with_each_for_target)
        if has_cost(card, "overload")
        else card
    )
