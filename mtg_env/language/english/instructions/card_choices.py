"""The less common choices among cards, and cards that are named by their order."""

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, leave, order, told
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, between
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import counted, how_many, kind, one, select, several
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.effects import effect_text
from mtg_env.language.nodes.card_choices import (
    BottomCards,
    ChooseInSecret,
    Clash,
    EverExiled,
    JoinBlock,
    LastAttached,
    PutHere,
    PutInTurn,
    TopOfGraveyard,
    UntilTotal,
    WonClash,
)
from mtg_env.language.nodes.queries import Filter, Fixed, Selector, TopCards
from mtg_env.language.nodes.searching import (
    ControlledWhileSearching,
    ExilesWhatIsFound,
    SearchesOnlyTop,
)
from mtg_env.language.terms import ANY_NUMBER, Zone


@prints(ChooseInSecret)
def _in_secret(effect: ChooseInSecret, context: Context) -> Clause:
    name = several if effect.most > 1 else _singular
    cards = f"{between(0, effect.most)} {name(effect.filter, context, Zone.HAND)}"
    clause = told(effect.who, f"choose {cards} in their hand in secret", context)
    leave(Phrase("cards", True, True), "chosen", context)
    return clause


@says_run(ChooseInSecret)
def _all_put_from_hand(steps: Steps, context: Context) -> Said | None:
    choice = steps[0]
    assert isinstance(choice, ChooseInSecret)
    if steps[1:2] != (w.to_battlefield(w.THEM, owners=True),) or 1 < choice.most < ANY_NUMBER:
        return None
    cards = one(choice.filter, context, Zone.HAND)
    if choice.most > 1:
        cards = f"any number of {several(choice.filter, context, Zone.HAND)}"
    who = select(choice.who, context)
    leave(Phrase("permanents", True), "returned", context)
    return Clause(f"{who} may put {cards} from their hand onto the battlefield"), 2


def _singular(wanted: Filter, context: Context, zone: int) -> str:
    return kind(wanted, context, zone=zone)


def _library(cards: Selector, context: Context) -> str:
    if isinstance(cards, TopCards):
        return f"{select(cards.of, context).possessive} library"
    return select(cards, context).text


@prints(BottomCards)
def _bottom(selector: BottomCards, context: Context) -> Phrase:
    many = selector.count != Fixed(1)
    cards = counted(selector.count, "card", context) if many else "card"
    return Phrase(f"the bottom {cards} of {_library(selector.of, context)}", many, True)


@prints(UntilTotal)
def _until_total(selector: UntilTotal, context: Context) -> Phrase:
    total = f"their total mana value is {how_many(selector.least, context)} or greater"
    return Phrase(
        f"cards from the top of {_library(selector.of, context)} until {total}", True, True
    )


@prints(TopOfGraveyard)
def _top(selector: TopOfGraveyard, context: Context) -> Phrase:
    card = _singular(selector.filter, context, Zone.GRAVEYARD)
    whose = select(selector.of, context).possessive
    end = "bottom" if selector.bottom else "top"
    return Phrase(f"the {end} {card} of {whose} graveyard", cards=True)


@prints(PutHere)
def _put_here(selector: PutHere, context: Context) -> Phrase:
    return Phrase(f"the permanents put onto the battlefield with {context.this}", True)


@prints(LastAttached)
def _last_attached(selector: LastAttached, context: Context) -> Phrase:
    return Phrase(f"the permanents that were attached to {select(selector.of, context)}", True)


@prints(SearchesOnlyTop)
def _only_top(rule: SearchesOnlyTop, affected: Phrase, context: Context) -> str:
    return f"can search only the top {rule.count} cards of a library"


@prints(ControlledWhileSearching)
def _controlled(rule: ControlledWhileSearching, affected: Phrase, context: Context) -> str:
    return "can search their own library only under your control"


@prints(ExilesWhatIsFound)
def _exiles_found(rule: ExilesWhatIsFound, affected: Phrase, context: Context) -> str:
    then = effect_text(rule.then, context)
    return f"must exile each card they find while searching their own library, and then {then}"


@prints(PutInTurn)
def _put_in_turn(effect: PutInTurn, context: Context) -> Clause:
    card = one(effect.filter, context, Zone.HAND)
    return Clause(
        f"starting with you, each player may put {card} from their hand onto the battlefield. "
        "Repeat this process until no one puts a card onto the battlefield"
    )


@prints(EverExiled)
def _ever_exiled(selector: EverExiled, context: Context) -> Phrase:
    return Phrase(f"the cards that were exiled with {context.this}", True)


@prints(JoinBlock)
def _join_block(effect: JoinBlock, context: Context) -> Clause:
    return order(
        f"have {select(effect.what, context)} be blocking {select(effect.attacker, context)}"
    )


@prints(Clash)
def _clash(effect: Clash, context: Context) -> Clause:
    among = effect.among
    rival = one(among, context) if isinstance(among, Filter) else select(among, context)
    leave(Phrase("that player"), "clashed with", context)
    context.them = Phrase("that player")
    return order(f"clash with {rival}")


@prints(WonClash)
def _won_clash(condition: WonClash, context: Context, holds: bool) -> str:
    return "you win" if holds else "you don't win"
