// Compiles a cartridge with the board's loader, runs none of it, and prints its `LoadingNeeds`.
import { PARSER_STACK_BYTES } from "../../../../hardware/loader/room.js";
import { openCartridge } from "../../../../src/cartridge/cartridge.js";
import { SectionKind } from "../../../../src/cartridge/format.js";
import type { Runner } from "./runner.js";

/** As `QcNeeds` in hardware/loader/program.h. */
export interface LoadingNeeds {
  readonly memory: number;
  readonly stack: number;
  readonly parser: number;
  readonly largest: number;
  readonly deepest: number;
  /** Why it did not compile. */
  readonly fault?: string;
}

const tryCompiling = native("quadcade_try_compiling");
const needs = native<LoadingNeeds>("quadcade_compiling_needs");

export default function main(runner: Runner): void {
  let fault: string | undefined;
  try {
    tryCompiling(openCartridge(runner.cartridges).section(SectionKind.Code), PARSER_STACK_BYTES);
  } catch (error) {
    fault = (error as Error).message;
  }
  runner.print(JSON.stringify({ ...needs(), fault }));
}
