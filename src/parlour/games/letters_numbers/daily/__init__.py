"""The daily: five rounds that are the same for everyone, ranked by score and then time."""
