import type { Command } from "commander";

/** Adds `--with`. Its paths suit `packGames`. */
export function withGamesOption(command: Command): Command {
  return command.option(
    "--with <path>",
    "add a game's folder or a cartridge; may be repeated",
    (path: string, earlier: string[] = []) => [...earlier, path],
  );
}
