"""Filters, selectors, amounts and conditions, which are printed in terms of one another."""

import re
from dataclasses import replace
from typing import Final, cast

from mtg_env.language.english.context import Context
from mtg_env.language.english.events import ANY_PLAYER, STEPS, wording
from mtg_env.language.english.grammar import (
    IT,
    THEM,
    YOU,
    Phrase,
    between,
    listed,
    number,
    ordinal,
    plural,
    spaced,
    with_article,
)
from mtg_env.language.english.nouns import (
    ADJECTIVES,
    CARD_ZONES,
    CHOSEN,
    OFF_THE_BATTLEFIELD,
    STAT_NOUNS,
    TRAITS,
    alternatives_as_noun,
    further_colors,
    noun,
    short_noun,
    with_adjectives,
)
from mtg_env.language.english.printers import PRINTERS
from mtg_env.language.english.terms import color_text, counter_noun, keyword_words, zone_words
from mtg_env.language.nodes.queries import (
    ANYWHERE,
    Among,
    Amount,
    AmountOf,
    AttachedTo,
    BlockersOf,
    Both,
    CanEnchant,
    CanHold,
    CardOf,
    CastFrom,
    Conditional,
    ControlledBy,
    ControllerOf,
    Count,
    CountersOn,
    Either,
    Except,
    Fails,
    Filter,
    Fixed,
    Greatest,
    HasDesignation,
    HasKeyword,
    HasTrait,
    IsAmong,
    IsChosen,
    IsNew,
    IsUnblocked,
    ManaSymbols,
    Named,
    OwnedBy,
    OwnerOf,
    Pile,
    Plus,
    Reference,
    Role,
    Selector,
    SharesColor,
    SharesCreatureType,
    SharesName,
    Stat,
    StatOf,
    Target,
    Targeted,
    Targets,
    Test,
    ThisTurn,
    Times,
    TimesPaid,
    TopCards,
    TopUntil,
    Variable,
    Whose,
    WithCounter,
    WithStat,
)
from mtg_env.language.terms import EVERY_ZONE, Event, Status, Type, Zone, names_of

_DAMAGEABLE: Final = Filter(
    zone=Zone.BATTLEFIELD | Zone.SEAT, any_type=Type.CREATURE | Type.PLANESWALKER | Type.PLAYER
)
_ANY_THAT_IS: Final = re.compile("^(a permanent that is|permanents that are) ")
_LIVING_OR_DEAD: Final = Zone.BATTLEFIELD | Zone.GRAVEYARD
_YOU: Final = Reference(Role.YOU)
_YOUR_CREATURES: Final = Count(Filter(types=Type.CREATURE, whose=Whose.YOURS))
_CONTROLLERS: Final = {
    Whose.YOURS: "you control",
    Whose.OPPONENTS: "an opponent controls",
    Whose.NOT_YOURS: "you don't control",
}
_OWNERS: Final = {
    Whose.ANYONES: "any",
    Whose.YOURS: "your",
    Whose.OPPONENTS: "an opponent's",
    Whose.NOT_YOURS: "another player's",
}


def kind(wanted: Filter, context: Context, many: bool = False, zone: int = 0) -> str:
    """A filter without a determiner or "other". With `zone`, where the things are goes unsaid."""
    within = zone or wanted.zone or Zone.BATTLEFIELD
    either = alternatives_as_noun(wanted)
    if either is None:
        head = noun(wanted, within, many)
    else:
        spells = wanted.not_types & Type.ABILITY
        filters = [replace(each, not_types=each.not_types | spells) for each in either.filters]
        options = [_alternative(each, context, many, within) for each in filters]
        head = with_adjectives(wanted, listed(options, "or"))
    tests = [test for test in wanted.tests if test is not either and test not in ADJECTIVES]
    owners = [
        test
        for test in tests
        if isinstance(test, ControlledBy) and not isinstance(test.player, Filter)
    ][:1]
    located = bool(zone) or (either is not None and any(each.zone for each in either.filters))
    place = _place(wanted, owners, context, within, located=located)
    return spaced(
        head,
        f"named {wanted.name}" if wanted.name else "",
        place.replace("in a graveyard", "in graveyards") if many else place,
        f"with {listed(keyword_words(wanted.keywords), 'or')}" if wanted.keywords else "",
        f"without {listed(keyword_words(wanted.not_keywords), 'or')}"
        if wanted.not_keywords
        else "",
        "that attacked this turn" if wanted.status & Status.ATTACKED_THIS_TURN else "",
        "that has not attacked this turn" if wanted.not_status & Status.ATTACKED_THIS_TURN else "",
        *(test_text(test, context, many, within) for test in tests if test not in owners),
    )


def _alternative(wanted: Filter, context: Context, many: bool, within: int) -> str:
    text = kind(wanted, context, many, 0 if wanted.zone else within)
    return f"other {text}" if wanted.other else text


def _place(
    wanted: Filter, owners: list[ControlledBy], context: Context, zone: int, located: bool
) -> str:
    """Who controls the things or, for cards, whose zone they are in."""
    holder = select(owners[0].player, context) if owners else None
    if zone == Zone.OUTSIDE:
        return "you own outside the game" if wanted.whose == Whose.YOURS else "outside the game"
    if zone & ~CARD_ZONES:
        if zone == Zone.SEAT and holder is None:
            return {Whose.YOURS: "who is you", Whose.NOT_YOURS: "other than you"}.get(
                wanted.whose, ""
            )
        return spaced(
            _CONTROLLERS.get(wanted.whose, ""),
            holder.does("control") if holder else "",
            "off the battlefield" if zone == OFF_THE_BATTLEFIELD else "",
            "on the battlefield or in a graveyard" if zone == _LIVING_OR_DEAD else "",
        )
    owner = holder.possessive if holder else _OWNERS[wanted.whose]
    if owner == "any" and (located or zone == CARD_ZONES):
        return ""
    if zone == Zone.EXILE:
        return "in exile" if owner == "any" else f"in {owner} part of exile"
    return f"in {'a' if owner == 'any' else owner} {listed(zone_words(zone), 'or')}"


def test_text(test: Test, context: Context, many: bool, zone: int) -> str:
    if printer := PRINTERS.get(type(test)):
        return cast("str", printer(test, context, many))
    that = Phrase("that", many)
    match test:
        case Either() if further_colors(test):
            return that.does(f"are also {color_text(further_colors(test), 'or')}")
        case Either():
            options = [_alternative(each, context, many, zone) for each in test.filters]
            return that.does(f"are {listed(options if many else map(with_article, options), 'or')}")
        case WithStat(stat=Stat.CREATURES):
            return Phrase("who", many).does(f"control {_creature_count(test, context)}")
        case WithStat():
            return f"with {STAT_NOUNS[test.stat]} {bounds(test.least, test.most, context)}"
        case WithCounter(present=True):
            return f"with {with_article(counter_noun(test.kind))}"
        case WithCounter():
            return f"with no {counter_noun(test.kind)}s"
        case ControlledBy():
            return f"controlled by {any_of(test.player, context)}"
        case OwnedBy() if test.player == _YOU:
            return "you own"
        case OwnedBy():
            return f"owned by {any_of(test.player, context)}"
        case IsAmong():
            if isinstance(test.of, ThisTurn) and not test.of.gives_that:
                things, _, deed = happened(test.of, context, many).partition(" that ")
                if things in ("permanent", "permanents"):
                    return f"that {deed}"
            if isinstance(test.of, ThisTurn):
                return that.does(f"are among the {happened(test.of, context, many=True)}")
            if isinstance(test.of, Filter):
                also = (several if many else one)(test.of, context)
                return that.does(f"are {also}")
            return that.does(f"are among {select(test.of, context)}")
        case SharesName():
            return f"with the same name as {any_of(test.of, context)}"
        case AttachedTo():
            return f"attached to {any_of(test.of, context)}"
        case CanEnchant():
            auras = "are Auras" if many else "is an Aura"
            return f"that {auras} able to enchant {any_of(test.of, context)}"
        case IsChosen():
            return CHOSEN.get(context.chosen, "of the chosen quality")
        case CastFrom() if test.zones == ANYWHERE:
            return "that were cast" if many else "that was cast"
        case CastFrom() if test.zones == ANYWHERE & ~Zone.HAND:
            return "cast from anywhere other than a hand"
        case CastFrom():
            return f"cast from {with_article(listed(zone_words(test.zones), 'or'))}"
        case HasTrait():
            return TRAITS[test.trait]
        case Targets():
            return that.does(spaced("target", "only" * test.only, any_of(test.of, context).text))
        case CanHold():
            return f"to which {select(test.of, context)} could be attached"
        case Fails(Filter(tests=(IsAmong(Reference() | Targeted() as of),)) as rest) if (
            rest == Filter(tests=rest.tests)
        ):
            return f"other than {select(of, context)}"
        case Fails():
            unwanted = (several if many else one)(test.filter, context, zone)
            return that.does("are not " + _ANY_THAT_IS.sub("", unwanted))
        case IsNew():
            return "that came there this turn"
        case HasKeyword("kicker", True):
            return "that were kicked" if many else "that was kicked"
        case HasKeyword():
            return f"cast for its {test.keyword} cost" if test.paid else f"with {test.keyword}"
        case HasDesignation():
            return Phrase("who", many).does(f"have the designation of {test.name}")
        case IsUnblocked():
            return that.does("are unblocked")
    assert isinstance(test, SharesColor | SharesCreatureType), test
    shared = "color" if isinstance(test, SharesColor) else "creature type"
    return that.does(
        f"share a {shared} with {any_of(test.of, context) if test.of else context.this}"
    )


def _creature_count(test: WithStat, context: Context) -> str:
    if (test.least, test.most) == (_YOUR_CREATURES, None):
        return "at least as many creatures as you"
    if (test.least, test.most) == (None, Plus(_YOUR_CREATURES, Fixed(-1))):
        return "fewer creatures than you"
    limits = bounds(test.least, test.most, context).replace("or less", "or fewer")
    return f"{limits.replace('equal to', 'exactly')} creatures"


def bounds(least: Amount | None, most: Amount | None, context: Context) -> str:
    low, high = (None if bound is None else value(bound, context) for bound in (least, most))
    if low and high:
        return f"equal to {low}" if low == high else f"from {low} to {high}"
    if not isinstance(least or most, Fixed | Named | None):
        side, step = ("greater", 1) if least else ("less", -1)
        bound = least or most
        if isinstance(bound, Plus) and bound.second == Fixed(step):
            return f"{side} than {value(bound.first, context)}"
        return f"{side} than or equal to {low or high}"
    if low:
        return f"{low} or more"
    return f"{high} or less" if high else "of any amount"


def one(wanted: Filter, context: Context, zone: int = 0) -> str:
    """As in "a creature" and "another creature"."""
    text = kind(wanted, context, zone=zone)
    return f"another {text}" if wanted.other else with_article(text)


def several(wanted: Filter, context: Context, zone: int = 0) -> str:
    """As in "creatures" and "other creatures"."""
    return spaced("other" if wanted.other else "", kind(wanted, context, True, zone))


def some(count: Amount, wanted: Filter, context: Context, zone: int = 0) -> str:
    """As in "a creature", "two creatures" and "that many creatures"."""
    if count == Fixed(1):
        return one(wanted, context, zone)
    return f"{how_many(count, context)} {several(wanted, context, zone)}"


def select(selector: Selector, context: Context) -> Phrase:
    if printer := PRINTERS.get(type(selector)):
        return cast("Phrase", printer(selector, context))
    match selector:
        case Filter():
            text = spaced("each", "other" if selector.other else "", kind(selector, context))
            return Phrase(text, cards=_in_card_zones(selector))
        case Reference():
            return _reference(selector.role, context)
        case Target():
            return replace(_target(selector, context), cards=_in_card_zones(selector.filter))
        case Targeted():
            return _targeted(selector.slot, context)
        case ControllerOf() | OwnerOf():
            of = select(selector.of, context)
            role = "owner" if isinstance(selector, OwnerOf) else "controller"
            if role == "controller" and "player" in of.text:
                return Phrase(f"{of} (or its controller)", of.plural)
            if isinstance(selector.of, Among | ThisTurn):
                return Phrase(f"the {role} of {of}")
            return Phrase(f"{of.possessive} {plural(role) if of.plural else role}", of.plural)
        case CardOf(of=Filter() | ThisTurn()):
            return Phrase(f"the cards of all {plurally(selector.of, context)}", True, True)
        case CardOf():
            of = select(selector.of, context)
            return Phrase(f"{of.possessive} {'cards' if of.plural else 'card'}", of.plural, True)
        case TopCards():
            many = selector.count != Fixed(1)
            cards = f"{how_many(selector.count, context)} cards" if many else "card"
            whose = select(selector.of, context)
            library = f"{whose.possessive} library"
            if isinstance(selector.of, Both):
                library = f"the library of each of {whose}"
            return Phrase(f"the top {cards} of {library}", many, True)
        case Among():
            of = select(selector.of, context)
            return Phrase(f"each {among(selector, context)}", cards=of.cards)
        case Except():
            of = select(selector.of, context)
            return replace(of, text=f"{of} except {select(selector.but, context)}")
        case Pile():
            return context.piles.get(selector.number) or Phrase("the noted objects", True)
        case TopUntil():
            hits = some(selector.count, selector.filter, context, Zone.LIBRARY)
            return Phrase(f"cards from the top of your library until you reach {hits}", True, True)
        case BlockersOf(blocked=True):
            return Phrase(f"the creatures blocked by {select(selector.of, context)}", True)
        case BlockersOf():
            return Phrase(f"the creatures blocking {select(selector.of, context)}", True)
        case ThisTurn():
            return Phrase(f"each {happened(selector, context)}")
    assert isinstance(selector, Both), selector
    return Phrase(f"{select(selector.first, context)} and {select(selector.second, context)}", True)


def _in_card_zones(wanted: Filter) -> bool:
    return bool(wanted.zone) and not wanted.zone & ~CARD_ZONES


def likely_zone(things: Phrase) -> int:
    """A zone whose noun fits the things: "object", "card" or "permanent"."""
    if "source" in things.text:
        return EVERY_ZONE
    return Zone.LIBRARY if things.cards else Zone.BATTLEFIELD


def happened(past: ThisTurn, context: Context, many: bool = False) -> str:
    """Without a determiner, as in "creature that died this turn"."""
    if past.event in STEPS and past.subject in (ANY_PLAYER, _YOU) and not past.gives_that:
        step = plural(STEPS[past.event]) if many else STEPS[past.event]
        return spaced(step, "of yours" if past.subject == _YOU else "", "begun this turn")
    verbs = [wording(each, past.counter) for each in names_of(Event) if each & past.event]
    preposition, anything = verbs[0].preposition, verbs[0].anything or "object"
    did = listed((verb.past for verb in verbs), "or")
    singly = did.replace("were ", "was ")
    subject = any_of(past.subject, context)
    deed = f"{subject.subject} {did if subject.plural else singly}"
    period = "this combat" if past.is_of_this_combat() else "this turn"
    if past.gives_that:
        if isinstance(past.that, Filter):
            return spaced(
                _alternative(past.that, context, many, 0), "that", deed, preposition, period
            )
        return spaced(plural(anything) if many else anything, "that", deed, preposition, period)
    rest = spaced(preposition, any_of(past.that, context).text, period) if past.that else period
    if isinstance(past.subject, Filter) and (past.once or past.event != Event.DRAWS):
        things = _alternative(past.subject, context, many, 0)
        if past.event != Event.IS_CAST:  # they may have gone since
            things = re.sub(r"\bcontrols?\b", "controlled", things)
        return f"{things} that {did if many else singly} {rest}"
    return f"{'times' if many else 'time'} that {deed} {rest}"


def any_of(selector: Selector, context: Context) -> Phrase:
    """A selector where one of the things that it names is meant."""
    if isinstance(selector, Filter):
        return Phrase(one(selector, context))
    if isinstance(selector, Among) and selector.of == Reference(Role.THIS):
        return Phrase(f"{context.this}, as {one(selector.filter, context)},")
    if isinstance(selector, Among):
        return Phrase(with_article(among(selector, context)))
    if isinstance(selector, Except) and isinstance(selector.of, Filter):
        return Phrase(f"{one(selector.of, context)} other than {any_of(selector.but, context)}")
    if isinstance(selector, Both):
        return Phrase(f"{any_of(selector.first, context)} or {any_of(selector.second, context)}")
    return select(selector, context)


def among(selector: Among, context: Context, many: bool = False) -> str:
    of = select(selector.of, context)
    return f"{singled_out(selector, context, many)} among {of}"


def singled_out(selector: Among, context: Context, many: bool) -> str:
    """What an `Among` asks for, as in "land cards" and "cards in your hand"."""
    match selector.filter.tests:
        case (IsAmong(of=Filter() as place) as test,) if selector.filter == Filter(tests=(test,)):
            return _alternative(place, context, many, 0)
    if _in_card_zones(selector.filter) and selector.filter.whose:
        return _alternative(selector.filter, context, many, 0)
    of = select(selector.of, context)
    is_unknown = not of.cards and not context.them_were and selector.of == Reference(Role.THEM)
    zone = EVERY_ZONE if is_unknown else likely_zone(of)
    return _alternative(replace(selector.filter, zone=0), context, many, zone)


def _reference(role: int, context: Context) -> Phrase:
    return {
        Role.THIS: Phrase(context.this),
        Role.YOU: YOU,
        Role.IT: context.it,
        Role.THAT: context.that,
        Role.THEM: context.them,
        Role.ATTACHED: Phrase(context.attached),
        Role.DEFENDING_PLAYER: Phrase("defending player"),
        Role.SPENT: Phrase(context.spent, cards=context.spent.endswith(" card")),
        Role.DEVOURED: Phrase(f"the creatures {context.this} devoured", True),
        Role.EXILED: Phrase(f"the cards exiled with {context.this}", True, True),
        Role.THAT_PLAYER: Phrase("that player"),
        Role.PARTNER: Phrase(f"the creature paired with {context.this}"),
    }[role]


def _target(target: Target, context: Context) -> Phrase:
    phrase = _targets(target, context)
    chosen = f"chosen by {any_of(target.chooser, context)}" if target.chooser else ""
    if target.for_each_player:
        chosen = f"({'one' if target.low else 'up to one'} for each such player)"
    return replace(
        phrase, text=spaced(phrase.text, "of one owner" if target.one_owner else "", chosen)
    )


def _targets(target: Target, context: Context) -> Phrase:
    many = target.high > 1 or target.exactly_x
    single = not many and target.low == 1
    other = target.different or target.filter.other
    if replace(target.filter, other=False) == _DAMAGEABLE:
        if single:
            return Phrase("any other target" if other else "any target")
        text = "targets" if many else "target"
    else:
        text = f"target {kind(target.filter, context, many)}"
    if single:
        return Phrase(f"another {text}" if other else text)
    count = "X" if target.exactly_x else between(target.low, target.high)
    count = "" if target.for_each_player else count
    count = "up to X" if target.exactly_x and target.low == 0 else count
    return Phrase(spaced(count, "other" if other else "", text), many)


def _targeted(slot: int, context: Context) -> Phrase:
    target = next((each for each in context.targets if each.slot == slot), None)
    many = target is not None and (target.high > 1 or target.exactly_x)
    if slot > 0 or len(context.targets) > 1:
        return Phrase(f"the {ordinal(slot)} {'targets' if many else 'target'}", many)
    if target is None:
        return Phrase("the target")
    if many:
        return Phrase("those targets", True)
    return Phrase(f"that {short_noun(target.filter)}")


def value(amount: Amount, context: Context) -> str:
    """An amount as a noun phrase: "3", "the number of Elves"."""
    if printer := PRINTERS.get(type(amount)):
        return cast("str", printer(amount, context))
    match amount:
        case Fixed():
            return str(amount.value)
        case Named():
            return {
                Variable.X: "X",
                Variable.THAT_MUCH: "that amount",
                Variable.THIS_WAY: context.this_way,
                Variable.SHARE: "its share",
                Variable.EACH_MANA_VALUE: "its mana value",
                Variable.SPELLS_LAST_TURN: "the most spells that a player cast last turn",
                Variable.EACH_COLORS: "the number of its colors",
                Variable.COLORS_SPENT: f"the number of colors spent to cast {context.this}",
            }[amount.variable]
        case Count():
            return f"the number of {plurally(amount.of, context)}"
        case StatOf():
            of = select(amount.of, context)
            if of.cards and of in (IT, THEM):
                of = Phrase("those cards" if of.plural else "that card", of.plural)
            if of == THEM:
                return f"their total {STAT_NOUNS[amount.stat]}"
            if of.plural and of != YOU:
                return f"the total {STAT_NOUNS[amount.stat]} of {of}"
            if isinstance(amount.of, (Filter, Among, ThisTurn)):
                return f"the total {STAT_NOUNS[amount.stat]} of all {plurally(amount.of, context)}"
            return f"{of.possessive} {STAT_NOUNS[amount.stat]}"
        case Greatest():
            end = "least" if amount.least else "greatest"
            return f"the {end} {STAT_NOUNS[amount.stat]} among {plurally(amount.of, context)}"
        case Conditional():
            then, otherwise = value(amount.then, context), value(amount.otherwise, context)
            return f"{then} if {context.inner(amount.condition, context.this)}, or else {otherwise}"
        case TimesPaid():
            return f"the number of times that the {amount.keyword} cost was paid"
        case AmountOf(events=ThisTurn(event=Event.LOSES_LIFE, subject=who)):
            return f"the life that {select(who, context).subject} lost this turn"
        case AmountOf(events=ThisTurn(event=Event.IS_DEALT_DAMAGE, subject=who)):
            return f"the damage dealt to {select(who, context)} this turn"
        case AmountOf(events=ThisTurn(event=Event.GAINS_LIFE, subject=who)):
            return f"the life that {select(who, context).subject} gained this turn"
        case AmountOf():
            return f"the total for the {happened(amount.events, context, many=True)}"
        case ManaSymbols():
            symbols = f"{color_text(amount.colors, 'or')} mana symbols"
            return f"the number of {symbols} in the costs of {plurally(amount.of, context)}"
        case CountersOn(of=Filter()):
            return (
                f"the number of {counter_noun(amount.kind)}s on all {plurally(amount.of, context)}"
            )
        case CountersOn():
            return f"the number of {counter_noun(amount.kind)}s on {select(amount.of, context)}"
        case Plus(second=Fixed(value=less)) if less < 0:
            return f"{value(amount.first, context)} minus {-less}"
        case Plus(second=Times(factor=-1, amount=taken)) if not isinstance(taken, Plus):
            return f"{value(amount.first, context)} minus {value(taken, context)}"
        case Plus():
            return f"{value(amount.first, context)} plus {value(amount.second, context)}"
    assert isinstance(amount, Times), amount
    inner = value(amount.amount, context)
    if isinstance(amount.amount, Plus):
        inner = f"({inner})"
    return f"{inner} (at least 0)" if amount.factor == 1 else f"{multiple(amount.factor)} {inner}"


def multiple(factor: int) -> str:
    return {2: "twice", -1: "minus"}.get(factor, f"{number(factor)} times")


def plurally(selector: Selector, context: Context) -> str:
    if isinstance(selector, Filter):
        return several(selector, context)
    if isinstance(selector, Among):
        return among(selector, context, many=True)
    if isinstance(selector, ThisTurn):
        return happened(selector, context, many=True)
    return select(selector, context).text.removeprefix("the ")


def symbol(amount: Amount, context: Context) -> str:
    """Digits, X, or a letter for the context to explain."""
    if isinstance(amount, Fixed) or amount == Named(Variable.X):
        return value(amount, context)
    return context.letter_for(value(amount, context))


def how_much(amount: Amount, context: Context) -> str:
    return "that much" if amount == Named(Variable.THAT_MUCH) else symbol(amount, context)


def how_many(amount: Amount, context: Context) -> str:
    if isinstance(amount, Fixed):
        return number(amount.value)
    return "that many" if amount == Named(Variable.THAT_MUCH) else symbol(amount, context)


def counted(amount: Amount, thing: str, context: Context) -> str:
    """As in "a card", "two cards" and "N cards"."""
    if amount == Fixed(1):
        return with_article(thing)
    return f"{how_many(amount, context)} {plural(thing)}"
