"""A face-down crossword and its uncovering: sheets, guesses, clues and aids.

Nothing here knows about rounds, racks or seats, so a solo puzzle can be built from it alone.
"""
