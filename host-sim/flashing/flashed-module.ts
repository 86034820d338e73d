import { GAME_GLOBALS } from "../../src/cartridge/built-ins.js";
import { type Cartridge, openCartridge } from "../../src/cartridge/cartridge.js";
import type { Sources } from "../engines/sdk/project-files.js";
import { freeNames, OF_A_CALL } from "../packing/cartridges/scopes.js";
import { parseBody } from "../packing/cartridges/script-body.js";

const MODULE = "dist/hardware/firmware/flashed.js";
/** The SDK's compiler limits the length of a literal. */
const BYTES_A_LINE = 2048;

const HEADING = `import { API } from "../../src/cartridge/script-engine.js";

function bytesOf(lines) {
  const digits = lines.join("");
  const byteAt = (_, at) => Number.parseInt(digits.slice(2 * at, 2 * at + 2), 16);
  return Uint8Array.from({ length: digits.length / 2 }, byteAt);
}

const WHILE_LINKING = {
  turnsLeft: Infinity,
  log() {},
  random() { throw new Error("a game with preload: true may not call Math.random at its top level"); },
};
`;

/** Makes cartridges part of a firmware. The SDK compiles their code, so it lies in flash, and the parser is not needed. */
export function addFlashed(
  sources: Sources,
  { cartridges }: { readonly cartridges: readonly Uint8Array[] },
): void {
  if (cartridges.length === 0) return;
  const entries = cartridges.map((bytes) => entryOf(openCartridge(bytes)));
  sources.set(MODULE, `${HEADING}\nexport const FLASHED = Object.freeze([\n${entries.join(",\n")}\n]);\n`);
}

function entryOf(cartridge: Cartridge): string {
  const lines = Buffer.from(cartridge.boardBytes)
    .toString("hex")
    .match(new RegExp(`.{1,${2 * BYTES_A_LINE}}`, "g"));
  const run = cartridge.kind === "game" ? `, run: ${runnerOf(cartridge)}` : "";
  return `{ bytes: bytesOf(${JSON.stringify(lines, null, 1)})${run} }`;
}

function runnerOf(cartridge: Cartridge): string {
  const { body, preload } = cartridge.readScript();
  const lent = [...GAME_GLOBALS, ...OF_A_CALL, "$quadcade", "$surroundings"];
  const hidden = freeNames(parseBody(body)).filter((name) => !lent.includes(name));
  const topLevel = `(function (${hidden.join()}) {\n${body}\n})()`;
  if (!preload) return `({ $quadcade, $surroundings }) => ${topLevel}`;
  // The linker runs this. Of all that it leaves in flash, only `$surroundings` is written again.
  return `(($quadcade, $surroundings) => {
const $quadcadeDefinition = ${topLevel};
return (imports) => { $surroundings = imports.$surroundings; return $quadcadeDefinition; };
})(API, WHILE_LINKING)`;
}
