"""Clash (701.30)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing, player
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.card_choices import Clash, WonClash
from mtg_env.language.nodes.effects import Keep
from mtg_env.language.nodes.queries import Condition, Pile


@rule("deed", "clash with (a opponent|<one_player>)")
def _clash(s: Scope, one_player: Thing | None) -> Effect:
    rival = s.new_pile()
    s.mention(player(Pile(rival)))
    return w.do(Clash(one_player.selector if one_player else w.OPPONENT), w.keep(w.THEM, rival))


@rule("fact", "you win")
def _you_win(s: Scope) -> Condition:
    done = [e for e in walk(s.process) if isinstance(e, Effect) and not isinstance(e, Keep)]
    expect(done and isinstance(done[-1], Clash))
    return WonClash()
