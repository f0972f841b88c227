"""Turns Python modules into extensions: mypyc, the rewrites, and then the C compiler."""

from __future__ import annotations

import copy
import os
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from setuptools import Distribution, Extension  # type: ignore[import-untyped]
from setuptools.command.build_ext import build_ext  # type: ignore[import-untyped]
from setuptools.errors import BaseError, CCompilerError  # type: ignore[import-untyped]

from build_support.incremental import ObjectCache, standing_alone
from build_support.rewriting import tuned, without_unsafe_trashcans

ROOT = Path(__file__).resolve().parents[1]
TUNING = ROOT / "mtg_env" / "engine" / "tuning.h"
QUICK_MARKER = "quick-build.txt"  # mtg_env/build.py looks for it

# Libraries are left unread, so that no release of one can break or stall the build. Compiled
# code has no use for their types, and strict checking is left to `run.py test`.
MYPY = "--config-file= --no-site-packages --ignore-missing-imports --follow-imports=silent".split()
# Otherwise any function of a shared library might be replaced, and none is inlined.
INLINING = ["-fno-semantic-interposition", "-fno-plt"] if sys.platform == "linux" else []
PROFILING = ["-fno-profile-values"]
# The build that counts branches need not be fast. These passes all come after the counting.
UNHURRIED = [
    f"-fno-{name}"
    for name in "gcse tree-pre tree-dominator-opts tree-loop-optimize tree-vectorize "
    "schedule-insns2 inline-functions-called-once ipa-cp ipa-icf".split()
]


class Compiler(NamedTuple):
    family: str  # "gcc", "clang" or "other"
    link_time_flags: list[str]  # to inline across files, on every core; empty if it cannot


def is_set(variable: str) -> bool:
    return os.environ.get(f"MTG_ENV_{variable}") == "1"


def cores() -> int:
    jobs = os.environ.get("MTG_ENV_JOBS")
    if jobs:
        if not jobs.isdecimal() or int(jobs) < 1:
            sys.exit(f"MTG_ENV_JOBS must be a whole number from 1, not {jobs!r}")
        return int(jobs)
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def modules(patterns: Iterable[str]) -> list[str]:
    """The files that the glob patterns name. Exits if a pattern names none."""
    found: set[Path] = set()
    for pattern in patterns:
        paths = {path for path in Path().glob(pattern) if path.name != "__init__.py"}
        if not paths:
            sys.exit(f"{pattern!r}, in setup.py's COMPILED, matches no module")
        found |= paths
    return [str(path) for path in sorted(found)]


def _probe(scratch: Path, flags: Sequence[str] = ()) -> build_ext:
    """Build an empty extension, which takes a compiler and Python's headers."""
    source = scratch / "probe.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    extension = Extension("probe", [str(source)])
    extension.extra_compile_args = extension.extra_link_args = list(flags)
    probe = Distribution({"ext_modules": [extension]})
    command = probe.get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(scratch / "probe")
    command.force = True
    probe.run_command("build_ext")
    return command


def _predefined_macros(command: build_ext) -> str:
    """They tell which compiler this is, and its version and target. MSVC cannot be asked."""
    if command.compiler.compiler_type != "unix":
        return ""
    ask = [*command.compiler.compiler_so, "-dM", "-E", "-x", "c", os.devnull]
    return subprocess.run(ask, capture_output=True, text=True).stdout


def find_compiler(scratch: Path) -> Compiler | None:
    try:
        macros = _predefined_macros(_probe(scratch))
    except (BaseError, CCompilerError, OSError) as error:
        print(f"mtg-env will be interpreted: no working C compiler ({error})", file=sys.stderr)
        return None
    if "__clang__" in macros:
        compiler = Compiler("clang", ["-flto=thin"])
    elif "__GNUC__" in macros:
        compiler = Compiler("gcc", [f"-flto={cores()}"])
    else:
        return Compiler("other", [])
    try:
        _probe(scratch, compiler.link_time_flags)
    except (BaseError, CCompilerError):
        print("mtg-env will compile on one core: link-time optimization fails", file=sys.stderr)
        return compiler._replace(link_time_flags=[])
    return compiler


def extensions(patterns: Iterable[str], group: str, scratch: Path) -> list[Extension]:
    """One library named after `group`, and for each module a small one that loads it."""
    paths = modules(patterns)
    if is_set("INTERPRETED") or (compiler := find_compiler(scratch)) is None:
        return []
    from mypyc.build import mypycify

    quick, is_gnu_like = is_set("QUICK"), compiler.family != "other"
    # GCC's -Og compiles nearly as soon as -O0, and inlines reference counting.
    lowest_level = "g" if compiler.family == "gcc" else "0"
    built: list[Extension] = mypycify(
        [*MYPY, f"--cache-dir={scratch / 'mypy'}", *paths],
        opt_level=lowest_level if quick else "2",
        debug_level="0",
        multi_file=quick or bool(compiler.link_time_flags),
        group_name=group,
        target_dir=str(scratch / "c"),
    )
    library = built[0]
    # mypyc writes the headers in the group's package, and the modules' files outside it.
    library.include_dirs.append(str(scratch.joinpath("c", *group.split(".")[:-1])))
    _rewrite(library, sys.platform == "linux" and is_gnu_like and not is_set("UNTUNED"), quick)
    if is_gnu_like:
        for extension in built:
            extension.extra_compile_args = [*extension.extra_compile_args, *INLINING, "-w"]
    if compiler.link_time_flags and not quick:
        library.extra_compile_args += compiler.link_time_flags
        library.extra_link_args = ["-O2", *INLINING, "-w", *compiler.link_time_flags]
    return built


def _rewrite(library: Extension, tune: bool, quick: bool) -> None:
    generated = [Path(path) for path in library.sources if Path(path).name.startswith("__native")]
    sources = {str(path): path.read_text(encoding="utf-8") for path in generated}
    sources = without_unsafe_trashcans(sources)
    if tune:
        sources = tuned(sources, TUNING.read_text(encoding="utf-8"))
    if quick:
        headers = [Path(path) for path in library.depends if Path(path).name.startswith("__native")]
        headers.sort(key=lambda path: path.name.startswith("__native_internal_"))
        sources = standing_alone(sources, "".join(path.read_text("utf-8") for path in headers))
    for path, code in sources.items():
        Path(path).write_text(code, encoding="utf-8")


class Build(build_ext):  # type: ignore[misc]
    """Compiles the C files on every core. It is given what `extensions` returns."""

    cache: ObjectCache | None = None

    def build_extensions(self) -> None:
        library, *loaders = self.extensions
        if is_set("QUICK"):
            self.cache = self.open_cache()
        self.build_together(loaders)
        if is_set("PROFILE") and self.cache is None and self.uses_gcc():
            self.build_by_profile(library)
        else:
            self.build_together([library])
        if self.cache is not None:
            self.cache.trim()
            marker = Path(self.get_ext_fullpath(library.name)).with_name(QUICK_MARKER)
            marker.write_text("This build is barely optimized, so benchmarks refuse it.\n")

    def uses_gcc(self) -> bool:
        macros = _predefined_macros(self)
        return "__GNUC__" in macros and "__clang__" not in macros

    def open_cache(self) -> ObjectCache:
        folder = os.environ.get("MTG_ENV_OBJECTS") or ROOT / "build" / "objects"
        python = (sys.version, sysconfig.get_path("include"), sysconfig.get_platform())
        compiler = (getattr(self.compiler, "compiler_so", None), _predefined_macros(self))
        return ObjectCache(Path(folder), repr((python, compiler, version("mypy"))))

    def build_together(self, extensions: Sequence[Extension], flags: Sequence[str] = ()) -> None:
        """Setuptools would compile the files of one extension in turn, so it is left to link."""
        jobs = [(each, Path(source)) for each in extensions for source in each.sources]
        jobs.sort(key=lambda job: job[1].stat().st_size, reverse=True)
        if self.compiler.compiler_type == "msvc" and not self.compiler.initialized:
            self.compiler.initialize()  # which threads must not race to do
        threads = ThreadPoolExecutor(cores())
        try:
            objects = list(threads.map(lambda job: self.compile(job[0], job[1], flags), jobs))
            made = dict(zip((source for _, source in jobs), objects, strict=True))
            linking = [copy.copy(extension) for extension in extensions]
            for extension in linking:
                extension.extra_objects = [made[Path(source)] for source in extension.sources]
                extension.extra_link_args = [*extension.extra_link_args, *flags]
                extension.sources = []
            self.force = self.compiler.force = True
            list(threads.map(self.build_extension, linking))
        finally:
            threads.shutdown(cancel_futures=True)

    def compile(self, extension: Extension, source: Path, more_flags: Sequence[str]) -> str:
        flags = [*extension.extra_compile_args, *more_flags]
        target = Path(self.compiler.object_filenames([str(source)], output_dir=self.build_temp)[0])
        target.parent.mkdir(parents=True, exist_ok=True)
        if self.cache is not None and self.cache.fetch(self.cache.entry(source, flags), target):
            return str(target)
        self.compiler.compile(
            [str(source)],
            output_dir=self.build_temp,
            include_dirs=extension.include_dirs,
            extra_postargs=flags,
        )
        if self.cache is not None:
            self.cache.store(self.cache.entry(source, flags), target)
        return str(target)

    def build_by_profile(self, library: Extension) -> None:
        """Build twice: to count branches in some games, then to lay out the code by them."""
        path = os.pathsep.join(filter(None, [self.build_lib, os.environ.get("PYTHONPATH")]))
        games = [sys.executable, "-B", "benchmarks/profile_run.py"]
        try:
            self.build_together([library], [*PROFILING, *UNHURRIED, "-fprofile-generate"])
            subprocess.run(games, env={**os.environ, "PYTHONPATH": path}, check=True)
            self.build_together([library], [*PROFILING, "-fprofile-use"])
        except (CCompilerError, subprocess.CalledProcessError) as error:
            print(f"mtg-env could not be profiled, and will be slower: {error}", file=sys.stderr)
            self.build_together([library])
