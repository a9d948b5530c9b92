"""The ways in which a player gives points away."""

from typing import Literal

Theme = Literal["straights", "upper_bonus", "chance", "zeros", "sets", "boxes"]
"""`sets` has the other holds, and stopping early; `boxes` has the other entries."""

Habit = Literal[
    "straight_passed",
    "straight_chased",
    "bonus_neglected",
    "bonus_chased",
    "chance_spent",
    "chance_hoarded",
    "wrong_zero",
    "wrong_hold",
    "stopped_early",
    "wrong_box",
]
"""A theme, and the direction in which the player errs."""
