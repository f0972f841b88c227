"""The hash of a position, for loops, pickles and searches.

Ids depend on the order of moves, so an object's place stands for its id. A loop that makes new
objects still repeats its hash, and so do two orders of the same moves.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.base import Node, key_of, stable_hash
from mtg_env.language.terms import HIDDEN_ZONES, Layer, Status
from mtg_env.state.faces import Face
from mtg_env.state.objects import NO_CHOICES, ChosenMode, GameObject, StackChoices
from mtg_env.state.players import Player
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous

_WORD: Final = 0x7FFFFFFF


def digest(state: State, with_memory: bool = False) -> i64:
    """It does not see into a procedure under way.

    The game's memory is its continuous effects and what it notes for cards to look back on. That
    piles up in a loop, which would then never repeat, so it counts only if it is asked for.
    """
    total = _Hash(state)
    total.add_turn()
    for player in state.players:
        total.add_player(player)
    total.add_table()
    if with_memory:
        total.add_memory()
    return total.high << 31 | total.low


@final
class _Hash:
    """Two 31-bit halves, so that no product overflows."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.low: i64 = 1
        self.high: i64 = 1
        self.shared = [state.battlefield, state.stack, state.triggered, list(state.exile)]
        self.shared += [list(state.delayed), state.by_ids(state.phased_out)]
        self.places: dict[int, int] = {0: 0}
        for zone in self.shared + [zone for each in state.players for zone in _zones_of(each)]:
            for each in zone:
                self.places[each.id] = len(self.places)
        self.timestamps = [each.timestamp for each in state.battlefield if each.abilities.statics]

    def add_turn(self) -> None:
        state = self.state
        self.add_all(state.random.words())
        self.add_all((state.turn, state.first_turn, state.step, state.stage, state.active))
        self.add_all((state.priority, state.passes, state.spells_last_turn, state.out))
        self.add_all((int(state.over), int(state.multiplayer)))
        if state.out_of_range:
            self.add(state.out_of_range)
        self.add_all(state.agenda)
        self.add_all((state.daytime, state.resumes_after, *state.extra_turns))

    def add_player(self, player: Player) -> None:
        self.add_all((player.life, player.lands_played, player.mulligans, player.actions))
        self.add_all((player.turns_to_skip, player.combats_to_skip, player.commander_tax))
        self.add_all((int(player.lost), int(player.drew_from_nothing), len(player.pool)))
        self.add_all((player.partner_tax, *player.commander_damage))
        self.add_all((player.controller, player.next_controller, *player.steps_to_skip))
        self.add(player.turns_after_next)
        self.add(player.dungeons_completed)
        self.add(player.turns)
        self.add_text(",".join(player.names_cast))
        for mana in player.pool:
            self.add(mana.mask)
            self.add(mana.source_types)
            self.add_node(mana.only)
            self.add_node(mana.terms)
            self.add_reference(mana.source)
        for zone in _zones_of(player):
            self.add_zone(zone)

    def add_table(self) -> None:
        state = self.state
        for zone in self.shared:
            self.add_zone(zone)
        self.add_zone(list(state.off_battlefield_sources))
        for ids in (state.attackers, state.blockers, state.tapped_ahead, (state.declaring,)):
            self.add_references(ids)
        for ids in (state.newcomers, state.echo_seen, state.commanders_to_return):
            self.add_references(ids)
        for pairs in (state.pairs, state.further_blocks, state.exiled_until_leaves):
            self.add_pairs(pairs)
        self.add(len(state.unordered))
        for ids in state.unordered:
            self.add_references(ids)

    def add_memory(self) -> None:
        state = self.state
        self.add_pairs(state.links)
        self.add_all((len(state.effects), len(state.used), len(state.this_turn)))
        for effect in state.effects:
            self.add_effect(effect)
        for source, key in state.used:
            self.add_reference(source)
            self.add(key)
        for each in state.this_turn:
            self.add_all((each.event, each.amount, each.aspects))
            self.add_text(each.counter)
            self.add_last_known(each.subject)
            self.add_last_known(each.that)

    def add_zone(self, zone: list[GameObject]) -> None:
        self.add(len(zone))
        for each in zone:
            self.add_face(each.card)
            if each.zone & HIDDEN_ZONES or each.status & Status.FACE_DOWN:
                self.add(i64(self.state.known[each.id]))
            if not each.zone & HIDDEN_ZONES:  # where a card is only what is printed on it
                self.add_object(each)

    def add_object(self, each: GameObject) -> None:
        self.add_traits(each)
        self.add_face(each.face_up_values)
        if each.own_values is not None:
            self.add_face(each.own_values)
        self.add(int(each.id >= self.state.first_new_id))
        self.add_references((each.attached_to, each.combat_target, each.source, *each.devoured))
        self.add_references(each.attachments)
        self.add_all(each.base_stats)
        for part in self.state.by_ids(each.merged):
            self.add_face(part.card)
            self.add_face(part.face_up_values)
            self.add(part.status)
        if each.abilities.statics:
            self.add_timestamp(each.timestamp)
        self.add_choices(each.choices)

    def add_traits(self, each: GameObject) -> None:
        self.add_face(each.face)
        self.add_all((each.zone, each.owner, each.controller, each.base_controller))
        self.add_all((each.types, each.colors, each.keywords, each.restrictions))
        self.add_all((each.power, each.toughness, each.damage, each.defending_player))
        self.add(each.status & ~Status.SINGLED_OUT)
        self.add(each.counters.total)
        for kind in sorted(each.counters.by_kind):
            self.add_text(kind)
            self.add(each.counters.by_kind[kind])
        if each.subtypes != each.face.subtypes:
            self.add_text(" ".join(["subtypes", *sorted(each.subtypes)]))
        if each.abilities is not each.face.abilities:
            self.add_all(tuple(sorted({key_of(ability) for ability in each.abilities.every})))

    def add_choices(self, choices: StackChoices) -> None:
        if choices is NO_CHOICES:
            return
        self.add_node(choices.ability)
        self.add_all((choices.x, choices.that_much, choices.this_way, choices.cast_from))
        self.add_all((choices.mana_spent, choices.mana_paid, len(choices.modes)))
        self.add_all((int(choices.interrupted), int(choices.outdated), len(choices.piles)))
        self.add(int(choices.changed_hands))
        self.add_text(choices.chosen)
        self.add_text(",".join(choices.paid))
        self.add_text(",".join([f"{old}>{new}" for old, new in choices.texts]))
        self.add_references((choices.it, choices.that, choices.player, *choices.them))
        self.add_references(choices.spent)
        for number, id in choices.piles:
            self.add(number)
            self.add_reference(id)
        for chosen in choices.modes:
            self.add_mode(chosen)

    def add_mode(self, chosen: ChosenMode) -> None:
        self.add_node(chosen.mode)
        for targets in chosen.targets:
            self.add_references(tuple(targets))
        self.add_all(() if chosen.shares is None else tuple(chosen.shares.values()))

    def add_effect(self, effect: Continuous) -> None:
        self.add_all((effect.duration, effect.turn, effect.power, effect.toughness, effect.shield))
        self.add_text(effect.counter)
        self.add_references(effect.ids)
        self.add_node(effect.condition)
        still_legal = self.state.objects[effect.by].choices.resolving
        if effect.condition is not None and still_legal is not None:
            self.add_mode(still_legal)
        if effect.layers != Layer.MODIFY_STATS or effect.selector is not None:  # not just a sum
            self.add_all(tuple([key_of(change) for change in effect.changes]))
            self.add_node(effect.selector)
            self.add_timestamp(effect.timestamp)
            self.add_object(self.state.objects[effect.by])

    def add_timestamp(self, timestamp: i64) -> None:
        """All that matters is which static abilities came before it (613.7)."""
        self.add(len([each for each in self.timestamps if each < timestamp]))

    def add_pairs(self, pairs: tuple[tuple[int, int], ...]) -> None:
        self.add(len(pairs))
        for first, second in pairs:
            self.add_reference(first)
            self.add_reference(second)

    def add_references(self, ids: tuple[int, ...]) -> None:
        self.add(len(ids))
        for id in ids:
            self.add_reference(id)

    def add_reference(self, id: i64) -> None:
        if id in self.places:
            self.add(self.places[id])
        else:
            self.add_last_known(self.state.objects[id])

    def add_last_known(self, each: GameObject) -> None:
        """With where it is, or what it has become."""
        self.add(self.places.get(each.id, -1))
        self.add(self.places.get(self.state.successors[each.id], -1))
        if not each.zone & HIDDEN_ZONES:
            self.add_traits(each)

    def add_face(self, face: Face) -> None:
        self.add(key_of(face.card))

    def add_node(self, node: Node | None) -> None:
        self.add(0 if node is None else key_of(node))

    def add_text(self, text: str) -> None:
        self.add(stable_hash(text) if text else 0)

    def add_all(self, values: tuple[int, ...]) -> None:
        self.add(len(values))
        for value in values:
            self.add(value)

    def add(self, value: i64) -> None:
        word = value & _WORD
        self.low = (self.low * 1_000_003 + word + 1) % _WORD
        self.high = (self.high * 48_271 + (self.low ^ word)) % _WORD
        if word != value:
            self.add(value >> 31 & 0x1FFFFFFFF)


def _zones_of(player: Player) -> list[list[GameObject]]:
    cards = [player.library, player.hand, player.graveyard]
    return [[player.avatar], *cards, list(player.command), list(player.outside)]
