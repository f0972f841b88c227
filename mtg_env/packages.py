"""For packages whose modules add themselves to a table, so that nothing has to list them."""

from importlib import import_module
from pkgutil import walk_packages
from types import ModuleType


def import_all(name: str) -> list[ModuleType]:
    """Every module below a package, by name."""
    found = walk_packages(import_module(name).__path__, f"{name}.")
    return [import_module(each.name) for each in found]
