import type { Command } from "commander";
import type { PortOptions } from "../options.js";
import { withPortOption } from "../options.js";

export function register(program: Command): void {
  withPortOption(program.command("remove"))
    .description("take installed games or campaigns off a board")
    .argument("<name...>", "as `quadcade list` shows it, or a game's folder or cartridge")
    .option("--saves", "remove their saves too, which otherwise stay; the game may be gone already")
    .addHelpText(
      "after",
      `
Once no campaign is installed, the built-in one is back.

Examples:
  quadcade remove my-game
  quadcade remove my-game@k3f9x2 --saves`,
    )
    .action(async (names: string[], { port, saves }: PortOptions & { readonly saves?: boolean }) => {
      const { withBoard } = await import("../../installing/ports.js");
      const { remove } = await import("../../installing/remove.js");
      for (const line of await withBoard(port, (link) => remove(link, names, saves))) console.error(line);
    });
}
