"""Changes to the rules of the game that are said as whole clauses."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.predicates import subject_of
from mtg_env.language.english.continuous.sizes import letter
from mtg_env.language.english.continuous.whole_rules import Changes, says_timed, says_whole
from mtg_env.language.english.grammar import Phrase, capitalized, number, spaced
from mtg_env.language.english.paying.costs import cost_text
from mtg_env.language.english.queries import all_of, any_of, kind, one, select, several, value
from mtg_env.language.english.structure.inner_instructions import instructions
from mtg_env.language.nodes import changes, searching
from mtg_env.language.nodes.changes import Restrict, SpecialRule
from mtg_env.language.nodes.damage_rules import MultiplyLifeLoss
from mtg_env.language.nodes.faces import MayBeLookedAt
from mtg_env.language.nodes.queries import ControllerOf, Except, Filter, Fixed, Selector
from mtg_env.language.terms import ANY_NUMBER, Restriction, Special

_FIXED_LIFE: Final = (
    Restrict(Restriction.CANT_GAIN_LIFE | Restriction.CANT_LOSE_LIFE),
    MultiplyLifeLoss(0),
)
_SKIPS: Final = {
    Special.SKIPS_UNTAP: "untap",
    Special.SKIPS_UPKEEP: "upkeep",
    Special.SKIPS_DRAW: "draw",
}
_AS_THOUGH: Final = {Special.AS_THOUGH_WITHER: "wither", Special.AS_THOUGH_INFECT: "infect"}
_HAS_DRAWN: Final = w.is_among(w.this_turn(w.draws(w.PLAYER)))


@says_whole(SpecialRule)
def _special(affected: Selector, parts: Changes, context: Context) -> str | None:
    match parts:
        case (SpecialRule(bit),):
            return _for_players(affected, bit, context) or _for_permanents(affected, bit, context)
    return None


@says_timed(SpecialRule)
def _cant_lose(affected: Selector, parts: Changes, context: Context, now: str) -> str | None:
    if (affected, parts) != (w.YOU, (w.CANT_LOSE,)):
        return None
    return spaced("you can't lose the game", now, "and your opponents can't win the game", now)


def _for_players(affected: Selector, bit: int, context: Context) -> str | None:
    if bit in _SKIPS and affected == w.YOU:
        return f"skip your {_SKIPS[bit]} step"
    if bit == Special.SKIPS_EXTRA_TURNS:
        who = any_of(affected, context).subject
        return f"if {who} would begin an extra turn, that player skips that turn instead"
    if bit == Special.CANT_DRAW:
        for players in (w.PLAYER, w.OPPONENT):
            if affected == players & _HAS_DRAWN:
                return f"{select(players, context)} can't draw more than one card each turn"
    if bit in _AS_THOUGH:
        to = "" if affected == w.PERMANENT_OR_PLAYER else f"to {subject_of(affected, context)}"
        return spaced("all damage is dealt", to, f"as though its source had {_AS_THOUGH[bit]}")
    return None


def _for_permanents(affected: Selector, bit: int, context: Context) -> str | None:
    as_unblocked = "assign its combat damage as though it weren't blocked"
    match bit:
        case Special.MAY_STAY_TAPPED if affected == w.THIS:
            return f"you may choose not to untap {context.this} during your untap step"
        case Special.MAY_ASSIGN_AS_UNBLOCKED if affected == w.THIS:
            return f"you may have {context.this} {as_unblocked}"
        case Special.MAY_ASSIGN_AS_UNBLOCKED if getattr(affected, "whose", 0) == w.YOURS.whose:
            return f"for {select(affected, context)}, you may have that creature {as_unblocked}"
        case Special.UNTAPS_WITH_OTHERS:
            return f"untap {all_of(affected, context)} during each other player's untap step"
        case Special.ENTERS_UNNOTICED:
            return f"{subject_of(affected, context)} entering don't cause abilities to trigger"
        case Special.KEEPS_DAMAGE:
            return f"damage isn't removed from {subject_of(affected, context)} during cleanup steps"
        case Special.EXEMPT_FROM_LEGEND_RULE:
            to = "" if affected == w.PERMANENT else f"to {subject_of(affected, context)}"
            return spaced('the "legend rule" doesn\'t apply', to)
    return None


@says_whole(Restrict)
def _restricted(affected: Selector, parts: Changes, context: Context) -> str | None:
    if parts == _FIXED_LIFE:
        return f"{select(affected, context).possessive} life total can't change"
    if parts == (w.CANT_ACTIVATE,):
        what = subject_of(affected, context)
        whose = f"{what.possessive} activated abilities"
        whose = f"activated abilities of {what}" if what.plural else whose
        return f"{whose} can't be activated"
    return None


@says_whole(changes.MustBlock)
def _lure(affected: Selector, parts: Changes, context: Context) -> str | None:
    match parts:
        case (changes.MustBlock(attacker),) if attacker in (w.THIS, w.ENCHANTED):
            if isinstance(affected, Filter):
                blockers = several(affected, context)
                return f"all {blockers} able to block {select(attacker, context)} do so"
    return None


@says_whole(changes.IgnoreLandwalk)
def _no_landwalk(affected: Selector, parts: Changes, context: Context) -> str | None:
    match parts:
        case (changes.IgnoreLandwalk(keyword),) if affected == w.CREATURE:
            had = "landwalk abilities" if keyword == "landwalk" else keyword
            lost = "those abilities" if keyword == "landwalk" else keyword
            return f"creatures with {had} can be blocked as though they didn't have {lost}"
    return None


@says_whole(changes.CantAttackPlayers)
def _defenders(affected: Selector, parts: Changes, context: Context) -> str | None:
    match parts:
        case (changes.CantAttackPlayers(ControllerOf(Filter() as like), True),):
            limit = f"if defending player controls {one(like, context)}"
        case (changes.CantAttackPlayers(Filter() as players, True),):
            if not (fact := _defender_who(players, context)):
                return None
            limit = f"if {fact}"
        case (changes.CantAttackPlayers(Except(whom, but), True),) if whom == w.PLAYER:
            if not (fact := _defender_who(but, context)):
                return None
            limit = f"unless {fact}"
        case _:
            return None
    return f"{subject_of(affected, context).subject} can't attack {limit}"


def _defender_who(players: Selector, context: Context) -> str:
    if isinstance(players, ControllerOf) and isinstance(players.of, Filter):
        return f"defending player controls {one(players.of, context)}"
    if players == w.PLAYER & w.with_counter(w.POISON):
        return "defending player is poisoned"
    who = kind(players, context) if isinstance(players, Filter) else ""
    return f"defending player {who.removeprefix('player who ')}" if " who " in who else ""


@says_whole(changes.AttackTax)
def _attack_tax(affected: Selector, parts: Changes, context: Context) -> str | None:
    rule = parts[0]
    if parts[1:] or not isinstance(rule, changes.AttackTax):
        return None
    whom = any_of(affected, context).text
    if rule.planeswalkers:
        whom += f" or planeswalkers {'you' if affected == w.YOU else 'they'} control"
    price = "" if rule.generic is None else f"{{{letter(rule.generic, context)}}}"
    price += cost_text(rule.cost, context) if rule.cost.mana.text or not price else ""
    return (
        f"creatures can't attack {whom} unless their controller pays {price} for each of those "
        "creatures"
    )


@says_whole(changes.HandSize)
def _hand_size(affected: Selector, parts: Changes, context: Context) -> str | None:
    rule = parts[0]
    if parts[1:] or not isinstance(rule, changes.HandSize):
        return None
    if rule == w.maximum_hand_size(ANY_NUMBER):
        return subject_of(affected, context).does("have no maximum hand size")
    amount = rule.amount
    size = number(abs(amount.value)) if isinstance(amount, Fixed) else value(amount, context)
    if rule.relative:
        is_less = isinstance(amount, Fixed) and amount.value < 0
        size = f"{'reduced' if is_less else 'increased'} by {size}"
    elif not isinstance(amount, Fixed):
        size = f"equal to {size}"
    return f"{select(affected, context).possessive} maximum hand size is {size}"


@says_whole(changes.TriggersAgain)
def _triggers_again(affected: Selector, parts: Changes, context: Context) -> str | None:
    match parts:
        case (changes.TriggersAgain(entering),):
            ability = f"a triggered ability of {any_of(affected, context)}"
            return (
                f"if {one(entering, context)} entering causes {ability} to trigger, that ability "
                "triggers an additional time"
            )
    return None


@says_whole(changes.MustTarget)
def _must_target(affected: Selector, parts: Changes, context: Context) -> str | None:
    match parts:
        case (changes.MustTarget(wanted),):
            return (
                f"while {any_of(affected, context).does('are')} choosing targets as part of "
                "casting a spell they control or activating an ability they control, that player "
                f"must choose at least one {kind(wanted, context)} on the battlefield if able"
            )
    return None


@says_whole(MayBeLookedAt)
def _may_look(affected: Selector, parts: Changes, context: Context) -> str | None:
    return None if parts[1:] else f"you may look at {subject_of(affected, context)} any time"


@says_whole(
    searching.ControlledWhileSearching, searching.SearchesOnlyTop, searching.ExilesWhatIsFound
)
def _searching(affected: Selector, parts: Changes, context: Context) -> str | None:
    match parts:
        case (searching.ControlledWhileSearching(),):
            players = subject_of(affected, context)
            return f"you control {players} while they're searching their libraries"
        case (searching.SearchesOnlyTop(count),):
            return (
                f"if {any_of(affected, context)} would search a library, that player searches the "
                f"top {number(count)} cards of that library instead"
            )
        case (searching.ExilesWhatIsFound(then),):
            who = any_of(affected, context).does("are")
            sequel = instructions(then, context, them=Phrase("those cards", True, True))
            return (
                f"while {who} searching their library, they exile each card they find. "
                f"{capitalized(sequel)}"
            )
    return None
