"""Entering, copies and granted abilities, in cases that no scenario of built-in cards reaches."""

from observed import answer, position, put
from playing import permanent, resolve_all, state_of

from mtg_env.language.terms import Restriction, Status, Zone
from mtg_env.oracle import Printed, compile_card
from mtg_env.state.sight import known_in_hand


def card(name, kind, text):
    stats = {"power": "2", "toughness": "2"} if kind == "Creature" else {}
    return compile_card(Printed(name, "{0}", types=(kind,), text=text, **stats))


def in_hand(*printed):
    return put(card(*printed), 0, Zone.HAND)


NO_COUNTERS = "Rag can't have counters put on it."


def test_a_creature_that_cannot_have_counters_persists_without_one():
    """614.17d"""
    game = position(
        put(card("Rag", "Creature", f"{NO_COUNTERS}\nPersist")),
        in_hand("Snuff", "Instant", "Destroy target creature."),
    )
    answer(game, "cast")
    resolve_all(game)
    assert permanent(game, "Rag").counters.by_kind == {}


def test_a_creature_that_cannot_have_counters_gets_none_from_another_as_it_enters():
    """614.17d"""
    text = "Each other creature you control enters with an additional +1/+1 counter on it."
    game = position(
        put(card("Patron", "Creature", text)),
        in_hand("Rag", "Creature", NO_COUNTERS),
        in_hand("Plain", "Creature", ""),
    )
    for name in ("Rag", "Plain"):
        answer(game, f"cast {name}")
        resolve_all(game)
    assert [permanent(game, name).power for name in ("Rag", "Plain")] == [2, 3]


def test_one_effect_can_grant_two_static_abilities():
    text = 'Creatures have "This creature can\'t block" and "This creature can\'t be blocked."'
    game = position(put(card("Haze", "Enchantment", text)), put("Grizzly Bears"))
    both = Restriction.CANT_BLOCK | Restriction.CANT_BE_BLOCKED
    assert permanent(game, "Grizzly Bears").restrictions == both


def test_copies_of_a_face_down_creature_share_no_name():
    """201.2a"""
    text = "Destroy target creature and all other creatures with the same name as that creature."
    game = position(
        put("Wall of Deceit", status=Status.FACE_DOWN),
        *[in_hand("Twin", "Sorcery", "Create a token that's a copy of target creature.")] * 2,
        in_hand("Echo", "Sorcery", text),
    )
    for _ in range(2):
        answer(game, "cast Twin")
        if game.decision.kind == "targets":
            game.step(0)
        resolve_all(game)
    assert len(state_of(game).battlefield) == 3
    answer(game, "cast Echo")
    game.step(2)
    resolve_all(game)
    assert [bool(each.status & Status.TOKEN) for each in state_of(game).battlefield] == [
        False,
        True,
    ]


def test_a_player_who_knew_of_one_copy_takes_it_to_be_the_land_that_enters_tapped(table):
    game = table("free-for-all", *[put("Stone Quarry", 0, Zone.HAND)] * 2)
    state = state_of(game)
    player = state.players[0]
    for seat, land in zip((1, 2), player.hand, strict=True):
        state.show(land, 1 << seat)
    answer(game, "play")
    assert len(player.hand) == 1
    assert [known_in_hand(state, seat, player) for seat in (1, 2)] == [[], []]
