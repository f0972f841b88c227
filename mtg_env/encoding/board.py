"""What one player sees, as text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Final

from mtg_env.encoding.text import label, mana_text, option_text, plain_name, question_text
from mtg_env.language.english import describe
from mtg_env.language.terms import (
    Keyword,
    Restriction,
    Status,
    Step,
    Type,
    Zone,
    names_of,
    words_in,
)
from mtg_env.state import history
from mtg_env.state.faces import name_by_id
from mtg_env.state.history import Happened
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.sight import depth_of, known_in_hand, known_in_library, own_decision, seen_face
from mtg_env.state.state import State

_STEPS: Final = names_of(Step)
_EVENTS: Final = {
    Happened.TURN: "turn {amount} began",
    Happened.MULLIGAN: "{player} took a mulligan",
    Happened.PLAYED: "{player} played {card}",
    Happened.CAST: "{player} cast {card}",
    Happened.ACTIVATED: "{player} activated {card}",
    Happened.TRIGGERED: "{card} triggered",
    Happened.ATTACKED: "{card} attacked",
    Happened.BLOCKED: "{card} blocked",
    Happened.DAMAGED: "{card} dealt {amount} to {player}",
    Happened.DIED: "{card} died",
    Happened.DISCARDED: "{player} discarded {card}",
    Happened.REVEALED: "{player} revealed {card}",
    Happened.COUNTERED: "{card} was countered",
    Happened.SCRIED: "{player} scried, putting {amount} on the bottom",
    Happened.TURNED_UP: "{card} was turned face up",
    Happened.COPIED: "{player} copied {card}",
    Happened.FLIPPED: "{player} flipped {side}",
    Happened.RESTARTED: "{player} restarted the game",
    Happened.LEFT: "{player} left the game",
}


def board_text(state: State, seat: int) -> str:
    lines = [_heading(state)]
    for player in state.players[seat + 1 :] + state.players[: seat + 1]:
        lines += ["", *_player_lines(state, seat, player)]
    if events := _recent_events(state):
        lines += ["", f"Lately: {'; '.join(events)}"]
    if state.stack:
        lines += ["", "Stack, top first:"]
        lines += [f"  {_stack_line(state, seat, each)}" for each in reversed(state.stack)]
    if decision := own_decision(state, seat):
        lines += ["", question_text(decision)]
        if decision.picks:
            lines.append(f"  so far: {', '.join(map(label, state.by_ids(decision.picks)))}")
        for index, option in enumerate(decision.options):
            lines.append(f"  [{index}] {option_text(option, decision)}")
    return "\n".join(lines)


def _recent_events(state: State) -> list[str]:
    """Oldest first."""
    places = range(max(0, state.happenings - history.HISTORY), state.happenings)
    events = [state.history[place % history.HISTORY] for place in places]
    return [
        _EVENTS[history.kind_in(event)].format(
            player=f"player_{history.player_in(event)}",
            card=name_by_id(history.card_in(event)) if history.card_in(event) else "",
            amount=history.amount_in(event),
            side="tails" if history.amount_in(event) else "heads",
        )
        for event in events
    ]


def _heading(state: State) -> str:
    if state.truncated is not None:
        return f"Stopped on turn {state.turn}: {state.truncated}"
    if state.over:
        winners = " and ".join(f"player_{seat}" for seat in state.winners())
        return f"Over on turn {state.turn}: " + (f"{winners} won" if winners else "a draw")
    active = " and ".join(plain_name(player.avatar) for player in state.team_of(state.active))
    if state.turn == 0:
        return f"Mulligans; {active} to play first"
    return f"Turn {state.turn}, {active}'s {_STEPS[state.step]}"


def _player_lines(state: State, seat: int, player: Player) -> list[str]:
    if state.is_out(player.seat) and not state.over:
        return [f"{plain_name(player.avatar)}: has left the game"]
    facts = [f"{player.life} life", *(f"{n} {kind}" for kind, n in player.avatar.counters.items())]
    facts += [f"{len(player.hand)} in hand", f"{len(player.library)} in library"]
    if player.pool:
        facts.append("mana " + "".join(mana_text(mana.mask) for mana in player.pool))
    if player.commander_tax:
        facts.append(f"commander tax {player.commander_tax}")
    for owner, damage in enumerate(player.commander_damage):
        facts += [f"{damage} damage from player_{owner}'s commander"] if damage else []
    you = player.seat == seat
    role = " (you)" if you else "" if state.are_opponents(player.seat, seat) else " (teammate)"
    lines = [f"{plain_name(player.avatar)}{role}: {', '.join(facts)}"]
    own = [each for each in state.battlefield if each.controller == player.seat]
    lands = [each for each in own if each.types & (Type.LAND | Type.CREATURE) == Type.LAND]
    known = known_in_library(state, seat, player)
    library = [(depth_of(player.library, card), card) for card in known]
    exiled = [each for each in state.exile if each.owner == player.seat]
    offstage = [each for each in player.command + state.offstage if each.owner == player.seat]
    listed = {
        "hand": _counted(player.hand if you else known_in_hand(state, seat, player)),
        "library": ", ".join(f"{card.card.name} ({depth} from the top)" for depth, card in library),
        "graveyard": _counted(player.graveyard),
        "exile": "; ".join(_seen(state, seat, each) for each in exiled),
        "command zone": _counted(each for each in offstage if each.zone == Zone.COMMAND),
        "lands": ", ".join(_permanent_line(state, seat, each) for each in lands),
    }
    lines += [f"  {zone}: {cards}" for zone, cards in listed.items() if cards]
    return lines + [f"  {_permanent_line(state, seat, each)}" for each in own if each not in lands]


def _counted(cards: Iterable[GameObject]) -> str:
    counts = Counter(card.card.name for card in cards)
    return "; ".join(name if count == 1 else f"{count} {name}" for name, count in counts.items())


def _seen(state: State, seat: int, subject: GameObject) -> str:
    face = seen_face(state, seat, subject)
    return label(subject) if face is subject.face else f"{label(subject)} [{face.name}]"


def _permanent_line(state: State, seat: int, permanent: GameObject) -> str:
    line = _seen(state, seat, permanent)
    notes = ["tapped"] if permanent.status & Status.TAPPED else []
    notes += ["commander"] if state.is_commander(permanent) else []
    if permanent.types & Type.CREATURE:
        line += f" {permanent.power}/{permanent.toughness}"
        notes += ["summoning sick"] if permanent.status & Status.SICK else []
    notes += words_in(permanent.keywords, Keyword)
    for restriction in words_in(permanent.restrictions, Restriction):
        notes.append(restriction.replace("cant", "can't").replace("doesnt", "doesn't"))
    notes += [f"{count} {kind}" for kind, count in permanent.counters.items()]
    notes += [f"chose {permanent.play.chosen}"] if permanent.play.chosen else []
    notes += [f"{old} reads {new}" for old, new in permanent.play.texts]
    if permanent.damage:
        notes.append(f"{permanent.damage} damage")
    if permanent.attached_to:
        notes.append(f"on {label(state.objects[permanent.attached_to])}")
    if permanent.combat_target:
        verb = "attacking" if permanent.status & Status.ATTACKING else "blocking"
        notes.append(f"{verb} {label(state.objects[permanent.combat_target])}")
    return f"{line} ({', '.join(notes)})" if notes else line


def _stack_line(state: State, seat: int, subject: GameObject) -> str:
    play = subject.play
    line = f"{_seen(state, seat, subject)} (player_{subject.controller})"
    script = subject.script()
    if script is not None and len(script.modes) > 1:
        line += ": " + " ".join(describe(aim.mode, subject.face.name) for aim in play.aims)
    elif play.ability is not None and not subject.status & Status.FACE_DOWN:
        line += f": {describe(play.ability, subject.face.name)}"
    notes = [*play.paid, *([f"X = {play.x}"] if play.x else [])]
    for aim in play.aims:
        for id in (id for targets in aim.targets for id in targets):
            share = f" for {aim.shares[id]}" if aim.shares and id in aim.shares else ""
            notes.append(f"targets {label(state.objects[id])}{share}")
    return f"{line} [{', '.join(notes)}]" if notes else line
