"""Turns observations into the network's inputs.

Trained weights depend on the order and meaning of every input: a change here is a new
`checkpoint.FORMAT`.
"""

from __future__ import annotations

from typing import Final, NamedTuple

import numpy as np

from mtg_agents.ppo.cards import Cards
from mtg_agents.ppo.fights import Fights
from mtg_agents.ppo.packed import Array, Columns, clipped, columns, sums
from mtg_env.encoding.layout import COLUMNS, PLAYER_ROWS
from mtg_env.encoding.packed import Packed, spans
from mtg_env.language.terms import Restriction, Status, Type, Zone
from mtg_env.state.decisions import Act

GROUPS: Final = 4  # own permanents, opposing permanents, own hand, the stack
KINDS: Final = 64  # of `Ask`, of `Act`, and of step and whose turn. Any later kind is the last.

_DEMANDS: Final = Restriction.MUST_ATTACK | Restriction.MUST_BE_BLOCKED
_LIMIT: Final = 4  # on any input
_SIZES: Final = 8  # of mana value and toughness that are told apart in tallies
# How many of each mask's low bits are inputs. They make 64.
_BITS: Final = {
    "zone": 6,
    "types": 9,
    "colors": 5,
    "status": 12,
    "keywords_low": 15,
    "keywords_high": 10,
    "restrictions": 7,
}
_CONTROLLER, _ZONE, _TYPES, _STATUS, _COUNT = (
    COLUMNS["objects"].index(name) for name in ("controller", "zone", "types", "status", "count")
)
_ID_PARTS: Final = ("high", "low", "top")
_CARD = [COLUMNS["objects"].index(f"card_{part}") for part in _ID_PARTS]
_ALLY, _PLAYING, _LIFE, _POOL = (
    COLUMNS["players"].index(name) for name in ("ally", "playing", "life", "white")
)


class Inputs(NamedTuple):
    """A name that ends in `_card` indexes `cards`, and one that ends in `_row` indexes `rows`."""

    cards: Array  # the features of the cards and abilities that occur
    card_columns: Array  # which features those are: the others are all 0
    rows: Array  # objects. The first is nothing.
    row_card: Array
    row_group: Array  # `GROUPS` for each observation
    row_weight: Array  # in its group's sum
    games: Array
    game_card: Array
    source_row: Array
    about_row: Array
    ask: Array
    moment: Array
    options: Array
    option_card: Array
    option_row: Array
    option_game: Array
    option_place: Array
    act: Array


def inputs_for(packed: Packed, cards: Cards, card_width: int) -> Inputs:
    """Card features from `card_width` on are left out, as newer than the network."""
    board = _Board(packed, cards)
    game, options = board.game, board.options
    wanted = [board.card, board.game_card, board.option_card]
    used, places = np.unique(np.concatenate(wanted), return_inverse=True)
    row_card, game_card, option_card = np.split(places, np.cumsum([len(a) for a in wanted[:2]]))
    features = cards.table.rows[used, :card_width]
    card_columns = np.flatnonzero(features.any(0))
    row_group, row_weight = board.groups()
    return Inputs(
        cards=clipped(features.take(card_columns, 1), -8, 8) * np.float32(0.5),
        card_columns=card_columns,
        rows=np.concatenate([board.bits(), _matrix(board.row_numbers())], 1, dtype=np.float32),
        row_card=row_card,
        row_group=row_group,
        row_weight=row_weight,
        games=_matrix(board.game_numbers()),
        game_card=game_card,
        source_row=board.source,
        about_row=board.about,
        ask=np.minimum(game["ask"], KINDS - 1),
        moment=np.minimum(game["step"] * 2 + board.defending, KINDS - 1),
        options=_matrix(board.option_numbers()),
        option_card=option_card,
        option_row=board.subject,
        option_game=board.option_game,
        option_place=board.option_place,
        act=np.minimum(options["act"], KINDS - 1),
    )


def life_lead(packed: Packed) -> Array:
    """Each viewer's life, less that of their weakest opponent."""
    own, weakest = _leading_players(packed)
    lead: Array = own["life"] - weakest["life"]
    return lead


def _leading_players(packed: Packed) -> tuple[Columns, Columns]:
    """The viewer, and the opponent with least life."""
    players = packed["players"]
    rivals = (players[..., _ALLY] == 0) & (players[..., _PLAYING] == 1)
    weakest = np.where(rivals, players[..., _LIFE].astype(np.int32), 1 << 15).argmin(1)
    others = players[np.arange(len(players)), weakest]
    return columns("players", players[:, 0]), columns("players", others)


def _matrix(numbers: Columns) -> Array:
    return clipped(np.array([*numbers.values()], np.float32), -_LIMIT, _LIMIT).T


class _Board:
    """The objects that the network reads, with every reference turned into an index of them.

    Lands are only counted, and other zones than the battlefield, own hand and stack are left out,
    but an object that the decision points at is always read.
    """

    def __init__(self, packed: Packed, cards: Cards) -> None:
        self._packed, self._cards = packed, cards
        count = self._count = len(packed["game"])
        self.game = columns("game", packed["game"])
        self.options = columns("options", packed["options"])
        self._games = games = np.arange(count)
        self.option_game = games.repeat(packed.counts("options"))
        self.option_place = spans(np.zeros(count, np.intp), packed.counts("options"))
        self._rivals = packed["players"][..., _ALLY] == 0
        self.defending = self._rivals[games, self.game["active"]]
        self._first = packed.offsets["objects"][:-1]
        objects = np.concatenate(
            [np.zeros((1, len(COLUMNS["objects"])), np.int16), packed["objects"]]
        )
        of_game = np.append(0, games.repeat(packed.counts("objects")))
        side = of_game * 2 + self._rivals[of_game, objects[:, _CONTROLLER]]
        zone, is_land = objects[:, _ZONE], objects[:, _TYPES] & (Type.LAND | Type.CREATURE)
        in_play = zone == Zone.BATTLEFIELD
        card = cards.index(*objects[:, _CARD].T)
        self._count_mana(objects, side, card, in_play)
        grouped = in_play & (is_land != Type.LAND) | (zone == Zone.STACK)
        grouped |= (zone == Zone.HAND) & (objects[:, _CONTROLLER] == 0)
        read = grouped.copy()
        self._renumbered = np.arange(len(objects))
        read[0] = True
        for pointed_at in self._pointed_at():
            read[pointed_at] = True
        self._renumbered = read.cumsum() * read - read
        self.source, self.about, self.subject = self._pointed_at()
        self._rows = rows = columns("objects", objects[read])
        self._side, self._grouped = side[read], grouped[read]
        self._of_game, self._opposing = self._side >> 1, self._side & 1
        ability = self._node(rows) * (rows["types"] & Type.ABILITY != 0)
        self.card = np.where(ability > 0, ability, card[read])
        self.game_card = self._node(self.game)
        self.option_card = self._node(self.options)
        self._in_hand = rows["count"] * (self._grouped & (rows["zone"] == Zone.HAND))
        self._spells = self._in_hand * (rows["types"] & Type.LAND == 0)
        self._fights = Fights(rows, self._side, 2 * count)
        target = self._row(rows["combat_target"], self._of_game)
        self._combat = self._fights.prospects() | self._fights.engagements(target)

    def _node(self, rows: Columns) -> Array:
        return self._cards.index(*(rows[f"node_{part}"] for part in _ID_PARTS))

    def _row(self, references: Array, games: Array) -> Array:
        rows: Array = self._renumbered[(self._first[games] + references) * (references > 0)]
        return rows

    def _pointed_at(self) -> tuple[Array, Array, Array]:
        return (
            self._row(self.game["source"], self._games),
            self._row(self.game["about"], self._games),
            self._row(self.options["subject"], self.option_game),
        )

    def _count_mana(self, objects: Array, side: Array, card: Array, in_play: Array) -> None:
        makers = (in_play & self._cards.makes_mana[card]).nonzero()[0]
        copies, side, sides = objects[makers, _COUNT], side[makers], 2 * self._count
        untapped = objects[makers, _STATUS] & Status.TAPPED == 0
        self._sources = np.bincount(side, copies, sides).reshape(-1, 2)
        self._untapped = np.bincount(side, copies * untapped, sides).reshape(-1, 2)
        self._mana = self._untapped[:, 0] + self._packed["players"][:, 0, _POOL : _POOL + 6].sum(1)
        own = self._cards.adds[card[makers]] * (copies * (side & 1 == 0))[:, None]
        self._colors = sums(side >> 1, own, self._count)

    def groups(self) -> tuple[Array, Array]:
        zone = self._rows["zone"]
        group = np.where(zone == Zone.HAND, 2, np.where(zone == Zone.STACK, 3, self._opposing))
        weight = np.minimum(self._rows["count"], 8) * self._grouped / 4
        return self._of_game * GROUPS + group, weight.astype(np.float32)[:, None]

    def bits(self) -> Array:
        word, shift = np.zeros(len(self._side), "<u8"), 0
        for name, width in _BITS.items():
            word |= (self._rows[name] & (1 << width) - 1).astype(np.uint64) << np.uint64(shift)
            shift += width
        return np.unpackbits(word.view(np.uint8), bitorder="little").reshape(-1, shift)

    def row_numbers(self) -> Columns:
        rows, count = self._rows, len(self._side)
        aimer = self._row(rows["targeted_by"], self._of_game)
        harm = self._cards.harm[self.card[aimer]]
        short = rows["mana_value"] - self._sources[self._of_game, 0]
        holder = self._row(rows["attached_to"], self._of_game)
        return {
            "opposing": self._opposing,
            "copies": (rows["count"] - 1) / 2,
            **{name: rows[name] / 3 for name in ("power", "toughness", "damage", "mana_value")},
            **{name: rows[name] / 3 for name in ("plus_one", "minus_one", "loyalty", "x")},
            "other_counters": rows["other_counters"] / 3,
            "powerless": (rows["power"] <= 0) & (self._fights.creatures > 0),
            "ability": rows["types"] & Type.ABILITY != 0,
            "must_attack_or_be_blocked": rows["restrictions"] & _DEMANDS != 0,
            "attached": holder > 0,
            "attached_across": (holder > 0) & (self._opposing[holder] != self._opposing),
            "on_top": rows["depth"] == 1,
            "picked": rows["picked"] > 0,
            "shielded": rows["shields"] > 0,
            "targeted": aimer > 0,
            "targeted_by_opponent": (aimer > 0) & (self._opposing[aimer] == 1),
            "targeted_lethally": (harm > 0) & (harm >= self._fights.health),
            "offered": np.bincount(self.subject, minlength=count) * (rows["count"] > 0) > 0,
            "lands_short": np.maximum(short, 0) * (self._spells > 0) / 2,
            **self._combat,
        }

    def game_numbers(self) -> Columns:
        game, fights = self.game, self._fights
        players = _leading_players(self._packed)
        numbers: Columns = {
            "turn": game["turn"] / 15,
            "stack": game["stack"] / 2,
            "picks": game["picks"] / 3,
            "low": game["low"] / 3,
            "high": game["high"] / 5,
            "options": game["options"] / 8,
            "mana": self._mana / 4,
            "lands_played": players[0]["lands_played"],
            "mulligans": players[0]["mulligans"],
            "about_a_player": game["about"] < 0,
        }
        lands = np.bincount(self._of_game, self._in_hand - self._spells, self._count)
        numbers |= {"lands_in_hand": lands / 3}
        numbers |= {f"over_{count}_lands": lands > count for count in (0, 1, 2, 4, 5)}
        ready = fights.may_attack & (fights.untapped | fights.attacking)
        ready &= self._rows["status"] & Status.SICK == 0
        unblocked = (self._combat["engaged"] == 0) & (self._rows["status"] & Status.BLOCKED == 0)
        armies = {
            "all": fights.may_attack,
            "ready": ready,
            "unopposed": fights.may_attack & self._combat["unopposed"],
            "unblocked": fights.attacking & unblocked,
        }
        guards = self._total(fights.at_home)
        sizes = {name: self._total(army) for name, army in armies.items()}
        powers = {name: self._total(army * fights.power) for name, army in armies.items()}
        toughness = self._total(fights.health)
        for side, player in enumerate(players):
            life = np.maximum(players[1 - side]["life"], 1)
            own = {
                "life": player["life"] / 15,
                "danger": 4 / (np.maximum(player["life"], 0) + 2),
                "poison": player["poison"] / 5,
                "hand": player["hand"] / 4,
                "decking": 4 / (player["library"] + 2),
                "graveyard": player["graveyard"] / 10,
                "energy": player["energy"] / 4,
                "targeted": player["targeted_by"] > 0,
                "sources": self._sources[:, side] / 5,
                "untapped": self._untapped[:, side] / 4,
                "guards": guards[side] / 3,
                "toughness": toughness[side] / 10,
            }
            for name, power in powers.items():
                size = sizes[name][side]
                own |= {f"{name}_size": size / 3, f"{name}_power": power[side] / 8}
                own |= {f"{name}_threat": np.minimum(power[side] / life, 2)}
                own |= {f"{name}_lethal": power[side] >= life}
                if name in ("all", "ready"):
                    past = np.maximum(size - guards[1 - side], 0) / np.maximum(size, 1)
                    own[f"{name}_past_guards"] = np.minimum(power[side] * past / life, 2)
            numbers |= {f"{name}_{side}": value for name, value in own.items()}
        return numbers

    def _total(self, values: Array) -> Array:
        """Over creatures: the viewer's side, and then the other."""
        totals = np.bincount(self._side, values * self._fights.creatures, 2 * self._count)
        return totals.reshape(-1, 2).T

    def option_numbers(self) -> Columns:
        options, games, subject = self.options, self.option_game, self.subject
        fights, cards = self._fights, self._cards
        seat = clipped(-1 - options["subject"], 0, PLAYER_ROWS - 1)
        is_player = options["subject"] < 0
        life = self._packed["players"][games, seat, _LIFE]
        harm = np.maximum(cards.harm[self.game_card], cards.harm[self.card[self.source]])[games]
        about = self.about[games]
        is_creature = fights.creatures[subject] > 0
        meet = is_creature & (fights.creatures[about] > 0)
        dies, slays = fights.deaths(subject, about)
        excess = options["number"] - fights.health[about]
        return {
            "number": options["number"] / 4,
            "last_number": options["last"] / 50,
            "place": self.option_place / self._packed.counts("options")[games],
            "first": self.option_place == 0,
            "second": self.option_place == 1,
            "last": self.option_place == self._packed.counts("options")[games] - 1,
            "player": is_player,
            "opponent": is_player & self._rivals[games, seat],
            "life": is_player * life / 15,
            "finishes": is_player & (harm >= life),
            "harmed": is_creature & (harm > 0),
            "killed": is_creature & (harm >= fights.health[subject]),
            "is_source": (subject > 0) & (subject == self.source[games]),
            "dies": meet & dies,
            "slays": meet & slays,
            "lethal_number": (about > 0) & (excess >= 0),
            "exact_number": (about > 0) & (excess == 0),
            **self._spending(),
        }

    def _spending(self) -> Columns:
        """What a play would leave to spend, what it could kill, and what colours it would add."""
        games, subject, cards, rows = self.option_game, self.subject, self._cards, self._rows
        act = self.options["act"]
        casts = act == Act.CAST
        plays = casts | (act == Act.ACTIVATE)
        card = np.where(casts, self.card[subject], self.option_card)
        cost = np.where(casts, rows["mana_value"][subject], cards.cost[card]) * plays
        left = clipped(self._mana[games] - cost, 0, _SIZES - 1).astype(np.intp)
        dearest = np.zeros(self._count, np.int32)
        np.maximum.at(dearest, games, cost * casts)
        hand = self._tally(rows["mana_value"], self._spells)
        itself = casts & (self._spells[subject] > 0)
        follow_ups = np.maximum(hand[games, left] - itself * (cost <= left), 0)
        enemies = self._fights.creatures * self._opposing
        harm = clipped(cards.harm[card], 0, _SIZES - 1) * plays
        victims = self._tally(self._fights.health, enemies)[games, harm]
        spoils = self._tally(self._fights.health, enemies * rows["mana_value"])[games, harm]
        pips = cards.pips[self.card] * self._spells[:, None]
        wanted = sums(self._of_game, pips, self._count)
        adds = cards.adds[self.card[subject]]
        return {
            "cost": cost / 3,
            "left": plays * left / 3,
            "taps_out": plays & (left == 0),
            "dearest": casts & (cost == dearest[games]),
            "follow_ups": plays * np.sqrt(follow_ups),
            "victims": np.sqrt(victims),
            "spoils": spoils / np.maximum(victims, 1) / 3,
            "new_color": (adds * ((wanted > 0) & (self._colors == 0))[games]).sum(1),
            "color_need": (adds * (wanted / (1 + self._colors) ** 2)[games]).sum(1) / 2,
        }

    def _tally(self, sizes: Array, weights: Array) -> Array:
        """For each observation and size, the total weight of the rows of at most that size."""
        places = self._of_game * (_SIZES + 1) + clipped(sizes, 0, _SIZES)
        tally = np.bincount(places, weights, self._count * (_SIZES + 1))
        return tally.reshape(self._count, -1).cumsum(1)
