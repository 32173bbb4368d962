"""The rules of quizzes, rounds and review. The time is always an argument."""
