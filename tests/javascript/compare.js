// Plays generated programs on a target, and on plain Node.
import assert from "node:assert/strict";
import { runInNewContext } from "node:vm";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { install } from "#host-sim/installing/install.js";
import { codeSection } from "#host-sim/packing/cartridges/code-section.js";
import { cutBody } from "#host-sim/packing/cartridges/cut.js";
import { block } from "#host-sim/packing/cartridges/write-cartridge.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { isSerialPort, openTarget } from "#host-sim/targets/open-target.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { SectionKind } from "#src/cartridge/format.js";
import { gameFolder } from "../support/games.js";
import { generate } from "./generate.js";
import { OUR_MATH } from "./samples.js";

/** From cutting nearly all that can be, to a board's own limits. */
export const CUTTINGS = [
  { aim: 4000, long: 4000, leastSaving: 0, deep: 6000, rounds: 6 },
  { aim: 7000, long: 7000, leastSaving: 0, deep: 6000, rounds: 4 },
  { aim: 14_000, long: 14_000, leastSaving: 0, deep: 6000, rounds: 8 },
  undefined,
];

/** The cartridge, with its code cut again. */
export function recut(bytes, limits) {
  const cartridge = openCartridge(bytes);
  const kept = (kind) => [kind, cartridge.section(kind)];
  const code = [SectionKind.Code, codeSection(cutBody(cartridge.readScript().body, limits))];
  const forBoards = block([kept(SectionKind.Label), kept(SectionKind.Art), code]);
  return new Uint8Array(Buffer.concat([forBoards, bytes.subarray(cartridge.boardBytes.length)]));
}

/** A game for each seed, and the state that plain Node gives it. */
export async function generatedGames(seeds) {
  const games = [];
  for (const seed of seeds) {
    const { topLevel, start } = generate(seed);
    const game = `{ title: "Sample", start() { ${start}\nreturn { state: () => ({ notes, hash }) }; } }`;
    const source = `import { defineGame } from "quadcade"; ${topLevel}\nexport default defineGame(${game});`;
    const name = `seed-${seed}`;
    const { bytes } = await packGame(gameFolder({ "game.js": source }, name));
    // Node's own last digits follow its version and the processor. math.test.js holds ours to them.
    const math = { __proto__: Math, ...OUR_MATH };
    const state = runInNewContext(`"use strict"; ${topLevel}\nJSON.stringify((${game}).start().state())`, {
      Math: math,
    });
    const limits = CUTTINGS[seed % CUTTINGS.length];
    games.push({ name, source, bytes: limits ? recut(bytes, limits) : bytes, state: JSON.parse(state) });
  }
  return games;
}

/** A field at a time, since an emulator takes seconds over some. */
export async function stateOf(link, name, fields) {
  await link.request({ kind: "begin" });
  await link.request({ kind: "game", name });
  const state = {};
  for (const path of fields) state[path] = (await link.request({ kind: "state", path })).value;
  return state;
}

/** `image` is for the target `qemu`. */
export async function assertStates(target, games, image) {
  const cartridges = games.map(({ bytes }) => bytes);
  const link = await openTarget(target, { board: loadBoard(), image, cartridges });
  try {
    if (isSerialPort(target)) {
      await install(link, cartridges);
      await link.open();
    }
    const states = {};
    for (const { name, state } of games)
      states[name] = await stateOf(link, name, Object.keys(state)).catch(({ message }) => message);
    assert.deepEqual(states, Object.fromEntries(games.map(({ name, state }) => [name, state])));
  } finally {
    await link.close();
  }
}
