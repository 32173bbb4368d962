"""The one exception that front ends show to users as it is."""


class QuizgenError(Exception):
    """Something the user can put right. The message names the cause and the place."""
