"""Being prepared (722)."""

from mtg_env.language.grammar.keyword_actions import OBJECTS, worded
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.changes import EntersMarked
from mtg_env.language.nodes.effects import Mark
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Status

means("entry", {"prepared": EntersMarked(Status.PREPARED)})
means("quality", {"prepared": Filter(status=Status.PREPARED)})


@rule("act", "become/s (how:prepared|unprepared)")
def _becomes(s: Scope, how: str) -> Effect:
    assert s.subject is not None
    return Mark(s.in_play(s.subject), Status.PREPARED, how == "prepared")


worded(Mark(OBJECTS, Status.PREPARED, False), "{objects} become unprepared")
