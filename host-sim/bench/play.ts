import type { Board } from "../../hardware/boards/board.js";
import { loaderBytes } from "../../hardware/loader/room.js";
import { regionCostOf } from "../../src/graphics/sending.js";
import { finish, guestPath, startGuest } from "../engines/xs/engine.js";
import { Column, type Plan } from "./guest/bench-plan.js";

/** Something to measure. */
export interface Workload extends Pick<Plan, "subject" | "steps"> {
  readonly cartridges?: readonly Uint8Array[];
}

export interface PlayOptions {
  readonly board: Board;
  readonly profile?: boolean;
  /** See `GuestOptions.under`. */
  readonly under?: readonly string[];
}

/** Over all the measured frames. The built-ins that a function calls are included, other functions not. */
export interface FunctionCost {
  readonly name: string;
  readonly computrons: number;
  readonly allocatedBytes: number;
}

export interface Recording {
  /** A column's value in each measured frame. */
  column(column: Column): number[];
  /** The costliest first. */
  readonly profile: readonly FunctionCost[];
}

/** Plays a workload on XS, with the board's memory and the size of its display. */
export async function play(workload: Workload, options: PlayOptions): Promise<Recording> {
  const { subject, steps, cartridges } = workload;
  const { board, profile = false, under } = options;
  const { display, xsMemoryKiB } = board;
  const data: Plan = { subject, steps, profile, width: display.width, regionCost: regionCostOf(display) };
  const memory = { xsMemoryKiB, loaderBytes: loaderBytes(board) };
  const guest = await startGuest(guestPath("bench"), { ...memory, cartridges, data, under });
  const { output, log } = await finish(guest);
  const numbers = new Int32Array(Uint8Array.from(output).buffer);
  const length = numbers.length / Column.Count;
  return {
    column: (column) => Array.from({ length }, (_, frame) => numbers[frame * Column.Count + column]),
    profile: parseProfile(log),
  };
}

function parseProfile(log: string): FunctionCost[] {
  return [...log.matchAll(/^(\d+) (\d+) (?!Recorder\.)(.*)$/gm)]
    .map(([, computrons, bytes, name]) => ({
      name: name.replace(/\.prototype|-0(?=\))/g, ""),
      computrons: Number(computrons),
      allocatedBytes: Number(bytes),
    }))
    .sort((one, other) => other.computrons - one.computrons || one.name.localeCompare(other.name, "en"));
}
