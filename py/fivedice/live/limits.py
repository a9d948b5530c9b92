"""The protocol's version, sizes, rates and waits. Times are in milliseconds."""

VERSION = 6
"""A message is sent as the oldest version that can hold it: see `lists.write_list`."""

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
SLOW_WAIT = 86_400_000
IDLE_WAIT = 30_000
"""Before a connected player can be nudged, and again before they can be passed over."""
SETTLING = 2000
"""By then a broker has brought what it retains, and whoever is connected has answered."""
CLOSING_WAIT = 5000
"""Before another device takes up the computers' last turns."""
RESULT_SHOWN = 8000
"""To a watcher, before they follow the table to its next game."""
END_AWAITED = 30 * SLOW_WAIT
"""A finished table is listed for so long at most, since a friend may never return."""
REMATCH_AWAITED = 3 * SLOW_WAIT
"""For so long after a game, the home screen asks whether someone wants another."""
GREETING_GAP = 700

LINK_FOR_TWO, LINK_FOR_MORE = 660, 1560
"""The characters of a code, past which it leaves out what the other players have. A link adds 29."""
