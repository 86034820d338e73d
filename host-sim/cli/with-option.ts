import type { Command } from "commander";
import { UserError } from "../user-error.js";

/** Adds `--with`. Its paths suit `packGames`. */
export function withGamesOption(command: Command): Command {
  return command.option(
    "--with <path>",
    "add a game's folder or a cartridge; may be repeated",
    (path: string, earlier: string[] = []) => {
      if (path === "") throw new UserError("--with was given an empty value.");
      return [...earlier, path];
    },
  );
}
