"""Turns what a seat can see of a game into frames. The seat `None` sees everything."""

from __future__ import annotations

from functools import partial
from typing import Final

from mtg_env.encoding.notes import (
    choices_made,
    counter_notes,
    event_notes,
    keyword_notes,
    level_notes,
    player_notes,
    status_notes,
    tie_notes,
    type_notes,
    what_it_does,
    word_notes,
)
from mtg_env.encoding.text import label, option_texts, question_text
from mtg_env.language.english import describe, rules_text, type_line
from mtg_env.language.english.cards import stats_text
from mtg_env.language.identity import color_letters
from mtg_env.language.nodes.abilities import Keywords
from mtg_env.language.terms import Status, Type, Zone
from mtg_env.replay.frames import (
    STACK,
    Asked,
    Cards,
    Choice,
    Frame,
    Printed,
    Standing,
    Tile,
    zone_key,
)
from mtg_env.state.decisions import Option
from mtg_env.state.faces import DISGUISED_CREATURE, FACE_DOWN_CARD, FACE_DOWN_CREATURE, Face
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Player
from mtg_env.state.sight import depth_of, known_in_hand, known_in_library, own_decision, seen_face
from mtg_env.state.state import State

_STEPS: Final = (
    *("untap", "upkeep", "draw", "first main phase", "beginning of combat", "attackers"),
    *("blockers", "first-strike damage", "combat damage", "end of combat", "second main phase"),
    *("end step", "cleanup"),
)
_MARKS: Final = {
    Status.TAPPED: "tapped",
    Status.ATTACKING: "attacking",
    Status.BLOCKING: "blocking",
    Status.TOKEN: "token",
    Status.FACE_DOWN: "face down",
}


class Looker:
    """Looks at one game, and keeps the tiles that it has made."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._cards: dict[Face, Tile] = {}
        self._objects: dict[tuple[object, ...], Tile] = {}  # by all that a tile is made from

    def frame(self, seat: int | None) -> Frame:
        state = self.state
        zones: dict[str, Cards] = {STACK: tuple(self._stacked(seat, each) for each in state.stack)}
        for player in state.players:
            for zone, cards in self._zones(seat, player).items():
                zones[zone_key(player.seat, zone)] = cards
        standings = tuple(_standing(state, player) for player in state.players)
        step = _STEPS[state.step] if state.turn >= state.first_turn else "mulligans"
        return Frame(state.turn, step, state.active, standings, zones)

    def asked(self, seat: int | None, taken: int, number: int) -> Asked | None:
        decision = self.state.decision if seat is None else own_decision(self.state, seat)
        if decision is None:
            return None
        question = question_text(decision)
        if decision.picks:
            question += f" (so far: {', '.join(map(label, self.state.by_ids(decision.picks)))})"
        options = tuple(map(partial(self._choice, seat), decision.options, option_texts(decision)))
        return Asked(decision.player, question, options, taken, number if seat is None else -1)

    def _choice(self, seat: int | None, option: Option, text: str) -> Choice:
        subject = self.state.objects[option.subject.id]
        if subject is NOTHING or subject.types & Type.PLAYER:
            return Choice(text)
        return Choice(text, self._card(self._face(seat, subject)).card, subject.serial)

    def _face(self, seat: int | None, subject: GameObject) -> Face:
        if seat is None:
            return subject.face_up_values if subject.status & Status.FACE_DOWN else subject.face
        return seen_face(self.state, seat, subject)

    def _zones(self, seat: int | None, player: Player) -> dict[str, Cards]:
        state, own = self.state, player.seat
        hand = player.hand if seat in (None, own) else known_in_hand(state, seat or 0, player)
        off_battlefield_sources = [
            *player.command,
            *(each for each in state.off_battlefield_sources if each.owner == own),
        ]
        return {
            "hand": (*self._plain(hand), *_unknown(len(player.hand) - len(hand))),
            "library": self._library(seat, player),
            "battlefield": tuple(
                self._permanent(seat, each)
                for each in state.battlefield + state.by_ids(state.phased_out)
                if each.controller == own
            ),
            "graveyard": self._plain(player.graveyard),
            "exile": tuple(self._exiled(seat, each) for each in state.exile if each.owner == own),
            "command": tuple(
                self._card(each.card)._replace(notes=tuple(level_notes(each)))
                for each in off_battlefield_sources
                if each.zone == Zone.COMMAND
            ),
        }

    def _library(self, seat: int | None, player: Player) -> Cards:
        if seat is None:
            return self._plain(player.library[::-1])
        cards: list[Tile | int] = []
        above = 0
        for card in known_in_library(self.state, seat, player):
            depth = depth_of(player.library, card)
            cards += [*_unknown(depth - 1 - above), self._card(card.card)]
            above = depth
        return (*cards, *_unknown(len(player.library) - above))

    def _plain(self, cards: list[GameObject]) -> Cards:
        made = self._cards
        return tuple([made.get(each.card) or self._card(each.card) for each in cards])

    def _card(self, face: Face) -> Tile:
        tile = self._cards.get(face)
        if tile is None:
            card = _printed(face)
            tile = self._cards[face] = Tile(card, _kind(face.types), card.colors, card.stats)
        return tile

    def _exiled(self, seat: int | None, card: GameObject) -> Tile:
        tile = self._card(self._face(seat, card))
        if card.status & Status.FACE_DOWN:
            tile = tile._replace(label=label(card), marks=("face down",))
        return tile._replace(
            counters=tuple(counter_notes(card)),
            links=tuple(tie_notes(self.state, card)),
            notes=tuple(status_notes(card)),
        )

    def _object(self, face: Face, subject: GameObject) -> Tile:
        """What permanents and spells have in common."""
        tile = self._card(face)._replace(kind=_kind(subject.types), number=subject.serial)
        marks = [word for mask, word in _MARKS.items() if subject.status & mask]
        return tile._replace(
            label="" if label(subject) == tile.called() else label(subject),
            colors=color_letters(subject.colors)
            or (tile.colors if subject.types & Type.LAND else ""),
            stats=f"{subject.power}/{subject.toughness}" if tile.kind == "creature" else "",
            marks=(*marks, *(["commander"] if self.state.is_commander(subject) else [])),
        )

    def _permanent(self, seat: int | None, it: GameObject) -> Tile:
        face, objects = self._face(seat, it), self.state.objects
        key = (
            *(it.id, face, it.face, it.status, it.types, it.colors, it.power, it.toughness),
            *(
                it.keywords,
                it.restrictions,
                it.abilities,
                it.counters,
                it.damage,
                it.choices.chosen,
            ),
            *(it.choices.texts, it.attached_to, objects[it.attached_to].face),
            *(it.combat_target, objects[it.combat_target].face, self.state.further_blocks),
            *(it.subtypes, self.state.pairs),
        )
        tile = self._objects.get(key)
        if tile is None:
            tile = self._objects[key] = self._new_permanent(face, it)
        return tile

    def _new_permanent(self, face: Face, it: GameObject) -> Tile:
        tile, host = self._object(face, it), self.state.objects[it.attached_to]
        gained = [
            describe(ability, it.face.name)
            for ability in it.abilities.every
            if ability not in it.face.abilities.every and not isinstance(ability, Keywords)
        ]
        is_sick = it.status & Status.SICK and tile.kind == "creature"
        return tile._replace(
            marks=(*tile.marks, *(["summoning sick"] if is_sick else [])),
            counters=tuple(counter_notes(it)),
            damage=it.damage,
            host=host.serial,
            links=tuple(tie_notes(self.state, it)),
            notes=(*status_notes(it), *type_notes(it), *keyword_notes(it), *word_notes(it)),
            text="\n".join(dict.fromkeys(gained)),
        )

    def _stacked(self, seat: int | None, it: GameObject) -> Tile:
        face = self._face(seat, it)
        links = (*choices_made(self.state, it), *event_notes(self.state, it))
        key = (it.id, face, it.face, it.colors, it.controller, it.choices.modes, links)
        tile = self._objects.get(key)
        if tile is None:
            tile = self._objects[key] = self._object(face, it)._replace(
                controller=it.controller, links=links, text=what_it_does(it)
            )
        return tile


def _printed(face: Face) -> Printed:
    card = face.card
    if face is FACE_DOWN_CARD:
        return Printed(card.name, "", "", "", "", "")
    if face in (FACE_DOWN_CREATURE, DISGUISED_CREATURE):
        return Printed(card.name, "", type_line(card), "", f"{card.power}/{card.toughness}", "")
    colors = face.colors
    if face.types & Type.LAND:
        for ability in face.abilities.mana:
            colors |= ability.mana
    stats = stats_text(card).rpartition("\n")[2]
    text = rules_text(card)
    return Printed(card.name, card.cost.text, type_line(card), text, stats, color_letters(colors))


def _standing(state: State, player: Player) -> Standing:
    facts = (*counter_notes(player.avatar), *player_notes(state, player))
    return Standing(player.life, facts, state.is_out(player.seat))


def _kind(types: int) -> str:
    if types & Type.ABILITY:
        return "ability"
    return "creature" if types & Type.CREATURE else "land" if types & Type.LAND else "other"


def _unknown(count: int) -> tuple[int, ...]:
    return (-count,) if count else ()
