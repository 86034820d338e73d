import { GAME_GLOBALS } from "../../src/cartridge/built-ins.js";
import { type Cartridge, openCartridge } from "../../src/cartridge/cartridge.js";
import { HELPERS_NAME } from "../../src/javascript/helpers.js";
import type { Sources } from "../engines/sdk/project-files.js";
import { forBoards } from "../packing/cartridges/for-boards.js";
import { freeNames, OF_A_CALL } from "../packing/cartridges/scopes.js";
import { parseBody } from "../packing/cartridges/script-body.js";

const MODULE = "dist/hardware/loader/compiled.js";

const HEADING = `import { API } from "../../src/cartridge/script-engine.js";
import { helpersFor } from "../../src/javascript/helpers.js";

const ${HELPERS_NAME} = helpersFor(globalThis);

// The linker has Math's twins in script. A function that a top level keeps must lead to the C afterwards.
function linkersMath() {
  const math = Object.create(null);
  for (const name of Object.getOwnPropertyNames(Math)) {
    const value = Math[name];
    if (typeof value !== "function" || !/^(a?(sin|cos|tan)|exp|log|pow|cbrt|hypot|fround)/.test(name)) math[name] = value;
    else math[name] = name === "hypot" ? (...values) => Math.hypot(...values) : (x, y) => Math[name](x, y);
  }
  return Object.freeze(math);
}

const WHILE_LINKING = {
  turnsLeft: Infinity,
  log() {},
  random() { throw new Error("a game with preload: true may not call Math.random at its top level"); },
};
`;

/** Makes cartridges part of a firmware. The SDK compiles their code, so it lies in flash, and the parser is not needed. */
export function addFlashed(sources: Sources, cartridges: readonly Uint8Array[]): void {
  sources.set("dist/cartridges.bin", forBoards(cartridges));
  const games = cartridges.map((bytes) => openCartridge(bytes)).filter(({ kind }) => kind === "game");
  const entries = games.map((game) => `"${game.checksum}": ${runnerOf(game)},\n`);
  sources.set(MODULE, `${HEADING}\nexport const COMPILED = Object.freeze({\n${entries.join("")}});\n`);
}

function runnerOf(cartridge: Cartridge): string {
  const { body, preload } = cartridge.readScript();
  const lent = [...GAME_GLOBALS, ...OF_A_CALL, "$quadcade", "$surroundings", HELPERS_NAME];
  const hidden = freeNames(parseBody(body)).filter((name) => !lent.includes(name));
  const topLevel = `(function (${hidden.join()}) {\n${body}\n})()`;
  if (!preload) return `({ $quadcade, $surroundings }) => ${topLevel}`;
  // The linker runs this. Of all that it leaves in flash, only `$surroundings` and `Math` are written again.
  return `(($quadcade, $surroundings, Math) => {
const $quadcadeDefinition = ${topLevel};
return (imports) => { $surroundings = imports.$surroundings; Math = globalThis.Math; return $quadcadeDefinition; };
})(API, WHILE_LINKING, linkersMath())`;
}
