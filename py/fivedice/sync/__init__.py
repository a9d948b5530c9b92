"""Bringing two devices to hold the same things, through brokers that may lose anything. See docs/sync.md."""
