"""One module a feature. Each has a `feature = Feature()`, and the bot finds it by itself."""
