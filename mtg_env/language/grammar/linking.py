"""Turns instructions as they were read into a mode that the engine can follow.

As it is read, every result is kept in a pile of its own, and every target is a later mention.
Linking drops the piles that `THEM` can stand for, and refuses what nothing can.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Final, TypeVar

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.refusals import require
from mtg_env.language.grammar.scope import EACH, Scope
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Ability, Effect, Mode
from mtg_env.language.nodes.base import Node, parts, walk
from mtg_env.language.nodes.queries import Amount, Filter, Named, Pile, Stat, StatOf, Targeted
from mtg_env.language.terms import HIDDEN_ZONES, Sets

N = TypeVar("N", bound=Node)

_BRANCHING: Final = (
    e.Sequence,
    e.If,
    e.May,
    e.MayPay,
    e.OneOf,
    e.As,
    e.Search,
    e.ForEach,
    e.Process,
)
_LEAVE_THE_BOARD: Final = (
    *(e.DealDamage, e.GainLife, e.LoseLife, e.Draw, e.Scry, e.Keep, e.Discard, e.Reveal, e.Choose),
)
_NOTHING: Final = e.Sequence(())


def own_nodes(tree: object) -> list[Node]:
    """Without those of the abilities inside it."""
    return list(walk(tree, skip=Ability))


def swapped(tree: N, swap: Callable[[Node], Node | None]) -> N:
    """The tree with each node that `swap` gives another for replaced, outside inner abilities."""

    def visit(part: object) -> object:
        if isinstance(part, tuple):
            return tuple(map(visit, part))
        if not isinstance(part, Node) or (isinstance(part, Ability) and part is not tree):
            return part
        if (new := swap(part)) is not None:
            return new
        old = parts(part)
        changed = {name: visit(value) for name, value in old.items()}
        return part if changed == old else type(part)(**changed)

    result = visit(tree)
    assert isinstance(result, Node)
    return result  # type: ignore[return-value]


def substituted(tree: N, old: Node, new: Node) -> N:
    return swapped(tree, lambda node: new if node == old else None)


def steps(effect: Effect) -> tuple[Effect, ...]:
    return effect.effects if isinstance(effect, e.Sequence) else (effect,)


def actions(effect: Effect) -> list[Effect]:
    """Its steps, without the notes of what they did."""
    return [step for step in steps(effect) if not isinstance(step, e.Keep)]


def afresh(effect: Effect) -> Effect:
    """For instructions that are followed several times, and each time start their piles anew."""
    shared = {
        node.pile
        for outer in own_nodes(effect)
        if isinstance(outer, e.As | e.ForEach)
        for node in own_nodes(outer)
        if isinstance(node, e.Keep) and not node.anew
    }
    notes = Counter(node.pile for node in own_nodes(effect) if isinstance(node, e.Keep))
    require(not shared & _piles_read(effect) and set(notes.values()) <= {1}, "an unclear process")
    return swapped(effect, lambda n: replace(n, anew=True) if isinstance(n, e.Keep) else None)


def _piles_read(effect: Effect) -> set[int]:
    return {node.number for node in own_nodes(effect) if isinstance(node, Pile)}


def with_x_settled(scope: Scope, tree: N) -> N:
    """X is chosen in a cost, or else defined once for the whole ability (107.3)."""
    if scope.defined_x is None:
        require(scope.has_x or w.X not in own_nodes(tree), "an X that nothing defines")
        return tree
    require(not scope.has_x and w.X not in own_nodes(scope.defined_x), "X defined twice")
    defined, plain = scope.defined_x, w.times(1, w.X)
    if not any(isinstance(node, StatOf) and node.stat == Stat.POWER for node in walk(defined)):
        tree = substituted(tree, plain, w.X)
    return substituted(tree, w.X, defined)


def linked(scope: Scope, effect: Effect) -> Mode:
    if scope.defined_x is not None:
        _check_x_is_steady(effect, scope.defined_x)
    effect = with_x_settled(scope, effect)
    targets = [with_x_settled(scope, target) for target in scope.targets]
    for node in own_nodes(tuple(targets)):
        too_soon = isinstance(node, Pile) or node in (w.SPENT, EACH) or _is_tally(node)
        require(not too_soon, "a target that depends on what happens later")
    nodes = own_nodes(effect)
    require(EACH not in nodes, "one of several players")
    numbers = sum(isinstance(node, e.RollDice | e.FlipSeveral | e.ChooseNumber) for node in nodes)
    require(numbers or e.Result() not in nodes, "a reference to no number")
    require(
        e.Result() not in own_nodes(tuple(targets)), "a target that depends on what happens later"
    )
    require(not numbers or w.THAT_MUCH not in nodes, "a word that could mean two things")
    loops = [node for each in nodes if isinstance(each, e.Process) for node in own_nodes(each)]
    require(all(n in loops for n in nodes if isinstance(n, e.Again)), "an unclear process")
    spends = any(isinstance(node, e.MayPay) and node.cost.spends for node in nodes)
    require(not (spends and w.SPENT in nodes), "an unclear cost")
    if scope.piles:
        effect = _Piles(
            nodes,
            [
                Targeted(each.slot)
                for each in targets
                if each.high == 1 and each != w.x_targets(each.filter)
            ],
        ).settled(effect)
    if targets:
        unmet = {target.slot: target for target in targets}
        effect = swapped(
            effect, lambda node: unmet.pop(node.slot, None) if isinstance(node, Targeted) else None
        )
        effect = w.do(*map(w.mention, unmet.values()), effect)
    return Mode(effect, tuple(targets))


def _is_tally(node: Node) -> bool:
    return isinstance(node, Named) and node.variable < 0


def _check_x_is_steady(effect: Effect, x: Amount) -> None:
    """X is worked out once (608.2h), so nothing between two uses of it may change it."""
    leaves = [
        node
        for node in own_nodes(effect)
        if isinstance(node, Effect) and not isinstance(node, (*_BRANCHING, e.DealTogether))
    ]
    using = [place for place, leaf in enumerate(leaves) if w.X in walk(leaf)]
    reads = list(walk(x))
    for leaf in leaves[using[0] : using[-1]] if using else ():
        steady = isinstance(leaf, _LEAVE_THE_BOARD) and not any(_changes(leaf, reads))
        require(steady, "an X that could change between its uses")


def _changes(effect: Effect, reads: list[Node]) -> Iterator[bool]:
    for node in reads:
        if isinstance(node, StatOf) and node.stat == Stat.LIFE:
            yield isinstance(effect, e.DealDamage | e.GainLife | e.LoseLife)
        elif isinstance(node, StatOf) and node.stat == Stat.HAND_SIZE:
            yield isinstance(effect, e.Draw | e.Discard)
        elif isinstance(node, Filter) and node.zone:
            draws = isinstance(effect, e.Draw) and bool(node.zone & HIDDEN_ZONES)
            yield draws or isinstance(effect, e.Discard)


class _Piles:
    """Follows the instructions, knowing which piles are `THEM` and which gave `THIS_WAY`."""

    def __init__(self, nodes: list[Node], singles: list[Targeted]) -> None:
        self.singles = singles
        self.them: frozenset[int] = frozenset()
        self.counted: frozenset[int] = frozenset()
        self.notes = Counter(node.pile for node in nodes if isinstance(node, e.Keep))

    def settled(self, effect: Effect) -> Effect:
        effect = self._follow(effect)
        used = sorted({node.number for node in own_nodes(effect) if isinstance(node, Pile)})
        require(all(self.notes[pile] for pile in used), "a reference to nothing")

        def tidy(node: Node) -> Node | None:
            if isinstance(node, Pile):
                return Pile(used.index(node.number))
            if isinstance(node, e.Keep):
                if node.pile not in used:
                    return _NOTHING
                return replace(node, what=swapped(node.what, tidy), pile=used.index(node.pile))
            if isinstance(node, e.Sequence):
                left = [each for step in node.effects for each in steps(swapped(step, tidy))]
                return w.do(*left) if left else _NOTHING
            return None

        return swapped(effect, tidy)

    def _now(self, node: Node) -> Node | None:
        if isinstance(node, Pile) and node.number in self.them:
            return w.THEM
        if isinstance(node, Named) and _is_tally(node):
            require(-1 - node.variable in self.counted, "a count of an earlier instruction")
            return w.THIS_WAY
        return None

    def _here(self, effect: N) -> N:
        """Its own parts, and not the instructions inside it."""
        return swapped(
            effect,
            lambda node: (
                node if isinstance(node, Effect) and node is not effect else self._now(node)
            ),
        )

    def _follow(self, effect: Effect) -> Effect:
        if isinstance(effect, e.Sequence):
            return e.Sequence(tuple(map(self._follow, effect.effects)))
        if isinstance(effect, e.If | e.May | e.MayPay):
            effect = self._here(effect)
            then, otherwise = self._either(effect.then, effect.otherwise)
            return replace(effect, then=then, otherwise=otherwise)  # type: ignore[arg-type]
        if isinstance(effect, e.OneOf):
            effect = self._here(effect)
            return replace(effect, effects=tuple(filter(None, self._either(*effect.effects))))
        if isinstance(effect, e.As | e.ForEach | e.Process | e.Search):
            effect = self._here(effect)
            if not (isinstance(effect, e.As) and effect.who in self.singles):
                self.them = self.counted = frozenset()
            if not isinstance(effect, e.Search):
                effect = replace(effect, effect=self._follow(effect.effect))
            else:
                effect = replace(effect, then=self._follow(effect.then))
            self.them = self.counted = frozenset()
            return effect
        return self._step(effect)

    def _either(self, *branches: Effect | None) -> list[Effect | None]:
        start = self.them, self.counted
        followed, ends = [], []
        for branch in branches:
            self.them, self.counted = start
            followed.append(branch and self._follow(branch))
            ends.append((self.them, self.counted))
        self.them = frozenset.intersection(*(them for them, _ in ends))
        self.counted = frozenset.intersection(*(counted for _, counted in ends))
        return followed

    def _step(self, effect: Effect) -> Effect:
        if isinstance(effect, e.Keep) and effect.what == w.THEM:
            if self.notes[effect.pile] == 1:
                self.them |= {effect.pile}
                self.counted |= {effect.pile}
            return effect
        if isinstance(effect, e.Keep):
            self.them -= {effect.pile}
        effect = swapped(effect, self._now)
        if effect.sets() & Sets.THEM:
            self.them = frozenset()
        if effect.sets() & Sets.THIS_WAY:
            self.counted = frozenset()
        return effect
