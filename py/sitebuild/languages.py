"""The page's languages: each is one file in js/locales/, named by its tag, with messages in ICU MessageFormat."""

import html
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from fivedice.rules.starters import BUILT_IN
from sitebuild.paths import PACKAGE
from sitebuild.shell import run

Messages = dict[str, Sequence[object]]
"""Each message's parts: a text, a list with a blank's name, or one with that and its plural forms."""

ORIGINAL = "en"
_RULES = "|".join(BUILT_IN)
# What people may type or paste in a language other than the page's.
_NAMES = re.compile(rf"box\..*|rules\.({_RULES})(\.listed)?|player\.numbered|(computer|role)\..*|join\.scripts")


def read_languages(folder: Path) -> dict[str, Messages]:
    """By tag, the original first. Raises BuildError with every missing message and wrong placeholder."""
    files = sorted(folder.glob("*.json"), key=lambda file: (file.stem != ORIGINAL, file.stem))
    languages: dict[str, Messages] = json.loads(run("node", PACKAGE / "messages.mjs", *files))
    return languages


def names_in(messages: Messages) -> Messages:
    return {key: parts for key, parts in messages.items() if _NAMES.fullmatch(key)}


def text_of(messages: Messages, key: str) -> str:
    """A message that has no blanks."""
    return "".join(map(str, messages[key]))


def with_paragraphs(page: str, languages: Mapping[str, Messages]) -> str:
    """`page` with each `<!--key-->` replaced by that message in every language, for where no script can choose."""

    def paragraphs(key: re.Match[str]) -> str:
        said = {tag: html.escape(text_of(messages, key[1])) for tag, messages in languages.items()}
        return "".join(f'<p lang="{tag}">{text}</p>' for tag, text in said.items())

    return re.sub(r"<!--(boot\.\w+)-->", paragraphs, page)


def with_boot_words(script: str, languages: Mapping[str, Messages]) -> str:
    """js/boot.js with the few messages that it may have to show when no language's file can be had."""
    keys = {"name": "app.name", "tooOld": "boot.tooOld", "notLoaded": "boot.notLoaded", "retry": "retry"}
    words = {tag: {name: text_of(messages, key) for name, key in keys.items()} for tag, messages in languages.items()}
    return script.replace("var WORDS = {};", f"var WORDS = {json.dumps(words, ensure_ascii=False)};")
