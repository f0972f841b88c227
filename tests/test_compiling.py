"""The real build, on a package of two small modules."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]

SETUP = """
import pathlib, tempfile
from setuptools import setup
from build_support import compiling
with tempfile.TemporaryDirectory() as folder:
    setup(
        name="tiny",
        packages=["tiny"],
        ext_modules=compiling.extensions(["tiny/*.py"], "tiny.compiled", pathlib.Path(folder)),
        cmdclass={"build_ext": compiling.Build},
        script_args=["build", "--build-base", folder, "--build-lib", "site"],
    )
"""
LEAVES = """
from mypy_extensions import mypyc_attr

@mypyc_attr(acyclic=True)
class Leaf:
    def __init__(self) -> None:
        self.name = "leaf"

class Link:
    def __init__(self, rest: object) -> None:
        self.leaf = Leaf()
        self.rest = rest

def greeting() -> str:
    return "hello"
"""
TREES = """
from tiny.leaves import Leaf, Link

def chain(length: int) -> object:
    rest: object = None
    for _ in range(length):
        rest = Link([Leaf(), rest])
    return rest

def label(leaf: Leaf) -> str:
    return "a " + leaf.name
"""
DROP_A_CHAIN = "from tiny.trees import chain; chain(200_000); print('freed')"
SPEAK = "from tiny import leaves, trees; print(leaves.greeting(), trees.label(leaves.Leaf()))"


class Project:
    def __init__(self, folder):
        self.folder = folder
        (folder / "tiny").mkdir()
        for name, code in {"__init__": "", "leaves": LEAVES, "trees": TREES}.items():
            (folder / "tiny" / f"{name}.py").write_text(code)

    def python(self, code, folder, **variables):
        inherited = {name: value for name, value in os.environ.items() if "MTG_ENV" not in name}
        return subprocess.run(
            [sys.executable, "-B", "-c", code],
            cwd=folder,
            env={**inherited, **variables},
            capture_output=True,
            text=True,
        )

    def build(self, **variables):
        """The modules whose C was compiled, and not found among the kept object files."""
        variables |= {"PYTHONPATH": str(ROOT), "MTG_ENV_OBJECTS": str(self.folder / "objects")}
        run = self.python(SETUP, self.folder, **variables)
        if "no working C compiler" in run.stderr:
            pytest.skip("needs a C compiler")
        assert run.returncode == 0, run.stdout + run.stderr
        return [name for name in ("leaves", "trees") if f"___{name}.c " in run.stdout]

    def run(self, code):
        return self.python(code, self.folder / "site", PYTHONMALLOC="debug")

    def edit(self, old, new):
        path = self.folder / "tiny" / "leaves.py"
        path.write_text(path.read_text().replace(old, new))


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def rewriting(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    from build_support import rewriting

    return rewriting


def test_acyclic_objects_are_freed_safely_at_any_depth_without_the_tuning_header(project):
    project.build(MTG_ENV_UNTUNED="1")
    run = project.run(DROP_A_CHAIN)
    assert (run.returncode, run.stdout) == (0, "freed\n"), run.stderr
    assert not (project.folder / "site" / "tiny" / "quick-build.txt").exists()


def test_a_quick_build_compiles_only_what_an_edit_affects(project):
    assert project.build(MTG_ENV_QUICK="1") == ["leaves", "trees"]
    assert (project.folder / "site" / "tiny" / "quick-build.txt").exists()
    assert project.run(DROP_A_CHAIN).stdout == "freed\n"

    # A new function and a new literal change both headers, and the numbers of later literals.
    project.edit('return "hello"', 'return word() + "!"\ndef word() -> str:\n    return "hi"')
    assert project.build(MTG_ENV_QUICK="1") == ["leaves"]
    assert project.run(SPEAK).stdout == "hi! a leaf\n"

    # A new field moves the one that the other module reads.
    project.edit('self.name = "leaf"', 'self.color = "green"; self.name = "leaf"')
    assert project.build(MTG_ENV_QUICK="1") == ["leaves", "trees"]
    assert project.run(SPEAK).stdout == "hi! a leaf\n"


def deallocator(name, first_line=""):
    return (
        f"static void\n{name}_dealloc(Object *self)\n{{\n{first_line}"
        f"    CPy_TRASHCAN_BEGIN(self, {name}_dealloc)\n    clear(self);\n"
        "    CPy_TRASHCAN_END(self)\n}\n"
    )


TRACKED = deallocator("Tracked", "    PyObject_GC_UnTrack(self);\n")


def test_only_tracked_objects_keep_the_trashcan(rewriting):
    mended = rewriting.without_unsafe_trashcans({"a.c": TRACKED + deallocator("Acyclic")})
    assert mended == {
        "a.c": TRACKED + "static void\nAcyclic_dealloc(Object *self)\n{\n    clear(self);\n}\n"
    }


@pytest.mark.parametrize(
    "code", [TRACKED, deallocator("A") + deallocator("B").replace("_dealloc", "_free")]
)
def test_deallocators_of_another_form_fail_the_build(rewriting, code):
    with pytest.raises(rewriting.RewriteError, match="trashcan"):
        rewriting.without_unsafe_trashcans({"a.c": code})


def test_a_rewrite_that_matches_nothing_fails_the_build(rewriting):
    assert rewriting.replace({"a.c": "x", "b.c": "y"}, "x", "z") == {"a.c": "z", "b.c": "y"}
    with pytest.raises(rewriting.RewriteError, match="a match for"):
        rewriting.tuned({"a.c": TRACKED}, header="")
