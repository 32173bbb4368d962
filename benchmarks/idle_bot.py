"""A bot that acknowledges clicks and does nothing else: the most that discord.py can do on this machine."""

import os
from typing import Any

import discord


class IdleBot(discord.Client):
    async def setup_hook(self) -> None:
        tree = discord.app_commands.CommandTree(self)

        @tree.command(description="Shows four buttons")
        async def live(interaction: discord.Interaction[Any]) -> None:
            view = discord.ui.View(timeout=None)
            for letter in "ABCD":
                view.add_item(discord.ui.Button(label=letter, custom_id=letter))
            view.stop()
            await interaction.response.send_message("Choose one.", view=view)

        await tree.sync()

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.type is discord.InteractionType.component:
            await interaction.response.defer()


if __name__ == "__main__":
    IdleBot(intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"])
