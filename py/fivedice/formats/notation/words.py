"""What boxes and rule sets are called in a text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from fivedice.errors import Refused, shown
from fivedice.links import HouseRules, decode, encode
from fivedice.rules import RuleSet
from fivedice.rules.presets import PRESETS
from fivedice.rules.spec import rules_data
from fivedice.rules.starters import STARTERS, base_of

Names = Mapping[str, Iterable[str]]
"""For the id of a box or a rule set, what the page calls it in each language."""

# The first of each is the one that is written. Spaces and case don't count, so "3 of a kind" is here too.
_BOX_WORDS = {
    "one_pair": "1p p pair 1pair 一對 對子 一对",
    "two_pairs": "2p tp 2pair 2pairs twopair 兩對 二對 两对",
    "three_of_a_kind": "3k 3x 3oak 3ofakind 3kind threekind toak trips triple 三條 3條 三条 三同",
    "four_of_a_kind": "4k 4x 4oak 4ofakind 4kind fourkind foak quads 四條 4條 四条 四同 鐵支",
    "full_house": "fh full house 葫蘆 葫芦",
    "small_straight": "ss sm small smstraight smallstr little littlestraight 小順 小順子 小顺 小顺子",
    "large_straight": "ls lg large lgstraight largestr big bigstraight 大順 大順子 大顺 大顺子",
    "straight": "st str 順 順子 順點",
    "even_straight": "es even 次順 次順子 次順點",
    "five_of_a_kind": "y 5k 5x 5oak 5ofakind yatzy yahtzee yacht yams 快艇 五條 5條 五同",
    "rigole": "r rig",
    "chance": "c ch choice 機會 机会 全選",
}
_UPPER_WORDS = ("ones one aces", "twos two deuces", "threes three", "fours four", "fives five", "sixes six")
_RULES_WORDS = {"bga": ["Board Game Arena"], "bga-rigole": ["rigole"], "yahtzee": ["classic"]}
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
    return [f"{face}s", *_UPPER_WORDS[face - 1].split(), *(each + unit for each in numerals for unit in "點点豆")]


def _are_latin(letters: str) -> bool:
    return bool(re.fullmatch("[A-Za-z]+", unicodedata.normalize("NFKC", letters)))


def rules_called(text: str, names: Names) -> RuleSet | None:
    known = {key_of(name): each for words in (_RULES_WORDS, names) for each in words for name in words[each]}
    known |= {key_of(each): each for each in (*PRESETS, *STARTERS)}
    return base_of(known.get(key_of(text), ""))


def read_rules_word(text: str, names: Names) -> tuple[RuleSet, str]:
    """By their name, or from the code or link that shares house rules."""
    if rules := rules_called(text, names):
        return rules, ""
    is_code = "/l/" in text or (text[:1].isdigit() and len(text) >= _SHORTEST_CODE)
    if is_code and isinstance(shared := decode(text), HouseRules):
        return shared.rules, shared.rules_name
    raise Refused("unknown_rules", f"no rule set is called {shown(text)!r}", name=shown(text))


def rules_word(rules: RuleSet, name: str) -> str:
    base = base_of(rules.id)
    return rules.id if base and rules_data(base) == rules_data(rules, name) else encode(HouseRules(rules, name))
