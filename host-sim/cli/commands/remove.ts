import type { Command } from "commander";
import { type PortOptions, withPortOption } from "../port-option.js";

export function register(program: Command): void {
  withPortOption(program.command("remove"))
    .description("take installed games or campaigns off a board; their saves stay")
    .argument("<name...>", "as `quadcade list` shows it")
    .addHelpText(
      "after",
      `
Once no campaign is installed, the built-in one is back.

Example:
  quadcade remove my-game`,
    )
    .action(async (names: string[], { port }: PortOptions) => {
      const { withBoard } = await import("../../installing/ports.js");
      const { remove } = await import("../../installing/install.js");
      const removed = await withBoard(port, (link) => remove(link, names));
      for (const name of removed) console.error(`Removed ${name}. Its saves stay on the board.`);
    });
}
