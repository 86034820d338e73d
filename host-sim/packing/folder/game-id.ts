// A file of its own holds a game's id, so that pasting another program over game.ts neither loses it nor copies one.

import { randomInt } from "node:crypto";
import { ID_CHARACTERS, ID_LENGTH, isGameId } from "../../../src/console/game-name.js";
import { quoted } from "../../wording.js";

export const ID_FILE = "game.id";

export function newId(): string {
  return Array.from({ length: ID_LENGTH }, () => ID_CHARACTERS[randomInt(ID_CHARACTERS.length)]).join("");
}

/** From the file's text, in which `#` starts a comment. Throws a `RangeError` whose message follows the file's name. */
export function parseId(text: string): string {
  const id = text.replace(/#.*/g, "").trim().toLowerCase();
  if (isGameId(id)) return id;
  throw new RangeError(
    `a game's id is ${ID_LENGTH} digits and letters other than i, l, o and u, unlike ${quoted(id)}. Put back the one that the game's saves are under, or start without them as ${newId()}`,
  );
}
