"""Words for instructions. Where a player is left out, it is you."""

from typing import Final

from mtg_env.language.nodes.abilities import Card, Change, Effect, Trigger
from mtg_env.language.nodes.changes import Regenerate
from mtg_env.language.nodes.costs import FREE, Cost, mana_mask
from mtg_env.language.nodes.effects import (
    AddCounters,
    AddMana,
    AnotherCounter,
    Apply,
    Attach,
    Choose,
    Counter,
    CreateCopies,
    CreateEmblem,
    CreateTokens,
    DealDamage,
    DealTogether,
    Delay,
    Destroy,
    Discard,
    DiscardThese,
    Distribute,
    Draw,
    Edict,
    ExchangeControl,
    Fight,
    GainLife,
    If,
    LoseLife,
    May,
    MayPay,
    Mention,
    Move,
    MoveCounters,
    OneOf,
    PayAnyEnergy,
    Proliferate,
    PutOntoBattlefield,
    Reflexive,
    RemoveCounters,
    RemoveUpTo,
    Reveal,
    Sacrifice,
    Scry,
    Search,
    Shuffle,
    Tap,
    TransferCounters,
    Transform,
    TurnFaceDown,
    TurnFaceUp,
    Unattach,
    Untap,
)
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Selector
from mtg_env.language.terms import ENERGY, Duration, Zone
from mtg_env.language.vocabulary.abilities import do, when
from mtg_env.language.vocabulary.amounts import as_amount
from mtg_env.language.vocabulary.things import PERMANENT, THEM, THIS, YOU, top_cards

PAY_ANY_ENERGY: Final = PayAnyEnergy()
PROLIFERATE: Final = Proliferate()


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
    """You choose any {X} in the cost, which becomes `X`."""
    return MayPay(YOU, cost, do(*then))


def may_pay_energy(amount: Amount, *then: Effect) -> Effect:
    return MayPay(YOU, FREE, do(*then), energy=amount)


def unless_paid(cost: Cost | Amount, *otherwise: Effect, by: Selector = YOU) -> Effect:
    """An amount, such as the spell's own `X`, is that much generic mana."""
    if isinstance(cost, Amount):
        return MayPay(by, FREE, otherwise=do(*otherwise), generic=cost)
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


def deal_together(*parts: tuple[int | Amount, Selector]) -> Effect:
    """This deals each amount to its recipient, as one event."""
    return DealTogether(tuple(DealDamage(THIS, as_amount(amount), to) for amount, to in parts))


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


def discard_at_random(count: int | Amount = 1, who: Selector = YOU) -> Effect:
    return Discard(who, as_amount(count), random=True)


def discard_these(cards: Selector) -> Effect:
    return DiscardThese(cards)


def mill(count: int | Amount, who: Selector = YOU) -> Effect:
    return Move(top_cards(count, who), Zone.GRAVEYARD)


def scry(count: int | Amount) -> Effect:
    return Scry(as_amount(count))


def search(
    description: Filter,
    *then: Effect,
    count: int | Amount = 1,
    of: Selector | None = None,
    graveyard: bool = False,
    hand: bool = False,
    different_names: bool = False,
    reveal: bool = False,
    optional: bool = False,
    shuffle: bool = True,
) -> Effect:
    """Search your library, or that `of` a player, for up to `count` cards, which become `THEM`.

    The graveyard and the hand are searched too if asked. `count` can be `ANY_NUMBER`.
    """
    zones = Zone.LIBRARY | (Zone.GRAVEYARD if graveyard else 0) | (Zone.HAND if hand else 0)
    most, amount = (count, None) if isinstance(count, int) else (1, count)
    return Search(
        description, zones, do(*then), most, reveal, optional, shuffle, of, amount, different_names
    )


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


def to_top(what: Selector, *, under: int = 0) -> Effect:
    """Third from the top is `under=2`."""
    return Move(what, Zone.LIBRARY, depth=under)


def to_bottom(what: Selector, *, random: bool = False) -> Effect:
    return Move(what, Zone.LIBRARY, bottom=True, random=random)


def shuffle_in(what: Selector, owner: Selector = YOU) -> Effect:
    """Shuffle objects into their owner's library."""
    return do(Move(what, Zone.LIBRARY, random=True), shuffle(owner))


def exile(what: Selector, *, face_down: bool = False, linked: bool = False) -> Effect:
    """If `linked`, the cards are `EXILED` to this object's other abilities."""
    return Move(what, Zone.EXILE, face_down=face_down, linked=linked)


def imprint(what: Selector) -> Effect:
    return exile(what, linked=True)


def exile_until_this_leaves(what: Selector) -> Effect:
    return Move(what, Zone.EXILE, until_leaves=True)


def to_battlefield(
    what: Selector,
    *,
    tapped: bool = False,
    owners: bool = False,
    counter: str = "",
    attached_to: Selector | None = None,
    transformed: bool = False,
) -> Effect:
    return PutOntoBattlefield(what, tapped, owners, counter, attached_to, transformed)


def to_battlefield_or_hand(what: Selector, onto_battlefield: Filter) -> Effect:
    return Distribute(what, onto_battlefield, Zone.HAND)


def destroy(what: Selector, *, regenerable: bool = True) -> Effect:
    return Destroy(what, regenerable)


def sacrifice(what: Selector) -> Effect:
    return Sacrifice(what)


def controllers_sacrifice(what: Selector) -> Effect:
    """Each of the permanents is sacrificed, whoever controls it."""
    return Sacrifice(what, anyones=True)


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


def unattach(what: Selector) -> Effect:
    return Unattach(what)


def turn_face_up(what: Selector) -> Effect:
    return TurnFaceUp(what)


def turn_face_down(what: Selector) -> Effect:
    return TurnFaceDown(what)


def transform(what: Selector) -> Effect:
    return Transform(what)


def exchange_control(first: Selector, second: Selector) -> Effect:
    return ExchangeControl(first, second)


def add_counters(what: Selector, kind: str, count: int | Amount = 1) -> Effect:
    return AddCounters(what, kind, as_amount(count))


def remove_counters(what: Selector, kind: str, count: int | Amount = 1) -> Effect:
    return RemoveCounters(what, kind, as_amount(count))


def remove_up_to(most: int | Amount, what: Selector, kind: str = "") -> Effect:
    """Counters of one kind, or of any. How many is `THIS_WAY`."""
    return RemoveUpTo(what, as_amount(most), kind)


def move_counters(kind: str, *, off: Selector, onto: Selector) -> Effect:
    """Any number of them."""
    return MoveCounters(kind, off, onto)


def transfer_counters(*, off: Selector, onto: Selector, one: bool = False) -> Effect:
    """All of them, of every kind, or `one` that you choose."""
    return TransferCounters(off, onto, one)


def another_counter(what: Selector) -> Effect:
    """One more of a kind that it has, which you choose."""
    return AnotherCounter(what)


def get_energy(count: int | Amount) -> Effect:
    return add_counters(YOU, ENERGY, count)


def create(
    token: Card,
    count: int | Amount = 1,
    who: Selector = YOU,
    *,
    size: Amount | None = None,
    tapped: bool = False,
) -> Effect:
    """`size` makes it an X/X; write the token as a 0/0."""
    return CreateTokens(who, token, as_amount(count), size, tapped)


def create_equipped(token: Card) -> Effect:
    """Creates it, and attaches this to it. A replacement effect can make several."""
    return do(create(token), choose(THEM), attach(THIS, THEM))


def create_copy(of: Selector, also: Filter = PERMANENT) -> Effect:
    """`also` gives the types that the token has in addition."""
    return CreateCopies(of, also.types)


def get_emblem(emblem: Card) -> Effect:
    return CreateEmblem(emblem)


def add_mana(letters: str, amount: int | Amount = 1, only_for: Filter | None = None) -> Effect:
    return AddMana(mana_mask(letters), as_amount(amount), only_for)


def until_end_of_turn(what: Selector, *changes: Change) -> Effect:
    return Apply(what, changes, Duration.END_OF_TURN)


def until_your_next_turn(what: Selector, *changes: Change) -> Effect:
    return Apply(what, changes, Duration.YOUR_NEXT_TURN)


def until_end_of_combat(what: Selector, *changes: Change) -> Effect:
    return Apply(what, changes, Duration.END_OF_COMBAT)


def while_this_is_tapped(what: Selector, *changes: Change) -> Effect:
    return Apply(what, changes, Duration.WHILE_TAPPED)


def through_its_next_untap(what: Selector, *changes: Change) -> Effect:
    return Apply(what, changes, Duration.NEXT_UNTAP)


def while_it_has(kind: str, what: Selector, *changes: Change) -> Effect:
    """For as long as it has a counter of this kind."""
    return Apply(what, changes, Duration.WHILE_COUNTER, kind)


def indefinitely(what: Selector, *changes: Change) -> Effect:
    return Apply(what, changes, Duration.INDEFINITE)


def regenerate(what: Selector) -> Effect:
    return until_end_of_turn(what, Regenerate())


def at_next(
    trigger: Trigger, *effects: Effect, about: Selector = THEM, each: bool = False
) -> Effect:
    """A delayed trigger, to which `about` is `THEM`. With `each`, one for each of them."""
    return Delay(when(trigger, *effects), about, each)


def when_you_do(*effects: Effect, about: Selector = THEM) -> Effect:
    """A trigger that goes on the stack next, with its own targets. To it, `about` is `THEM`."""
    return Reflexive(when((), *effects), about)
