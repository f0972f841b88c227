"""The trees of the wordings that narrow a trigger, which are both read and printed."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.nodes.abilities import Effect, Script, Trigger, Triggered
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import MayPay, Reflexive
from mtg_env.language.nodes.qualities import IsAttacking
from mtg_env.language.nodes.queries import (
    Amount,
    Between,
    Both,
    CastFrom,
    Condition,
    During,
    Filter,
    Fixed,
    Greatest,
    HasKeyword,
    Selector,
    Stat,
    StatOf,
    Whose,
)
from mtg_env.language.nodes.triggering import Action, DrawnInDrawStep
from mtg_env.language.terms import Batch, Event, Zone

NOT_DEAD: Final = w.failing(w.is_among(w.this_turn(w.dies(w.PERMANENT))))
KICKED: Final = Filter(tests=(HasKeyword("kicker", paid=True),))
MOST_LIFE: Final = w.PLAYER & w.with_life(least=Greatest(Stat.LIFE, w.PLAYER))
HITS_ITS_OWNER: Final = w.exists(w.among(w.owner_of(w.IT), w.is_among(w.THAT)))


def narrowed(subject: Selector, also: Filter) -> Selector:
    if isinstance(subject, Filter):
        return subject & also
    if isinstance(subject, Both):
        return Both(narrowed(subject.first, also), narrowed(subject.second, also))
    return subject if (subject, also) == (w.THIS, w.YOURS) else w.among(subject, also)


def attacking(whom: Selector) -> Filter:
    return Filter(tests=(IsAttacking(whom),))


def cast_from(zones: int, who: Selector | None = None) -> Filter:
    return Filter(tests=(CastFrom(zones),)) & (Filter() if who is None else w.owned_by(who))


def entered_from(origin: Filter) -> Filter:
    """Of a land, this turn."""
    return w.is_among(w.this_turn(Trigger(Event.ENTERS, w.LAND, origin)))


NOT_FROM_THEIR_HAND: Final = w.failing(cast_from(Zone.HAND, w.THAT))
PLAYS_FROM_ELSEWHERE: Final = (
    Trigger(Event.ACTS, w.LAND & w.failing(entered_from(w.IN_YOUR_HAND)), w.YOU, Action.PLAY),
    w.casts(w.YOU, w.failing(cast_from(Zone.HAND, w.YOU))),
)
ORIGINS: Final = {
    "a graveyard": w.IN_GRAVEYARD,
    "your graveyard": w.IN_YOUR_GRAVEYARD,
    "your hand": w.IN_YOUR_HAND,
    "exile": w.IN_EXILE,
}


def times_so_far(trigger: Trigger) -> Amount:
    """How often this turn the one player who has just drawn or cast has done so."""
    if trigger.event == Event.DRAWS:
        own = trigger if trigger.subject == w.YOU else replace(trigger, subject=w.IT)
    else:
        own = trigger if trigger.that == w.YOU else replace(trigger, that=w.THAT)
    return w.number_of(w.this_turn(own))


def is_nth(nth: int, trigger: Trigger) -> Condition:
    """Of a player's draws or spells this turn."""
    so_far = times_so_far(trigger)
    if trigger.event == Event.DRAWS:
        return Between(so_far, Fixed(nth), Fixed(nth))
    return w.all_of(w.at_least(nth, so_far), w.at_most(nth, so_far))


def expends(mana: int) -> Condition:
    """700.14. The spell that is being paid for has not been cast yet."""
    before = StatOf(Stat.MANA_SPENT, w.this_turn(w.casts(w.YOU)))
    return w.all_of(w.at_most(mana - 1, before), w.at_least(mana, w.plus(before, w.THAT_MUCH)))


def is_first_in_draw_step(who: Selector, drawn: int) -> Condition:
    """Of a card that is about to be drawn, or with `drawn` 1, one that just was."""
    return Between(DrawnInDrawStep(who), Fixed(drawn), Fixed(drawn))


def with_enough(trigger: Trigger, least: int, most: int = 0) -> Trigger:
    """As attackers are declared, all that are attacking have been."""
    if (least, most) == (1, 0):
        return trigger
    counted = narrowed(trigger.subject, w.ATTACKING)
    if trigger.that is not None:
        counted = narrowed(counted, attacking(w.THAT))
    if trigger.batch == Batch.ONCE_FOR_EACH_PLAYER:
        counted = narrowed(counted, w.controlled_by(w.THAT_PLAYER))
    enough = Between(w.number_of(counted), Fixed(least), Fixed(most) if most else None)
    return w.provided(trigger, enough)


def in_company(count: int, others: Filter) -> Condition:
    """So many others of a kind attack with this creature."""
    if others == w.CREATURE:
        return w.at_least(count + 1, w.number_of(w.ATTACKING & others))
    return w.at_least(count, w.number_of(w.OTHER & (w.ATTACKING & others)))


def first_for_its_subject(trigger: Trigger) -> Trigger:
    """The first time each turn for each object or player, unless it is about "one or more"."""
    if trigger.batch == Batch.FIRST_EACH_TURN:
        so_far = w.number_of(w.this_turn(trigger))
        return replace(trigger, condition=w.at_most(w.THAT_MUCH, so_far))
    if is_about_one(trigger):
        return w.first_each_turn(trigger)
    return replace(w.first_each_turn(replace(trigger, subject=w.IT)), subject=trigger.subject)


def is_about_one(trigger: Trigger) -> bool:
    is_yours = trigger.that == w.YOU and trigger.event & (Event.IS_CAST | Event.IS_CYCLED)
    return bool(trigger.subject in (w.THIS, w.YOU) or trigger.batch or is_yours)


def first_for_it(trigger: Trigger) -> Condition:
    """It is the first such event for its subject this turn, whoever or whatever caused them."""
    earlier = w.this_turn(Trigger(trigger.event, w.IT, counter=trigger.counter))
    return w.at_most(1, w.number_of(earlier))


EACH_TURN: Final[dict[str, tuple[Condition, ...]]] = {
    "each turn": (),
    "during each of your turns": (w.DURING_YOUR_TURN,),
    "during each opponent's turn": (During(whose=Whose.OPPONENTS),),
}


def during(condition: Condition, turns: tuple[Condition, ...]) -> Condition:
    return w.all_of(*turns, condition) if turns else condition


def modes_paid_for(cost: Cost, modes: Script) -> Effect:
    """Each payment is offered in turn, and one reflexive ability triggers for them all."""
    scripts = (replace(modes, high=paid + 1) for paid in range(modes.high))
    after = [Reflexive(Triggered((), each), w.THIS) for each in scripts]
    effect: Effect = after.pop()
    for declined in reversed(after):
        effect = MayPay(w.YOU, cost, effect, declined)
    return w.may_pay(cost, effect)
