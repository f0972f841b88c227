"""Applies the effects that prevent, multiply and redirect damage (614.9, 615)."""

from __future__ import annotations

from collections.abc import Generator
from typing import Final, final

from mypy_extensions import i64

from mtg_env.engine.combat.hits import (
    DAMAGEABLE_TYPES,
    amount_in,
    hit,
    is_stopped_by_protection,
    recipient_of,
    source_of,
)
from mtg_env.engine.effects.performing import perform
from mtg_env.engine.events.actions import remove_counters
from mtg_env.engine.events.instead import gain_life
from mtg_env.engine.events.replacement import (
    Replacer,
    about,
    agent_for,
    replacers,
    shrink,
    take_next,
    use_up,
)
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import Question, number
from mtg_env.language.nodes.abilities import Change, Effect
from mtg_env.language.nodes.changes import MultiplyDamage, PreventDamage, Redirect
from mtg_env.language.nodes.damage_rules import (
    AdjustDamage,
    CantPrevent,
    DamageRule,
    Harm,
    InsteadOfDamage,
    Prevent,
    RedirectDamage,
)
from mtg_env.language.nodes.effects import GainLife
from mtg_env.language.nodes.queries import Filter, Fixed, Selector
from mtg_env.language.terms import IN_PLAY, Event, Special, Zone
from mtg_env.state.decisions import Ask, Decision, Procedure
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import affects, amount_of, checked, has_rule, how_many, names, select
from mtg_env.state.ranges import reaches
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous

_PROTECTION: Final = PreventDamage()  # 702.16e
_ANY_RECIPIENT: Final = Filter(zone=IN_PLAY)


@final
class Dealing:
    """Damage that is dealt at once, as replacement leaves it, with what is to follow it."""

    def __init__(self, combat: bool) -> None:
        self.combat = combat
        self.dealt: list[int] = []
        self.later: list[int] = []  # the hits that are yet to be looked at
        self.losing: list[tuple[int, str]] = []  # what loses one counter in all, and its kind
        self.spent: list[Continuous] = []  # those for "the next time", which this is
        self.sequels: list[tuple[Effect, int, GameObject]] = []  # with their source and agent


def after_replacements(
    state: State, hits: list[int], combat: bool
) -> Generator[Decision, None, Dealing]:
    dealing = Dealing(combat)
    for place in range(len(hits)):
        dealing.later = hits[place + 1 :]
        yield from _replace(state, dealing, hits[place], [])
    for id, kind in dealing.losing:
        remove_counters(state, state.objects[id], kind, 1)
    for effect in dealing.spent:
        shrink(state, effect, 0)
    return dealing


def follow_up(state: State, dealing: Dealing) -> Procedure:
    """615.5"""
    for effect, _, agent in dealing.sequels:
        if not state.over:
            yield from perform(state, effect, agent)


def gain_for_prevention(state: State, dealing: Dealing) -> Procedure:
    """Follows up only with the gains of life, which are part of the damage event (120.4d)."""
    sequels = dealing.sequels
    dealing.sequels = [each for each in sequels if not isinstance(each[0], GainLife)]
    for effect, _, agent in sequels:
        if isinstance(effect, GainLife):
            yield from perform(state, effect, agent)


def _add_or_join(state: State, dealt: list[int], packed: i64) -> None:
    """Redirected damage is one with any that its source deals to the new recipient anyway."""
    source, recipient = source_of(state, packed), recipient_of(state, packed)
    for place in range(len(dealt)):
        earlier = dealt[place]
        if recipient_of(state, earlier) is recipient and source_of(state, earlier) is source:
            dealt[place] = hit(source, recipient, amount_in(earlier) + amount_in(packed))
            return
    dealt.append(packed)


def _replace(state: State, dealing: Dealing, packed: i64, applied: list[Replacer]) -> Procedure:
    source, recipient = source_of(state, packed), recipient_of(state, packed)
    while amount_in(packed) > 0:
        waiting = _applying(state, packed, dealing.combat, applied)
        if len(waiting) == 0:
            _add_or_join(state, dealing.dealt, packed)
            return
        replacer = yield from take_next(state, waiting, recipient)
        applied.append(replacer)
        change, amount = replacer.change, amount_in(packed)
        if isinstance(change, DamageRule) and change.harm.once:
            dealing.spent.append(replacer.effect)
        if isinstance(change, MultiplyDamage):
            amount = checked(amount * change.factor)
        elif isinstance(change, AdjustDamage):
            amount = _adjusted(state, replacer, change, amount)
        elif isinstance(change, Redirect):
            use_up(state, replacer.effect, recipient)
            refresh(state)
            recipient = _new_recipient(state, change.to, state.objects[replacer.effect.by])
            if not reaches(state, source, recipient):  # 801.13a
                return
        elif isinstance(change, RedirectDamage):
            other = _new_recipient(state, change.to, about(state, replacer, NOTHING, source))
            moved = yield from _covered(state, dealing, replacer, packed)
            if reaches(state, source, other):
                yield from _replace(state, dealing, hit(source, other, moved), applied.copy())
            amount -= moved
        elif isinstance(change, InsteadOfDamage):
            _add_sequel(state, dealing, replacer, change.effect, packed)
            amount = 0
        elif isinstance(change, Prevent):
            prevented = yield from _prevent_some(state, dealing, replacer, change, packed)
            amount -= prevented
        else:
            prevented = yield from _prevent(state, dealing, replacer, packed)
            amount -= prevented
        packed = hit(source, recipient, amount)


def _adjusted(state: State, replacer: Replacer, change: AdjustDamage, amount: i64) -> i64:
    changed = checked(amount * change.factor)
    if change.plus is not None:
        more = amount_of(state, change.plus, state.objects[replacer.effect.by])
        changed += more if isinstance(change.plus, Fixed) else max(i64(0), more)  # 107.1b
    return max(amount if change.raises else i64(0), changed)


def _add_sequel(
    state: State, dealing: Dealing, replacer: Replacer, effect: Effect, packed: i64
) -> None:
    change, by = replacer.change, replacer.effect.by
    assert isinstance(change, DamageRule)
    recipient = recipient_of(state, packed)
    if change.harm.source is None:
        for earlier, source, agent in dealing.sequels:
            if earlier is effect and source == by and agent.choices.it == recipient.id:
                agent.choices.that_much = checked(agent.choices.that_much + amount_in(packed))
                return
    agent = agent_for(state, replacer, recipient)
    agent.choices.that, agent.choices.that_much = source_of(state, packed).id, amount_in(packed)
    dealing.sequels.append((effect, by, agent))


def _prevent_some(
    state: State, dealing: Dealing, replacer: Replacer, change: Prevent, packed: i64
) -> Generator[Decision, None, int]:
    amount = amount_in(packed)
    prevented: i64 = 0
    if not _is_unpreventable(state, packed, dealing.combat):
        prevented = yield from _covered(state, dealing, replacer, packed)
        prevented = max(i64(0), prevented - change.but)
        if change.amount is not None:
            prevented = min(
                prevented, how_many(state, change.amount, state.objects[replacer.effect.by])
            )
    counted = amount if change.regardless else prevented
    if change.then is not None and counted > 0:
        part = hit(source_of(state, packed), recipient_of(state, packed), counted)
        _add_sequel(state, dealing, replacer, change.then, part)
    return prevented


def _prevent(
    state: State, dealing: Dealing, replacer: Replacer, packed: i64
) -> Generator[Decision, None, int]:
    change = replacer.change
    assert isinstance(change, PreventDamage)
    by = state.objects[replacer.effect.by]
    recipient, amount = recipient_of(state, packed), amount_in(packed)
    if len(change.removes_one) > 0 and (recipient.id, change.removes_one) not in dealing.losing:
        dealing.losing.append((recipient.id, change.removes_one))
    if len(change.removes) > 0:
        remove_counters(state, recipient, change.removes, amount)  # whatever is prevented (615.12)
    if _is_unpreventable(state, packed, dealing.combat):
        return 0
    if change.once:
        use_up(state, replacer.effect, recipient)
        refresh(state)
    if change.gains_life:
        yield from gain_life(state, state.players[by.controller], amount, True)
    prevented = yield from _covered(state, dealing, replacer, packed)
    return prevented


def _covered(
    state: State, dealing: Dealing, replacer: Replacer, packed: i64
) -> Generator[Decision, None, int]:
    """How much of a hit it is for. A shield must be used up, on damage that is chosen (615.7)."""
    change, shield = replacer.change, replacer.effect.shield
    recipient, amount = recipient_of(state, packed), amount_in(packed)
    if shield == 0:
        return amount
    is_shared = isinstance(change, DamageRule)
    spared: i64 = 0
    for other in dealing.later:
        theirs = recipient_of(state, other)
        is_under_it = affects(state, replacer.effect, theirs) if is_shared else theirs is recipient
        is_open = isinstance(change, RedirectDamage) or not (
            is_stopped_by_protection(state, other)
            or _is_unpreventable(state, other, dealing.combat)
        )
        if is_under_it and is_open and _applies(state, replacer, other, dealing.combat):
            spared += amount_in(other)
    most = min(shield, amount)
    question = Question(
        recipient.controller, Ask.PREVENT, source_of(state, packed), change, recipient
    )
    covered = yield from number(state, question, min(most, max(i64(0), shield - spared)), most)
    if is_shared:
        shrink(state, replacer.effect, shield - covered)
    else:
        use_up(state, replacer.effect, recipient, shield - covered)
    refresh(state)
    return covered


def _applying(state: State, packed: i64, combat: bool, applied: list[Replacer]) -> list[Replacer]:
    """Each applies once to one event, even if the damage is redirected (614.5)."""
    recipient = recipient_of(state, packed)
    found = [
        each
        for each in _replacers_of(state, packed)
        if not isinstance(each.change, CantPrevent) and _applies(state, each, packed, combat)
    ]
    for earlier in applied:
        for place in range(len(found)):
            if (
                found[place].change is earlier.change
                and found[place].effect.by == earlier.effect.by
            ):
                found.pop(place)
                break
    if not is_stopped_by_protection(state, packed) or _is_unpreventable(state, packed, combat):
        return found
    protection = Replacer(Continuous(recipient.id, (_PROTECTION,), 0, 0), _PROTECTION)
    return [protection] + (found if any(_can_matter(each) for each in found) else [])


def _replacers_of(state: State, packed: i64) -> list[Replacer]:
    """Under a limited range, one that names no recipient must reach the source (801.13b)."""
    found = replacers(state, Event.IS_DEALT_DAMAGE, recipient_of(state, packed))
    if not state.out_of_range:
        return found
    found = [each for each in found if each.effect.selector != _ANY_RECIPIENT]
    for effect in state.in_force.rules:
        by = state.objects[effect.by]
        if effect.selector == _ANY_RECIPIENT and reaches(state, by, source_of(state, packed)):
            is_near = reaches(state, by, recipient_of(state, packed))
            for change in effect.changes:
                if change.replaces() & Event.IS_DEALT_DAMAGE and (is_near or _is_by_source(change)):
                    found.append(Replacer(effect, change))
    return found


def _is_by_source(change: Change) -> bool:
    """Whether it prevents the damage of some sources."""
    if isinstance(change, PreventDamage):
        return change.source is not None
    return isinstance(change, Prevent) and change.harm.source is not None


def _is_unpreventable(state: State, packed: i64, combat: bool) -> bool:
    recipient = recipient_of(state, packed)
    for each in replacers(state, Event.IS_DEALT_DAMAGE, recipient):
        if isinstance(each.change, CantPrevent) and _applies(state, each, packed, combat):
            return True
    return has_rule(state, Special.UNPREVENTABLE, recipient)


def _can_matter(replacer: Replacer) -> bool:
    """Whether applying it before protection would use it up, or do more than change an amount."""
    change = replacer.change
    if replacer.effect.shield > 0 or (isinstance(change, DamageRule) and change.harm.once):
        return True
    if isinstance(change, PreventDamage):
        return change.once or change.gains_life or len(change.removes) + len(change.removes_one) > 0
    if isinstance(change, Prevent):
        return change.then is not None
    return isinstance(change, (Redirect, RedirectDamage, InsteadOfDamage))


def _applies(state: State, replacer: Replacer, packed: i64, combat: bool) -> bool:
    change, by = replacer.change, state.objects[replacer.effect.by]
    source = source_of(state, packed)
    if isinstance(change, DamageRule):
        if not _is_harm(state, change.harm, packed, combat, by):
            return False
        if isinstance(change, RedirectDamage):
            reader = about(state, replacer, NOTHING, source)
            if _new_recipient(state, change.to, reader) is NOTHING:
                return False
        return change.harm.shield is None or replacer.effect.shield > 0
    if isinstance(change, Redirect):
        is_there = _new_recipient(state, change.to, by) is not NOTHING
        return is_there and _is_source(state, change.source, source, by)
    if not isinstance(change, PreventDamage):
        return True
    if change.combat and not combat:
        return False
    return change.source is None or _is_source(state, change.source, source, by)


def _is_harm(state: State, harm: Harm, packed: i64, combat: bool, by: GameObject) -> bool:
    amount = amount_in(packed)
    if (harm.noncombat if combat else harm.combat) or amount < harm.least or 0 < harm.most < amount:
        return False
    if harm.to is not None and not names(state, harm.to, recipient_of(state, packed), by):
        return False
    return harm.source is None or _is_source(state, harm.source, source_of(state, packed), by)


def _is_source(state: State, selector: Selector, source: GameObject, by: GameObject) -> bool:
    """A permanent spell that was chosen stands for the permanent that it becomes (609.7a)."""
    if names(state, selector, source, by):
        return True
    spells = [each for each in select(state, selector, by) if each.zone == Zone.STACK]
    return any(i64(state.successors[spell.id]) == source.id for spell in spells)


def _new_recipient(state: State, to: Selector, by: GameObject) -> GameObject:
    for each in select(state, to, by):
        if state.is_in_play(each) and each.types & DAMAGEABLE_TYPES:
            return each
    return NOTHING
