import type { Command } from "commander";
import type { PageOptions } from "../../simulator/server/page-setup.js";
import { withPageOptions } from "../options.js";

export function register(program: Command): void {
  withPageOptions(program.command("export"))
    .description("write the console as one web page that plays offline")
    .argument("<file.html>", "the file to write")
    .option("--game <game>", "the game that it opens on: a name, a folder or a cartridge (default: squash)")
    .addHelpText(
      "after",
      `
Examples:
  quadcade export quadcade.html
  quadcade export my-game.html --game my-game
  quadcade export class.html --with ada --with tom.cartridge --language fr
  quadcade export my-levels.html --content my-levels --game tower-defense`,
    )
    .action(async (file: string, options: PageOptions) => {
      const { exportPage } = await import("../../simulator/server/export-page.js");
      await exportPage(file, options);
    });
}
