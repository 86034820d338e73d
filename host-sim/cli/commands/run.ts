import { type Command, InvalidArgumentError, Option } from "commander";
import type { RunOptions } from "../../scenarios/run/run-files.js";
import { QEMU_IMAGE, withContentOptions, withGamesOption, withLanguageOption } from "../options.js";

const MAX_TIMEOUT_SECONDS = 24 * 60 * 60;

export function register(program: Command): void {
  const command = program
    .command("run")
    .description("run scenarios on Node, on XS or on boards")
    .argument("<file...>", "scenario files, or folders of them, such as a game's")
    .option(
      "--target <target>",
      "node, xs, sdk, qemu, a board's serial port, socket://HOST:PORT or rfc2217://HOST:PORT; repeat it to run side by side",
      addTarget,
    )
    .addOption(QEMU_IMAGE)
    .option("--board <name>", "a board's name or file, for its XS memory and the size of pictures");
  withLanguageOption(withGamesOption(withContentOptions(command)), "each scenario starts in it")
    .option("--xs-only", "for strangers' games: refuse --target node, and put screenshots in test-results")
    .option("--data <folder>", "start from the saves in this folder, and keep changes there")
    .option("--keep-going", "run the good files when others are bad, and open a lost target again")
    .option("--timeout <seconds>", "the most real time for each file", seconds)
    .option("--update-frames", "rewrite the checksums of expect-frame lines in place")
    .option("--junit <file>", "write a JUnit report")
    .addOption(new Option("--gif <file>", "write a GIF of the run").conflicts("realtime"))
    .option("--install", "on a board: first install the games or the campaign that it lacks")
    .option("--wired", "on a board: press the buttons' real pins through jumpers")
    .option("--realtime", "on a board: play by its own clock, and report frame times")
    .addHelpText(
      "after",
      `
A user's game runs on xs unless a target is given. There it reaches no file, process
or network, as it can on node, where the built-in games run by default.

Standard output holds the state lines alone. The exit status is 0 when all pass,
1 when an expectation fails, and 2 for a bad file, option or target.

Examples:
  quadcade run rally.scenario
  quadcade run my-game --target node --target xs --junit report.xml
  quadcade run my-game --target /dev/ttyUSB0 --install
  quadcade run class --xs-only --keep-going --timeout 60
  quadcade run rally.scenario --gif rally.gif --board devkit-ili9341
  quadcade run tests --target /dev/ttyUSB0 --target rfc2217://rack:4001 --wired`,
    )
    .action(async (files: string[], options: RunOptions) => {
      const { runFiles } = await import("../../scenarios/run/run-files.js");
      process.exitCode = await runFiles(files, options);
    });
}

function addTarget(target: string, earlier: readonly string[] = []): string[] {
  if (target === "") throw new InvalidArgumentError("--target was given an empty value.");
  return [...earlier, target];
}

function seconds(text: string): number {
  const value = Number(text);
  if (/^\d*\.?\d+$/.test(text) && value > 0 && value <= MAX_TIMEOUT_SECONDS) return value;
  throw new InvalidArgumentError(
    `Give seconds, more than 0 and at most ${MAX_TIMEOUT_SECONDS}, as in 30 or 0.5.`,
  );
}
