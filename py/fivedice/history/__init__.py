"""A device's past games: summaries, statistics, people, house rules, the daily game and leaderboards."""
