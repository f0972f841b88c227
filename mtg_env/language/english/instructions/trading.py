"""A permanent that goes as a card comes, and Auras that bring a card back."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase
from mtg_env.language.english.instructions.card_sources import Origin
from mtg_env.language.english.instructions.moving import moving
from mtg_env.language.english.nouns.nouns import short_noun
from mtg_env.language.english.nouns.owners import in_full, same, without_holder
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import kind, select
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.runs_of_abilities import Abilities, prints_abilities
from mtg_env.language.nodes.abilities import Enchant, Triggered
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.card_choices import PutHere
from mtg_env.language.nodes.effects import If, PutOntoBattlefield
from mtg_env.language.nodes.queries import Target
from mtg_env.language.nodes.trading import Trade
from mtg_env.language.terms import Zone
from mtg_env.language.vocabulary.reanimating import ITS_CREATURE, reanimation


@prints(Trade)
def _trade(effect: Trade, context: Context) -> Clause:
    permanent, card = select(effect.permanent, context), select(effect.card, context)
    returns = f"returns {card} to the battlefield"
    return Clause(f"that player simultaneously sacrifices {permanent} and {returns}")


@says_run(If)
def _trading_targets(steps: Steps, context: Context) -> Said | None:
    match step := steps[0]:
        case If(then=Trade(permanent, card) as trade):
            first, second = in_full(permanent, step), in_full(card, step)
        case _:
            return None
    if not isinstance(first, Target) or not isinstance(second, Target):
        return None
    wanted = replace(without_holder(second.filter), zone=0)
    theirs = wanted & w.IN_GRAVEYARD & w.controlled_by(w.controller_of(permanent))
    are_legal = w.all_of(w.exists(permanent), w.exists(card))
    if not same(step, If(are_legal, trade)) or second.filter != theirs:
        return None
    return Clause(
        f"choose target {kind(first.filter, context)} a player controls and target "
        f"{kind(wanted, context, zone=Zone.GRAVEYARD)} in that player's graveyard. If both targets "
        "are still legal as this ability resolves, that player simultaneously sacrifices the "
        f"{short_noun(first.filter)} and returns the {short_noun(wanted)} card to the battlefield"
    ), 1


@prints_abilities(Triggered)
def _reanimating(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    ability = abilities[0]
    how = next((each for each in walk(ability) if isinstance(each, PutOntoBattlefield)), None)
    if how is None or not how.linked or ability != reanimation(how):
        return None
    returning = moving(how, Phrase("enchanted creature card"), Origin(), context)
    return (
        f"When {context.this} enters, if it's on the battlefield, it loses "
        '"enchant creature card in a graveyard" and gains "enchant creature put onto the '
        f'battlefield with this Aura." {returning.capitalize()} and attach this Aura to it. '
        "When this Aura leaves the battlefield, that creature's controller sacrifices it."
    ), 1


@prints_abilities(Enchant)
def _enchanting_a_card(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    """That it then enchants the creature is said by the ability that returns the card."""
    card = w.CREATURE & w.IN_GRAVEYARD
    if abilities[0] != Enchant(card | ITS_CREATURE) or PutHere() not in walk(abilities[1:]):
        return None
    return f"Enchant {kind(card, context)}", 1
