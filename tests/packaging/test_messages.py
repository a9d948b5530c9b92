"""English can say all that the page and the engine have to, and the build holds the other languages to it."""

import json
import re

import pytest

from fivedice import api
from fivedice.game.players import LEVELS
from fivedice.rules.spec import rules_data
from fivedice.rules.starters import STARTERS
from fivedice.views.reactions import OCCASIONS
from sitebuild.cache import files_in
from sitebuild.languages import read_languages
from sitebuild.paths import ENGINE, ROOT
from sitebuild.shell import BuildError
from support.games import EVERY_RULE_SET, ask, ask_history
from support.messages import LANGUAGES, LOCALES, messages


def found(pattern: str, folder) -> set[str]:
    return {match for file in files_in(folder) for match in re.findall(pattern, file.read_text(encoding="utf-8"))}


@pytest.fixture(scope="module")
def english():
    return messages("en")


ORIGINAL = {"hello": "Hello, {name}", "games": "{count, plural, one {One game} other {# games}}"}


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"hello": None}, "hello: the message is missing"),
        ({"hello": ""}, "hello: the message is missing"),
        ({"hello": "Hallo"}, "hello: {name} is missing"),
        ({"hello": "Hallo, {Name}"}, "hello: there is no {Name} here"),
        ({"hello": "Hallo, {name"}, "hello: EXPECT_ARGUMENT_CLOSING_BRACE"),
        ({"games": "{count, plural, other {# Spiele}}"}, 'games: the plural form "one" is missing'),
        ({"games": "{count, plural, few {Spiele} other {# Spiele}}"}, 'games: this language has no plural form "few"'),
        ({"bye": "Tschüss"}, "bye: there is no such message"),
    ],
)
def test_the_build_names_what_is_wrong_in_a_translation(tmp_path, changes, fault):
    translation = {key: text for key, text in (ORIGINAL | changes).items() if text is not None}
    for tag, written in {"en": ORIGINAL, "de": translation}.items():
        (tmp_path / f"{tag}.json").write_text(json.dumps(written))
    with pytest.raises(BuildError, match=re.escape(f"de.json: {fault}")):
        read_languages(tmp_path)


def test_every_language_is_whole():
    assert sorted(read_languages(LOCALES)) == LANGUAGES


def test_every_key_in_the_page_has_a_message(english):
    keys = found(r'\bt\("([\w.]+)"', ROOT / "js")
    assert len(keys) > 200
    assert keys <= set(english)


def test_every_key_that_explains_rules_has_a_message(english):
    specs = [rules_data(rules) for rules in (*EVERY_RULE_SET[::7], *STARTERS.values())]
    replies = [api.catalog(), *(ask(op, rules=spec) for op in ("rules_page", "edit_sheet") for spec in specs)]
    keys = set(re.findall(r'"kind": "message", "key": "(.*?)"', json.dumps(replies)))
    keys |= found(r'\bmessage\("([\w.]+)"', ENGINE)
    assert len(keys) > 60
    assert keys <= set(english)


def test_every_refusal_has_a_message(english):
    codes = found(r'(?:Refused|IllegalMove)\(\s*"(\w+)"', ENGINE) | found(r'Refusal\("(\w+)"', ROOT / "js")
    assert len(codes) > 60
    # Only a program that calls the library can cause these.
    assert {code for code in codes if f"refused.{code}" not in english} == {"bad_argument", "bad_progress"}


def test_every_character_has_its_lines(english):
    lines = [f"{occasion}{line + 1}" for occasion, (_, count) in OCCASIONS.items() for line in range(count)]
    wanted = {f"react.{level}.{line}" for level in LEVELS for line in lines}
    assert {key for key in english if key.startswith("react.")} == wanted


def test_every_milestone_has_its_picture():
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    ids = [each["id"] for each in ask_history("milestones", [], today="2026-12-25")]
    assert re.findall(r'id="medal-([\w-]+)"', page) == [f"{name}-{part}" for name in ids for part in ("line", "red")]
