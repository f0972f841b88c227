"""Where an instruction has a permanent enter: attached to something, or attacking."""

from __future__ import annotations

from mtg_env.engine.combat.attack_rules import all_defenders
from mtg_env.engine.layers.layers import preview
from mtg_env.engine.questions import Question, pick
from mtg_env.engine.zones.entering import Arrival
from mtg_env.language.nodes.queries import Selector
from mtg_env.language.terms import Status, Step, Type
from mtg_env.state.battles import defending_seat
from mtg_env.state.decisions import Ask, Procedure
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import can_attach, names
from mtg_env.state.state import CEASED, State


def enters_attached(state: State, arrival: Arrival, hosts: list[GameObject]) -> bool:
    """Whether it enters at all, which an Aura does not if it cannot be there (303.4i, 301.5e)."""
    permanent = arrival.permanent
    if len(hosts) > 0 and can_attach(state, permanent, hosts[0]):
        permanent.attached_to = hosts[0].id
        state.single_out(hosts[0])
    elif permanent.face.enchant is not None:
        state.successors[permanent.id] = CEASED
        return False
    return True


def choose_defenders(
    state: State, arrivals: list[Arrival], against: Selector, by: GameObject
) -> Procedure:
    """508.4. Only the attacking player's creatures attack, and only in combat (506.3a-c)."""
    if not Step.BEGIN_COMBAT <= state.step <= Step.END_COMBAT:
        return
    defenders = [each for each in all_defenders(state) if names(state, against, each, by)]
    attacks: list[tuple[GameObject, GameObject]] = []
    for arrival in arrivals:
        creature = arrival.permanent
        preview(state, creature)
        is_creature = creature.types & Type.CREATURE != 0 or len(creature.abilities.statics) > 0
        creature.show_face()
        if is_creature and state.is_present(creature) and state.is_active(creature.controller):
            question = Question(creature.controller, Ask.ENTER_ATTACKING, arrival.source())
            allowed = [e for e in defenders if arrival.against in (-1, defending_seat(state, e))]
            picked = yield from pick(state, question, allowed, 1, 1)
            attacks.extend([(creature, defender) for defender in picked])
    for creature, defender in attacks:
        creature.status |= Status.ATTACKING
        creature.combat_target = defender.id
        creature.defending_player = state.players[defending_seat(state, defender)].avatar.id
        state.single_out(defender)
        state.attackers += (creature.id,)
