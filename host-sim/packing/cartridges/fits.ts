import type { Board } from "../../../hardware/boards/board.js";
import { loaderBytes, PARSER_STACK_BYTES } from "../../../hardware/loader/room.js";
import { MAX_CARTRIDGE_BYTES } from "../../../hardware/storage/cartridge-store.js";
import type { Cartridge } from "../../../src/cartridge/cartridge.js";
import { SectionKind } from "../../../src/cartridge/format.js";
import { sourcesIn } from "./code-section.js";
import { bytecodeBytes, pieceBytes, pieceStack } from "./parser-cost.js";
import { parseBody } from "./script-body.js";

/** A piece that takes more of the room than this is worth splitting. */
const LARGE_SHARE = 0.6;
/** How much of a piece is searched for a name. */
const MAX_HEAD = 1000;

/** What loading a game takes of a board, estimated from above. */
interface Needs {
  /** The C heap at its fullest: the parser at work on one piece, and the bytecode of those before it. */
  readonly memory: number;
  /** The parser's share of that. */
  readonly parser: number;
  readonly stack: number;
  /** The code that takes that memory, and that stack, as in "the function draw". */
  readonly largest: string;
  readonly deepest: string;
}

/**
 * Why the cartridge cannot be installed on the board, as a sentence, or undefined if it can. It runs no code, so it
 * cannot tell whether the game's data fits the XS heap: a run on XS does.
 */
export async function fits(cartridge: Cartridge, board: Board): Promise<string | undefined> {
  const { length } = cartridge.boardBytes;
  if (length > MAX_CARTRIDGE_BYTES)
    return `It takes ${kiB(length)} of flash, and a board takes cartridges of up to ${kiB(MAX_CARTRIDGE_BYTES)}.`;
  let needs: Needs;
  try {
    needs = needsOf(cartridge);
  } catch {
    return "Its code is damaged.";
  }
  const { memory, largest, stack, deepest } = needs;
  const room = loaderBytes(board);
  if (stack > PARSER_STACK_BYTES)
    return `Brackets within brackets go too deep for a board in ${deepest}. Give the inner parts names of their own.`;
  if (memory <= room) return undefined;
  const advice = needs.parser > room * LARGE_SHARE ? `Split ${largest} in two.` : "It has too much code.";
  return `Loading it takes ${kiB(memory)} of memory, and ${board.name} has ${kiB(room)} for that. ${advice}`;
}

function needsOf(cartridge: Cartridge): Needs {
  const code = cartridge.section(SectionKind.Code);
  const sources = code ? sourcesIn(code) : [];
  let needs = { memory: 0, parser: 0, largest: "", stack: 0, deepest: "" };
  let compiled = 0;
  for (const [index, source] of sources.entries()) {
    const piece = parseBody(source);
    const [parser, stack] = [pieceBytes(piece), pieceStack(piece)];
    const memory = compiled + parser;
    if (memory > needs.memory) needs = { ...needs, memory, parser, largest: describe(sources, index) };
    if (stack > needs.stack) needs = { ...needs, stack, deepest: describe(sources, index) };
    compiled += bytecodeBytes(piece);
  }
  return needs;
}

/** A piece is named by its stub, or else by the piece that holds that. */
function describe(sources: readonly string[], index: number, hops = 0): string {
  const stub = `{return $cut(${index})`;
  const holder = sources.findIndex((source) => source.includes(stub));
  if (holder < 0 || hops > sources.length) {
    const className = /([\w$]+)=class\b/.exec(sources[index].slice(0, MAX_HEAD))?.[1];
    return className ? `the class ${className}` : "its top level";
  }
  const end = sources[holder].indexOf(stub);
  const head = sources[holder].slice(Math.max(0, end - MAX_HEAD), end);
  const name = /([#\w$]+)(?:[=:](?:function ?)?)?\([^()]*\)(?:=>)?$/.exec(head)?.[1];
  return name && name !== "function" ? `the function ${name}` : describe(sources, holder, hops + 1);
}

function kiB(bytes: number): string {
  return `${Math.ceil(bytes / 1024)} KiB`;
}
