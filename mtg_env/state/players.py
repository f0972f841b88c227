"""Players, and the mana that they hold."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from mtg_env.language.nodes.activation import ManaTerms
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Restriction
from mtg_env.state.decisions import Option
from mtg_env.state.objects import GameObject


@final
@mypyc_attr(acyclic=True)
class Mana:
    """One mana in a pool."""

    def __init__(
        self,
        mask: i64,
        source_types: i64,
        only: Filter | None,
        terms: ManaTerms | None = None,
        source: i64 = 0,
    ) -> None:
        self.mask = mask
        self.source_types = source_types
        self.only = only  # the spells that it may pay for
        self.terms = terms
        self.source = source  # its id, if the terms need it

    def is_like(self, other: Mana) -> bool:
        if self.mask != other.mask or self.source_types != other.source_types:
            return False
        return self.source == other.source and self.only == other.only and self.terms == other.terms


@final
@mypyc_attr(acyclic=True)
class Player:
    """`avatar` stands for the player wherever an object can: as a target, or with counters.

    `team` is the first seat of their team. Teammates each hold the team's life and poison.
    """

    def __init__(self, seat: i64, team: i64, avatar: GameObject) -> None:
        self.seat = seat
        self.team = team
        self.avatar = avatar
        self.life: i64 = 20
        self.library: list[GameObject] = []  # the top is last
        self.deck: list[GameObject] = self.library  # as the game began; never changed
        self.hand: list[GameObject] = []
        self.graveyard: list[GameObject] = []
        # Every hidden card of theirs that anyone knows, but for their own knowledge of their hand.
        self.shown: tuple[int, ...] = ()
        self.shown_to: i64 = 0  # a mask of the seats that have known any of those
        self.pool: tuple[Mana, ...] = ()
        self.lands_played: i64 = 0
        self.mulligans: i64 = 0
        self.turns_to_skip: i64 = 0
        self.combats_to_skip: i64 = 0
        self.steps_to_skip: tuple[int, ...] = ()
        self.controller: i64 = -1  # the seat that makes their choices this turn (723)
        self.next_controller: i64 = -1  # likewise, in their next turn
        self.turns_after_next: i64 = 0  # the extra turns that follow their next one
        self.dungeons_completed: i64 = 0  # if any card asks
        self.turns: i64 = 0  # that they have begun
        self.names_cast: tuple[str, ...] = ()  # of their spells in earlier turns, if any card asks
        self.outside: tuple[GameObject, ...] = ()  # the game
        self.actions: i64 = 0  # those that they started, in this step
        self.instant_options: list[Option] | None = None  # kept until anything changes
        self.search_was_cut = False  # while options are gathered: see `MAX_PLANNED`
        self.drew_from_nothing = False
        self.lost = False
        self.command: tuple[GameObject, ...] = ()  # their commanders, while in the command zone
        self.commander_tax: i64 = 0
        self.partner_tax: i64 = 0  # on their second commander
        self.commander_damage: tuple[int, ...] = ()  # by slot: see `Match`

    def life_to_pay(self) -> i64:
        """119.8"""
        return i64(0) if self.avatar.restrictions & Restriction.CANT_LOSE_LIFE else self.life

    def copy(self) -> Player:
        twin = Player(self.seat, self.team, self.avatar.copy())
        twin.life = self.life
        twin.library = self.library.copy()
        twin.shown = self.shown
        twin.shown_to = self.shown_to
        twin.hand = self.hand.copy()
        twin.graveyard = self.graveyard.copy()
        twin.pool = self.pool
        twin.lands_played = self.lands_played
        twin.deck = self.deck
        twin.turns_to_skip = self.turns_to_skip
        twin.combats_to_skip = self.combats_to_skip
        twin.steps_to_skip = self.steps_to_skip
        twin.controller = self.controller
        twin.next_controller = self.next_controller
        twin.turns_after_next = self.turns_after_next
        twin.dungeons_completed = self.dungeons_completed
        twin.turns = self.turns
        twin.names_cast = self.names_cast
        twin.outside = self.outside
        twin.mulligans = self.mulligans
        twin.actions = self.actions
        twin.drew_from_nothing = self.drew_from_nothing
        twin.lost = self.lost
        twin.command = self.command
        twin.commander_tax = self.commander_tax
        twin.partner_tax = self.partner_tax
        twin.commander_damage = self.commander_damage
        return twin
