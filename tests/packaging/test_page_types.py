"""The page's types are written from the engine's."""

import re

import pytest

from fivedice import api
from sitebuild import page_types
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
export type Colour = "red" | "green";

export type Step = {
  from?: number;
  to: Uint8Array;
};

export type PlayRequest = {
  record: string;
};

/** Two lines. */
export type PaintRequest = PlayRequest & {
  /** One for each die. */
  colours?: (Colour | null)[];
  steps: Record<string, Step>;
};

export type Marks = {
  shown?: Partial<Step>;
};

export type Operations = {
  paint: { request: PaintRequest; reply: number[]; attachment: false };
  load: { request: Marks; reply: null; attachment: true };
};

export type MoveName = "paint";
"""


def translated(folder, types):
    for package, source in (("protocol", types), ("api", OPERATIONS)):
        (folder / package).mkdir()
        (folder / package / "paint.py").write_text(source, encoding="utf-8")
    return page_types.typescript(folder)


def test_each_kind_of_declaration_is_translated(tmp_path):
    assert EXPECTED in translated(tmp_path, TYPES)


@pytest.mark.parametrize(("more", "says"), [("Colour = str", "two types called Colour"), ("Odd = set[int]", "set.int")])
def test_what_cannot_be_translated_fails_the_build(tmp_path, more, says):
    with pytest.raises(BuildError, match=says):
        translated(tmp_path, TYPES + more)


def test_every_operation_is_written_and_every_name_is_declared(tmp_path):
    page_types.write(tmp_path / "protocol.d.ts")
    text = re.sub(r'/\*\*.*\*/|//.*|"\w*"', "", (tmp_path / "protocol.d.ts").read_text(encoding="utf-8"))
    assert set(re.findall(r"^  (\w+): \{ request:", text, re.MULTILINE)) == set(api.OPERATIONS)
    # The page's `tsc` skips .d.ts files, so there an undeclared name would pass as `any`.
    undeclared = set(re.findall(r"\b[A-Z]\w*", text)) - set(re.findall(r"export type (\w+)", text))
    assert undeclared == {"Omit", "Op", "Options", "Partial", "Promise", "Record", "Uint8Array"}
