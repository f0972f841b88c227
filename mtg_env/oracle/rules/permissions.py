"""Permissions to cast and play cards: now, for a time, or as a static ability (601.3)."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import either_cost, generic_only, has_x
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.linking import own_nodes, substituted
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import YOU, Scope, Thing, yours_or
from mtg_env.language.nodes.abilities import AlternativeCost, Change, Effect, Static, Trigger
from mtg_env.language.nodes.casting import FROM_EXILE, GIVEN, IsOnTop
from mtg_env.language.nodes.changes import Caster, MayPlay, SpecialRule
from mtg_env.language.nodes.costs import FREE, Cost, Spend, Verb
from mtg_env.language.nodes.effects import Apply, Cast
from mtg_env.language.nodes.queries import (
    Among,
    Amount,
    Condition,
    Filter,
    Fixed,
    Pile,
    Selector,
    Stat,
    WithStat,
)
from mtg_env.language.terms import Duration, Event, Special, Status, Zone
from mtg_env.oracle.rules.clauses import instruction
from mtg_env.oracle.rules.descriptions import Kind, before_casting, described
from mtg_env.oracle.rules.references import speaks_of_you

Terms = dict[str, Any]  # fields of `MayPlay`, "lasts" for a duration, and "cast" for a rider
_PILES: Final = Zone.EXILE | Zone.GRAVEYARD
_TOP: Final = Filter(zone=Zone.LIBRARY, tests=(IsOnTop(),)) & w.YOURS
_ALL: Final = 0
_THE_SPELL: Final = w.among(w.THEM, ~w.LAND)


@dataclass(frozen=True)
class Playing:
    """What may be played. With no `cards`, it is any spell that could be cast anyway."""

    cards: Thing | None
    spell: Filter | None = None
    lands: bool = False
    spells: bool = True
    most: int = _ALL
    land: Filter | None = None


# Where from.


def _cards(wanted: Filter) -> Thing:
    return Thing(wanted, frozenset({"card"}), wanted.zone, many=True)


means(
    "cards_from",
    {
        "from the top of your library": _cards(_TOP),
        "from any graveyard": _cards(w.IN_GRAVEYARD),
        "from your hand or the top of your library": _cards(
            Filter(zone=Zone.HAND | Zone.LIBRARY, tests=(w.IN_YOUR_HAND | _TOP).tests)
        ),
    },
)
define("cards_from", "from <place>", lambda s, place: _cards(place))


@rule("cards_from", "from among (them|those cards|those exiled cards)")
def _among_them(s: Scope) -> Thing:
    is_mentioned = any(each.many and not each.is_player for each in s.mentions)
    return s.now(s.seen if s.seen and not is_mentioned else s.recall(many=True))


@rule("cards_from", "from among the exiled cards", "from among [the] cards exiled this way")
def _among_the_exiled(s: Scope) -> Thing:
    done = [deed for deed in s.deeds if deed.verb == "exiled"]
    require(len(done) == 1, "a reference to nothing")
    return Thing(w.pile(done[0].pile), frozenset({"card"}), Zone.EXILE, many=True)


@rule("cards_from", "from among [the] <kinds>")
def _among_some(s: Scope, kinds: Kind) -> Thing:
    is_seen = w.EXILED in own_nodes(kinds.filter) or kinds.filter.not_status & Status.FACE_DOWN
    expect(kinds.zone == Zone.GRAVEYARD or (kinds.zone == Zone.EXILE and is_seen))
    return _cards(described(s, kinds))


@rule("cards_from", "from among (the revealed cards|[the] cards revealed this way)")
def _among_the_revealed(s: Scope) -> Thing:
    require(s.seen is not None and not s.seen.each, "a reference to nothing")
    return s.now(s.seen or s.this())


@rule("cards_from", "from among the nonland cards exiled this way")
def _among_nonlands(s: Scope) -> Thing:
    cards = _among_the_exiled(s)
    return replace(cards, selector=w.among(cards.selector, ~w.LAND))


@rule(
    "reference",
    "(the|all) (verb:exiled|revealed) cards (not|that weren't) cast this way",
)
def _not_cast(s: Scope, verb: str) -> Thing:
    """Those that were cast have left, and so are passed over."""
    require(any(deed.verb == "cast" for deed in s.deeds), "a reference to nothing")
    return s.mention(_among_the_exiled(s) if verb == "exiled" else _among_the_revealed(s))


@rule("conditional", "put <reference> into your hand if it wasn't cast this way")
def _if_not_cast(s: Scope, reference: Thing) -> Effect:
    """It is followed even where the offer to cast it depended on something."""
    expect(not reference.is_several)
    effect = w.to_hand(s.in_play(reference, Zone.EXILE))
    s.move(s.now(reference), None)
    return effect


# What.


@rule("playing", "[look at and] (how:play|cast) [(one:one of)] <objects> [from exile]")
@rule("playing", "(how:play|cast) <objects:reference> from your graveyard")
def _these_cards(s: Scope, how: str, objects: Thing, one: str | None = None) -> Playing:
    cards = s.now(objects)
    expect(cards.zone != Zone.STACK and (cards.is_several or not one))
    return Playing(cards, lands=how == "play", most=1 if one or not cards.is_several else _ALL)


@rule("playing", "(how:play|cast) up to <integer> of <objects>")
def _some_of(s: Scope, how: str, integer: int, objects: Thing) -> Playing:
    expect(objects.is_several and 0 < integer < 10)
    return replace(_these_cards(s, how, objects), most=integer)


@rule("playing", "(how:play|cast) [the] cards exiled this way")
def _cards_exiled(s: Scope, how: str) -> Playing:
    return Playing(_among_the_exiled(s), lands=how == "play")


def _as_spell(s: Scope, kind: Kind) -> Filter | None:
    expect(kind.zone == Zone.STACK and not kind.other)
    return None if kind.filter == w.SPELL else replace(kind.filter, zone=0)


@rule("spell_count", "<kind:a_kind>")
def _a_spell(s: Scope, kind: Kind) -> tuple[int, Filter | None]:
    return 1, _as_spell(s, kind)


@rule("spell_count", "[any number of|up to <integer>] <kinds>")
def _some_spells(s: Scope, integer: int | None, kinds: Kind) -> tuple[int, Filter | None]:
    return integer or _ALL, _as_spell(s, kinds)


@rule("playing", "cast <spell_count> [<cards_from> [<qualifier>]]")
def _spells_from(
    s: Scope,
    spell_count: tuple[int, Filter | None],
    cards_from: Thing | None,
    qualifier: Filter | None,
) -> Playing:
    most, spell = spell_count
    if qualifier is not None:
        expect(not qualifier.zone and not qualifier.whose)
        spell = qualifier if spell is None else spell & qualifier
    return Playing(cards_from, spell, most=most)


@rule("playing", "(how:play|cast) <kind:a_kind>")
def _a_card(s: Scope, how: str, kind: Kind) -> Playing:
    expect(kind.zone & (_PILES | Zone.HAND))
    return Playing(_cards(described(s, kind)), lands=how == "play", most=1)


@rule("playing", "play <kinds:bare_kind> <cards_from>")
def _some_lands_from(s: Scope, kinds: Kind, cards_from: Thing) -> Playing:
    expect(kinds.plural and kinds.filter != w.LAND and "land" in kinds.nouns)
    return Playing(cards_from, lands=True, spells=False, land=kinds.filter)


@rule(
    "playing",
    "play <first:bare_kind> and cast <kind:kinds> <cards_from>",
    "play (one:a) <first:bare_kind> or cast <kind:a_kind> <cards_from>",
)
def _some_lands_and_spells(
    s: Scope, one: str | None, first: Kind, kind: Kind, cards_from: Thing
) -> Playing:
    expect(first.plural != bool(one) and "land" in first.nouns and (one or first.filter != w.LAND))
    land = None if first.filter == w.LAND else first.filter
    return Playing(cards_from, _as_spell(s, kind), True, most=1 if one else _ALL, land=land)


@rule("playing", "cast any number of <objects:reference>")
def _any_of(s: Scope, objects: Thing) -> Playing:
    return _these_cards(s, "cast", objects)


@rule("playing", "play lands [and cast <kinds>] <cards_from>")
def _lands_from(s: Scope, kinds: Kind | None, cards_from: Thing) -> Playing:
    return Playing(cards_from, kinds and _as_spell(s, kinds), True, kinds is not None)


@rule("playing", "play a land <cards_from> or cast <kind:a_kind> <again:cards_from>")
def _land_or_spell(s: Scope, cards_from: Thing, kind: Kind, again: Thing) -> Playing:
    expect(cards_from == again)
    return Playing(cards_from, _as_spell(s, kind), True, most=1)


means(
    "playing",
    {
        "play (cards from the top|the top card) of your library": Playing(_cards(_TOP), lands=True),
        "play a card you own from outside the game": Playing(
            _cards(Filter(zone=Zone.OUTSIDE) & w.YOURS), lands=True, most=1
        ),
    },
)

# On what terms.


@rule("paying", "paying <price>")
def _paying(s: Scope, price: Cost) -> Cost:
    expect(price.x_is is None)
    return price


@rule("paying", "(how:discarding|sacrificing|exiling) <some>")
def _spending(s: Scope, how: str, some: tuple[Amount, Kind]) -> Cost:
    """The card that is being cast is no longer there to be spent."""
    count, kind = some
    verb, zone = {
        "discarding": (Verb.DISCARD, 0),
        "sacrificing": (Verb.SACRIFICE, Zone.BATTLEFIELD),
        "exiling": (Verb.EXILE, Zone.GRAVEYARD),
    }[how]
    expect(kind.zone == zone and isinstance(count, Fixed))
    require(kind.filter.whose == (w.YOURS.whose if verb == Verb.EXILE else 0), "spending another's")
    wanted = replace(kind.filter, whose=0, other=verb == Verb.EXILE)
    wanted = wanted & w.IN_HAND if verb == Verb.DISCARD else wanted
    return Cost(spends=(Spend(verb, wanted, count.value if isinstance(count, Fixed) else 1),))


_FORAGING: Final = either_cost(
    Cost(spends=(Spend(Verb.EXILE, w.OTHER & w.IN_GRAVEYARD, 3, action="forage"),)),
    Cost(spends=(Spend(Verb.SACRIFICE, w.subtype("Food"), action="forage"),)),
)
means("paying", {"foraging": _FORAGING})
series("payings", "paying", "and")
means("its_cost", {"(its mana cost|their mana costs)": True})
means("that_spell", {"(it|them|that spell|those spells|spells this way)": True})
means(
    "by_value",
    {
        "life equal to (its|the spell 's|that spell 's) mana value": Cost(life=1),
        "a amount of {e} equal to its mana value": Cost(energy=1),
    },
)


@rule(
    "term_of_play",
    "by <payings> (rather:rather than paying) <its_cost>",
    "by <payings> in addition to [paying] (its|their) other costs",
)
def _by_paying(s: Scope, payings: tuple[Cost, ...], rather: str | None, its_cost: bool) -> Terms:
    cost = sum(payings[1:], payings[0])
    require(not has_x(cost), "an X that nothing defines")
    return {"cost" if rather else "extra": cost}


@rule(
    "term_of_play",
    "by paying <by_value> rather than paying <its_cost>",
    ". if you cast a spell this way , pay <by_value> rather than (pay|paying) <its_cost>",
)
def _by_its_value(s: Scope, by_value: Cost, its_cost: bool) -> Terms:
    return {"cost": by_value, "per_mana_value": True}


define("term_of_play", "without paying <its_cost>", lambda s, its_cost: {"cost": FREE})
define("term_of_play", "<duration>", lambda s, duration: {"lasts": duration})
define("term_of_play", "during <period>", lambda s, period: {"condition": period})
define(
    "term_of_play", "using (its|their) <way> (ability|abilities)", lambda s, way: {"keyword": way}
)
means("way", {each: each for each in ("bestow", "blitz", "warp", "sneak", "dash")})
means("still_exiled", {"for as long as (it remains|they remain|that card remains) exiled": True})
define("term_of_play", "<still_exiled>", lambda s, still_exiled: {"lasts": Duration.INDEFINITE})
define(
    "term_of_play",
    "(, and|and|.) mana of any type can be spent to cast <that_spell>",
    lambda s, that_spell: {"any_mana": True},
)


@rule(
    "term_of_play",
    "(, and|and|. if you cast a spell this way ,) you may spend mana as though it were mana of "
    "any (what:color|type) to cast <that_spell>",
)
def _any_color(s: Scope, what: str, that_spell: bool) -> Terms:
    return {"any_color" if what == "color" else "any_mana": True}


_EXILED_AFTER: Final = w.indefinitely(w.THEM, w.EXILED_INSTEAD_OF_GRAVEYARD)
means(
    "term_of_play",
    {
        "[and] as though (it|they) had flash": {"flash": True},
        ". if you cast a spell this way , you may cast it as though it had flash": {"flash": True},
        "as a adventure": {"spell": w.subtype("Adventure")},
        ". if (a spell cast this way|that spell|you cast (it|this card) this way and it) would be "
        "put into (a|your) graveyard , exile it instead": {"cast": _EXILED_AFTER},
    },
)


@rule(
    "term_of_play",
    ". if you (do|cast a spell this way|cast it this way) , (it|that creature|that artifact|"
    "that permanent) enters with a <counter> on it "
    "[and is a <subtype> in addition to its other types]",
)
def _entering_with(s: Scope, counter: str, subtype: str | None) -> Terms:
    enters = w.until_end_of_turn(w.THEM, w.enters_with(counter))
    if subtype is None:
        return {"cast": enters}
    return {"cast": w.do(enters, w.indefinitely(w.THEM, w.becomes(w.subtype(subtype))))}


@rule("term_of_play", ". if you do , it gains <@grant>")
def _gaining(s: Scope, grant: Phrase) -> Terms:
    expect(not s.resolving and grant.first_word == '"')
    return {"then": w.indefinitely(w.THEM, *grant.read(s))}


means("term_of_play", {". each land played this way enters tapped": {"tapped": True}})


@rule("term_of_play", "if it <@of_object>")
def _if_it(s: Scope, of_object: Phrase) -> Terms:
    expect(not s.resolving and of_object.first_word == "shares")
    return {"spell": of_object.read(s)}


@rule("paying", "<@cost_part>")
def _removing(s: Scope, cost_part: Phrase) -> Cost:
    expect(cost_part.first_word == "removing")
    cost: Cost = cost_part.read(s)
    require(not cost.counter, "an unclear cost")
    return cost


@rule(
    "term_of_play",
    ". (a spell|each spell) cast [(theirs:by a opponent)] this way costs <mana> more to cast",
)
def _dearer(s: Scope, theirs: str | None, mana: Cost) -> Terms:
    generic_only(mana, "a change in the coloured part of a cost")
    return {"extra": mana, "opponents": bool(theirs)}


@rule("term_of_play", "until the end of their next turn")
def _through_their_turn(s: Scope) -> Terms:
    return {"lasts": Duration.END_OF_YOUR_NEXT_TURN, "theirs": True}


@rule("term_of_play", "if it 's <kind:a_kind>")
def _if_it_is(s: Scope, kind: Kind) -> Terms:
    return {"spell": _as_spell(s, kind)}


@rule("term_of_play", "if (that|the) spell 's mana value is <bounds>")
def _if_its_value(s: Scope, bounds: tuple[Amount | None, Amount | None]) -> Terms:
    return {"spell": Filter(tests=(WithStat(Stat.MANA_VALUE, *bounds),))}


series("terms_of_play", "term_of_play")


def _settled(playing: Playing, said: tuple[Terms, ...] | None) -> tuple[MayPlay, int | None]:
    """The terms, and how long they last."""
    given: Terms = {} if playing.spell is None else {"spell": playing.spell}
    for each in said or ():
        require(not given.keys() & each.keys(), "an unclear condition")
        given |= each
    lasts = given.pop("lasts", None)
    if (rider := given.pop("cast", None)) is not None:
        require("then" not in given, "an unclear condition")
        given["then"] = substituted(rider, w.THEM, _THE_SPELL) if playing.lands else rider
    require(not given.pop("opponents", False) and "theirs" not in given, "an unclear cost")
    return MayPlay(playing.lands, spells=playing.spells, land=playing.land, **given), lasts


def _for_any_spell(terms: MayPlay, who: Selector) -> tuple[Filter, Change]:
    """It lets nothing be cast from another zone."""
    spells = w.SPELL & (terms.spell or Filter())
    require(
        terms == MayPlay(spell=terms.spell, cost=terms.cost, flash=terms.flash), "an unclear cost"
    )
    if terms.cost is None:
        expect(terms.flash)
        return before_casting(spells) & yours_or(who), w.AS_THOUGH_FLASH
    return spells & yours_or(who), w.gives(AlternativeCost(terms.cost, GIVEN, flash=terms.flash))


# Instructions.


@rule("event", "<one_player> may <@playing> [<@said:terms_of_play>]")
def _may_play(s: Scope, one_player: Thing, playing: Phrase, said: Phrase | None) -> Effect:
    what: Playing = playing.read(s)
    given: tuple[Terms, ...] = said.read(s) if said else ()
    is_theirs = any(each.get("theirs") for each in given)
    only_opponents = any(each.get("opponents") for each in given)
    plain = tuple(
        {k: v for k, v in each.items() if k not in ("theirs", "opponents")} for each in given
    )
    terms, lasts = _settled(what, plain)
    expect(not is_theirs or one_player != YOU)
    lasts = s.duration if lasts is None else lasts
    if lasts is None:
        expect({"cast": _EXILED_AFTER} not in given)  # that is a sentence of its own
        require(not only_opponents, "an unclear cost")
        return _now(s, one_player, what, terms)
    require(
        not (said and said.says("if") and terms.spell != what.spell and terms.lands),
        "an unclear condition",
    )
    effect = _lasting(what, terms, lasts)
    is_clear = one_player == YOU or is_theirs or lasts in _EITHERS
    require(is_clear, "an instruction for another player")
    if not only_opponents:
        return _by(one_player, effect)
    usual = _lasting(what, replace(terms, extra=None), lasts)
    is_opponent = w.is_a(one_player.selector, w.OPPONENT)
    return w.if_(is_opponent, _by(one_player, effect), otherwise=_by(one_player, usual))


_EITHERS: Final = (Duration.END_OF_TURN, Duration.INDEFINITE)


def _by(who: Thing, effect: Effect) -> Effect:
    require(who == YOU or not speaks_of_you(effect), "an instruction for another player")
    return effect if who == YOU else w.as_player(who.selector, effect)


def _lasting(what: Playing, terms: MayPlay, lasts: int) -> Effect:
    cards = what.cards
    if cards is None:
        require(what.most == _ALL, "a permission for a number of cards")
        spells, change = _for_any_spell(terms, w.YOU)
        return Apply(spells, (change,), lasts)
    if cards.selector == w.EXILED and cards.is_several:  # with those exiled later (611.2c)
        cards = _cards(w.IN_EXILE & w.is_among(w.EXILED))
    is_a_zone = isinstance(cards.selector, Filter)
    require(is_a_zone or not cards.zone & ~_PILES, "an instruction for an object in another zone")
    is_open = cards.zone & ~_PILES == 0 or getattr(cards.selector, "whose", 0) == w.YOURS.whose
    require(is_open, "a choice among hidden cards")
    times = what.most if cards.is_several else _ALL
    return Apply(cards.selector, (replace(terms, once=times > 0),) * max(1, times), lasts)


def _now(s: Scope, who: Thing, what: Playing, terms: MayPlay) -> Effect:
    """A card that is not cast stays where it is, and can be spoken of again."""
    cards = what.cards
    expect(cards is not None and terms.spells and terms.condition is None)
    assert cards is not None
    zones = _PILES | Zone.LIBRARY | Zone.HAND
    require(not cards.zone & ~zones, "an instruction for an object in another zone")
    if isinstance(cards.selector, Filter) and cards.zone & ~_PILES:
        require(cards.selector == w.IN_YOUR_HAND, "a choice among hidden cards")
    is_free = terms.cost == FREE
    rest = replace(terms, cost=None, spell=None) if is_free else terms
    offered, kept = cards.selector, []
    if isinstance(offered, Among):  # that describes the card, and not the face that is cast
        pile = s.new_pile()
        offered, kept = w.pile(pile), [w.keep(offered, pile)]
    effect = Cast(
        offered,
        is_free,
        any_number=what.most != 1,
        spell=terms.spell if is_free else None,
        terms=None if rest == MayPlay() else rest,
        most=0 if what.most == 1 else what.most,
    )
    like = Thing(w.THEM, frozenset({"spell"}), Zone.STACK, what.most != 1)
    done, spell = s.did(_by(who, effect), "cast", like)
    s.mention(spell)
    if not isinstance(cards.selector, Filter):
        s.mention(next((each for each in s.mentions if _is_now(s, each, cards)), cards))
    return w.do(*kept, done)


def _is_now(s: Scope, earlier: Thing, cards: Thing) -> bool:
    thing: Thing | None = earlier
    while thing is not None and thing.selector in s.moves:
        thing = s.moves[thing.selector]
    return thing is not None and thing.selector == cards.selector


@rule("last_clause", "<still_exiled> , <@clauses>")
def _while_exiled(s: Scope, still_exiled: bool, clauses: Phrase) -> Effect:
    s.duration = Duration.INDEFINITE
    effect: Effect = clauses.read(s)
    s.duration = None
    require(any(isinstance(node, MayPlay) for node in own_nodes(effect)), "an unclear duration")
    is_timeless = not clauses.says("if") or clauses.contains("if you cast")
    require(is_timeless, "an unclear condition")
    return effect


@rule("event", "<still_exiled> , you may <playing> if <condition>")
def _while_exiled_if(
    s: Scope, still_exiled: bool, playing: Playing, condition: Condition
) -> Effect:
    expect(all(not isinstance(node, Pile) for node in own_nodes(condition)))
    return _lasting(playing, _settled(playing, ({"condition": condition},))[0], Duration.INDEFINITE)


@rule(
    "event",
    "during any turn you attacked with (<this>|<kind:a_kind>) , you may <playing> "
    "[<said:terms_of_play>]",
)
def _after_an_attack(
    s: Scope,
    this: Thing | None,
    kind: Kind | None,
    playing: Playing,
    said: tuple[Terms, ...] | None,
) -> Effect:
    attacker = w.among(w.THIS, w.YOURS) if kind is None else kind.filter & w.YOURS
    attacked = {"condition": w.exists(w.this_turn(w.attacks(attacker)))}
    terms, lasts = _settled(playing, (*(said or ()), attacked))
    expect(lasts is None and playing.cards is not None and playing.cards.selector != w.THIS)
    return _lasting(playing, terms, Duration.INDEFINITE)


@rule("event", "during any turn you put a <counter> on <@this> , you may <playing>")
def _after_a_counter(s: Scope, counter: str, this: Phrase, playing: Playing) -> Effect:
    put = w.exists(w.this_turn(Trigger(Event.GETS_COUNTERS, w.THIS, w.YOU, counter)))
    return _lasting(playing, _settled(playing, ({"condition": put},))[0], Duration.INDEFINITE)


@rule("event", "you may <playing> for as long as <@provisos> <said:terms_of_play>")
def _while(s: Scope, playing: Playing, provisos: Phrase, said: tuple[Terms, ...]) -> Effect:
    terms, lasts = _settled(playing, said)
    effect = _lasting(playing, terms, Duration.WHILE)
    expect(lasts is None and isinstance(effect, Apply))
    assert isinstance(effect, Apply)
    return replace(effect, condition=w.all_of(*provisos.read(s.copy())))


@rule(
    "conditional",
    "if <kind:a_kind> is exiled this way , you may cast it for as long as <@provisos> "
    "<said:terms_of_play>",
)
def _while_if_exiled(s: Scope, kind: Kind, provisos: Phrase, said: tuple[Terms, ...]) -> Effect:
    cards = _among_the_exiled(s)
    cards = replace(cards, selector=w.among(cards.selector, kind.filter))
    return _while(s, Playing(cards), provisos, said)


@rule("clause", "<@simple> and may (how:play|cast) that card <said:terms_of_play>")
def _exiles_and_may_play(s: Scope, simple: Phrase, how: str, said: tuple[Terms, ...]) -> Effect:
    """Each of several players may play the card that they exiled, which is their own."""
    expect(simple.contains("exiles a card from their hand"))
    effect = instruction(s, simple)
    playing = Playing(_among_the_exiled(s), lands=how == "play")
    terms, lasts = _settled(playing, said)
    require(lasts == Duration.INDEFINITE, "an unclear duration")
    return w.do(effect, _lasting(playing, replace(terms, caster=Caster.OWNER), Duration.INDEFINITE))


@rule("counted", "of <reference> that (are|is) still exiled")
def _still_exiled(s: Scope, reference: Thing) -> Amount:
    return w.number_of(w.IN_EXILE & w.is_among(s.in_play(reference, Zone.EXILE)))


@rule("event", "during your next turn , you may <playing> [<said:terms_of_play>]")
def _next_turn(s: Scope, playing: Playing, said: tuple[Terms, ...] | None) -> Effect:
    terms, lasts = _settled(playing, (*(said or ()), {"condition": w.DURING_YOUR_TURN}))
    expect(lasts is None and playing.cards is not None)
    return _lasting(playing, replace(terms, later=True), Duration.END_OF_YOUR_NEXT_TURN)


# Static abilities.


@rule(
    "standing",
    "(who:you|any player) may <playing> [<said:terms_of_play>]",
    "(once:once) (each turn|(yours:during each of your turns)) , (who:you) may <playing> "
    "[<said:terms_of_play>]",
)
def _standing(
    s: Scope,
    once: str | None,
    yours: str | None,
    who: str,
    playing: Playing,
    said: tuple[Terms, ...] | None,
) -> tuple[Static, ...]:
    terms, lasts = _settled(playing, said)
    cards = playing.cards
    expect(lasts is None and not s.resolving)
    is_one = cards is not None and not cards.is_several
    require(is_one or playing.most == (1 if once else _ALL), "a permission for a number of cards")
    during = w.DURING_YOUR_TURN if yours else terms.condition
    terms = replace(terms, condition=None, once=bool(once))
    if cards is None:
        spells, change = _for_any_spell(terms, w.YOU if who == "you" else w.PLAYER)
        return (w.static(spells, change, as_long_as=during),)
    expect(cards.selector != w.THIS)
    require(cards.zone and not cards.zone & Zone.BATTLEFIELD, "a card in no zone")
    terms = replace(terms, caster=Caster.YOU if who == "you" else Caster.ANYONE)
    require(who == "you" or not cards.zone & ~_PILES, "a choice among hidden cards")
    return (w.static(cards.selector, terms, as_long_as=during),)


@rule(
    "standing",
    "once each turn , you may pay <price> rather than pay the mana cost for <kind:a_kind> you cast "
    "from your hand",
)
def _once_in_place_of_a_cost(s: Scope, price: Cost, kind: Kind) -> tuple[Static, ...]:
    require(not has_x(price), "an unclear cost")
    return (w.static(w.IN_YOUR_HAND, MayPlay(spell=_as_spell(s, kind), cost=price, once=True)),)


@rule("standing", "you may pay <price> rather than pay the mana cost for <spells>")
def _in_place_of_any_cost(s: Scope, price: Cost, spells: Filter) -> tuple[Static, ...]:
    require(not has_x(price) and spells.whose == w.YOURS.whose, "an unclear cost")
    return (w.static(spells, w.gives(AlternativeCost(price, GIVEN))),)


@rule(
    "way_to_cast",
    "[as long as <condition> ,] you may cast <this> from your graveyard [(exile:or from exile)] "
    "[(as long as|if) <also:condition>] [<said:terms_of_play>]",
)
def _from_its_graveyard(
    s: Scope,
    condition: Condition | None,
    this: Thing,
    exile: str | None,
    also: Condition | None,
    said: tuple[Terms, ...] | None,
) -> Abilities:
    terms, lasts = _settled(Playing(this), said)
    expect(lasts is None and not (condition and also) and terms.condition is None)
    require(not exile or (terms == MayPlay() and not (condition or also)), "an unclear cost")
    require(w.X not in own_nodes(condition or also), "an X that nothing defines")
    static = Static(w.THIS, (replace(terms, condition=condition or also),), zone=Zone.GRAVEYARD)
    return (static, _FROM_EXILE) if exile else (static,)


_FROM_EXILE: Final = AlternativeCost(
    FREE, FROM_EXILE, Zone.EXILE, plus_mana_cost=True, condition=w.exists(w.THIS)
)
means("way_to_cast", {"you may cast this card from exile": (_FROM_EXILE,)})
includes("ability", "<way_to_cast>")

# The top card of a library.

_LOOKS: Final = SpecialRule(Special.SEES_TOP)
_SHOWS: Final = SpecialRule(Special.TOP_REVEALED)
means(
    "standing",
    {
        "you may look at the top card of your library any time": (w.static(w.YOU, _LOOKS),),
        "play with the top card of your library revealed": (w.static(w.YOU, _SHOWS),),
        "players play with the top card of their libraries revealed": (w.static(w.PLAYER, _SHOWS),),
    },
)


@rule("event", "you may look at the top card of your library any time")
def _looks_for_a_time(s: Scope) -> Effect:
    expect(s.duration is not None)
    return Apply(w.YOU, (_LOOKS,), s.duration or Duration.END_OF_TURN)
