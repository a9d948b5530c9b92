"""Each kind of Chinese uses its own readers' words, and one word for one thing."""

import re

from support.messages import messages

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


def test_no_message_has_a_word_that_has_a_better_one():
    text = " ".join(messages("zh-Hant").values())
    assert {word: better for word, better in INSTEAD.items() if word in text} == {}


def test_simplified_chinese_is_not_taiwans_text_in_other_characters():
    text = " ".join(messages("zh-Hans").values())
    assert (
        re.findall("设定|连结|网路|汇入|汇出|储存|档案|装置|萤幕|预设|覆盘|机率|列印|自订|伺服器|鬼牌|「", text) == []
    )
    # This older encoding has only the simplified characters.
    assert [each for each in re.findall("[一-鿿]", text) if not each.encode("gb2312", "ignore")] == []
