"""Clash (701.30)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Deed, Scope, Thing, player
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Condition, Pile


@rule("deed", "clash with (a opponent|<one_player>)")
def _clash(s: Scope, one_player: Thing | None) -> Effect:
    rival, cards = s.new_pile(), s.new_pile()
    s.deeds += (Deed("clashed", cards, frozenset()),)
    s.mention(player(Pile(rival)))
    both = w.both(w.YOU, Pile(rival))
    own = w.among(Pile(cards), w.YOURS)
    return w.do(
        w.mention(one_player.selector) if one_player else w.choose(w.OPPONENT),
        w.keep(w.THEM, rival),
        w.reveal(w.top_cards(1, both)),
        w.keep(w.THEM, cards),
        w.as_player(both, w.may(w.to_bottom(own), possible=w.exists(own))),
    )


@rule("fact", "you win")
def _you_win(s: Scope) -> Condition:
    """701.30d. A player with no card to reveal cannot win."""
    piles = [deed.pile for deed in s.deeds if deed.verb == "clashed"]
    expect(piles)
    yours, theirs = (w.among(Pile(piles[-1]), whose) for whose in (w.YOURS, w.NOT_YOURS))
    to_beat = w.plus(w.mana_value_of(theirs), w.number_of(theirs))
    return w.all_of(w.exists(yours), w.at_least(to_beat, w.mana_value_of(yours)))
