"""What a device stores, and the one merge that takes in a file, another device or a change made here."""
