"""Instructions, as clauses that can be joined into sentences."""

from dataclasses import dataclass, replace
from typing import Final

from mtg_env.language import effects
from mtg_env.language.abilities import Card, Effect, Mode, Script
from mtg_env.language.changes import Restrict, Rule
from mtg_env.language.english.changes import ability_list, changes_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.costs import cost_action, note_spent, repeated
from mtg_env.language.english.grammar import (
    IT,
    THEM,
    YOU,
    Phrase,
    between,
    capitalized,
    listed,
    number,
    sentence,
    spaced,
)
from mtg_env.language.english.queries import (
    among,
    any_of,
    condition_text,
    counted,
    how_many,
    how_much,
    one,
    select,
    several,
    some,
    symbol,
)
from mtg_env.language.english.terms import (
    color_text,
    counter_noun,
    mana_symbols,
    type_words,
    zone_words,
)
from mtg_env.language.english.triggers import triggers_text
from mtg_env.language.queries import (
    Among,
    Amount,
    Filter,
    Fixed,
    Named,
    Reference,
    Role,
    Selector,
    Target,
    TopCards,
    Variable,
)
from mtg_env.language.terms import ANY_COLOR, ENERGY, Duration, Type, Zone

_YOU: Final = Reference(Role.YOU)
_NO_REGENERATION: Final = "with no regeneration"
_DURATIONS: Final = {
    Duration.END_OF_TURN: "until end of turn",
    Duration.YOUR_NEXT_TURN: "until your next turn",
    Duration.INDEFINITE: "from now on",
}
# The instructions that are a verb and its object, with the verb's participle.
_VERBS: Final[dict[type, tuple[str, str]]] = {
    effects.Mention: ("choose", "chosen"),
    effects.Sacrifice: ("sacrifice", "sacrificed"),
    effects.Counter: ("counter", "countered"),
    effects.Tap: ("tap", "tapped"),
    effects.Untap: ("untap", "untapped"),
}


@dataclass(frozen=True)
class Clause:
    """`action` is its text as something that you do, where it is: it can follow "you may"."""

    text: str
    action: str = ""

    def plus(self, more: str) -> "Clause":
        return Clause(self.text + more, self.action and self.action + more)


def _order(action: str) -> Clause:
    return Clause(action, action)


def _by(who: Phrase, action: str) -> Clause:
    return Clause(who.does(action), action if who == YOU else "")


def script_text(script: Script, context: Context) -> str:
    """Starts in lower case, to follow a trigger. Each of several modes has its own line."""
    if len(script.modes) == 1:
        return mode_text(script.modes[0], context)
    if (script.low, script.high, len(script.modes)) == (1, 2, 2):
        count = "one or both"
    else:
        count = between(script.low, script.high)
    lines = [f"• {sentence(mode_text(mode, context))}" for mode in script.modes]
    return "\n".join((f"choose {count} —", *lines))


def mode_text(mode: Mode, context: Context) -> str:
    return effect_text(mode.effect, replace(context, targets=mode.targets))


def effect_text(effect: Effect, context: Context) -> str:
    """A sentence for each step, without the first capital and the last full stop."""
    steps = effect.effects if isinstance(effect, effects.Sequence) else (effect,)
    first, *rest = [_clause(step, context).text for step in steps] or ["do nothing"]
    return ". ".join((first, *map(capitalized, rest)))


def mana_text(mana: int, amount: Amount, context: Context) -> str:
    """As in "add {R} or {W}"."""
    if mana == ANY_COLOR:
        color = "any color" if amount == Fixed(1) else "any one color"
        return f"add {how_many(amount, context)} mana of {color}"
    return f"add {listed((repeated(each, amount, context) for each in mana_symbols(mana)), 'or')}"


def _clause(effect: Effect, context: Context) -> Clause:
    clause = _branching(effect, context) or _on_players(effect, context)
    return (clause or _on_objects(effect, context)).plus(context.where())


def _branching(effect: Effect, context: Context) -> Clause | None:
    match effect:
        case effects.Sequence():
            first, *rest = [_clause(step, context) for step in effect.effects] or [
                _order("do nothing")
            ]
            return first.plus("".join(f", then {each.text}" for each in rest))
        case effects.If():
            text = f"if {condition_text(effect.condition, context)}, "
            before = replace(context)
            text += _clause(effect.then, context).text
            if effect.otherwise is not None:
                text += f". Otherwise, {_clause(effect.otherwise, before).text}"
            return Clause(text)
        case effects.May():
            who = select(effect.who, context)
            then = _clause(effect.then, context)
            if not then.action:
                offer = f"choose that {then.text}"
            else:
                offer = then.action if who == YOU else f"have you {then.action}"
            return _offer(who, offer, None, effect.otherwise, context)
        case effects.MayPay():
            who = select(effect.who, context)
            offer = cost_action(effect.cost, context)
            note_spent(effect.cost, context)
            return _offer(who, offer, effect.then, effect.otherwise, context)
        case effects.OneOf():
            return _one_of([_clause(each, context) for each in effect.effects])
        case effects.Search():
            return _search(effect, context)
        case effects.Delay():
            later = replace(context, them=select(effect.about, context))
            return Clause(_delayed(effect, later))
    return None


def _delayed(effect: effects.Delay, context: Context) -> str:
    ability = effect.ability
    text = triggers_text(ability.triggers, context, delayed=True)
    if ability.condition is not None:
        text += f", if {condition_text(ability.condition, context)}"
    return f"{text}, {script_text(ability.script, context)}"


def _offer(
    who: Phrase, offer: str, then: Effect | None, otherwise: Effect | None, context: Context
) -> Clause:
    text = f"{who.subject} may {offer}"
    they = "you" if who == YOU else "they"
    if then is not None:
        text += f". If {they} do, {_clause(then, context).text}"
    if otherwise is not None:
        text += f". If {they} don't, {_clause(otherwise, context).text}"
    return Clause(text)


def _one_of(choices: list[Clause]) -> Clause:
    """Says only once the words that all the choices begin and end with."""
    words = [choice.text.split(" ") for choice in choices]
    room = min(map(len, words)) - 1
    start = _shared(words, room)
    if start == 0:
        text = f"either {listed((choice.text for choice in choices), 'or')}"
    else:
        end = _shared([each[::-1] for each in words], room - start)
        middles = listed((" ".join(each[start : len(each) - end]) for each in words), "or")
        first = words[0]
        text = spaced(*first[:start], "your choice of", middles, *first[len(first) - end :])
    return _order(text) if all(each.action == each.text for each in choices) else Clause(text)


def _shared(texts: list[list[str]], most: int) -> int:
    """How many words all the texts start with, up to `most`."""
    return next((at for at in range(most) if len({words[at] for words in texts}) > 1), most)


def _search(search: effects.Search, context: Context) -> Clause:
    places = listed(zone_words(search.zones)[::-1], "and/or" if search.optional else "and")
    if search.count == 1:
        wanted = one(search.filter, context, Zone.LIBRARY)
    else:
        wanted = f"up to {number(search.count)} {several(search.filter, context, Zone.LIBRARY)}"
    _leave(IT if search.count == 1 else THEM, "found", context)
    steps = [f"search your {places} for {wanted}"]
    if search.reveal:
        steps.append(f"reveal {context.them}")
    steps.append(_clause(search.then, context).text)
    if search.shuffle and search.zones & Zone.LIBRARY:
        unsure = search.optional and search.zones != Zone.LIBRARY
        steps.append("then shuffle your library if you searched it" if unsure else "then shuffle")
    text = ", ".join(steps)
    return Clause(f"you may {text}") if search.optional else _order(text)


def _leave(things: Phrase, participle: str, context: Context) -> None:
    """Notes what an instruction leaves for those after it to refer to."""
    many = things.plural or things.text.startswith("each ")
    context.them = THEM if many else IT
    context.this_way = f"the number {participle} this way"


def _on_players(effect: Effect, context: Context) -> Clause | None:
    match effect:
        case effects.PayAnyEnergy():
            context.this_way = "the amount of {E} paid this way"
            return Clause("you may pay any amount of {E}")
        case effects.Choose():
            return _choose(effect, context)
        case effects.GainLife() | effects.LoseLife():
            verb = "gain" if isinstance(effect, effects.GainLife) else "lose"
            return _by(
                select(effect.who, context), f"{verb} {how_much(effect.amount, context)} life"
            )
        case effects.Draw() | effects.Discard():
            drawing = isinstance(effect, effects.Draw)
            cards = counted(effect.count, "card", context)
            context.this_way = f"the number of cards {'drawn' if drawing else 'discarded'} this way"
            return _told(effect.who, f"{'draw' if drawing else 'discard'} {cards}", context)
        case effects.Edict():
            wanted = some(effect.count, effect.filter, context)
            _leave(IT if effect.count == Fixed(1) else THEM, "sacrificed", context)
            return _told(effect.who, f"sacrifice {wanted}", context)
        case effects.Scry():
            return _order(f"scry {symbol(effect.count, context)}")
        case effects.Shuffle():
            whose = "your" if effect.who == _YOU else "their"
            return _told(effect.who, f"shuffle {whose} library", context)
        case effects.CreateTokens():
            tokens = _tokens(effect.token, effect.count, context)
            clause = _told(effect.who, f"create {tokens}", context)
            _leave(IT if effect.count == Fixed(1) else THEM, "created", context)
            return clause
        case effects.CreateEmblem():
            abilities = ability_list(effect.emblem.abilities, "this emblem", context)
            return _by(YOU, f"get an emblem with {abilities}")
        case effects.AddMana():
            clause = _order(mana_text(effect.mana, effect.amount, context) + context.where())
            if effect.only is None:
                return clause
            spells = several(effect.only, context, Zone.STACK)
            return clause.plus(f". Spend this mana only to cast {spells}")
    return None


def _told(who: Selector, action: str, context: Context) -> Clause:
    return _order(action) if who == _YOU else _by(select(who, context), action)


def _choose(effect: effects.Choose, context: Context) -> Clause:
    count = between(effect.low, effect.high)
    many = effect.high > 1
    if isinstance(effect.among, Filter | Among) and (effect.low, effect.high) == (1, 1):
        wanted = any_of(effect.among, context).text
    elif isinstance(effect.among, Filter):
        wanted = select(effect.among, context).text.removeprefix("each ")
        wanted = f"{count} {several(effect.among, context) if many else wanted}"
    elif isinstance(effect.among, Among):
        wanted = f"{count} {among(effect.among, context, many)}"
    else:
        things = select(effect.among, context)
        wanted = f"{count} of {THEM if things == IT else things}"
    clause = _told(effect.who, f"choose {wanted}", context)
    _leave(THEM if many else IT, "chosen", context)
    return clause


def _tokens(token: Card, count: Amount, context: Context) -> str:
    words = spaced(
        f"{token.power}/{token.toughness}" if token.types & Type.CREATURE else "",
        color_text(token.colors or token.cost.colors),
        *token.subtypes,
        *type_words(token.types),
        "token",
    )
    text = counted(count, words, context)
    if not token.name.endswith(" Token"):
        text += f" named {token.name}"
    if token.abilities:
        text += f" with {ability_list(token.abilities, 'this token', context)}"
    return text


def _on_objects(effect: Effect, context: Context) -> Clause:
    match effect:
        case effects.DealDamage():
            source = select(effect.source, context)
            return Clause(source.does(f"deal {_damage(effect.amount, effect.to, context)}"))
        case effects.Fight():
            first = select(effect.first, context)
            return Clause(first.does(f"fight {select(effect.second, context)}"))
        case effects.Attach():
            return _order(f"attach {select(effect.what, context)} to {select(effect.to, context)}")
        case effects.AddCounters():
            return _add_counters(effect, context)
        case effects.RemoveCounters():
            counters = counted(effect.count, counter_noun(effect.kind), context)
            return _order(f"remove {counters} from {select(effect.what, context)}")
        case effects.Apply():
            return Clause(_apply(effect, context))
        case effects.Reveal():
            what = select(effect.what, context)
            _leave(what, "seen", context)
            return _order(f"{'look at' if effect.private else 'reveal'} {what}")
        case effects.Move() | effects.PutOntoBattlefield() | effects.Distribute():
            what = select(effect.what, context)
            text = _moving(effect, what, context)
            _leave(what, "moved", context)
            return _order(text)
        case effects.Destroy():
            what = select(effect.what, context)
            _leave(what, "destroyed", context)
            return _order(spaced(f"destroy {what}", "" if effect.regenerable else _NO_REGENERATION))
    assert isinstance(
        effect, effects.Mention | effects.Sacrifice | effects.Counter | effects.Tap | effects.Untap
    ), effect
    verb, participle = _VERBS[type(effect)]
    what = select(effect.what, context)
    _leave(what, participle, context)
    return _order(f"{verb} {what}")


def _apply(effect: effects.Apply, context: Context) -> str:
    what = select(effect.what, context)
    text = changes_text(what, effect.changes, context, starting=True)
    if not isinstance(effect.what, Filter):
        context.them = what.pronoun
    duration = _DURATIONS[effect.duration]
    only_rules = all(isinstance(change, Rule | Restrict) for change in effect.changes)
    if only_rules and effect.duration == Duration.END_OF_TURN:
        duration = "this turn"
    return f"{duration}, {text}" if len(effect.changes) > 2 else f"{text} {duration}"


def _divided(amount: Amount, among_targets: Selector, context: Context) -> int:
    """The total that is divided among some targets, or 0 if the amount is not a share."""
    if amount != Named(Variable.SHARE):
        return 0
    targets = (among_targets,) if isinstance(among_targets, Target) else context.targets
    return max((target.divide for target in targets), default=0)


def _damage(amount: Amount, to: Selector, context: Context) -> str:
    recipients = select(to, context)
    if total := _divided(amount, to, context):
        return f"{total} damage divided as you choose among {recipients}"
    return f"{how_much(amount, context)} damage to {_each_of(recipients, to)}"


def _each_of(things: Phrase, selector: Selector) -> str:
    return f"each of {things}" if isinstance(selector, Target) and things.plural else things.text


def _add_counters(effect: effects.AddCounters, context: Context) -> Clause:
    what = select(effect.what, context)
    if effect.kind == ENERGY:
        return _by(what, f"get {repeated('{E}', effect.count, context)}")
    if total := _divided(effect.count, effect.what, context):
        counters = counted(Fixed(total), counter_noun(effect.kind), context)
        return _order(f"distribute {counters} among {what}")
    counters = counted(effect.count, counter_noun(effect.kind), context)
    if what == YOU:
        return _by(what, f"get {counters}")
    return _order(f"put {counters} on {_each_of(what, effect.what)}")


def _moving(
    effect: effects.Move | effects.PutOntoBattlefield | effects.Distribute,
    what: Phrase,
    context: Context,
) -> str:
    owner = "their owners'" if what.plural else "its owner's"
    if isinstance(effect, effects.PutOntoBattlefield):
        return spaced(
            f"put {what} onto the battlefield",
            "tapped" if effect.tapped else "",
            f"under {owner if effect.owners else 'your'} control",
            f"with a {counter_noun(effect.counter)}" if effect.counter else "",
        )
    if isinstance(effect.what, TopCards) and effect.what.of == _YOU:
        owner = "your"
    if isinstance(effect, effects.Distribute):
        fitting = select(Among(effect.what, effect.filter), context)
        return f"put {fitting} onto the battlefield and the rest {_into(effect.zone, owner)}"
    if effect.zone == Zone.EXILE:
        return f"exile {what}"
    return f"put {what} {_into(effect.zone, owner, effect.bottom)}"


def _into(zone: int, owner: str, bottom: bool = False) -> str:
    if zone == Zone.EXILE:
        return "into exile"
    if zone == Zone.LIBRARY:
        return f"on {'the bottom' if bottom else 'top'} of {owner} library"
    return f"into {owner} {zone_words(zone)[0]}"
