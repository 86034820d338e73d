import { readdirSync, readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { packagePath } from "../paths.js";
import { UserError } from "../user-error.js";

const BAD_USE = 2;

const { description, version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const program = new Command("quadcade")
  .description(description)
  .version(version)
  .showHelpAfterError("Add --help for the options and some examples.")
  .exitOverride()
  .addHelpText(
    "after",
    `
Examples:
  quadcade play bowling                   play in the browser
  quadcade run rally.scenario --target xs run a scenario on the board's engine
  quadcade flash --board vga32            build the firmware and put it on a board
  quadcade help run                       more about one command`,
  );

// Each module of commands/ adds one command.
const commands = new URL("commands/", import.meta.url);
for (const file of readdirSync(commands).filter((name) => name.endsWith(".js"))) {
  const module: { register(program: Command): void } = await import(new URL(file, commands).href);
  module.register(program);
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USE;
  } else if (error instanceof UserError || (error instanceof Error && "syscall" in error)) {
    console.error(error.message);
    process.exitCode = BAD_USE;
  } else {
    throw error;
  }
}
