"""The page's messages, as they are written."""

import json
from functools import cache

from sitebuild.paths import ROOT

LOCALES = ROOT / "js/locales"
LANGUAGES = sorted(file.stem for file in LOCALES.glob("*.json"))


@cache
def messages(language: str = "en") -> dict[str, str]:
    return json.loads((LOCALES / f"{language}.json").read_text(encoding="utf-8"))
