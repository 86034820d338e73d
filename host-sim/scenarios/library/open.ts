import { packGames } from "../../packing/games/pack-game.js";
import { UserError } from "../../user-error.js";
import { quoted, visibleLines } from "../../wording.js";
import { prepareTarget } from "../run/prepare-target.js";
import { checkTargets, defaultTarget, loadSetup } from "../run/setup.js";
import { LinkedBoard } from "./linked-board.js";
import type { OpenOptions, TestBoard } from "./types.js";

const OPTION_NAMES: readonly string[] = [
  "target",
  "board",
  "image",
  "with",
  "content",
  "campaign",
  "language",
  "xsOnly",
  "install",
  "wired",
  "realtime",
  "onLog",
] satisfies (keyof OpenOptions)[];

/** Opens a target, with a console at power-on. Close it when done. */
export async function open(options: OpenOptions = {}): Promise<TestBoard> {
  // A mistyped `target` would pass on Node, and seem to have passed on a board.
  if (typeof options !== "object") throw new UserError('open takes options, as in open({ target: "xs" })');
  const unknown = Object.keys(options).find((name) => !OPTION_NAMES.includes(name));
  if (unknown)
    throw new UserError(`unknown option ${quoted(unknown)}; use one of: ${OPTION_NAMES.join(", ")}`);
  const paths = [options.with ?? []].flat();
  const { target = defaultTarget(options, paths.length > 0) } = options;
  checkTargets([target], options);

  const setup = loadSetup(options);
  const games = await packGames(paths);
  const note = (text: string) => console.error(visibleLines(`Note: ${text}`));
  const board = new LinkedBoard(await prepareTarget(target, setup, games, { note }), setup, games, options);
  try {
    await board.begin();
    return board;
  } catch (error) {
    await board.close();
    throw error;
  }
}
