import type { Command } from "commander";
import type { DoctorOptions } from "../../flashing/doctor.js";
import { withPortOption } from "../options.js";

export function register(program: Command): void {
  const command = program
    .command("doctor")
    .description("check a board and all that `flash` needs, and say how to fix what is wrong")
    .option("--board <name>", "also check this board, or board file");
  withPortOption(command)
    .option(
      "--test",
      "step through a flashed board's colours, buttons and sound, and print a board file that fixes them",
    )
    .addHelpText(
      "after",
      `
It exits with 1 if anything needs fixing. Trying the port restarts most boards.

Examples:
  quadcade doctor
  quadcade doctor --board ./my-board.json --port COM5
  quadcade doctor --test`,
    )
    .action(async (options: DoctorOptions) => {
      const faults = await (await import("../../flashing/doctor.js")).doctor(options);
      if (faults > 0) process.exitCode = 1;
    });
}
