"""Each device's record of play: reading it, erasing it, and joining two into one."""
