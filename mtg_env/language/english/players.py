"""Instructions that players follow, or that act on them."""

from dataclasses import replace
from typing import Final

from mtg_env.language.english.changes import ability_list
from mtg_env.language.english.clauses import Clause, by, leave, order, told
from mtg_env.language.english.context import Context
from mtg_env.language.english.costs import repeated
from mtg_env.language.english.grammar import (
    IT,
    THEM,
    YOU,
    Phrase,
    between,
    listed,
    with_article,
)
from mtg_env.language.english.queries import (
    among,
    any_of,
    counted,
    equal_to,
    for_each,
    how_many,
    how_much,
    one,
    select,
    several,
    some,
    symbol,
)
from mtg_env.language.english.terms import (
    mana_symbols,
    naming_noun,
)
from mtg_env.language.nodes import effects
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.queries import (
    Among,
    Amount,
    Both,
    Filter,
    Fixed,
    Reference,
    Role,
    Target,
    Targeted,
)
from mtg_env.language.terms import ANY_COLOR, EVERY_ZONE, Zone

_YOU: Final = Reference(Role.YOU)
_DESIGNATING: Final = {"the monarch": "become the monarch", "the initiative": "take the initiative"}


def mana_text(mana: int, amount: Amount, context: Context, mixed: bool = False) -> str:
    """As in "add {R} or {W}"."""
    if mixed:
        return f"add {how_many(amount, context)} mana in any mix of {listed(mana_symbols(mana))}"
    if mana == ANY_COLOR:
        color = "any color" if amount == Fixed(1) else "any one color"
        return f"add {how_many(amount, context)} mana of {color}"
    return f"add {listed((repeated(each, amount, context) for each in mana_symbols(mana)), 'or')}"


def on_players(effect: Effect, context: Context) -> Clause | None:
    match effect:
        case effects.PayAnyEnergy():
            context.this_way = "the amount of {E} paid this way"
            return Clause("you may pay any amount of {E}")
        case effects.Choose():
            return _choose(effect, context)
        case effects.GainLife() | effects.LoseLife():
            verb = "gain" if isinstance(effect, effects.GainLife) else "lose"
            who, life = select(effect.who, context), _life(effect.amount, context)
            if verb == "lose":
                context.this_way = "the life lost this way"
            return by(who, f"{verb} {life}")
        case effects.Draw() | effects.Discard():
            drawing = isinstance(effect, effects.Draw)
            cards = _cards(effect.count, context)
            context.this_way = f"the number of cards {'drawn' if drawing else 'discarded'} this way"
            cards += " at random" if isinstance(effect, effects.Discard) and effect.random else ""
            clause = told(effect.who, f"{'draw' if drawing else 'discard'} {cards}", context)
            if not drawing and effect.count == Fixed(1) and effect.who == _YOU:
                context.them, context.them_were = replace(IT, cards=True), "discarded"
            return clause
        case effects.ChooseAtRandom():
            choice = effects.Choose(_YOU, effect.among, effect.count, effect.count)
            return _choose(choice, context).plus(" at random")
        case effects.Edict():
            wanted = some(effect.count, effect.filter, context)
            clause = told(effect.who, f"sacrifice {wanted}", context)
            leave(IT if effect.count == Fixed(1) else THEM, "sacrificed", context)
            return clause
        case effects.Scry():
            return order(f"scry {symbol(effect.count, context)}")
        case effects.OrderGraveyard():
            return order("put the cards in your graveyard in any order")
        case effects.Shuffle():
            whose = "your" if effect.who == _YOU else "their"
            return told(effect.who, f"shuffle {whose} library", context)
        case effects.CreateEmblem():
            abilities = ability_list(effect.emblem.abilities, "this emblem", context)
            return by(YOU, f"get an emblem with {abilities}")
        case effects.Name():
            return _name(effect, context)
        case effects.ChooseSource():
            context.them = Phrase("that source")
            fitting = f" that is {one(effect.filter, context, EVERY_ZONE)}" if effect.filter else ""
            return order(f"choose a source of damage{fitting}")
        case effects.Designate():
            name = effect.designation.name if effect.designation else context.this
            action = _DESIGNATING.get(name, f"gain the designation of {name}")
            return by(select(effect.who, context), action)
        case effects.Venture():
            return order(f"venture into {effect.dungeon.name}")
        case effects.Proliferate():
            return order("proliferate")
    return _on_the_game(effect, context)


def _life(amount: Amount, context: Context) -> str:
    if each := for_each(amount, context):
        return f"{each[0]} life {each[1]}"
    equal = equal_to(amount, context)
    return f"life {equal}" if equal else f"{how_much(amount, context)} life"


def _cards(count: Amount, context: Context) -> str:
    if each := for_each(count, context):
        return f"{counted(Fixed(each[0]), 'card', context)} {each[1]}"
    equal = equal_to(count, context)
    return f"cards {equal}" if equal else counted(count, "card", context)


def _on_the_game(effect: Effect, context: Context) -> Clause | None:
    match effect:
        case effects.ExchangeLife(Both(first, second)) if first == _YOU:
            return order(f"exchange life totals with {select(second, context)}")
        case effects.ExchangeLife():
            return by(select(effect.who, context), "exchange life totals")
        case effects.FlipCoins():
            clause = told(effect.who, "flip a coin", context)
            context.them = Phrase("each player who got tails")
            context.this_way = "the number of tails"
            return clause
        case effects.LoseGame():
            return by(select(effect.who, context), "lose the game")
        case effects.SkipTurn() if effect.count is not None:
            whose = "your" if effect.who == _YOU else "their"
            turns = (
                f"{how_many(effect.count, context)} {'combat phases' if effect.combat else 'turns'}"
            )
            return by(select(effect.who, context), f"skip {whose} next {turns}")
        case effects.SkipTurn():
            whose = "your" if effect.who == _YOU else "their"
            return by(
                select(effect.who, context),
                f"skip {whose} next {'combat phase' if effect.combat else 'turn'}",
            )
        case effects.ExtraCombat(main=True):
            return Clause(
                "after this main phase, there is an additional combat phase followed by an "
                "additional main phase"
            )
        case effects.ExtraCombat():
            return Clause("after this phase, there is an additional combat phase")
        case effects.Restart():
            kept = select(effect.kept, context)
            return order(f"restart the game, with {kept} on the battlefield under your control")
    return None


def _name(effect: effects.Name, context: Context) -> Clause:
    wanted = with_article(naming_noun(effect.naming))
    if effect.filter is not None:
        wanted = f"the name of {one(effect.filter, context, Zone.LIBRARY)}"
    wanted = listed(effect.words, "or") if effect.words else wanted
    context.chosen = effect.naming
    return order(f"choose {wanted} other than {effect.but}" if effect.but else f"choose {wanted}")


def _choose(effect: effects.Choose, context: Context) -> Clause:
    count = (
        how_many(effect.exactly, context) if effect.exactly else between(effect.low, effect.high)
    )
    count = f"up to {count}" if effect.exactly and effect.low == 0 else count
    many = effect.high > 1 or effect.exactly is not None
    things = select(effect.among, context)
    if isinstance(effect.among, Filter | Among) and effect.low == 1 and not many:
        wanted = any_of(effect.among, context).text
    elif isinstance(effect.among, Filter):
        wanted = things.text.removeprefix("each ")
        wanted = f"{count} {several(effect.among, context) if many else wanted}"
    elif isinstance(effect.among, Among):
        wanted = f"{count} {among(effect.among, context, many)}"
    else:
        wanted = f"{count.removesuffix(' of')} of {THEM if things == IT else things}"
    clause = told(effect.who, f"choose {wanted}", context)
    for target in walk(effect.among):
        if isinstance(target, Target) and effect.who == Targeted(target.slot):
            chooser = select(target, context)
            clause = by(chooser, f"choose {wanted.replace(chooser.possessive, 'their')}")
    leave(Phrase(wanted, many, things.cards), "chosen", context)
    return clause
