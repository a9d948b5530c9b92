"""The protocol's version, sizes, rates and waits. Times are in milliseconds."""

VERSION = 3
"""2 adds the Champion, and 3 dropping a computer. A message is sent as the oldest version that can hold it."""

MAX_MESSAGE_BYTES = 8000
MAX_TEXT_BYTES = MAX_MESSAGE_BYTES - (12 + 86 + 88 + 16)
"""What is left beside the nonce, the key, the signature and the cipher's tag."""
MAX_RULES_BYTES = 2800
"""So that the host's list, which has the rules, still has room for the longest game against five computers."""
BURST = 200
PER_SECOND = 20
"""From one key, the page passes on a `BURST` of messages, and then this many."""
MAX_WAITING = 500
"""Messages that the page has not yet dealt with. Whatever is dropped is sent again."""

MAX_ENTRIES = 900
MAX_STRANGERS = 24
"""With so many lists for one game, only keys that the table has named get another in."""
MAX_LISTS = 48
MAX_PEERS = 32

HAND_OVER_WAIT = 60_000
GREETING_GAP = 700
