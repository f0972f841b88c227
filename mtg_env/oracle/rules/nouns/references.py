"""Phrases that name objects and players: targets, pronouns, and all or some of a kind."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import own_nodes, substituted
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import EACH, YOU, Scope, Thing, player
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import Choose
from mtg_env.language.nodes.queries import (
    Among,
    Amount,
    Filter,
    Fixed,
    Greatest,
    Pile,
    Selector,
    Target,
    Targeted,
    TopUntil,
    Whose,
    WithStat,
)
from mtg_env.language.terms import HIDDEN_ZONES, IN_PLAY, Zone
from mtg_env.oracle.rules.nouns.descriptions import (
    TYPES,
    Kind,
    Word,
    antecedent,
    described,
    everything,
)

ANY_TARGET: Final = Kind(w.DAMAGEABLE, frozenset({"creature", "planeswalker"}), IN_PLAY)
_NOUNS: Final = (*TYPES, "card", "spell", "permanent", "token", "source")

# This object.


@rule("this", "~", "this (aura|equipment)")
def _by_name(s: Scope) -> Thing:
    require(not s.source.granted, "a granted ability that names its giver")
    s.names_this = True
    return s.mention(s.this())


@rule("this", f"this ({'|'.join(_NOUNS)}|emblem|vehicle|saga|spacecraft)")
def _this(s: Scope) -> Thing:
    s.names_this = True
    return s.mention(s.this())


@rule("attached", "(how:enchanted|equipped|fortified) <noun>")
def _attached(s: Scope, how: str, noun: str) -> Thing:
    needed = {"enchanted": "Aura", "equipped": "Equipment", "fortified": "Fortification"}[how]
    expect(needed in s.source.subtypes)
    require(needed == "Aura" or w.ENCHANTED not in s.moves, "an object that has changed zones")
    return s.mention(Thing(w.ENCHANTED, frozenset({noun})))


# What was named before.

means("noun", {noun: noun for noun in _NOUNS})
means("nouns", {f"{noun}s": noun for noun in _NOUNS})
define("noun", "<subtype>", lambda s, subtype: subtype.lower())
define("nouns", "<subtypes>", lambda s, subtypes: subtypes.lower())
define("noun", "creature (noun:card|token|spell)", lambda s, noun: noun)

includes("reference", "<definite>")
includes("definite", "<this>", "<attached>")
define("reference", "it", Scope.recall_it)
define("reference", "(he|she|him|her)", Scope.recall_person)
define("definite", "that creature or planeswalker", lambda s: s.recall("planeswalker"))
define("definite", "that spell or ability", lambda s: s.recall("ability"))
define("reference", "(they|them|each of them)", lambda s: s.recall(many=True))
define("reference", "([each of] those|the) <nouns>", lambda s, nouns: s.recall(nouns, many=True))


@rule("definite", "(that|the) <noun>")
def _that_one(s: Scope, noun: str) -> Thing:
    """With nothing else to mean, it is what was sacrificed as a cost."""
    is_alone = all(each.is_player or each.selector == w.THIS for each in s.mentions)
    if is_alone and s.spent is not None and "sacrificed" in s.spent.nouns and noun != "card":
        return s.spent
    return s.recall(noun)


@rule("definite", "the (verb:sacrificed|discarded|exiled|tapped|revealed) (<noun>|<nouns>)")
def _the_one_done_to(s: Scope, verb: str, noun: str | None, nouns: str | None) -> Thing:
    done = [deed for deed in s.deeds if deed.verb == verb]
    if done and verb == "sacrificed":
        buried = {
            old for old, now in s.moves.items() if now and now.selector == Pile(done[-1].pile)
        }
        found = [each for each in s.mentions if each.selector in buried]
        require(found and found[-1].many == (nouns is not None), "a reference to nothing")
        s.recalled += (s.mentions.index(found[-1]),)
        return s.mention(found[-1])
    if done:
        require(verb in ("exiled", "revealed", "discarded"), "a reference to nothing")
        is_part = not done[-1].single and any(isinstance(each.selector, Among) for each in s.picked)
        require(not (noun and verb == "exiled" and is_part), "an unclear exiled card")
        zone = {"exiled": Zone.EXILE, "discarded": Zone.GRAVEYARD}.get(verb, Zone.LIBRARY)
        return Thing(Pile(done[-1].pile), done[-1].nouns, zone, nouns is not None)
    if s.spent is not None and verb in s.spent.nouns:
        return s.spent
    require(verb == "exiled" and not s.source.is_spell, "a reference to nothing")
    return s.mention(Thing(w.EXILED, frozenset({"card"}), Zone.EXILE, nouns is not None))


@rule("definite", "the revealed <term> card")
def _the_one_found(s: Scope, term: Word) -> Thing:
    """That which ended "reveal cards until you reveal a land card"."""
    digs = [node for node in own_nodes(s.process) if isinstance(node, TopUntil)]
    revealed = [deed for deed in s.deeds if deed.verb == "revealed"]
    expect(len(set(digs)) == len(revealed) == 1 and digs[0].count == Fixed(1))
    expect(replace(digs[0].filter, zone=0) == replace(term.filter, zone=0))
    card = w.among(Pile(revealed[0].pile), digs[0].filter)
    return Thing(card, frozenset({"card"}), Zone.LIBRARY)


@rule("definite", "the <noun> you chose or the card you revealed")
def _the_one_shown(s: Scope, noun: str) -> Thing:
    if s.spent is None or "revealed" not in s.spent.nouns:
        raise RefusalError("a reference to nothing")
    return s.spent


@rule("definite", "the chosen (noun:spell|permanent)")
@rule("reference", "the chosen (noun:permanents)")
def _the_chosen_target(s: Scope, noun: str) -> Thing:
    expect(len(s.targets) == 1 and s.sentences > 1)
    thing = s.recall(noun.removesuffix("s"), many=noun.endswith("s"))
    expect(isinstance(thing.selector, Targeted))
    return thing


@rule("deed", "choose <first:target> and <second:target>")
def _choose_two_targets(s: Scope, first: Thing, second: Thing) -> Effect:
    """A later "it" could be either."""
    expect(not first.is_several and not second.is_several and s.doer == YOU)
    require(
        not any(each.says("it", "its", "that") for each in s.coming[:1]),
        "a word that could mean two things",
    )
    s.mention(
        Thing(
            w.both(first.selector, second.selector),
            first.nouns | second.nouns,
            first.zone | second.zone,
            True,
        )
    )
    return w.do(w.mention(first.selector), w.mention(second.selector))


@rule("definite", "the <noun> (you control|(theirs:you don't control|(a|the) opponent controls))")
def _the_target_of_yours(s: Scope, noun: str, theirs: str | None) -> Thing:
    whose = (Whose.OPPONENTS, Whose.NOT_YOURS) if theirs else (Whose.YOURS,)
    yours = {Targeted(each.slot) for each in s.targets if each.filter.whose in whose}
    found = {thing for thing in s.mentions if thing.selector in yours and noun in thing.nouns}
    expect(len(found) == 1)
    return s.mention(found.pop())


@rule("reference", "(all cards|the cards|each card) exiled with <this>")
def _exiled_with(s: Scope, this: Thing) -> Thing:
    return s.mention(Thing(w.EXILED, frozenset({"card"}), Zone.EXILE, many=True))


# Targets.

means(
    "how_many",
    {
        "one or two": (1, 2),
        "one , two , or three": (1, 3),
        "any number of": (0, w.ANY_NUMBER),
        "x": (-1, -1),
    },
)
define("how_many", "<integer>", lambda s, integer: (integer, integer))
define("how_many", "up to <integer>", lambda s, integer: (0, integer))


def _or_player(noun: str, players: Filter) -> Kind:
    wanted = players | TYPES[noun] if noun == "planeswalker" else TYPES[noun] | players
    return Kind(wanted, frozenset({noun}), IN_PLAY)


includes("targetable", "<plain_kind>")
means(
    "targetable",
    {
        "(creature or player|player or creature)": _or_player("creature", w.PLAYER),
        "player or planeswalker": _or_player("planeswalker", w.PLAYER),
        "opponent or planeswalker": _or_player("planeswalker", w.OPPONENT),
        "spell or ability": Kind(w.SPELL_OR_ABILITY, frozenset({"spell"}), Zone.STACK),
        "spell or ability with a single target": Kind(
            w.SPELL_OR_ABILITY & w.WITH_A_SINGLE_TARGET, frozenset({"spell"}), Zone.STACK
        ),
        "activated or triggered ability": Kind(w.ABILITY, frozenset(), Zone.STACK),
    },
)


def _is_for_each_player(description: Phrase) -> bool:
    """Whether so many are meant for each player, and not so many in all."""
    return description.contains("each graveyard") or description.contains("each opponent controls")


def targeted(
    s: Scope,
    kind: Kind,
    count: tuple[int, int] = (1, 1),
    divide: int = 0,
    total: Amount | None = None,
) -> Thing:
    low, high = count
    require(kind.zone, "a card in no zone")
    expect(high != 0 and (kind.plural or not kind.joined))
    wanted, different = kind.filter, False
    if kind.other:
        earlier = antecedent(s, kind)
        different = earlier is not None or (s.source.is_spell and bool(s.targets))
        is_target = earlier is None or isinstance(earlier.selector, Targeted)
        if earlier is not None and not is_target and kind.zone == Zone.GRAVEYARD:
            wanted, different = wanted & w.failing(w.is_among(earlier.selector)), False
        else:
            require(is_target, "an unclear description")
            wanted = wanted if different else w.OTHER & wanted
    target = (
        w.x_targets(wanted) if high < 0 else Target(wanted, low, high, divide=divide, total=total)
    )
    require(s.has_x or high > 0, "an X that nothing defines")
    thing = replace(kind.thing(wanted), many=high != 1)
    return s.target(replace(target, different=different), thing)


@rule(
    "target",
    "[(other:another|a second|a third)] target <@phrase:targetable>",
    "<how_many> [(other:other)] target <@phrase:targetable>",
)
def _target(s: Scope, how_many: tuple[int, int] | None, other: str | None, phrase: Phrase) -> Thing:
    require(not _is_for_each_player(phrase), "one of several players")
    targetable: Kind = phrase.read(s)
    count = how_many or (1, 1)
    expect(targetable.plural == (count[1] != 1))
    return targeted(s, replace(targetable, other=bool(other)), count)


@rule("target", "<how_many> target <kinds:plain_kind> from a single graveyard")
def _from_one_graveyard(s: Scope, how_many: tuple[int, int], kinds: Kind) -> Thing:
    expect(kinds.zone == 0 and kinds.plural and how_many[0] == 0)
    cards = replace(kinds, filter=kinds.filter & w.IN_GRAVEYARD, zone=Zone.GRAVEYARD)
    thing = targeted(s, cards, how_many)
    s.targets = (*s.targets[:-1], replace(s.targets[-1], one_owner=True))
    return thing


@rule("any_target", "any target of a opponent 's choice")
def _chosen_by_an_opponent(s: Scope) -> Thing:
    thing = targeted(s, ANY_TARGET)
    s.targets = (*s.targets[:-1], replace(s.targets[-1], chooser=w.OPPONENT))
    return thing


@rule("any_target", "any [(other:other)] target", "(other:another) target")
@rule("any_targets", "<how_many> [(other:other)] target/s")
def _any_target(s: Scope, other: str | None, how_many: tuple[int, int] | None = None) -> Thing:
    return targeted(s, replace(ANY_TARGET, other=bool(other)), how_many or (1, 1))


# All of a kind.


def _all(s: Scope, kind: Kind, each: bool) -> Thing:
    """A later "they" means these, whether or not they still fit."""
    thing = replace(kind.thing(everything(s, kind)), each=each)
    if s.resolving:
        pile = s.new_pile()
        s.prelude += (w.keep(thing.selector, pile),)
        s.mention(replace(thing, selector=Pile(pile)))
    else:
        s.mention(thing)
    return thing


define("group", "[all] <kinds>", lambda s, kinds: _all(s, kinds, False))


@rule("group", "each <kind>")
def _each(s: Scope, kind: Kind) -> Thing:
    expect(not kind.plural)
    return _all(s, kind, True)


includes("object", "<reference>", "<target>", "each of <target>", "<group>")
includes("objects", "<object>")
series("several_objects", "conjunct", "and", single=False)
includes("conjunct", "<reference>", "<target>")


@rule("conjunct", "<@group>")
def _conjunct(s: Scope, group: Phrase) -> Thing:
    """In "all artifacts and enchantments you control", the second noun begins no phrase."""
    named = s.mentions[s.clause_start :]
    follows_a_group = bool(named) and named[-1].many and not named[-1].is_player
    starts = group.first_word in ("all", "each", "other")
    expect(starts or not follows_a_group)
    thing: Thing = group.read(s)
    return thing


@rule("objects", "<@several_objects>")
def _several(s: Scope, several_objects: Phrase) -> Thing:
    """In "this card and a card from your graveyard", both are there (113.6m)."""
    if several_objects.contains("this card and") and several_objects.contains("your graveyard"):
        require(not s.source.granted and s.can_change_zone, "an ability in two zones")
        s.zone = Zone.GRAVEYARD
    return together(s, several_objects.read(s))


def together(s: Scope, several_objects: tuple[Thing, ...]) -> Thing:
    things = [s.now(thing) for thing in several_objects]
    return s.mention(
        Thing(
            reduce(w.both, (thing.selector for thing in things)),
            frozenset().union(*(thing.nouns for thing in things)),
            reduce(int.__or__, (thing.zone for thing in things)),
            many=True,
        )
    )


# Some of a kind, chosen as the instruction is followed.

includes("patient", "<objects>", "<chosen>")


@rule("chosen", "<@phrase:a_kind>", "<how_many> <@phrase:kind>")
def _chosen(s: Scope, phrase: Phrase, how_many: tuple[int, int] | None) -> Thing:
    expect(not _is_for_each_player(phrase))
    kind: Kind = phrase.read(s)
    low, high = how_many or (1, 1)
    expect(kind.plural == (high != 1))
    return choose(s, everything(s, kind), kind.thing(kind.filter), low, high)


@rule(
    "chosen",
    "the <plain_kind> with the greatest <stat> . if two or more <nouns> are tied for greatest "
    "<again:stat> , you choose one of them",
)
def _the_greatest(s: Scope, plain_kind: Kind, stat: int, nouns: str, again: int) -> Thing:
    expect(stat == again and plain_kind.zone and not plain_kind.plural and s.doer == YOU)
    require(not plain_kind.zone & HIDDEN_ZONES, "a choice among hidden cards")
    wanted = plain_kind.filter
    greatest = wanted & Filter(tests=(WithStat(stat, Greatest(stat, wanted)),))
    return choose(s, greatest, plain_kind.thing(wanted), 1, 1)


def choose(s: Scope, among: Selector, like: Thing, low: int, high: int) -> Thing:
    """Several players choose in turn, and then the instruction is followed once (101.4)."""
    require(s.resolving, "a choice outside an instruction")
    expect(high != 0)
    who, pile = s.actor(), s.new_pile()
    exactly: Amount | None = w.X if high < 0 else None
    choice = Choose(w.YOU if s.doer.each else who, among, abs(low), abs(high), exactly)
    step: Effect = w.do(choice, w.keep(w.THEM, pile))
    if s.doer.each:
        require(not speaks_of_you(among), "one of several players")
        step = w.as_player(who, as_you(step))
    s.prelude += (step,)
    return s.mention(replace(like, selector=Pile(pile), many=high != 1, each=s.doer.each))


def speaks_of_you(tree: object) -> bool:
    return any(
        node == w.YOU or (isinstance(node, Filter) and node.whose) for node in own_nodes(tree)
    )


def as_you(effect: Effect) -> Effect:
    return substituted(effect, EACH, w.YOU)


@rule("some", "<kind:a_kind>", "<count> <kind:kinds>")
def _some(s: Scope, kind: Kind, count: Amount | None) -> tuple[Amount, Kind]:
    """So many of a kind, for a cost or a sacrifice, which do their own choosing."""
    expect(count != Fixed(1))
    return count or Fixed(1), replace(kind, filter=described(s, kind), other=False)


# Players.

means("one_player", {"you": YOU})
define("one_player", "(the player|they|he or she)", Scope.recall_player)
define("one_player", "that player", lambda s: s.implied_player(opponent=False))
define("one_player", "(that|the) opponent", lambda s: s.implied_player(opponent=True))


@rule("one_player", "[(other:another)] target (who:player|opponent)")
def _target_player(s: Scope, other: str | None, who: str) -> Thing:
    wanted = w.PLAYER if who == "player" else w.OPPONENT
    require(s.targets or not other, "an unclear description")
    return s.target(Target(wanted, different=bool(other)), player(wanted))


@rule("one_player", "[the] defending player")
def _defending_player(s: Scope) -> Thing:
    if s.defender is None:
        raise RefusalError("a defending player outside an attack")
    return s.mention(player(s.defender))


@rule("one_player", "enchanted (player|opponent)")
def _enchanted_player(s: Scope) -> Thing:
    expect("Aura" in s.source.subtypes and not s.source.granted)
    return s.mention(player(w.ENCHANTED))


@rule("one_player", "<its> (role:controller|owner)", "the (role:controller|owner) of <its:target>")
def _controller(s: Scope, its: Thing, role: str) -> Thing:
    require(not its.is_several, "one of several objects")
    of = w.controller_of if role == "controller" else w.owner_of
    return s.mention(player(of(s.last_known(its))))


@rule("one_player", "that player or that planeswalker 's controller")
@rule("one_player", "that player or that permanent 's controller")
def _player_or_controller(s: Scope) -> Thing:
    return s.mention(player(w.controller_of(s.recall("planeswalker").selector)))


define("its", "its", lambda s: s.recall(owns=True))
define("its", "(his|her)", Scope.recall_person)
includes("its", "<definite> 's", "<target> 's")

_GROUPS: Final = {
    "each player": w.PLAYER,
    "each opponent": w.OPPONENT,
    "each of your opponents": w.OPPONENT,
    "each other player": w.PLAYER & w.NOT_YOURS,
}
includes("player", "<one_player>")


@rule("player", f"(who:{'|'.join(_GROUPS)})")
def _each_player(s: Scope, who: str) -> Thing:
    others = [thing for thing in s.mentions if thing.is_player and thing != YOU]
    require(not (others and "other" in who), "an unclear description")
    return s.mention(player(_GROUPS[who], each=True))


@rule("player", "each of those players")
def _each_of_those(s: Scope) -> Thing:
    named = [thing for thing in s.mentions if thing.is_player and thing != YOU]
    require(named and named[-1].each, "a reference to no player")
    return s.mention(named[-1])


@rule("player", "each (who:player|opponent) who controls <kind:a_kind>")
def _each_who_controls(s: Scope, who: str, kind: Kind) -> Thing:
    """They are settled before any of them acts."""
    expect(kind.zone == Zone.BATTLEFIELD and s.resolving)
    wanted = described(s, kind) & (w.OPPONENTS if who == "opponent" else Filter())
    pile = s.new_pile()
    s.prelude += (w.keep(w.controller_of(wanted), pile),)
    return s.mention(player(Pile(pile), each=True))


@rule("player", "<how_many> target (who:players|opponents) [each]")
def _target_players(s: Scope, how_many: tuple[int, int], who: str) -> Thing:
    wanted = w.PLAYER if who == "players" else w.OPPONENT
    expect(how_many[1] > 1)
    return s.target(Target(wanted, *how_many), player(wanted, each=True))


means("whose", {"your": YOU})
define("whose", "(their|his or her)", Scope.recall_player)
includes("whose", "<one_player> 's")


@rule("chosen", "a exiled <kind>")
def _an_exiled_card(s: Scope, kind: Kind) -> Thing:
    expect(kind.zone == 0 and not kind.plural and not kind.other)
    require(kind.filter != Filter(), "an unclear exiled card")
    cards = replace(kind, filter=kind.filter & w.IN_EXILE, zone=Zone.EXILE)
    return choose(s, cards.filter, cards.thing(cards.filter), 1, 1)
