"""What is written to a file or a database: the game record, the export and the CSV."""
