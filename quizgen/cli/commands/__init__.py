"""Each module here is a command: its `command` function, under the module's name."""
