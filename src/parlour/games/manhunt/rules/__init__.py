"""Who is in which squad, what each command does, and who wins."""
