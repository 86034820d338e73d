import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { nodeEngine } from "#host-sim/engines/node-engine.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { UserError } from "#host-sim/user-error.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { withCartridges } from "#src/cartridge/with-cartridges.js";
import { scratchFolder } from "./command.js";
import { TestConsole } from "./console.js";

/** Writes `files`, by their paths, into a new folder. */
export function gameFolder(files, name = "sample") {
  const folder = join(scratchFolder(), name);
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
  return folder;
}

/** A game.ts that starts with `topLevel`, on line 1, and whose state is `state`. */
export function gameSource(topLevel, state = "{}") {
  return `${topLevel}
import { defineGame } from "quadcade";
export default defineGame({ title: "Sample", start: (services) => ({ state: () => (${state}) }) });
`;
}

export { png } from "./png.js";

/** A host's list, of the folder's game alone. */
export async function gamesOf(folder) {
  return withCartridges([], [openCartridge((await packGame(folder)).bytes)], nodeEngine());
}

/** A console on which the folder's game is the only one. Its `log` has the game's lines, and a fault throws. */
export async function playing(folder, options) {
  const games = await gamesOf(folder);
  const log = [];
  const console = new TestConsole({
    games,
    log: (line) => log.push(line),
    onFault: (error) => assert.ifError(error),
    ...options,
  });
  return Object.assign(console, { log, cartridge: games[0].cartridge });
}

/** The lines with which packing refuses the folder, without its path. */
export async function refusalsOf(folder) {
  const error = await packGame(folder).then(
    () => assert.fail("it was packed"),
    (error) => error,
  );
  assert.ok(error instanceof UserError, error);
  return error.message.split("\n").map((line) => line.replace(join(folder, "/"), "").replace(folder, "."));
}
