"""What the build tells the page and the service worker. Their types are generated from these. Paths are relative."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from fivedice.protocol.catalog import Catalog


class RuntimeFile(TypedDict):
    path: str
    size: int
    sha256: str


class Runtime(TypedDict):
    """Python's files."""

    glue: RuntimeFile
    wasm: RuntimeFile
    stdlib: RuntimeFile
    image: RuntimeFile
    """The first part of the image."""
    restOfImage: RuntimeFile
    micropip: RuntimeFile
    numpy: RuntimeFile
    """Its shared library. The rest of it is in the image of the `solver`."""
    solver: RuntimeFile
    fivedice: RuntimeFile
    info: Mapping[str, str]
    """The `info` of Pyodide's lock file."""
    snapshot: str
    """Changes whenever a stored snapshot would no longer fit."""


class WorkerScripts(TypedDict):
    engine: str
    solver: str


class Flight(TypedDict):
    """One die's part in a recorded throw. It ends with its own +z on top."""

    first: int
    """The frame in which it leaves the cup."""
    steps: Sequence[Sequence[int]]
    """For its place's x, y and z, and the four numbers of its quaternion: each frame's change."""


class Knock(TypedDict):
    frame: int
    force: float
    """Up to 1."""
    against: Literal["felt", "rim", "die"]


class RecordedThrow(TypedDict):
    dice: Sequence[Flight]
    knocks: Sequence[Knock]
    slowFrom: int
    """The frame from which the last die rolls on alone, or 0 in a throw that isn't meant for that."""


class Recordings(TypedDict):
    """What throws.mjs makes. Lengths are in dice."""

    radius: float
    spout: Sequence[float]
    """Where the dice leave the cup."""
    fps: int
    placeUnit: float
    throws: Sequence[RecordedThrow]


class SolidDice(TypedDict):
    script: str
    """The bundle of game/throw/stage.js."""
    recordings: str


class Language(TypedDict):
    name: str
    """In itself."""
    path: str
    """Of its messages."""
    names: Mapping[str, Sequence[object]]
    """The few messages that name boxes, rules and players, which are read in any language."""


class Release(TypedDict):
    """The exports of the page's release.js."""

    version: str
    catalog: Catalog
    languages: Mapping[str, Language]
    """By tag, English first."""
    runtime: Runtime
    workers: WorkerScripts
    solutions: Mapping[str, str]
    """The built-in rule sets' solved tables, by the fingerprint of their rules."""
    brokers: Sequence[str]
    """The WebSocket URLs of the live table's brokers, which are all that the page's policy lets it reach."""
    mqttClient: str
    """The bundle of platform/mqtt/mqtt.js, for `import()`."""
    solidDice: SolidDice


class OfflineRelease(TypedDict):
    """The service worker's constant RELEASE."""

    id: str
    page: str
    """The text of index.html."""
    files: Mapping[str, str]
    """The SHA-256 of each file, by path."""
    onDemand: Sequence[str]
    """The files that are kept only once they have been used."""
    ordinaryStart: Sequence[str]
    """Those of them that the ordinary start needs."""
    solver: Sequence[str]
    """Those of them that solving needs."""
    languages: Mapping[str, str]
    """Each language's file, by tag."""
