"""What boxes and rule sets are called in a text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from fivedice.errors import Refused, shown
from fivedice.links import HouseRules, decode, encode
from fivedice.rules import RuleSet
from fivedice.rules.spec import rules_data
from fivedice.rules.starters import BUILT_IN, base_of

Names = Mapping[str, Iterable[str]]
"""For the id of a box or a rule set, what the page calls it in each language."""

# The first of each is the one that is written. Spaces and case don't count, so "3 of a kind" is here too.
_BOX_WORDS = {
    "one_pair": "1p p pair 1pair 一對 對子 一对 对子 paar",
    "two_pairs": "2p tp 2pair 2pairs twopair 兩對 二對 两对 二对",
    "three_of_a_kind": "3k 3x 3oak 3ofakind 3kind threekind toak trips triple 3erpasch drilling"
    " 三條 3條 三条 三同 3条 スリーカード",
    "four_of_a_kind": "4k 4x 4oak 4ofakind 4kind fourkind foak quads 4erpasch vierling"
    " 四條 4條 四条 四同 鐵支 4条 炸弹 フォーカード",
    "full_house": "fh full house 葫蘆 葫芦",
    "small_straight": "ss sm small smstraight smallstr little littlestraight klstrasse"
    " 小順 小順子 小顺 小顺子 小ストレート sスト",
    "large_straight": "ls lg large lgstraight largestr big bigstraight grstrasse"
    " 大順 大順子 大顺 大顺子 大ストレート bスト",
    "straight": "st str 順 順子 順點 顺 strasse",
    "even_straight": "es even 次順 次順子 次順點 次顺",
    "five_of_a_kind": "y 5k 5x 5oak 5ofakind yatzy yahtzee yacht yams kniffel"
    " 快艇 五條 5條 五同 五条 5条 豹子 ヤッツィー",
    "rigole": "r rig",
    "chance": "c ch choice 機會 机会 全選 全选 チャンス",
}
_UPPER_WORDS = ("ones one aces", "twos two deuces", "threes three", "fours four", "fives five", "sixes six")
# With the names that the page once gave them.
_RULES_WORDS = {
    "bga": ["Board Game Arena", "Yatzy (BGA)", "快艇骰子（BGA）"],
    "bga-rigole": ["rigole", "Yatzy with Rigole", "快艇骰子＋Rigole"],
    "yahtzee": ["classic"],
    "kniffel": ["german"],
    "forced-yatzy": ["照順序 Yatzy"],
    "extra-fifty": ["Yatzy, 50 for each extra", "快艇骰子（再中加 50）"],
}
_SHORTEST_CODE = 11


def key_of(text: str) -> str:
    """The same whatever the case, width, spacing and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


class BoxWords:
    def __init__(self, rules: RuleSet, names: Names) -> None:
        self.rules = rules
        # A later word takes an earlier one's place: a name that people gave to a box counts for more than ours.
        words = [(word, box.id) for box in rules.boxes for word in _BOX_WORDS.get(box.id, "").split()]
        words += [(word, box.id) for box in rules.boxes for word in names.get(box.id, ())]
        words += [(word, box.id) for box in rules.boxes if box.face for word in _upper_words(box.face)]
        words += [(box.id, box.id) for box in rules.boxes] + [(box.name, box.id) for box in rules.boxes]
        words += [(f"box{number}", box.id) for number, box in enumerate(rules.boxes, 1)]
        self._boxes = {key: box for word, box in words if (key := key_of(word)) and not key.isdecimal()}
        self._longest = max(map(len, self._boxes))

    def endings(self, text: str) -> Iterator[tuple[str, str]]:
        """Each box whose name ends `text`, with what comes before that name. The longest name is first."""
        found, key = [], ""
        for start in reversed(range(len(text))):
            key = (added := key_of(text[start])) + key
            if len(key) > self._longest:
                break
            if added and key in self._boxes and not (start and _are_latin(text[start - 1 : start + 1])):
                found.append((text[:start], self._boxes[key]))
        return reversed(found)

    def upper(self, face: int) -> str | None:
        index = self.rules.upper_index.get(face)
        return None if index is None else self.rules.boxes[index].id

    def short(self, box_id: str) -> str:
        face = self.rules.box(box_id).face
        usual = f"{face}s" if face else _BOX_WORDS.get(box_id, "").partition(" ")[0]
        return usual if self._boxes.get(usual) == box_id else f"box{self.rules.index[box_id] + 1}"


def _upper_words(face: int) -> list[str]:
    numerals = (str(face), "一二三四五六"[face - 1])
    counted = (each + unit for each in numerals for unit in (*"點点豆", "の目"))
    return [f"{face}s", f"{face}er", *_UPPER_WORDS[face - 1].split(), *counted]


def _are_latin(letters: str) -> bool:
    return bool(re.fullmatch("[A-Za-zÀ-ÖØ-öø-ÿ]+", unicodedata.normalize("NFKC", letters)))


def rules_called(text: str, names: Names, picked: str = "") -> RuleSet | None:
    """The Nordic game's id is "yatzy". "Yatzy" names the default, unless the Nordic game is `picked`."""
    known = {key_of(each): each for each in BUILT_IN}
    known |= {key_of(name): each for words in (_RULES_WORDS, names) for each in words for name in words[each]}
    known[key_of(picked)] = picked
    return base_of(text.strip()) or base_of(known.get(key_of(text), ""))


def read_rules_word(text: str, names: Names, picked: str) -> tuple[RuleSet, str]:
    """By their name, or from the code or link that shares house rules."""
    if rules := rules_called(text, names, picked):
        return rules, ""
    is_code = "/l/" in text or (text[:1].isdigit() and len(text) >= _SHORTEST_CODE)
    if is_code and isinstance(shared := decode(text), HouseRules):
        return shared.rules, shared.rules_name
    raise Refused("unknown_rules", f"no rule set is called {shown(text)!r}", name=shown(text))


def rules_word(rules: RuleSet, name: str) -> str:
    base = base_of(rules.id)
    return rules.id if base and rules_data(base) == rules_data(rules, name) else encode(HouseRules(rules, name))
