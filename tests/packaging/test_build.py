"""build.py, and what it writes."""

import base64
import hashlib
import json
import os
import re
import shutil
import struct
import subprocess
import sys
import zipfile
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from fivedice import PRESETS
from sitebuild import browsers, cache
from sitebuild.brokers import PUBLIC_BROKERS
from sitebuild.image import check_image, run_in_pyodide
from sitebuild.paths import ROOT
from sitebuild.shell import BuildError
from sitebuild.site import build_site
from solver.solved import table_of
from support.host import Host
from support.sites import build_py, image_without, whole_image


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in cache.files_in(folder)}


def get(url, path=None, **headers):
    address = urlsplit(url)
    connection = HTTPConnection(address.netloc)
    connection.request("GET", path or address.path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """Built for the public brokers, so it is only read: no browser may open it."""
    folder = tmp_path_factory.mktemp("build") / "dist"
    with build_py(FIVEDICE_DIST=str(folder)) as build:
        output = build.stdout.read()
    assert build.returncode == 0, output
    return folder


def test_the_zip_holds_the_site(dist):
    with zipfile.ZipFile(dist.with_suffix(".zip")) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == contents(dist)


@pytest.mark.slow
def test_a_repeat_build_does_no_slow_work_and_writes_the_same_bytes(dist, tmp_path, capsys):
    build_site(tmp_path / "again", PUBLIC_BROKERS)
    assert capsys.readouterr().out == ""
    assert contents(tmp_path / "again") == contents(dist)


def test_every_file_below_the_top_has_a_hash_in_its_path(dist):
    nested = [path for path in contents(dist) if "/" in path]
    assert len(nested) > 20
    assert [path for path in nested if not re.search(r"[-/]([0-9a-f]{12}|[0-9A-Z]{8})[./]", path)] == []


def test_the_page_has_its_policy_and_names_only_files_of_the_site(dist):
    page = (dist / "index.html").read_text(encoding="utf-8")
    brokers = "wss://broker.emqx.io:8084/mqtt wss://test.mosquitto.org:8081/mqtt"
    [inline] = re.findall(r"<script>(.*?)</script>", page)
    sha256 = base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()
    scripts = f"'self' 'wasm-unsafe-eval' 'sha256-{sha256}'"
    policy = f"default-src 'self'; img-src 'self' data:; script-src {scripts}; connect-src 'self'"
    assert f'="{policy} {brokers}">' in page
    icons = [icon["src"] for icon in json.loads((dist / "manifest.webmanifest").read_bytes())["icons"]]
    assert {*re.findall(r'(?:src|href)="([^"]*)"', page), *icons} <= set(contents(dist))


@pytest.mark.slow
def test_the_preview_picture_is_as_the_page_says_and_can_have_its_whole_address(dist, tmp_path, monkeypatch):
    def preview(folder):
        page = (folder / "index.html").read_text(encoding="utf-8")
        return dict(re.findall(r'property="og:([\w:]+)" content="([^"]*)"', page))

    plain = preview(dist)
    size = struct.unpack(">II", (dist / plain["image"]).read_bytes()[16:24])
    assert size == (int(plain["image:width"]), int(plain["image:height"]))
    monkeypatch.setenv("FIVEDICE_URL", "https://family.example/dice/")
    build_site(tmp_path / "dist", PUBLIC_BROKERS)
    assert preview(tmp_path / "dist") == plain | {"image": f"https://family.example/dice/{plain['image']}"}


def test_the_404_page_allows_its_own_script(dist):
    page = (dist / "404.html").read_text(encoding="utf-8")
    script = re.search(r"<script>(.*)</script>", page, re.DOTALL)[1]
    assert f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'" in page


def test_the_licences_cover_all_that_is_bundled(dist):
    text = (dist / "licences.txt").read_text(encoding="utf-8")
    titles = {title.split()[0] for title in re.findall(r"^={79}\n(.+)\n={79}$", text, re.MULTILINE)}
    assert titles >= {*json.loads((ROOT / "package.json").read_bytes())["dependencies"], "micropip", "numpy"}
    assert titles >= {"mqtt-packet", "readable-stream", "@jspm/core", "ieee754"}
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text.upper() or "PSF LICENSE AGREEMENT" in text


def test_a_folder_with_other_files_is_never_replaced(tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work")
    with pytest.raises(BuildError, match="something other than a build"):
        build_site(tmp_path, [])
    assert (tmp_path / "thesis.txt").exists()


@pytest.mark.slow
def test_chosen_brokers_replace_the_public_ones_and_make_another_release(dist, tmp_path):
    with build_py(FIVEDICE_DIST=str(tmp_path / "dist"), FIVEDICE_BROKERS="wss://own.example/mqtt") as build:
        version = re.search(r"Five Dice (.*) is in", build.stdout.read())[1].encode()
    chosen, usual = (b"".join(contents(folder).values()) for folder in (tmp_path / "dist", dist))
    assert b"""connect-src 'self' wss://own.example/mqtt">""" in chosen
    assert not any(url.encode() in chosen for url in PUBLIC_BROKERS)
    assert (version in chosen, version in usual) == (True, False)


def test_the_server_behaves_like_github_pages_and_keeps_to_its_folder(dist):
    with Host(dist) as host:
        status, headers, _ = get(host.url, **{"Accept-Encoding": "gzip"})
        assert (status, headers["Content-Encoding"], headers["Cache-Control"]) == (200, "gzip", "max-age=600")
        assert get(host.url, **{"If-None-Match": headers["ETag"]})[0] == 304
        for path in ("/index.html", f"{host.base}../dist.zip", f"{host.base}%2e%2e/dist.zip", f"{host.base}%00"):
            assert get(host.url, path)[0] == 404


@pytest.mark.parametrize(("node", "ending"), [(None, "there is no node on PATH."), ("v18.20.0", "Node.js v18.20.0.")])
def test_a_missing_or_old_node_gets_one_clear_line(tmp_path, node, ending):
    if node:
        script = tmp_path / ("node.cmd" if os.name == "nt" else "node")
        script.write_text(f"@echo {node}" if os.name == "nt" else f"#!/bin/sh\necho {node}")
        script.chmod(0o755)
    with build_py(PATH=str(tmp_path)) as build:
        [line] = build.stdout.read().splitlines()
    assert build.returncode == 1
    assert line.startswith("Five Dice needs Node.js 20 or newer")
    assert line.endswith(ending)


def test_an_old_python_gets_one_clear_line():
    pretend = f"import runpy, sys; sys.version_info = (3, 10); runpy.run_path({str(ROOT / 'build.py')!r})"
    done = subprocess.run([sys.executable, "-c", pretend], capture_output=True, text=True)
    assert done.returncode == 1
    assert re.fullmatch(r"Five Dice needs Python 3\.11 or newer; .*\n", done.stderr)


@pytest.mark.parametrize(
    ("finder", "places"),
    [
        # The last place wins.
        ("find_chromium", ["from_debian", "_from_playwright", "on_path"]),
        ("find_light_chromium", ["_from_playwright", "from_debian", "on_path"]),
    ],
)
def test_browsers_are_looked_for_in_order(monkeypatch, finder, places):
    find = getattr(browsers, finder).__wrapped__
    monkeypatch.setattr(browsers, "find_chromium", browsers.find_chromium.__wrapped__)
    monkeypatch.delenv("FIVEDICE_CHROMIUM", raising=False)
    for place in places:
        monkeypatch.setattr(browsers, place, lambda *_: None)
    with pytest.raises(BuildError, match="Install Chromium or Chrome"):
        find()
    for place in places:
        monkeypatch.setattr(browsers, place, lambda *_, place=place: place)
        assert find() == place
    monkeypatch.setenv("FIVEDICE_CHROMIUM", sys.executable)
    assert find() == shutil.which(sys.executable)
    monkeypatch.setenv("FIVEDICE_CHROMIUM", "no-such-browser")
    with pytest.raises(BuildError, match="not a program"):
        find()


def test_a_cached_product_is_made_again_only_after_a_change_or_a_failure(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")
    source = tmp_path / "source.txt"
    source.write_text("one")
    made = []

    def make(folder):
        made.append(source.read_text())
        shutil.copy(source, folder)

    with pytest.raises(ZeroDivisionError):
        cache.cached("copy", [source], lambda folder: 1 / 0)
    assert cache.cached("copy", [source], make) == cache.cached("copy", [source], make)
    source.write_text("two")
    assert (cache.cached("copy", [source], make) / "source.txt").read_text() == "two"
    assert made == ["one", "two"]


@pytest.mark.slow
def test_a_quick_start_finds_every_dataclass_compiled(dist, tmp_path):
    (tmp_path / "image.zip").write_bytes(whole_image(dist))
    (tmp_path / "count.py").write_text("""def main():
        from _dataclass_code import CODE
        before = len(CODE)
        __import__("fivedice.api").api.warm()
        print(before, len(CODE))""")
    before, after = map(int, run_in_pyodide(tmp_path / "count.py", tmp_path / "image.zip").split())
    assert before == after > 20


@pytest.mark.slow
@pytest.mark.parametrize("module", ["datetime", "encodings/utf_16_le"])
def test_the_build_refuses_a_start_up_image_that_lacks_a_module(dist, tmp_path, module):
    (tmp_path / "image.zip").write_bytes(image_without(whole_image(dist), module))
    with pytest.raises(BuildError, match=module.split("/")[-1].replace("_", "[-_]")):
        check_image(tmp_path, table_of(PRESETS["chaser"]).to_bytes())
