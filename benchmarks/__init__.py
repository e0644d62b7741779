"""Measurements against the targets. Run one from the top folder: `python -m benchmarks.NAME`."""
