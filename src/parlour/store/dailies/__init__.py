"""The dailies: their puzzles, every go, and the names on their leaderboards."""
