"""A key that is the same for positions that play out alike, whatever order of moves led to them."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from mtg_env.engine.digest import digest
from mtg_env.language.nodes.base import key_of
from mtg_env.language.terms import Layer, Zone
from mtg_env.state.decisions import Ask
from mtg_env.state.objects import NO_CHOICES, GameObject
from mtg_env.state.players import Player
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous


def position_key(state: State) -> Hashable | None:
    """None unless a player has priority, since a question under way has state of its own."""
    if state.decision is None or state.decision.kind != Ask.PRIORITY:
        return None
    return _Keys(state).whole()


class _Keys:
    """Adds what `digest` leaves out. Ids depend on the order of moves, so places stand for them."""

    def __init__(self, state: State) -> None:
        self._state = state
        zones = [[player.avatar for player in state.players], state.battlefield, state.stack]
        zones += [list(state.exile), *(player.graveyard for player in state.players)]
        present = [each.id for zone in zones for each in zone]
        self._places: dict[int, Hashable] = {id: place for place, id in enumerate(present, 1)}
        self._places[0] = 0

    def whole(self) -> Hashable:
        state = self._state
        return (
            (digest(state), state.priority, state.passes, state.agenda, state.commanders_to_return),
            state.spells_last_turn,
            tuple([self._player(each) for each in state.players]),
            tuple([self._permanent(each) for each in state.battlefield]),
            tuple([self._choices(each) for each in (*state.stack, *state.delayed)]),
            tuple([self._effect(each) for each in state.effects]),
            tuple(
                [
                    self._all(pair)
                    for pair in state.links + state.exiled_until_leaves + state.further_blocks
                ]
            ),
            tuple([(self._one(source), key) for source, key in state.used]),
            tuple(
                [(each.event, each.amount, self._last(each.subject)) for each in state.this_turn]
            ),
            (self._all(state.attackers), self._all(state.blockers), self._all(state.newcomers)),
        )

    def _one(self, id: int) -> Hashable:
        place = self._places.get(id)
        return self._last(self._state.objects[id]) if place is None else place

    def _all(self, ids: Iterable[int]) -> Hashable:
        return tuple([self._one(id) for id in ids])

    def _last(self, subject: GameObject) -> Hashable:
        """What is last known of an object, and what it has become."""
        stats = (
            subject.power,
            subject.toughness,
            subject.keywords,
            *subject.counters.by_kind.items(),
        )
        heir = self._places.get(self._state.successors[subject.id])
        is_gone = subject.zone != Zone.BATTLEFIELD or not self._state.is_present(subject)
        place = None if is_gone else self._places[subject.id]
        return subject.face.id, subject.zone, subject.controller, stats, heir, place

    def _player(self, player: Player) -> Hashable:
        pool = tuple([(each.mask, each.source_types, each.only) for each in player.pool])
        known = tuple([self._state.known[card.id] for card in player.hand])
        return player.lands_played, player.actions, pool, known, self._all(player.shown)

    def _permanent(self, permanent: GameObject) -> Hashable:
        ties = self._all((permanent.attached_to, permanent.combat_target, *permanent.devoured))
        play = permanent.choices
        return (
            ties
            if play is NO_CHOICES
            else (ties, play.x, play.paid, play.chosen, play.texts, play.mana_spent)
        )

    def _choices(self, subject: GameObject) -> Hashable:
        play = subject.choices
        aims = [
            (key_of(aim.mode), *map(self._all, aim.targets), *(aim.shares or {}).values())
            for aim in play.modes
        ]
        others = (subject.source, play.it, play.that, play.player, *play.spent, *play.them)
        marks = (play.x, play.paid, play.that_much, play.chosen, play.texts, play.interrupted)
        ability = None if play.ability is None else key_of(play.ability)
        return (
            subject.controller,
            ability,
            tuple(aims),
            self._all(others),
            marks,
            play.mana_spent,
            play.outdated,
        )

    def _effect(self, effect: Continuous) -> Hashable:
        amounts = (effect.duration, effect.power, effect.toughness, effect.shield, effect.counter)
        if effect.layers == Layer.MODIFY_STATS and effect.selector is None:
            return amounts, self._all(effect.ids)
        by = self._choices(self._state.objects[effect.by])
        nodes = (*effect.changes, *([] if effect.selector is None else [effect.selector]))
        return amounts, self._all(effect.ids), tuple(map(key_of, nodes)), by
