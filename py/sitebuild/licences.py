"""The text of licences.txt: the licence of everything that the site bundles."""

import json
import re
import zipfile
from pathlib import Path

from sitebuild.paths import NODE_MODULES, PACKAGE, ROOT
from sitebuild.shell import BuildError

NOTICES = PACKAGE / "notices"
KEPT_NOTICES = {
    # Its npm package comes without its licence or those of what is compiled into it.
    "pyodide": sorted(NOTICES.glob("*.txt")),
    # These are in MQTT.js's browser bundle, but are not installed with it.
    "@jspm/core": [NOTICES / "mqtt/jspm-core.txt"],
    "esbuild-plugin-polyfill-node": [NOTICES / "mqtt/esbuild-plugin-polyfill-node.txt"],
}
# The bundle has these inside other packages' files, so it does not name them.
UNNAMED_IN_MQTT = ["base64-js", "ieee754", "worker-timers-worker"]


def licences_text(wheels: dict[str, Path]) -> str:
    sections = {"Five Dice": (ROOT / "LICENSE").read_text(encoding="utf-8")}
    for name, version in json.loads((ROOT / "package.json").read_bytes())["dependencies"].items():
        sections[f"{name} {version}"] = _npm_licences(name)
    for name in _bundled_in_mqtt():
        sections[f"{name} (in mqtt)"] = _npm_licences(name)
    for name, wheel in wheels.items():
        if name != "fivedice":
            sections[" ".join(wheel.name.split("-")[:2])] = _wheel_licences(wheel)
    if missing := [title for title, text in sections.items() if not text]:
        raise BuildError(f"No licence was found for {', '.join(missing)}.")
    return "\n\n".join(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n" for title, text in sections.items())


def _npm_licences(name: str) -> str:
    files = KEPT_NOTICES.get(name) or sorted((NODE_MODULES / name).glob("[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*"))
    return "\n\n".join(file.read_text(encoding="utf-8") for file in files)


def _bundled_in_mqtt() -> list[str]:
    """MQTT.js comes ready bundled for browsers. Its unminified copy names each source file in a comment."""
    bundle = (NODE_MODULES / "mqtt/dist/mqtt.js").read_text(encoding="utf-8")
    named = re.findall(r"^ *// (?:\S*/)?node_modules/((?:@[^/]+/)?[^/]+)/", bundle, re.MULTILINE)
    return sorted({*named, *UNNAMED_IN_MQTT})


def _wheel_licences(wheel: Path) -> str:
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if ".dist-info/licenses/" in name or "/packaging/LICENSE" in name]
        return "\n\n".join(f"--- {name}\n\n{archive.read(name).decode()}" for name in names if not name.endswith("/"))
