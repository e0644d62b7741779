"""The log of each room, and what its matches leave behind."""
