"""What a player may do with priority (117), and doing it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mtg_env.engine.casting.activating import (
    activate,
    can_activate,
    is_in_time,
    may_cost_less,
    open_to_others,
)
from mtg_env.engine.casting.announcing import given_to
from mtg_env.engine.casting.casting import (
    cast,
    cast_prepared,
    land_options,
    play_land,
    take_special_action,
    turn_up,
)
from mtg_env.engine.casting.permanent_actions import permanent_actions, unlock
from mtg_env.engine.casting.permissions import (
    MORPH_MANA,
    as_spell,
    can_cast,
    given_ways,
    has_flash,
    has_land_play,
    morph_cost,
    prepared_copy,
    usual_ways,
    ways_by_x,
    ways_on_terms,
    with_own_flash,
)
from mtg_env.engine.casting.permits import (
    Permit,
    is_forbidden,
    is_open,
    is_twin,
    permits_for,
    permitted_cards,
)
from mtg_env.engine.casting.targeting import has_targets
from mtg_env.engine.costs.costs import can_afford, can_pay, cost_of_ability
from mtg_env.engine.costs.paying import make_mana, ways_to_make_mana
from mtg_env.engine.costs.planning import has_planned_source
from mtg_env.engine.costs.tapping import can_pay_tap
from mtg_env.engine.questions import distinct, stands_for_its_copies
from mtg_env.engine.turn.mana_offers import any_tap_may_matter, is_worth_offering
from mtg_env.engine.zones.companions import TAKE_COMPANION, companion_of
from mtg_env.language.nodes.abilities import Ability, Activated, ManaAbility, Morph, SpecialAction
from mtg_env.language.nodes.changes import MayPlay
from mtg_env.language.nodes.costs import Cost, Verb
from mtg_env.language.nodes.effects.time_counters import Suspend
from mtg_env.language.terms import Color, Restriction, Special, Status, Step, Type, Uses, Zone
from mtg_env.state.decisions import PASS, Act, Option, Procedure
from mtg_env.state.faces import Face, tally
from mtg_env.state.limits import MAX_ACTIONS, MAX_MANA
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Player
from mtg_env.state.queries import has_rule, is_true
from mtg_env.state.state import State

_ONLY_PASS: Final = [PASS]
_NO_MANA_ABILITIES: Final[list[ManaAbility]] = []
_NO: Final = 0
_YES: Final = 1
_UNSURE: Final = 2
_GUARDS: Final = 0x8080_8080_8080  # the top bit of each byte of a tally, for a borrow to clear
_MOST_COUNTED: Final = 127


def priority_options(state: State) -> list[Option]:
    seat = state.priority
    player = state.players[seat]
    if player.actions >= MAX_ACTIONS:
        return _ONLY_PASS
    in_main_phase = state.step == Step.MAIN1 or state.step == Step.MAIN2
    if in_main_phase and state.is_active(seat) and len(state.stack) == 0:
        return _Offers(state, player, True).gather()
    options = player.instant_options
    if options is None:
        options = player.instant_options = _Offers(state, player, False).gather()
    return options


def _is_simple(terms: MayPlay) -> bool:
    """Whether nothing is left of it to apply once a way to play has been picked."""
    has_costs = terms.any_mana or terms.any_color or terms.extra is not None
    return not (has_costs or _binds_lands(terms)) and terms.spell is None


def _binds_lands(terms: MayPlay) -> bool:
    return terms.once or terms.tapped or terms.then is not None


def take(state: State, option: Option) -> Procedure:
    """Does any option but a pass."""
    player = state.players[state.priority]
    player.actions += 1
    state.chain, state.agreed = 0, False
    subject = state.objects[option.subject.id]
    node = option.node
    if option.number and (option.act == Act.PLAY or option.act == Act.CAST):
        permit = permits_for(state, player.seat, subject)[option.number - 1]
        if option.act == Act.CAST:
            return cast(state, player, subject, node if isinstance(node, Ability) else None, permit)
        return play_land(state, player, subject, node is not None, permit)
    if option.act == Act.PLAY:
        return play_land(state, player, subject, node is not None)
    if isinstance(node, SpecialAction) and subject.zone == Zone.BATTLEFIELD:
        return unlock(state, player, subject, node)
    if isinstance(node, SpecialAction):
        return take_special_action(state, player, subject, node)
    if option.act == Act.CAST and subject.zone == Zone.BATTLEFIELD:
        return cast_prepared(state, player, subject)
    if isinstance(node, Activated):
        return activate(state, player, subject, node)
    if option.act == Act.TURN_UP:
        assert isinstance(node, Morph)
        return turn_up(state, player, subject, node)
    if isinstance(node, ManaAbility):
        return make_mana(state, subject, node, option.number)
    return cast(state, player, subject, node if isinstance(node, Ability) else None)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Offers:
    def __init__(self, state: State, player: Player, sorcery_speed: bool) -> None:
        self.state = state
        self.player = player
        self.sorcery_speed = sorcery_speed
        self.options = _ONLY_PASS
        self.has_mana_abilities = False  # with another cost or effect
        # A count of what the player can pay with, made once for all their cards.
        self.counted = False
        self.total: i64 = 0
        self.by_type: i64 = 0  # a sum of tallies
        self.flexible = False  # whether some of it can be more than one type
        self.other: i64 = 0  # the most mana that there can be besides
        self.power: i64 = 0  # of the player's untapped creatures

    def gather(self) -> list[Option]:
        state, player = self.state, self.player
        player.search_was_cut = False
        anything = self.sorcery_speed or state.in_force.special & Special.AS_THOUGH_FLASH != 0
        for card in player.hand:
            face = card.face
            if anything or face.instant_speed or face.works_in & Zone.HAND:
                self._offer_from_hand(card)
        if state.match.manual_mana:
            for permanent in state.battlefield:
                if permanent.controller == player.seat:
                    self._offer_abilities(permanent, True)
        else:
            for id in state.in_force.activators:
                if state.objects[id].controller == player.seat:
                    self._offer_abilities(state.objects[id], False)
        for card in state.off_battlefield_sources:
            if card.owner == player.seat and card.zone == Zone.GRAVEYARD:
                self._offer_other_uses(card)
        for card in player.command:
            self._offer_to_cast(card)
            for ability in card.face.activated_elsewhere:
                self._offer_activation(card, ability)
        if state.in_force.gives_in:
            self._offer_what_is_given(state.in_force.gives_in)
        if state.in_force.may_play:
            self._offer_what_is_permitted()
        if state.match.uses & Uses.ANYONE_ACTIVATES:
            for source, ability in open_to_others(state, player.seat):
                self._offer_activation(source, ability)
        if state.match.uses & Uses.PERMANENT_ACTIONS:
            for option in permanent_actions(state, player, self.sorcery_speed):
                self._add(option)
        if state.match.uses & Uses.COMPANIONS:
            companion = companion_of(player)
            if companion is not NOTHING and self._can_take(companion, TAKE_COMPANION):
                self._add(Option(Act.SPECIAL, companion, TAKE_COMPANION))
        if state.match.uses & (Uses.PREPARE | Uses.CASTING_FROM_EXILE):
            self._offer_what_is_marked()
        any_tap = any_tap_may_matter(state, player.seat)
        if (any_tap or self.has_mana_abilities) and not state.match.manual_mana:
            self._offer_mana_that_matters(any_tap)
        return self.options

    def _offer_mana_that_matters(self, any_tap: bool) -> None:
        state, player = self.state, self.player
        for source in state.battlefield:
            abilities = source.abilities
            if source.controller != player.seat or not (any_tap or abilities.offers):
                continue
            every = any_tap or abilities.untaps_as_cost
            for mana in abilities.mana + abilities.floated if every else abilities.costly_mana:
                is_ready = can_pay_tap(source) or not mana.cost.tap
                is_ready = is_ready and not source.restrictions & Restriction.CANT_ACTIVATE
                if is_ready and is_worth_offering(state, player, source, mana, any_tap):
                    self._offer_mana(source, mana)
        if state.match.uses & Uses.MANA_ELSEWHERE:
            for card in distinct(state, player.hand + player.graveyard):
                for mana in card.face.mana_elsewhere:
                    is_there = mana.zone == card.zone
                    if is_there and is_worth_offering(state, player, card, mana, False):
                        self._offer_mana(card, mana)

    def _add(self, option: Option) -> None:
        if self.options is _ONLY_PASS:
            self.options = [PASS, option]
        else:
            self.options.append(option)

    def _offer_from_hand(self, card: GameObject) -> None:
        if card.types & Type.LAND:
            if self._can_play_land(card):
                self._add_card(Act.PLAY, card)
        elif self._can_cast(card, None):
            self._add_card(Act.CAST, card)
        if card.face.works_in & Zone.HAND and self._is_first_copy(card):
            self._offer_other_uses(card)

    def _add_card(self, act: i64, card: GameObject) -> None:
        if self._is_first_copy(card):
            self._add(Option(act, card))

    def _is_first_copy(self, card: GameObject) -> bool:
        return stands_for_its_copies(self.state, card, self.player.hand)

    def _can_play_land(self, card: GameObject) -> bool:
        return self.sorcery_speed and has_land_play(self.state, self.player, card.zone)

    def _offer_other_uses(self, card: GameObject) -> None:
        face = card.face
        if len(face.alternatives) > 0:
            self._offer_alternatives(card)
        for action in face.special_actions:
            if card.zone == Zone.HAND and self._can_take(card, action):
                self._add(Option(Act.SPECIAL, card, action))
        morph = face.abilities.morph
        if morph is not None and card.zone == Zone.HAND and self._can_cast(card, morph):
            self._add(Option(Act.CAST, card, morph))
        for ability in face.activated_elsewhere:
            self._offer_activation(card, ability)
        for mana in face.mana_elsewhere:
            self.has_mana_abilities = True
            if mana.zone == card.zone and self.state.match.manual_mana:
                self._offer_mana(card, mana)

    def _offer_alternatives(self, card: GameObject) -> None:
        for way in card.card.alternatives:
            if way.zone != card.zone or (card.zone == Zone.EXILE and way.condition is None):
                continue
            if way.face is not None and way.face.types & Type.LAND:
                if self._can_play_land(card):
                    self._add(Option(Act.PLAY, card, way))
            elif way.x < 0:
                for each in ways_by_x(way, self.player.hand):
                    self._offer_way(card, each)
            else:
                self._offer_way(card, way)

    def _can_take(self, card: GameObject, action: SpecialAction) -> bool:
        if isinstance(action.effect, Suspend) and not self._could_begin_to_cast(card):
            return False
        return (
            (self.sorcery_speed or not action.sorcery)
            and is_true(self.state, action.condition, card)
            and self._can_pay_for(card, action)
        )

    def _can_pay_for(self, card: GameObject, action: SpecialAction) -> bool:
        state, player = self.state, self.player
        if not state.in_force.changes_costs:
            return can_afford(state, player, action.cost, card)
        return can_pay(state, cost_of_ability(state, player, action.cost, card, action))

    def _could_begin_to_cast(self, card: GameObject) -> bool:
        """702.62c"""
        state, player = self.state, self.player
        return (
            (self.sorcery_speed or has_flash(state, card, player.seat, None))
            and not is_forbidden(state, as_spell(card, player.seat, None))
            and not has_rule(state, Special.ONLY_MANA_ABILITIES, player.avatar)
        )

    def _offer_what_is_marked(self) -> None:
        state, seat = self.state, self.player.seat
        for card in state.exile:
            is_marked = card.status & (Status.PLOTTED | Status.FORETOLD) != 0
            if card.owner == seat and (is_marked or card.face.uses & Uses.CASTING_FROM_EXILE):
                self._offer_alternatives(card)
        for permanent in state.battlefield:
            is_prepared = permanent.status & Status.PREPARED != 0 and permanent.controller == seat
            has_spell = is_prepared and permanent.face.uses & Uses.PREPARE != 0
            if has_spell and self._can_cast(prepared_copy(permanent), None):
                self._add(Option(Act.CAST, permanent, permanent.face.other_faces[0]))

    def _offer_what_is_given(self, zones: i64) -> None:
        state, player = self.state, self.player
        for card in player.graveyard if zones & Zone.GRAVEYARD else []:
            for ability in given_to(state, card):
                if isinstance(ability, Activated):
                    self._offer_activation(card, ability)
            for way in given_ways(state, player.seat, card, Zone.GRAVEYARD):
                if way not in card.card.alternatives:
                    self._offer_way(card, way)
        for card in player.hand if zones & Zone.HAND else []:
            for way in given_ways(state, player.seat, card, Zone.HAND):
                if self._is_first_copy(card):
                    self._offer_way(card, way)

    def _offer_way(self, card: GameObject, way: Ability | None) -> None:
        if not (self.sorcery_speed or has_flash(self.state, card, self.player.seat, way)):
            way = with_own_flash(card, way) or way
        if self._can_cast(card, way):
            self._add(Option(Act.CAST, card, way))

    def _offer_what_is_permitted(self) -> None:
        """An option's number says which permit it uses, from 1, where that matters."""
        state, seat = self.state, self.player.seat
        cards = permitted_cards(state, seat)
        for card in cards:
            if card.zone & (Zone.HAND | Zone.OUTSIDE):
                alike = [each for each in cards if each.zone == card.zone]
                if not stands_for_its_copies(state, card, alike):
                    continue
            permits = permits_for(state, seat, card)
            tried: list[MayPlay] = []
            for place in range(len(permits)):
                terms = permits[place].terms
                is_new = terms not in tried or (terms.once and not is_twin(permits, place))
                if is_new and is_open(state, permits[place]):
                    tried.append(terms)
                    self._offer_on_terms(
                        card, permits[place], 0 if _is_simple(terms) else place + 1
                    )

    def _offer_on_terms(self, card: GameObject, permit: Permit, number: i64) -> None:
        state, player, terms = self.state, self.player, permit.terms
        for way in ways_on_terms(state, player.seat, card, terms) if terms.spells else []:
            is_quick = terms.flash or has_flash(state, card, player.seat, way)
            joined = None if is_quick or self.sorcery_speed else with_own_flash(card, way)
            if joined is not None:
                way, is_quick = joined, True
            is_in_time = self.sorcery_speed or (is_quick and not terms.sorcery)
            if is_in_time and can_cast(state, player, card, way, permit):
                self._add_if_new(Option(Act.CAST, card, way, number))
        if terms.lands and self._can_play_land(card):
            for option in land_options(state, card, permit, number if _binds_lands(terms) else 0):
                self._add_if_new(option)

    def _add_if_new(self, option: Option) -> None:
        for each in self.options:
            is_alike = each.act == option.act and each.number == option.number
            if is_alike and each.subject.id == option.subject.id and each.node is option.node:
                return
        self._add(option)

    def _offer_to_cast(self, card: GameObject) -> None:
        state, player = self.state, self.player
        for way in usual_ways(state, player.seat, card, False):
            is_in_time = self.sorcery_speed or has_flash(state, card, player.seat, way)
            if is_in_time and can_cast(state, player, card, way):
                self._add(Option(Act.CAST, card, way))

    def _offer_abilities(self, permanent: GameObject, manual: bool) -> None:
        if permanent.status & Status.FACE_DOWN:
            cost = morph_cost(self.state, permanent)
            if cost is not None and can_afford(self.state, self.player, cost, permanent):
                self._add(Option(Act.TURN_UP, permanent, permanent.face_up_values.abilities.morph))
        if permanent.restrictions & Restriction.CANT_ACTIVATE:
            return
        abilities = permanent.abilities
        for ability in abilities.activated:
            self._offer_activation(permanent, ability)
        if len(abilities.costly_mana) > 0 or abilities.untaps_as_cost:
            self.has_mana_abilities = True
        for mana in abilities.mana + abilities.floated if manual else _NO_MANA_ABILITIES:
            if can_pay_tap(permanent) or not mana.cost.tap:
                self._offer_mana(permanent, mana)

    def _offer_mana(self, source: GameObject, ability: ManaAbility) -> None:
        for option in ways_to_make_mana(self.state, source, ability):
            self._add(option)

    def _offer_activation(self, source: GameObject, ability: Activated) -> None:
        if ability.zone != source.zone:
            return
        if not is_in_time(self.state, source, ability, self.sorcery_speed):
            return
        cost = ability.cost
        if (self._may_afford(cost, source) or may_cost_less(self.state, ability)) and can_activate(
            self.state, self.player, source, ability
        ):
            self._add(Option(Act.ACTIVATE, source, ability))

    def _may_afford(self, cost: Cost, source: GameObject) -> bool:
        """False if counting shows that a cost is too high."""
        if cost.energy > self.player.avatar.counters.energy or (
            cost.tap and not can_pay_tap(source)
        ):
            return False
        if len(cost.spends) > 0 and cost.spends[0].verb == Verb.CREW:
            self._count()
            return self.power >= cost.spends[0].count
        least: i64 = cost.mana.generic + len(cost.mana.pips)
        if least > 0:
            self._count()
        return self.total + self.other >= least

    def _can_cast(self, card: GameObject, way: Ability | None) -> bool:
        state, face = self.state, card.face
        is_counted = way is None and not state.in_force.changes_costs
        quick: i64 = _UNSURE
        if is_counted and state.in_force.special & Special.AS_THOUGH_FLASH:
            quick, is_counted = self._quick_answer(face), False  # sooner known than its timing
        if quick == _NO or not (
            self.sorcery_speed or has_flash(state, card, self.player.seat, way)
        ):
            return False
        if is_counted:
            quick = self._quick_answer(face)
        elif isinstance(way, Morph) and not state.in_force.changes_costs:
            self._count()
            if self.total >= MORPH_MANA or self.total + self.other < MORPH_MANA:
                return self.total >= MORPH_MANA
        if quick == _NO:
            return False
        script = face.script
        if quick == _UNSURE or (script is not None and script.choosing is not None):
            return can_cast(state, self.player, card, way)
        return script is None or has_targets(state, script, card, card.id)

    def _quick_answer(self, face: Face) -> i64:
        """Whether its mana cost can be paid, as far as counting shows."""
        self._count()
        if not face.plain_cost:
            least: i64 = face.cost.generic + len(face.cost.pips)
            is_full = not face.may_cost_less
            too_few = is_full and self.total + self.other < least
            return _NO if too_few else _UNSURE
        short_of_a_type = ((self.by_type | _GUARDS) - face.needs) & _GUARDS != _GUARDS
        if self.total + self.other < face.mana_value or (short_of_a_type and self.other == 0):
            return _NO
        if self.total < face.mana_value or short_of_a_type or len(face.additional) > 0:
            return _UNSURE
        colors = face.cost.colors
        several_types = colors & (colors - 1) != 0 or face.needs >= tally(Color.COLORLESS)
        return _UNSURE if face.hybrid or (self.flexible and several_types) else _YES

    def _count(self) -> None:
        if self.counted:
            return
        self.counted = True
        seat = self.player.seat
        self.other = len(self.player.pool)
        if has_planned_source(self.state, self.player):
            self.other += MAX_MANA
        for permanent in self.state.battlefield:
            if permanent.controller != seat:
                continue
            untapped = not permanent.status & Status.TAPPED
            if untapped and permanent.types & Type.CREATURE and permanent.power > 0:
                self.power += permanent.power
            mask = permanent.abilities.plain_mana
            if permanent.restrictions & Restriction.CANT_ACTIVATE:
                continue
            if not permanent.abilities.all_plain or self.total == _MOST_COUNTED:
                usable = untapped or permanent.abilities.makes_mana_tapped
                self.other += permanent.abilities.most_mana if usable else i64(0)
            elif mask and can_pay_tap(permanent):
                self.total += 1
                self.by_type += tally(mask)
                self.flexible = self.flexible or mask & (mask - 1) != 0
