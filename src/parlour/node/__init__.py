"""This process among its peers: its clock, tasks, heartbeat, bus and metrics."""
