from observed import Seen, answer, position, put

from mtg_env import Game, cards
from mtg_env.encoding.features import COLUMNS, feature_table
from mtg_env.encoding.layout import EVENT_ROWS, Shown
from mtg_env.language.node_ids import card_id
from mtg_env.language.terms import Color, Keyword, Restriction, Status, Step, Type, Zone
from mtg_env.state.decisions import Act, Ask
from mtg_env.state.history import Happened

DECKS = ["red-green-energy", "red-white-vehicles"]
RESOLVE = ("pass", "pass")


def hand(name, owner=0):
    return put(name, owner, Zone.HAND)


def has(row, **expected):
    assert {name: getattr(row, name) for name in expected} == expected


def features(name, node):
    row = feature_table([cards.find(name)])[node]
    return {column: row[place] for column, place in COLUMNS.items() if row[place]}


def test_the_game_row_is_relative_to_the_viewer():
    game = position(put("Forest"), hand("Forest", 1), active=1, step=Step.MAIN2)
    theirs, mine = Seen(game.observe(0)), Seen(game.observe(1))
    has(mine.game, turn=2, step=Step.MAIN2, active=0, stack=0, rows=2, left_out=0, over=0)
    has(mine.game, ask=Ask.PRIORITY, options=2, page=0, pages=1)
    assert mine.offered() == [(Act.PASS, 0), (Act.PLAY, "Forest")]
    has(theirs.game, turn=2, active=1, rows=1, ask=0, options=0, pages=0)
    assert theirs.options == []


def test_the_viewer_is_the_first_player():
    game = position(
        *[hand("Island"), hand("Island"), put("Shock", 1, Zone.GRAVEYARD)],
        put("Shock", 1, Zone.LIBRARY),
        lives=(7, 31),
        counters=((("energy", 4),), (("poison", 9),)),
    )
    answer(game, "play Island")
    me, other = Seen(game.observe(0)).players
    has(me, playing=1, ally=1, life=7, poison=0, energy=4, hand=1, library=3, lands_played=1)
    has(other, playing=1, ally=0, life=31, poison=9, energy=0, hand=0, library=4, graveyard=1)
    assert [player.life for player in Seen(game.observe(1)).players] == [31, 7]


def test_the_end_of_the_game():
    game = position(put("Mountain"), hand("Lightning Bolt"), lives=(20, 1))
    answer(game, "Lightning Bolt", "player_1", *RESOLVE)
    seen = Seen(game.observe(0))
    has(seen.game, over=1, ask=0, options=0)
    has(seen.players[1], playing=0, life=-2)


def test_mulligans():
    game = Game(DECKS, seed=1, first=0)
    answer(game, "yes", "no")
    seen = Seen(game.observe(0))
    has(seen.game, turn=0, ask=Ask.BOTTOM, low=1, high=1)
    assert [player.mulligans for player in seen.players] == [1, 0]
    has(seen.events[0], kind=Happened.MULLIGAN, player=0, amount=1)


def test_mana_in_the_pool():
    game = position(*[put("Mountain")] * 4, put("Pristine Talisman"), hand("Geosurge"))
    answer(game, "Geosurge", *RESOLVE, "Pristine Talisman")
    me = Seen(game.observe(0)).players[0]
    has(me, white=0, blue=0, black=0, red=7, green=0, colorless=1, life=21)


def test_a_restriction_on_a_player():
    game = position(put("Stigma Lasher"), step=Step.BEGIN_COMBAT)
    answer(game, *RESOLVE, "Stigma Lasher", *RESOLVE * 3)
    me, other = Seen(game.observe(0)).players
    has(other, life=18, restrictions=Restriction.CANT_GAIN_LIFE, keywords=0)
    has(me, restrictions=0)


def test_a_permanent_has_its_current_characteristics():
    counters = (("+1/+1", 2), ("charge", 3))
    game = position(
        put("Serra Angel", 1, controller=0, status=Status.TAPPED, damage=1, counters=counters),
        put("Glorious Anthem"),
        put("Pacifism", 1, attached_to=0),
        put("Darksteel Relic"),
        put("Wind Drake", 1, counters=(("-1/-1", 1),)),
        put("Liliana Vess", 1),
    )
    seen = Seen(game.observe(0))
    angel = seen.one("Serra Angel")
    has(angel, card=card_id(cards.find("Serra Angel")), controller=0, owner=1, count=1)
    has(angel, types=Type.CREATURE, colors=Color.WHITE, status=Status.TAPPED, mana_value=5)
    has(angel, power=7, toughness=7, damage=1, plus_one=2, minus_one=0, other_counters=3)
    has(angel, keywords=Keyword.FLYING | Keyword.VIGILANCE)
    has(angel, restrictions=Restriction.CANT_ATTACK | Restriction.CANT_BLOCK)
    assert seen.at(seen.one("Pacifism").attached_to) is angel
    has(seen.one("Darksteel Relic"), keywords=Keyword.INDESTRUCTIBLE, colors=0)
    has(seen.one("Wind Drake"), power=1, toughness=1, minus_one=1, controller=1)
    has(seen.one("Liliana Vess"), loyalty=5, other_counters=0)
    has(Seen(game.observe(1)).one("Serra Angel"), controller=1, owner=0)


def test_lost_abilities_are_marked():
    seen = Seen(position(put("Llanowar Elves"), put("Humility")).observe(0))
    has(seen.one("Llanowar Elves"), status=Shown.ABILITIES_CHANGED)


def test_only_identical_objects_share_a_row():
    forests = [*[put("Forest")] * 3, put("Forest", status=Status.TAPPED), put("Forest", 1)]
    seen = Seen(position(*forests, hand("Forest"), hand("Forest")).observe(0))
    rows = [(row.controller, row.status, row.count) for row in seen.named("Forest")]
    assert rows == [(0, 0, 3), (0, Status.TAPPED, 1), (1, 0, 1)]
    has(seen.one("Forest", Zone.HAND), count=2)


def test_hidden_cards_have_rows_only_once_they_are_known():
    game = position(hand("Gitaxian Probe"), put("Island"), hand("Shock", 1))
    assert Seen(game.observe(0)).named("Shock", Zone.HAND) == []
    assert "Shock" not in str(game.view(0))
    has(Seen(game.observe(1)).one("Shock", Zone.HAND), status=0)
    answer(game, "Gitaxian Probe", "player_1", "no", *RESOLVE)
    has(Seen(game.observe(0)).one("Shock", Zone.HAND), controller=1)
    has(Seen(game.observe(1)).one("Shock", Zone.HAND), status=Shown.REVEALED)
    assert Seen(game.observe(1)).named("Wastes", Zone.HAND) == []


def test_a_known_card_in_a_library_has_its_depth():
    game = position(put("Liliana Vess"), put("Fog", 0, Zone.LIBRARY), put("Shock", 0, Zone.LIBRARY))
    answer(game, "Search")
    answer(game, *RESOLVE, "Shock")
    has(Seen(game.observe(0)).one("Shock", Zone.LIBRARY), depth=1)
    assert [row.name for row in Seen(game.observe(1)).objects] == ["Liliana Vess"]


def test_the_stack_and_its_targets():
    game = position(
        *[put("Mountain"), hand("Shock")],
        *[put("Island", 1), put("Island", 1), hand("Counterspell", 1)],
    )
    answer(game, "Shock", "player_1", "pass", "Counterspell")
    seen = Seen(game.observe(0))
    shock, counter = seen.one("Shock", Zone.STACK), seen.one("Counterspell", Zone.STACK)
    assert (seen.game.stack, counter.depth, shock.depth) == (2, 1, 2)
    assert seen.at(counter.target) is shock
    assert seen.at(shock.targeted_by) is counter
    assert seen.at(shock.target) is seen.players[1]
    assert seen.at(seen.players[1].targeted_by) is shock
    assert [(event.kind, event.name, event.player) for event in seen.events] == [
        (Happened.CAST, "Counterspell", 1),
        (Happened.CAST, "Shock", 0),
    ]


def test_an_ability_with_x_from_the_option_to_the_stack():
    game = position(put("Goblin Dynamo"), *[put("Mountain")] * 4)
    option = Seen(game.observe(0)).options[-1]
    assert option.act == Act.ACTIVATE
    assert features("Goblin Dynamo", option.node)["cost_x"] == 1
    answer(game, "{X}")
    seen = Seen(game.observe(0))
    has(seen.game, ask=Ask.X, low=0, high=3)
    assert seen.at(seen.game.source).name == "Goblin Dynamo"
    assert [(row.act, row.number) for row in seen.options] == [(Act.NUMBER, x) for x in range(4)]
    answer(game, "3")
    assert features("Goblin Dynamo", Seen(game.observe(0)).game.node)["is_target"] == 1
    answer(game, "player_1")
    ability = Seen(game.observe(1)).one("Goblin Dynamo", Zone.STACK)
    has(ability, types=Type.ABILITY, node=option.node, x=3, controller=1, target=-1)


def test_an_ability_points_at_its_source():
    game = position(put("Goblin Dynamo"))
    answer(game, "1 damage", "player_1")
    seen = Seen(game.observe(0))
    assert seen.at(seen.one("Goblin Dynamo", Zone.STACK).source) is seen.one("Goblin Dynamo")


def test_a_large_number_is_asked_in_ranges():
    game = position(hand("Green Sun's Zenith"), *[put("Forest")] * 100)
    answer(game, "Zenith")
    rows = [(row.act, row.number, row.last) for row in Seen(game.observe(0)).options]
    assert rows == [(Act.RANGE, low, low + 1) for low in range(0, 100, 2)]


def test_modes_and_optional_costs():
    game = position(
        *[hand("Take Down"), put("Forest"), put("Wind Drake", 1)],
        *[hand("Burst Lightning"), *[put("Mountain")] * 5],
    )
    answer(game, "Take Down")
    assert [(row.act, row.number) for row in Seen(game.observe(0)).options] == [
        (Act.MODE, 1),
        (Act.MODE, 2),
    ]
    answer(game, "each", "Burst Lightning", "yes", "player_1")
    seen = Seen(game.observe(0))
    has(seen.one("Take Down", Zone.STACK), modes=0b10)
    has(seen.one("Burst Lightning", Zone.STACK), modes=1 << 14)


def test_picks_so_far():
    game = position(
        hand("Furious Reprisal"),
        *[put("Mountain")] * 4,
        put("Wind Drake", 1),
        put("Serra Angel", 1),
    )
    answer(game, "Furious Reprisal")
    creature_first = game.clone()
    answer(game, "player_1")
    seen = Seen(game.observe(0))
    has(seen.game, ask=Ask.TARGETS, picks=1, low=2, high=2)
    assert [player.picked for player in seen.players] == [0, 1]
    answer(creature_first, "Wind Drake")
    has(Seen(creature_first.observe(0)).one("Wind Drake"), picked=1)
    has(Seen(creature_first.observe(1)).one("Wind Drake"), picked=0)


def test_shields():
    game = position(put("Aven Redeemer"), put("Cinderbones"), put("Swamp"), put("Swamp"))
    answer(game, "Aven Redeemer", "player_0", *RESOLVE, "activate Cinderbones", *RESOLVE)
    seen = Seen(game.observe(0))
    assert [player.shields for player in seen.players] == [2, 0]
    has(seen.one("Cinderbones"), shields=1)


def test_a_delayed_trigger_and_exile():
    game = position(hand("Turn to Mist"), put("Island"), put("Island"), put("Wind Drake", 1))
    answer(game, "Turn to Mist", *RESOLVE)
    seen = Seen(game.observe(0))
    has(seen.game, delayed=1)
    has(seen.one("Wind Drake", Zone.EXILE), owner=1)
    has(seen.one("Turn to Mist", Zone.GRAVEYARD), owner=0)


def test_combat():
    game = position(
        *[put("Serra Angel"), put("Grizzly Bears"), put("Wind Drake", 1)], step=Step.BEGIN_COMBAT
    )
    answer(game, *RESOLVE, "Serra Angel", "Grizzly Bears", *RESOLVE, "Wind Drake")
    seen = Seen(game.observe(1))
    has(seen.game, ask=Ask.BLOCK_TARGET, step=Step.BLOCKERS)
    assert seen.at(seen.game.about).name == "Wind Drake"
    assert seen.at(seen.one("Grizzly Bears").combat_target) is seen.players[0]
    answer(game, "Serra Angel")
    seen = Seen(game.observe(1))
    assert seen.at(seen.one("Wind Drake").combat_target) is seen.one("Serra Angel")
    fighting = Status.TAPPED | Status.ATTACKING | Status.BLOCKED | Status.BLOCKING
    assert {row.name: row.status & fighting for row in seen.objects} == {
        "Serra Angel": Status.ATTACKING | Status.BLOCKED,
        "Grizzly Bears": Status.ATTACKING | Status.TAPPED,
        "Wind Drake": Status.BLOCKING,
    }
    answer(game, *RESOLVE)
    died, damaged = Seen(game.observe(1)).events[:2]
    has(died, kind=Happened.DIED, name="Wind Drake", player=0)
    has(damaged, kind=Happened.DAMAGED, name="Grizzly Bears", player=0, amount=2)


def test_only_the_latest_events_are_kept():
    game = position(
        *[hand("Darksteel Relic")] * EVENT_ROWS, hand("Forest"), hand("Darksteel Relic")
    )
    for _ in range(EVENT_ROWS + 1):
        answer(game, "Darksteel Relic", *RESOLVE)
    answer(game, "Forest")
    events = [(event.kind, event.name) for event in Seen(game.observe(0)).events]
    assert events == [(Happened.PLAYED, "Forest")] + [(Happened.CAST, "Darksteel Relic")] * 15


def test_numbers_too_large_for_a_column_are_clipped():
    game = position(put("Wind Drake", counters=(("+1/+1", 100_000),)), lives=(70_000, 20))
    seen = Seen(game.observe(0))
    has(seen.one("Wind Drake"), power=32_767, toughness=32_767, plus_one=32_767, damage=0)
    has(seen.players[0], life=32_767, poison=0)
