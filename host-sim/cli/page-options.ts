import type { Command } from "commander";
import { withContentOptions } from "./content-options.js";
import { withLanguageOption } from "./language-option.js";
import { withGamesOption } from "./with-option.js";

/** Adds what `play` and `export` share. The command's options then suit `loadSetup`. */
export function withPageOptions(command: Command): Command {
  withGamesOption(withContentOptions(command));
  withLanguageOption(command, "the language of the page and the games (default: the browser's)");
  return command.option(
    "--board <name>",
    "imitate the display and touch zones of this board, or of a board file",
  );
}
