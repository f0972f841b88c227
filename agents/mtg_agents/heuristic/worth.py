"""What the heuristic agent thinks that things are worth, in points. A 2/2 is worth 58."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.language.terms import LOYALTY, Keyword, Restriction, Status, Type
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.sight import seen_face
from mtg_env.state.state import State

WIN: Final = 100_000
CARD: Final = 45  # one that has yet to be drawn
AVERAGE_DRAW: Final = 36  # a card less useful than this is scried to the bottom
SMALL_GAIN: Final = 15  # for what helps in a way that is not worked out
MORPH: Final = 58  # a face-down creature
POWER: Final = 14
TOUGHNESS: Final = 10
ONE_ENERGY: Final = 6
ONE_LOYALTY: Final = 10

_UNUSUAL: Final[i64] = Keyword.SHADOW | Keyword.HORSEMANSHIP | Keyword.FEAR | Keyword.INTIMIDATE
_EVASION: Final[i64] = Keyword.FLYING | Keyword.DOUBLE_STRIKE | _UNUSUAL
_FORCE: Final = Keyword.FIRST_STRIKE | Keyword.TRAMPLE | Keyword.LIFELINK | Keyword.MENACE
_DURABLE: Final = Keyword.DEATHTOUCH | Keyword.INDESTRUCTIBLE | Keyword.HEXPROOF


def side(state: State, seat: i64, other: i64) -> i64:
    """1 for the seat's own team, and -1 for an opponent."""
    return -1 if state.are_opponents(seat, other) else 1


def clamp(value: i64, low: i64, high: i64) -> i64:
    return low if value < low else high if value > high else value


def bit_count(mask: i64) -> i64:
    count: i64 = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count


def life_loss(life: i64, damage: i64) -> i64:
    """What it costs to lose life: more for the last points. Negative damage is a gain."""
    if damage > 0 and damage >= life:
        return WIN + 100 * (damage - life)
    return _life_worth(life) - _life_worth(life - damage)


def _life_worth(life: i64) -> i64:
    return 4 * life + 4 * clamp(life, 0, 10) + 10 * clamp(life, 0, 5)


def worth(subject: GameObject) -> i64:
    """Of a permanent, or of a card or spell as the permanent that it would be."""
    types = subject.types
    if types & Type.CREATURE:
        return _body(subject)
    if types & Type.PLANESWALKER:
        return 100 + ONE_LOYALTY * subject.count(LOYALTY)
    if types & Type.LAND:
        return 45 if len(subject.abilities.mana) > 0 else 5
    if subject.toughness > 0:
        return _body(subject) * 2 // 3  # a Vehicle
    return 25 + 12 * subject.face.mana_value


def face_up(state: State, seat: i64, subject: GameObject) -> GameObject:
    """Roughly what a face-down object would be, if the player knows. Any other is itself."""
    face = seen_face(state, seat, subject)
    if face is subject.face:
        return subject
    shown = subject.copy()
    shown.face = face
    shown.show_face()
    shown.controller = subject.controller
    shown.power += subject.power - subject.face.card.power
    shown.toughness += subject.toughness - subject.face.card.toughness
    return shown


def _body(creature: GameObject) -> i64:
    power = clamp(creature.power, 0, 1000)
    keywords, abilities = creature.keywords, creature.abilities
    total = 10 + POWER * power + TOUGHNESS * clamp(creature.toughness, 0, 1000)
    if keywords:
        total += power * (6 * bit_count(keywords & _EVASION) + 2 * bit_count(keywords & _FORCE))
        total += 14 * bit_count(keywords & _DURABLE) + 2 * bit_count(keywords)
    total += 8 * (len(abilities.activated) + len(abilities.triggered) + len(abilities.statics))
    total += 14 * len(abilities.mana)
    restrictions = creature.restrictions
    if restrictions & Restriction.DOESNT_UNTAP:
        return total // (5 if creature.status & Status.TAPPED else 2)
    if restrictions & Restriction.CANT_ATTACK or keywords & Keyword.DEFENDER:
        total = total // 2
    return total * 2 // 3 if restrictions & Restriction.CANT_BLOCK else total


def mana_of(permanent: GameObject) -> i64:
    """The types of mana that it can make, at any price."""
    mask: i64 = 0
    for ability in permanent.abilities.mana:
        mask |= ability.mana
        for more in ability.also:
            mask |= more
    return mask


def plain_colors(state: State, seat: i64) -> i64:
    """The types of mana that a player's permanents make for no more than a tap."""
    colors: i64 = 0
    for permanent in state.battlefield:
        if permanent.controller == seat:
            abilities = permanent.abilities
            colors |= abilities.plain_mana
            if not abilities.all_plain and len(abilities.mana) > 0:
                if len(abilities.bonus) + len(abilities.mana[0].also) > 0:
                    colors |= mana_of(permanent)
                for bonus in abilities.bonus:
                    colors |= bonus
    return colors


def lands_in_play(state: State, seat: i64) -> i64:
    count: i64 = 0
    for permanent in state.battlefield:
        if permanent.controller == seat and permanent.types & Type.LAND:
            count += 1
    return count


def lands_at_hand(state: State, seat: i64) -> i64:
    """In play and in hand. Only for the agent's own player."""
    count = lands_in_play(state, seat)
    for card in state.players[seat].hand:
        if card.types & Type.LAND:
            count += 1
    return count


def land_need(lands: i64) -> i64:
    """What one more land is worth to a player with so many."""
    return clamp(130 - 22 * lands, 8, 100)


def colors_wanted(player: Player) -> i64:
    mask: i64 = 0
    for card in player.hand:
        mask |= card.face.cost.colors
    return mask


def usefulness(state: State, seat: i64, card: GameObject, gone: tuple[int, ...] = ()) -> i64:
    """Of having a card in hand, given the player's other lands, less those that are `gone`."""
    player = state.players[seat]
    lands: i64 = 0
    colors: i64 = 0
    for permanent in state.battlefield:
        if permanent.controller == seat and permanent.types & Type.LAND:
            lands += 1
            colors |= mana_of(permanent)
    for other in player.hand:
        if other.types & Type.LAND and other.id != card.id and other.id not in gone:
            lands += 1
            colors |= mana_of(other)
    if card.types & Type.LAND:
        missing = mana_of(card) & ~colors
        need = land_need(lands)
        return need + (30 if missing & colors_wanted(player) else 0) + 2 * bit_count(missing)
    cost = card.face.mana_value
    off_color = 10 if card.face.cost.colors & ~colors else 0
    return 50 + 4 * cost - 12 * clamp(cost - lands - 1, 0, 4) - off_color
