"""The tests of a description, as they follow its noun."""

import re
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.dispatch import select
from mtg_env.language.english.grammar import Phrase, listed, spaced, with_article
from mtg_env.language.english.measures.amounts import bounds
from mtg_env.language.english.measures.conditions import condition_text
from mtg_env.language.english.measures.facts import fact_about, said_of
from mtg_env.language.english.measures.object_facts import feature_of_tested
from mtg_env.language.english.measures.past_events import as_one_event, been_through, happened
from mtg_env.language.english.nouns.descriptions import any_of, one, several
from mtg_env.language.english.nouns.nouns import STAT_NOUNS
from mtg_env.language.english.nouns.qualifiers import that_is, that_was
from mtg_env.language.english.printers import prints
from mtg_env.language.english.terms import counter_noun, facet_noun, zone_words
from mtg_env.language.nodes.card_choices import LastAttached
from mtg_env.language.nodes.measures import Facet
from mtg_env.language.nodes.qualities import (
    Bears,
    HasAbility,
    HasLeft,
    HasManaCost,
    IsAttacking,
    Jointly,
    Nth,
    Shares,
    Together,
    Where,
)
from mtg_env.language.nodes.queries import (
    ANYWHERE,
    Amount,
    AttachedTo,
    Between,
    BlockersOf,
    CanEnchant,
    CanHold,
    CastFrom,
    ControlledBy,
    Filter,
    Fixed,
    HasDesignation,
    HasKeyword,
    HasTrait,
    IsAmong,
    IsChosen,
    IsNew,
    OwnedBy,
    Pile,
    Plus,
    Reference,
    Selector,
    SharesColor,
    SharesCreatureType,
    SharesName,
    Stat,
    StatOf,
    Targeted,
    Targets,
    ThisTurn,
    Trait,
    WithCounter,
    WithStat,
)
from mtg_env.language.terms import Naming, Status, Type, Zone

_BORNE: Final = {
    Status.WAS_ENCHANTED: "enchanted",
    Status.WAS_EQUIPPED: "equipped",
    Status.WAS_MODIFIED: "modified",
}
_TRAITS: Final = {
    Trait.MORPH: "with morph",
    Trait.PHYREXIAN_COST: "with {P} in its mana cost",
    Trait.ONE_TARGET: "with a single target",
    Trait.OPENING_ACTION: "that can be used from an opening hand",
    Trait.STARTING_ACTION: "that can be used from the starting player's opening hand",
    Trait.FORETELL: "with foretell",
    Trait.X_COST: "with {X} in its mana cost",
    Trait.ACTIVE: "whose turn it is",
    Trait.ADVENTURE: "with an Adventure",
    Trait.NO_ABILITIES: "with no abilities",
    Trait.MANA_ABILITY: "with a mana ability",
    Trait.ACTIVATED: "that is activated",
    Trait.TRIGGERED: "that is triggered",
    Trait.TAKES_PLUS_ONE: "able to get +1/+1 counters",
    Trait.TAKES_MINUS_ONE: "able to get -1/-1 counters",
}
_CHOSEN: Final[dict[int | None, str]] = {
    Naming.COLOR: "of the chosen color",
    Naming.CARD: "with the chosen name",
    Naming.WORD: "with mana value of the chosen quality",
}
_ATTACKED: Final[dict[Selector, str]] = {
    w.OPPONENT: "one of your opponents",
    w.both(w.OPPONENT, w.PLANESWALKER & w.OPPONENTS): (
        "your opponents and/or planeswalkers they control"
    ),
}
_SOURCE_OR_SUBJECT: Final = Nth(w.both(w.among(w.IT, Filter(not_types=Type.PLAYER)), w.THIS), 1)
_OF_PLAYERS: Final = (Stat.LIFE, Stat.HAND_SIZE, Stat.CREATURES)


@prints(WithStat)
def _with_stat(test: WithStat, context: Context, many: bool) -> str:
    if test.stat in _OF_PLAYERS:
        amount: Amount = StatOf(test.stat, w.TESTED)
        if test.stat == Stat.CREATURES:
            amount = w.number_of(w.CREATURE & w.controlled_by(w.TESTED))
        if fact := fact_about(w.TESTED, Between(amount, test.least, test.most), context):
            return said_of(Phrase("who", many), fact)
    noun = STAT_NOUNS[test.stat]
    return _compared(test, context) or f"with {noun} {bounds(test.least, test.most, context)}"


def _compared(test: WithStat, context: Context) -> str:
    """With the same stat of another object."""
    noun, bar = STAT_NOUNS[test.stat], test.least or test.most
    is_exact = test.least == test.most
    side, step = ("greater", 1) if test.least else ("lesser", -1)
    match bar:
        case StatOf(test.stat, rival) if rival == _SOURCE_OR_SUBJECT and not is_exact:
            return f"with equal or {side} {noun}"
        case Plus(StatOf(test.stat, rival), Fixed(by)) if by == step and not (
            test.least and test.most
        ):
            if rival == _SOURCE_OR_SUBJECT:
                return f"with {side} {noun}"
            if test.stat != Stat.MANA_VALUE and isinstance(rival, Reference | Targeted):
                return f"with {side} {noun} than {select(rival, context)}"
    return ""


@prints(WithCounter)
def _with_counter(test: WithCounter, context: Context, many: bool) -> str:
    counter, on = counter_noun(test.kind), "on them" if many else "on it"
    if not test.present:
        return f"with no {counter}s {on}"
    return f"with {f'{counter}s' if many else with_article(counter)} {on}"


@prints(ControlledBy)
def _controlled_by(test: ControlledBy, context: Context, many: bool) -> str:
    match test.player:
        case Filter(tests=(HasDesignation(name),)) if name.startswith("the monarch"):
            return f"{name} controls"
        case Filter(tests=(_,), whose=0):
            who, _, fact = one(test.player, context).partition(" who ")
            if fact and who == "a player":
                return f"whose controller {fact}"
        case Filter():
            pass
        case _:
            return select(test.player, context).does("control")
    return f"controlled by {any_of(test.player, context)}"


@prints(OwnedBy)
def _owned_by(test: OwnedBy, context: Context, many: bool) -> str:
    if test.player == w.OPPONENT and many:
        return "your opponents own"
    return any_of(test.player, context).does("own")


@prints(IsAmong)
def _is_among(test: IsAmong, context: Context, many: bool) -> str:
    match as_one_event(test.of):
        case ThisTurn() as past:
            among = f"among the {happened(past, context, many=True)}"
            return been_through(past, context, many) or that_is(among, many)
        case Filter() as also:
            return that_is((several if many else one)(also, context), many)
        case BlockersOf(of, blocked):
            return f"{'blocked by' if blocked else 'blocking'} {any_of(of, context)}"
        case LastAttached(of):
            return that_was(f"attached to {select(of, context)}", many)
        case Pile(number) if context.fates.get(number) == "tapped":
            return "tapped this way"
        case w.EXILED:
            return f"exiled with {context.this}"
    things = select(test.of, context)
    if done := re.fullmatch(r"the \w+ (\w+ this way)", things.text):
        return done[1]
    return that_is(f"among {things}" if things.plural else things.text, many)


def _one_of(things: Selector, context: Context) -> str:
    phrase = any_of(things, context)
    return f"one of {phrase}" if phrase.plural else phrase.text


@prints(SharesName)
def _shares_name(test: SharesName, context: Context, many: bool) -> str:
    return f"with the same name as {_one_of(test.of, context)}"


@prints(AttachedTo)
def _attached_to(test: AttachedTo, context: Context, many: bool) -> str:
    if many and isinstance(test.of, Filter):
        return f"attached to {several(test.of, context)}"
    return f"attached to {any_of(test.of, context)}"


@prints(CanEnchant)
def _can_enchant(test: CanEnchant, context: Context, many: bool) -> str:
    return f"that could enchant {any_of(test.of, context)}"


@prints(CanHold)
def _can_hold(test: CanHold, context: Context, many: bool) -> str:
    return f"to which {select(test.of, context)} could be attached"


@prints(IsChosen)
def _is_chosen(test: IsChosen, context: Context, many: bool) -> str:
    return _CHOSEN.get(context.chosen, "of the chosen type")


@prints(CastFrom)
def _cast_from(test: CastFrom, context: Context, many: bool) -> str:
    if test.zones | Zone.OUTSIDE == ANYWHERE:
        return that_was("cast", many)
    if test.zones == ANYWHERE & ~Zone.HAND:
        return that_was("cast from anywhere other than a hand", many)
    zones = listed(zone_words(test.zones), "or")
    return that_was(f"cast from {zones if zones == 'exile' else with_article(zones)}", many)


@prints(HasTrait)
def _has_trait(test: HasTrait, context: Context, many: bool) -> str:
    text = _TRAITS[test.trait]
    return text.replace("its mana cost", "their mana costs") if many and "{X}" in text else text


@prints(Targets)
def _targets(test: Targets, context: Context, many: bool) -> str:
    aim = any_of(test.of, context).text
    return Phrase("that", many).does(spaced("target", "only" * test.only, aim))


@prints(IsNew)
def _is_new(test: IsNew, context: Context, many: bool) -> str:
    return "that came there this turn"


@prints(HasKeyword)
def _has_keyword(test: HasKeyword, context: Context, many: bool) -> str:
    if not test.paid:
        return f"with {test.keyword}"
    return that_was(
        "kicked" if test.keyword == "kicker" else f"cast for its {test.keyword} cost", many
    )


@prints(HasDesignation)
def _has_designation(test: HasDesignation, context: Context, many: bool) -> str:
    return Phrase("who", many).does(
        f"{'are' if test.name == 'the monarch' else 'have'} {test.name}"
    )


@prints(SharesColor)
@prints(SharesCreatureType)
@prints(Shares)
def _shares(test: SharesColor | SharesCreatureType | Shares, context: Context, many: bool) -> str:
    usual = Facet.COLOR if isinstance(test, SharesColor) else Facet.CREATURE_TYPE
    noun = facet_noun(test.facet if isinstance(test, Shares) else usual)
    return Phrase("that", many).does(f"share a {noun} with {_one_of(test.of or w.THIS, context)}")


@prints(Where)
def _where(test: Where, context: Context, many: bool) -> str:
    text = feature_of_tested(test.condition, context, many)
    if not text and (fact := fact_about(w.TESTED, test.condition, context)):
        text = said_of(Phrase("who", many), fact)
    if not text:
        return f"for which {condition_text(test.condition, context)}"
    return text.replace("that one's", "their" if many else "its")


@prints(Jointly)
def _jointly(test: Jointly, context: Context, many: bool) -> str:
    limit = test.limit
    noun = facet_noun(limit.facet)
    if limit.how == Together.TOTAL:
        return f"with total {noun} {bounds(limit.least, limit.most, context)}"
    if limit.how == Together.ONE_FOR_EACH:
        return f"(one for each {noun})"
    is_alike = limit.how == Together.ALIKE
    if limit.facet == Facet.CONTROLLER:
        return f"controlled by {'the same player' if is_alike else 'different players'}"
    return f"that share a {noun}" if is_alike else f"with different {facet_noun(limit.facet, True)}"


@prints(Bears)
def _bears(test: Bears, context: Context, many: bool) -> str:
    return that_is(listed((word for bit, word in _BORNE.items() if bit & test.what), "or"), many)


@prints(IsAttacking)
def _is_attacking(test: IsAttacking, context: Context, many: bool) -> str:
    return f"attacking {_ATTACKED.get(test.of) or any_of(test.of, context)}"


@prints(HasAbility)
def _has_ability(test: HasAbility, context: Context, many: bool) -> str:
    return f"with {test.keyword}"


@prints(HasManaCost)
def _has_mana_cost(test: HasManaCost, context: Context, many: bool) -> str:
    return f"with mana cost {test.cost}"


@prints(HasLeft)
def _has_left(test: HasLeft, context: Context, many: bool) -> str:
    return Phrase("that", many).does("have left")
