"""The live table's protocol, as pure functions: the clock and all randomness are arguments. See docs/live.md."""
