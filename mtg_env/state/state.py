"""The whole state of one game."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from mtg_env.language.nodes.costs import Spend
from mtg_env.language.terms import HIDDEN_ZONES, IN_PLAY, Status, Step, Type, Uses, Zone
from mtg_env.state.decisions import PASS, Decision
from mtg_env.state.faces import Face
from mtg_env.state.history import HISTORY, pack
from mtg_env.state.in_force import NONE_IN_FORCE, InForce
from mtg_env.state.limits import MAX_OBJECTS, LimitError
from mtg_env.state.match import Match
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.occurrences import Occurrence
from mtg_env.state.players import Player
from mtg_env.state.random import Random
from mtg_env.state.secrets import NO_PICKS, HiddenPick, Witness
from mtg_env.state.statics import Continuous

EVERYONE: Final = 0xFFFF  # as a mask of seats
SEAT_BITS: Final = 8  # for each player, in `State.out_of_range`
CEASED: Final = -1  # as a successor
PHASED: Final = -2  # likewise, of a permanent that has phased out


class Stage:
    """What the game does next, once no procedure is under way."""

    BEGIN_STEP: Final = 0
    PRIORITY: Final = 1
    ATTACK: Final = 2
    BLOCK: Final = 3
    END_STEP: Final = 4
    RESTART: Final = 5


@final
class State:
    def __init__(self, match: Match, random: Random) -> None:
        self.match = match
        self.random = random
        self.players: list[Player] = []
        self.players_left: i64 = 0
        self.team_mask: i64 = ~1 if match.has_teams else -1  # takes a seat to its team's first
        self.out: i64 = 0  # a mask of the seats that have lost, or conceded and have yet to leave
        self.out_of_range: i64 = 0  # for each seat, a mask of those beyond its influence (801)
        self.multiplayer = False  # whether it began with more than two players
        self.commanders_to_return: tuple[
            int, ...
        ] = ()  # commanders that may yet go to the command zone

        # Three columns by id. A player who knows a hidden card also knows where it is.
        self.objects: list[GameObject] = []
        self.successors: vec[i32] = vec[i32]()  # 0 while it is in its zone
        self.known: vec[i32] = vec[i32]()  # a mask of seats, for hidden and face-down cards

        self.battlefield: list[GameObject] = []
        self.stack: list[GameObject] = []  # the top is last
        self.exile: tuple[GameObject, ...] = ()
        self.phased_out: tuple[int, ...] = ()
        self.pairs: tuple[tuple[int, int], ...] = ()  # of creatures, each way round
        self.unordered: tuple[tuple[int, ...], ...] = ()  # cards that reached a graveyard together
        self.off_battlefield_sources: tuple[
            GameObject, ...
        ] = ()  # emblems, and cards that work in a graveyard

        self.effects: tuple[Continuous, ...] = ()
        self.delayed: tuple[GameObject, ...] = ()
        self.links: tuple[tuple[int, int], ...] = ()  # a source, and a card that it exiled
        self.exiled_until_leaves: tuple[
            tuple[int, int], ...
        ] = ()  # likewise, until the source leaves
        self.triggered: list[GameObject] = []  # waiting to go on the stack
        self.in_force: InForce = NONE_IN_FORCE
        self.stale = True  # whether the layers must be applied again
        self.touched: vec[i64] = vec[i64]()  # or only to these permanents, which may have left
        self.changed = True  # whether anything has happened since state-based actions

        self.turn: i64 = 0
        self.first_turn: i64 = 1  # later, in a restarted game
        self.first_new_id: i64 = 0  # of the objects made this turn
        self.this_turn: tuple[Occurrence, ...] = ()  # only the events in `Match.recalls`
        self.used: tuple[tuple[int, int], ...] = ()  # once-a-turn abilities: a source and a key
        self.newcomers: tuple[int, ...] = ()  # summoning sick as this turn began, if any card asks
        self.echo_seen: tuple[
            int, ...
        ] = ()  # newcomers that were still summoning sick in an upkeep
        self.spells_last_turn: i64 = 0  # the most that one player cast, if any card asks
        self.agenda: tuple[int, ...] = ()  # the first steps of the phases left, if any were added
        self.extra_turns: tuple[int, ...] = ()  # by the first seats of teams; the next is last
        self.resumes_after: i64 = -1  # in an extra turn, whose regular turn came before
        self.daytime: i64 = 0  # a mask of `Daytime`
        self.step: i64 = Step.UNTAP
        self.stage: i64 = Stage.BEGIN_STEP
        self.active: i64 = 0  # with teams, the first seat of the active one
        self.priority: i64 = 0  # who has it, or is declaring attackers or blockers
        self.passes: i64 = 0
        self.attackers: tuple[int, ...] = ()
        self.blockers: tuple[int, ...] = ()
        self.further_blocks: tuple[tuple[int, int], ...] = ()  # a blocker, and one more attacker
        self.declaring: i64 = 0  # the creature that has yet to be given what it attacks or blocks
        self.legal_blocks: object = None  # what has been worked out for the open declaration
        self.tapped_ahead: tuple[int, ...] = ()  # with vigilance or in hand, to pay for combat
        self.clock: i64 = 0  # the last timestamp
        self.serial: i64 = 0
        self.rounds: i64 = 0
        self.serial_at_round: i64 = 0  # the last serial given out before the last round
        self.chain: i64 = 0  # that of what resolved last: see `StackChoices.chain`
        self.agreed = False  # whether anyone has said yes since that began to resolve
        self.positions: tuple[int, ...] = ()  # those seen since a player last had a choice

        self.history: vec[i64] = vec[i64]()  # a ring
        self.happenings: i64 = 0
        self.events: list[int] | None = None  # every one, for a replay; never in a copy
        self.witness: Witness | None = None  # never in a copy

        self.procedure: Iterator[Decision] | None = None
        self.decision: Decision | None = None
        self.answer = PASS
        self.promised: tuple[Spend, ...] = ()  # cards in the hand of `promised_by`, owed to a cost
        self.promised_by: i64 = 0
        self.replacing: tuple[tuple[int, int], ...] = ()  # effects under way: a source and a key
        self.owed: tuple[int, ...] = ()  # the rest of replaced moves, until the next instruction
        self.casts_in_resolution = False  # so what is resolving does not cause what happens
        self.tested = NOTHING  # what a description is being tried on, only while it is
        self.searching: i64 = -1  # the seat of a player who is looking through their own library
        self.picks = NO_PICKS  # those made in the procedure under way
        self.restarted_by = NOTHING
        self.unasked: tuple[Decision, ...] = ()  # see `note_unasked`; copies start without them
        self.defers_combat = False  # while a batch deals its games' damage; never in a copy
        self.actor: i64 = -1  # who last chose anything but a pass
        self.over = False
        self.truncated: str | None = None

    def copy(self) -> State:
        """Only while no procedure is under way: a generator cannot be copied."""
        assert self.procedure is None
        twin = State(self.match, self.random.copy())
        twin.objects = self.objects.copy()
        twin.successors = self.successors[:]
        twin.known = self.known[:]
        for player in self.players:
            twin.seat(player.copy())
        twin.battlefield = twin._adopt(self.battlefield)
        twin.stack = twin._adopt(self.stack)
        twin.triggered = twin._adopt(self.triggered)
        twin.out = self.out
        twin.out_of_range = self.out_of_range
        twin.multiplayer = self.multiplayer
        twin.commanders_to_return = self.commanders_to_return
        twin.exile = self.exile
        twin.phased_out = self.phased_out
        if len(self.phased_out) > 0:
            twin._adopt(self.by_ids(self.phased_out))
        twin.pairs = self.pairs
        twin.unordered = self.unordered
        twin.first_new_id = self.first_new_id
        twin.off_battlefield_sources = self.off_battlefield_sources
        twin.effects = self.effects
        twin.delayed = self.delayed
        twin.links = self.links
        twin.exiled_until_leaves = self.exiled_until_leaves
        twin.first_turn = self.first_turn
        twin.this_turn = self.this_turn
        twin.used = self.used
        twin.spells_last_turn = self.spells_last_turn
        twin.newcomers = self.newcomers
        twin.echo_seen = self.echo_seen
        twin.agenda = self.agenda
        twin.daytime = self.daytime
        twin.extra_turns = self.extra_turns
        twin.resumes_after = self.resumes_after
        twin.in_force = self.in_force
        twin.stale = self.stale
        if len(self.touched) > 0:
            twin.touched = self.touched[:]
        twin.changed = self.changed
        twin.turn = self.turn
        twin.step = self.step
        twin.stage = self.stage
        twin.active = self.active
        twin.priority = self.priority
        twin.passes = self.passes
        twin.attackers = self.attackers
        twin.blockers = self.blockers
        twin.further_blocks = self.further_blocks
        twin.declaring = self.declaring
        twin.legal_blocks = self.legal_blocks
        twin.tapped_ahead = self.tapped_ahead
        twin.clock = self.clock
        twin.serial = self.serial
        twin.rounds = self.rounds
        twin.serial_at_round = self.serial_at_round
        twin.chain = self.chain
        twin.agreed = self.agreed
        twin.positions = self.positions
        twin.history = self.history[:]
        twin.happenings = self.happenings
        twin.decision = self.decision
        twin.actor = self.actor
        twin.over = self.over
        twin.truncated = self.truncated
        return twin

    def clear_the_table(self) -> None:
        """Forgets all of a game but its players, for a restart."""
        self.battlefield, self.stack, self.triggered = [], [], []
        self.exile = self.off_battlefield_sources = self.delayed = ()
        self.effects = ()
        self.phased_out = self.pairs = self.unordered = ()
        self.links = self.exiled_until_leaves = self.further_blocks = ()
        self.this_turn = ()
        self.attackers = self.blockers = self.agenda = self.positions = (
            self.commanders_to_return
        ) = ()
        self.extra_turns = ()
        self.resumes_after = -1
        self.rounds = self.daytime = 0
        self.step = Step.UNTAP
        self.stale = True

    def _adopt(self, zone: list[GameObject]) -> list[GameObject]:
        copies = [each.copy() for each in zone]
        for each in copies:
            self.objects[each.id] = each
        return copies

    def seat(self, player: Player) -> None:
        self.players.append(player)
        self.players_left += 0 if player.lost else 1
        self.objects[player.avatar.id] = player.avatar

    def make(self, card: Face, owner: i64, zone: i64) -> GameObject:
        """A new object with an id, which the caller puts into its zone."""
        id: i64 = len(self.objects)
        if id >= MAX_OBJECTS:
            raise LimitError(f"more than {MAX_OBJECTS} objects were made")
        made = GameObject(id, card, owner, zone)
        self.objects.append(made)
        self.successors = append(self.successors, 0)
        self.known = append(self.known, 0)
        return made

    def is_present(self, subject: GameObject) -> bool:
        """Whether it is still in its zone."""
        return self.successors[subject.id] == 0 and subject is not NOTHING

    def is_permanent(self, subject: GameObject) -> bool:
        return subject.zone == Zone.BATTLEFIELD and self.successors[subject.id] == 0

    def touch(self, id: i64) -> None:
        self.touched = append(self.touched, id)

    def note_passage(self, permanent: GameObject) -> None:
        """Tells the layers of a permanent's entering or leaving, if it can matter to them."""
        watched = permanent.types & self.in_force.watched != 0
        if len(permanent.abilities.statics) > 0:
            self.stale = True
        elif watched or not permanent.abilities.inert or permanent.has_counters():
            self.touch(permanent.id)

    def note_effect(self, effect: Continuous) -> None:
        """Tells the layers that an effect has begun or ended."""
        if effect.selector is None and effect.is_plain():
            for id in effect.ids:
                self.touch(id)
        else:
            self.stale = True

    def needs_layers(self) -> bool:
        return self.stale or len(self.touched) > 0 or self.in_force.volatile

    def note_minor_change(self) -> None:
        """After a change that can alter options but no state-based action, unless by the layers."""
        if self.needs_layers() or len(self.triggered) > 0:
            self.changed = True
        self.forget_options()

    def forget_options(self) -> None:
        for player in self.players:
            player.instant_options = None

    def is_in_play(self, subject: GameObject) -> bool:
        """Whether it is a permanent or a player: something that effects can change."""
        in_zone = subject.zone & IN_PLAY != 0
        return in_zone and self.successors[subject.id] == 0

    def blocks(self, blocker: GameObject, attacker: i64) -> bool:
        """Whether a creature is blocking the one with an id."""
        if not blocker.status & Status.BLOCKING:
            return False
        if blocker.combat_target == attacker:
            return True
        return len(self.further_blocks) > 0 and (blocker.id, attacker) in self.further_blocks

    def single_out(self, subject: GameObject) -> None:
        """Notes that something refers to a permanent, so that views tell it from its twins."""
        if self.is_permanent(subject):
            subject.status |= Status.SINGLED_OUT

    def knows(self, seat: i64, card: GameObject) -> bool:
        return i64(self.known[card.id]) & (1 << seat) != 0

    def show(self, card: GameObject, seats: i64) -> None:
        if seats == EVERYONE and self.witness is not None:
            self.witness.saw(card)
        self._let_know(card, seats)

    def set_known(self, card: GameObject, seats: i64) -> None:
        """For a card that is new in its place. Unlike `show`, it tells nobody anything."""
        self.known[card.id] = 0
        self._let_know(card, seats)

    def _let_know(self, card: GameObject, seats: i64) -> None:
        if self.match.uses & Uses.CONTROL and card.zone != Zone.OUTSIDE:
            seats = self._with_controllers(seats)
        self.known[card.id] |= i32(seats)
        unusual = seats & ~(1 << card.owner) if card.zone == Zone.HAND else seats
        if unusual and card.zone & HIDDEN_ZONES:
            owner = self.players[card.owner]
            others = [id for id in owner.shown if id != card.id and self.successors[id] == 0]
            owner.shown = (*others, card.id)
            owner.shown_to |= i64(self.known[card.id])

    def _with_controllers(self, seats: i64) -> i64:
        """723.4"""
        for player in self.players:
            if player.controller >= 0 and seats >> player.seat & 1:
                seats |= 1 << player.controller
        return seats

    def sees_as(self, seat: i64, other: i64) -> bool:
        """Whether one player sees all that another does."""
        return seat == other or self.players[other].controller == seat

    def note_pick(self, seat: i64, card: GameObject, among: tuple[int, ...]) -> None:
        if card.zone & (Zone.HAND | Zone.LIBRARY):
            self.picks += (HiddenPick(seat, card.id, among),)

    def note_shown(self, card: GameObject) -> None:
        """It is no longer a secret that this card was picked, if it was."""
        for pick in self.picks:
            if pick.picked == card.id:
                pick.secret = False

    def by_ids(self, ids: tuple[int, ...]) -> list[GameObject]:
        return [self.objects[id] for id in ids]

    def next_timestamp(self) -> i64:
        self.clock += 1
        return self.clock

    def next_serial(self) -> i64:
        self.serial += 1
        return self.serial

    def record(self, kind: i64, player: i64, face: Face, amount: i64 = 0) -> None:
        event = pack(kind, player, face.id, amount)
        if self.happenings < HISTORY:
            self.history = append(self.history, event)
        else:
            self.history[self.happenings & (HISTORY - 1)] = event
        self.happenings += 1
        if self.events is not None:
            self.events.append(event)

    def end(self, truncated: str | None = None) -> None:
        """Ends the game. It is a draw unless all but one team has lost."""
        self.over = True
        self.truncated = truncated

    def winners(self) -> tuple[int, ...]:
        left = [player for player in self.players if not player.lost]
        if not self.over or self.truncated is not None or len({each.team for each in left}) != 1:
            return ()
        return tuple([player.seat for player in self.players if player.team == left[0].team])

    def are_opponents(self, seat: i64, other: i64) -> bool:
        return (seat ^ other) & self.team_mask != 0

    def in_range(self, seat: i64, other: i64) -> bool:
        return self.out_of_range >> (seat * SEAT_BITS + other) & 1 == 0

    def is_active(self, seat: i64) -> bool:
        return seat & self.team_mask == self.active

    def last_of_team(self, seat: i64) -> i64:
        return seat | ~self.team_mask

    def team_of(self, seat: i64) -> list[Player]:
        return self.players[seat & self.team_mask : self.last_of_team(seat) + 1]

    def allies(self, seat: i64) -> i64:
        """The mask of a player's own seat and any teammate's: those who see their hand (810.5)."""
        return 1 << (seat & self.team_mask) | 1 << self.last_of_team(seat)

    def is_out(self, seat: i64) -> bool:
        return self.out >> seat & 1 != 0

    def set_life(self, player: Player, life: i64) -> None:
        player.life = life
        if self.match.has_teams:
            self.players[player.seat ^ 1].life = life

    def is_commander(self, subject: GameObject) -> bool:
        return self.match.has_commanders and self.commander_slot(subject) >= 0

    def commander_slot(self, subject: GameObject) -> i64:
        """See `Match`, or -1. A deck has no other card of a commander's name (903.5b)."""
        for part in self.by_ids(subject.merged):  # 903.3b-c
            if part is not subject and self.commander_slot(part) >= 0:
                return self.commander_slot(part)
        if subject.status & Status.TOKEN or subject.types & Type.ABILITY or subject is NOTHING:
            return -1
        faces = self.match.commander_faces
        if subject.card is faces[subject.owner]:
            return subject.owner
        second: i64 = subject.owner + len(self.players)
        return second if second < len(faces) and subject.card is faces[second] else i64(-1)

    def commander_tax(self, commander: GameObject) -> i64:
        """903.8. Each of two has its own (702.124d)."""
        owner = self.players[commander.owner]
        is_second = self.commander_slot(commander) >= len(self.players)
        return owner.partner_tax if is_second else owner.commander_tax

    def raise_commander_tax(self, commander: GameObject) -> None:
        if self.commander_slot(commander) >= len(self.players):
            self.players[commander.owner].partner_tax += 2
        else:
            self.players[commander.owner].commander_tax += 2

    def after(self, seat: i64) -> i64:
        """The next seat in turn order whose player is still in the game."""
        count: i64 = len(self.players)
        following = seat + 1 if seat + 1 < count else i64(0)
        if 0 < self.players_left < count and self.players[following].lost:
            return self.after(following)
        return following

    def first_in_turn(self) -> i64:
        """The active player, or if they have left the game, the next one (800.4j)."""
        left = self.players_left < len(self.players) and self.players[self.active].lost
        return self.after(self.active) if left else self.active

    def in_turn_order(self) -> list[Player]:
        """The players still in the game, the active one first (101.4)."""
        later = [each for each in self.players if each.seat >= self.active and not each.lost]
        for each in self.players:
            if each.seat < self.active and not each.lost:
                later.append(each)
        return later
