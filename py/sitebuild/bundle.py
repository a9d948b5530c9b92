"""Bundles the page, its workers and the service worker with esbuild."""

import json
from collections.abc import Mapping
from pathlib import Path

from sitebuild.paths import NODE_MODULES, PACKAGE
from sitebuild.shell import run

# The oldest browsers that run Pyodide in a module worker; docs/hosting.md gives the reasons.
BROWSERS = ["chrome112", "firefox121", "safari16.4"]


def bundle(source: Path, out: Path, entries: list[str], *, release: str = "", engine: str = "") -> list[str]:
    """Bundle each of `entries` into one file in `out`/assets, named by its content, and return their paths.

    `release` is the text of the generated js/release.js. `engine` is the path of js/engine.js, if that is bundled
    apart. Late imports are not split off: the requests would cost more than the bytes do.
    """
    options = {
        "entryPoints": entries,
        "outdir": str(out / "assets"),
        "entryNames": "[name]-[hash]",
        "format": "esm",
        "loader": {".woff2": "file", ".svg": "file", ".png": "file"},
        # Pyodide's loader imports these only under Node.
        "external": ["node:*", "ws"],
    }
    outputs = json.loads(_esbuild(source, options, release, Path(engine).name))
    by_entry = {output.get("entryPoint"): f"assets/{Path(path).name}" for path, output in outputs.items()}
    return [by_entry[entry] for entry in entries]


def bundle_inline(source: Path, out: Path, entry: str, release: str) -> str:
    """The text of a classic script, which is not left in `out`."""
    file = out / "inline.js"
    _esbuild(source, {"entryPoints": [entry], "outfile": str(file)}, release)
    script = file.read_text(encoding="utf-8").strip()
    file.unlink()
    return script


def bundle_service_worker(source: Path, out: Path, release: object) -> None:
    options = {"entryPoints": ["sw.js"], "outfile": str(out / "sw.js"), "define": {"RELEASE": json.dumps(release)}}
    _esbuild(source, options)


def _esbuild(source: Path, options: Mapping[str, object], release: str = "", engine: str = "") -> str:
    options = {"absWorkingDir": str(source), "target": BROWSERS, **options}
    job = {"options": options, "modules": str(NODE_MODULES), "release": release, "engine": engine}
    return run("node", PACKAGE / "bundle.mjs", stdin=json.dumps(job))
