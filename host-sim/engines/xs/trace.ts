// The host's side of runner/trace.h.
import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Cartridge } from "../../../src/cartridge/cartridge.js";
import type { Script } from "../../../src/cartridge/format.js";

/** In a game's own files. */
export interface SourceLine {
  /** From the game's folder. */
  readonly file: string;
  readonly line: number;
}

export interface Trace {
  /** The game that ran last. */
  readonly cartridge: Cartridge;
  /** Its running calls at the fault, innermost first. */
  readonly calls: readonly SourceLine[];
  /** What each line had made of the heap at its fullest. A line may come more than once. */
  readonly held: readonly (SourceLine & { readonly bytes: number })[];
}

/** The source of a function that takes the game's outer names, by each game's checksum. It keeps the script's lines. */
export function tracedScripts(cartridges: readonly Cartridge[]): Record<string, string> {
  const scripts = cartridges.flatMap((cartridge) => {
    const script = scriptOf(cartridge);
    return script ? [[cartridge.checksum, `function game({ ${script.names} }) { ${script.body}\n}`]] : [];
  });
  return Object.fromEntries(scripts);
}

/** A resource has none, and nor has a cartridge that is only the part for boards. */
function scriptOf(cartridge: Cartridge): (Script & { readonly map: TraceMap }) | undefined {
  try {
    const script = cartridge.readScript();
    return { ...script, map: new TraceMap(script.sourceMap) };
  } catch {
    return undefined;
  }
}

/** From a runner's standard error. */
export function readTrace(log: string, cartridges: readonly Cartridge[]): Trace | undefined {
  const rows = (kind: string) =>
    [...log.matchAll(new RegExp(`^trace ${kind} (\\d+) ?(\\d*)$`, "gm"))].map((row) =>
      row.slice(1).map(Number),
    );
  const cartridge = cartridges.find(({ checksum }) => checksum === rows("game").at(-1)?.[0]);
  const map = cartridge && scriptOf(cartridge)?.map;
  if (!cartridge || !map) return undefined;
  const sourceOf = (scriptLine: number): SourceLine[] => {
    const { source, line } = originalPositionFor(map, {
      line: scriptLine || 1,
      column: 0,
      bias: LEAST_UPPER_BOUND,
    });
    return source === null ? [] : [{ file: source, line }];
  };
  return {
    cartridge,
    calls: rows("call").flatMap(([line]) => sourceOf(line)),
    held: rows("held").flatMap(([line, bytes]) => sourceOf(line).map((source) => ({ ...source, bytes }))),
  };
}
