"""The lines of a pasted text, without what a chat, a mail or a list has put around them."""

import re
from itertools import takewhile
from typing import NamedTuple

from fivedice.errors import Refused, check_text
from fivedice.formats.notation.keywords import EDITED, PLAYER, ROUND, RULES
from fivedice.names import DROPPED

MAX_LENGTH = 20_000
"""In characters: twice what eight players need, with a time and a sender on every line."""
MAX_LINES = 500
"""Of those that say anything. Eight players have at most 128 turns."""

_UNSEEN = dict.fromkeys(map(ord, DROPPED))
_BREAK = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
_TIME = r"(?:[上下]午|凌晨|早上|中午|晚上|午[前後])?\s?\d\d?[:\uff1a]\d\d(?::\d\d)?(?!\d)(?:\s?[ap]\.?m\b\.?| Uhr)?"
_DATE = r"(?:\d{4}[./年-]\d\d?[./月-]\d\d?日?|\d\d?[./]\d\d?[./]\d{4}|\d\d?/\d\d?/\d\d|\d\d\.\d\d\.\d\d)"
_STAMP = re.compile(rf"\[?(?:{_DATE},?\s)?{_TIME}(?:,\s{_DATE})?\]?\s+(?:-\s)?", re.IGNORECASE)
# A day's heading, the line above a message on Discord, a round's heading, a code fence, a rule or a comment.
_NOT_OF_THE_GAME = re.compile(
    rf"(?:[^\W\d]+,\s)?{_DATE}\D*|.*\s\u2014\s.*{_TIME}|{ROUND}\W*|```\w*|[-=_*~\s]*|(?://|#\s).*", re.IGNORECASE
)
_MARKS = ' \t\u00a0\u3000>\uff1e"\u201c\u201d「」`*\u2022\u30fb'
# In "1、2、3、4、5" the 1 is a die, and no number of a list.
_NUMBERING = re.compile(
    rf"[-\u2013\u2014]\s+|{ROUND}[.:\uff1a]?\s*|r(?:1[0-6]|[1-9])[.:]?\s+"
    r"|[#(\uff08]?\d{1,3}([.):、\uff0e\uff09\uff1a])(?!\s*\d\s*\1)\s*|#\d+\s+",
    re.IGNORECASE,
)
_AFTER_SENDER = re.compile(rf"\d.*|(?:{RULES}|{PLAYER}s?)\b.*|p\d", re.IGNORECASE)
_EDITED = re.compile(rf"\({EDITED}\)$")


class Line(NamedTuple):
    number: int
    """From 1, with the blank ones counted."""
    text: str
    sender: str = ""
    """Whose message it begins, if the chat says."""


def lines_of(text: str) -> list[Line]:
    check_text(text, "a game")
    if len(text) > MAX_LENGTH:
        raise Refused("text_too_long", f"a game's text is limited to {MAX_LENGTH} characters", most=MAX_LENGTH)
    plain = [line.strip().lstrip(_MARKS) for line in _BREAK.split(text.translate(_UNSEEN))]
    messages = {index: line[found.end() :] for index, line in enumerate(plain) if (found := _STAMP.match(line))}
    if sum(map(bool, plain)) > MAX_LINES:
        raise Refused("too_many_lines", f"a game's text is limited to {MAX_LINES} lines", most=MAX_LINES)
    senders = _senders(list(messages.values()))
    lines = []
    for index, line in enumerate(plain):
        sender, said = _split_message(messages[index], senders) if index in messages else ("", line)
        said = _EDITED.sub("", " ".join(said.split()).strip(_MARKS))
        if not _NOT_OF_THE_GAME.fullmatch(said[:200]):
            numbering = _NUMBERING.match(said)
            lines.append(Line(index + 1, said[numbering.end() if numbering else 0 :].strip(_MARKS), sender))
    return [line for line in lines if line.text]


def _senders(messages: list[str]) -> dict[str, int]:
    """For each first word, how many words its sender's name has. Only comparing messages shows where a name ends."""
    groups: dict[str, list[list[str]]] = {}
    for first, *rest in filter(None, map(str.split, messages)):
        groups.setdefault(first, []).append(rest)
    return {first: 1 + _shared_words(rests) for first, rests in groups.items()}


def _shared_words(rests: list[list[str]]) -> int:
    leading = [list(takewhile(lambda word: not _AFTER_SENDER.fullmatch(word), rest)) for rest in rests]
    if len(rests) == 1:
        # Words before a turn may be its player's name, but those before a heading can only be the sender's.
        following = rests[0][len(leading[0]) :]
        return len(leading[0]) if following and not following[0][0].isdigit() else 0
    return len(list(takewhile(lambda words: len(set(words)) == 1, zip(*leading, strict=False))))


def _split_message(message: str, senders: dict[str, int]) -> tuple[str, str]:
    if "\t" in message:
        sender, _, said = message.partition("\t")
        return sender.strip(), said
    words = message.split()
    count = senders[words[0]] if words and not words[0].isdigit() else 0
    return " ".join(words[:count]).rstrip(":\uff1a"), " ".join(words[count:])
