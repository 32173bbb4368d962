"""Reads a line against the clock."""

import math
import select
import sys
import time

import typer


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def read_line(prompt: str, deadline: float | None = None) -> str | None:
    """None if the deadline passes first. Raises EOFError at the end of input.

    A pipe or a Windows console cannot be watched in this way, so there a late line is judged when it arrives.
    """
    if deadline is None:
        typer.echo(prompt, nl=False)
    else:
        typer.echo(_clock(deadline) + prompt, nl=False)
        if sys.platform != "win32" and is_interactive() and not _count_down(deadline):
            return None
    line = sys.stdin.buffer.readline()
    if not line:
        raise EOFError
    text = line.decode(sys.stdin.encoding, "replace").strip()
    if not is_interactive():
        typer.echo(text)  # so that the output reads like a session
    return text


def _count_down(deadline: float) -> bool:
    import termios

    while (left := deadline - time.time()) >= 0:
        if select.select([sys.stdin], [], [], left % 1)[0]:
            return True
        typer.echo(f"\0337\r{_clock(deadline)}\0338", nl=False)  # the cursor is saved and put back
    termios.tcflush(sys.stdin, termios.TCIFLUSH)  # half an answer must not spill into the next question
    typer.echo()
    return False


def _clock(deadline: float) -> str:
    minutes, seconds = divmod(max(0, math.ceil(deadline - time.time())), 60)
    return f"[{minutes:02}:{seconds:02}] "
