"""Manhunt: rival squads race through one hidden crossword, each with its own marks."""
