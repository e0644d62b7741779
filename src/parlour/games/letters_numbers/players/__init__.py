"""Computer players, which are given a person's views and send a person's commands."""
