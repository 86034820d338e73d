// How far the game in boundaries/ gets toward each of a board's limits.
import { fileURLToPath } from "node:url";
import { fits } from "#host-sim/engines/xs/fits.js";
import { install } from "#host-sim/installing/install.js";
import { codeSection } from "#host-sim/packing/cartridges/code-section.js";
import { block } from "#host-sim/packing/cartridges/write-cartridge.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { SectionKind } from "#src/cartridge/format.js";
import { gameWith } from "../support/cartridges.js";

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

const many = (count, each) => Array.from({ length: count }, (_, at) => each(at)).join("");

/** Code of any size that the parser must take in one piece. */
export const SHAPES = {
  brackets: (size) => `${"(".repeat(size)}a${")".repeat(size)}`,
  "objects within objects": (size) => `a=${"{a:".repeat(size)}1${"}".repeat(size)}`,
  "blocks within blocks": (size) => `${"if(a){".repeat(size)}a++${"}".repeat(size)}`,
  "functions within functions": (size) => `a=${"()=>{return ".repeat(size)}1${"}".repeat(size)}`,
  "else if": (size) => `${many(size, (at) => `if(a===${at})a++;else `)}a--`,
  "one long sum": (size) => `a=a${"+a".repeat(size)}`,
  "chained calls": (size) => `a${".a()".repeat(size)}`,
  statements: (size) => many(size, (at) => `if(a.x>${at})a.y=a.f(a.x*${at},"t");`),
  methods: (size) => `a=class{${many(size, (at) => `m${at % 50}(b){return a+b*${at}}`)}}`,
};

/** A game whose one piece holds `code`, which never runs. */
export function cartridgeHolding(code) {
  const { boardBytes } = openCartridge(gameWith("", "shape"));
  const [label, art] = [SectionKind.Label, SectionKind.Art].map((kind) => [
    kind,
    openCartridge(boardBytes).section(kind),
  ]);
  const piece = `function $(){return function(){var a;if(a){${code}}return{start:()=>({})}}}`;
  return block([label, art, [SectionKind.Code, codeSection({ sources: [piece], steps: [0] })]]);
}

/** The largest size of a shape that `check` lets onto the board. */
export async function largestFitting(shape, board) {
  let [fitting, refused] = [1, 2048];
  while (refused - fitting > 1) {
    const size = (fitting + refused) >> 1;
    if (await fits(openCartridge(cartridgeHolding(shape(size))), board)) refused = size;
    else fitting = size;
  }
  return fitting;
}

/** Whether the board takes the cartridge, with no word from this computer. */
export async function boardTakes(link, cartridge) {
  const { board } = link.hello;
  link.hello.board = undefined;
  const taken = await install(link, [cartridge]).then(
    () => true,
    () => false,
  );
  link.hello.board = board;
  return taken;
}
