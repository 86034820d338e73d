import { statSync } from "node:fs";
import { crc32 } from "../../src/console/crc32.js";
import { SCREEN_WIDTH } from "../../src/graphics/scene-format.js";
import { loadBoard } from "../boards/load-board.js";
import { type ContentOptions, loadCampaign } from "../content/load-campaign.js";
import { longestMs } from "../scenario/steps.js";
import type { Link } from "../targets/link.js";
import { isSerialPort, openTarget } from "../targets/open-target.js";
import { UserError } from "../user-error.js";
import { Batch } from "./batch.js";
import { readScenario, SCENARIO_SUFFIX, type ScenarioFile, scenarioPaths, writeOutput } from "./files.js";
import { Film, MAX_FILM_MS } from "./film.js";
import { type Result, resultText, summaryText } from "./report.js";

export interface RunOptions extends ContentOptions {
  readonly target: string;
  readonly board?: string;
  readonly data?: string;
  readonly junit?: string;
  readonly gif?: string;
  readonly wired?: boolean;
  readonly realtime?: boolean;
}

/** `quadcade run`. Resolves to the exit status. */
export async function runFiles(paths: readonly string[], options: RunOptions): Promise<number> {
  checkOptions(options);
  const files: ScenarioFile[] = [];
  for (const path of scenarioPaths(paths)) files.push(await readScenario(path));

  const results: Result[] = [];
  try {
    if (files.some(({ faults }) => faults.length > 0)) {
      for (const { path, faults } of files) {
        results.push(
          faults.length > 0
            ? { path, status: "error", message: faults.join("\n") }
            : { path, status: "skipped" },
        );
      }
      console.error(files.flatMap(({ faults }) => faults).join("\n"));
    } else {
      await runOnTarget(files, options, results);
    }
  } catch (error) {
    const { message } = error as Error;
    for (const { path } of files.slice(results.length)) results.push({ path, status: "error", message });
    throw error;
  } finally {
    // Even after an error, so that CI never reads the report of an earlier run.
    if (options.junit)
      writeOutput(options.junit, (await import("./junit.js")).junitXml(results, options.target));
  }
  if (results.some(({ status }) => status === "error")) return 2;
  return results.some(({ status }) => status === "failed") ? 1 : 0;
}

function checkOptions({ target, data, wired, realtime, junit, gif }: RunOptions): void {
  if (data !== undefined && isSerialPort(target)) {
    throw new UserError(
      "--data is refused on a serial port: there a scenario always has a store of its own.",
    );
  }
  if (data !== undefined && statSync(data, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new UserError(`--data needs a folder, and ${data} is not one.`);
  }
  if ((wired || realtime) && !isSerialPort(target)) {
    throw new UserError(`--${wired ? "wired" : "realtime"} needs a board: give its serial port as --target.`);
  }
  const output = [junit, gif].find((path) => path?.endsWith(SCENARIO_SUFFIX));
  if (output)
    throw new UserError(`${output} would be overwritten. --junit and --gif each take a file to write.`);
}

async function runOnTarget(
  files: readonly ScenarioFile[],
  options: RunOptions,
  results: Result[],
): Promise<void> {
  const board = loadBoard(options.board);
  const content = loadCampaign(options);
  const width = options.board === undefined ? SCREEN_WIDTH : board.display.width;
  const film = options.gif === undefined ? undefined : new Film(width);
  if (film && files.reduce((total, { steps }) => total + longestMs(steps), 0) > MAX_FILM_MS) {
    console.error(`The GIF will hold the first ${MAX_FILM_MS / 60_000} minutes of game time at most.`);
  }

  const link = await openTarget(options.target, { board, content });
  try {
    checkTarget(link, options, content);
    const batch = new Batch(
      link,
      { wired: options.wired, realtime: options.realtime, width, film },
      options.data,
    );
    for (const file of files) {
      const result = await batch.run(file);
      results.push(result);
      console.error(resultText(result));
    }
  } finally {
    await link.close();
  }
  if (film && options.gif && results.some(({ status }) => status === "passed" || status === "failed"))
    writeOutput(options.gif, film.finish());
  console.error(summaryText(results, link.hello.name));
}

function checkTarget({ hello, line }: Link, options: RunOptions, content: Uint8Array): void {
  if (hello.content !== crc32(content)) {
    if (options.content !== undefined || options.campaign !== undefined) {
      throw new UserError(
        `--content is not the campaign that ${line.label} holds. Put it there with \`quadcade flash --content\`, or leave the option out.`,
      );
    }
    console.error(`Note: ${line.label} holds another campaign than the built-in one.`);
  }
  if (options.wired && !hello.wired) {
    throw new UserError(
      `--wired needs jumpers, and the board "${hello.name}" has none: see \`jumpers\` in docs/boards.md.`,
    );
  }
}
