"""What one player sees, as text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Final

from mtg_env.deadline import SOLVER, THIS_TURN, is_missed
from mtg_env.encoding.notes import (
    choices_made,
    counter_notes,
    event_notes,
    keyword_notes,
    level_notes,
    player_notes,
    status_notes,
    tie_notes,
    turn_notes,
    type_notes,
    what_it_does,
    word_notes,
)
from mtg_env.encoding.rows import is_own_and_unseen
from mtg_env.encoding.text import label, option_texts, plain_name, question_text
from mtg_env.language.terms import Status, Step, Type, Zone
from mtg_env.state import history
from mtg_env.state.decisions import Act, Ask, Decision, Option
from mtg_env.state.faces import name_by_id
from mtg_env.state.history import Happened
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.sight import (
    depth_of,
    known_in_hand,
    known_in_library,
    known_outside,
    own_decision,
    seen_face,
)
from mtg_env.state.state import State

_STEP_WORDS: Final = {
    Step.UNTAP: "untap step",
    Step.UPKEEP: "upkeep",
    Step.DRAW: "draw step",
    Step.MAIN1: "first main phase",
    Step.BEGIN_COMBAT: "beginning of combat",
    Step.ATTACKERS: "declare attackers step",
    Step.BLOCKERS: "declare blockers step",
    Step.FIRST_DAMAGE: "first-strike damage step",
    Step.DAMAGE: "combat damage step",
    Step.END_COMBAT: "end of combat",
    Step.MAIN2: "second main phase",
    Step.END: "end step",
    Step.CLEANUP: "cleanup step",
}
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
    Happened.SPECIAL: "{player} exiled {card} from their hand",
    Happened.DESIGNATED: "{player} got {card}",
    Happened.VENTURED: "{player} entered room {amount} of {card}",
    Happened.ROLLED: "{player} rolled {amount} for {card}",
    Happened.VOTED: "{player} voted for option {amount}",
}


def board_text(state: State, seat: int) -> str:
    first = max(0, state.happenings - history.HISTORY)
    events = [event_text(event) for event in events_since(state, first)]
    lately = f"Lately: {'; '.join(events)}" if events else ""
    parts = (lists_text(state, seat), position_text(state, seat), lately, stack_text(state, seat))
    return "\n\n".join(filter(None, (*parts, decision_text(state, seat))))


def lists_text(state: State, seat: int) -> str:
    """The deck lists, and what is left in the viewer's library or could be, in no telling order."""
    lists = {f"player_{owner}'s deck": cards for owner, cards in enumerate(state.match.libraries)}
    elsewhere = (*state.exile, *state.battlefield, *state.stack, *state.by_ids(state.phased_out))
    unseen = [each for each in elsewhere if is_own_and_unseen(state, seat, each)]
    title = "Left in your library" + (", or face down" if unseen else "")
    lists[title] = state.players[seat].library + unseen
    return "\n".join(
        f"{title}: {_counted(sorted(cards, key=lambda card: card.card.name))}"
        for title, cards in lists.items()
        if cards
    )


def position_text(state: State, seat: int) -> str:
    """The turn, and each player with their cards, ending with the viewer."""
    lines = [_heading(state)]
    for player in state.players[seat + 1 :] + state.players[: seat + 1]:
        lines += ["", *_player_lines(state, seat, player)]
    return "\n".join(lines)


def stack_text(state: State, seat: int) -> str:
    lines = [f"  {_stack_line(state, seat, each)}" for each in reversed(state.stack)]
    return "\n".join(["Stack, top first:", *lines]) if lines else ""


def decision_text(state: State, seat: int) -> str:
    """The viewer's open question with its numbered options, if they have one."""
    decision = own_decision(state, seat)
    if decision is None:
        return ""
    lines = [question_text(decision)]
    if decision.picks:
        lines.append(f"  so far: {', '.join(map(label, state.by_ids(decision.picks)))}")
    if any(each.act == Act.NUMBER and each.number != i for i, each in enumerate(decision.options)):
        lines.append("  (answer with the number in brackets, not the amount)")
    texts = option_texts(decision)
    for index, option in enumerate(decision.options):
        remark = _remark(state, seat, decision, option)
        lines.append(f"  [{index}] {texts[index]}{remark and f' - {remark}'}")
    return "\n".join(lines)


def _remark(state: State, seat: int, decision: Decision, option: Option) -> str:
    """What the option's own words leave out."""
    subject = state.objects[option.subject.id]
    if option.act == Act.PASS and state.stack:
        return f"let {label(state.stack[-1])} resolve"
    if option.act == Act.PASS:
        return f"leave the {_STEP_WORDS[state.step]}"
    if option.act != Act.PICK:
        return ""
    if subject.types & Type.PLAYER:
        return "you" if subject.owner == seat else ""
    if decision.kind == Ask.ORDER_TRIGGERS:
        source, *causes = state.by_ids((subject.source, subject.choices.it, subject.choices.that))
        notes = [f"from {label(source)}"] if source.serial else []
        notes += [f"for {label(each)}" for each in causes if each.serial and each is not source]
        return ", ".join(notes)
    if subject.zone != Zone.BATTLEFIELD:
        return ""
    whose = "yours" if subject.controller == seat else f"player_{subject.controller}'s"
    notes = [whose, *(["tapped"] if subject.status & Status.TAPPED else [])]
    notes += [f"{subject.power}/{subject.toughness}"] if subject.types & Type.CREATURE else []
    known = seen_face(state, seat, subject)
    return ", ".join(notes + ([] if known is subject.face else [known.name]))


def events_since(state: State, first: int) -> list[int]:
    """From the event with that number, oldest first. Only the last `HISTORY` are kept."""
    return [state.history[place % history.HISTORY] for place in range(first, state.happenings)]


def event_text(event: int) -> str:
    return _EVENTS[history.kind_in(event)].format(
        player=f"player_{history.player_in(event)}",
        card=name_by_id(history.card_in(event)) if history.card_in(event) else "",
        amount=history.amount_in(event),
        side="tails" if history.amount_in(event) else "heads",
    )


def _heading(state: State) -> str:
    if is_missed(state):
        return f"Over on turn {state.turn}: player_{SOLVER} did not win in time"
    if state.truncated is not None:
        return f"Stopped on turn {state.turn}: {state.truncated}"
    if state.over:
        winners = " and ".join(f"player_{seat}" for seat in state.winners())
        return f"Over on turn {state.turn}: " + (f"{winners} won" if winners else "a draw")
    active = " and ".join(plain_name(player.avatar) for player in state.team_of(state.active))
    if state.turn == 0:
        return f"Mulligans; {active} to play first"
    goal = f"; player_{SOLVER} must win this turn" if state.match.max_turns == THIS_TURN else ""
    notes = "".join(f"; {note}" for note in turn_notes(state))
    return f"Turn {state.turn}, {active}'s {_STEP_WORDS[state.step]}{notes}{goal}"


def _player_lines(state: State, seat: int, player: Player) -> list[str]:
    if state.is_out(player.seat) and not state.over:
        return [f"{plain_name(player.avatar)}: has left the game"]
    facts = [f"{player.life} life", *counter_notes(player.avatar)]
    facts += [f"{len(player.hand)} in hand", f"{len(player.library)} in library"]
    facts += player_notes(state, player)
    you = player.seat == seat
    role = " (you)" if you else "" if state.are_opponents(player.seat, seat) else " (teammate)"
    lines = [f"{plain_name(player.avatar)}{role}: {', '.join(facts)}"]
    own = [each for each in state.battlefield if each.controller == player.seat]
    lands = [each for each in own if each.types & (Type.LAND | Type.CREATURE) == Type.LAND]
    known = known_in_library(state, seat, player)
    library = [(depth_of(player.library, card), card) for card in known]
    exiled = [each for each in state.exile if each.owner == player.seat]
    off_battlefield_sources = [
        each for each in player.command + state.off_battlefield_sources if each.owner == player.seat
    ]
    listed = {
        "hand": _counted(player.hand if you else known_in_hand(state, seat, player)),
        "library": ", ".join(f"{card.card.name} ({depth} from the top)" for depth, card in library),
        "graveyard": _counted(player.graveyard),
        "exile": "; ".join(_exiled_line(state, seat, each) for each in exiled),
        "command zone": _tallied(
            _noted(each.card.name, level_notes(each))
            for each in off_battlefield_sources
            if each.zone == Zone.COMMAND
        ),
        "outside the game": _tallied(
            _noted(each.card.name, status_notes(each))
            for each in known_outside(state, seat, player)
        ),
        "lands": ", ".join(_permanent_line(state, seat, each) for each in lands),
    }
    lines += [f"  {zone}: {cards}" for zone, cards in listed.items() if cards]
    own += [each for each in state.by_ids(state.phased_out) if each.controller == player.seat]
    return lines + [f"  {_permanent_line(state, seat, each)}" for each in own if each not in lands]


def _counted(cards: Iterable[GameObject]) -> str:
    return _tallied(card.card.name for card in cards)


def _tallied(names: Iterable[str]) -> str:
    counts = Counter(names)
    return "; ".join(name if count == 1 else f"{count} {name}" for name, count in counts.items())


def _seen(state: State, seat: int, subject: GameObject) -> str:
    face = seen_face(state, seat, subject)
    return label(subject) if face is subject.face else f"{label(subject)} [{face.name}]"


def _noted(line: str, notes: list[str]) -> str:
    return f"{line} ({', '.join(notes)})" if notes else line


def _exiled_line(state: State, seat: int, card: GameObject) -> str:
    notes = [*status_notes(card), *counter_notes(card), *tie_notes(state, card)]
    return _noted(_seen(state, seat, card), notes)


def _permanent_line(state: State, seat: int, permanent: GameObject) -> str:
    line = _seen(state, seat, permanent)
    notes = ["tapped"] if permanent.status & Status.TAPPED else []
    notes += ["token"] if permanent.status & Status.TOKEN else []
    notes += ["commander"] if state.is_commander(permanent) else []
    if permanent.types & Type.CREATURE:
        line += f" {permanent.power}/{permanent.toughness}"
        notes += ["summoning sick"] if permanent.status & Status.SICK else []
    notes += [*status_notes(permanent), *type_notes(permanent)]
    notes += [*keyword_notes(permanent), *counter_notes(permanent), *word_notes(permanent)]
    notes += [f"{permanent.damage} damage"] if permanent.damage else []
    return _noted(line, notes + tie_notes(state, permanent))


def _stack_line(state: State, seat: int, subject: GameObject) -> str:
    line = f"{_seen(state, seat, subject)} (player_{subject.controller})"
    if does := what_it_does(subject):
        line += f": {does}"
    notes = [*choices_made(state, subject), *event_notes(state, subject), *word_notes(subject)]
    return f"{line} [{', '.join(notes)}]" if notes else line
