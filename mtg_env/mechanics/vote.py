"""Votes between two words (701.38)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import define, rule, terminal
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import Vote
from mtg_env.language.nodes.queries import Amount, Condition, Pile

terminal("ballot", lambda token: token.word if token.word.isalpha() else None)


@rule("event", "starting with you , each player votes for <first:ballot> or <second:ballot>")
def _vote(s: Scope, first: str, second: str) -> Effect:
    expect(first != second)
    pile = s.new_pile()
    s.votes = {first: Pile(pile), second: w.all_but(w.PLAYER, Pile(pile))}
    return w.do(Vote(first, second), w.keep(w.THEM, pile))


def _votes_for(s: Scope, ballot: str) -> Amount:
    expect(ballot in s.votes)
    return w.number_of(s.votes[ballot])


define("counted", "<ballot> vote/s", _votes_for)


@rule("fact", "<ballot> gets more votes [(tied:or the vote is tied)]")
def _gets_more(s: Scope, ballot: str, tied: str | None) -> Condition:
    votes = _votes_for(s, ballot)
    (against,) = (w.number_of(voters) for word, voters in s.votes.items() if word != ballot)
    return w.at_least(against if tied else w.plus(against, 1), votes)
