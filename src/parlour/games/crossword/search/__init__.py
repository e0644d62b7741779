"""Searching the dictionary: which words fit a sheet, and which guess tells them apart.

Nothing here knows about rounds, racks or seats, and nothing here sees a secret.
"""
