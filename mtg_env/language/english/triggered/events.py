"""The verbs of the events that abilities trigger on and look back on."""

from typing import Final, NamedTuple

from mtg_env.language.english.grammar import spaced, with_article
from mtg_env.language.english.terms import counter_noun
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.nodes.triggering import COMBAT, NONCOMBAT, Action
from mtg_env.language.terms import ENERGY, Event, Type, Zone


class Wording(NamedTuple):
    """`preposition` goes before the event's second object, and `anything` is the noun for one."""

    present: str
    past: str
    preposition: str = ""
    anything: str = ""


ANY_PLAYER: Final = Filter(zone=Zone.SEAT, types=Type.PLAYER)
STEPS: Final = {
    Event.UPKEEP_BEGINS: "upkeep",
    Event.DRAW_STEP_BEGINS: "draw step",
    Event.FIRST_MAIN_PHASE_BEGINS: "first main phase",
    Event.SECOND_MAIN_PHASE_BEGINS: "postcombat main phase",
    Event.COMBAT_BEGINS: "combat",
    Event.END_OF_COMBAT_BEGINS: "end of combat step",
    Event.END_STEP_BEGINS: "end step",
    Event.CLEANUP_BEGINS: "cleanup step",
}
# The named actions whose subject is what they are done to.
PASSIVE: Final[dict[str, str]] = {
    Action.PLAY: "played",
    Action.COPY: "copied",
    Action.ACTIVATE: "activated",
    Action.CREATE: "created",
    Action.COUNTER: "countered",
}
_IRREGULAR: Final = {
    "become": "became",
    "commit": "committed",
    "lose": "lost",
    "see": "saw",
    "surveil": "surveilled",
    "win": "won",
}
_RECIPIENT: Final = "permanent or player"
_WORDINGS: Final = {
    Event.ENTERS: Wording("enter", "entered", "from being", "card"),
    Event.LEAVES: Wording("leave the battlefield", "left the battlefield"),
    Event.DIES: Wording("die", "died"),
    Event.IS_CAST: Wording("are cast", "were cast", "by", "player"),
    Event.BECOMES_TAPPED: Wording("become tapped", "became tapped"),
    Event.BECOMES_UNTAPPED: Wording("become untapped", "became untapped"),
    Event.ATTACKS: Wording("attack", "attacked", "", "player or planeswalker"),
    Event.ATTACKS_ALONE: Wording("attack alone", "attacked alone"),
    Event.BLOCKS: Wording("block", "blocked", "", "attacker"),
    Event.BECOMES_BLOCKED: Wording("become blocked", "became blocked"),
    Event.CREWS: Wording("crew", "crewed", "", "Vehicle"),
    Event.DEALS_DAMAGE: Wording("deal damage", "dealt damage"),
    Event.DEALS_COMBAT_DAMAGE: Wording("deal combat damage", "dealt combat damage"),
    Event.DEALS_DAMAGE_TO: Wording("deal damage", "dealt damage", "to", _RECIPIENT),
    Event.DEALS_COMBAT_DAMAGE_TO: Wording(
        "deal combat damage", "dealt combat damage", "to", _RECIPIENT
    ),
    Event.IS_DEALT_DAMAGE: Wording("are dealt damage", "were dealt damage"),
    Event.IS_TURNED_FACE_UP: Wording("are turned face up", "were turned face up", "by", "player"),
    Event.IS_EXERTED: Wording("are exerted", "were exerted", "by", "player"),
    Event.IS_CYCLED: Wording("are cycled", "were cycled", "by", "player"),
    Event.IS_DISCARDED: Wording("are discarded", "were discarded", "by", "player"),
    Event.LOSES_LIFE: Wording("lose life", "lost life"),
    Event.GAINS_LIFE: Wording("gain life", "gained life"),
    Event.BECOMES_TARGET: Wording(
        "become the target", "became the target", "of", "spell or ability"
    ),
    Event.TRANSFORMS: Wording("transform", "transformed"),
    Event.DRAWS: Wording("draw a card", "drew a card"),
    Event.IS_UNBLOCKED: Wording("attack unblocked", "attacked unblocked"),
    Event.IS_SACRIFICED: Wording("are sacrificed", "were sacrificed", "by", "player"),
    Event.IS_DESTROYED: Wording("are destroyed", "were destroyed"),
    Event.LEAVES_GRAVEYARD: Wording("leave a graveyard", "left a graveyard"),
    Event.SHUFFLES: Wording("shuffle", "shuffled"),
    Event.IS_TAPPED_FOR_MANA: Wording(
        "are tapped for mana", "were tapped for mana", "by", "player"
    ),
}


def wording(event: int, counter: str = "") -> Wording:
    """For one event. The verbs are in the plural."""
    if event == Event.GETS_COUNTERS:
        counters = "{E}" if counter == ENERGY else f"{counter_noun(counter)}s"
        return Wording(
            f"get one or more {counters}", f"got one or more {counters}", "from", "player"
        )
    if event == Event.LOSES_A_COUNTER:
        one = with_article(counter_noun(counter))
        return Wording(f"lose {one}", f"lost {one}")
    if event == Event.IS_DESIGNATED:
        return Wording(f"gain {counter}", f"gained {counter}")
    if event == Event.ACTS and counter in PASSIVE:
        return Wording(f"are {PASSIVE[counter]}", f"were {PASSIVE[counter]}", "by", "player")
    if event == Event.IS_MOVED:
        origin = counter or "anywhere"
        return Wording(f"are put there from {origin}", f"were put there from {origin}")
    if event == Event.LEAVES and counter:
        return Wording(
            f"leave the battlefield for {counter}", f"left the battlefield for {counter}"
        )
    if counter in (COMBAT, NONCOMBAT):
        usual = _WORDINGS[event]
        present, past = (each.replace("damage", f"{counter} damage") for each in usual[:2])
        return usual._replace(present=present, past=past)
    if event == Event.ACTS:
        return Wording(counter, _in_the_past(counter))
    if event in STEPS:
        return Wording(spaced("begin their", STEPS[event]), spaced("began their", STEPS[event]))
    return _WORDINGS.get(event, Wording("", ""))


def _in_the_past(action: str) -> str:
    verb, space, rest = action.partition(" ")
    regular = verb[:-1] + "ied" if verb.endswith("ry") else verb.removesuffix("e") + "ed"
    return _IRREGULAR.get(verb, regular) + space + rest
