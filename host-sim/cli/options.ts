// The options that several commands take.

import { type Command, InvalidArgumentError, Option } from "commander";
import type { Language } from "../../src/console/language.js";
import { isLanguage, LANGUAGES } from "../../src/console/language.js";

export interface PortOptions {
  readonly port?: string;
}

export function withPortOption(command: Command): Command {
  return command.option(
    "--port <path>",
    "the board's serial port, socket://HOST:PORT or rfc2217://HOST:PORT (default: the only USB one)",
  );
}

export function withGamesOption(command: Command): Command {
  return command.option(
    "--with <path>",
    "add a game's folder or a cartridge; may be repeated",
    (path: string, earlier: string[] = []) => [...earlier, path],
  );
}

export function withContentOptions(command: Command): Command {
  return command
    .option("--content <folder>", "a Tower Defense content folder, in place of the built-in campaign")
    .option("--campaign <name>", "which campaign, where the content folder holds several");
}

/** `meaning` is its line in the help. */
export function withLanguageOption(command: Command, meaning: string): Command {
  return command.option("--language <code>", `${LANGUAGES.join(" or ")}: ${meaning}`, readLanguage);
}

function readLanguage(text: string): Language {
  const code = text.toLowerCase();
  if (isLanguage(code)) return code;
  throw new InvalidArgumentError(`Use one of: ${LANGUAGES.join(", ")}.`);
}

/** Adds what `play` and `export` share. The command's options then suit `loadSetup`. */
export function withPageOptions(command: Command): Command {
  withGamesOption(withContentOptions(command));
  withLanguageOption(command, "the language of the page and the games (default: the browser's)");
  return command.option(
    "--board <name>",
    "imitate the display and touch zones of this board, or of a board file",
  );
}

export const QEMU_IMAGE = new Option(
  "--image <folder>",
  "for --target qemu: the folder that `flash --board qemu --build-only` printed",
);
