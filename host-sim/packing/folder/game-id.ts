// A file of its own holds a game's id, so that pasting another program over game.ts neither loses it nor copies one.

import { randomInt } from "node:crypto";
import { join } from "node:path";
import { ID_CHARACTERS, ID_LENGTH, isGameId } from "../../../src/console/game-name.js";
import { quoted } from "../../wording.js";
import { GameFaults } from "./faults.js";
import { GameFiles } from "./game-files.js";
import { entriesLike } from "./game-folder.js";

export const ID_FILE = "game.id";

export function newId(): string {
  return Array.from({ length: ID_LENGTH }, () => ID_CHARACTERS[randomInt(ID_CHARACTERS.length)]).join("");
}

/** Undefined if the folder has no such file. In the file, `#` starts a comment. Throws `GameFaults`. */
export function folderId(folder: string): string | undefined {
  const [file] = entriesLike(folder, [ID_FILE]);
  if (!file) return undefined;
  try {
    const id = new GameFiles(folder).text(join(folder, file)).replace(/#.*/g, "").trim().toLowerCase();
    if (isGameId(id)) return id;
    throw new RangeError(
      `a game's id is ${ID_LENGTH} digits and letters other than i, l, o and u, unlike ${quoted(id)}. Put back the one that the game's saves are under, or start without them as ${newId()}`,
    );
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new GameFaults(folder, [{ place: { file }, message: error.message }]);
  }
}
