"""What the server's owner can do. The console's routes and the command line both call this."""
