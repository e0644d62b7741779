"""What the table is shown, and what only the mastermind is."""
