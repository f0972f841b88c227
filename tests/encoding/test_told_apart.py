"""Two positions that differ in one thing differ in the columns for it, and on the text board."""

from dataclasses import replace

import numpy as np
from observed import Seen, answer, position, put
from playing import assert_same_view, resolve_all, state_of

from mtg_env import Deck, Game, cards
from mtg_env.encoding.layout import COLUMNS
from mtg_env.encoding.word_codes import EVERY_CREATURE_TYPE, word_code
from mtg_env.engine.timeline import Timeline
from mtg_env.game import game_on
from mtg_env.language import words as w
from mtg_env.language.nodes.abilities import EveryCreatureType, Trigger
from mtg_env.language.terms import Color, Event, Format, Step, Zone
from mtg_env.state.match import Board, Match

SUBTYPES = {f"objects.subtype_{place}" for place in range(4)}


def differences(first, second):
    """The columns in which the first seat's observations differ. Their text boards must too."""
    assert str(first.view(0)) != str(second.view(0))
    one, other = first.observe(0), second.observe(0)
    return {
        f"{array}.{name}"
        for array, columns in COLUMNS.items()
        for place, name in enumerate(columns)
        if not np.array_equal(one[array][..., place], other[array][..., place])
    }


def codes(*words):
    return set(map(word_code, words))


def after(game, *answers):
    answer(game, *answers)
    resolve_all(game)
    return game


def changer(change, *subjects):
    """Changes an opposing permanent, by an ability that leaves no trace of which change it was."""
    abilities = [
        w.activated(w.mana("{0}"), w.indefinitely(w.target(w.PERMANENT), e)) for e in change
    ]
    return position(put(w.artifact("Changer", "{0}", *abilities)), *subjects)


def test_creature_types():
    ways = [w.is_creature_type("Goblin"), w.is_creature_type("Elf", "Wizard")]
    goblin, elf = (
        after(changer(ways, put("Serra Angel", 1)), word, "Serra Angel")
        for word in ("Goblin", "Elf")
    )
    assert set() < differences(goblin, elf) <= SUBTYPES
    assert Seen(elf.observe(0)).one("Serra Angel").subtypes == codes("Elf", "Wizard")
    printed = Seen(position(put("Serra Angel", 0, Zone.HAND)).observe(0))
    assert printed.one("Serra Angel", Zone.HAND).subtypes == codes("Angel")


def test_land_types():
    ways = [w.is_land_type("Island"), w.is_land_type("Swamp")]
    island, swamp = (
        after(changer(ways, put("Forest", 1)), word, "Forest") for word in ("Island", "Swamp")
    )
    assert differences(island, swamp) == {"objects.subtype_0", "objects.land_types"}
    row = Seen(island.observe(0)).one("Forest")
    assert (row.subtypes, row.land_types) == (codes("Island"), Color.BLUE)


def test_every_creature_type_and_more_subtypes_than_columns():
    shifter = w.creature("Shifter", "{0}", "Shapeshifter", 1, 1, EveryCreatureType())
    many = [w.creature(n, "{0}", f"Ape Bat Cat Dog {n}", 1, 1) for n in ("Elk", "Fox")]
    every, elk, fox = Seen(position(*map(put, (shifter, *many))).observe(0)).objects
    assert every.subtypes == {EVERY_CREATURE_TYPE}
    assert elk.subtypes & fox.subtypes == codes("Ape", "Bat", "Cat")


def test_kinds_of_counter():
    stun, charge = (position(put("Forest", counters=((kind, 2),))) for kind in ("stun", "charge"))
    assert differences(stun, charge) == {"objects.counter_kind_0"}
    several = (("time", 3), ("+1/+1", 4), ("charge", 1))
    seen = Seen(position(put("Forest", counters=several), counters=((("oil", 5),), ())).observe(0))
    assert seen.one("Forest").kinds == {word_code("charge"): 1, word_code("time"): 3}
    assert seen.players[0].kinds == {word_code("oil"): 5}


def test_twins_with_different_kinds_of_counter_share_no_row():
    forests = [put("Forest", counters=((kind, 1),)) for kind in ("stun", "charge", "stun")]
    assert [row.count for row in Seen(position(*forests).observe(0)).objects] == [2, 1]


def transformed(cost, times):
    turn = w.activated(w.mana("{0}"), w.transform(w.THIS))
    front = w.creature(f"Cub {len(cost)}", cost, "Wolf", 1, 1, turn)
    back = replace(front, name="Howler", cost=cards.find("Forest").cost)
    game = position(put(w.double_faced(front, back)))
    for _ in range(times):
        after(game, "activate")
    return game


def test_which_face_is_up():
    back, front = transformed("{3}", 1), transformed("{3}", 2)
    assert "objects.face" in differences(back, front)
    assert [Seen(game.observe(0)).objects[0].face for game in (back, front)] == [1, 0]


def test_the_face_that_a_spell_was_cast_as():
    card = w.adventurer(
        w.creature("Giant", "{0}", "Giant", 4, 3), w.instant("Stomp", "{0}", w.gain_life(1))
    )
    faces = []
    for option in (1, 2):
        game = position(put(card, 0, Zone.HAND))
        game.step(option)
        faces += [(state_of(game).stack[0].face.name, Seen(game.observe(1)).objects[0].face)]
    assert sorted(faces) == [("Giant // Stomp", 0), ("Stomp", 1)]


def test_a_transformed_card_has_the_mana_value_of_its_front():
    """712.8e"""
    cheap, dear = transformed("{3}", 1), transformed("{3}{2}", 1)
    assert {each for each in differences(cheap, dear) if "events" not in each} == {
        "objects.mana_value"
    }
    assert [Seen(game.observe(0)).objects[0].mana_value for game in (cheap, dear)] == [3, 5]


def test_which_card_a_permanent_exiled():
    exile = w.activated(w.mana("{0}"), w.exile_until_this_leaves(w.target(w.CREATURE)))
    jails = [w.artifact(name, "{0}", exile) for name in ("Cage", "Pit")]
    games = []
    for first, second in (("Cage", "Pit"), ("Pit", "Cage")):
        game = position(*map(put, (*jails, "Serra Angel", "Wind Drake", "Llanowar Elves")))
        after(after(game, f"activate {first}", "Serra Angel"), f"activate {second}", "Wind Drake")
        seen = Seen(game.observe(0))
        assert seen.one("Serra Angel", Zone.EXILE).exiled_by == 1 + (first == "Pit")
        assert f"Serra Angel (exiled by {first}" in str(game.view(0))
        games.append(game)
    assert {each for each in differences(*games) if "events" not in each} == {"objects.exiled_by"}


def test_which_creature_a_trigger_is_about_once_it_has_died():
    watcher = w.enchantment("Vigil", "{0}", w.when(w.dies(w.CREATURE), w.gain_life(1)))
    games = []
    for power in (0, 1):
        angels = [put("Serra Angel", counters=(("+1/+1", 1 + n),)) for n in range(2)]
        kill = w.sorcery("Kill", "{0}", w.destroy(w.target(w.CREATURE)))
        game = position(put(watcher), *angels, put(kill, 0, Zone.HAND))
        answer(game, "cast Kill", f"#{2 + power}", "pass", "pass")
        seen = Seen(game.observe(0))
        dead = seen.at(seen.objects[0].event_subject)
        assert (dead.name, dead.zone, dead.power) == ("Serra Angel", Zone.NOWHERE, 5 + power)
        assert seen.objects[0].combat_target == 0
        assert f"about Serra Angel #{2 + power}" in str(game.view(0))
        games.append(game)
    assert differences(*games)


def test_which_creature_a_trigger_is_about_besides_its_source():
    blocks = w.when(Trigger(Event.BLOCKS, w.THIS, w.CREATURE), w.gain_life(1))
    guard = put(w.creature("Guard", "{0}", "Wall", 0, 9, w.REACH, blocks), 1)
    games = []
    for name in ("Llanowar Elves", "Wind Drake"):
        game = position(guard, put("Llanowar Elves"), put("Wind Drake"), step=Step.BEGIN_COMBAT)
        answer(game, "pass", "pass", "Llanowar", "Wind", "pass", "pass", "Guard", name)
        seen = Seen(game.observe(0))
        assert seen.at(seen.objects[0].event_other).name == name
        games.append(game)
    assert differences(*games) == {"objects.event_other", "objects.combat_target", "objects.status"}


def test_a_trigger_does_not_say_what_an_opponent_holds():
    drew = w.enchantment("Spy", "{0}", w.when(w.draws(w.PLAYER), w.gain_life(1)))
    games = [
        position(put(drew), put(name, 1, Zone.LIBRARY), active=1, step=Step.UPKEEP)
        for name in ("Shock", "Fog")
    ]
    for game in games:
        answer(game, "pass", "pass")
        assert len(state_of(game).stack) == 1
    assert_same_view(*games, 0)


def naming(change, word):
    game = position(put(w.artifact("Idol", "{0}", w.static(w.THIS, change)), 0, Zone.HAND))
    after(game, "cast")
    offered = {row.word for row in Seen(game.observe(0)).options}
    answer(game, word)
    return game, offered


def test_a_named_colour():
    (red, offered), (blue, _) = (naming(w.ENTERS_CHOOSING_A_COLOR, c) for c in ("red", "blue"))
    assert offered == {Color.WHITE, Color.BLUE, Color.BLACK, Color.RED, Color.GREEN}
    assert "objects.word" in differences(red, blue)
    assert Seen(red.observe(1)).objects[0].word == Color.RED


def test_a_named_type_has_the_code_of_that_subtype():
    change = w.ENTERS_CHOOSING_A_CREATURE_TYPE
    (angel, offered), (ape, _) = (naming(change, word) for word in ("Angel", "Ape"))
    [code] = Seen(position(put("Serra Angel")).observe(0)).objects[0].subtypes
    assert code in offered
    assert "objects.word" in differences(angel, ape)
    assert Seen(angel.observe(1)).objects[0].word == code


def test_what_is_left_in_the_viewers_library():
    def holding(*names):
        return position(*[put(name, 0, Zone.LIBRARY) for name in names])

    shocks, fogs = holding("Shock", "Shock", "Fog"), holding("Shock", "Fog", "Fog")
    assert differences(shocks, fogs) == {"library.count"}
    left = {row.name: row.count for row in Seen(shocks.observe(0)).library}
    assert left == {"Shock": 2, "Fog": 1, "Wastes": 3}
    assert_same_view(shocks, holding("Fog", "Shock", "Shock"), 0)
    assert_same_view(shocks, fogs, 1)


def test_the_library_does_not_say_which_of_its_cards_is_face_down_in_exile():
    hide = w.sorcery("Hide", "{0}", w.exile(w.top_cards(1), face_down=True))
    games = [
        after(position(put(hide, 0, Zone.HAND), *[put(n, 0, Zone.LIBRARY) for n in names]), "cast")
        for names in (("Shock", "Fog"), ("Fog", "Shock"))
    ]
    assert len(state_of(games[0]).exile) == 1
    assert_same_view(*games, 0)


def test_the_deck_lists():
    own = Deck({"Forest": 40})
    burn, lands = (
        Game([own, Deck({"Mountain": 40 - shocks, "Shock": shocks})], seed=0, first=0)
        for shocks in (4, 3)
    )
    assert differences(burn, lands) == {"decks.count"}
    for seat, rows in ((0, [1, 2]), (1, [2, 1])):
        seen = Seen(burn.observe(seat))
        assert [player.deck_rows for player in seen.players] == rows
        theirs = seen.decks[1:] if seat == 0 else seen.decks[:2]
        assert {row.name: row.count for row in theirs} == {"Mountain": 36, "Shock": 4}


def test_cards_past_the_last_row_of_a_list_are_counted():
    names = cards.names()[:70]
    seen = Seen(position(*[put(name, 0, Zone.LIBRARY) for name in names]).observe(0))
    assert (len(seen.library), seen.game.unlisted) == (64, 71 - 64)


def test_commander_objects_past_the_96th():
    def ending_with(last):
        piles = [put(name, 0, Zone.GRAVEYARD) for name in (*cards.names()[:300], last)]
        board = Board((*piles, put("Wastes", 0, Zone.LIBRARY)), (40,) * 4, ((),) * 4)
        match = Match(((),) * 4, stop_always=True, board=board, format=Format.COMMANDER)
        return game_on(Timeline(match, 0, -1))

    swamp, wastes = ending_with("Swamp"), ending_with("Wastes")
    assert "objects.card_low" in differences(swamp, wastes)
    seen = Seen(swamp.observe(0))
    assert (seen.game.rows, seen.game.left_out, seen.objects[-1].name) == (301, 0, "Swamp")
