"""Lists of questions to open, a menu's worth at a time."""

from collections.abc import Callable, Sequence

from quizgen.plurals import counted
from quizgen.study.catalogue import Listing, Shelf

from .feature import Action
from .screen import MAX_OPTIONS, Button, Menu, Screen
from .viewing import opening_of


def label_of(listing: Listing) -> str:
    state = "" if listing.shelf in (Shelf.OURS, Shelf.COMMON) else f"({listing.shelf}) "
    return state + opening_of(listing.prompt, 88)


def question_menu(listings: Sequence[Listing], choose: Action) -> Menu:
    """`choose` reads the question's handle from `reply.chosen()`."""
    return Menu("Open a question", choose.id(), {e.handle: label_of(e) for e in listings[:MAX_OPTIONS]})


def found_page(found: Sequence[Listing], choose: Action, back: Button) -> Screen:
    if not found:
        return Screen("No question has those words.", rows=[[back]])
    more = f" Here are the first {MAX_OPTIONS}; more words narrow it." if len(found) > MAX_OPTIONS else ""
    return Screen(
        f"Found {counted(len(found), 'question')}.{more}", rows=[question_menu(found, choose), [back]]
    )


def list_page(
    listings: Sequence[Listing], start: int, choose: Action, turn: Callable[[str, int], Button], *more: Button
) -> Screen:
    """`turn` makes a button from its label and a page's start. Past the end, the list starts again."""
    start = start if start < len(listings) else 0
    page = listings[start : start + MAX_OPTIONS]
    turns = [
        turn(label, to)
        for label, to in (("Previous", start - MAX_OPTIONS), ("Next", start + MAX_OPTIONS))
        if 0 <= to < len(listings)
    ]
    text = f"Questions {start + 1:,} to {start + len(page):,} of {len(listings):,}."
    return Screen(text, rows=[question_menu(page, choose), [*turns, *more]])
