"""Round-robin tournaments of decks and agents."""

from mtg_env.tournament.results import Entrant, Failure, Pairing, Pod, Results, Side, Standing
from mtg_env.tournament.running import run_tournament
from mtg_env.tournament.storage import load_results
from mtg_env.tournament.tables import format_results
from mtg_env.tournament.workers import WorkerError

__all__ = [
    "Entrant",
    "Failure",
    "Pairing",
    "Pod",
    "Results",
    "Side",
    "Standing",
    "WorkerError",
    "format_results",
    "load_results",
    "run_tournament",
]
