"""Where computer players think: on threads, or when there are many, in a process of their own."""
