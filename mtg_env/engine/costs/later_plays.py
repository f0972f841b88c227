"""What a player could still spend mana on before their lands untap, and with what other mana.

It errs towards too much: a play that has no target yet, or whose cost may fall, is counted.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mtg_env.engine.casting.announcing import given_to
from mtg_env.engine.casting.permissions import (
    MORPH_MANA,
    given_ways,
    has_flash,
    ways_on_terms,
    with_own_flash,
)
from mtg_env.engine.casting.permits import permits_for, permitted_cards
from mtg_env.engine.costs.mana import is_plain_land
from mtg_env.engine.costs.spendable import has_means
from mtg_env.engine.costs.tapping import can_pay_tap
from mtg_env.engine.costs.total_cost import sum_of
from mtg_env.engine.events.miracles import MIRACLE
from mtg_env.engine.zones.companions import TAKE_COMPANION, companion_of
from mtg_env.language.nodes.abilities import Activated, AlternativeCost, ManaAbility, Morph
from mtg_env.language.nodes.changes import MayPlay
from mtg_env.language.nodes.costs import FREE, Cost, ManaCost
from mtg_env.language.nodes.queries import Whose
from mtg_env.language.terms import ANY_MANA, Restriction, Special, Status, Step, Type, Uses, Zone
from mtg_env.state.faces import Face, face_of
from mtg_env.state.mana_needs import MOST_SIZE, types_needed
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.permanent_actions import actions_of
from mtg_env.state.players import Player
from mtg_env.state.queries import how_many
from mtg_env.state.state import State

_MORPH: Final = ManaCost(f"{{{MORPH_MANA}}}")
_AT_ANY_TIME: Final = MayPlay(flash=True)
_NO_MANA: Final = ManaCost("")


@final
@mypyc_attr(acyclic=True)
class Play:
    """Plays of one `card` exclude each other. One that `repeats` excludes nothing."""

    def __init__(self, card: i64, generic: i64, pips: tuple[int, ...]) -> None:
        self.card = card
        self.generic = generic
        self.pips = pips
        self.size: i64 = generic + len(pips)
        self.repeats = False
        self.needs_untapped: i64 = 0  # the land whose ability it is
        self.takes_more = False  # whether it has an X or an optional cost


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class LaterPlays:
    """Those that take at most `most` mana."""

    def __init__(self, state: State, player: Player, most: i64) -> None:
        self.state = state
        self.player = player
        self.most = most
        self.in_own_turn: bool = state.is_active(player.seat) and state.step <= Step.MAIN2
        self.plays: list[Play] = []

    def gather(self, spell: GameObject) -> list[Play]:
        """`spell` is being cast, and may have uses for mana of its own."""
        state, player = self.state, self.player
        for card in player.hand:
            self._add_card(card, 0)
        for card in player.command:
            self._add_card(card, state.commander_tax(card))
            self._add_other_uses(card, Zone.COMMAND)
        for card in state.off_battlefield_sources:
            if card.owner == player.seat and card.zone == Zone.GRAVEYARD:
                self._add_other_uses(card, Zone.GRAVEYARD)
        if state.match.uses & Uses.CASTING_FROM_EXILE:
            for card in state.exile:
                if card.owner == player.seat and card.card.uses & Uses.CASTING_FROM_EXILE:
                    self._add_other_uses(card, Zone.EXILE)
        if state.in_force.may_play or state.in_force.gives_in:
            self._add_what_is_permitted()
        if state.match.uses & Uses.OPENS_GRAVEYARD and _may_open_graveyard(state, player):
            for card in player.graveyard:
                self._add_on_terms(card, _AT_ANY_TIME)
        if state.match.uses & Uses.SINGLE_DRAWS:
            for card in player.hand + _seen_on_top(state, player):
                self._add_miracle(card)
        if state.match.uses & Uses.ANYONE_ACTIVATES:
            self._add_what_is_open_to_all()
        if state.match.uses & Uses.COMPANIONS and self.in_own_turn:
            companion = companion_of(player)
            if companion is not NOTHING:
                self._add(companion.id, TAKE_COMPANION.cost.mana, 0)
                self._add_card(companion, TAKE_COMPANION.cost.mana.generic)
        for permanent in state.battlefield:
            if permanent.controller == player.seat and not permanent.abilities.inert:
                self._add_permanent(permanent)
            if permanent.status & Status.PREPARED and permanent.controller == player.seat:
                self._add_other_uses(permanent, 0)
        for permanent in state.battlefield if state.match.uses & Uses.PERMANENT_ACTIONS else []:
            for action in actions_of(permanent) if permanent.controller == player.seat else []:
                if isinstance(action, Morph) or self.in_own_turn:
                    self._add(0, action.cost.mana, 0)
        for each in state.stack:
            if each.controller == player.seat:
                self._add_spell(each)
                if each.types & Type.ABILITY and each.face.exiled_if_discarded:
                    self._add_madness(state.objects[each.source])
        if spell is not NOTHING and len(spell.card.alternatives) > 0:
            self._add_other_uses(spell, Zone.GRAVEYARD)
        return self.plays

    def _add_card(self, card: GameObject, tax: i64) -> None:
        face = card.card
        if len(face.cost.text) > 0 and not face.is_split and self._is_in_time(card, None):
            self._add_casting(card, face, face.casting_cost.mana, tax)
        if face.works_in:
            self._add_other_uses(card, Zone.HAND)
            if face.abilities.morph is not None and self.in_own_turn:
                self._add(card.id, _MORPH, 0)

    def _add_what_is_open_to_all(self) -> None:
        for permanent in self.state.battlefield:
            for ability in permanent.abilities.activated:
                is_open = ability.terms is not None and ability.terms.who != Whose.YOURS
                if is_open and permanent.controller != self.player.seat:
                    self._add_ability(permanent, ability)

    def _add_madness(self, card: GameObject) -> None:
        for way in card.card.alternatives if card.zone == Zone.EXILE else []:
            if way.zone == Zone.EXILE:
                self._add_way(card, way, FREE)

    def _add_miracle(self, card: GameObject) -> None:
        """It may be drawn in any turn, and one in hand may first be put back."""
        for way in card.card.alternatives:
            if way.keyword == MIRACLE.keyword:
                self._add_way(card, way, FREE)

    def _add_what_is_permitted(self) -> None:
        state, player = self.state, self.player
        for card in player.graveyard:
            for ability in given_to(state, card):
                if isinstance(ability, Activated) and (self.in_own_turn or not ability.sorcery):
                    self._add(card.id, ability.cost.mana, self._most_off(ability))
        for card in player.hand + player.graveyard:
            for way in given_ways(state, player.seat, card, card.zone):
                way = way if self._is_in_time(card, way) else with_own_flash(card, way) or way
                if self._is_in_time(card, way):
                    self._add_way(card, way, FREE)
        for card in permitted_cards(state, player.seat):
            for permit in permits_for(state, player.seat, card):
                if permit.terms.spells:
                    self._add_on_terms(card, permit.terms)

    def _add_on_terms(self, card: GameObject, terms: MayPlay) -> None:
        first = len(self.plays)
        for each in ways_on_terms(self.state, self.player.seat, card, terms):
            way = each if isinstance(each, AlternativeCost) else None
            if not (terms.flash or self._is_in_time(card, way)):
                way = with_own_flash(card, way) or way
            if terms.flash or self._is_in_time(card, way):
                if way is not None:
                    self._add_way(card, way, terms.extra or FREE)
                elif each is not None:
                    self._add(card.id, _MORPH, 0)
                elif len(card.card.cost.text) > 0 and not card.card.is_split:
                    cost = sum_of(card.card.casting_cost, terms.extra or FREE)
                    self._add_casting(card, card.card, cost.mana, 0)
        for play in self.plays[first:] if terms.any_mana or terms.any_color else []:
            play.generic, play.pips = play.size, ()

    def _add_way(self, card: GameObject, way: AlternativeCost, extra: Cost) -> None:
        face = card.card if way.face is None else face_of(way.face)
        cost = sum_of(way.cost, face.casting_cost) if way.plus_mana_cost else way.cost
        mana = cost.mana if extra is FREE else sum_of(cost, extra).mana
        self._add_casting(card, face, mana, -mana.generic if way.less_spent else i64(0))

    def _is_in_time(self, card: GameObject, way: AlternativeCost | None) -> bool:
        return self.in_own_turn or has_flash(self.state, card, self.player.seat, way)

    def _add_casting(self, card: GameObject, face: Face, mana: ManaCost, tax: i64) -> None:
        less = mana.generic if face.may_cost_less or self.state.in_force.changes_costs else i64(0)
        play = self._add(card.id, mana, tax - less)
        for cost in face.optional_costs if play is not None else []:
            self._add(card.id, mana, tax - less, cost.mana)
        choice = face.casting_cost.choice
        for cost in choice.costs if play is not None and choice is not None else ():
            self._add(card.id, mana, tax - less, cost.mana)
        if play is not None and len(face.additional) > 0:
            play.takes_more = True
        script = face.script
        if play is not None and script is not None and script.choosing is not None:
            play.takes_more = True
            costs = script.choosing.costs
            if script.choosing.escalate is not None:
                costs = (script.choosing.escalate,) * (len(script.modes) - 1)
            sums: list[Cost] = [FREE]
            for cost in costs:
                sums += [sum_of(each, cost) for each in sums]
            for cost in sums[1:]:
                self._add(card.id, mana, tax - less, cost.mana)

    def _add_other_uses(self, card: GameObject, zone: i64) -> None:
        face = card.card
        for way in face.alternatives:
            is_madness = zone == Zone.HAND and way.zone == Zone.EXILE and way.condition is None
            if is_madness or (way.zone == zone and self._is_in_time(card, way)):
                self._add_way(card, way, FREE)
        for action in face.special_actions if zone == Zone.HAND else []:
            if self.in_own_turn or (not action.sorcery and self._is_in_time(card, None)):
                self._add(card.id, action.cost.mana, 0)
        for ability in face.activated_elsewhere:
            if ability.zone == zone and (self.in_own_turn or not ability.sorcery):
                self._add(card.id, ability.cost.mana, self._most_off(ability))

    def _add_permanent(self, permanent: GameObject) -> None:
        morph = permanent.face_up_values.abilities.morph
        if permanent.status & Status.FACE_DOWN and morph is not None:
            self._add(permanent.id, morph.cost.mana, 0)
        for cost in permanent.abilities.optional_costs:
            self._add(0, cost.mana, 0)
        if not permanent.restrictions & Restriction.CANT_ACTIVATE:
            for ability in permanent.abilities.activated:
                if not ability.cost.tap or can_pay_tap(permanent):
                    self._add_ability(permanent, ability)

    def _add_spell(self, spell: GameObject) -> None:
        for cost in spell.face.optional_costs:
            self._add(0, cost.mana, 0)
        for ability in spell.abilities.activated:
            if not (ability.cost.tap and spell.types & Type.CREATURE):
                self._add_ability(spell, ability)
        morph = spell.card.abilities.morph if spell.status & Status.FACE_DOWN else None
        if morph is not None:
            self._add(spell.id, morph.cost.mana, 0)
        elif not spell.types & Type.ABILITY and len(spell.card.other_faces) > 0:
            self._add_other_faces(spell)

    def _add_other_faces(self, spell: GameObject) -> None:
        """Those that it leads to: an adventurer, a prepared spell, or a Room's other door."""
        card = spell.card
        if spell.face.uses & Uses.PREPARE:
            self._add_other_uses(spell, 0)
        elif card.is_split:
            for way in card.other_faces if spell.types & Type.ENCHANTMENT else []:
                if way is not spell.choices.ability and self.in_own_turn:
                    self._add(0, way.cost.mana, 0)
        elif spell.face is not card and len(spell.face.on_resolving) > 0:
            self._add_front(spell)

    def _add_front(self, spell: GameObject) -> None:
        if len(spell.card.cost.text) > 0 and self._is_in_time(spell, None):
            self._add_casting(spell, spell.card, spell.card.casting_cost.mana, 0)

    def _most_off(self, ability: Activated) -> i64:
        may_fall = ability.terms is not None or self.state.in_force.changes_costs
        return -ability.cost.mana.generic if may_fall or ability.cost.waterbend else i64(0)

    def _add_ability(self, source: GameObject, ability: Activated) -> None:
        cost = ability.cost
        if ability.sorcery and not self.in_own_turn:
            return
        is_once = cost.tap or ability.once or any(each.filter is None for each in cost.spends)
        card, more = source.id if is_once else i64(0), self._most_off(ability)
        if source.types & Type.LAND and source.zone == Zone.BATTLEFIELD:
            play = self._add(card, cost.mana, more, _NO_MANA, True)
            if play is not None:  # it is to be tapped for this, or to attack as a creature
                play.needs_untapped = source.id
        play = None if source.types & Type.LAND and cost.tap else self._add(card, cost.mana, more)
        if play is not None and not is_once:
            play.repeats = True

    def _add(
        self, card: i64, mana: ManaCost, more: i64, also: ManaCost = _NO_MANA, if_free: bool = False
    ) -> Play | None:
        """A symbol with two ways to pay gives a play for each."""
        generic = max(i64(0), mana.generic + also.generic + more)
        pips = mana.pips if len(also.pips) == 0 else mana.pips + also.pips
        size: i64 = generic + len(pips)
        if size > self.most:
            return None
        if len(mana.or_life) + len(mana.or_two) > 0:
            self.plays.append(Play(card, generic, pips + mana.or_life + mana.or_two))
        play = Play(card, generic, pips)
        play.takes_more = mana.xs > 0
        if size > 0 or if_free or play.takes_more:
            self.plays.append(play)
        return play


def _may_open_graveyard(state: State, player: Player) -> bool:
    for each in state.stack + state.battlefield:
        if each.face.uses & Uses.OPENS_GRAVEYARD and each.controller == player.seat:
            return True
    return False


def _seen_on_top(state: State, player: Player) -> list[GameObject]:
    """The cards that they know they will draw next."""
    seen: list[GameObject] = []
    for card in reversed(player.library):
        if not state.knows(player.seat, card):
            break
        seen.append(card)
    return seen


def types_wanted_later(state: State, player: Player, lands: i64) -> i64:
    """A quick bound on the types of mana that later plays ask for, with so many lands left."""
    needs: i64 = 0
    most: i64 = MOST_SIZE if state.in_force.changes_costs else lands
    for card in player.hand:
        needs |= card.card.casting_needs
        most += card.abilities.most_mana if card.types & Type.LAND else i64(0)
        most += len(card.face.mana_elsewhere) * MOST_SIZE
    for each in state.battlefield:
        if each.controller == player.seat:
            abilities = each.abilities
            needs |= abilities.mana_needs
            if each.status & (Status.FACE_DOWN | Status.PREPARED):
                needs |= each.face_up_values.mana_needs
            if each.status & Status.MANIFESTED or each.face.is_split:
                needs |= each.card.casting_needs | each.face_up_values.mana_needs
            if not (abilities.all_plain and is_plain_land(each)):
                most += abilities.most_mana
            most += len(abilities.floated) * MOST_SIZE
    for each in state.stack:
        if each.controller == player.seat:
            needs |= each.card.mana_needs if each.status & Status.FACE_DOWN else i64(0)
            needs |= each.face.mana_needs
            needs |= each.card.casting_needs if len(each.card.alternatives) > 0 else i64(0)
            most += each.abilities.most_mana + len(each.face.added_mana) * MOST_SIZE
    for card in state.off_battlefield_sources:
        needs |= card.card.casting_needs if card.owner == player.seat else i64(0)
    for card in player.command:
        needs |= card.card.casting_needs
    if state.in_force.may_play or state.in_force.gives_in:
        return ANY_MANA
    if state.match.uses & (Uses.SINGLE_DRAWS | Uses.ANYONE_ACTIVATES):
        return ANY_MANA
    if state.match.uses & Uses.CASTING_FROM_EXILE:
        for card in state.exile:
            needs |= card.card.casting_needs
    if state.match.uses & Uses.OPENS_GRAVEYARD and _may_open_graveyard(state, player):
        for card in player.graveyard:
            needs |= card.card.casting_needs
    if state.match.uses & Uses.COMPANIONS:
        needs |= companion_of(player).card.casting_needs
    return types_needed(needs, most)


def could_use_more_mana(state: State, player: Player, card: GameObject) -> bool:
    """Whether the mana of a card in hand could go to an X, an optional cost or a second play."""
    own = [each for each in state.battlefield if each.controller == player.seat]
    most: i64 = len(player.pool) + len([each for each in player.hand if each.face.mana_elsewhere])
    most += sum([len(mana_from(state, each)) for each in own])
    later = LaterPlays(state, player, most)
    in_main_phase = state.step == Step.MAIN1 or state.step == Step.MAIN2
    later.in_own_turn = later.in_own_turn and in_main_phase and len(state.stack) == 0
    plays = [play for play in later.gather(NOTHING) if play.card != card.id]
    for play in plays:
        if play.takes_more:
            return True
        for other in plays:
            is_another = other.card != play.card or (other is not play and play.card == 0)
            if is_another and play.size + other.size <= most:
                return True
    return False


def mana_from(state: State, permanent: GameObject) -> list[int]:
    """A mask for each mana that it could make at most."""
    abilities = permanent.abilities
    if permanent.restrictions & Restriction.CANT_ACTIVATE:
        return []
    if abilities.all_plain and len(abilities.floated) == 0:
        return [abilities.plain_mana] if abilities.plain_mana and can_pay_tap(permanent) else []
    player = state.players[permanent.controller]
    usable = [
        each
        for each in abilities.mana + abilities.floated
        if has_means(state, player, each.cost, permanent)
    ]
    return _mana_of(state, usable, permanent) + (list(abilities.bonus) if usable else [])


def _mana_of(state: State, abilities: list[ManaAbility], source: GameObject) -> list[int]:
    """A filter counts as a source of its colours."""
    mask: i64 = 0
    most: i64 = 0
    for ability in abilities:
        mask |= ability.mana
        for other in ability.also:
            mask |= other
        made = how_many(state, ability.amount, source) + len(ability.also)
        most = max(most, made - ability.cost.mana.value, min(made, i64(1)))
    return [int(mask)] * int(min(most, i64(20)))


def mana_to_come(state: State, player: Player, spell: GameObject) -> list[list[int]]:
    """The mana that could be added by each land that the player could still play, or by none."""
    ways: list[list[int]] = [[]]
    may_play = player.lands_played == 0 or state.in_force.special & Special.EXTRA_LAND != 0
    if may_play and state.is_active(player.seat) and state.step <= Step.MAIN2:
        permitted = permitted_cards(state, player.seat) if state.in_force.may_play else []
        for card in player.hand + permitted if len(permitted) > 0 else player.hand:
            if card.types & Type.LAND and len(card.abilities.mana) > 0:
                mana = _mana_of(state, card.abilities.mana, card)
                if mana not in ways:
                    ways.append(mana)
    more: list[int] = []
    if not spell.types & Type.CREATURE and len(spell.abilities.mana) > 0:
        more += _mana_of(state, spell.abilities.mana, spell)
    for effect in spell.face.added_mana:
        more += [int(effect.mana)] * int(min(how_many(state, effect.amount, spell), i64(20)))
    for card in player.hand if state.match.uses & Uses.MANA_FROM_HAND else []:
        more += _mana_of(state, card.face.mana_elsewhere, card)
    return ways if len(more) == 0 else ways + [mana + more for mana in ways]
