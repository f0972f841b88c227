"""The deck lab: tournaments of decks and agents, and comparing and tuning decks."""

from mtg_env.tournament.lab.comparison import compare_decks
from mtg_env.tournament.lab.tuning import tune_deck
from mtg_env.tournament.reports.comparison import Comparison
from mtg_env.tournament.reports.exports import to_csv, to_json
from mtg_env.tournament.reports.tables import format_results
from mtg_env.tournament.reports.tuning import Tuning
from mtg_env.tournament.running.contest import run_tournament
from mtg_env.tournament.running.worker_pool import WorkerError
from mtg_env.tournament.scheduling.configuration import Entrant
from mtg_env.tournament.statistics.records import Record
from mtg_env.tournament.statistics.results import Results
from mtg_env.tournament.storage.database import StorageError
from mtg_env.tournament.storage.folder import games_csv, load_results, replay_of, write_report
from mtg_env.tournament.storage.trajectories import load_shard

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
