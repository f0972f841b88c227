"""The terms of a permission to play: its costs, how long it lasts, and what comes of it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import either_cost, generic_only, has_x
from mtg_env.language.grammar.linking import substituted
from mtg_env.language.grammar.parser import Phrase, define, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.changes import MayPlay
from mtg_env.language.nodes.costs import FREE, Cost, Spend, Verb
from mtg_env.language.nodes.queries import (
    Amount,
    Filter,
    Fixed,
    Stat,
    WithStat,
)
from mtg_env.language.terms import Duration, Zone
from mtg_env.language.vocabulary.casting import EXILED_AFTER, EXILED_IF_YOURS
from mtg_env.oracle.rules.nouns.descriptions import Kind
from mtg_env.oracle.rules.playing.playable import (
    ANY_SPELL,
    Playing,
    as_spell,
)

Terms = dict[str, Any]  # fields of `MayPlay`, "lasts" for a duration, and "cast" for a rider
_THE_SPELL: Final = w.among(w.THEM, ~w.LAND)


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


EXILES_AFTER: Final = ({"cast": EXILED_AFTER}, {"cast": EXILED_IF_YOURS})
means(
    "term_of_play",
    {
        "[and] as though (it|they) had flash": {"flash": True},
        ". if you cast a spell this way , you may cast it as though it had flash": {"flash": True},
        "as a adventure": {"spell": ANY_SPELL & w.subtype("Adventure")},
        ". if (a spell cast this way|that spell|you cast (it|this card) this way and it) would be "
        "put into a graveyard , exile it instead": {"cast": EXILED_AFTER},
        ". if (a spell cast this way|that spell|you cast (it|this card) this way and it) would be "
        "put into your graveyard , exile it instead": {"cast": EXILED_IF_YOURS},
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
    return {"spell": ANY_SPELL & of_object.read(s)}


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
    return {"spell": as_spell(s, kind)}


@rule("term_of_play", "if (that|the) spell 's mana value is <bounds>")
def _if_its_value(s: Scope, bounds: tuple[Amount | None, Amount | None]) -> Terms:
    return {"spell": ANY_SPELL & Filter(tests=(WithStat(Stat.MANA_VALUE, *bounds),))}


series("terms_of_play", "term_of_play")


def settled(playing: Playing, said: tuple[Terms, ...] | None) -> tuple[MayPlay, int | None]:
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
