import type { ListedGame } from "../../../../src/console/game.js";
import { FrameBuffer } from "../../../../src/graphics/frame-buffer.js";
import type { ReplayTarget } from "../../../scenarios/format/replay.js";
import { replay } from "../../../scenarios/format/replay.js";
import type { Fault, Step } from "../../../scenarios/format/steps.js";
import { describeThrown } from "./guarded-machine.js";
import { Session } from "./session.js";

/** Game time to play before the page gets a turn. */
const SLICE_MS = 60_000;
/** A crash is noticed this soon after it. */
const CRASH_SLICE_MS = 20;

/** A scenario that has been run unseen, so that it can be watched, rewound and stepped like any session. */
export interface ScenarioPreview {
  /** It ends at the line that failed, if one did. */
  readonly session: Session;
  readonly failure: Fault | undefined;
  /** The lines that let time pass, each with the moment at which it starts. */
  readonly waits: readonly (readonly [ms: number, step: Step])[];
}

/** `yieldToPage` gives the page its turn, and may reject to give the preview up. */
export async function previewScenario(
  steps: readonly Step[],
  games: readonly ListedGame[],
  yieldToPage: () => Promise<void>,
): Promise<ScenarioPreview> {
  const session = new Session({ gamesWith: () => games });
  const picture = new FrameBuffer();
  const waits: [number, Step][] = [];
  const checked = <Value>(value: Value): Value => {
    if (session.crash) throw session.crash.error;
    return value;
  };
  const target: ReplayTarget = {
    get timeMs() {
      return session.timeMs;
    },
    apply: (input) => checked(session.apply(input)),
    state: () => checked(session.peek((console) => console.state()) ?? {}),
    advance: (ms) => checked(session.advance(ms)),
    frameChecksum() {
      picture.show(checked(session.draw()));
      return picture.checksum();
    },
  };
  const run = replay(steps, target, CRASH_SLICE_MS);
  for (let line = 1, turnAtMs = 0; ; ) {
    if (session.timeMs >= turnAtMs) {
      await yieldToPage();
      turnAtMs += SLICE_MS;
    }
    try {
      const { done, value } = run.next();
      if (done) return { session, failure: value, waits };
      line = value.line;
      if ("ms" in value && value !== waits.at(-1)?.[1]) waits.push([session.timeMs, value]);
    } catch (error) {
      return { session, failure: { line, message: describeThrown(error) }, waits };
    }
  }
}
