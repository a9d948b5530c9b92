"""The Chinese messages use Taiwan's words, and one word for one thing."""

import pytest

from sitebuild.paths import ROOT

INSTEAD = {
    "在線": "線上",
    "信息": "訊息",
    "網絡": "網路",
    "屏幕": "螢幕",
    "默認": "預設",
    "設置": "設定",
    "鏈接": "連結",
    "合集": "合輯",
    "不間斷": "連續",
    "今天這一局": "每日一局",
    "每日挑戰": "每日一局",
    "每日成績": "每日一局的成績",
    "上半部": "點數格",
    "戰帖": "挑戰",
    "骰出": "擲出",
}


@pytest.mark.parametrize("file", sorted((ROOT / "js/locales").rglob("zh-Hant.js")), ids=lambda file: file.parent.name)
def test_no_message_has_a_word_that_has_a_better_one(file):
    text = file.read_text(encoding="utf-8")
    assert {word: better for word, better in INSTEAD.items() if word in text} == {}
