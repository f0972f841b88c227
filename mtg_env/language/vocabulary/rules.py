"""Words for the changes that bend a rule of the game, for `static` and the like."""

from typing import Final

from mtg_env.language.nodes.abilities import Ability, Change
from mtg_env.language.nodes.changes import (
    AttackTax,
    CantAttackPlayers,
    CombatTax,
    Elsewhere,
    Gives,
    HandSize,
    MayPlay,
    MustBlock,
    SpecialRule,
    TriggersAgain,
)
from mtg_env.language.nodes.queries import Amount, Filter, Selector
from mtg_env.language.terms import Special
from mtg_env.language.vocabulary.amounts import as_amount
from mtg_env.language.vocabulary.costs import mana

# For players.
CANT_LOSE: Final = SpecialRule(Special.CANT_LOSE)
LIVES_WITHOUT_LIFE: Final = SpecialRule(Special.LIVES_WITHOUT_LIFE)
CANT_DRAW: Final = SpecialRule(Special.CANT_DRAW)
EXTRA_LAND: Final = SpecialRule(Special.EXTRA_LAND)
UNTAPS_TWO_AT_MOST: Final = SpecialRule(Special.UNTAPS_TWO_AT_MOST)
SPENDS_AS_ANY_COLOR: Final = SpecialRule(Special.SPENDS_AS_ANY_COLOR)

# For spells.
CANT_BE_COUNTERED: Final = SpecialRule(Special.CANT_BE_COUNTERED)
CANT_BE_CAST: Final = SpecialRule(Special.CANT_BE_CAST)
AS_THOUGH_FLASH: Final = SpecialRule(Special.AS_THOUGH_FLASH)

# For permanents.
MAY_STAY_TAPPED: Final = SpecialRule(Special.MAY_STAY_TAPPED)
UNTAPS_WITH_OTHERS: Final = SpecialRule(Special.UNTAPS_WITH_OTHERS)
MAY_ASSIGN_AS_UNBLOCKED: Final = SpecialRule(Special.MAY_ASSIGN_AS_UNBLOCKED)
ENTERS_UNNOTICED: Final = SpecialRule(Special.ENTERS_UNNOTICED)

CANT_REGENERATE: Final = SpecialRule(Special.CANT_REGENERATE)
UNTARGETABLE_BY_OPPONENTS: Final = SpecialRule(Special.UNTARGETABLE_BY_OPPONENTS)
BLOCKS_ONE_MORE: Final = SpecialRule(Special.BLOCKS_ONE_MORE)
BLOCKS_ANY_NUMBER: Final = SpecialRule(Special.BLOCKS_ANY_NUMBER)
# For what is dealt damage.
UNPREVENTABLE: Final = SpecialRule(Special.UNPREVENTABLE)
AS_THOUGH_WITHER: Final = SpecialRule(Special.AS_THOUGH_WITHER)
AS_THOUGH_INFECT: Final = SpecialRule(Special.AS_THOUGH_INFECT)


def must_block(attacker: Selector) -> Change:
    return MustBlock(attacker)


def cant_attack_players(players: Selector) -> Change:
    return CantAttackPlayers(players)


def attack_tax(cost: str, *, planeswalkers: bool = False) -> Change:
    """For a player: each creature that attacks them costs this mana."""
    return AttackTax(mana(cost), planeswalkers)


def combat_tax(generic: int | Amount) -> Change:
    """For a creature: it costs this much to attack or block with."""
    return CombatTax(as_amount(generic))


def maximum_hand_size(size: int | Amount) -> Change:
    return HandSize(as_amount(size))


def hand_size_changed_by(change: int) -> Change:
    return HandSize(as_amount(change), relative=True)


def may_be_cast(*, any_mana: bool = False) -> Change:
    """For exiled cards: you may look at them and cast them."""
    return MayPlay(any_mana=any_mana)


def may_be_played() -> Change:
    """For exiled cards: you may look at them, and cast them or play them as lands."""
    return MayPlay(lands=True)


def gives(ability: Ability) -> Change:
    """As `has`, for conspire on spells and unearth on cards in graveyards."""
    return Gives(ability)


def elsewhere(change: Change) -> Change:
    """A change of colour, or the chosen type, for what is not on the battlefield."""
    return Elsewhere(change)


def triggers_again(entering: Filter) -> Change:
    return TriggersAgain(entering)
