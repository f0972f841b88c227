"""Permissions to cast and play cards: now, for a time, or as a static ability."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, leave, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.lasting import duration_text
from mtg_env.language.english.grammar import IT, YOU, Phrase, number, sentence, spaced
from mtg_env.language.english.measures.conditions import condition_text
from mtg_env.language.english.nouns.spell_nouns import noun_and_rest, while_it_holds
from mtg_env.language.english.playing.terms_of_play import terms_text
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import any_of, group, one, select, several, taken
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.runs_of_abilities import Abilities, prints_abilities
from mtg_env.language.nodes.abilities import Ability, Static
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import Caster, MayPlay
from mtg_env.language.nodes.costs import FREE, Cost
from mtg_env.language.nodes.effects import Apply, As, Cast, Draw, If, Keep
from mtg_env.language.nodes.queries import (
    Among,
    Condition,
    ControlledBy,
    Filter,
    IsAmong,
    Pile,
    Selector,
    Target,
    Whose,
)
from mtg_env.language.terms import Duration, Status, Zone
from mtg_env.language.vocabulary.casting import CAST_FROM_EXILE, PLACES_TO_PLAY_FROM

_ALL: Final = 0
_ANY_SPELL: Final = replace(w.SPELL, zone=0)
_PLACES: Final = {cards: words for words, cards in PLACES_TO_PLAY_FROM.items()}
_OUTSIDE: Final = Filter(zone=Zone.OUTSIDE) & w.YOURS

# What is played.


def _place(cards: Filter, context: Context) -> str:
    """As in "from your graveyard". Empty if only some of the cards there are meant."""
    if cards in _PLACES:
        return f"from {_PLACES[cards]}"
    zone = {Zone.GRAVEYARD: "graveyard", Zone.HAND: "hand"}.get(cards.zone)
    if zone and cards == Filter(zone=cards.zone, whose=Whose.YOURS):
        return f"from your {zone}"
    if zone and cards == Filter(zone=cards.zone, whose=Whose.OPPONENTS):
        return f"from an opponent's {zone}"
    match cards.tests:
        case (ControlledBy(player=who),) if zone and cards == Filter(
            zone=cards.zone, tests=cards.tests
        ):
            return f"from {any_of(who, context).possessive} {zone}"
    is_open = IsAmong(w.EXILED) in cards.tests or cards.not_status & Status.FACE_DOWN
    if cards.zone == Zone.EXILE and is_open:
        return f"from among {several(cards, context)}"
    return ""


def _by_kind(terms: MayPlay, most: int, context: Context) -> str:
    """As in "play lands and cast creature spells"."""
    say = one if most == 1 else several
    count = f"up to {number(most)}" * (most > 1)
    ways = [spaced("play", count, say(terms.land or w.LAND, context))] if terms.lands else []
    if terms.spells:
        ways.append(spaced("cast", count, say(terms.spell or _ANY_SPELL, context, Zone.STACK)))
    return (" and " if most == _ALL else " or ").join(ways)


def _those_cards(cards: Selector, context: Context) -> Phrase:
    """By what was done to them, where something else has been spoken of since."""
    what, seen = taken(cards, context), context.seen
    if seen is not None and seen.end_with(cards, context.them):
        if isinstance(cards, Among) and cards.filter == ~w.LAND and context.in_branch:
            return Phrase(f"the {seen.participle} nonland card", cards=True)
        return Phrase("that card", cards=True)
    if isinstance(cards, Among) and cards == w.among(cards.of, ~w.LAND):
        return (
            Phrase("the nonland cards exiled this way", True, True)
            if _are_exiled(cards.of, context)
            else what
        )
    is_far = context.in_branch and not context.before
    is_far = is_far or isinstance(next(reversed(context.before), None), Draw)
    if cards == w.THEM and is_far and context.them_were in ("exiled", "discarded"):
        return replace(what, text=f"the {context.them_were} card{'s' * what.plural}")
    return what


def _are_exiled(cards: Selector, context: Context) -> bool:
    return "exiled" in (context.them_were if cards == w.THEM else select(cards, context).text)


def _is_one_card(cards: Selector, terms: MayPlay, context: Context) -> bool:
    """Whether it is named by itself, so that what spell it must be is said after it."""
    if isinstance(cards, Filter) or not terms.spells or terms.land or (terms.spell and terms.lands):
        return False
    what = _those_cards(cards, context)
    return not what.plural and not what.text.startswith("each ")


def _playing(
    cards: Selector, terms: MayPlay, most: int, context: Context, now: bool = False
) -> tuple[str, bool]:
    """As in "cast that card", and whether that is several. `most` is 0 for all."""
    verb = "play" if terms.lands else "cast"
    is_plain = terms.spells and terms.spell is None and terms.land is None
    if isinstance(cards, Filter):
        place = _place(cards, context)
        if is_plain and most == 1 and cards == _OUTSIDE:
            return f"{verb} a card you own from outside the game", False
        if is_plain and not place:
            count = {_ALL: "", 1: ""}.get(most, f"up to {number(most)} of")
            said = one(cards, context) if most == 1 else group(cards, context).text
            return spaced(verb, count, said), most != 1
        place = place or f"from among {several(cards, context)}"
    else:
        is_one = _is_one_card(cards, terms, context.copy())
        what = _those_cards(cards, context)
        if cards == w.EXILED and now and most == _ALL and is_plain:
            return f"{verb} the exiled card", False
        if is_one:
            often = {1: "", _ALL: "any number of times"} if now else {_ALL: "", 1: "once"}
            return spaced(verb, what.text, often.get(most, f"up to {number(most)} times")), False
        if is_plain and not what.text.endswith("this way"):
            every = "any number of" * (now and not terms.lands)
            count = {_ALL: every, 1: "one of"}.get(most, f"up to {number(most)} of")
            return spaced(verb, count, what.text), most != 1
        place = f"from among {what}"
    kinds = _by_kind(terms, most, context)
    if now and most == _ALL and not terms.lands:
        kinds = kinds.replace("cast", "cast any number of", 1)
    noun, rest = noun_and_rest(kinds)
    is_long = rest.startswith("with") and " than " in rest and not terms.lands
    is_last = is_long and terms.spell is not None and len(terms.spell.tests) == 1
    return (spaced(noun, place, rest) if is_last else f"{kinds} {place}"), most != 1


def _permission(
    cards: Selector, terms: MayPlay, most: int, when: str, context: Context, now: bool = False
) -> str:
    """What follows "may"."""
    is_one = _is_one_card(cards, terms, context.copy())
    text, many = _playing(cards, terms, most, context, now)
    only = ""
    if terms.spell is not None and is_one:
        only = f"if it's {one(terms.spell, context, Zone.STACK)}"
        if terms.spell == _ANY_SPELL & w.subtype("Adventure"):
            text, only = f"{text} as an Adventure", ""
    return text + terms_text(terms, many, when, only, context)


@prints(MayPlay)
def _may_play(terms: MayPlay, affected: Phrase, context: Context) -> str:
    as_spells, otherwise = ("played", "played as lands") if terms.lands else ("cast", "looked at")
    who = {Caster.YOU: "you", Caster.OWNER: f"{affected.pronoun.possessive} owner"}
    text = spaced(
        f"may be {as_spells if terms.spells else otherwise}",
        f"by {who.get(terms.caster, 'any player')}",
        "once" * terms.once,
        f"as {one(terms.spell, context, Zone.STACK)}" if terms.spell else "",
        f"or as {one(terms.land, context)}" if terms.land else "",
    )
    return text + terms_text(terms, affected.plural, "", "", context)


# Now.


def _cast_text(effect: Cast, context: Context) -> str:
    terms = effect.terms or MayPlay()
    terms = replace(
        terms, cost=FREE if effect.free else terms.cost, spell=effect.spell or terms.spell
    )
    how = spaced(
        "transformed" * effect.transformed, effect.keyword and f"for its {effect.keyword} cost"
    )
    most = effect.most if effect.any_number else 1
    text = _permission(effect.what, terms, most, how, context, now=True)
    leave(IT, "cast", context)
    return text


@prints(Cast)
def _cast(effect: Cast, context: Context) -> Clause:
    text = _cast_text(effect, context)
    return Clause(f"you may {text}") if effect.optional else order(f"{text} if able")


@says_run(Apply)
def _exiled_instead(steps: Steps, context: Context) -> Said | None:
    """Of a spell that has just been cast."""
    effect = steps[0]
    assert isinstance(effect, Apply)
    diverts = effect.changes == (w.EXILED_INSTEAD_OF_GRAVEYARD,)
    when = {Duration.INDEFINITE: "", Duration.END_OF_TURN: " this turn"}.get(effect.duration)
    if context.them_were != "cast" or not diverts or when is None:
        return None
    yours, spell, what = w.among(w.THEM, w.owned_by(w.YOU)), "that spell", effect.what
    if isinstance(what, Among) and what != yours:
        noun = one(what.filter & _ANY_SPELL, context, Zone.STACK)
        spell, what = f"{noun} cast this way", what.of
    if what not in (w.THEM, yours):
        return None
    whose = "your" if what == yours else "a"
    return Clause(f"if {spell} would be put into {whose} graveyard{when}, exile it instead"), 1


# For a time.


def _span(effect: Apply, many: bool, context: Context) -> str:
    if effect.duration == Duration.END_OF_TURN:
        return "this turn"
    if effect.duration != Duration.INDEFINITE:
        return duration_text(effect, context)
    if isinstance(effect.what, Filter):
        return "for the rest of the game"
    is_elsewhere = context.them_were in ("milled", "discarded", "revealed", "destroyed")
    if isinstance(effect.what, Target):
        is_elsewhere = effect.what.filter.zone != Zone.EXILE
    there = "in that zone" if is_elsewhere else "exiled"
    return f"for as long as {'they remain' if many else 'it remains'} {there}"


def _is_for_next_turn(duration: int, condition: Condition | None) -> bool:
    return duration == Duration.END_OF_YOUR_NEXT_TURN and condition == w.DURING_YOUR_TURN


def _lasting(effect: Apply, who: Phrase, context: Context) -> str:
    terms = next(iter(effect.changes), None)
    if not isinstance(terms, MayPlay) or set(effect.changes) != {terms}:
        return ""
    if terms.caster == Caster.OWNER and who == YOU and terms.spells:
        return _gains_permission(effect, terms, context) or _for_owners(effect, terms, context)
    if terms.caster != Caster.YOU or not (terms.spells or terms.lands):
        return ""
    cards, condition = effect.what, terms.condition
    when = _span(effect, select(cards, context.copy()).plural, context)
    before = ""
    if who != YOU:
        when = when.replace("your", "their")
    elif terms.later and _is_for_next_turn(effect.duration, condition):
        before, when = "during your next turn, ", ""
        terms = replace(terms, later=False, condition=None)
    elif condition is not None and effect.duration == Duration.INDEFINITE:
        before, when = f"{when}, ", f"if {condition_text(condition, context)}"
        if condition == w.exists(w.this_turn(w.attacks(w.among(w.THIS, w.YOURS)))):
            before, when = f"during any turn you attacked with {context.this}, ", ""
            context.them = Phrase("that card", cards=True) if context.them == IT else context.them
        terms = replace(terms, condition=None)
    most = len(effect.changes) if terms.once else _ALL
    text = f"{before}{who.subject} may {_permission(cards, terms, most, when, context)}"
    if not isinstance(cards, Filter):
        context.them = select(cards, context.copy()).pronoun
    return text


def _gains_permission(effect: Apply, terms: MayPlay, context: Context) -> str:
    match effect.what:
        case Among(of=Filter(zone=Zone.GRAVEYARD) as cards, filter=w.ANY_CARD):
            if effect == w.until_end_of_turn(
                effect.what, MayPlay(terms.lands, caster=Caster.OWNER)
            ):
                given = f"You may {'play' if terms.lands else 'cast'} this card from your graveyard"
                return select(cards, context).does(f'gain "{given}" until end of turn')
    return ""


def _for_owners(effect: Apply, terms: MayPlay, context: Context) -> str:
    if effect != w.indefinitely(w.THEM, terms) or context.them_were != "exiled":
        return ""
    if terms.once or terms.spell or terms.land:
        return ""
    more = terms_text(terms, False, "for as long as it remains exiled", "", context)
    return f"each of those cards may be {'played' if terms.lands else 'cast'} by its owner{more}"


@says_run(If)
def _dearer_for_an_opponent(steps: Steps, context: Context) -> Said | None:
    match steps[0]:
        case If(then=As(who, Apply(changes=(MayPlay(extra=Cost() as tax) as terms,)) as dear)):
            usual = replace(dear, changes=(replace(terms, extra=None),))
            either = w.if_(w.is_a(who, w.OPPONENT), As(who, dear), otherwise=As(who, usual))
            if steps[0] == either and tax == Cost(tax.mana) and _is_impersonal(usual):
                text = _lasting(usual, select(who, context), context)
                more = f"A spell cast by an opponent this way costs {tax.mana.text} more to cast"
                return (Clause(f"{text}. {more}"), 1) if text else None
    return None


def _is_impersonal(effect: Apply | Cast) -> bool:
    """Whether it says nothing of "you", which would have to be reworded for another player."""
    nodes = walk(effect, skip=Ability)
    return not any(it == w.YOU or (isinstance(it, Filter) and it.whose) for it in nodes)


@says_run(Apply, As, Keep)
def _permitted(steps: Steps, context: Context) -> Said | None:
    step, count, offered = steps[0], 1, None
    if isinstance(step, Keep):
        if not isinstance(step.what, Among) or not steps[1:]:
            return None
        offered, step, count = step, steps[1], 2
    who = step.who if isinstance(step, As) else w.YOU
    effect = step.effect if isinstance(step, As) else step
    if not isinstance(effect, Apply | Cast) or (who != w.YOU and not _is_impersonal(effect)):
        return None
    if offered is not None:
        is_its_own = isinstance(effect, Cast) and effect.what == Pile(offered.pile)
        if not is_its_own or Pile(offered.pile) in walk(steps[2:]):
            return None
        effect = replace(effect, what=offered.what)
    doer = select(who, context)
    if who == w.owner_of(w.EXILED):
        doer = Phrase("the exiled card's owner")
    if isinstance(effect, Apply):
        text = _lasting(effect, doer, context)
    else:
        text = f"{doer.subject} may {_cast_text(effect, context)}" * effect.optional
    return (Clause(text), count) if text else None


# As a static ability.


@prints_abilities(Static)
def _standing(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    ability = abilities[0]
    assert isinstance(ability, Static)
    terms = ability.changes[0] if len(ability.changes) == 1 else None
    if not isinstance(terms, MayPlay) or ability.keyword or not (terms.spells or terms.lands):
        return None
    if (ability.affected, ability.zone) == (w.THIS, Zone.GRAVEYARD):
        if abilities[:2] == (Static(w.THIS, (MayPlay(),), zone=Zone.GRAVEYARD), CAST_FROM_EXILE):
            return "You may cast this card from your graveyard or from exile.", 2
        text = _from_its_graveyard(terms, context) if ability.condition is None else ""
    else:
        text = _for_other_cards(ability, terms, context) if ability.zone == Zone.BATTLEFIELD else ""
    return (sentence(text + context.where()), 1) if text else None


def _from_its_graveyard(terms: MayPlay, context: Context) -> str:
    if terms.once or terms.spell or terms.land or terms.caster != Caster.YOU or not terms.spells:
        return ""
    holds = terms.condition and f" as long as {condition_text(terms.condition, context)}"
    more = terms_text(replace(terms, condition=None), False, "", "", context)
    text = f"you may {'play' if terms.lands else 'cast'} this card from your graveyard"
    return f"{holds.strip()}, {text}{more}" if holds and more else f"{text}{holds or ''}{more}"


def _for_other_cards(ability: Static, terms: MayPlay, context: Context) -> str:
    if terms.caster == Caster.OWNER:
        return ""
    who = "you" if terms.caster == Caster.YOU else "any player"
    text = f"{who} may {_permission(ability.affected, terms, int(terms.once), '', context)}"
    if terms.once and ability.condition == w.DURING_YOUR_TURN:
        return f"once during each of your turns, {text}"
    return while_it_holds(ability.condition, "once each turn, " * terms.once + text, context)
