import { distinctName } from "../../../../src/console/game-name.js";
import { FrameBuffer } from "../../../../src/graphics/frame-buffer.js";
import type { Input } from "../../../../src/link/messages.js";
import { formatCommand } from "../../../scenarios/format/format.js";
import { parseScenario } from "../../../scenarios/format/parse.js";
import type { Command } from "../../../scenarios/format/steps.js";
import { describeThrown } from "./guarded-machine.js";
import type { LogEvent } from "./log.js";
import { pinned } from "./pinned-saves.js";
import { Session } from "./session.js";

/** Checks along the way show where two targets first part. */
const CHECK_EVERY_MS = 5000;

/**
 * The session from its last boot to its present moment, as a scenario that expects what a replay of those very
 * lines gives. If a game throws, the scenario ends on the line that makes it throw.
 */
export function recordScenario(session: Session): string {
  const entries = session.log.entries.slice(0, session.mark.entries);
  const boot = entries.findLastIndex(([, { kind }]) => kind === "boot");
  const startMs = entries[boot]?.[0] ?? 0;
  const recorder = new Recorder(new Session({ gamesWith: () => session.games }));
  for (const [ms, event] of entries.slice(Math.max(boot, 0))) recorder.add(ms - startMs, event);
  const lines = recorder.finish(session.timeMs - startMs);
  const added = session.games.filter((game) => !game.preloaded).map(({ name }) => name);
  const heading = ["# Recorded in the Quadcade simulator."];
  if (added.length > 0)
    heading.push(`# Run it with the games that were added, in this order: ${added.join(", ")}.`);
  return [...heading, ...lines, ""].join("\n");
}

class Recorder {
  #checkedMs = 0;
  /** A scenario in a game's folder powers on into that game. No line says so, so each start is written out. */
  #firstGame: string | undefined;
  readonly #commands: Command[] = [];
  readonly #expected = new Map<string, unknown>();
  readonly #picture = new FrameBuffer();

  constructor(private readonly replay: Session) {}

  add(ms: number, event: LogEvent): void {
    const replay = this.replay;
    this.#waitUntil(ms);
    if (ms - this.#checkedMs >= CHECK_EVERY_MS)
      this.#check((path, value) => typeof value !== "object" && value !== this.#expected.get(path));
    if (replay.crash) return;
    if (event.kind === "boot") {
      for (const save of event.saves) this.add(ms, save);
    } else if (event.kind === "game") {
      if (event.first) this.#firstGame = event.name;
      this.#start(event.name);
    } else {
      const input = writable(pinned(event, replay.games));
      const resets = (input.kind === "press" || input.kind === "tap") && input.button === "reset";
      const powersOn = input.kind === "power-cycle" || (resets && !replay.resetOpensMenu);
      this.#commands.push(input);
      replay.apply(input);
      if (powersOn && this.#firstGame) this.#start(this.#firstGame);
    }
  }

  #start(name: string): void {
    this.#commands.push({ kind: "game", name: distinctName(name, this.replay.games) });
    this.replay.apply({ kind: "game", name });
  }

  finish(ms: number): string[] {
    this.#waitUntil(ms);
    this.#check(() => true);
    const lines = this.#commands.map(formatCommand);
    const { crash } = this.replay;
    return crash
      ? [...lines, `# Here the game threw ${JSON.stringify(describeThrown(crash.error))}.`]
      : lines;
  }

  #waitUntil(ms: number): void {
    const replay = this.replay;
    if (replay.crash || ms === replay.timeMs) return;
    this.#commands.push({ kind: "wait", ms: ms - replay.timeMs });
    replay.advance(ms - replay.timeMs);
  }

  #check(wanted: (path: string, value: unknown) => boolean): void {
    const replay = this.replay;
    if (replay.crash) return;
    const state = replay.state();
    if (replay.crash) {
      this.#commands.push({ kind: "state" });
      return;
    }
    for (const [path, value] of Object.entries(state)) {
      if (!wanted(path, value)) continue;
      const expectation: Command = { kind: "expect", path, value };
      // A game may give a field a name that no path can spell.
      if (path.includes(".") || !readBack(expectation)) continue;
      this.#commands.push(expectation);
      this.#expected.set(path, value);
    }
    this.#picture.show(replay.draw());
    this.#commands.push({ kind: "expect-frame", checksum: this.#picture.checksum() });
    this.#checkedMs = replay.timeMs;
  }
}

function readBack(command: Command): Command | undefined {
  const { steps, faults } = parseScenario(formatCommand(command));
  return faults.length === 0 && steps.length === 1 ? steps[0] : undefined;
}

/** A damaged save can hold anything. A plainer damaged one has the same effect, and fits on a line. */
function writable(input: Input): Input {
  if (input.kind !== "store") return input;
  const step = readBack(input);
  return step?.kind === "store" && step.record === input.record ? input : { ...input, record: "damaged" };
}
