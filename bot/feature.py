"""What a module in `features/` declares: commands, actions for buttons and forms, and timers."""

import inspect
import pkgutil
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any

from discord import ButtonStyle

from quizgen.store.served import Served
from quizgen.store.timers import Timer

from .rates import Rate
from .screen import Button

if TYPE_CHECKING:
    from .client import QuizBot

Handler = Callable[..., Awaitable[None]]
TimerHandler = Callable[["QuizBot", Timer], Awaitable[None]]
SolutionButton = Callable[[Served], Button | None]

MAX_CUSTOM_ID = 100


@dataclass(frozen=True, slots=True)
class Guard:
    """Checked on every use, for clicks and submits as for commands."""

    staff: bool = False
    server_only: bool = False
    rate: Rate | None = None


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    description: str
    handler: Handler
    guard: Guard


class Action:
    """Handles a click or a submit. Its arguments travel in the custom id, so a restart loses nothing.

    Users can read a custom id: put nothing in it that gives a key away. Messages outlive releases, so keep an
    action's name and arguments as they are.
    """

    def __init__(self, name: str, handler: Handler, guard: Guard) -> None:
        self.name, self.handler, self.guard = name, handler, guard
        self._types = [each.annotation for each in inspect.signature(handler).parameters.values()][1:]

    def id(self, *arguments: int | str) -> str:
        custom_id = "|".join([self.name, *map(str, arguments)])
        if len(custom_id) > MAX_CUSTOM_ID or custom_id.count("|") != len(self._types):
            raise ValueError(f"{custom_id!r} is too long or does not match its handler's arguments")
        return custom_id

    def button(
        self,
        label: str,
        *arguments: int | str,
        style: ButtonStyle = ButtonStyle.secondary,
        disabled: bool = False,
    ) -> Button:
        return Button(label, self.id(*arguments), style, disabled)

    def arguments(self, texts: list[str]) -> list[Any]:
        return [convert(text) for convert, text in zip(self._types, texts, strict=True)]


@dataclass
class Feature:
    """A module in `features/` that has one of these, named `feature`, is installed by itself."""

    commands: list[Command] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)
    timers: dict[str, TimerHandler] = field(default_factory=dict)
    solution_buttons: list[SolutionButton] = field(default_factory=list)

    def command(
        self,
        name: str,
        description: str,
        *,
        staff: bool = False,
        server_only: bool = False,
        rate: Rate | None = None,
    ) -> Callable[[Handler], Handler]:
        """The handler takes a `Reply`, then the options, annotated and described as for discord.py."""

        def register(handler: Handler) -> Handler:
            self.commands.append(
                Command(name, description, handler, Guard(staff, staff or server_only, rate))
            )
            return handler

        return register

    def action(
        self, name: str, *, staff: bool = False, rate: Rate | None = None
    ) -> Callable[[Handler], Action]:
        """The handler takes a `Reply`, then arguments annotated `int`, `str` or with a `StrEnum`."""

        def register(handler: Handler) -> Action:
            self.actions.append(Action(name, handler, Guard(staff, staff, rate)))
            return self.actions[-1]

        return register

    def timer(self, name: str) -> Callable[[TimerHandler], TimerHandler]:
        """Runs in one process when a stored `Timer` of this name is due; again if a crash cut it short."""

        def register(handler: TimerHandler) -> TimerHandler:
            self.timers[name] = handler
            return handler

        return register

    def solution_button(self, offer: SolutionButton) -> SolutionButton:
        """Offers a button under every solution, in every mode."""
        self.solution_buttons.append(offer)
        return offer


def find_features() -> list[Feature]:
    package = import_module(".features", __package__)
    modules = [
        import_module(f".{each.name}", package.__name__) for each in pkgutil.iter_modules(package.__path__)
    ]
    return [module.feature for module in modules]
