"""Live rounds: a whole room answers the same questions against one clock."""
