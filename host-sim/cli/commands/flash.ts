import { type Command, Option } from "commander";
import { LANGUAGES } from "../../../src/console/language.js";
import type { FlashOptions } from "../../flashing/flash.js";
import { withContentOptions, withGamesOption, withPortOption } from "../options.js";

export function register(program: Command): void {
  const image = new Option("--image <folder>", "write a folder from --build-only, with no toolchain");
  const command = program
    .command("flash")
    .description("put the firmware on a board; its saves and cartridges stay")
    .option("--board <name>", "build for a built-in board (see `quadcade boards`), or a board file")
    .addOption(image.conflicts(["board", "buildOnly", "with", "content", "campaign"]))
    .option("--build-only", "build, print a folder to hand round, and touch no board")
    .addOption(new Option("--language <code>", "what the board speaks").choices(LANGUAGES));
  withContentOptions(withGamesOption(withPortOption(command)))
    .addHelpText(
      "after",
      `
Building needs the Moddable SDK and ESP-IDF: \`quadcade doctor\` checks them. --image needs only Node.

Examples:
  quadcade flash --board devkit-ili9341
  quadcade flash --board cyd --language fr --build-only
  quadcade flash --image class-firmware --port COM5
  quadcade flash --board ./my-board.json --with my-game --content my-levels`,
    )
    .action(async (options: FlashOptions) => (await import("../../flashing/flash.js")).flash(options));
}
