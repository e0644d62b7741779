"""What is kept under each device's digest."""
