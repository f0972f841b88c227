"""Words for instructions. Where a player is left out, it is you."""

from typing import Final

from mtg_env.language.abilities import Card, Change, Effect, Trigger
from mtg_env.language.changes import Regenerate
from mtg_env.language.costs import Cost, mana_mask
from mtg_env.language.effects import (
    AddCounters,
    AddMana,
    Apply,
    Attach,
    Choose,
    Counter,
    CreateEmblem,
    CreateTokens,
    DealDamage,
    Delay,
    Destroy,
    Discard,
    Distribute,
    Draw,
    Edict,
    Fight,
    GainLife,
    If,
    LoseLife,
    May,
    MayPay,
    Mention,
    Move,
    OneOf,
    PayAnyEnergy,
    PutOntoBattlefield,
    RemoveCounters,
    Reveal,
    Sacrifice,
    Scry,
    Search,
    Shuffle,
    Tap,
    Untap,
)
from mtg_env.language.queries import Amount, Condition, Filter, Selector
from mtg_env.language.terms import ENERGY, Duration, Zone
from mtg_env.language.words.abilities import do, when
from mtg_env.language.words.amounts import as_amount
from mtg_env.language.words.things import THEM, THIS, YOU, top_cards

PAY_ANY_ENERGY: Final = PayAnyEnergy()


def if_(condition: Condition, *then: Effect, otherwise: Effect | None = None) -> Effect:
    return If(condition, do(*then), otherwise)


def may(
    *then: Effect,
    who: Selector = YOU,
    otherwise: Effect | None = None,
    possible: Condition | None = None,
) -> Effect:
    return May(who, do(*then), otherwise, possible)


def may_pay(cost: Cost, *then: Effect) -> Effect:
    return MayPay(YOU, cost, do(*then))


def unless_paid(cost: Cost, *otherwise: Effect, by: Selector = YOU) -> Effect:
    return MayPay(by, cost, otherwise=do(*otherwise))


def one_of(*effects: Effect) -> Effect:
    return OneOf(effects)


def choose(
    among: Selector, count: int = 1, *, optional: bool = False, who: Selector = YOU
) -> Effect:
    """Choose as the effect resolves, without targeting. What is chosen becomes `THEM`."""
    return Choose(who, among, 0 if optional else count, count)


def mention(what: Selector) -> Effect:
    return Mention(what)


def deal(amount: int | Amount, to: Selector, source: Selector = THIS) -> Effect:
    return DealDamage(source, as_amount(amount), to)


def fight(first: Selector, second: Selector) -> Effect:
    return Fight(first, second)


def gain_life(amount: int | Amount, who: Selector = YOU) -> Effect:
    return GainLife(who, as_amount(amount))


def lose_life(amount: int | Amount, who: Selector = YOU) -> Effect:
    return LoseLife(who, as_amount(amount))


def draw(count: int | Amount = 1, who: Selector = YOU) -> Effect:
    return Draw(who, as_amount(count))


def discard(count: int | Amount = 1, who: Selector = YOU) -> Effect:
    return Discard(who, as_amount(count))


def mill(count: int | Amount, who: Selector = YOU) -> Effect:
    return Move(top_cards(count, who), Zone.GRAVEYARD)


def scry(count: int | Amount) -> Effect:
    return Scry(as_amount(count))


def search(
    description: Filter,
    *then: Effect,
    count: int = 1,
    graveyard: bool = False,
    reveal: bool = False,
    optional: bool = False,
    shuffle: bool = True,
) -> Effect:
    """Search your library, and your graveyard too if asked, for cards, which become `THEM`."""
    zones = Zone.LIBRARY | Zone.GRAVEYARD if graveyard else Zone.LIBRARY
    return Search(description, zones, do(*then), count, reveal, optional, shuffle)


def shuffle(who: Selector = YOU) -> Effect:
    return Shuffle(who)


def reveal(what: Selector) -> Effect:
    return Reveal(what)


def look_at(what: Selector) -> Effect:
    return Reveal(what, private=True)


def to_hand(what: Selector) -> Effect:
    return Move(what, Zone.HAND)


def to_graveyard(what: Selector) -> Effect:
    return Move(what, Zone.GRAVEYARD)


def to_top(what: Selector) -> Effect:
    return Move(what, Zone.LIBRARY)


def to_bottom(what: Selector) -> Effect:
    return Move(what, Zone.LIBRARY, bottom=True)


def exile(what: Selector) -> Effect:
    return Move(what, Zone.EXILE)


def to_battlefield(
    what: Selector, *, tapped: bool = False, owners: bool = False, counter: str = ""
) -> Effect:
    return PutOntoBattlefield(what, tapped, owners, counter)


def to_battlefield_or_hand(what: Selector, onto_battlefield: Filter) -> Effect:
    return Distribute(what, onto_battlefield, Zone.HAND)


def destroy(what: Selector, *, regenerable: bool = True) -> Effect:
    return Destroy(what, regenerable)


def sacrifice(what: Selector) -> Effect:
    return Sacrifice(what)


def sacrifices(who: Selector, description: Filter, count: int | Amount = 1) -> Effect:
    """The player sacrifices permanents of their choice."""
    return Edict(who, description, as_amount(count))


def counter(what: Selector) -> Effect:
    return Counter(what)


def tap(what: Selector) -> Effect:
    return Tap(what)


def untap(what: Selector) -> Effect:
    return Untap(what)


def attach(what: Selector, to: Selector) -> Effect:
    return Attach(what, to)


def add_counters(what: Selector, kind: str, count: int | Amount = 1) -> Effect:
    return AddCounters(what, kind, as_amount(count))


def remove_counters(what: Selector, kind: str, count: int | Amount = 1) -> Effect:
    return RemoveCounters(what, kind, as_amount(count))


def get_energy(count: int | Amount) -> Effect:
    return add_counters(YOU, ENERGY, count)


def create(token: Card, count: int | Amount = 1, who: Selector = YOU) -> Effect:
    return CreateTokens(who, token, as_amount(count))


def get_emblem(emblem: Card) -> Effect:
    return CreateEmblem(emblem)


def add_mana(letter: str, amount: int | Amount = 1, only_for: Filter | None = None) -> Effect:
    return AddMana(mana_mask(letter), as_amount(amount), only_for)


def until_end_of_turn(what: Selector, *changes: Change) -> Effect:
    return Apply(what, changes, Duration.END_OF_TURN)


def until_your_next_turn(what: Selector, *changes: Change) -> Effect:
    return Apply(what, changes, Duration.YOUR_NEXT_TURN)


def indefinitely(what: Selector, *changes: Change) -> Effect:
    return Apply(what, changes, Duration.INDEFINITE)


def regenerate(what: Selector) -> Effect:
    return until_end_of_turn(what, Regenerate())


def at_next(trigger: Trigger, *effects: Effect, about: Selector = THEM) -> Effect:
    """A delayed trigger, in whose effects `about` is `THEM`."""
    return Delay(when(trigger, *effects), about)
