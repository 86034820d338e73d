import type { Board } from "../../../hardware/boards/board.js";
import { loaderBytes, PARSER_STACK_BYTES } from "../../../hardware/loader/room.js";
import { MAX_CARTRIDGE_BYTES } from "../../../hardware/storage/cartridge-store.js";
import type { Cartridge } from "../../../src/cartridge/cartridge.js";
import { SectionKind } from "../../../src/cartridge/format.js";
import { sourcesIn } from "../../packing/cartridges/code-section.js";
import { kibibytes, visible } from "../../wording.js";
import { finish, guestPath, startGuest } from "./engine.js";
import type { LoadingNeeds } from "./guest/loading.guest.js";

/** A piece that takes more of the room than this is worth splitting. */
const LARGE_SHARE = 0.6;
/** How much of a piece is searched for a name. */
const MAX_HEAD = 1000;

/** For the names in a cartridge of the largest size. Whether they fit a board's heap shows when the game runs. */
const ROOMY_XS_KIB = 1024;

const measured = new WeakMap<Cartridge, Promise<LoadingNeeds>>();

/**
 * Why the cartridge cannot be installed on the board, as a sentence, or undefined if it can. The board's own loader
 * compiles it, but none of it runs, so this cannot tell whether the game's data fits the XS heap.
 */
export async function fits(cartridge: Cartridge, board: Board, boardHas = `${board.name} has`) {
  const { length } = cartridge.boardBytes;
  if (length > MAX_CARTRIDGE_BYTES)
    return `It takes ${kibibytes(length)} of flash, and a board takes cartridges of up to ${kibibytes(MAX_CARTRIDGE_BYTES)}.`;
  const code = cartridge.section(SectionKind.Code);
  if (!code) return undefined;
  const needs = measured.get(cartridge) ?? loadingNeeds(cartridge);
  measured.set(cartridge, needs);
  const { memory, parser, largest, stack, deepest, fault } = await needs;
  const room = loaderBytes(board);
  if (stack > PARSER_STACK_BYTES)
    return `Brackets within brackets go too deep for a board in ${describe(sourcesIn(code), deepest)}. Give the inner parts names of their own.`;
  if (fault) return `A board cannot load it: ${visible(fault)}.`;
  if (memory <= room) return undefined;
  const advice =
    parser > room * LARGE_SHARE
      ? `Split ${describe(sourcesIn(code), largest)} in two.`
      : "It has too much code.";
  return `Loading it takes ${kibibytes(memory)} of memory, and ${boardHas} ${kibibytes(room)} for that. ${advice}`;
}

export async function loadingNeeds({ boardBytes }: Cartridge): Promise<LoadingNeeds> {
  const guest = await startGuest(guestPath("loading"), {
    xsMemoryKiB: ROOMY_XS_KIB,
    cartridges: [boardBytes],
  });
  return JSON.parse((await finish(guest)).output.toString());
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
