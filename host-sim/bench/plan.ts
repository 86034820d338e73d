import { readFile } from "node:fs/promises";
import type { Input } from "../../src/link/messages.js";
import type { Link } from "../link/link.js";
import type { Step } from "../scenarios/format/steps.js";
import { Failure } from "../scenarios/run/failure.js";
import { explained, type TargetContents } from "../scenarios/run/game-fault.js";
import type { ScenarioFile } from "../scenarios/run/scenario-files.js";
import { LOOKING, StepPlayer } from "../scenarios/run/step-player.js";
import { UserError } from "../user-error.js";
import type { PlanStep } from "./guest/bench-plan.js";
import { measure, wait } from "./players.js";

const LONGEST_FRAME_MS = 17;

const MARKER = /^\s*#\s*bench\s*:\s*(start|stop)\s*$/i;

export interface MarkedScenario {
  /** Without one, what the steps expect need not hold. */
  readonly path?: string;
  readonly steps: readonly Step[];
  /** Whether a line is after `# bench: start` and before `# bench: stop`. With no start, the file begins so. */
  isMeasured?(line: number): boolean;
}

export async function readMarkedScenario({ path, steps, faults }: ScenarioFile): Promise<MarkedScenario> {
  if (faults.length > 0) throw new UserError(faults.join("\n"));
  const lines = (await readFile(path, "utf8")).split(/\r\n?|\n/);
  const markers = lines.map((line) => MARKER.exec(line)?.[1].toLowerCase());
  let on = !markers.includes("start");
  const measured = markers.map((marker) => {
    if (marker) on = marker === "start";
    return on;
  });
  return { path, steps, isMeasured: (line) => measured[line - 1] };
}

/** Plays the scenario on a target, to check it and to learn how long each `until` takes. */
export async function rehearse(
  link: Link,
  contents: TargetContents,
  { path, steps, isMeasured = () => true }: MarkedScenario,
): Promise<PlanStep[]> {
  const player = new StepPlayer(link);
  const plan: PlanStep[] = [];
  let measuring = true;

  function add(step: PlanStep, line: number): void {
    if (isMeasured(line) !== measuring) plan.push(measure(!measuring));
    measuring = isMeasured(line);
    const last = plan.at(-1);
    if (step.kind !== "wait" || last?.kind !== "wait") plan.push(step);
    else plan[plan.length - 1] = wait(last.ms + step.ms);
  }

  await player.begin();
  for (const step of steps) {
    const startMs = player.timeMs;
    await player.run(step).catch(async (thrown) => {
      if (thrown instanceof Failure && !path) return;
      const error = await explained(thrown, player, contents);
      throw new UserError(path ? `${path}:${step.line}: ${error.message}` : error.message);
    });
    const { line, ...command } = step;
    if ("ms" in command) add(wait(player.timeMs - startMs), line);
    else if (!LOOKING.includes(command.kind)) add(command as Input, line);
  }
  return plan;
}

/** The same plan, in which only the frames that end at these times are measured. */
export function measuringOnly(steps: readonly PlanStep[], endsMs: readonly number[]): PlanStep[] {
  const marks = endsMs
    .flatMap((ms) => [[ms - LONGEST_FRAME_MS, true] as const, [ms, false] as const])
    .reverse();
  const plan: PlanStep[] = [measure(false)];
  let nowMs = 0;
  const waitUntil = (ms: number) => {
    if (ms > nowMs) plan.push(wait(ms - nowMs));
    nowMs = Math.max(ms, nowMs);
  };
  for (const step of steps) {
    const endMs = nowMs + (step.kind === "wait" ? step.ms : 0);
    for (let mark = marks.at(-1); mark && mark[0] <= endMs; marks.pop(), mark = marks.at(-1)) {
      waitUntil(mark[0]);
      plan.push(measure(mark[1]));
    }
    waitUntil(endMs);
    if (step.kind !== "wait" && step.kind !== "measure") plan.push(step);
  }
  return plan;
}
