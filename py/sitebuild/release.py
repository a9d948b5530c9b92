"""What the build tells the page and the service worker. Their types are generated from these. Paths are relative."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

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
    micropip: RuntimeFile
    numpy: RuntimeFile
    fivedice: RuntimeFile
    info: Mapping[str, str]
    """The `info` of Pyodide's lock file."""
    snapshot: str
    """Changes whenever a stored snapshot would no longer fit."""


class WorkerScripts(TypedDict):
    engine: str
    solver: str


class Release(TypedDict):
    """The exports of the page's release.js."""

    version: str
    catalog: Catalog
    runtime: Runtime
    workers: WorkerScripts
    solutions: Mapping[str, str]
    """The built-in rule sets' solved tables, by the fingerprint of their rules."""
    brokers: Sequence[str]
    """The WebSocket URLs of the live table's brokers, which are all that the page's policy lets it reach."""
    mqttClient: str
    """The bundle of platform/mqtt/mqtt.js, for `import()`."""


class OfflineRelease(TypedDict):
    """The service worker's constant RELEASE."""

    id: str
    page: str
    """The text of index.html."""
    files: Mapping[str, str]
    """The SHA-256 of each file, by path."""
    onDemand: Sequence[str]
    """The files that are kept only once they have been used."""
    solver: Sequence[str]
    """Those of them that solving needs."""
