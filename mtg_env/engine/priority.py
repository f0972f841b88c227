"""What a player may do with priority (117), and doing it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mtg_env.engine.casting import activate, bill_for, cast, has_a_cost, play_land
from mtg_env.engine.costs import can_afford, can_pay, has_means
from mtg_env.engine.effects import perform
from mtg_env.engine.mana import is_source
from mtg_env.engine.paying import make_mana
from mtg_env.engine.questions import bits_of, stands_for_its_copies
from mtg_env.engine.targeting import can_aim
from mtg_env.language.abilities import Activated, AlternativeCost, ManaAbility
from mtg_env.language.terms import LOYALTY, Color, Restriction, Status, Step, Type, Zone
from mtg_env.state.decisions import PASS, Act, Option, Procedure
from mtg_env.state.faces import Face, tally
from mtg_env.state.limits import MAX_ACTIONS
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Player
from mtg_env.state.queries import can_tap, is_true
from mtg_env.state.state import State

_ONLY_PASS: Final = [PASS]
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
    if in_main_phase and seat == state.active and len(state.stack) == 0:
        return _Offers(state, player, True).gather()
    options = player.instant_options
    if options is None:
        has_any = _may_have_instant(state, player)
        options = _Offers(state, player, False).gather() if has_any else _ONLY_PASS
        player.instant_options = options
    return options


def _may_have_instant(state: State, player: Player) -> bool:
    for id in state.in_force.activators:
        if state.objects[id].controller == player.seat:
            return True
    for card in player.hand:
        if card.face.instant_speed or card.face.works_in:
            return True
    return len(state.offstage) > 0 or state.match.manual_mana


def take(state: State, option: Option) -> Procedure:
    """Does any option but a pass."""
    player = state.players[state.priority]
    player.actions += 1
    subject = state.objects[option.subject.id]
    node = option.node
    if option.act == Act.PLAY:
        return play_land(state, player, subject)
    if isinstance(node, Activated):
        return activate(state, player, subject, node)
    if isinstance(node, ManaAbility):
        return make_mana(state, subject, node, option.number, perform)
    return cast(state, player, subject, node if isinstance(node, AlternativeCost) else None)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Offers:
    def __init__(self, state: State, player: Player, sorcery_speed: bool) -> None:
        self.state = state
        self.player = player
        self.sorcery_speed = sorcery_speed
        self.options = _ONLY_PASS
        # A count of the player's mana, made once for the whole hand.
        self.counted = False
        self.total: i64 = 0
        self.by_type: i64 = 0  # a sum of tallies
        self.flexible = False  # whether some of it can be more than one type
        self.other: i64 = 0  # the most mana that there can be besides

    def gather(self) -> list[Option]:
        state, player = self.state, self.player
        for card in player.hand:
            face = card.face
            if self.sorcery_speed or face.instant_speed or face.works_in & Zone.HAND:
                self._offer_from_hand(card)
        if state.match.manual_mana:
            for permanent in state.battlefield:
                self._offer_abilities(permanent, True)
        else:
            for id in state.in_force.activators:
                self._offer_abilities(state.objects[id], False)
        for card in state.offstage:
            if card.owner == player.seat and card.zone == Zone.GRAVEYARD:
                self._offer_other_uses(card)
        return self.options

    def _add(self, option: Option) -> None:
        if self.options is _ONLY_PASS:
            self.options = [PASS, option]
        else:
            self.options.append(option)

    def _offer_from_hand(self, card: GameObject) -> None:
        if card.types & Type.LAND:
            if self.sorcery_speed and self.player.lands_played == 0:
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

    def _offer_other_uses(self, card: GameObject) -> None:
        for alternative in card.card.alternatives:
            if alternative.zone == card.zone and self._can_cast(card, alternative):
                self._add(Option(Act.CAST, card, alternative))
        for ability in card.card.activated_elsewhere:
            if ability.zone == card.zone and self._can_activate(card, ability):
                self._add(Option(Act.ACTIVATE, card, ability))

    def _offer_abilities(self, permanent: GameObject, manual: bool) -> None:
        forbidden = permanent.restrictions & Restriction.CANT_ACTIVATE
        if permanent.controller != self.player.seat or forbidden:
            return
        abilities = permanent.abilities
        for ability in abilities.activated:
            if self._can_activate(permanent, ability):
                self._add(Option(Act.ACTIVATE, permanent, ability))
        for mana in abilities.mana if manual else abilities.costly_mana:
            if has_means(self.state, self.player, mana.cost, permanent):
                for mask in bits_of(mana.mana):
                    self._add(Option(Act.MAKE_MANA, permanent, mana, mask))

    def _can_cast(self, card: GameObject, alternative: AlternativeCost | None) -> bool:
        state, face = self.state, card.face
        if not (self.sorcery_speed or face.instant_speed):
            return False
        plain = face.plain_cost and alternative is None and not state.in_force.changes_costs
        quick = self._quick_answer(face) if plain else i64(_UNSURE)
        if quick == _NO or not has_a_cost(card, alternative):
            return False
        if quick == _UNSURE and not can_pay(state, bill_for(state, self.player, card, alternative)):
            return False
        return face.script is None or can_aim(state, face.script, card, card.id)

    def _can_activate(self, source: GameObject, ability: Activated) -> bool:
        state, cost = self.state, ability.cost
        if not self.sorcery_speed and ability.sorcery:
            return False
        is_loyalty = len(cost.counter) > 0 and cost.counter == LOYALTY
        if is_loyalty and (not self.sorcery_speed or source.status & Status.LOYALTY_USED):  # 606.3
            return False
        return (
            can_afford(state, self.player, cost, source)
            and is_true(state, ability.condition, source)
            and can_aim(state, ability.script, source, 0)
        )

    def _quick_answer(self, face: Face) -> i64:
        """Whether a plain mana cost can be paid, as far as counting shows."""
        if not self.counted:
            self._count_mana()
        short_of_a_type = ((self.by_type | _GUARDS) - face.needs) & _GUARDS != _GUARDS
        if self.total + self.other < face.mana_value or (short_of_a_type and self.other == 0):
            return _NO
        if self.total < face.mana_value or short_of_a_type or len(face.additional) > 0:
            return _UNSURE
        colors = face.cost.colors
        several_types = colors & (colors - 1) != 0 or face.needs >= tally(Color.COLORLESS)
        return _UNSURE if face.hybrid or (self.flexible and several_types) else _YES

    def _count_mana(self) -> None:
        self.counted = True
        seat = self.player.seat
        self.other = len(self.player.pool)
        for permanent in self.state.battlefield:
            if permanent.controller != seat or not is_source(permanent, seat, NOTHING):
                continue
            mask = permanent.abilities.plain_mana
            if not permanent.abilities.all_plain or self.total == _MOST_COUNTED:
                self.other += permanent.abilities.most_mana
            elif can_tap(permanent):
                self.total += 1
                self.by_type += tally(mask)
                self.flexible = self.flexible or mask & (mask - 1) != 0
