"""Each field of a position reaches its copy and its hash, unless it is listed here with a reason.

A new number, flag or text needs nothing here. Any other new field needs a row in `other_values`.
"""

import pytest
from librt.vecs import vec
from mypy_extensions import i32, i64

from mtg_env import cards
from mtg_env.engine.digest import digest
from mtg_env.engine.timeline import Timeline
from mtg_env.language import words as w
from mtg_env.language.nodes.activation import ManaTerms
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Event, Layer, Zone
from mtg_env.starts.position import FIELDS
from mtg_env.state.faces import face_of
from mtg_env.state.in_force import InForce
from mtg_env.state.match import Board, Match, Placed
from mtg_env.state.objects import NOTHING, ChosenMode, StackChoices
from mtg_env.state.occurrences import Occurrence
from mtg_env.state.players import Mana
from mtg_env.state.random import Random
from mtg_env.state.statics import Continuous

ANTHEM = cards.find("Shifting Sliver")
SHOCK = cards.find("Shock")
MODE = face_of(SHOCK).script.modes[0]
OTHER_MODE = face_of(w.sorcery("Second Look", "{U}", w.draw(1))).script.modes[0]
FIRST, SECOND = 3, 4

# A game is copied only between procedures, and the hash does not see into one.
DURING_A_PROCEDURE = {
    "state": "procedure answer promised promised_by replacing searching picks restarted_by "
    "owed casts_in_resolution tested",
    "choices": "resolving",
}
NEVER_CHANGED = {"state": "match team_mask players_left", "player": "seat team", "object": "id"}
NOT_COPIED = {
    "state": "unasked defers_combat events witness",
    "player": "instant_options search_was_cut",
}
FOLLOW_FROM_THE_REST = {
    "state": "in_force stale touched changed decision legal_blocks",
    "player": "shown shown_to instant_options search_was_cut",
    "object": "altered",
    "effect": "does static on began measured",
}
DO_NOT_BEAR_ON_PLAY = {
    "state": "clock serial rounds positions history happenings actor truncated unasked "
    "defers_combat events witness",
    "player": "deck",
    "object": "serial",
}
# They grow in a loop, which would then never repeat a position.
COUNT_A_LOOP = {"state": "chain agreed serial_at_round", "choices": "chain"}
PARTS = {
    "state": lambda state: state,
    "player": lambda state: state.players[0],
    "object": lambda state: state.objects[FIRST],
    "choices": lambda state: state.stack[0].choices,
    "mode": lambda state: state.stack[0].choices.modes[0],
    "mana": lambda state: state.players[0].pool[0],
    "effect": lambda state: state.effects[0],
    "occurrence": lambda state: state.this_turn[0],
    "random": lambda state: state.random,
}


def position():
    zones = [Zone.BATTLEFIELD, Zone.BATTLEFIELD, Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD]
    board = Board(tuple(Placed(ANTHEM, zone, 0, 0) for zone in zones), (20, 20), ((), ()))
    state = Timeline(Match(((), ()), stop_always=True, board=board), 1, 0).state
    spell = state.make(face_of(SHOCK), 0, Zone.STACK)
    spell.choices = StackChoices(None)
    spell.choices.modes = (ChosenMode(MODE, [[FIRST]], None),)
    state.stack.append(spell)
    state.make(face_of(SHOCK), 0, Zone.EXILE)  # in no zone's list, until a test puts it in one
    state.players[0].pool = (Mana(1, 0, None),)
    state.effects = (Continuous(FIRST, (), Layer.ABILITY, 0),)
    state.this_turn = (Occurrence(Event.DIES, NOTHING, NOTHING, 0, ""),)
    return state


def other_values(state):
    spare, face = state.objects[-1], face_of(SHOCK)
    ids = "commanders_to_return phased_out newcomers echo_seen attackers blockers tapped_ahead"
    numbers = "agenda positions shown commander_damage devoured spent them ids extra_turns "
    numbers += "steps_to_skip merged attachments base_stats"
    pairs = "pairs unordered links exiled_until_leaves used further_blocks piles"
    seats = [state.players[0], state.players[1].copy()]
    seats[1].life = 3
    avatar = state.players[0].avatar.copy()
    avatar.set_count("poison", 1)
    state.links = ((FIRST, spare.id),)
    return {
        **dict.fromkeys(f"{ids} {numbers}".split(), (SECOND,)),
        **dict.fromkeys(pairs.split(), ((FIRST, SECOND),)),
        **{
            name: [spare]
            for name in "battlefield stack triggered library hand graveyard deck".split()
        },
        **dict.fromkeys("exile off_battlefield_sources delayed outside command".split(), (spare,)),
        **dict.fromkeys("effects this_turn pool modes".split(), ()),
        **dict.fromkeys("face card face_up_values own_values".split(), face),
        **dict.fromkeys("only selector".split(), Filter(colors=1)),
        **dict.fromkeys("touched history measured".split(), vec[i64]([FIRST])),
        "successors": vec[i32]([FIRST] * len(state.objects)),
        "known": vec[i32]([3] * len(state.objects)),
        "objects": [*state.objects[:-1], _damaged(spare)],
        "players": seats,
        "avatar": avatar,
        "random": Random(2),
        "in_force": InForce(),
        "decision": None,
        "legal_blocks": object(),
        "static": state.objects[FIRST].abilities.statics[0],
        "truncated": "a limit",
        "terms": ManaTerms(),
        "condition": w.METALCRAFT,
        "abilities": state.objects[FIRST].abilities.plus(w.FLYING),
        "counters": avatar.counters,
        "subtypes": frozenset(["Wall"]),
        "choices": StackChoices(w.FLYING),
        "ability": w.FLYING,
        "paid": ("kicker",),
        "names_cast": ("Shock",),
        "texts": (("Forest", "Swamp"),),
        "mode": OTHER_MODE,
        "targets": [[SECOND]],
        "shares": {FIRST: 2},
        "changes": ANTHEM.abilities[0].changes,
        "layers": Layer.MODIFY_STATS,
        "timestamp": 1_000,
        "first_new_id": 0,
        "subject": _damaged(state.objects[SECOND]),
    }


def _damaged(subject):
    twin = subject.copy()
    twin.damage = 1
    return twin


def fields_but(*left_out):
    found = []
    for part, find in PARTS.items():
        owner = find(position())
        names = list(getattr(owner, "__mypyc_attrs__", None) or vars(owner))
        skipped = [name for each in left_out for name in each.get(part, "").split()]
        assert set(skipped) <= set(names)
        found += [(part, name) for name in names if name not in skipped]
    return found


def change(state, values, part, name):
    owner = PARTS[part](state)
    old = getattr(owner, name)
    if name in values:
        new = values[name]
    elif old is NOTHING:
        new = values["subject"]
    else:
        assert isinstance(old, int | str), f"give {name!r} a row in other_values"
        new = not old if isinstance(old, bool) else old + ("x" if isinstance(old, str) else 1)
    setattr(owner, name, new)


def plain(value):
    """What a copy must keep of a value, whether it shares it or copies it."""
    if isinstance(value, list) or type(value).__name__.startswith("vec"):
        return [plain(each) for each in value]
    if type(value).__name__ in ("GameObject", "Player", "StackChoices", "Random"):
        names = getattr(value, "__mypyc_attrs__", None) or vars(value)
        return {name: plain(getattr(value, name)) for name in names if name != "instant_options"}
    return value


@pytest.mark.parametrize(
    ("part", "name"),
    fields_but(
        DURING_A_PROCEDURE, NEVER_CHANGED, FOLLOW_FROM_THE_REST, DO_NOT_BEAR_ON_PLAY, COUNT_A_LOOP
    ),
)
def test_the_hash_changes_with_each_field(part, name):
    state = position()
    values = other_values(state)
    before = digest(state, with_memory=True)
    change(state, values, part, name)
    assert digest(state, with_memory=True) != before


@pytest.mark.parametrize(
    ("part", "name"), fields_but(DURING_A_PROCEDURE, NEVER_CHANGED, NOT_COPIED)
)
def test_a_copy_has_each_field(part, name):
    state = position()
    change(state, other_values(state), part, name)
    copied, original = (getattr(PARTS[part](each), name) for each in (state.copy(), state))
    assert plain(copied) == plain(original)


def test_the_hash_tells_apart_numbers_that_differ_only_in_sign_or_high_bits():
    state, hashes = position(), set()
    lives = [0, -1, 1, -2, 2**31, 2**31 + 1, 2**62]
    for life in lives:
        state.players[0].life = life
        hashes.add(digest(state))
    assert len(hashes) == len(lives)


def test_what_piles_up_in_a_loop_does_not_keep_it_from_repeating():
    state = position()
    before = digest(state)
    state.this_turn *= 2
    state.effects *= 2
    assert digest(state) == before


def test_a_stored_position_has_each_field():
    """It names them in a table. Those that are listed here it writes one by one."""
    by_hand = {
        "state": "random players objects successors known effects first_new_id this_turn used "
        "history",
        "player": "avatar pool deck",
        "object": "face zone owner abilities counters card face_up_values subtypes choices "
        "own_values",
        "choices": "ability modes piles",
        "mode": "mode targets shares",
        "mana": "mask source_types only terms source",
        "effect": "changes selector condition",
        "occurrence": "subject that",
        "random": "a b c d",
    }
    forgotten_by_a_deal = {"state": "positions actor"}
    left_out = (DURING_A_PROCEDURE, NEVER_CHANGED, NOT_COPIED, FOLLOW_FROM_THE_REST)
    for part, name in fields_but(*left_out, by_hand, forgotten_by_a_deal):
        assert name in " ".join(FIELDS[type(PARTS[part](position()))].values()).split()
