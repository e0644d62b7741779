"""Editions of the dictionary, a table's own words, classes, practice and each player's record."""

revision = "5"
down_revision = "4"


def upgrade() -> None:
    pass
