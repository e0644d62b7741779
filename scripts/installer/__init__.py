"""The set-up behind `set_up.py`. It runs before anything is installed, so it needs no package."""
