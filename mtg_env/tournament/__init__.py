"""The deck lab: tournaments of decks and agents, and comparing and tuning decks."""

from mtg_env.tournament.comparison import Comparison, compare_decks
from mtg_env.tournament.configuration import Entrant
from mtg_env.tournament.contest import run_tournament
from mtg_env.tournament.crew import WorkerError
from mtg_env.tournament.database import StorageError
from mtg_env.tournament.exports import to_csv, to_json
from mtg_env.tournament.folder import games_csv, load_results, replay_of, write_report
from mtg_env.tournament.records import Record
from mtg_env.tournament.results import Results
from mtg_env.tournament.tables import format_results
from mtg_env.tournament.trajectories import load_shard
from mtg_env.tournament.tuning import Tuning, tune_deck

__all__ = [
    "Comparison",
    "Entrant",
    "Record",
    "Results",
    "StorageError",
    "Tuning",
    "WorkerError",
    "compare_decks",
    "format_results",
    "games_csv",
    "load_results",
    "load_shard",
    "replay_of",
    "run_tournament",
    "to_csv",
    "to_json",
    "tune_deck",
    "write_report",
]
