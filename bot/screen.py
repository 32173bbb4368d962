"""A message as plain data. Here it is cut to Discord's limits, so that Discord never refuses one."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord

MAX_CONTENT = 2000
MAX_PANEL_TEXT = 4096
MAX_ALL_PANELS = 6000
MAX_ALT_TEXT = 1024
MAX_OPTIONS = 25
_ROW_WIDTH = 5

BLUE, GREEN, RED, GREY = 0x3B6EA5, 0x2E8B57, 0xC0392B, 0x80848E


@dataclass(frozen=True, slots=True)
class Picture:
    """A PNG. It is sent under a name that says nothing about it."""

    data: bytes
    alt: str


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Panel:
    """An embed. Its text is Discord's Markdown: pass users' text through `escape_for_discord`."""

    title: str = ""
    text: str = ""
    picture: Picture | None = None
    footer: str = ""
    colour: int = BLUE


@dataclass(frozen=True, slots=True)
class Button:
    """Made by `Action.button`."""

    label: str
    custom_id: str
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    """A drop-down list, whose handler reads `reply.chosen()`."""

    placeholder: str
    custom_id: str
    options: dict[str, str]
    """Labels by value."""
    most: int = 1


Row = Sequence[Button] | Menu


@dataclass(frozen=True, slots=True)
class Screen:
    text: str = ""
    panels: Sequence[Panel] = ()
    rows: Sequence[Row] = ()
    """A row of more than five buttons wraps. Discord shows five lines."""
    documents: Sequence[Document] = ()

    def to_send(self) -> dict[str, Any]:
        """Arguments for discord.py's `send`."""
        embeds = self._embeds()
        parts = {"content": clip(self.text, MAX_CONTENT), "embeds": embeds, "files": self._files(embeds)}
        return {name: part for name, part in parts.items() if part} | (
            {"view": self._view()} if self.rows else {}
        )

    def to_edit(self) -> dict[str, Any]:
        """Arguments for discord.py's `edit`. Nothing of the old message remains."""
        embeds = self._embeds()
        return {
            "content": clip(self.text, MAX_CONTENT) or None,
            "embeds": embeds,
            "attachments": self._files(embeds),
            "view": self._view() if self.rows else None,
        }

    def _embeds(self) -> list[discord.Embed]:
        embeds = []
        for number, panel in enumerate(self.panels, 1):
            embed = discord.Embed(title=clip(panel.title, 256) or None, colour=panel.colour)
            if panel.footer:
                embed.set_footer(text=clip(panel.footer, 256))
            if panel.picture:
                embed.set_image(url=f"attachment://{_picture_name(number)}")
            embeds.append(embed)
        # Short texts take what they need, and the long ones share what is left.
        room = MAX_ALL_PANELS - sum(map(len, embeds))
        by_length = sorted(zip(self.panels, embeds, strict=True), key=lambda pair: len(pair[0].text))
        for done, (panel, embed) in enumerate(by_length):
            text = clip(panel.text, min(MAX_PANEL_TEXT, room // (len(embeds) - done)))
            embed.description = text or None
            room -= length(text)
        return embeds

    def _files(self, embeds: list[discord.Embed]) -> list[discord.File]:
        """What an embed had no room for, which may be the choices or the key, comes whole in a file."""
        cut = [
            f"{panel.title}\n\n{panel.text}".strip()
            for panel, embed in zip(self.panels, embeds, strict=True)
            if panel.text != (embed.description or "")
        ]
        documents = [
            *self.documents,
            *([Document("whole-text.txt", "\n\n".join(cut).encode())] if cut else []),
        ]
        pictures = [
            discord.File(
                io.BytesIO(picture.data), _picture_name(number), description=clip(picture.alt, MAX_ALT_TEXT)
            )
            for number, panel in enumerate(self.panels, 1)
            if (picture := panel.picture)
        ]
        return pictures + [discord.File(io.BytesIO(each.data), each.name) for each in documents]

    def _view(self) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        lines = [line for row in self.rows for line in _lines(row)]
        for number, line in enumerate(lines):
            for item in line:
                item.row = number
                view.add_item(item)
        view.stop()  # discord.py stores no stopped view; the router gets the clicks
        return view


def length(text: str) -> int:
    """In UTF-16 units, the stricter of the ways to count: a maths letter such as 𝑥 is two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, most: int) -> str:
    if length(text) <= most:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"


def countdown(deadline: float) -> str:
    """Reads "in 42 seconds", and Discord's client keeps it running."""
    return f"<t:{int(deadline)}:R>"


def _picture_name(number: int) -> str:
    return f"picture-{number}.png"


def _lines(row: Row) -> list[list[discord.ui.Item[Any]]]:
    if isinstance(row, Menu):
        options = [
            discord.SelectOption(label=clip(label, 100), value=value)
            for value, label in list(row.options.items())[:MAX_OPTIONS]
        ]
        menu: discord.ui.Select[Any] = discord.ui.Select(
            custom_id=row.custom_id,
            placeholder=clip(row.placeholder, 150),
            options=options,
            max_values=min(row.most, len(options)),
        )
        return [[menu]]
    buttons: list[discord.ui.Item[Any]] = [
        discord.ui.Button(
            label=clip(each.label, 80), custom_id=each.custom_id, style=each.style, disabled=each.disabled
        )
        for each in row
    ]
    return [buttons[start : start + _ROW_WIDTH] for start in range(0, len(buttons), _ROW_WIDTH)]
