"""One event of a trigger, as a subject and what it does."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import YOU, Phrase, number, ordinal, spaced, with_article
from mtg_env.language.english.nouns.nouns import CARD_ZONES
from mtg_env.language.english.queries import any_of, kind, one, select, several
from mtg_env.language.english.terms import counter_noun
from mtg_env.language.english.triggered.events import PASSIVE, wording
from mtg_env.language.nodes.abilities import Trigger
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.faces import CHANGES_DAYTIME, FULLY_UNLOCKS, SOLVES, UNLOCKS
from mtg_env.language.nodes.qualities import IsAttacking
from mtg_env.language.nodes.queries import (
    Among,
    Between,
    BlockersOf,
    Both,
    ControlledBy,
    Exists,
    Filter,
    Fixed,
    HasDesignation,
    HasTrait,
    OwnedBy,
    Selector,
    Trait,
    Whose,
)
from mtg_env.language.nodes.triggering import AbilityOf, Action, Resolving
from mtg_env.language.terms import ENERGY, Batch, Event, Type, Zone
from mtg_env.language.vocabulary import occasions

Happening = tuple[Phrase, str]
"""The predicate is in the plural."""

_DAMAGE: Final = (
    Event.DEALS_DAMAGE
    | Event.DEALS_COMBAT_DAMAGE
    | Event.DEALS_DAMAGE_TO
    | Event.DEALS_COMBAT_DAMAGE_TO
    | Event.IS_DEALT_DAMAGE
)
_OF_CARDS: Final = Event.IS_CYCLED | Event.IS_DISCARDED
# The events that are told as what a player does.
_DEEDS: Final = {
    Event.IS_CAST: "cast {}",
    Event.IS_CYCLED: "cycle {}",
    Event.IS_DISCARDED: "discard {}",
    Event.IS_EXERTED: "exert {}",
    Event.IS_SACRIFICED: "sacrifice {}",
    Event.IS_TURNED_FACE_UP: "turn {} face up",
    Event.IS_TAPPED_FOR_MANA: "tap {} for mana",
}
_OWN_DEEDS: Final = Event.IS_CAST | _OF_CARDS | Event.IS_SACRIFICED
_NEEDS_OBJECT: Final = Event.CREWS | Event.DEALS_DAMAGE_TO | Event.DEALS_COMBAT_DAMAGE_TO
_GRAVEYARDS: Final = {Whose.YOURS: "your graveyard", Whose.OPPONENTS: "an opponent's graveyard"}
_OWNERS: Final[dict[Selector, str]] = {
    w.YOU: "your",
    w.PLAYER: "a player's",
    w.OPPONENT: "an opponent's",
}
_SIDES: Final = {0: w.PLAYER, Whose.YOURS: w.YOU, Whose.OPPONENTS: w.OPPONENT}
_CONTROLLERS: Final = {0: "", Whose.YOURS: "you control", Whose.OPPONENTS: "an opponent controls"}
_NAMED: Final[dict[Selector, str]] = {
    Filter(tests=(HasTrait(Trait.COMMANDER),)) & w.owned_by(w.YOU): "your commander",
    w.PLAYER & w.NOT_YOURS: "another player",
    w.PLAYER | w.PLANESWALKER: "a player or planeswalker",
    w.both(w.PLAYER, w.PERMANENT): "a permanent or player",
    w.SPELL & occasions.KICKED: "a kicked spell",
    w.PLAYER & Filter(tests=(HasDesignation("the monarch"),)): "the monarch",
    occasions.MOST_LIFE: "the player with the most life or tied for most life",
}
_CAST_FROM: Final = {
    "your graveyard": w.CAST_FROM_GRAVEYARD & w.owned_by(w.YOU),
    "your hand": w.CAST_FROM_HAND,
    "a graveyard": w.CAST_FROM_GRAVEYARD,
    "exile": occasions.cast_from(Zone.EXILE),
}
_ARRIVALS: Final = {"untapped": ~w.TAPPED, "tapped": w.TAPPED, "attacking": w.ATTACKING}


def watched(things: Selector, context: Context, *, many: bool = False) -> Phrase:
    """Any one of the things, or with `many`, "one or more" of them."""
    if many and isinstance(things, Filter):
        return Phrase(f"one or more {several(things, context)}", True)
    if many and isinstance(things, Both) and isinstance(things.second, Filter):
        rest = watched(things.second, context, many=True)
        return Phrase(f"{watched(things.first, context)} and/or {rest}", True)
    if many:
        return Phrase(f"one or more of {any_of(things, context)}", True)
    if things in _NAMED:
        return Phrase(_NAMED[things])
    if isinstance(things, Both):
        return Phrase(f"{watched(things.first, context)} or {watched(things.second, context)}")
    if isinstance(things, Filter) and is_a_source(things) and things.whose in _CONTROLLERS:
        bare = replace(things, whose=0, zone=0, not_types=things.not_types & ~Type.ABILITY)
        quality = kind(bare, context).removesuffix("permanent").strip()
        if " " not in quality and not things.other:
            return Phrase(with_article(spaced(quality, "source", _CONTROLLERS[things.whose])))
    return any_of(things, context)


def is_a_source(things: Filter) -> bool:
    return things.zone == w.ANY_OBJECT.zone and bool(things.not_types & Type.ABILITY)


def subject_of(trigger: Trigger) -> Selector:
    """What is cycled or discarded is a card, although its filter may allow any zone."""
    cards = trigger.subject
    if isinstance(cards, Filter) and not trigger.event & ~_OF_CARDS:
        return replace(cards, zone=CARD_ZONES, not_types=cards.not_types & ~Type.ABILITY)
    return cards


def _without(things: Selector, also: Filter) -> Selector | None:
    """What `also` narrows to these things, if anything."""
    wider = things
    if isinstance(things, Among):
        wider = things.of
    elif isinstance(things, Both):
        first, second = _without(things.first, also), _without(things.second, also)
        wider = Both(first, second) if first and second else things
    elif isinstance(things, Filter):
        wider = replace(
            things,
            tests=tuple(each for each in things.tests if each not in also.tests),
            status=things.status & ~also.status,
            not_status=things.not_status & ~also.not_status,
        )
    return wider if wider != things and occasions.narrowed(wider, also) == things else None


def _last_test(things: Selector) -> object:
    if isinstance(things, Both):
        return _last_test(things.second)
    wanted = things.filter if isinstance(things, Among) else things
    return wanted.tests[-1] if isinstance(wanted, Filter) and wanted.tests else None


def _controller(things: Selector) -> tuple[Selector, Selector] | None:
    """The player who controls the things, and what they are apart from that."""
    if isinstance(things, Both) and things.first == w.THIS:
        who, others = _controller(things.second) or (None, things)
        return (w.YOU, Both(w.THIS, others)) if who == w.YOU else None
    if isinstance(test := _last_test(things), ControlledBy):
        wider = _without(things, Filter(tests=(test,)))
        return (test.player, wider) if wider else None
    if isinstance(things, Filter) and things.whose in _SIDES:
        return _SIDES[things.whose], replace(things, whose=0)
    return None


def happening(trigger: Trigger, context: Context) -> Happening | None:
    """For one event that is no step. None if it has a condition with no wording of its own."""
    if trigger.condition is not None:
        return _qualified(trigger, context) or _counted(trigger, context)
    for word in (_of_piles, _of_leaving, _of_attacking, _of_counters, _of_acting, _of_a_deed):
        if said := word(trigger, context):
            return said
    return _plain(trigger, context)


def _subject(trigger: Trigger, context: Context, things: Selector | None = None) -> Phrase:
    things = things or subject_of(trigger)
    is_many = trigger.batch not in (Batch.EACH, Batch.FOR_EACH_COUNTER)
    subject = watched(things, context, many=is_many)
    is_clear = isinstance(things, Filter) and things.whose == Whose.OPPONENTS
    if trigger.batch == Batch.ONCE_FOR_EACH_PLAYER and not is_clear:
        return Phrase(f"{subject} of one player", True)
    if trigger.batch == Batch.ONCE and is_clear:
        return Phrase(subject.text.replace("an opponent controls", "your opponents control"), True)
    if trigger.batch == Batch.ONCE_FOR_EACH_PLAYER:
        return Phrase(subject.text.replace("your opponents control", "an opponent controls"), True)
    return subject


def _plain(trigger: Trigger, context: Context) -> Happening:
    event, things = trigger.event, subject_of(trigger)
    predicate, _, preposition, anything = wording(event, trigger.counter)
    if event == Event.ENTERS and not isinstance(things, Filter):
        for words, also in _ARRIVALS.items():
            if wider := _without(things, also):
                things, predicate = wider, f"{predicate} {words}"
    if event == Event.TRANSFORMS and isinstance(things, Among):
        predicate = f"transform into {one(things.filter, context)}"
        things = things.of
    if event == Event.IS_UNBLOCKED and (wider := _without(things, occasions.attacking(w.YOU))):
        things, predicate = wider, "attack you"
    subject = _subject(trigger, context, things)
    if event == Event.IS_UNBLOCKED:
        verb = predicate.removesuffix(" unblocked")
        predicate = f"{verb} and {'are' if subject.plural else 'is'}n't blocked"
    if event == Event.SHUFFLES:
        predicate = f"shuffle {'your' if subject == YOU else 'their'} library"
    if trigger.that is None:
        unnamed = spaced(preposition, "a", anything) if event & _NEEDS_OBJECT else ""
        return subject, spaced(predicate, unnamed)
    that = watched(trigger.that, context)
    if event == Event.BLOCKS and trigger.that in (w.THIS, w.ENCHANTED) and not trigger.batch:
        return that, f"become blocked by {subject}"
    match things, trigger.batch:
        case Both(w.YOU, Filter() as yours), Batch.ONCE:
            subject = Phrase(f"you and/or at least one {kind(yours, context)}")
    if event == Event.ENTERS and (origin := _origin(trigger.that)):
        return subject, f"{predicate} from {origin}"
    return subject, spaced(predicate, preposition, that.text)


def _origin(cards: Selector) -> str:
    return next((words for words, each in occasions.ORIGINS.items() if each == cards), "")


def _of_piles(trigger: Trigger, context: Context) -> Happening | None:
    """Of cards that are put into a graveyard or exile, or that leave a graveyard."""
    if not trigger.event & (Event.IS_MOVED | Event.LEAVES_GRAVEYARD) or trigger.that is not None:
        return None
    cards, origin = trigger.subject, trigger.counter or "anywhere"
    if cards == w.THIS and trigger.event == Event.IS_MOVED:
        return select(cards, context), f"are put into a graveyard from {origin}"
    if not isinstance(cards, Filter):
        return None
    if cards.zone == Zone.GRAVEYARD and cards.whose in (0, *_GRAVEYARDS):
        pile = _GRAVEYARDS.get(cards.whose, "a graveyard")
        is_yours, cards = cards.whose == Whose.YOURS, replace(cards, whose=0)
    elif cards.zone == Zone.EXILE:
        pile, is_yours = "exile", False
    else:
        return None
    if origin in ("a hand", "a library", "a graveyard"):
        anyones = _without(cards, w.owned_by(w.YOU))
        if isinstance(anyones, Filter):
            cards, is_yours = anyones, True
        origin = origin.replace("a ", "your ") if is_yours else origin
    subject = _subject(trigger, context, replace(cards, zone=CARD_ZONES))
    is_leaving = trigger.event == Event.LEAVES_GRAVEYARD
    return subject, f"leave {pile}" if is_leaving else f"are put into {pile} from {origin}"


def _of_leaving(trigger: Trigger, context: Context) -> Happening | None:
    if not trigger.event & (Event.DIES | Event.LEAVES) or trigger.that is not None:
        return None
    things, whose = trigger.subject, ""
    if trigger.event == Event.LEAVES and trigger.counter == "exile":
        cards = Filter(zone=CARD_ZONES) if things == ~w.TOKEN and trigger.batch else things
        return _subject(trigger, context, cards), "are put into exile from the battlefield"
    if trigger.event == Event.LEAVES and not trigger.counter:
        wider = _without(things, occasions.NOT_DEAD)
        if wider is None:
            return None
        return _subject(trigger, context, wider), "leave the battlefield without dying"
    test = _last_test(things)
    if (
        isinstance(test, OwnedBy)
        and test.player in _OWNERS
        and (wider := _without(things, Filter(tests=(test,))))
    ):
        things, whose = wider, _OWNERS[test.player]
    subject = _subject(trigger, context, things)
    if trigger.event == Event.LEAVES:
        is_to_hand = trigger.counter == "a hand"
        return (subject, f"are returned to {whose or 'a'} hand") if is_to_hand else None
    is_lifeless = isinstance(things, Filter) and not (
        things.subtypes or things.tests or (things.types | things.any_type) & Type.CREATURE
    )
    if whose or is_lifeless:
        return subject, f"are put into {whose or 'a'} graveyard from the battlefield"
    return None


def _of_attacking(trigger: Trigger, context: Context, how_many: str = "") -> Happening | None:
    """`how_many` is as in "two or more"."""
    if trigger.event != Event.ATTACKS or not trigger.batch:
        return None
    who, attackers = _controller(trigger.subject) or (None, trigger.subject)
    whom = "" if trigger.that is None else watched(trigger.that, context).text
    batch = Batch.ONCE if who == w.YOU else Batch.ONCE_FOR_EACH_PLAYER
    is_clear = who == w.YOU or trigger.that in (None, w.YOU, w.ENCHANTED)
    things, test = trigger.subject, _last_test(trigger.subject)
    if (
        isinstance(test, IsAttacking)
        and not whom
        and (wider := _without(things, Filter(tests=(test,))))
    ):
        things, whom = wider, watched(test.of, context).text
    elif who and is_clear and trigger.batch == batch and isinstance(attackers, Filter):
        is_any = attackers == w.CREATURE and not how_many
        some = f"with {how_many or 'one or more'} {several(attackers, context)}"
        return watched(who, context), spaced("attack", whom, "" if is_any else some)
    subject = _subject(trigger, context, things).text
    subject = subject.replace("one or more", how_many or "one or more", 1)
    return Phrase(subject, True), spaced("attack", whom)


def _of_counters(trigger: Trigger, context: Context) -> Happening | None:
    counter = counter_noun(trigger.counter)
    if trigger.event == Event.LOSES_A_COUNTER and not trigger.batch:
        return Phrase(with_article(counter)), f"are removed from {_subject(trigger, context)}"
    if trigger.event != Event.GETS_COUNTERS or trigger.counter == ENERGY:
        return None
    some = Phrase(f"one or more {counter}s", True)
    if trigger.reaches:
        some = Phrase(f"the {ordinal(trigger.reaches - 1)} {counter}")
    elif trigger.batch == Batch.FOR_EACH_COUNTER:
        some = Phrase(with_article(counter))
    if trigger.that is None:
        return some, f"are put on {_subject(trigger, context)}"
    return watched(trigger.that, context), f"put {some} on {_subject(trigger, context)}"


def _of_acting(trigger: Trigger, context: Context) -> Happening | None:
    name, things = trigger.counter, trigger.subject
    if trigger.event == Event.IS_DESIGNATED and name == "the Ring":
        return Phrase("the Ring"), f"tempt {watched(things, context)}"
    if trigger.event != Event.ACTS:
        return None
    if name == CHANGES_DAYTIME:
        return Phrase("day"), "become night or night becomes day"
    if name in UNLOCKS.values() and things == w.THIS:
        return YOU, "unlock this door"
    if name in (FULLY_UNLOCKS, SOLVES) and (owned := _controller(things)):
        verb = "solve" if name == SOLVES else "fully unlock"
        return watched(owned[0], context), f"{verb} {watched(owned[1], context)}"
    if name == Action.SEARCH and things == w.YOU:
        return YOU, "search your library"
    if trigger.that is None:
        return None
    that = watched(trigger.that, context)
    if name == Action.TRIGGER and things == w.ABILITY:
        return Phrase(f"{that} entering"), "cause a triggered ability to trigger"
    if name == Action.ATTACHED:
        return _subject(trigger, context), f"become attached to {that}"
    if name == Action.ACTIVATE and (ability := _activated(things, context)):
        return that, f"activate {ability}"
    if name == Action.PLAY:
        for words, origin in occasions.ORIGINS.items():
            if land := _without(things, occasions.entered_from(origin)):
                return that, f"play {watched(land, context)} from {words}"
    return (that, f"{name} {_subject(trigger, context)}") if name in PASSIVE else None


def _activated(ability: Selector, context: Context) -> str:
    test = _last_test(ability) or AbilityOf()
    if not isinstance(test, AbilityOf) or ability not in (
        w.ABILITY,
        w.ABILITY & Filter(tests=(test,)),
    ):
        return ""
    sort = spaced("loyalty" * test.loyalty, test.keyword)
    source = "" if test.source is None else f"of {watched(test.source, context)}"
    return with_article(
        spaced(sort, "ability", source, "" if sort else "that isn't a mana ability")
    )


def _of_a_deed(trigger: Trigger, context: Context) -> Happening | None:
    """Only its controller casts, cycles, discards or sacrifices an object."""
    deed, who, things = _DEEDS.get(trigger.event), trigger.that, subject_of(trigger)
    if deed is None:
        return None
    if who is None and things == w.THIS and trigger.event & _OWN_DEEDS:
        who = w.YOU
    elif who is None and trigger.event == Event.IS_SACRIFICED:
        who, things = _controller(things) or (None, things)
        if trigger.batch and (trigger.batch == Batch.ONCE) != (who == w.YOU):
            return None
        trigger = replace(trigger, batch=min(trigger.batch, Batch.ONCE))
    elif who is None and trigger.event == Event.IS_DISCARDED and trigger.batch == Batch.ONCE:
        return Phrase("one or more players", True), deed.format(_subject(trigger, context))
    if who is None:
        return None
    spell, origin = _cast_from(things)
    return watched(who, context), spaced(deed.format(_subject(trigger, context, spell)), origin)


def _cast_from(spell: Selector) -> tuple[Selector, str]:
    for words, origin in _CAST_FROM.items():
        if wider := _without(spell, origin):
            return wider, f"from {words}"
    return spell, ""


def _qualified(trigger: Trigger, context: Context) -> Happening | None:
    """Where the condition is about the event itself."""
    bare, event = replace(trigger, condition=None), trigger.event
    said = happening(bare, context.copy())
    assert said is not None
    who, predicate = said
    their = "your" if who == YOU else "their"
    match trigger.condition:
        case Between(w.THAT_MUCH, Fixed(least), None) if event & _DAMAGE and not trigger.batch:
            verb = "dealt " if event == Event.IS_DEALT_DAMAGE else "deal "
            return who, predicate.replace(verb, f"{verb}{least} or more ", 1)
        case occasions.HITS_ITS_OWNER if event == Event.DEALS_COMBAT_DAMAGE_TO:
            is_plain = trigger.that == w.PLAYER
            return (who, "deal combat damage to its owner") if is_plain else None
        case Exists(Among(BlockersOf(w.IT, blocks), foes)) if trigger.that is None:
            if event == (Event.BLOCKS if blocks else Event.BECOMES_BLOCKED):
                verb = "block" if blocks else "become blocked by"
                return who, f"{verb} {watched(foes, context, many=True)}"
        case Exists(Among(w.THAT, w.PLAYER)) if trigger.batch == Batch.ONCE:
            if event == Event.DEALS_COMBAT_DAMAGE_TO and trigger.that is None:
                return who, "deal combat damage to one or more players"
        case Exists(Among(w.THIS, w.CAST_FROM_HAND)) if bare == Trigger(Event.IS_CAST, w.THIS):
            return who, f"{predicate} from your hand"
        case Exists(Among(w.IT, occasions.NOT_FROM_THEIR_HAND)) if event == Event.IS_CAST:
            return who, f"{predicate} from anywhere other than {their} hand"
        case Exists(Among(w.IT, origin)) if event == Event.IS_CAST:
            if origin == occasions.cast_from(Zone.HAND, w.THAT):
                return who, f"{predicate} from their hand"
        case Exists(Among(Resolving(), cause)) if event == Event.IS_DISCARDED and who == YOU:
            return watched(cause, context), f"cause you to {predicate}"
        case Exists(Among(Resolving(), cause)) if predicate.startswith("are put into your"):
            return watched(cause, context), f"cause {who} to be {predicate.removeprefix('are ')}"
    if trigger.condition == w.not_(occasions.is_first_in_draw_step(w.IT, 1)):
        they = "you" if who == YOU else "they"
        return who, f"{predicate} except the first one {they} draw in each of {their} draw steps"
    return None


def _counted(trigger: Trigger, context: Context) -> Happening | None:
    """Where the condition counts attackers, draws, spells or mana."""
    bare, condition = replace(trigger, condition=None), trigger.condition
    for count in {each.value for each in walk(condition) if isinstance(each, Fixed)}:
        if trigger.counter == Action.EXPEND and condition == occasions.expends(count):
            return watched(trigger.subject, context), f"expend {count}"
        if said := _attackers(bare, trigger, count, context) or _nth(bare, trigger, count, context):
            return said
    return None


def _attackers(bare: Trigger, trigger: Trigger, count: int, context: Context) -> Happening | None:
    if trigger.event == Event.ATTACKS and trigger.batch:
        if trigger == occasions.with_enough(bare, count):
            return _of_attacking(bare, context, f"{number(count)} or more")
        if trigger == occasions.with_enough(bare, count, count):
            return _of_attacking(bare, context, f"exactly {number(count)}")
    for counted in walk(trigger.condition) if bare == w.ATTACKS else ():
        if isinstance(counted, Filter):
            others = replace(counted, other=False, status=counted.status & ~w.ATTACKING.status)
            least = count - (others == w.CREATURE)
            if least > 0 and trigger.condition == occasions.in_company(least, others):
                some = f"at least {number(least)} other {kind(others, context, least > 1)}"
                return Phrase(f"{context.this} and {some}", True), "attack"
    return None


def _nth(bare: Trigger, trigger: Trigger, nth: int, context: Context) -> Happening | None:
    if trigger.event == Event.DRAWS:
        who, deed = watched(trigger.subject, context), "draw {} card"
    elif trigger.event == Event.IS_CAST and trigger.that and isinstance(trigger.subject, Filter):
        spell, origin = _cast_from(trigger.subject)
        assert isinstance(spell, Filter)
        who, what = watched(trigger.that, context), spaced(kind(spell, context), origin)
        deed = "cast {} " + what
        if trigger.condition == w.at_least(2, occasions.times_so_far(bare)) and what == "spell":
            first = "your first spell" if who == YOU else "the first spell they cast"
            return who, f"cast a spell other than {first} each turn"
    else:
        return None
    place = f"{'your' if who == YOU else 'their'} {ordinal(nth - 1)}"
    for words, turns in occasions.EACH_TURN.items():
        if nth > 0 and trigger.condition == occasions.during(occasions.is_nth(nth, bare), turns):
            return who, f"{deed.replace('{}', place, 1)} {words}"
    return None
