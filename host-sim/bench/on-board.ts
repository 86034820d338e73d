import type { Board } from "../../hardware/boards/board.js";
import type { Figures } from "../../src/link/messages.js";
import { Batch } from "../scenarios/run/batch.js";
import { compareGames, holdsResource, installCommand } from "../scenarios/run/provide.js";
import { openTarget } from "../targets/open-target.js";
import { UserError } from "../user-error.js";
import { scenarioSteps } from "./players.js";
import { BUILT_IN, loadWorkload, type WorkloadOptions } from "./workloads.js";

/** What the board measured, or why the workload was skipped. */
export type BoardTimes = Figures | string;

/** Plays workloads by a board's own clock. The board times a whole scenario, whatever part of it is marked. */
export async function timesOnBoard(
  names: readonly string[],
  port: string,
  options: WorkloadOptions & { board: Board },
  announce: (what: string) => void,
): Promise<Map<string, BoardTimes>> {
  const workloads = await Promise.all(names.map((name) => loadWorkload(name, options)));
  const link = await openTarget(port, { board: options.board });
  const times = new Map<string, BoardTimes>();
  try {
    const asked = workloads.flatMap(({ contents }) => contents.games);
    const batch = new Batch(link, { realtime: true, games: asked });
    for (const [index, name] of names.entries()) {
      const { subject, steps, contents } = workloads[index];
      const { games, resource } = contents;
      const needsItsContent = resource.chosen || !BUILT_IN.has(name);
      const lacking = (await compareGames(link, games)).lacking.map(({ path }) => path);
      if (lacking.length > 0) {
        times.set(name, `the board lacks this version of its game. Run: ${installCommand(lacking, port)}`);
      } else if (subject !== "console") {
        times.set(name, "it is no part of the firmware.");
      } else if (needsItsContent && !holdsResource(link, resource)) {
        const command = installCommand(resource.installArguments, port);
        times.set(name, `the board holds another ${resource.noun}. Run: ${command}`);
      } else {
        announce(`${name} on ${link.hello.name}`);
        const file = { path: name, steps: scenarioSteps(steps), faults: [] };
        const { status, message, figures = {} } = await batch.run(file);
        if (status !== "passed") throw new UserError(message);
        times.set(name, figures);
      }
    }
  } finally {
    await link.close();
  }
  return times;
}
