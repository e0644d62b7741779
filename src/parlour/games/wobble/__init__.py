"""Wobble Mysteries: a mastermind lays a crossword face down, and detectives uncover it."""
