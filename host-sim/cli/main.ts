import { readdirSync, readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { systemReason } from "../files/files.js";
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
  quadcade new my-game                    start a game of your own
  quadcade run rally.scenario --target xs run a scenario on the board's engine
  quadcade flash --board vga32            build the firmware and put it on a board
  quadcade install my-game                send a game to a flashed board
  quadcade help run                       more about one command`,
  );

// Each module of commands/ adds one command.
const commands = new URL("commands/", import.meta.url);
for (const file of readdirSync(commands).filter((name) => name.endsWith(".js"))) {
  const module: { register(program: Command): void } = await import(new URL(file, commands).href);
  module.register(program);
}

// An unset shell variable gives an empty value, which as a path would stand for the working folder.
program.hook("preAction", (_, command) => {
  const empty = command.options.find((option) =>
    [command.opts()[option.attributeName()]].flat().includes(""),
  );
  if (empty) throw new UserError(`${empty.long} was given an empty value.`);
});

// A reader such as `head` may close its pipe early. The command goes on, so its status and files are still right.
process.stderr.on("error", () => {});
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  console.error(`cannot write the standard output: ${systemReason(error)}`);
  process.exit(BAD_USE);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USE;
  } else if (error instanceof UserError) {
    console.error(error.message);
    process.exitCode = BAD_USE;
  } else if (error instanceof Error && "syscall" in error) {
    console.error("path" in error ? `${error.path}: ${systemReason(error)}` : error.message);
    process.exitCode = BAD_USE;
  } else {
    throw error;
  }
}
