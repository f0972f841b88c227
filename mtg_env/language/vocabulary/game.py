"""Words for instructions about the course of the game and the standing of its players."""

from typing import Final

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import (
    ExchangeLife,
    ExtraCombat,
    FlipCoins,
    LoseGame,
    Restart,
    SkipTurn,
)
from mtg_env.language.nodes.queries import Selector
from mtg_env.language.vocabulary.things import YOU

EXTRA_COMBAT: Final = ExtraCombat()
EXTRA_COMBAT_AND_MAIN_PHASE: Final = ExtraCombat(main=True)


def exchange_life(players: Selector) -> Effect:
    return ExchangeLife(players)


def flip_coins(who: Selector) -> Effect:
    """Those who get tails become `THEM`."""
    return FlipCoins(who)


def lose_game(who: Selector = YOU) -> Effect:
    return LoseGame(who)


def skip_turn(who: Selector = YOU) -> Effect:
    return SkipTurn(who)


def restart(kept: Selector) -> Effect:
    """The `kept` cards stay in exile, and then enter under your control."""
    return Restart(kept)
