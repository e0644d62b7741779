"""What games on a face-down crossword share: its tiles, sheets, guesses, clues and aids.

Nothing here knows about rounds, racks or seats, and nothing here imports a game.
"""
