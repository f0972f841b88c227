"""A player's view in words, with all that someone new to the cards needs for a decision."""

from __future__ import annotations

from collections.abc import Iterator

from mtg_agents.text.news import news
from mtg_env.encoding.board import decision_text, lists_text, position_text, stack_text
from mtg_env.encoding.text import label
from mtg_env.game import View
from mtg_env.language.english import card_text, describe
from mtg_env.language.nodes.abilities import Keywords
from mtg_env.language.terms import Status, Type, Zone
from mtg_env.state.decisions import Act, Ask
from mtg_env.state.faces import Face
from mtg_env.state.objects import GameObject
from mtg_env.state.sight import known_in_hand, known_in_library, own_decision, seen_face
from mtg_env.state.state import State


def text_view(view: View) -> str:
    """The cards' text, the news, the lists, the board, the question and its numbered options."""
    cards = section("Cards", card_lines(view))
    happened = section("Since your last decision", news_lines(view))
    lists = lists_text(view._timeline.state, view.player)
    return "\n\n".join(filter(None, (cards, happened, lists, board(view), question(view))))


def section(title: str, lines: list[str]) -> str:
    return "\n  ".join([f"{title}:", *lines]) if lines else ""


def news_lines(view: View) -> list[str]:
    return news(view._timeline, view.player)


def board(view: View) -> str:
    state, seat = view._timeline.state, view.player
    return "\n\n".join(filter(None, (position_text(state, seat), stack_text(state, seat))))


def question(view: View) -> str:
    return decision_text(view._timeline.state, view.player)


def card_lines(view: View) -> list[str]:
    """A line for each card in sight that can matter, and for each ability that one has gained."""
    state, seat = view._timeline.state, view.player
    shown = [face for face in _faces(state, seat) if face.types and not face.types & Type.BASIC]
    lines = {card_text(face.card).replace("\n", " | ") for face in shown}
    lines |= {card_text(each.card.card).replace("\n", " | ") for each in _emblems(state)}
    for permanent in state.battlefield:
        lines |= {
            f"{label(permanent)} has gained: {describe(ability, permanent.face.name)}"
            for ability in permanent.abilities.every
            if ability not in permanent.face.abilities.every and not isinstance(ability, Keywords)
        }
    return sorted(lines)


def _emblems(state: State) -> list[GameObject]:
    return [each for each in state.off_battlefield_sources if each.zone == Zone.COMMAND]


def _faces(state: State, seat: int) -> Iterator[Face]:
    objects = [*state.battlefield, *state.stack, *state.players[seat].hand]
    objects += [each for each in state.off_battlefield_sources if each.zone == Zone.GRAVEYARD]
    objects += [each for each in state.exile if each.status & Status.FACE_DOWN]
    for player in state.players:
        objects += player.command
        objects += known_in_library(state, seat, player)
        objects += known_in_hand(state, seat, player) if player.seat != seat else ()
    if decision := own_decision(state, seat):
        objects += [decision.source, decision.about]
        if decision.kind != Ask.PAY_MANA:
            acts = (Act.PICK, Act.CAST, Act.PLAY, Act.ACTIVATE)
            objects += [each.subject for each in decision.options if each.act in acts]
    for each in state.by_ids(tuple(each.id for each in objects)):
        face = seen_face(state, seat, each)
        is_blank = each.status & Status.FACE_DOWN and face is each.face
        if not (is_blank or each.types & Type.PLAYER):
            yield face
