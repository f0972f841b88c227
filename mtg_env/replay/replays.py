"""`Replay`, and the ways to get one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, Final, SupportsIndex

from mtg_env.build import VERSION
from mtg_env.deadline import winners_of
from mtg_env.decks.legality import FORMAT_NAMES
from mtg_env.encoding.board import position_text
from mtg_env.engine.timeline import opened
from mtg_env.errors import InputError
from mtg_env.game import Game, game_on
from mtg_env.language.terms import Format
from mtg_env.matches import MAX_SEED, whole_number
from mtg_env.replay import files
from mtg_env.replay.files import FilePath
from mtg_env.replay.moves import Move, answers_in, check_of, fits, is_concession, make, moves_in
from mtg_env.replay.recording import Begin, Recording
from mtg_env.replay.tables import packed
from mtg_env.replay.terminal import replay_text
from mtg_env.replay.web import replay_page
from mtg_env.starts import start_of, timeline_from
from mtg_env.starts.match_data import match_data
from mtg_env.state.match import Match
from mtg_env.state.state import State

_LONGEST: Final = 2_000  # characters of a name, a note or an error


class Replay:
    """One game, to read or to play on from. Get one from `record` or `load_replay`.

    Wherever a method takes `player`, a seat gives only what that player may know, and None
    gives everything.
    """

    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data
        self._record = record = data["record"]
        self.names: tuple[str, ...] = tuple(record["names"])
        self.note: str = record["note"]
        self.error: str | None = record["error"]
        self.winners: tuple[int, ...] = tuple(record["winners"])
        self.seed: int = data["start"]["seed"]
        self.answers: tuple[int, ...] = tuple(answers_in(data["moves"]))
        # With an error, the last move is the one that the engine did not finish.
        self._finished: list[Move] = data["moves"][: max(0, len(data["checks"]) - 1)]
        self.decisions: int = len(answers_in(self._finished))

    def save(self, path: FilePath) -> None:
        files.write_replay(path, self._data)

    def text(
        self, player: SupportsIndex | None = None, *, turn: SupportsIndex | None = None
    ) -> str:
        """The game with a board for each turn, or one turn with a board for each change."""
        chosen = None if turn is None else whole_number(turn, "turn", 0, MAX_SEED)
        return replay_text(self._record, self._seat(player), chosen)

    def html(self, player: SupportsIndex | None = None) -> str:
        """A page that needs no other file. With None, it can switch between all the views."""
        return replay_page(self._record, self._seat(player))

    def save_html(self, path: FilePath, player: SupportsIndex | None = None) -> None:
        files.write_text(path, self.html(player))

    def game(self, at: SupportsIndex | None = None) -> Game:
        """A live game at the decision with this number, from 0, or where the record ends.

        It raises `InputError` if today's engine does not play the answers as they were recorded.
        """
        wanted = self.decisions if at is None else whole_number(at, "at", 0, self.decisions)
        start, checks = self._data["start"], iter(self._data["checks"])
        moves, made = list(self._finished), 0
        while at is not None and moves and is_concession(moves[-1]):
            moves.pop()  # so that the decision at which a player forfeited is still open
        try:
            timeline = timeline_from(start)
            _confirm(timeline.state, next(checks, None))
            for move in moves:
                if isinstance(move, int) and made == wanted:
                    break
                if not fits(timeline.state, move):
                    raise InputError("the recorded answer is not an option")
                made += isinstance(move, int)
                make(timeline, move)
                _confirm(timeline.state, next(checks))
        except Exception as error:
            cause = error if isinstance(error, InputError) else f"the engine raised {error!r}"
            where = f"at decision {made}" if made else "from its start"
            raise InputError(
                f"mtg-env {VERSION} cannot play this game as {self._data['made_by']!r} recorded "
                f"it: {where}, {cause}. Its text and its page can still be read"
            ) from error
        return game_on(timeline)

    def _seat(self, player: object) -> int | None:
        return None if player is None else whole_number(player, "player", 0, len(self.names) - 1)

    def __repr__(self) -> str:
        return f"<Replay of {list(self.names)}: {self._record['outcome']!r}>"


def _confirm(state: State, check: int | None) -> None:
    if check is not None and check_of(state) != check and check_of(state, True) != check:
        raise InputError("the position or the options differ")


def load_replay(path: FilePath) -> Replay:
    return Replay(files.read_replay(path))


def record(game: Game, names: Sequence[str] | None = None, note: str = "") -> Replay:
    """A replay of the game so far. `note` says how it ended, if that was outside the rules."""
    if not isinstance(game, Game):
        raise InputError(f"only a Game can be recorded, not {game!r:.80}")
    timeline = game._timeline
    start = start_of(timeline)
    begin = partial(timeline_from, start) if timeline.is_guess() else timeline.at_deal
    replay = _recorded(start, begin, timeline.since_deal(), names, note)
    if replay.error is None and replay._data["checks"][-1] != check_of(timeline.state):
        raise InputError("this game cannot be recorded: its answers do not lead to its position")
    return replay


def record_answers(
    match: Match,
    seed: int,
    first: int,
    entries: Iterable[int],
    *,
    names: Sequence[str] | None = None,
    note: str = "",
) -> Replay:
    """From the parts of a `Timeline`. If the engine raises, the replay ends with that error."""
    seed = whole_number(seed, "seed", 0, MAX_SEED)
    first = whole_number(first, "first", -1, len(match.decks) - 1)
    begin = partial(opened, match, seed, first)
    return _recorded(match_data(match, seed, first), begin, entries, names, note)


def _recorded(
    start: dict[str, Any], begin: Begin, entries: Iterable[int], names: object, note: object
) -> Replay:
    seats = len(start["decks"])
    listed = _checked_names(names, seats)
    if not isinstance(note, str):
        raise InputError(f"a note must be text, not {note!r:.80}")
    recording = Recording(seats, begin, moves_in(entries))
    end, has_teams = recording.end, start["format"] == FORMAT_NAMES[Format.TWO_HEADED_GIANT]
    readable = {
        "format": start["format"],
        "names": [_cut(name) for name in listed],
        "teams": [seat - seat % 2 if has_teams else seat for seat in range(seats)],
        "outcome": _outcome(end),
        "winners": [] if end is None else list(winners_of(end)),
        "note": _cut(note),
        "error": recording.error and _cut(recording.error),
        **packed({track.seat: track.frames for track in recording.tracks}),
    }
    header = {"kind": files.KIND, "version": files.FILE_VERSION, "made_by": VERSION}
    played = {"start": start, "moves": recording.moves, "checks": recording.checks}
    return Replay({**header, **played, "record": readable})


def _checked_names(names: object, seats: int) -> Sequence[str]:
    if names is None:
        return [""] * seats
    is_list = isinstance(names, list | tuple) and all(isinstance(name, str) for name in names)
    if not (is_list and isinstance(names, Sequence) and len(names) == seats):
        raise InputError(f"names must be a list of {seats} strings, not {names!r:.80}")
    return names


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST else text[: _LONGEST - 3] + "..."


def _outcome(end: State | None) -> str:
    if end is None:
        return "Stopped by an error in the engine"
    if end.over:
        return position_text(end, 0).partition("\n")[0]
    return f"Unfinished on turn {end.turn}" if end.turn else "Unfinished during mulligans"
