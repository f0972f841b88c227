"""Lists the packages and compiles the hot modules with mypyc. The rest is in setup.cfg.

MTG_ENV_INTERPRETED=1 skips compiling. MTG_ENV_OPT_LEVEL=0 compiles sooner, to slower code.
MTG_ENV_PROFILE=1 takes over twice as long, and with GCC gives faster code.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

COMPILED = [
    *(f"mtg_env/language/{module}.py" for module in "terms subtypes nodes/*".split()),
    "mtg_env/state/**/*.py",
    "mtg_env/engine/**/*.py",
    *(f"mtg_env/fastpath/{module}.py" for module in "batch prefetch".split()),
    *(f"mtg_env/fastpath/{module}.py" for module in "declarations rosters waiting watches".split()),
    *(f"mtg_env/encoding/{module}.py" for module in "layout packing rows arrays choices".split()),
    "mtg_env/game.py",
    *(f"agents/mtg_agents/{module}.py" for module in "random_agent heuristic/* search/*".split()),
]
INLINING = ["-fno-semantic-interposition", "-fno-plt", "-fvisibility=hidden", "-w"]
PROFILING = ["-fno-profile-values", "-flto=auto"]
# The build that counts branches need not be fast. These passes all come after the counting.
UNHURRIED = [
    f"-fno-{name}"
    for name in "gcse tree-pre tree-dominator-opts tree-loop-optimize tree-vectorize "
    "schedule-insns2 inline-functions-called-once ipa-cp ipa-icf".split()
]
TUNING = Path("mtg_env/engine/tuning.h")


def has_c_compiler(scratch: Path) -> bool:
    """Whether an empty extension builds, which takes a compiler and Python's headers."""
    source = scratch / "probe.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    probe = Distribution({"ext_modules": [Extension("probe", [str(source)])]})
    command = probe.get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(scratch / "probe")
    try:
        probe.run_command("build_ext")
    except (BaseError, CCompilerError, OSError) as error:
        print(f"mtg-env will be interpreted: no working C compiler ({error})", file=sys.stderr)
        return False
    return True


def tuned(code: str) -> str:
    """mypyc's output with `tuning.h` in use, and what runs only at import marked as cold."""
    start = code.index("\n", code.index('#include "__native_internal_')) + 1
    rules = code[start:].replace("type->tp_alloc(type, 0)", "new_object(type, sizeof *self)")
    freeing = "free_object((PyObject *)self, sizeof *self)"
    rules = rules.replace("Py_TYPE(self)->tp_free((PyObject *)self)", freeing)
    cold = "__attribute__((cold, no_profile_instrument_function)) "
    rules = re.sub(r"^(?=char CPyDef_\w+___top_level__)", cold, rules, flags=re.M)
    return code[:start] + TUNING.read_text(encoding="utf-8") + rules


def extensions(scratch: Path) -> list[Extension]:
    if os.environ.get("MTG_ENV_INTERPRETED") == "1" or not has_c_compiler(scratch):
        return []
    from mypyc.build import mypycify

    paths = sorted(path for pattern in COMPILED for path in Path().glob(pattern))
    # Libraries are left unread, so that no release of one can break or stall the build. Compiled
    # code has no use for their types, and strict checking is left to `run.py test`.
    flags = "--config-file= --no-site-packages --ignore-missing-imports --follow-imports=silent"
    built = mypycify(
        [*flags.split(), f"--cache-dir={scratch / 'mypy'}"]
        + [str(path) for path in paths if path.name != "__init__.py"],
        opt_level=os.environ.get("MTG_ENV_OPT_LEVEL", "2"),
        debug_level="0",
        group_name="mtg_env.compiled",
        target_dir=str(scratch / "c"),
    )
    if sys.platform == "linux":
        for source in (scratch / "c").rglob("__native_*.c"):
            source.write_text(tuned(source.read_text(encoding="utf-8")), encoding="utf-8")
        # Otherwise any function of a shared library might be replaced, and none is inlined.
        for extension in built:
            extension.extra_compile_args = [*extension.extra_compile_args, *INLINING]
    return built


class ProfiledBuild(build_ext):
    """If asked, builds twice: to count branches in some games, then to lay out the code by them."""

    def build_extensions(self) -> None:
        self.parallel = self.parallel or True
        if os.environ.get("MTG_ENV_PROFILE") != "1" or not self.uses_gcc():
            super().build_extensions()
            return
        engine = next(each for each in self.extensions if each.name.endswith("__mypyc"))
        plain = engine.extra_compile_args
        try:
            self.build_by_profile(engine, plain)
        except (CCompilerError, subprocess.CalledProcessError) as error:
            print(f"mtg-env could not be profiled, and will be slower: {error}", file=sys.stderr)
            engine.extra_compile_args, engine.extra_link_args = plain, []
            self.force = self.compiler.force = True
            super().build_extensions()

    def build_by_profile(self, engine: Extension, plain: list[str]) -> None:
        flags = [*plain, *PROFILING, *UNHURRIED, "-fprofile-generate"]
        engine.extra_compile_args = engine.extra_link_args = flags
        super().build_extensions()
        path = os.pathsep.join(filter(None, [self.build_lib, os.environ.get("PYTHONPATH")]))
        games = [sys.executable, "-B", "benchmarks/profile_run.py"]
        subprocess.run(games, env={**os.environ, "PYTHONPATH": path}, check=True)
        engine.extra_compile_args = engine.extra_link_args = [*plain, *PROFILING, "-fprofile-use"]
        self.force = self.compiler.force = True
        self.build_extension(engine)

    def uses_gcc(self) -> bool:
        if sys.platform != "linux":
            return False
        command = [*self.compiler.compiler_so, "-dM", "-E", "-x", "c", os.devnull]
        macros = subprocess.run(command, capture_output=True, text=True).stdout
        return "__GNUC__" in macros and "__clang__" not in macros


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
        ext_modules=extensions(Path(folder)) if builds else [],
        cmdclass={"build_ext": ProfiledBuild},
        options=options,
    )
