"""The chance of first place, with a shared one split evenly. docs/winning.md has the method."""
