"""Instructions that players follow, or that act on them."""

from typing import Final

from mtg_env.language.english.clauses import Clause, by, order, told
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.granting import ability_list
from mtg_env.language.english.grammar import YOU, Phrase, listed, number, with_article
from mtg_env.language.english.queries import (
    counted,
    equal_to,
    for_each,
    how_many,
    how_much,
    one,
    select,
    symbol,
)
from mtg_env.language.english.terms import naming_noun
from mtg_env.language.nodes import effects
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Amount, Both, Fixed, Plus, Reference, Role
from mtg_env.language.terms import EVERY_ZONE, Zone
from mtg_env.language.vocabulary import BASIC, LAND, THAT_MUCH, failing

_YOU: Final = Reference(Role.YOU)
_DESIGNATING: Final = {"the monarch": "become the monarch", "the initiative": "take the initiative"}


def on_players(effect: Effect, context: Context) -> Clause | None:
    match effect:
        case effects.PayAnyEnergy():
            context.this_way = "the amount of {E} paid this way"
            return Clause("you may pay any amount of {E}")
        case effects.GainLife() | effects.LoseLife():
            verb = "gain" if isinstance(effect, effects.GainLife) else "lose"
            who, life = select(effect.who, context), _life(effect.amount, context)
            if verb == "lose":
                context.this_way = "the life lost this way"
            return by(who, f"{verb} {life}")
        case effects.Draw():
            cards = _cards(effect.count, context)
            context.this_way = "the number of cards drawn this way"
            return told(effect.who, f"draw {cards}", context)
        case effects.Scry():
            return order(f"scry {symbol(effect.count, context)}")
        case effects.OrderGraveyard():
            return order("put the cards in your graveyard in any order")
        case effects.CreateEmblem():
            holder = context.this if effect.linked else "this emblem"
            abilities = ability_list(effect.emblem.abilities, holder, context)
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
    if isinstance(count, Plus) and count.first == THAT_MUCH and isinstance(count.second, Fixed):
        more = count.second.value
        return f"that many cards {'plus' if more > 0 else 'minus'} {number(abs(more))}"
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
    if effect.filter == failing(BASIC & LAND):
        wanted = "a card name other than a basic land card name"
    elif effect.filter is not None:
        wanted = f"{one(effect.filter, context, Zone.LIBRARY)} name"
    wanted = listed(effect.words, "or") if effect.words else wanted
    context.chosen = effect.naming
    return order(f"choose {wanted} other than {effect.but}" if effect.but else f"choose {wanted}")
