import type { Command } from "commander";
import type { BenchOptions } from "../../bench/bench.js";
import { QEMU_IMAGE, withContentOptions, withGamesOption } from "../options.js";

export function register(program: Command): void {
  const command = program
    .command("bench")
    .description("measure what a frame costs, on XS or on a board")
    .argument(
      "[what...]",
      "scenario files, games' folders, or squash, bowling, tower-defense, tower-defense-128, crowd, swarm, scroll or redraw (default: all of those)",
    )
    .option("--json", "print the figures as JSON")
    .option("--profile", "add the computrons of each function")
    .option("--long", "add collections, the heap over an hour, and the delay of a button")
    .option("--renderer", "add the machine instructions of the C renderer; needs valgrind and a C compiler")
    .option(
      "--whole-frame",
      "add the machine instructions of script and C together; needs valgrind and a C compiler",
    )
    .option("--compare", "add Piu and plain Poco; needs the Moddable SDK and valgrind")
    .option(
      "--target <target>",
      "xs, qemu for the chip's instructions, or a board's serial port for its real frame times",
      "xs",
    )
    .addOption(QEMU_IMAGE)
    .option("--board <name>", "a board's name or file, for its XS memory and the size of its display");
  withGamesOption(withContentOptions(command))
    .addHelpText(
      "after",
      `
In a scenario, the comments "# bench: start" and "# bench: stop" mark the part to measure.

Examples:
  quadcade bench
  quadcade bench my-game
  quadcade bench --long --json
  quadcade bench my-level.scenario --content my-campaign --profile
  quadcade bench --target /dev/ttyUSB0`,
    )
    .action(async (what: string[], options: BenchOptions) => {
      const { bench } = await import("../../bench/bench.js");
      await bench(what, options);
    });
}
