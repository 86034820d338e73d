import type { Command } from "commander";
import type { PortOptions } from "../options.js";
import { withPortOption } from "../options.js";

export function register(program: Command): void {
  withPortOption(program.command("list"))
    .description("show what is installed on a board, what its saves take, and the room left")
    .addHelpText("after", "\nExample:\n  quadcade list --port /dev/ttyUSB0")
    .action(async ({ port }: PortOptions) => {
      const { withBoard } = await import("../../installing/ports.js");
      const { listingOf } = await import("../../installing/listing.js");
      console.log(await withBoard(port, listingOf));
    });
}
