"""What has been said so far in one ability, for the words that refer back to it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.refusals import RefusalError, require
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.queries import (
    Amount,
    Named,
    Pile,
    Reference,
    Selector,
    Target,
    Targeted,
    Whose,
)
from mtg_env.language.terms import HIDDEN_ZONES, IN_PLAY, Type, Zone, words_in
from mtg_env.language.vocabulary.possibility import yours_or as yours_or

if TYPE_CHECKING:
    from mtg_env.language.grammar.parser import Phrase

MAX_EFFORT: Final = 50_000  # phrases read for one card
# Stand-ins, which are gone by the time that an ability is finished.
EACH: Final = Reference(-1)  # the one among several players who is following an instruction


def tally(pile: int) -> Amount:
    """A stand-in for `THIS_WAY` as it was when a pile was made."""
    return Named(-1 - pile)


@dataclass(frozen=True)
class Thing:
    """Some objects or players, with the nouns that can name them again."""

    selector: Selector
    nouns: frozenset[str] = frozenset()
    zone: int = Zone.BATTLEFIELD
    many: bool = False
    each: bool = False  # several, spoken of one at a time
    leads: bool = False  # it is a trigger's subject, so "that creature" is rather its object

    @property
    def is_player(self) -> bool:
        return self.zone == Zone.SEAT

    @property
    def is_several(self) -> bool:
        return self.many or self.each


def player(selector: Selector, *, each: bool = False) -> Thing:
    return Thing(selector, frozenset({"player"}), Zone.SEAT, each=each)


YOU: Final = player(w.YOU)


@dataclass(frozen=True)
class Source:
    """The object that has the ability, which is not the card `name` if it was `granted` it."""

    name: str
    types: int
    subtypes: tuple[str, ...] = ()
    granted: bool = False
    wears_giver: bool = False  # the card `name` is attached to it

    @property
    def is_spell(self) -> bool:
        return bool(self.types & (Type.INSTANT | Type.SORCERY))


@dataclass(frozen=True)
class Deed:
    """What an instruction did, such as "destroyed", for "this way" to refer to."""

    verb: str
    pile: int
    nouns: frozenset[str]
    single: bool = False  # it was done to one object, or not at all
    by_each: bool = False  # of several players


@dataclass
class Scope:
    """Every field but `effort` is replaced and never changed, so a copy is a snapshot."""

    source: Source
    effort: list[int] = field(default_factory=lambda: [0])
    zone: int = Zone.BATTLEFIELD  # where the ability works
    can_change_zone: bool = False  # whether its instructions can show that to be the graveyard
    resolving: bool = False  # whether instructions are being read
    has_x: bool = False
    defined_x: Amount | None = None
    defender: Selector | None = None  # the defending player, if there is one to speak of
    that_much: Amount | None = None
    difference: Amount | None = None  # between the two numbers that were last compared
    spent: Thing | None = None

    targets: tuple[Target, ...] = ()
    mentions: tuple[Thing, ...] = ()
    recalled: tuple[int, ...] = ()  # the places in `mentions` that have been referred back to
    moves: Mapping[Selector, Thing | None] = field(default_factory=dict)  # None: it is lost
    unseen: tuple[Selector, ...] = ()  # results whose last known information is not kept
    deeds: tuple[Deed, ...] = ()
    seen: Thing | None = None  # the cards that "one of them" and "the rest" are among
    picked: tuple[Thing, ...] = ()  # from among those
    piles: int = 0

    sentences: int = 0  # how many have been begun
    clause_start: int = 0  # the place in `mentions` where the clause being read began
    process: tuple[Effect, ...] = ()  # the sentences so far, for "repeat this process"
    changes_control: bool = False  # whether any sentence gives an object another controller
    answered: tuple[Selector, Selector] | None = None  # who took an offer to several, and who not
    names_this: bool = False  # whether it has been named, if only inside a number
    named: bool = False  # whether a card name has been chosen
    replaces: bool = False  # whether these are the instructions of a replacement effect
    prevents: bool = False  # whether `that_much` is the damage that was prevented
    votes: Mapping[str, Selector] = field(default_factory=dict)  # who voted for each word
    coming: tuple[Phrase, ...] = ()  # the sentences that are yet to be read
    measures: bool = False  # whether a later sentence speaks of something's power or the like
    counts_damage: bool = False  # whether a sentence speaks of the damage dealt "this way"
    conditional: bool = False  # whether this is inside an "if"
    timed: bool = False  # whether the sentence has a duration anywhere
    duration: int | None = None  # the one that it began with
    prelude: tuple[Effect, ...] = ()  # what must be done before the instruction being read
    doer: Thing = YOU
    told: Thing = YOU  # who follows a verb that has no subject and no "s"
    offered: bool = False  # whether the instruction follows "may"
    searching: bool = False  # whether "you" stands for the player who searches
    heeded: bool = False  # whether the instruction has asked who follows it
    hosts_named: bool = False  # whether "another" could be other than what an Aura is on
    subject: Thing | None = None  # of the clause
    acted: bool = False  # whether that subject last dealt damage or the like
    apart: Thing | None = None  # what "it" cannot mean here
    dealer: Thing | None = None  # the last source of damage
    usual: Effect | None = None  # what an "instead" that is being read replaces

    def spend_effort(self) -> None:
        self.effort[0] += 1
        require(self.effort[0] < MAX_EFFORT, "too long or too deeply nested")

    def copy(self) -> Scope:
        twin = object.__new__(Scope)
        twin.become(self)
        return twin

    def become(self, other: Scope) -> None:
        vars(self).update(vars(other))

    def within(self, source: Source) -> Scope:
        """For an ability in quotation marks."""
        return Scope(source, self.effort)

    def actor(self) -> Selector:
        """Who follows the instruction. Only those that ask can be given to another player."""
        self.heeded = True
        return self.doer.selector

    def this(self) -> Thing:
        source = self.source
        nouns = {*words_in(source.types, Type), *(each.lower() for each in source.subtypes)}
        on_stack = source.is_spell and self.zone == Zone.BATTLEFIELD
        return Thing(w.THIS, frozenset(nouns), Zone.STACK if on_stack else self.zone)

    def mention(self, thing: Thing) -> Thing:
        self.mentions += (thing,)
        return thing

    def target(self, target: Target, thing: Thing) -> Thing:
        require(self.resolving, "a target outside an instruction")
        slot = len(self.targets)
        self.targets += (replace(target, slot=slot),)
        return self.mention(replace(thing, selector=w.targeted(slot)))

    def new_pile(self) -> int:
        self.piles += 1
        return self.piles - 1

    def did(self, effect: Effect, verb: str, to: Thing) -> tuple[Effect, Thing]:
        """The effect with a note of its result, and that result. Unused notes are dropped."""
        pile = self.new_pile()
        self.deeds += (Deed(verb, pile, to.nouns, not to.is_several, self.doer.each),)
        if to.is_several and w.THAT_MUCH not in walk(effect):
            is_clear = self.that_much != w.THAT_MUCH and (verb == "lost" or not self.doer.each)
            self.that_much = tally(pile) if is_clear else None
            if self.doer.each and verb in ("discarded", "exiled") and to.zone != Zone.BATTLEFIELD:
                self.that_much = w.number_of(w.among(Pile(pile), w.owned_by(EACH)))
        return w.do(effect, w.keep(w.THEM, pile)), replace(to, selector=Pile(pile))

    def move(self, thing: Thing, now: Thing | None) -> None:
        self.moves = {**self.moves, thing.selector: now}

    def buried(self, effect: Effect, verb: str, thing: Thing) -> Effect:
        """As `did`, for an effect that puts the thing into a graveyard."""
        effect, cards = self.did(effect, verb, replace(thing, zone=Zone.GRAVEYARD))
        self.move(thing, cards)
        return effect

    def forget(self, nouns: frozenset[str]) -> None:
        """Mentions what cannot be named, so that a later "it" or "they" does not pass over it."""
        for many in (False, True):
            lost = self.mention(Thing(Pile(self.new_pile()), nouns, many=many))
            self.move(lost, None)
            self.unseen += (lost.selector,)

    def now(self, thing: Thing) -> Thing:
        """What it has become, if it has moved since it was named (400.7)."""
        while thing.selector in self.moves:
            moved = self.moves[thing.selector]
            if moved is None:
                raise RefusalError("an object that may have changed zones")
            thing = moved
        return thing

    def last_known(self, thing: Thing) -> Selector:
        """For reading: as it last was, unless it has since come onto the battlefield."""
        require(thing.selector not in self.unseen, "an object that has changed zones")
        moved = self.moves.get(thing.selector)
        while moved is not None:
            thing = moved if moved.zone == Zone.BATTLEFIELD else thing
            moved = self.moves.get(moved.selector)
        return thing.selector

    def in_play(self, thing: Thing, zones: int = Zone.BATTLEFIELD) -> Selector:
        thing = self.now(thing)
        require(not thing.zone & ~zones, "an instruction for an object in another zone")
        return thing.selector

    def recall_player(self) -> Thing:
        """What "that player" and "they" mean."""
        for place in reversed(range(len(self.mentions))):
            thing = self.mentions[place]
            if thing.is_player and thing.selector != w.YOU:
                self.recalled += (place,)
                require(not thing.each or thing == self.doer, "one of several players")
                return player(EACH) if thing.each else thing
            require(thing.zone != IN_PLAY, "a player who may be an object")
        raise RefusalError("a reference to no player")

    def implied_player(self, *, opponent: bool) -> Thing:
        """What "that player" means where none was named: the one whose object was targeted."""
        if any(each.zone & Zone.SEAT and each.selector != w.YOU for each in self.mentions):
            return self.recall_player()
        found: set[Selector] = set()
        for target in self.targets:
            thing = Targeted(target.slot)
            now = self.moves.get(thing)
            if target.filter.whose == Whose.OPPONENTS and not self.changes_control:
                in_play = not target.filter.zone & ~(Zone.BATTLEFIELD | Zone.STACK)
                found.add(w.controller_of(thing) if in_play else w.owner_of(thing))
            if now is not None and now.zone & HIDDEN_ZONES and not opponent:
                found.add(w.owner_of(thing))
        require(len(found) == 1, "a reference to no player")
        is_sure = all(each.high == each.low == 1 for each in self.targets)
        require(is_sure, "one of several players")
        return self.mention(player(found.pop()))

    def recall_it(self) -> Thing:
        """This object, if an earlier clause ended with it, and otherwise as `recall`."""
        things = [each for each in self.mentions if not each.is_player]
        now = self.moves.get(w.THIS, self.this())
        is_there = now is not None and now.zone != Zone.GRAVEYARD
        is_last = bool(things) and things[-1].selector == w.THIS and not self.source.is_spell
        is_fresh = all(each.is_player for each in self.mentions[self.clause_start :])
        if is_last and is_fresh and is_there and self.apart is None:
            thing = self._again(things[-1])
            self.clause_start = len(self.mentions)
            return thing
        if self.names_this and not self.resolving and all(each == self.apart for each in things):
            return self.mention(self.this())
        return self.recall(but=self.apart)

    def recall_person(self) -> Thing:
        """What "he" and "she" mean: only a named character is spoken of so."""
        for thing in reversed(self.mentions):
            if thing.selector == w.THIS:
                return self._again(thing)
            if "token" in thing.nouns and thing.selector not in self.unseen:
                return self.recall(but=self.apart)
        if self.source.types & (Type.LEGENDARY | Type.PLANESWALKER) and not self.source.is_spell:
            return self.mention(self.this())
        return self.recall(but=self.apart)

    def _again(self, thing: Thing) -> Thing:
        self.recalled += (len(self.mentions) - 1 - self.mentions[::-1].index(thing),)
        return self.mention(thing)

    def recall(
        self, noun: str = "", *, many: bool = False, but: Thing | None = None, owns: bool = False
    ) -> Thing:
        """What "it" means, or "that creature", or with `many`, "they" and "those creatures".

        With `owns` the word is "its".
        """
        fitting = [
            (place, thing)
            for place, thing in enumerate(self.mentions)
            if not thing.is_player
            and (thing.many == many or thing.each)
            and (but is None or thing.selector != but.selector)
            and (not noun or self._is_a(thing, noun))
        ]
        others = [each for each in fitting if each[1].selector != w.THIS]
        if (owns or noun == "creature") and any(each[1].zone != IN_PLAY for each in others):
            fitting = [each for each in fitting if each[1].zone != IN_PLAY]  # not "any target"
            others = [each for each in others if each in fitting]
        if others and (noun or self.source.is_spell):
            fitting = others
        if noun:
            fitting = [each for each in fitting if not each[1].leads] or fitting
        require(fitting, "a reference to nothing")
        place, thing = fitting[-1]
        require(many or not thing.each, "one of several objects")
        if others and thing.selector == w.THIS:
            require(self.mentions[0].selector == w.THIS, "a word that could mean two things")
        self.recalled += (place,)
        return self.mention(thing)

    def _is_a(self, thing: Thing, noun: str) -> bool:
        if noun == "card":
            moved = thing.selector in self.moves
            return moved or not thing.zone & (IN_PLAY | Zone.STACK)
        if noun == "permanent":
            now = self.moves.get(thing.selector) or thing
            return bool((thing.zone | now.zone) & Zone.BATTLEFIELD)
        return noun in thing.nouns
