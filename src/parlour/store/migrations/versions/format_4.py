"""New events alone: the Casebook, deputies' tips, taking turns, demonstrations and Manhunt."""

revision = "4"
down_revision = "3"


def upgrade() -> None:
    pass
