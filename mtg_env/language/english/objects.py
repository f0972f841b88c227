"""Instructions that act on permanents and cards."""

import re
from dataclasses import replace
from typing import Final

from mtg_env.language.english.changes import changes_text
from mtg_env.language.english.clauses import Clause, by, leave, order, told
from mtg_env.language.english.context import Context
from mtg_env.language.english.costs import repeated
from mtg_env.language.english.events import ANY_PLAYER
from mtg_env.language.english.grammar import (
    IT,
    THEM,
    YOU,
    Phrase,
    capitalized,
    listed,
    ordinal,
    plural,
    spaced,
)
from mtg_env.language.english.nouns import CARD_ZONES
from mtg_env.language.english.queries import (
    counted,
    how_much,
    select,
    several,
    singled_out,
)
from mtg_env.language.english.terms import (
    counter_noun,
    zone_words,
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
from mtg_env.language.terms import ENERGY, IN_PLAY, Status, Zone, words_in

_YOU: Final = Reference(Role.YOU)
_THEM: Final = Reference(Role.THEM)
_EXCESS: Final = ", with any excess going to its controller"
_SEVERAL_OWNERS: Final = "their owners'"
_NO_REGENERATION: Final = "with no regeneration"
# The instructions that are a verb and its object, with the verb's participle.
_VERBS: Final[dict[type, tuple[str, str]]] = {
    effects.Mention: ("choose {}", "chosen"),
    effects.Sacrifice: ("sacrifice {}", "sacrificed"),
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
        case effects.DiscardThese():
            what = select(effect.what, context)
            leave(what, "discarded", context)
            owner = Phrase("their owners", True) if what.plural else Phrase("its owner")
            if what in (IT, THEM):
                return by(owner, f"discard {what}")
            return order(f"have {what} discarded")
        case effects.Move(what=TopCards() as top, zone=Zone.GRAVEYARD):
            clause = told(top.of, f"mill {counted(top.count, 'card', context)}", context)
            leave(Phrase("cards", top.count != Fixed(1), True), "milled", context)
            return clause
        case effects.AnotherCounter():
            return order(f"give {select(effect.what, context)} another counter of a kind it has")
        case effects.RemoveUpTo():
            counters = counted(effect.most, counter_noun(effect.kind), context)
            context.this_way = "the number removed this way"
            return order(f"remove up to {counters} from {select(effect.what, context)}")
        case effects.MoveCounters():
            counters = f"any number of {counter_noun(effect.kind)}s"
            off, onto = select(effect.off, context), select(effect.onto, context)
            return order(f"move {counters} from {off} onto {onto}")
        case effects.TransferCounters():
            off, onto = select(effect.off, context), select(effect.onto, context)
            counters = ("a {}" if effect.one else "all {}s").format(counter_noun(effect.kind))
            return order(f"move {counters} from {off} onto {onto}")
        case effects.Sacrifice(anyones=True):
            what = select(effect.what, context)
            leave(what, "sacrificed", context)
            return Clause(what.does(f"are sacrificed by {what.pronoun.possessive} controller"))
        case effects.Attach():
            return order(f"attach {select(effect.what, context)} to {select(effect.to, context)}")
        case effects.AddCounters():
            return _add_counters(effect, context)
        case effects.RemoveCounters():
            counters = counted(effect.count, counter_noun(effect.kind), context)
            return order(f"remove {counters} from {select(effect.what, context)}")
        case effects.Reveal():
            what = select(effect.what, context)
            leave(what, "seen" if effect.private else "revealed", context)
            return order(f"{'look at' if effect.private else 'reveal'} {what}")
        case effects.Move() | effects.PutOntoBattlefield() | effects.Distribute():
            what = select(effect.what, context)
            if isinstance(effect.what, Pile) and effect.what.number in context.thinned:
                what = replace(what, text=f"the rest of {what}")
            text = _moving(effect, _with_origin(what, effect.what), context)
            exiled = isinstance(effect, effects.Move) and effect.zone == Zone.EXILE
            what = replace(what, cards=isinstance(effect, effects.Move))
            leave(what, "exiled" if exiled else "moved", context)
            return order(text)
        case effects.Destroy():
            what = select(effect.what, context)
            leave(what, "destroyed", context)
            return order(spaced(f"destroy {what}", "" if effect.regenerable else _NO_REGENERATION))
    verb, participle = _VERBS[type(effect)]
    what = select(parts(effect)["what"], context)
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


def _add_counters(effect: effects.AddCounters, context: Context) -> Clause:
    what = select(effect.what, context)
    if effect.kind == ENERGY:
        return by(what, f"get {repeated('{E}', effect.count, context)}")
    if total := _divided(effect.count, effect.what, context):
        counters = counted(total, counter_noun(effect.kind), context)
        return order(f"distribute {counters} among {what}")
    counters = counted(effect.count, counter_noun(effect.kind), context)
    if what == YOU:
        return by(what, f"get {counters}")
    return order(f"put {counters} on {_each_of(what, effect.what)}")


def _with_origin(what: Phrase, selector: Selector) -> Phrase:
    """A target card is moved "from" the graveyard that it is "in"."""
    if not isinstance(selector, Target):
        return what
    text = re.sub(r" in (your|an opponent's|any) graveyard$", r" from \1 graveyard", what.text)
    return replace(what, text=text.replace(" from any graveyard", " from a graveyard"))


def _moving(
    effect: effects.Move | effects.PutOntoBattlefield | effects.Distribute,
    what: Phrase,
    context: Context,
) -> str:
    owner = _SEVERAL_OWNERS if what.plural else "its owner's"
    if isinstance(effect, effects.PutOntoBattlefield):
        return _onto_battlefield(effect, what, owner, context)
    owner = _sole_owner(effect.what) or owner
    if isinstance(effect, effects.Distribute):
        fitting = select(Among(effect.what, effect.filter), context)
        return f"put {fitting} onto the battlefield and the rest {_into(effect.zone, owner)}"
    if effect.zone == Zone.EXILE:
        return spaced(
            f"exile {what}",
            "face down" if effect.face_down else "",
            f"with {context.this}" if effect.linked else "",
            *(f"with {counted(e.count, counter_noun(e.kind), context)}" for e in effect.entering),
            *words_in(effect.status, Status),
            f"haunting {select(effect.haunting, context)}" if effect.haunting else "",
            f"until {context.this} leaves the battlefield" if effect.until_leaves else "",
        )
    place = _into(effect.zone, owner, effect.bottom, effect.depth)
    return spaced(
        f"put {what} {place}",
        "in a random order" * effect.random,
        "in any order" * effect.you_order,
    )


def _onto_battlefield(
    effect: effects.PutOntoBattlefield, what: Phrase, owner: str, context: Context
) -> str:
    whose = select(effect.controller, context).possessive if effect.controller else "your"
    amounts = [(effect.counter, Fixed(effect.counters))] if effect.counter else []
    counters = [
        counted(count, counter_noun(kind), context)
        for kind, count in (*amounts, *((each.kind, each.count) for each in effect.entering))
    ]
    text = spaced(
        f"put {what} onto the battlefield",
        "tapped" if effect.tapped else "",
        "and" if effect.tapped and effect.against else "",
        attacking_text(effect.against, context),
        "transformed" if effect.transformed else "",
        f"attacking what {select(effect.attacking, context)} attacked" if effect.attacking else "",
        f"under {owner if effect.owners else whose} control",
        f"with {listed(counters)} on {'them' if what.plural else 'it'}" if counters else "",
        f"attached to {select(effect.attached_to, context)}" if effect.attached_to else "",
    )
    if not effect.changes:
        return text
    return f"{text}. {capitalized(changes_text(what.pronoun, effect.changes, context))}"


def attacking_text(against: Selector | None, context: Context) -> str:
    if against is None:
        return ""
    is_anyone = against == Filter(zone=IN_PLAY)
    return "attacking" if is_anyone else f"attacking {select(against, context)}"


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


def _into(zone: int, owner: str, bottom: bool = False, depth: int = 0) -> str:
    if zone == Zone.EXILE:
        return "into exile"
    name = zone_words(zone)[0]
    place = f"{owner} {plural(name) if owner == _SEVERAL_OWNERS else name}"
    if zone != Zone.LIBRARY:
        return f"into {place}"
    if bottom:
        return f"on the bottom of {place}"
    return f"{ordinal(depth)} from the top of {place}" if depth else f"on top of {place}"
