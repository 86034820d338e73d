import { install } from "../installing/install.js";
import type { Link } from "../link/link.js";
import { Emulator } from "../targets/qemu/emulator.js";
import { openEmulatorLink } from "../targets/qemu/emulator-link.js";
import { UserError } from "../user-error.js";
import { FULL_RATE } from "./frame-rate.js";
import type { PlanStep } from "./guest/bench-plan.js";
import { table } from "./tables.js";
import { loadWorkload, type WorkloadOptions } from "./workloads.js";

/** A request costs as much as ten light frames, so single frames would be lost in its variation. */
const SPAN_MS = 250;
const UNMEASURED_MS = 1000;
/** So many waits of 1 ms hold no frame. Their median is what a request costs. */
const SHORT_WAITS = 15;
const CAVEAT =
  "Counted on an emulator, on both cores, less the cost of a request. They are not cycles: it has no flash cache, and no panel to wait for.";

interface Counts {
  readonly frames: number;
  /** For each frame: over the whole run, and over its slowest `SPAN_MS`. */
  readonly instructions: { readonly mean: number; readonly slowest: number };
}

/** `bench --target qemu`: the Xtensa instructions that a frame takes on a real image. */
export async function benchOnQemu(
  names: readonly string[],
  options: WorkloadOptions & { readonly image?: string },
  announce: (what: string) => void,
) {
  const json = new Map<string, unknown>();
  const rows: (string | number)[][] = [];
  const notes: string[] = [];
  for (const name of names) {
    const { subject, steps, contents } = await loadWorkload(name, options);
    if (subject !== "console") {
      const skipped = "it is no part of the firmware.";
      json.set(name, { skipped });
      notes.push(`Skipped ${name}: ${skipped}`);
      continue;
    }
    const cartridges = contents.games.map(({ bytes }) => bytes);
    if (contents.resource.chosen) cartridges.unshift(contents.resource.installable);
    const emulator = await Emulator.start({ image: options.image, counting: true });
    announce(`${name} on QEMU`);
    const link = await openEmulatorLink(emulator);
    try {
      if (cartridges.length > 0) await install(link, cartridges);
      const counts = await count(emulator, await link.open(), steps);
      if (counts.frames === 0)
        throw new UserError(`${name}: no frame was measured. It needs a wait of 17 ms or more.`);
      json.set(name, counts);
      rows.push([name, counts.frames, counts.instructions.mean, counts.instructions.slowest]);
    } finally {
      await link.close();
    }
  }
  const counted = table(
    ["A frame of", "frames", "Xtensa instructions\nmean", `slowest\n${SPAN_MS} ms`],
    rows,
  );
  return { json, tables: [[counted, ...notes].join("\n"), CAVEAT] };
}

/** Plays the steps, and reads the emulator's count before and after each piece of a wait. */
async function count(emulator: Emulator, link: Link, steps: readonly PlanStep[]): Promise<Counts> {
  async function wait(ms: number): Promise<number> {
    const before = await emulator.instructions();
    await link.request({ kind: "wait", ms });
    return (await emulator.instructions()) - before;
  }

  await link.request({ kind: "begin" });
  const short: number[] = [];
  while (short.length < SHORT_WAITS) short.push(await wait(1));
  const requestCost = short.sort((one, other) => one - other)[SHORT_WAITS >> 1];

  await link.request({ kind: "begin" });
  const total = { ms: 0, instructions: 0 };
  let spanStart = { ...total };
  let slowest = 0;
  let measuring = true;
  for (const step of steps) {
    if (step.kind === "measure") measuring = step.on;
    else if (step.kind !== "wait") await link.request(step);
    for (let left = step.kind === "wait" ? step.ms : 0; left > 0; ) {
      const ms = Math.min(left, measuring ? spanStart.ms + SPAN_MS - total.ms : UNMEASURED_MS);
      left -= ms;
      const instructions = (await wait(ms)) - requestCost;
      if (!measuring) continue;
      total.ms += ms;
      total.instructions += instructions;
      if (total.ms - spanStart.ms < SPAN_MS) continue;
      slowest = Math.max(slowest, perFrame(total.instructions - spanStart.instructions, SPAN_MS));
      spanStart = { ...total };
    }
  }
  const mean = perFrame(total.instructions, total.ms);
  return {
    frames: Math.floor((total.ms * FULL_RATE) / 1000),
    instructions: { mean, slowest: Math.max(slowest, mean) },
  };
}

function perFrame(instructions: number, ms: number): number {
  return Math.round((instructions * 1000) / (ms * FULL_RATE));
}
