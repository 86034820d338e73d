import { gameGlobals } from "../../src/cartridge/built-ins.js";
import type { Cartridge } from "../../src/cartridge/cartridge.js";
import { SectionKind } from "../../src/cartridge/format.js";
import type { Imports, ScriptEngine } from "../../src/cartridge/script-engine.js";
import { COMPILED } from "./compiled.js";
import { PARSER_STACK_BYTES } from "./room.js";

const GLOBALS = gameGlobals(globalThis);

/** See loader.c. */
const loader = Object.freeze({
  run: native<unknown>("quadcade_loader_run"),
  tidy: native("quadcade_loader_tidy"),
});

/** Compiles cartridges with XS's own parser: on a board, in the XS runner and on the sdk target. */
export class XsEngine implements ScriptEngine {
  /** `memoryBytes` of the C heap may go to the parser and the bytecode. */
  constructor(private readonly memoryBytes: number) {}

  run(cartridge: Cartridge, imports: Imports): unknown {
    loader.tidy();
    const compiled = COMPILED[`${cartridge.checksum}`];
    if (compiled) return compiled(imports);
    return loader.run(
      cartridge.section(SectionKind.Code) as Uint8Array,
      lentNames(imports),
      this.memoryBytes,
      PARSER_STACK_BYTES,
    );
  }

  tidy(): void {
    loader.tidy();
  }
}

/** All that a game's code can name. */
export function lentNames(imports: Imports): object {
  return Object.assign(Object.create(GLOBALS), imports, JSON_READER);
}

/** Large tables come as JSON, which takes the parser no memory. The game may have its own `JSON`. */
const JSON_READER = Object.freeze({ $cutJson: JSON.parse });
