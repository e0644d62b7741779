"""The dailies: three puzzles a day, each one detective against the house."""
