"""Questions that people add in Discord: typed or uploaded, offered, edited and corrected."""
