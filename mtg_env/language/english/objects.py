"""Instructions that act on permanents and cards."""

from typing import Final

from mtg_env.language.english.clauses import Clause, by, leave, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.events import ANY_PLAYER
from mtg_env.language.english.grammar import (
    Phrase,
    listed,
    ordinal,
    spaced,
)
from mtg_env.language.english.nouns import CARD_ZONES
from mtg_env.language.english.queries import (
    all_of,
    how_much,
    select,
    several,
    singled_out,
)
from mtg_env.language.nodes import effects
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import parts
from mtg_env.language.nodes.queries import (
    Among,
    Amount,
    ControllerOf,
    Filter,
    Fixed,
    Named,
    Pile,
    Reference,
    Role,
    Selector,
    Target,
    TopCards,
    TopUntil,
    Variable,
    Whose,
)
from mtg_env.language.terms import Status, Zone, words_in

_YOU: Final = Reference(Role.YOU)
_THEM: Final = Reference(Role.THEM)
_EXCESS: Final = ", with any excess going to its controller"
# The instructions that are a verb and its object, with the verb's participle.
_VERBS: Final[dict[type, tuple[str, str]]] = {
    effects.Mention: ("choose {}", "chosen"),
    effects.Tap: ("tap {}", "tapped"),
    effects.Untap: ("untap {}", "untapped"),
    effects.RemoveDamage: ("remove all damage from {}", "healed"),
    effects.RemoveFromCombat: ("remove {} from combat", "removed"),
    effects.Unattach: ("unattach {}", "unattached"),
    effects.Transform: ("transform {}", "transformed"),
    effects.TurnFaceUp: ("turn {} face up", "turned"),
    effects.TurnFaceDown: ("turn {} face down", "turned"),
}


def on_objects(effect: Effect, context: Context) -> Clause:
    match effect:
        case effects.DealDamage():
            source = select(effect.source, context)
            clause = by(source, f"deal {_damage(effect.amount, effect.to, context)}")
            context.this_way = "the damage dealt this way" if effect.counted else context.this_way
            return clause.plus(_EXCESS * effect.excess)
        case effects.DealTogether():
            return _together(effect, context)
        case effects.Fight():
            first = select(effect.first, context)
            return by(first, f"fight {select(effect.second, context)}")
        case effects.ExchangeControl():
            first, second = select(effect.first, context), select(effect.second, context)
            return order(f"exchange control of {first} and {second}")
        case effects.Mark():
            status = listed(words_in(effect.status, Status))
            what = select(effect.what, context)
            return by(what, f"become {status}" if effect.on else f"are no longer {status}")
        case effects.Pair():
            return order(
                f"pair {select(effect.first, context)} with {select(effect.second, context)}"
            )
        case effects.PhaseOut(briefly=True):
            return by(select(effect.what, context), "phase out")
        case effects.PhaseOut():
            clause = by(
                select(effect.what, context),
                f"phase out until {context.this} leaves the battlefield",
            )
            return clause.plus(", to phase in tapped" if effect.tapped else "")
        case effects.Keep():
            return _keep(effect, context)
        case effects.Attach():
            return order(f"attach {all_of(effect.what, context)} to {select(effect.to, context)}")
    verb, participle = _VERBS[type(effect)]
    what = all_of(parts(effect)["what"], context)
    if effect.sets():
        leave(what, participle, context)
    return order(verb.format(what))


def goes_without_saying(effect: Effect, context: Context) -> bool:
    """Whether it only remembers what the last step acted on, and so can be named after it."""
    if not isinstance(effect, effects.Keep):
        return False
    if effect.what == _THEM:
        name = _pile_name(context.them_were, context.them)
    elif isinstance(effect.what, Among) and effect.what.of == _THEM:
        things, within, place = singled_out(effect.what, context, True).partition(" in ")
        name = Phrase(f"the {things} {context.them_were}{within}{place}", True, context.them.cards)
    else:
        return False
    if not context.them_were or any(
        (number == effect.pile) != (other == name) for number, other in context.piles.items()
    ):
        return False
    context.piles[effect.pile] = name
    return True


def shuffling_in(steps: tuple[Effect, ...], context: Context) -> tuple[Clause, int] | None:
    """One clause for first steps that shuffle things into libraries, and how many steps it says."""
    match steps:
        case (effects.Move(what=what) as move, effects.Shuffle(who=who), *_):
            if move == _mixed_in(what) and who == _YOU and _sole_owner(what) == "your":
                things = select(what, context)
                leave(things, "moved", context)
                return order(f"shuffle {things} into your library"), 2
        case (effects.Keep(what=Filter() as what, pile=pile), move, effects.Shuffle(who=who), *_):
            if move == _mixed_in(Pile(pile)) and who == ANY_PLAYER and pile not in context.piles:
                kinds = several(what, context)
                context.piles[pile] = Phrase("those shuffled in", True)
                return Clause(f"each player shuffles all {kinds} they own into their library"), 3
    return None


def _mixed_in(what: Selector) -> Effect:
    return effects.Move(what, Zone.LIBRARY, random=True)


def _pile_name(participle: str, things: Phrase) -> Phrase:
    return Phrase(f"the {'cards' if things.cards else 'objects'} {participle}", True, things.cards)


def _keep(effect: effects.Keep, context: Context) -> Clause:
    what = select(effect.what, context)
    if effect.pile in context.piles:
        return order(f"count {what} among {context.piles[effect.pile]}")
    if isinstance(effect.what, ControllerOf):
        context.piles[effect.pile] = Phrase("those players", True)
        return order(f"note {what}")
    earlier = sum(" noted" in name.text for name in context.piles.values())
    context.piles[effect.pile] = _pile_name(
        spaced("noted", ordinal(earlier) if earlier else ""), what
    )
    return order(f"note {what}")


def _together(effect: effects.DealTogether, context: Context) -> Clause:
    sources = [select(part.source, context) for part in effect.parts]
    damage = [
        _damage(part.amount, part.to, context) + _EXCESS * part.excess for part in effect.parts
    ]
    if len(set(sources)) == 1:
        return by(sources[0], f"deal {listed(damage)}")
    return Clause(listed(each.does(f"deal {it}") for each, it in zip(sources, damage, strict=True)))


def _divided(amount: Amount, among_targets: Selector, context: Context) -> Amount | None:
    """The total that is divided among some targets, if the amount is a share."""
    targets = (among_targets,) if isinstance(among_targets, Target) else context.targets
    totals = (target.total or Fixed(target.divide) for target in targets if target.divide)
    return next(totals, None) if amount == Named(Variable.SHARE) else None


def _damage(amount: Amount, to: Selector, context: Context) -> str:
    recipients = select(to, context)
    if total := _divided(amount, to, context):
        return f"{how_much(total, context)} damage divided as you choose among {recipients}"
    return f"{how_much(amount, context)} damage to {_each_of(recipients, to)}"


def _each_of(things: Phrase, selector: Selector) -> str:
    return f"each of {things}" if isinstance(selector, Target) and things.plural else things.text


def _sole_owner(cards: Selector) -> str:
    """The possessive for cards that are all in one player's zone, or else nothing."""
    if isinstance(cards, Among):
        return _sole_owner(cards.of)
    if isinstance(cards, TopCards):
        return "your" if cards.of == _YOU else "their"
    wanted = cards.filter if isinstance(cards, Target) else cards
    if isinstance(wanted, Filter) and wanted.zone and not wanted.zone & ~CARD_ZONES:
        return "your" if wanted.whose == Whose.YOURS else ""
    return "your" if isinstance(cards, TopUntil) else ""
