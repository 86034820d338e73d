import { resolve } from "node:path";
import type { Language } from "../../../src/console/language.js";
import { checkDataFolder, writeOutput } from "../../files/files.js";
import { gameFolderOf } from "../../packing/folder/game-folder.js";
import { packGames } from "../../packing/games/pack-game.js";
import { sum } from "../../sum.js";
import { isSerialPort } from "../../targets/open-target.js";
import { UserError } from "../../user-error.js";
import { visibleLines } from "../../wording.js";
import { longestMs } from "../format/steps.js";
import { DataFolder } from "./data-folder.js";
import { Film, MAX_FILM_MS } from "./film.js";
import { FrameUpdates } from "./frame-updates.js";
import { findScenarios, type Job, loadJobs } from "./jobs.js";
import { Report } from "./report.js";
import { hasScenarioSuffix } from "./scenario-files.js";
import { checkTargets, defaultTarget, loadSetup, type SetupOptions } from "./setup.js";
import { TargetRun } from "./target-run.js";
import { Terminal } from "./terminal.js";

export interface RunOptions extends SetupOptions {
  readonly target?: readonly string[];
  readonly with?: readonly string[];
  readonly language?: Language;
  readonly data?: string;
  readonly junit?: string;
  readonly gif?: string;
  readonly keepGoing?: boolean;
  /** In seconds. */
  readonly timeout?: number;
  readonly updateFrames?: boolean;
}

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** `quadcade run`. Resolves to the exit status. */
export async function runFiles(paths: readonly string[], options: RunOptions): Promise<number> {
  const found = findScenarios(paths);
  const hasUsersGames =
    options.with !== undefined || found.some(({ path }) => gameFolderOf(path) !== undefined);
  const targets = options.target ?? [defaultTarget(options, hasUsersGames)];
  checkOptions(paths, targets, options);
  const terminal = new Terminal();
  const save =
    options.junit === undefined ? undefined : (await import("./junit.js")).junitWriter(options.junit);
  const files = found.map(({ path }) => path);
  const report = new Report(files, targets, terminal, save);
  // At once, so that a bad path wastes no long run, and a killed run leaves no earlier report for CI to read.
  report.write();
  try {
    const jobs = await loadJobs(found, await packGames(options.with ?? []));
    const faults = new Set(jobs.flatMap((job) => job.faults));
    if (faults.size > 0) terminal.say([...faults].join("\n"));
    if (faults.size === 0 || options.keepGoing) return await runJobs(jobs, report, terminal, options);
    report.giveUp((at) => {
      const message = jobs[at].faults.join("\n");
      return { status: message ? "error" : "skipped", message };
    });
    return report.status;
  } catch (error) {
    report.giveUp(() => ({ status: "error", message: (error as Error).message }));
    throw error instanceof UserError ? new UserError(visibleLines(error.message)) : error;
  } finally {
    report.write();
  }
}

function checkOptions(paths: readonly string[], targets: readonly string[], options: RunOptions): void {
  const { data, junit, gif } = options;
  const repeated = targets.find((target, at) => targets.indexOf(target) < at);
  if (repeated !== undefined) throw new UserError(visibleLines(`--target ${repeated} is given twice.`));
  if (data !== undefined && targets.some(isSerialPort)) {
    throw new UserError("--data is refused on a board: there a scenario always has a store of its own.");
  }
  if (data !== undefined && targets.length > 1)
    throw new UserError("--data takes one target: several would write over each other's saves.");
  if (data !== undefined) checkDataFolder(data);
  checkTargets(targets, options);
  const inputs = paths.map((path) => resolve(path));
  const isInput = (path: string) => hasScenarioSuffix(path) || inputs.includes(resolve(path));
  const output = [junit, gif].find((path) => path && isInput(path));
  if (output)
    throw new UserError(
      visibleLines(`${output} would be overwritten. --junit and --gif each take a file to write.`),
    );
}

async function runJobs(
  jobs: readonly Job[],
  report: Report,
  terminal: Terminal,
  options: RunOptions,
): Promise<number> {
  const { language, keepGoing, gif, data } = options;
  const setup = loadSetup(options);
  const film = gif === undefined ? undefined : new Film(setup.width, setup.gamut);
  if (film && sum(jobs, ({ steps }) => longestMs(steps)) > MAX_FILM_MS)
    terminal.say(`The GIF will hold the first ${MAX_FILM_MS / 60_000} minutes of game time at most.`);
  const updates = options.updateFrames ? new FrameUpdates() : undefined;

  const [first] = report.columns;
  const runs = report.columns.map(
    (column) =>
      new TargetRun(column, setup, {
        terminal,
        language,
        keepGoing,
        updates,
        timeoutSeconds: options.timeout,
        data: data === undefined ? undefined : new DataFolder(data),
        film: column === first ? film : undefined,
        onState: (json) => (column === first ? terminal.printState(json) : column.states.push(json)),
      }),
  );
  await untilSignalled(
    () => Promise.all(runs.map((run) => run.run(jobs))),
    () => {
      for (const run of runs) run.cut();
      report.summarize();
      report.write();
    },
  );

  if (film && gif && first.results.some(({ status }) => status === "passed" || status === "failed"))
    writeOutput(gif, film.finish());
  const updated = updates?.write((text) => terminal.say(text)) ?? true;
  report.summarize();
  return updated ? report.status : 2;
}

/** At Ctrl-C or a kill, `wrapUp` runs, and then the signal ends the process as it would have. */
async function untilSignalled(work: () => Promise<unknown>, wrapUp: () => void): Promise<void> {
  const onSignal = (signal: NodeJS.Signals) => {
    try {
      wrapUp();
    } finally {
      process.kill(process.pid, signal);
    }
  };
  for (const signal of SIGNALS) process.once(signal, onSignal);
  try {
    await work();
  } finally {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}
