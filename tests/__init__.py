"""A regular package, so that the one called `tests` that Spylls installs does not hide it."""
