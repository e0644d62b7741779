"""What `parlour simulate` needs beyond the simulator: processes, a terminal and a plot."""
