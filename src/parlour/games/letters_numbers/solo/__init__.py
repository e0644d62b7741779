"""Playing alone, on tiles that are dealt whole. Whoever uses this chooses the deals."""
