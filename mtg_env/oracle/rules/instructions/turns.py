"""Extra and skipped turns and steps, ending the turn, controlling a player, and winning."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Effect, Static
from mtg_env.language.nodes.changes import Rule, SpecialRule
from mtg_env.language.nodes.queries import Amount, Condition, During, Filter, Fixed, Selector
from mtg_env.language.terms import Special, Step
from mtg_env.oracle.rules.continuous.statics import Statics, one_static
from mtg_env.oracle.rules.measures.amounts import scaled
from mtg_env.oracle.rules.structure.sentences import amend

_SKIPS: Final = {
    "untap": Special.SKIPS_UNTAP,
    "upkeep": Special.SKIPS_UPKEEP,
    "draw": Special.SKIPS_DRAW,
}


@rule("deed", "take/s <count> extra turn/s after this one [<per>]")
def _extra_turn(s: Scope, count: Amount, per: Amount | None) -> Effect:
    return e.ExtraTurn(s.actor(), scaled(count, per))


means(
    "in_that_turn",
    {
        "skip the untap step of that turn": e.SkipStep(w.YOU, Step.UNTAP),
        "at the beginning of that turn 's end step , you lose the game": e.Delay(
            w.at(w.YOUR_END_STEP, e.LoseGame(w.YOU)), w.THIS, repeats=True
        ),
    },
)


@rule("in_that_turn", "during that turn , <@standing>")
def _during_that_turn(s: Scope, standing: Phrase) -> Effect:
    statics: Statics = standing.read(s.within(s.source))
    expect(all(isinstance(each.affected, Filter) and each.condition is None for each in statics))
    expect(all(isinstance(change, Rule) for each in statics for change in each.changes))
    return w.do(*(w.until_end_of_turn(each.affected, *each.changes) for each in statics))


@rule("event", "<in_that_turn>")
def _in_that_turn(s: Scope, in_that_turn: Effect) -> Effect:
    def with_it(turn: e.ExtraTurn) -> Effect:
        require((turn.who, turn.count) == (w.YOU, Fixed(1)), "a reference to nothing")
        return replace(turn, during=w.do(*filter(None, [turn.during, in_that_turn])))

    return amend(s, e.ExtraTurn, with_it)


@rule("deed", "skip/s (your|their) next <count> turns")
def _skip_turns(s: Scope, count: Amount) -> Effect:
    return e.SkipTurn(s.actor(), count=count)


@rule("deed", "skip/s (your|their) next (step:untap|draw) step")
def _skip_step(s: Scope, step: str) -> Effect:
    return e.SkipStep(s.actor(), Step.UNTAP if step == "untap" else Step.DRAW)


@rule(
    "standing",
    "(who:skip your) (step:untap|upkeep|draw) step",
    "(who:players skip their) (step:untap|upkeep|draw) steps",
)
def _skips(s: Scope, who: str, step: str) -> Statics:
    return one_static(w.PLAYER if "players" in who else w.YOU, SpecialRule(_SKIPS[step]))


@rule("standing", "skip your (step:untap|upkeep|draw) step if <condition>")
def _skips_if(s: Scope, step: str, condition: Condition) -> Statics:
    return (Static(w.YOU, (SpecialRule(_SKIPS[step]),), condition),)


@rule("standing", "if <anyone> would begin a extra turn , that player skips that turn instead")
def _no_extra_turns(s: Scope, anyone: Selector) -> Statics:
    return one_static(anyone, SpecialRule(Special.SKIPS_EXTRA_TURNS))


means("deed", {"end the turn": e.EndTurn()})
means(
    "event",
    {
        "there (is|'s) a additional combat phase after this phase": w.EXTRA_COMBAT,
        "after this [combat] phase , there 's a additional combat phase": w.EXTRA_COMBAT,
        "after this main phase , there are two additional combat phases": w.if_(
            During(1 << Step.MAIN1 | 1 << Step.MAIN2), w.EXTRA_COMBAT, w.EXTRA_COMBAT
        ),
    },
)
define("deed", "win/s the game", lambda s: e.WinGame(s.actor()))


@rule(
    "event",
    "you (control|gain control of) <who:one_player> during (that player 's|their) next turn "
    "[. after that turn , that player (extra:takes) a extra turn]",
)
def _control(s: Scope, who: Thing, extra: str | None) -> Effect:
    return e.ControlPlayer(who.selector, bool(extra))


means(
    "event",
    {
        "you can't lose the game this turn and your opponents can't win the game this "
        "turn": w.until_end_of_turn(w.YOU, w.CANT_LOSE)
    },
)
