"""What a player may do with priority (117), and doing it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_env.engine.casting import activate, bill_for, cast, has_a_cost, play_land
from mtg_env.engine.costs import can_pay, has_means
from mtg_env.engine.effects import perform
from mtg_env.engine.mana import Bill, Purse, shortfall
from mtg_env.engine.paying import make_mana
from mtg_env.engine.questions import bits_of, stands_for_its_copies
from mtg_env.engine.targeting import can_aim
from mtg_env.language.abilities import Activated, AlternativeCost, ManaAbility
from mtg_env.language.costs import ManaCost
from mtg_env.language.terms import LOYALTY, Restriction, Status, Step, Type, Zone
from mtg_env.state.decisions import PASS, Act, Option, Procedure
from mtg_env.state.limits import MAX_ACTIONS
from mtg_env.state.objects import NOTHING, GameObject, Player
from mtg_env.state.queries import is_true
from mtg_env.state.state import State

_ONLY_PASS: Final = [PASS]
_NO: Final = 0
_YES: Final = 1
_UNSURE: Final = 2


def priority_options(state: State) -> list[Option]:
    seat = state.priority
    player = state.players[seat]
    if player.actions >= MAX_ACTIONS:
        return _ONLY_PASS
    in_main_phase = state.step == Step.MAIN1 or state.step == Step.MAIN2
    if in_main_phase and seat == state.active and len(state.stack) == 0:
        return _Offers(state, player, True).gather()
    options = state.instant_options[seat]
    if options is None:
        options = _Offers(state, player, False).gather()
        state.instant_options[seat] = options
    return options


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
class _Offers:
    def __init__(self, state: State, player: Player, sorcery_speed: bool) -> None:
        self.state = state
        self.player = player
        self.sorcery_speed = sorcery_speed
        self.options = _ONLY_PASS
        self.purse: Purse | None = None

    def gather(self) -> list[Option]:
        state, player = self.state, self.player
        for card in player.hand:
            face = card.card
            timely = self.sorcery_speed or face.instant_speed or face.works_in & Zone.HAND != 0
            if timely and stands_for_its_copies(state, card, player.hand):
                self._offer_from_hand(card)
        manual = state.match.manual_mana
        for permanent in state.battlefield:
            if permanent.controller == player.seat and (permanent.abilities.offers or manual):
                self._offer_abilities(permanent, manual)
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
                self._add(Option(Act.PLAY, card))
        elif self._can_cast(card, None):
            self._add(Option(Act.CAST, card))
        if card.card.works_in & Zone.HAND:
            self._offer_other_uses(card)

    def _offer_other_uses(self, card: GameObject) -> None:
        for alternative in card.card.alternatives:
            if alternative.zone == card.zone and self._can_cast(card, alternative):
                self._add(Option(Act.CAST, card, alternative))
        for ability in card.card.activated_elsewhere:
            if ability.zone == card.zone and self._can_activate(card, ability):
                self._add(Option(Act.ACTIVATE, card, ability))

    def _offer_abilities(self, permanent: GameObject, manual: bool) -> None:
        if permanent.restrictions & Restriction.CANT_ACTIVATE:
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
        state, face = self.state, card.card
        if not (self.sorcery_speed or face.instant_speed):
            return False
        plain = face.plain_cost and alternative is None and not state.in_force.changes_costs
        quick = self._quick_answer(face.cost) if plain else _UNSURE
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
            has_means(state, self.player, cost, source)
            and is_true(state, ability.condition, source)
            and can_pay(state, Bill(self.player, cost, source, NOTHING))
            and can_aim(state, ability.script, source, 0)
        )

    def _quick_answer(self, cost: ManaCost) -> i64:
        """Whether plain mana can be paid, as far as one purse shared by the whole hand shows."""
        purse = self.purse
        if purse is None:
            purse = Purse(self.state, self.player)
            self.purse = purse
        if shortfall(purse.free, cost.generic, cost.pips) == 0:
            return _YES
        return _UNSURE if purse.restricted or len(purse.costly) > 0 else _NO
