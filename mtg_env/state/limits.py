"""The limits that keep every game finite. Going past one ends the game as truncated."""

from typing import Final

MAX_OBJECTS: Final = 60_000  # ever made in one game; ids must fit in 16 bits
MAX_PERMANENTS: Final = 2_000
MAX_STACK: Final = 20_000  # with the triggered abilities that wait to go on it
MAX_NUMBER: Final = 1_000_000_000
MAX_MANA: Final = 10_000  # in one pool
MAX_MANA_ABILITIES: Final = 200  # with another cost than {T}, in one payment
MAX_PAYMENT_SEARCH: Final = 50_000  # ways tried to pay one cost
MAX_BLOCK_SEARCH: Final = 200_000  # branches of the search for one legal block
MAX_ROUNDS: Final = 5_000  # in one step: see `count_resolution`, and of state-based actions
ROUNDS_BEFORE_LOOP_CHECKS: Final = 50

# These end no game.
MAX_ACTIONS: Final = 200  # that a player starts in one step; past it they may only pass
# A yes is an action only after this many others, each of which led to the next: that is a loop.
LONGEST_FREE_CHAIN: Final = 4
MAX_REPEATS: Final = 200  # of one choice in one casting or entering, such as a multikicker of {0}
# Past these two, mana abilities must be activated with priority, before the payment.
MAX_PLANNED: Final = 20  # in one payment's plan
MAX_PLANS_TRIED: Final = 200  # in one search


class LimitError(Exception):
    """The message says which limit was reached."""
