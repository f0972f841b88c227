"""The initiative (726), and the dungeon that it leads into."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keyword_actions import OBJECTS, worded
from mtg_env.language.grammar.parser import define, means
from mtg_env.language.nodes.abilities import Card, Effect, Room, Trigger
from mtg_env.language.nodes.costs import NO_MANA
from mtg_env.language.nodes.designations import CompletedDungeon
from mtg_env.language.nodes.effects import Designate, PutOntoBattlefield, Venture
from mtg_env.language.terms import Batch, Event, Type
from mtg_env.mechanics.goad import goad


def _room(name: str, *effects: Effect, exits: tuple[int, ...] = ()) -> Room:
    return Room(name, w.when((), *effects), exits)


_SKELETON: Final = w.token(4, 1, "B", "Skeleton", w.MENACE)
UNDERCITY: Final = Card(
    "Undercity",
    NO_MANA,
    Type.DUNGEON,
    abilities=(
        _room(
            "Secret Entrance",
            w.search(w.BASIC & w.LAND, w.to_hand(w.THEM), reveal=True),
            exits=(1, 2),
        ),
        _room("Forge", w.add_counters(w.target(w.CREATURE), w.PLUS_ONE, 2), exits=(3, 4)),
        _room("Lost Well", w.scry(2), exits=(4, 5)),
        _room("Trap!", w.lose_life(5, w.target(w.PLAYER)), exits=(6,)),
        _room("Arena", goad(w.target(w.CREATURE)), exits=(6, 7)),
        _room("Stash", w.create(w.TREASURE), exits=(7,)),
        _room("Archives", w.draw(), exits=(8,)),
        _room("Catacombs", w.create(_SKELETON), exits=(8,)),
        _room(
            "Throne of the Dead Three",
            w.reveal(w.top_cards(10)),
            w.choose(w.among(w.THEM, w.CREATURE)),
            PutOntoBattlefield(w.THEM, counter=w.PLUS_ONE, counters=3),
            w.until_your_next_turn(w.THEM, w.gains(w.HEXPROOF)),
            w.shuffle(),
        ),
    ),
)
_NAME: Final = "the initiative"
_IS_ATTACKED: Final = replace(
    w.deals_combat_damage_to(w.YOU, w.CREATURE), batch=Batch.ONCE_FOR_EACH_PLAYER
)
INITIATIVE: Final = w.designation(
    _NAME,
    w.at(w.YOUR_UPKEEP, Venture(UNDERCITY)),
    w.when(_IS_ATTACKED, Designate(w.THAT_PLAYER)),
    w.when(Trigger(Event.IS_DESIGNATED, w.YOU, counter=_NAME), Venture(UNDERCITY)),
)

define("deed", "take/s the initiative", lambda s: Designate(s.actor(), INITIATIVE))
worded(Designate(OBJECTS, INITIATIVE), "{objects} take the initiative")
means("fact", {"you have the initiative": w.is_a(w.YOU, w.with_designation(INITIATIVE))})
means("fact", {"you ('ve|have) completed a dungeon": CompletedDungeon()})
