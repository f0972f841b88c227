"""When and from where spells are cast and abilities activated, by the words that say so."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.nodes.abilities import Ability, AlternativeCost, Effect, OnResolving, Trigger
from mtg_env.language.nodes.casting import (
    FROM_EXILE,
    WITH_FLASH,
    IsNextSpell,
    IsOnTop,
    IsSorceryTime,
    TurnsTaken,
    WasAttacked,
)
from mtg_env.language.nodes.costs import FREE, Cost
from mtg_env.language.nodes.effects import AddMana, TakeSpell
from mtg_env.language.nodes.queries import (
    CastFrom,
    Condition,
    During,
    Fails,
    Filter,
    Selector,
    Whose,
)
from mtg_env.language.nodes.triggering import AbilityOf, Action, Acts
from mtg_env.language.terms import EVERY_ZONE, Event, Step, Zone

# When.

_COMBAT_ENDED: Final = w.this_turn(Trigger(Event.END_OF_COMBAT_BEGINS, w.PLAYER))
_FIRST_COMBAT: Final = w.not_(w.exists(_COMBAT_ENDED))


def _steps(first: int, last: int) -> Condition:
    return During((2 << last) - (1 << first))


def _before(step: int) -> Condition:
    """In the turn's first combat phase, or before it (506.7)."""
    return w.all_of(_steps(0, step - 1), _FIRST_COMBAT)


DEADLINES: Final = {
    "before combat": _steps(0, Step.BEGIN_COMBAT - 1),
    "before attackers are declared": _before(Step.ATTACKERS),
    "before blockers are declared": _before(Step.BLOCKERS),
    "before the end of combat step": _before(Step.END_COMBAT),
}
# 506.7: with "during combat", each combat phase has its own point. Otherwise the first does.
CASTING_TIMES: Final = {
    "during combat after blockers are declared": w.all_of(
        _steps(Step.BLOCKERS, Step.END_COMBAT), WasAttacked(anyone=True)
    ),
    "during combat before blockers are declared": _steps(Step.BEGIN_COMBAT, Step.ATTACKERS),
    "before the combat damage step": _before(Step.BLOCKERS + 1),
    "after combat": w.all_of(
        w.not_(_FIRST_COMBAT),
        w.not_(
            w.all_of(
                _steps(Step.END_COMBAT, Step.END_COMBAT), w.at_most(1, w.number_of(_COMBAT_ENDED))
            )
        ),
    ),
    "during an opponent's turn after their upkeep step": During(
        (2 << Step.CLEANUP) - (1 << Step.DRAW), Whose.OPPONENTS
    ),
    "if you've been attacked this step": WasAttacked(),
}
FIRST_THREE_TURNS: Final = w.all_of(w.DURING_YOUR_TURN, w.at_most(3, TurnsTaken()))
YOUR_UPKEEP_STEP: Final = During(1 << Step.UPKEEP, Whose.YOURS)
CAN_BOAST: Final = w.exists(w.among(w.THIS, w.ATTACKED_THIS_TURN))  # 702.142a
_EQUIP: Final = w.ABILITY & Filter(tests=(AbilityOf(keyword="equip"),))
NO_EQUIP_YET: Final = w.not_(
    w.exists(w.this_turn(Trigger(Event.ACTS, _EQUIP, w.YOU, Action.ACTIVATE)))
)

NO_MANA_ADDED: Final = w.not_(
    w.exists(w.this_turn(Trigger(Event.ACTS, w.THIS, counter="add mana")))
)


def noting_mana(added: AddMana) -> Effect:
    return w.if_(w.at_least(1, added.amount), added, Acts("add mana", w.THIS))


# From where.

_FROM_A_GRAVEYARD: Final = Filter(tests=(CastFrom(Zone.GRAVEYARD),))
CAST_ZONES: Final = {
    "exile": Filter(tests=(CastFrom(Zone.EXILE),)),
    "a graveyard": _FROM_A_GRAVEYARD,
    "your graveyard": _FROM_A_GRAVEYARD & w.owned_by(w.YOU),
    "your hand": w.CAST_FROM_HAND,
    "anywhere other than your hand": w.failing(w.CAST_FROM_HAND & w.owned_by(w.YOU)),
}
_LANDS_FROM_HAND: Final = w.this_turn(Trigger(Event.ENTERS, w.LAND, w.IN_YOUR_HAND))
_OTHER_LAND: Final = w.LAND & w.failing(w.is_among(_LANDS_FROM_HAND))
PLAYED_FROM_ELSEWHERE: Final = w.exists(
    w.both(
        w.this_turn(Trigger(Event.ACTS, _OTHER_LAND, w.YOU, Action.PLAY)),
        w.this_turn(w.casts(w.YOU, w.SPELL & CAST_ZONES["anywhere other than your hand"])),
    )
)
TOP_OF_YOUR_LIBRARY: Final = Filter(zone=Zone.LIBRARY, tests=(IsOnTop(),)) & w.YOURS
PLACES_TO_PLAY_FROM: Final = {
    "the top of your library": TOP_OF_YOUR_LIBRARY,
    "any graveyard": w.IN_GRAVEYARD,
    "your hand or the top of your library": Filter(
        zone=Zone.HAND | Zone.LIBRARY, tests=(w.IN_YOUR_HAND | TOP_OF_YOUR_LIBRARY).tests
    ),
}
CAST_FROM_EXILE: Final = AlternativeCost(
    FREE, FROM_EXILE, Zone.EXILE, plus_mana_cost=True, condition=w.exists(w.THIS)
)

# Which spells.


def next_spell(spells: Filter) -> Filter:
    """The next one that you cast."""
    return w.SPELL & Filter(tests=(IsNextSpell(spells & w.YOURS),))


AFTER_THE_NEXT_SPELL: Final = (
    w.SPELL & w.YOURS & Filter(tests=(Fails(Filter(tests=next_spell(w.SPELL).tests)),))
)

# On what terms.

EXILED_AFTER: Final[Effect] = w.indefinitely(w.THEM, w.EXILED_INSTEAD_OF_GRAVEYARD)
EXILED_IF_YOURS: Final[Effect] = w.indefinitely(
    w.among(w.THEM, w.SPELL & w.owned_by(w.YOU)), w.EXILED_INSTEAD_OF_GRAVEYARD
)


def with_flash(condition: Condition | None, more: Cost = FREE) -> AlternativeCost:
    return AlternativeCost(more, WITH_FLASH, plus_mana_cost=True, condition=condition, flash=True)


_WAS_CAST: Final = w.is_a(w.THIS, Filter(tests=(CastFrom(EVERY_ZONE | Zone.OUTSIDE),)))
_GONE_AT_CLEANUP: Final = w.at_next(
    Trigger(1 << Step.CLEANUP, w.PLAYER), w.controllers_sacrifice(w.THEM)
)
# It is sacrificed only if it was cast by this ability.
FLASH_FOR_ONE_TURN: Final[tuple[Ability, ...]] = (
    with_flash(w.not_(IsSorceryTime())),
    OnResolving(w.if_(w.all_of(w.was_paid(WITH_FLASH), _WAS_CAST), _GONE_AT_CLEANUP)),
)


# Control of spells.


def exchange_spell(spell: Selector, permanent: Selector, pile: int) -> Effect:
    """All of an exchange happens, or none of it (701.12a). The spell may then get new targets."""
    caster = w.controller_of(spell)
    swaps = w.do(
        w.keep(caster, pile),
        w.as_player(w.controller_of(permanent), TakeSpell(spell)),
        w.as_player(w.pile(pile), w.indefinitely(permanent, w.YOU_CONTROL_IT)),
    )
    are_apart = w.not_(w.is_a(permanent, w.controlled_by(caster)))
    both = w.all_of(w.exists(spell), w.exists(permanent), are_apart)
    return w.do(w.if_(both, swaps), w.as_player(caster, w.new_targets(spell)))
