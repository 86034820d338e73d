import { type Command, Option } from "commander";
import type { Language } from "../../../src/console/language.js";
import type { ContentOptions } from "../../packing/campaigns/load-campaign.js";
import type { GamesOptions } from "../../packing/games/pack-game.js";
import { UserError } from "../../user-error.js";
import { withContentOptions, withGamesOption, withLanguageOption } from "../options.js";

interface Options extends ContentOptions, GamesOptions {
  readonly board?: string;
  readonly flash?: string;
  readonly image?: string;
  readonly language?: Language;
}

export function register(program: Command): void {
  const image = new Option("--image <folder>", "boot this folder from `flash --build-only` on QEMU instead");
  const command = program
    .command("virtual-board")
    .description("run the firmware on XS, with emulated hardware, behind a serial port")
    .option("--board <name>", "a board's name or file, for its display, pins and XS memory")
    .addOption(image.conflicts(["board", "with", "content", "campaign", "language"]))
    .option("--flash <file>", "keep the saves and installed games in this file, which is made if need be");
  withGamesOption(command);
  withLanguageOption(command, "what the firmware speaks until a player picks another");
  withContentOptions(command)
    .addHelpText(
      "after",
      `
It prints the port's path, and runs until it is stopped. With socat on PATH that is a
pseudo-terminal, and otherwise a socket:// that only this computer can reach.

Like a chip, it restarts after a full heap or a hang, and keeps its port.

With --image it needs Espressif's QEMU, and the port is always such a socket.

Examples:
  quadcade virtual-board --image "$(quadcade flash --board qemu --build-only)"
  quadcade virtual-board --flash board.bin
  quadcade install my-game --port /dev/pts/3                 in another terminal
  quadcade run rally.scenario --wired --target /dev/pts/3`,
    )
    .action(async (options: Options) => {
      if (options.image !== undefined) return runImage(options);
      const { loadBoard } = await import("../../boards/load-board.js");
      const { loadResource } = await import("../../packing/campaigns/resource.js");
      const { VirtualBoard } = await import("../../targets/virtual/virtual-board.js");
      const { packGames } = await import("../../packing/games/pack-game.js");
      const board = loadBoard(options.board);
      const virtual = await VirtualBoard.start({
        board,
        cartridges: [loadResource(options), ...(await packGames(options.with ?? []))].map(
          ({ bytes }) => bytes,
        ),
        flash: options.flash,
        language: options.language,
        onRestart: (cause) => console.error(`The board restarted${cause ? ` (${cause})` : ""}.`),
      });
      console.log(virtual.path);
      console.error(`A virtual ${board.name} is running. Ctrl+C stops it.`);
      const reason = await virtual.ended;
      await virtual.stop();
      throw new UserError(reason);
    });
}

async function runImage(options: Options): Promise<never> {
  const { serveEmulator } = await import("../../targets/qemu/emulator-port.js");
  const { path, boardName, ended } = await serveEmulator(options);
  console.log(path);
  console.error(`The image for ${boardName} is running on QEMU. Ctrl+C stops it.`);
  throw new UserError(await ended);
}
