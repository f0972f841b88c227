"""Lists the packages and compiles the hot modules with mypyc. The rest is in setup.cfg.

docs/building.md describes the build and the variables that change it.
"""

import sys
import tempfile
from pathlib import Path

from setuptools import find_packages, setup

sys.path.insert(0, str(Path(__file__).resolve().parent))  # pip leaves this folder off the path

from build_support.compiling import Build, extensions

COMPILED = [
    *(f"mtg_env/language/{module}.py" for module in "terms subtypes nodes/**/*".split()),
    "mtg_env/language/grammar/parser.py",
    "mtg_env/state/**/*.py",
    "mtg_env/engine/**/*.py",
    *(f"mtg_env/fastpath/{module}.py" for module in "batch playouts points prefetch".split()),
    *(f"mtg_env/fastpath/{module}.py" for module in "declarations rosters waiting watches".split()),
    *(
        f"mtg_env/encoding/{module}.py"
        for module in "layout packing relations rows arrays choices".split()
    ),
    "mtg_env/game.py",
    "agents/mtg_agents/random_agent.py",
    *(f"agents/mtg_agents/{folder}/**/*.py" for folder in ("heuristic", "search")),
]

# Building in a temporary folder keeps extensions out of the source tree, where they would hide
# later edits, and keeps the remains of one build out of the next.
with tempfile.TemporaryDirectory(prefix="mtg-env-build-") as folder:
    builds = not {"bdist_wheel", "build", "install"}.isdisjoint(sys.argv)
    options = {"build": {"build_base": folder}}
    if "sdist" not in sys.argv:
        options["egg_info"] = {"egg_base": folder}
    setup(
        packages=[
            *find_packages(include=["mtg_env", "mtg_env.*"]),
            *find_packages("agents"),
            "mtg_env._scenarios",
        ],
        ext_modules=extensions(COMPILED, "mtg_env.compiled", Path(folder)) if builds else [],
        cmdclass={"build_ext": Build},
        options=options,
    )
