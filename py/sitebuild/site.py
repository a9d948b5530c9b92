"""Puts the site together.

Every file but the few at the top has a hash of its content in its path. A page can therefore never be given another
release's file under the name that it asked for, whatever the host or a cache does.
"""

import base64
import hashlib
import html
import json
import os
import re
import tempfile
import zipfile
from pathlib import Path

from filelock import FileLock

import fivedice
import fivedice.api
from sitebuild.bundle import bundle, bundle_inline, bundle_service_worker
from sitebuild.cache import digest, files_in
from sitebuild.glue import lean_glue
from sitebuild.image import Image, quick_image
from sitebuild.languages import Messages, names_in, read_languages, text_of, with_boot_words, with_paragraphs
from sitebuild.licences import licences_text
from sitebuild.paths import CACHE, PYODIDE, ROOT
from sitebuild.release import Language, OfflineRelease, Release, Runtime, RuntimeFile
from sitebuild.shell import BuildError
from sitebuild.solver_image import solver_files
from sitebuild.tables import solved_tables
from sitebuild.throws import recorded_throws
from sitebuild.wheels import engine_wheel, pyodide_info, pyodide_wheels

PAGE_SOURCES = [
    "index.html",
    "404.html",
    "manifest.webmanifest",
    "sw.js",
    "icons",
    "js",
    "py/fivedice/solver/simd.wat",
    "css",
]
# What only the ordinary start, the solver, a live table, chat apps and one language's readers need.
ON_DEMAND = re.compile(r"/(stdlib|micropip|fivedice|numpy|solver-image|mqtt|preview|language)-[^/]+$")
FOR_ORDINARY_START = re.compile(r"/(stdlib|micropip|fivedice)-[^/]+$")
FOR_SOLVING = re.compile(r"/(numpy|solver-image)-[^/]+$")


def build_site(dist: Path, brokers: list[str], source: Path = ROOT) -> str:
    """Write the site to `dist` from the PAGE_SOURCES in `source`, with live tables at `brokers`; return its version."""
    if dist.exists() and any(dist.iterdir()) and not (dist / "sw.js").exists():
        raise BuildError(f"{dist} holds something other than a build of Five Dice; empty it or choose another folder.")
    dist.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=dist.parent, prefix=".build-") as scratch:
        draft = Path(scratch, "site")
        version = _assemble(draft, brokers, source)
        with lock_site(dist):
            if dist.exists():
                dist.rename(Path(scratch, "previous"))
            draft.rename(dist)
    return version


def lock_site(dist: Path) -> FileLock:
    """Held while `dist` is replaced or read, so that builds can run side by side."""
    return FileLock(CACHE / f"site-{digest([str(dist)])}.lock")


def zip_site(dist: Path) -> Path:
    archive = dist.with_name(f"{dist.name}.zip")
    with lock_site(dist), zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        for file in files_in(dist):
            packed.write(file, file.relative_to(dist))
    return archive


def _assemble(out: Path, brokers: list[str], source: Path) -> str:
    messages = read_languages(source / "js/locales")
    languages = {tag: _add_language(out, tag, each) for tag, each in messages.items()}
    wheels = {**pyodide_wheels("site"), "fivedice": engine_wheel()}
    solved = solved_tables()
    image = quick_image(wheels["fivedice"], wheels["micropip"], solved[fivedice.PRESETS["chaser"].fingerprint])
    runtime = _add_runtime(out, wheels, image)
    tables = {key: _add(out, "tables/{}.bin", table)["path"] for key, table in solved.items()}
    engine, solver = bundle(source, out, ["js/platform/worker/engine-worker.js", "js/platform/worker/solver-worker.js"])
    runtime["snapshot"] = digest([json.dumps(runtime), engine])
    mqtt_client, stage = bundle(source, out, ["js/platform/mqtt/mqtt.js", "js/game/throw/stage.js"])
    throws = _add(out, "assets/throws-{}.json", recorded_throws())["path"]
    release = digest([out / "assets", json.dumps([runtime, tables, brokers]), *(source / s for s in PAGE_SOURCES)])
    version = f"{fivedice.__version__} ({release[:7]})"
    exports: Release = {
        "version": version,
        "catalog": fivedice.api.catalog(),
        "languages": languages,
        "runtime": runtime,
        "workers": {"engine": engine, "solver": solver},
        "solutions": tables,
        "brokers": brokers,
        "mqttClient": mqtt_client,
        "solidDice": {"script": stage, "recordings": throws},
    }
    module = "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in exports.items())
    page = _add_page(out, source, module, brokers, messages)
    (out / "licences.txt").write_text(licences_text(wheels), encoding="utf-8", newline="\n")
    _add_service_worker(out, source, page, languages)
    not_found = with_paragraphs((source / "404.html").read_text(encoding="utf-8"), messages)
    (out / "404.html").write_text(not_found, encoding="utf-8", newline="\n")
    # Without it, GitHub Pages runs Jekyll over a site that is published from a branch.
    (out / ".nojekyll").touch()
    return version


def _add(out: Path, pattern: str, content: bytes) -> RuntimeFile:
    """Write `content` at `pattern` filled with its hash."""
    sha256 = hashlib.sha256(content).hexdigest()
    path = pattern.format(sha256[:12])
    (out / path).parent.mkdir(parents=True, exist_ok=True)
    (out / path).write_bytes(content)
    return {"path": path, "size": len(content), "sha256": sha256}


def _add_language(out: Path, tag: str, messages: Messages) -> Language:
    content = json.dumps(messages, ensure_ascii=False, separators=(",", ":")).encode()
    path = _add(out, f"assets/language-{tag}-{{}}.json", content)["path"]
    return {"name": text_of(messages, "language.name"), "path": path, "names": names_in(messages)}


def _add_runtime(out: Path, wheels: dict[str, Path], image: Image) -> Runtime:
    def wheel(name: str) -> RuntimeFile:
        # A wheel's file name is part of its format, so the hash goes in a folder.
        return _add(out, f"python/{{}}/{wheels[name].name}", wheels[name].read_bytes())

    solver = solver_files(wheels["numpy"])
    return {
        "glue": _add(out, "python/pyodide-{}.asm.js", lean_glue()),
        "wasm": _add(out, "python/pyodide-{}.asm.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "stdlib": _add(out, "python/stdlib-{}.zip", (PYODIDE / "python_stdlib.zip").read_bytes()),
        "image": _add(out, "python/image-{}.bin", image.first),
        "restOfImage": _add(out, "python/rest-{}.bin", image.rest),
        "micropip": wheel("micropip"),
        "numpy": _add(out, "python/numpy-{}.bin", solver.library),
        "solver": _add(out, "python/solver-image-{}.bin", solver.image),
        "fivedice": wheel("fivedice"),
        "info": pyodide_info(),
        "snapshot": "",
    }


def _add_page(out: Path, source: Path, release_module: str, brokers: list[str], messages: dict[str, Messages]) -> str:
    # The page loads this by itself, so that Python starts without waiting for the style sheet and the screens.
    [engine] = bundle(source, out, ["js/engine.js"], release=release_module)
    main, style = bundle(source, out, ["js/main.js", "css/main.css"], release=release_module, engine=engine)
    # Copied as written, since it is for the browsers that cannot read what esbuild writes.
    boot_script = with_boot_words((source / "js/boot.js").read_text(encoding="utf-8"), messages)
    boot = _add(out, "assets/boot-{}.js", boot_script.encode())["path"]
    page = with_paragraphs((source / "index.html").read_text(encoding="utf-8"), messages)
    page = page.replace("connect-src 'self'", " ".join(["connect-src 'self'", *brokers]))
    page = _with_inline_script(page, "js/early.js", bundle_inline(source, out, "js/early.js", release_module))
    for name, built in {"js/engine.js": engine, "js/main.js": main, "css/main.css": style, "js/boot.js": boot}.items():
        page = page.replace(f'"{name}"', f'"{built}"')
    manifest = (source / "manifest.webmanifest").read_text(encoding="utf-8")
    for icon in files_in(source / "icons"):
        built = _add(out, f"icons/{icon.stem}-{{}}{icon.suffix}", icon.read_bytes())["path"]
        page, manifest = (text.replace(f'"icons/{icon.name}"', f'"{built}"') for text in (page, manifest))
    # Chat apps want the preview picture's whole address, which only the site's owner knows.
    if address := os.environ.get("FIVEDICE_URL"):
        page = page.replace('content="icons/', f'content="{html.escape(address.rstrip("/"))}/icons/')
    (out / "manifest.webmanifest").write_text(manifest, encoding="utf-8", newline="\n")
    (out / "index.html").write_text(page, encoding="utf-8", newline="\n")
    return page


def _with_inline_script(page: str, name: str, script: str) -> str:
    """The page's policy allows it by its hash, and still no other."""
    sha256 = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    page = page.replace("; connect-src", f" 'sha256-{sha256}'; connect-src")
    return page.replace(f'<script src="{name}"></script>', f"<script>{script}</script>")


def _add_service_worker(out: Path, source: Path, page: str, languages: dict[str, Language]) -> None:
    files = {
        file.relative_to(out).as_posix(): hashlib.sha256(file.read_bytes()).hexdigest()
        for file in files_in(out)
        if file.name != "index.html"
    }
    release: OfflineRelease = {
        "id": digest([page, json.dumps(files), source / "sw.js"]),
        "page": page,
        "files": files,
        "onDemand": [path for path in files if ON_DEMAND.search(path)],
        "ordinaryStart": [path for path in files if FOR_ORDINARY_START.search(path)],
        "solver": [path for path in files if FOR_SOLVING.search(path)],
        "languages": {tag: each["path"] for tag, each in languages.items()},
    }
    bundle_service_worker(source, out, release)
