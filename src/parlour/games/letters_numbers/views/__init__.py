"""What the table, and each player, is shown."""
