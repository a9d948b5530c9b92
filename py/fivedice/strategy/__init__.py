"""What is made of a solved table: advice, the coach, computer players, the review and puzzles."""
