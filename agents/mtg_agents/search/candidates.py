"""Which decisions the search thinks about, and the lines that it compares there."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_agents.heuristic.priority import is_worth_a_look
from mtg_agents.search.lines import Line, position, usual_answer
from mtg_env.engine.timeline import Timeline
from mtg_env.fastpath.scoring import TooManyCandidatesError
from mtg_env.game import View
from mtg_env.language.terms import Type
from mtg_env.state.decisions import Act, Ask, Decision
from mtg_env.state.random import Random
from mtg_env.state.state import State

_MOST_OPTIONS: Final = 24
_MOST_ATTACKS: Final = 512  # for the kernel, which tries replies to each
_MOST_BLOCKS: Final = 20_000
_BEST_SCORED: Final = 4
_CREATURES_IN_BUDGET: Final = 60
_MOST_CREATURES: Final = 40
# With more, it searches only this far into a stack and into a step.
_DEEPEST_STACK: Final = 3
_MOST_ACTIONS: Final = 10


def share_of(simulations: i64, state: State) -> i64:
    """Fewer on a wide board, where each playout takes longer."""
    creatures = max(_creatures(state), _CREATURES_IN_BUDGET)
    return max(simulations * _CREATURES_IN_BUDGET // creatures, i64(1))


def is_crowded(state: State) -> bool:
    return len(state.battlefield) > _MOST_CREATURES and _creatures(state) > _MOST_CREATURES


def _creatures(state: State) -> i64:
    return len([each for each in state.battlefield if each.types & Type.CREATURE != 0])


def is_one_of_many(state: State, decision: Decision) -> bool:
    """Whether it is a question that a wide board may ask once for each creature."""
    if not is_crowded(state):
        return False
    if is_declaration(decision):
        declared = state.attackers if _is_attack(decision) else state.blockers
        own = [each for each in state.by_ids(declared) if each.controller == decision.player]
        return len(own) > 0 or state.declaring != 0
    if decision.kind in (Ask.COMBAT_DAMAGE, Ask.AS_UNBLOCKED) or len(decision.picks) > 1:
        return True
    is_busy = state.players[decision.player].actions >= _MOST_ACTIONS
    return is_busy or len(state.stack) + len(state.triggered) > _DEEPEST_STACK


def is_worth_searching(state: State, decision: Decision) -> bool:
    """Not the paying of mana, nor priority at a moment that is no better than a later one."""
    if len(decision.options) < 2 or decision.controlled >= 0:
        return False
    if decision.kind != Ask.PRIORITY:
        return decision.kind != Ask.PAY_MANA
    return is_worth_a_look(state, decision.player)


def is_declaration(decision: Decision) -> bool:
    return _is_attack(decision) or _is_block(decision)


def _is_attack(decision: Decision) -> bool:
    return decision.kind == Ask.ATTACKERS or decision.kind == Ask.ATTACK_TARGET


def _is_block(decision: Decision) -> bool:
    return decision.kind == Ask.BLOCKERS or decision.kind == Ask.BLOCK_TARGET


def candidates(world: Timeline, decision: Decision, random: Random) -> list[Line]:
    """The heuristic's comes first. In combat, each is a whole declaration."""
    usual = usual_answer(world, decision)
    options = _other_options(world.state, decision, usual, random)
    if not is_declaration(decision):
        here = position(world.state)
        return [Line([here], [answer]) for answer in [usual, *options]]
    by_outcome: dict[int, Line] = {}
    first = _declare(world, decision, [usual], by_outcome)
    if is_crowded(world.state):
        for quarters in (0, 2, 3, 1):
            start = first.answers[: len(first.answers) * quarters // 4]
            _declare(world, decision, start, by_outcome, True)
        for answer in options[:_BEST_SCORED]:
            _declare(world, decision, [answer], by_outcome)
        return list(by_outcome.values())
    for answers in _scored(View(world, decision.player), _is_attack(decision)):
        _declare(world, decision, answers, by_outcome)
    for length in range(1, min(len(first.answers), _MOST_OPTIONS)):
        _declare(world, decision, [*first.answers[:length], 0], by_outcome)  # stopping sooner
    for answer in options:
        _declare(world, decision, [answer], by_outcome)
    return list(by_outcome.values())


def _other_options(state: State, decision: Decision, usual: i64, random: Random) -> list[int]:
    """Of very many, the first and a sample. Tapping lands by hand is left to the heuristic."""
    others: list[int] = []
    for place in range(len(decision.options)):
        by_hand = state.match.manual_mana and decision.options[place].act == Act.MAKE_MANA
        if place != usual and not by_hand:
            others.append(place)
    if len(others) <= _MOST_OPTIONS:
        return others
    rest = others[1:]
    random.shuffle(rest)
    return others[:1] + rest[: _MOST_OPTIONS - 1]


def _scored(view: View, attacking: bool) -> list[list[int]]:
    """The kernel's best, and its best with each number of creatures: it sees only this combat."""
    try:
        scores = view.score_combat(_MOST_ATTACKS if attacking else _MOST_BLOCKS)
    except TooManyCandidatesError:
        return []
    sizes: list[int] = ((scores.attacks if attacking else scores.blocks) >= 0).sum(0).tolist()
    points: list[int] = scores.scores.tolist()
    ranking: list[int] = (-scores.scores).argsort(kind="stable").tolist()
    chosen: list[int] = []
    sizes_seen: set[int] = set()
    for column in ranking:
        is_next_best = 0 < len(chosen) < _BEST_SCORED and points[column] < points[chosen[-1]]
        if is_next_best or sizes[column] not in sizes_seen:
            chosen.append(column)
            sizes_seen.add(sizes[column])
    return [scores.options(column) for column in chosen]


def _declare(
    world: Timeline,
    opening: Decision,
    answers: list[int],
    by_outcome: dict[int, Line],
    stops: bool = False,
) -> Line:
    """Lets the heuristic finish a declaration, and keeps it unless another comes to the same.

    With `stops`, it is finished as soon as it may be.
    """
    timeline = world.copy()
    state = timeline.state
    line = Line([], [])
    decision = state.decision
    while decision is not None and decision.player == opening.player:
        same_kind = _is_attack(decision) if _is_attack(opening) else _is_block(decision)
        if not same_kind or state.turn != world.state.turn:
            break
        place = len(line.answers)
        answer: i64 = 0
        if place < len(answers):
            answer = answers[place]
        elif not (stops and decision.options[0].act == Act.DONE):
            answer = usual_answer(timeline, decision)
        line.add(state, answer)
        timeline.answer(answer)
        if decision.options[answer].act == Act.DONE:
            break
        decision = state.decision
    by_outcome.setdefault(position(state), line)
    return line
