"""Who is studying, and where."""

from dataclasses import dataclass

NO_SERVER = 0


@dataclass(frozen=True, slots=True)
class Student:
    """A user in one place. What they do in one server never shows in another."""

    user: int
    server: int = NO_SERVER


AT_TERMINAL = Student(user=0)
