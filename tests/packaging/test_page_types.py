"""The page's types are written from the engine's."""

import re
import shutil
import subprocess

import pytest

from fivedice import api
from sitebuild import page_types
from sitebuild.paths import NODE_MODULES, ROOT
from sitebuild.shell import BuildError

TYPES = '''
Mark: TypeAlias = Annotated[_T, "mark"]
Colour = Literal["red", "green"]
"""Of a die."""
Step = TypedDict("Step", {"from": NotRequired[int], "to": bytes})

class PlayRequest(TypedDict):
    record: str

class PaintRequest(PlayRequest):
    """Two
    lines."""

    colours: Omittable[Sequence[Colour | None]]
    """One for each die."""
    steps: Mapping[str, Unchecked["Step"]]

class Marks(TypedDict, total=False):
    shown: Partial[Step]
'''
OPERATIONS = """
def op_paint(request: protocol.PaintRequest) -> list[float]: ...
def op_load(request: protocol.Marks, attachment: bytes) -> None: ...
"""
EXPECTED = """\
/** Of a die. */
type Colour = "red" | "green";

type Step = {
  from?: number;
  to: Uint8Array;
};

type PlayRequest = {
  record: string;
};

/** Two lines. */
type PaintRequest = PlayRequest & {
  /** One for each die. */
  colours?: (Colour | null)[];
  steps: Record<string, Step>;
};

type Marks = {
  shown?: Partial<Step>;
};

type Operations = {
  paint: { request: PaintRequest; reply: number[]; attachment: false };
  load: { request: Marks; reply: null; attachment: true };
};

type MoveName = "paint";
"""


def translated(folder, types):
    for package, source in (("protocol", types), ("api", OPERATIONS)):
        (folder / package).mkdir()
        (folder / package / "paint.py").write_text(source, encoding="utf-8")
    return page_types.typescript(folder)


def test_each_kind_of_declaration_is_translated(tmp_path):
    written = translated(tmp_path, TYPES)
    assert [part for part in EXPECTED.strip().split("\n\n") if part not in written] == []


@pytest.mark.parametrize(("more", "says"), [("Colour = str", "two types called Colour"), ("Odd = set[int]", "set.int")])
def test_what_cannot_be_translated_fails_the_build(tmp_path, more, says):
    with pytest.raises(BuildError, match=says):
        translated(tmp_path, TYPES + more)


def test_every_operation_is_written():
    written = re.findall(r"^  (\w+): \{ request:", page_types.typescript(), re.MULTILINE)
    assert sorted(written) == sorted(api.OPERATIONS)


@pytest.mark.slow
def test_a_field_renamed_on_one_side_fails_the_type_check(tmp_path):
    shutil.copytree(ROOT / "js", tmp_path / "js")
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(NODE_MODULES)
    types = page_types.typescript()
    for name in ("rollsLeft", "partial"):
        assert f"  {name}" in types
        types = types.replace(f"  {name}", f"  {name}Renamed")
    (tmp_path / "js/protocol.d.ts").write_text(types, encoding="utf-8")
    tsc = ["node", NODE_MODULES / "typescript/bin/tsc"]
    complaints = subprocess.run(tsc, cwd=tmp_path, capture_output=True, text=True).stdout
    assert re.search(r"game/buttons.js.*'rollsLeft'", complaints)
    assert re.search(r"dice-entry.js.*'partial'", complaints)
