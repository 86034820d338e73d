// How far the game in boundaries/ gets toward each of a board's limits.
import { fileURLToPath } from "node:url";
import { install } from "#host-sim/installing/install.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";

/** By the key that takes a step. */
export const PROBES = {
  a: "a list of objects",
  b: "a chain of objects",
  c: "typed arrays",
  d: "strings",
  e: "arrow functions",
  f: "a Map",
  g: "a chain of arrays",
  h: "a chain of private fields",
  i: "calls",
  j: "callbacks",
  k: "conversions",
  m: "JSON.stringify of arrays",
  n: "JSON.stringify of objects",
  o: "JSON.parse",
};

/** More than any probe can take. */
const MOST_STEPS = 400;

/** Installs the game, and gives the steps that the target survives. It is then lost. */
export async function stepsSurvived(link, key) {
  const game = await packGame(fileURLToPath(new URL("boundaries", import.meta.url)));
  await install(link, [game.bytes]);
  await link.request({ kind: "begin" });
  await link.request({ kind: "game", name: game.name });
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    try {
      await link.request({ kind: "key", key });
    } catch (error) {
      if (link.lost) return steps;
      throw error;
    }
  }
  return Number.POSITIVE_INFINITY;
}
