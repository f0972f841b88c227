"""What a choice among objects is of, as in "a creature card from among them"."""

from dataclasses import dataclass, replace

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import THEM, Phrase, between, listed, spaced
from mtg_env.language.english.instructions.card_sources import (
    from_among,
    one_or_another,
    origin_of,
)
from mtg_env.language.english.instructions.looking import note_shown
from mtg_env.language.english.nouns.nouns import short_noun
from mtg_env.language.english.nouns.owners import (
    THEY,
    as_they,
    holder,
    in_full,
    without_holder,
)
from mtg_env.language.english.queries import among, any_of, how_many, kind, one, select, several
from mtg_env.language.english.runs import Steps
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.base import Node, rewrite, walk
from mtg_env.language.nodes.queries import (
    Among,
    Amount,
    Both,
    Except,
    Filter,
    Pile,
    Reference,
    Selector,
    Targeted,
)
from mtg_env.language.nodes.turns import DrawnThisTurn
from mtg_env.language.terms import Zone


@dataclass(frozen=True)
class Pick:
    """A choice that a run of steps begins with. In `among`, another chooser is `THEY`."""

    who: Selector
    among: Selector
    low: int
    high: int
    exactly: Amount | None = None
    random: bool = False
    names: tuple[Selector, ...] = (w.THEM,)  # for what is chosen
    steps: int = 1
    kinds: tuple[Filter, ...] = ()  # one is chosen for each
    from_each: bool = False  # graveyard

    @property
    def many(self) -> bool:
        return self.high > 1 or self.exactly is not None or len(self.kinds) > 1


def pick_of(steps: Steps, context: Context) -> Pick | None:
    match steps:
        case (e.As(who, e.Sequence((e.Choose(w.YOU) as choice, e.Keep(w.THEM, pile)))), *_):
            context.piles[THEY.number] = Phrase("them", True)
            choice = rewrite(choice, _for_them, Ability)
            names = (Pile(pile),)
            return Pick(who, choice.among, choice.low, choice.high, choice.exactly, names=names)
        case (e.ForEach(w.PLAYER, e.Sequence((e.Choose() as choice, e.Keep(w.THEM, pile)))), *_):
            return _from_each_graveyard(choice, Pile(pile))
        case (e.Choose(who, things, low, high, exactly), *_):
            pick = Pick(in_full(who, things), as_they(things, who, context), low, high, exactly)
        case (e.ChooseAtRandom(things, count), *_):
            pick = Pick(w.YOU, things, count, count, random=True)
        case _:
            return None
    note = steps[1] if len(steps) > 1 else None
    if isinstance(note, e.Keep) and note.what == w.THEM and note.pile not in context.piles:
        pick = replace(pick, names=(w.THEM, Pile(note.pile)), steps=2)
        return _one_of_each(pick, steps, context) or _two_kinds(pick, steps) or pick
    return pick


def _from_each_graveyard(choice: e.Choose, pile: Pile) -> Pick | None:
    cards = choice.among
    if not isinstance(cards, Filter) or (cards.zone, holder(cards)) != (Zone.GRAVEYARD, w.THEM):
        return None
    if choice.who != w.YOU or choice.exactly is not None:
        return None
    return Pick(
        w.YOU, without_holder(cards), choice.low, choice.high, names=(pile,), from_each=True
    )


def _for_them(node: Node) -> Node:
    if isinstance(node, Filter) and holder(node) == w.YOU and node.whose:
        return without_holder(node) & w.controlled_by(THEY)
    return THEY if node == w.YOU else node


def _one_of_each(first: Pick, steps: Steps, context: Context) -> Pick | None:
    """As in "a creature card and/or a land card from among them"."""
    seen, pile = context.seen, first.names[1]
    if seen is None or seen.pile is None or not isinstance(first.among, Among):
        return None
    kinds, left = [first.among.filter], Except(Pile(seen.pile), pile)
    while True:
        match steps[2 * len(kinds) :]:
            case (e.Choose(w.YOU, Among(of, wanted), 0, 1, None), note, *_) if of == left:
                if note == steps[1]:
                    kinds.append(wanted)
                    continue
        break
    if len(kinds) == 1 or (first.who, first.low, first.high) != (w.YOU, 0, 1):
        return None
    return replace(first, names=(pile,), steps=2 * len(kinds), kinds=tuple(kinds))


def _two_kinds(first: Pick, steps: Steps) -> Pick | None:
    """As in "a creature card and a land card from your graveyard"."""
    match first.among, steps[2:]:
        case Among(Filter() as place, wanted), (e.Choose(among=Among(filter=other)) as second, *_):
            left = Among(Except(place, w.THEM), other)
            if first.high == 1 and second == e.Choose(w.YOU, left, first.low) and place.zone:
                names = (Both(first.names[1], w.THEM),)
                return replace(first, names=names, steps=3, kinds=(wanted, other))
    return None


def quantity(pick: Pick, context: Context) -> str:
    if pick.exactly is None:
        return between(pick.low, pick.high)
    return spaced("up to" * (pick.low == 0), how_many(pick.exactly, context))


def some_of_a_kind(pick: Pick, wanted: Filter, context: Context, zone: int = 0) -> str:
    if not pick.many and pick.low:
        return one_or_another(wanted, context, zone)
    if pick.many:
        return f"{quantity(pick, context)} {several(wanted, context, zone)}"
    return spaced("up to one", "other" * wanted.other, kind(wanted, context, zone=zone))


def chosen(pick: Pick, context: Context) -> Phrase:
    """As in "a creature you control" and "up to two of them"."""
    things = pick.among
    cards = bool(origin_of(things, context).zone) or select(things, context.copy()).cards
    text = _each_kind(pick, context) if pick.kinds else _chosen(pick, context)
    if pick.random and not pick.many and text.endswith(" from among them"):
        return Phrase(f"a random {text.partition(' ')[2]}", False, cards)
    return Phrase(spaced(text, "at random" * pick.random), pick.many or pick.from_each, cards)


def _chosen(pick: Pick, context: Context) -> str:
    if context.names.get(pick.among) == THEM:
        return f"{quantity(pick, context).removesuffix(' of')} of them"
    match things := pick.among:
        case Filter(zone=Zone.OUTSIDE) if holder(things) == w.YOU:
            wanted = without_holder(things) & w.owned_by(w.YOU)
            return f"{some_of_a_kind(pick, wanted, context, Zone.LIBRARY)} from outside the game"
        case Filter() if pick.from_each:
            return f"{some_of_a_kind(pick, things, context, Zone.GRAVEYARD)} in each graveyard"
        case Filter():
            return some_of_a_kind(pick, things, context)
        case Except(w.OPPONENT, w.ENCHANTED) if pick.random and not pick.many:
            return "another one of your opponents chosen"
        case Except(Filter(other=False) as wanted, Targeted()) if pick.low == pick.high == 1:
            return f"another {kind(wanted, context)}"
        case Both() if pick.low == pick.high == 1:
            return any_of(things, context).text
        case Among(DrawnThisTurn(), wanted):
            return f"{some_of_a_kind(pick, wanted, context)} drawn this turn"
        case Except(Filter(other=False) as wanted, Pile() | Targeted() | Reference()):
            return some_of_a_kind(pick, replace(wanted, other=True), context)
        case w.EXILED:
            return (
                f"{some_of_a_kind(pick, Filter(), context, Zone.EXILE)} exiled with {context.this}"
            )
        case Among() if source := from_among(things.of, context):
            return f"{some_of_a_kind(pick, things.filter, context, Zone.LIBRARY)} {source}"
        case Among():
            count = "one" if pick.low == pick.high == 1 else quantity(pick, context)
            return f"{count} {among(things, context, pick.many)}"
    source = from_among(things, context)
    if source and source != "from among them":
        return f"{some_of_a_kind(pick, Filter(), context, Zone.LIBRARY)} {source}"
    named = select(things, context)
    is_them = bool(source) or named.text == "it"
    return f"{quantity(pick, context).removesuffix(' of')} of {'them' if is_them else named}"


def _each_kind(pick: Pick, context: Context) -> str:
    assert isinstance(pick.among, Among)
    place = pick.among.of
    if not isinstance(place, Filter):
        kinds = [one(each, context, Zone.LIBRARY) for each in pick.kinds]
        return f"{listed(kinds, 'and/or')} {from_among(place, context)}"
    single = replace(pick, kinds=())
    first, second = pick.kinds
    return listed(
        (
            some_of_a_kind(single, first, context, Zone.LIBRARY),
            some_of_a_kind(single, second & place, context),
        )
    )


def note_chosen(pick: Pick, things: Phrase, context: Context) -> None:
    """Names what was chosen, for the instructions that follow."""
    source = pick.among.of if isinstance(pick.among, Among) else pick.among
    is_of_seen = context.seen is not None and context.seen.are(source, context.them)
    many = things.plural or isinstance(pick.who, Filter)
    noun = "card" if things.cards else "permanent"
    if isinstance(pick.among, Filter):
        noun = short_noun(pick.among)
    name = Phrase(f"those {noun}s" if many else f"that {noun}", many, things.cards)
    for pile in walk(pick.names):
        if isinstance(pile, Pile):
            context.piles[pile.number] = name
    note_shown(replace(things, plural=many), "chosen", is_of_seen, context)
    if noun in ("player", "opponent") and not many:
        context.them = name
