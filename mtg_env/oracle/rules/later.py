"""Instructions that set up a triggered ability: for later (603.7), or at once (603.12)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.linking import linked, own_nodes, substituted, swapped
from mtg_env.language.grammar.parser import Phrase, define, means, rule
from mtg_env.language.grammar.refusals import require
from mtg_env.language.grammar.scope import YOU, Scope, Thing
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Ability, Effect, Script, Trigger, Triggered
from mtg_env.language.nodes.base import Node, walk
from mtg_env.language.nodes.queries import IsChosen, Pile, Reference, Selector, Targeted
from mtg_env.language.terms import Event, Zone
from mtg_env.oracle.rules.clauses import instruction
from mtg_env.oracle.rules.sentences import rest_of_paragraph

_KEPT: Final = (w.THIS, w.YOU, w.THEM, w.EXILED)

means(
    "later",
    {
        "at the beginning of the next end step": w.EACH_END_STEP,
        "at the beginning of your next end step": w.YOUR_END_STEP,
        "at the beginning of the next [turn 's] upkeep": w.EACH_UPKEEP,
        "at the beginning of your next upkeep": w.YOUR_UPKEEP,
        "at end of combat": w.END_OF_COMBAT,
    },
)


def _inner_scope(s: Scope) -> Scope:
    inner = s.copy()
    inner.can_change_zone, inner.that_much, inner.deeds, inner.seen = False, None, (), None
    return inner


def _is_from_outside(node: Node, outer: Scope) -> bool:
    if isinstance(node, Pile):
        return node.number < outer.piles
    if isinstance(node, Targeted):
        return node.slot < len(outer.targets)
    return isinstance(node, Reference) and node not in _KEPT


def _script(s: Scope, inner: Scope, effect: Effect) -> tuple[Script, Selector]:
    """It remembers one thing from the ability that set it up, as `THEM`."""
    first = len(s.targets)
    targets = inner.targets[first:]
    require(
        not any(_is_from_outside(n, s) for n in own_nodes(targets)),
        "a target that depends on what came before",
    )
    require(s.defined_x is None or w.X not in own_nodes(effect), "an X in a delayed ability")
    outside = list(dict.fromkeys(node for node in own_nodes(effect) if _is_from_outside(node, s)))
    require(len(outside) < 2, "a delayed ability about several things")
    about: Selector = w.THIS
    if outside:
        assert isinstance(outside[0], Selector)
        about, pile = outside[0], inner.new_pile()
        effect = w.do(w.keep(w.THEM, pile), substituted(effect, about, Pile(pile)))

    def renumbered(node: Node) -> Node | None:
        return Targeted(node.slot - first) if isinstance(node, Targeted) else None

    inner.targets = tuple(replace(swapped(t, renumbered), slot=t.slot - first) for t in targets)
    inner.defined_x = None if s.defined_x else inner.defined_x
    s.coming, s.recalled = inner.coming, inner.recalled
    for thing in inner.moves.keys() - s.moves.keys():
        if not isinstance(thing, Targeted) or thing.slot < first:
            s.moves = {**s.moves, thing: None}
    return Script((linked(inner, swapped(effect, renumbered)),)), about


@rule("clause", "<@body:simple> <later>")
@rule("last_clause", "<later> , [if any of <exiled:reference> remain exiled ,] <@body:clauses>")
def _delayed(s: Scope, later: Trigger, body: Phrase, exiled: Thing | None = None) -> Effect:
    inner = _inner_scope(s)
    effect = instruction(inner, body) if body.category == "simple" else body.read(inner)
    require(inner.targets == s.targets, "a delayed ability with a target")
    require(inner.defined_x is None or w.X not in own_nodes(effect), "an X in a delayed ability")
    cards = exiled and s.in_play(exiled, Zone.EXILE)
    script, about = _script(s, inner, effect)
    require(cards in (None, about), "a delayed ability about several things")
    return e.Delay(Triggered((later,), script, w.exists(w.THEM) if cards else None), about)


@rule(
    "last_clause",
    "whenever <@trigger> this turn , <@first:statement>",
    "until end of turn , whenever <@trigger> , <@first:statement>",
)
def _each_time_this_turn(s: Scope, trigger: Phrase, first: Phrase) -> Effect:
    """It remembers nothing from the ability that set it up."""
    require(not s.targets and s.doer == YOU, "a delayed ability about several things")
    inner = s.within(s.source)
    triggers = trigger.read(inner)
    require(inner.zone == Zone.BATTLEFIELD and not triggers[0].batch, "an ability in two zones")
    inner.can_change_zone, inner.coming = False, s.coming
    effect = rest_of_paragraph(inner, first)
    is_mana_ability = any(each.event == Event.IS_TAPPED_FOR_MANA for each in triggers)
    require(not is_mana_ability, "a triggered mana ability")  # 605.1b
    require(not any(isinstance(n, IsChosen) for n in walk((triggers, effect))), "an unclear choice")
    s.coming = inner.coming
    return e.Delay(Triggered(triggers, Script((linked(inner, effect),))), w.THIS, repeats=True)


define("if_done", "when you do , <@reflexive>", lambda s, reflexive: reflexive)


@rule("reflexive", "<@first:statement>")
def _reflexive(s: Scope, first: Phrase) -> Effect:
    inner = _inner_scope(s)
    inner.conditional, inner.sentences = False, 0
    script, about = _script(s, inner, rest_of_paragraph(inner, first))
    return e.Reflexive(Triggered((), script), about)


means(
    "first_time",
    {
        "the first upkeep": w.EACH_UPKEEP,
        "your first upkeep": w.YOUR_UPKEEP,
        "your first main phase [of the game]": w.YOUR_FIRST_MAIN_PHASE,
    },
)


@rule(
    "ability",
    "you may reveal this card from your opening hand . if you do , at the beginning of "
    "<first_time> , <@passage>",
)
def _from_opening_hand(s: Scope, first_time: Trigger, passage: Phrase) -> tuple[Ability, ...]:
    s.has_x = False
    mode = linked(s, passage.read(s))
    require(not mode.targets, "a delayed ability with a target")
    require(w.THIS not in own_nodes(mode), "an object that may have changed zones")
    return (w.from_opening_hand(w.at_next(first_time, mode.effect)),)
