"""Instructions that choose something first, for a later sentence to name."""

from __future__ import annotations

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, rule
from mtg_env.language.grammar.refusals import RefusalError, expect
from mtg_env.language.grammar.scope import YOU, Scope, Thing, tally, yours_or
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import Choose, Mention, Move
from mtg_env.language.nodes.queries import Amount, Pile, Targeted
from mtg_env.language.terms import Zone
from mtg_env.oracle.rules.measures.this_way import this_way
from mtg_env.oracle.rules.nouns.descriptions import Kind


@rule("deed", "choose <one_player> and <target>")
def _player_and_object(s: Scope, one_player: Thing, target: Thing) -> Effect:
    expect(isinstance(one_player.selector, Targeted))
    return w.do(w.mention(one_player.selector), w.mention(target.selector))


@rule(
    "last_clause",
    "you may exile <kind:a_kind> from <whose> hand or (the chosen|that) <noun> until <this> "
    "leaves the battlefield",
)
def _card_or_permanent(s: Scope, kind: Kind, whose: Thing, noun: str, this: Thing) -> Effect:
    expect(kind.zone == 0 and s.seen is not None and s.deeds[-1].verb == "revealed")
    permanent = s.recall(noun)
    among = w.both(kind.filter & w.IN_HAND & yours_or(whose.selector), s.in_play(permanent))
    s.move(permanent, None)
    return w.do(Choose(w.YOU, among, 0), Move(w.THEM, Zone.EXILE, until_leaves=True))


@rule("last_clause", "you may blight <integer> . if you do , <@clauses>")
def _blight_and_name(s: Scope, integer: int, clauses: Phrase) -> Effect:
    expect(clauses.contains("the blighted creature") and not s.coming)
    pile = s.new_pile()
    s.mention(Thing(Pile(pile), frozenset({"creature", "blighted"})))
    s.doer = s.told = YOU
    then = w.do(w.add_counters(Pile(pile), w.MINUS_ONE, integer), clauses.read(s))
    choice = Choose(w.YOU, w.CREATURE & w.YOURS, 0)
    return w.do(choice, w.keep(w.THEM, pile), w.if_(w.at_least(1, tally(pile)), then))


@rule("definite", "the blighted creature")
def _the_blighted(s: Scope) -> Thing:
    if not any("blighted" in each.nouns for each in s.mentions):
        raise RefusalError("a reference to nothing")
    return s.recall("blighted")


@rule("reference", "(word:the|each) chosen <noun>")
def _the_target(s: Scope, word: str, noun: str) -> Thing:
    """Of a spell that has so far done nothing but name a target."""
    only_names = len(s.process) == 1 and isinstance(s.process[0], Mention)
    things = [each for each in s.mentions if each.selector != w.THIS]
    expect(s.source.is_spell and only_names and len(things) == 1)
    (thing,) = things
    expect(isinstance(thing.selector, Targeted) and noun in thing.nouns)
    return s.recall(noun, many=thing.is_several and word == "each")


@rule("counted", "<kind> returned to your hand this way")
def _your_own_returned(s: Scope, kind: Kind) -> Amount:
    """Targets that you own can go to no other hand."""
    are_yours = all(each.filter == each.filter & w.owned_by(w.YOU) for each in s.targets)
    only_targets = len(s.deeds) == 1 and len(s.process) == 2 and isinstance(s.process[0], Mention)
    expect("card" not in kind.nouns and s.targets and are_yours and only_targets)
    return this_way(s, kind, "returned")
