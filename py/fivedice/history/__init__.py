"""A device's past games: summaries, statistics, the daily game, leaderboards, and merging an import."""
