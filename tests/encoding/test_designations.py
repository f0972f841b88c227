"""Designations, the later bits of a status, and objects that are in none of the usual zones."""

from observed import Seen, answer, position, put
from playing import assert_same_view, resolve_all

from mtg_env import cards
from mtg_env.encoding.features import COLUMNS, feature_table
from mtg_env.encoding.floats import NAMES, to_floats
from mtg_env.encoding.word_codes import word_code
from mtg_env.engine.timeline import Timeline
from mtg_env.game import game_on
from mtg_env.language import words as w
from mtg_env.language.node_ids import card_id
from mtg_env.language.nodes.abilities import Card, Room, SpecialAction
from mtg_env.language.nodes.costs import NO_MANA
from mtg_env.language.nodes.effects import Designate, Mark, Move, Pair, PhaseOut, Venture
from mtg_env.language.terms import LEVEL, Status, Type, Zone
from mtg_env.state.decisions import Act, Ask
from mtg_env.state.history import Happened
from mtg_env.state.match import Match

FREE = w.mana("{0}")


def using(effect, *placed):
    """A position in which the first seat's artifact, in the first row, has the effect."""
    return position(put(w.artifact("Tool", "{0}", w.activated(FREE, effect))), *placed)


def use(game, *answers):
    answer(game, "activate Tool", *answers)
    resolve_all(game)
    return Seen(game.observe(1)), str(game.view(1))


def test_a_designation_is_an_object_in_its_players_command_zone():
    monarch = Card("The Monarch", NO_MANA, Type.DESIGNATION | Type.LEGENDARY)
    seen, text = use(using(Designate(w.YOU, monarch)))
    row, event = seen.objects[-1], seen.events[0]
    assert (row.card, row.zone, row.controller) == (card_id(monarch), Zone.COMMAND, 1)
    assert row.types & Type.DESIGNATION
    assert (event.kind, event.card, event.player) == (Happened.DESIGNATED, row.card, 1)
    assert "command zone: The Monarch" in text
    assert "player_0 got The Monarch" in text


def test_the_level_of_a_designation():
    game = using(Designate(w.YOU, Card("The Ring", NO_MANA, Type.DESIGNATION)))
    for level in (1, 2):
        seen, text = use(game)
        assert seen.objects[-1].kinds == {word_code(LEVEL): level}
        assert f"The Ring (level {level})" in text


def test_a_dungeon_its_room_and_the_choice_of_the_next():
    def room(name, effect, *exits):
        return Room(name, w.when((), effect), exits)

    rooms = (
        *(room("Gate", w.gain_life(1), 1, 2), room("Well", w.gain_life(2), 3)),
        *(room("Study", w.draw(), 3), room("Tomb", w.gain_life(3))),
    )
    dungeon = Card("Maze", NO_MANA, Type.DUNGEON, (), rooms)
    game = using(Venture(dungeon))
    use(game)
    use(game)
    asked = Seen(game.observe(0))
    offered = feature_table([dungeon])[[row.node for row in asked.options]]
    assert asked.game.ask == Ask.ROOM
    assert offered[:, [COLUMNS["life_gained"], COLUMNS["cards_drawn"]]].tolist() == [[2, 0], [0, 1]]
    assert to_floats(game.observe(0))[NAMES.index(f"ask.{Ask.ROOM}")] == 1
    answer(game, "Study")
    seen, text = Seen(game.observe(1)), str(game.view(1))
    assert seen.objects[-1].kinds == {word_code(LEVEL): 3}
    assert (Happened.VENTURED, 3) in [(event.kind, event.amount) for event in seen.events]
    assert "Maze (room 3: Study)" in text


def test_a_later_status_tells_a_permanent_from_its_twin():
    status = Status.RING_BEARER
    angels = [put("Serra Angel")] * 2
    seen, text = use(using(Mark(w.target(w.CREATURE), status), *angels), "#2")
    assert [row.status & status for row in seen.named("Serra Angel")] == [status, 0]
    assert text.count("ring bearer") == 1


def test_partners():
    pair = Pair(w.target(w.CREATURE), w.target(w.CREATURE))
    creatures = map(put, ("Serra Angel", "Llanowar Elves", "Wind Drake"))
    seen, text = use(using(pair, *creatures), "Serra Angel", "Wind Drake")
    assert seen.at(seen.one("Serra Angel").partner).name == "Wind Drake"
    assert seen.at(seen.one("Wind Drake").partner).name == "Serra Angel"
    assert seen.one("Llanowar Elves").partner == 0
    assert "paired with Wind Drake #4" in text


def test_a_card_that_haunts():
    haunt = Move(w.target(w.LAND), Zone.EXILE, haunting=w.target(w.CREATURE))
    game = using(haunt, *map(put, ("Forest", "Serra Angel", "Wind Drake")))
    seen, text = use(game, "Wind Drake")
    assert seen.at(seen.one("Forest", Zone.EXILE).attached_to).name == "Wind Drake"
    assert "Forest (haunting Wind Drake #4)" in text


def test_what_has_phased_out_is_in_no_zone():
    seen, text = use(using(PhaseOut(w.target(w.CREATURE)), put("Serra Angel", 1)))
    angel = seen.one("Serra Angel", Zone.NOWHERE)
    assert (angel.status & Status.PHASED_OUT, angel.exiled_by) == (Status.PHASED_OUT, 1)
    assert "phased out" in text


def set_aside(name, status):
    """The first seat exiles a card from their hand by a special action."""
    move = Move(w.THIS, Zone.EXILE, face_down=status == Status.FORETOLD, status=status)
    card = w.creature(name, "{9}", name, len(name), 1, SpecialAction(FREE, move, "set aside"))
    game = position(put(card, 0, Zone.HAND))
    assert Seen(game.observe(0)).options[1].act == Act.SPECIAL
    assert to_floats(game.observe(0))[NAMES.index("options.1.activate")] == 1
    game.step(1)
    return game, card_id(card)


def test_everyone_sees_a_plotted_card():
    game, card = set_aside("Rogue", Status.PLOTTED)
    seen = Seen(game.observe(1))
    [row], [event] = seen.objects, seen.events
    assert (row.card, row.zone, row.status) == (card, Zone.EXILE, Status.PLOTTED)
    assert (event.kind, event.card) == (Happened.SPECIAL, card)
    assert "exile: Rogue (plotted)" in str(game.view(1))


def test_only_its_owner_sees_what_a_foretold_card_is():
    (game, card), (other, _) = (set_aside(name, Status.FORETOLD) for name in ("Elf", "Giant"))
    assert Seen(game.observe(0)).objects[0].card == card
    assert Seen(game.observe(1)).objects[0].status == Status.FORETOLD | Status.FACE_DOWN
    assert "face-down card (foretold)" in str(game.view(1))
    assert_same_view(game, other, 1)


def test_only_its_owner_sees_a_card_outside_the_game():
    forests = (cards.find("Forest"),) * 40
    shock, fog = (
        game_on(Timeline(Match((forests, forests), sideboards=((cards.find(name),), ())), 0, 0))
        for name in ("Shock", "Fog")
    )
    assert Seen(shock.observe(0)).count("Shock", Zone.OUTSIDE) == 1
    assert "outside the game: Shock" in str(shock.view(0))
    assert_same_view(shock, fog, 1)


def test_the_spells_cast_this_turn():
    storm = w.instant("Gust", "{0}", w.gain_life(w.number_of(w.this_turn(w.casts(w.PLAYER)))))
    game = position(*[put(storm, seat, Zone.HAND) for seat in (0, 0, 1)])
    answer(game, "cast", "cast", "pass", "cast")
    seen = Seen(game.observe(1))
    assert (seen.game.spells_cast, [row.spells_cast for row in seen.players]) == (3, [1, 2])
    assert "cast 2 this turn" in str(game.view(1))
