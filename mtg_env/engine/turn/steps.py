"""The steps of a turn and their turn-based actions (500-514)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.combat.combat_damage import combat_damage
from mtg_env.engine.combat.hits import mark_first_strikers
from mtg_env.engine.costs.pools import empty_pool
from mtg_env.engine.effects.card_effects import choose_discards
from mtg_env.engine.effects.lasting_effects import end_effects
from mtg_env.engine.effects.performing import perform
from mtg_env.engine.events.actions import add_counters
from mtg_env.engine.events.instead import draw_cards
from mtg_env.engine.events.triggers import emit_step, end_delayed
from mtg_env.engine.layers.daytime import note_spells_of_the_turn
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.turn.settling import settle
from mtg_env.engine.turn.untapping import skip_untap_step, untap_step
from mtg_env.engine.zones.moves import discard, draw
from mtg_env.language.nodes.changes import HandSize
from mtg_env.language.nodes.turns import Awaits
from mtg_env.language.terms import LORE, Duration, Event, Special, Step, Uses
from mtg_env.state.decisions import FINISHED, Procedure
from mtg_env.state.faces import BLANK
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING
from mtg_env.state.players import Player
from mtg_env.state.queries import affects, amount_of, has_rule, team_has_rule
from mtg_env.state.ranges import fix_ranges
from mtg_env.state.state import Stage, State
from mtg_env.state.statics import Continuous

HAND_SIZE: Final = 7
_SKIPS: Final[i64] = Special.SKIPS_UNTAP | Special.SKIPS_UPKEEP | Special.SKIPS_DRAW


def begin_turn(state: State) -> None:
    """That of `State.active`, or of the next player or team who takes theirs."""
    if state.turn >= state.match.max_turns:
        state.actor = -1
        state.end(f"the game reached its limit of {state.match.max_turns} turns")
        return
    player = state.players[state.active]
    while player.lost or player.turns_to_skip > 0 or _skips_extra_turn(state):
        if player.lost:
            end_effects(state, Duration.YOUR_NEXT_TURN)  # 800.4m
            end_delayed(state, Duration.YOUR_NEXT_TURN)
        elif not _skips_extra_turn(state):
            player.turns_to_skip -= 1
        _take_awaiting(state)
        _pass_the_turn(state)
        player = state.players[state.active]
    if len(state.delayed) > 0:
        end_delayed(state, Duration.YOUR_NEXT_TURN)
    awaiting = _take_awaiting(state) if state.resumes_after >= 0 else None
    if state.match.uses & Uses.CONTROL:
        _hand_over(state)
    if state.match.range:
        fix_ranges(state)
    state.turn += 1
    player.turns += 1
    if state.match.has_teams:
        state.players[player.seat ^ 1].turns += 1
    state.first_new_id = len(state.objects)
    if state.match.tracked_events & Event.IS_CAST:
        state.spells_last_turn = _most_spells_cast(state)
        if state.match.uses & Uses.PAST_CASTS:
            _note_names_cast(state)
    state.this_turn = ()
    if len(state.used) > 0:  # a negative key is for an ability that can be used only once
        state.used = tuple(
            [each for each in state.used if each[1] < 0 and state.successors[each[0]] <= 0]
        )
    state.step = Step.UNTAP
    state.stage = Stage.BEGIN_STEP
    player.lands_played = state.players[state.last_of_team(player.seat)].lands_played = 0
    state.record(Happened.TURN, player.seat, BLANK, state.turn)
    if awaiting is not None:
        change = awaiting.changes[0]
        assert isinstance(change, Awaits)
        for _ in perform(state, change.effect, state.objects[awaiting.by]):
            raise AssertionError("a question as a turn begins")


def _take_awaiting(state: State) -> Continuous | None:
    """What was waiting for the extra turn that has just come up."""
    for effect in state.effects:
        if effect.shield > len(state.extra_turns) and isinstance(effect.changes[0], Awaits):
            state.effects = tuple([each for each in state.effects if each is not effect])
            state.note_effect(effect)
            return effect
    return None


def _note_names_cast(state: State) -> None:
    for each in state.this_turn:
        if each.event & Event.IS_CAST and each.subject.face.uses & Uses.PAST_CASTS:
            caster = state.players[each.that.owner]
            if each.subject.face.name not in caster.names_cast:
                caster.names_cast += (each.subject.face.name,)


def _most_spells_cast(state: State) -> i64:
    casters: list[int] = [
        each.that.owner for each in state.this_turn if each.event & Event.IS_CAST != 0
    ]
    return max([casters.count(seat) for seat in range(len(state.players))])


def _pass_the_turn(state: State) -> None:
    """The extra turn that was added last comes first (500.7)."""
    last = state.active if state.resumes_after < 0 else state.resumes_after
    if len(state.extra_turns) > 0:
        state.active, state.resumes_after = state.extra_turns[-1], last
        state.extra_turns = state.extra_turns[:-1]
    else:
        state.active, state.resumes_after = (state.last_of_team(last) + 1) % len(state.players), -1


def _skips_extra_turn(state: State) -> bool:
    return state.resumes_after >= 0 and team_has_rule(
        state, Special.SKIPS_EXTRA_TURNS, state.active
    )


def _hand_over(state: State) -> None:
    """As a turn begins, to whoever is to control it, who sees what its player does (723.4)."""
    for player in state.players:
        player.controller = -1
    for player in state.team_of(state.active):
        seat, player.next_controller = player.next_controller, -1
        state.extra_turns += (int(player.team),) * player.turns_after_next
        player.turns_after_next = 0
        if seat >= 0 and seat != player.seat and not state.is_out(seat):
            player.controller = seat
            cards = state.battlefield + list(state.exile)
            for each in state.players:
                cards += each.hand + each.library
            for card in cards:
                if state.knows(player.seat, card):
                    state.show(card, 1 << seat)


def _is_skipped(state: State, step: i64) -> bool:
    """A standing rule skips it first, so that one for only the next such step still waits."""
    rule = Special.SKIPS_DRAW if step == Step.DRAW else Special.SKIPS_UNTAP
    if step <= Step.DRAW and team_has_rule(
        state, Special.SKIPS_UPKEEP if step == Step.UPKEEP else rule, state.active
    ):
        return True
    player = state.players[state.active]
    steps = list(player.steps_to_skip)
    if step not in steps:
        return False
    steps.remove(step)
    player.steps_to_skip = tuple(steps)
    return True


def skip_to_cleanup(state: State) -> None:
    """724.1d"""
    _end_combat(state)
    _start_afresh(state)
    state.agenda = ()
    state.step, state.stage, state.changed = Step.CLEANUP, Stage.BEGIN_STEP, True


def begin_step(state: State) -> Procedure:
    step = state.step
    state.stage = Stage.PRIORITY
    state.priority = state.first_in_turn()
    state.passes = 0
    if (
        step <= Step.DRAW
        and (state.in_force.special & _SKIPS or len(state.players[state.active].steps_to_skip) > 0)
        and _is_skipped(state, step)
    ):
        state.stage = Stage.END_STEP
        if step == Step.UNTAP:
            skip_untap_step(state)
        return FINISHED
    if step == Step.UNTAP:
        return untap_step(state)
    if step == Step.DRAW and (
        state.in_force.replacing & Event.DRAWS or state.match.uses & Uses.SINGLE_DRAWS
    ):
        return _draw_unless_replaced(state)
    if step == Step.MAIN1 and state.match.uses & Uses.SAGAS:
        return _add_lore(state)
    if step == Step.BEGIN_COMBAT and state.players[state.active].combats_to_skip > 0:
        state.players[state.active].combats_to_skip -= 1
        state.step, state.stage = Step.END_COMBAT, Stage.END_STEP
        return FINISHED
    if step == Step.DRAW:
        for seat in range(state.active, state.last_of_team(state.active) + 1):
            if not draw(state, state.players[seat]) or len(state.commanders_to_return) > 0:
                state.changed = True
        state.note_minor_change()
    elif step == Step.ATTACKERS:
        state.stage = Stage.ATTACK
    elif step == Step.BLOCKERS:
        state.stage = Stage.BLOCK
        state.priority = state.after(state.last_of_team(state.active))
    elif step == Step.FIRST_DAMAGE or step == Step.DAMAGE:
        state.changed = True
        return combat_damage(state, step == Step.FIRST_DAMAGE)
    elif step == Step.END and len(state.effects) > 0:
        end_effects(state, Duration.YOUR_NEXT_END_STEP)
        state.note_minor_change()
    elif step == Step.CLEANUP:
        for seat in range(state.active, state.last_of_team(state.active) + 1):
            if _excess_cards(state, state.players[seat]) > 0:
                return _discard_and_clean_up(state)
        return _clean_up(state)
    _announce_step(state)
    return FINISHED


def _announce_step(state: State) -> None:
    if state.in_force.listening & (1 << state.step):
        refresh(state)
        emit_step(state)
        state.note_minor_change()


def _draw_unless_replaced(state: State) -> Procedure:
    for player in state.team_of(state.active):
        yield from draw_cards(state, player, 1)
    state.changed = True
    _announce_step(state)


def _add_lore(state: State) -> Procedure:
    """714.3c"""
    for each in state.battlefield.copy():
        is_saga = each.abilities.last_chapter > 0 and "Saga" in each.subtypes
        if is_saga and state.is_active(each.controller):
            yield from add_counters(state, each, LORE, 1, False)
    _announce_step(state)


def _excess_cards(state: State, player: Player) -> i64:
    most: i64 = HAND_SIZE
    for effect in state.in_force.rules:
        for change in effect.changes:
            if isinstance(change, HandSize) and affects(state, effect, player.avatar):
                amount = amount_of(state, change.amount, state.objects[effect.by])
                most = most + amount if change.relative else amount
    return len(player.hand) - max(i64(0), most)


def _discard_and_clean_up(state: State) -> Procedure:
    chosen: tuple[int, ...] = ()
    for player in state.team_of(state.active):
        if _excess_cards(state, player) > 0:
            ids = yield from choose_discards(state, player, _excess_cards(state, player), NOTHING)
            chosen += ids
    discard(state, state.by_ids(chosen))
    state.changed = True
    yield from _clean_up(state)


def _clean_up(state: State) -> Procedure:
    """Nobody gets priority unless there is something to settle (514.3)."""
    for permanent in state.battlefield:
        if permanent.damage > 0 and not has_rule(state, Special.KEEPS_DAMAGE, permanent):
            permanent.damage = 0
    for id in state.phased_out:
        state.objects[id].damage = 0
    end_effects(state, Duration.END_OF_TURN)
    if len(state.delayed) > 0:
        end_delayed(state, Duration.END_OF_TURN)
    if state.in_force.listening & (1 << Step.CLEANUP):
        _announce_step(state)
        state.changed = True
    if state.changed or state.needs_layers():
        state.changed = True
        settling = settle(state)
        if state.changed:
            return settling
    _start_afresh(state)
    if state.daytime:
        note_spells_of_the_turn(state)
    _pass_the_turn(state)
    begin_turn(state)
    return FINISHED


def end_step(state: State) -> None:
    step = state.step
    state.stage = Stage.BEGIN_STEP
    if step == Step.CLEANUP:
        _empty_pools(state)
        return  # 514.3a: there is another, which shares this one's limits
    _start_afresh(state)
    if step == Step.UPKEEP and state.turn == state.first_turn and not _all_draw(state):
        state.step = Step.MAIN1
    elif step == Step.ATTACKERS and len(state.attackers) == 0:
        state.step = Step.END_COMBAT  # 508.8
    elif step == Step.BLOCKERS and not mark_first_strikers(state):
        state.step = Step.DAMAGE
    elif len(state.agenda) > 0 and step in (Step.MAIN1, Step.END_COMBAT, Step.MAIN2):
        state.step = state.agenda[0]
        state.agenda = state.agenda[1:]
    else:
        state.step = step + 1
    if step == Step.END_COMBAT and len(state.attackers) > 0:
        _end_combat(state)
    elif step == Step.END_COMBAT and len(state.effects) > 0:
        end_effects(state, Duration.END_OF_COMBAT)
        if state.needs_layers():
            state.note_minor_change()


def _empty_pools(state: State) -> None:
    for player in state.players:
        if len(player.pool) > 0:
            empty_pool(state, player)


def _all_draw(state: State) -> bool:
    """Whether the first turn has a draw step (103.8)."""
    return state.multiplayer and not state.match.has_teams


def _start_afresh(state: State) -> None:
    """Pools empty, and the limits on a step begin again."""
    for player in state.players:
        player.actions = 0
        if len(player.pool) > 0:
            empty_pool(state, player)
    state.rounds = 0
    state.chain, state.agreed = 0, False
    if len(state.positions) > 0:
        state.positions = ()


def _end_combat(state: State) -> None:
    for permanent in state.battlefield:
        permanent.leave_combat()
        permanent.defending_player = 0
    end_effects(state, Duration.END_OF_COMBAT)
    state.attackers = ()
    state.blockers = ()
    state.further_blocks = ()
    state.note_minor_change()
