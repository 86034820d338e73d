import type { Command } from "commander";
import type { InstallOptions } from "../../installing/install-command.js";
import { withPortOption } from "../options.js";

export function register(program: Command): void {
  const command = program
    .command("install")
    .description("send games or campaigns to a flashed board, replacing their earlier versions")
    .argument("<path...>", "a game's folder, a cartridge, or a Tower Defense content folder");
  withPortOption(command)
    .option("--campaign <name>", "which campaign, where a content folder holds several")
    .option("--watch", "send it again at each saved change")
    .addHelpText(
      "after",
      `
It needs only Node and a cable. The board starts the last one sent.

Examples:
  quadcade install my-game
  quadcade install my-game --watch
  quadcade install hen.cartridge my-levels --port COM5`,
    )
    .action(async (paths: string[], options: InstallOptions) =>
      (await import("../../installing/install-command.js")).installPaths(paths, options),
    );
}
