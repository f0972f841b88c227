"""Where the data that ships with the package is: rules tests, puzzles and decks."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent


def scenarios_folder() -> Path:
    """The `scenarios` folder: inside the package once installed, beside it in a checkout."""
    installed = PACKAGE / "_scenarios"
    return installed if installed.is_dir() else PACKAGE.parent / "scenarios"
