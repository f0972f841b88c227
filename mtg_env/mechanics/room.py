"""What cards say of Rooms and their doors (709.5)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.own_names import is_called
from mtg_env.language.grammar.parser import define, means, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.layouts import DOORS
from mtg_env.language.nodes.abilities import Effect, Trigger
from mtg_env.language.nodes.effects import ChooseDoor
from mtg_env.language.nodes.faces import FULLY_UNLOCKS, UNLOCKS
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Event

_YOUR_ROOMS: Final = Filter(subtypes=("Room",)) & w.YOURS
_UNLOCKED_DOORS: Final = w.plus(*(w.number_of(_YOUR_ROOMS & Filter(status=door)) for door in DOORS))

define("this", "this room", lambda s: s.mention(s.this()))
is_called(_UNLOCKED_DOORS, "the number of unlocked doors among Rooms you control")
means("value", {"the number of unlocked doors among rooms you control": _UNLOCKED_DOORS})
define(
    "fact",
    "there are <integer> or more unlocked doors among rooms you control",
    lambda s, integer: w.at_least(integer, _UNLOCKED_DOORS),
)
means("deed", {"unlock a locked door of a room you control": ChooseDoor(_YOUR_ROOMS)})


@rule("trigger", "you unlock this door")
def _this_door(s: Scope) -> tuple[Trigger, ...]:
    """`room` tells the right half's from the left's."""
    expect("Room" in s.source.subtypes and not s.source.granted)
    s.mentions, s.has_x = (), False
    return (Trigger(Event.ACTS, w.THIS, counter=UNLOCKS[DOORS[0]]),)


@rule("trigger", "you fully unlock a room")
def _fully(s: Scope) -> tuple[Trigger, ...]:
    s.mentions, s.has_x, s.can_change_zone = (), False, True
    return (Trigger(Event.ACTS, _YOUR_ROOMS, counter=FULLY_UNLOCKS),)


@rule("deed", "(how:unlock a locked|lock or unlock a) door of <target>")
def _choose_door(s: Scope, how: str, target: Thing) -> Effect:
    expect(not target.is_several)
    return ChooseDoor(s.in_play(target), how.startswith("lock"))
