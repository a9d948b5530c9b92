"""The rule sets that people have met elsewhere, and which of them the speakers of a language are likely to know."""

WELL_KNOWN = ("bga", "yahtzee", "yacht", "yatzy", "chaser", "kniffel")
"""In the order for someone whose languages say nothing."""

_SPEAKERS = {
    ("yahtzee",): "en nl it fr-CA",
    ("yatzy",): "sv da no nb nn fi is fo en-SE en-DK en-NO en-FI",
    ("kniffel",): "de gsw lb en-DE en-AT",
    ("yacht",): "ja zh",
    ("yacht", "chaser"): "ko",
    ("bga",): "fr",
    ("bga", "chaser"): "zh-Hant zh-TW zh-HK zh-MO yue",
}
LIKELY = {tag.lower(): names for names, tags in _SPEAKERS.items() for tag in tags.split()}
"""Likeliest first. A language with its region or script counts in place of the language alone."""
