"""Instructions that create tokens."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, leave, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.changes import exception
from mtg_env.language.english.continuous.copies import exceptions_text
from mtg_env.language.english.continuous.granting import ability_list
from mtg_env.language.english.grammar import IT, THEM, Phrase, listed, spaced, with_article
from mtg_env.language.english.instructions.moving import attacking_text
from mtg_env.language.english.measures.numbers_of import counted_apart
from mtg_env.language.english.nouns.owners import as_they, done_by, subject_of
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import counted, equal_to, for_each, select, symbol
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.effects import plain_clause
from mtg_env.language.english.terms import color_text, type_words
from mtg_env.language.nodes.abilities import Card, Static
from mtg_env.language.nodes.card_choices import JoinBlock
from mtg_env.language.nodes.changes import SetPower, SetStats
from mtg_env.language.nodes.effects import Choose, CreateCopies, CreateTokens, OneOf, Process
from mtg_env.language.nodes.own_tokens import LinkTokens
from mtg_env.language.nodes.queries import Filter, Fixed
from mtg_env.language.subtypes import BASIC_LAND_MANA
from mtg_env.language.terms import ANY_COLOR, Type

_ONE: Final = Fixed(1)
_EACH_OPPONENT: Final = {
    w.OPPONENT: "that player",
    w.both(w.OPPONENT, w.PLANESWALKER & w.OPPONENTS): "that player or a planeswalker they control",
}
_PREDEFINED: Final = {token: token.subtypes[0] for token in w.PREDEFINED_TOKENS}
_PREDEFINED[w.WALKER] = "Walker"


def predefine(token: Card, name: str) -> None:
    """Has a token that the rules define (111.10) printed by its name alone, such as "Map"."""
    _PREDEFINED[token] = name


@prints(CreateTokens)
def _create(effect: CreateTokens, context: Context) -> Clause:
    doer = subject_of(effect.who, context)
    effect = replace(effect, count=as_they(effect.count, effect.who, context))
    many = effect.count != _ONE or bool(effect.others) or effect.one_each
    if effect.others:
        tapped = effect.tapped and effect.against is None
        kinds = (replace(each, tapped=tapped) for each in (effect, *effect.others))
        text = spaced(listed(_tokens(each, context) for each in kinds), _entering(effect, context))
    else:
        text = _one_kind(effect, context)
    leave(THEM if many or isinstance(effect.who, Filter) else IT, "created", context)
    if effect.one_each and effect.against in _EACH_OPPONENT and doer is None:
        return Clause(f"for each opponent, create {text}")
    return done_by(doer, f"create {text}")


def _entering(effect: CreateTokens | CreateCopies, context: Context) -> str:
    """What follows tokens that attack."""
    if effect.against is None:
        return ""
    verb = "that's" if effect.count in (None, _ONE) else "that are"
    if effect.one_each and effect.against in _EACH_OPPONENT:
        attacking = f"attacking {_EACH_OPPONENT[effect.against]}"
    else:
        attacking = attacking_text(effect.against, context)
        attacking += ", for each of those players" * effect.one_each
    return spaced(verb, "tapped and" * effect.tapped, attacking)


def _one_kind(effect: CreateTokens, context: Context) -> str:
    """Abilities in quotation marks get a sentence of their own, where more would follow them."""
    token, count = effect.token, effect.count
    tapped = effect.tapped and effect.against is None
    per = for_each(count, context)
    is_alone = not (effect.against or effect.attached_to or effect.counters)
    abilities = _abilities(token, context)
    stats = _stats_in_words(effect, context)
    noun = _noun(replace(effect, tapped=tapped), context, sized=not stats)
    if _is_a_legend(token) and count == _ONE and not tapped:
        tokens, after = f"{token.name}, {with_article(noun)}", ""
        token = replace(token, name=" Token")
    elif per or (is_alone and not effect.size):
        tokens, after = counted_apart(count, noun, context)
    else:
        tokens, after = counted(count, noun, context), ""
    entering = _entering(replace(effect, count=Fixed(per[0])) if per else effect, context)
    host = f"attached to {select(effect.attached_to, context)}" if effect.attached_to else ""
    after = spaced(stats, entering, host, after)
    is_apart = abilities.endswith('"') and bool(after or context.letters) and not effect.counters
    is_apart = is_apart or bool(abilities and stats)
    text = spaced(tokens, *_features(token, "" if is_apart else abilities), after)
    if is_apart:
        text += f"{context.where()}. {'It has' if count == _ONE else 'They have'} {abilities}"
    if effect.counters:
        counters = counted(effect.counters, "+1/+1 counter", context)
        enters = "The token enters" if count == _ONE else "Each token enters"
        text += f". {enters} with {counters} on it"
    return text


def _stats_in_words(effect: CreateTokens, context: Context) -> str:
    """For a size that cannot be called X, since something else is."""
    if effect.size is None or effect.only_power or context.is_x_free or effect.count != _ONE:
        return ""
    equal = equal_to(effect.size, context)
    return equal and f"with base power and toughness each {equal}"


def _is_a_legend(token: Card) -> bool:
    is_named = not token.name.endswith(" Token")
    return is_named and bool(token.types & Type.LEGENDARY) and token not in _PREDEFINED


def _tokens(effect: CreateTokens, context: Context) -> str:
    """As one of several kinds."""
    token = effect.token
    return spaced(
        counted(effect.count, _noun(effect, context), context),
        *_features(token, _abilities(token, context)),
        f"with {counted(effect.counters, '+1/+1 counter', context)}" if effect.counters else "",
        f"attached to {select(effect.attached_to, context)}" if effect.attached_to else "",
    )


def _abilities(token: Card, context: Context) -> str:
    if token in _PREDEFINED or not token.abilities:
        return ""
    noun = next((each for each in token.subtypes if each in ("Aura", "Equipment")), "token")
    return ability_list(token.abilities, f"this {noun}", context)


def _has_all_land_types(token: Card) -> bool:
    is_named = not token.name.endswith(" Token")
    return is_named and token.subtypes[-5:] == tuple(BASIC_LAND_MANA) and not token.abilities


def _features(token: Card, abilities: str) -> list[str]:
    """What follows the word "token"."""
    if token in _PREDEFINED:
        return []
    return [
        f"named {token.name}" * (not token.name.endswith(" Token")),
        f"with {abilities}" * bool(abilities),
        "that is every basic land type" * _has_all_land_types(token),
        "that's all colors" * (token.colors == ANY_COLOR),
    ]


def _noun(effect: CreateTokens, context: Context, *, sized: bool = True) -> str:
    """As in "tapped 1/1 white Soldier creature token"."""
    token = effect.token
    if token in _PREDEFINED:
        return spaced("tapped" * effect.tapped, _PREDEFINED[token], "token")
    colors = token.colors or token.cost.colors
    return spaced(
        "tapped" * effect.tapped,
        *type_words(token.types & Type.LEGENDARY),
        _size(effect, context) if sized else "",
        "" if token.colors == ANY_COLOR else color_text(colors),
        *type_words(token.types & Type.SNOW),
        *(token.subtypes[:-5] if _has_all_land_types(token) else token.subtypes),
        *type_words(token.types & ~(Type.LEGENDARY | Type.SNOW)),
        "token",
    )


def _size(effect: CreateTokens, context: Context) -> str:
    token = effect.token
    if effect.size is not None:
        size = symbol(effect.size, context)
        return f"{size}/{token.toughness if effect.only_power else size}"
    is_defined = (token.power, token.toughness) == (0, 0) and any(
        isinstance(change, SetStats | SetPower)
        for each in token.abilities
        if isinstance(each, Static) and each.affected == w.THIS and each.condition is None
        for change in each.changes
    )
    has_size = token.types & Type.CREATURE or "Vehicle" in token.subtypes
    return f"{token.power}/{token.toughness}" if has_size and not is_defined else ""


@says_run(OneOf)
def _one_token_or_another(steps: Steps, context: Context) -> Said | None:
    step = steps[0]
    assert isinstance(step, OneOf)
    options = [each for each in step.effects if isinstance(each, CreateTokens)]
    is_plain = all(each == w.create(each.token, each.count, size=each.size) for each in options)
    if step.who is not None or len(options) < len(step.effects) or not is_plain:
        return None
    tokens = listed((_tokens(each, context) for each in options), "or")
    leave(IT, "created", context)
    return order(f"create your choice of {tokens}"), 1


@says_run(CreateTokens)
def _blocking(steps: Steps, context: Context) -> Said | None:
    match steps:
        case (CreateTokens(token=token) as making, JoinBlock(w.THEM, attacker), *_):
            if making == w.create(token):
                text = (
                    f"create {_tokens(making, context)} that's blocking {select(attacker, context)}"
                )
                leave(IT, "created", context)
                return order(text), 2
    return None


@says_run(Process)
def _investigating(steps: Steps, context: Context) -> Said | None:
    """Each time is an event of its own (701.16a)."""
    match steps[0]:
        case Process(CreateTokens(who) as once, times, False) if once == w.create(w.CLUE, 1, who):
            per = for_each(times, context) if times is not None else None
            if per is not None and per[0] == 1:
                return done_by(subject_of(who, context), f"investigate {per[1]}"), 1
    return None


# Copies.


@prints(CreateCopies)
def _create_copies(effect: CreateCopies, context: Context) -> Clause:
    doer = subject_of(effect.who or w.YOU, context)
    of, count = select(effect.of, context), effect.count or _ONE
    were = context.them_were
    if effect.of == w.THEM and were == "exiled" and of == IT:
        of = Phrase("the exiled card", cards=True)  # "it" would be what it was before
    is_of_each = of.plural or of.text.startswith("each ")
    is_before = effect.tapped and not effect.one_each
    how = listed(filter(None, ("tapped", attacking_text(effect.against, context)))) * is_before
    tokens = counted(count, spaced(how, "token"), context)
    copies = f"create {tokens} " + ("that's a copy" if count == _ONE else "that are copies")
    after = "" if is_before else _entering(effect, context)
    changes = _changed(effect) + exceptions_text(effect.exceptions, context)
    is_one = count == _ONE and not is_of_each and not isinstance(effect.who, Filter)
    leave(IT if is_one else THEM, "created", context)
    if is_of_each:
        context.them = Phrase("those tokens", True)
    if is_of_each and doer is None and not after and not of.text.endswith(" this way"):
        each = f"each of {of}" if of.plural else of.text
        if effect.of == w.THEM and were == "exiled":
            return Clause(f"for each card exiled this way, {copies} of that card{changes}")
        return Clause(f"for {each}, {copies} of it{changes}")
    original = f"each of {of}" if of.plural else of.text
    return done_by(doer, spaced(f"{copies} of {original}", after) + changes)


def _changed(copies: CreateCopies) -> str:
    """How the copies differ."""
    size = f"{copies.size}/{copies.size}" if copies.size else ""
    what = spaced(size, color_text(copies.colors) if copies.colors else "", *copies.subtypes)
    costless = " with no mana cost" if copies.colors else ""
    return exception(copies.types) + (
        f", except it's {with_article(what)}{costless}" if what else ""
    )


@says_run(Choose)
def _populate(steps: Steps, context: Context) -> Said | None:
    """701.36a"""
    if steps[:2] != (w.choose(w.CREATURE & w.TOKEN & w.YOURS), CreateCopies(w.THEM)):
        return None
    leave(IT, "created", context)
    return order("populate"), 2


@says_run(CreateTokens, CreateCopies)
def _linking(steps: Steps, context: Context) -> Said | None:
    """Another ability's "the token" says that they are linked (607.2c)."""
    return (plain_clause(steps[0], context), 2) if steps[1:2] == (LinkTokens(),) else None
