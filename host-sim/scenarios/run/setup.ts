import type { Board } from "../../../hardware/boards/board.js";
import { type Gamut, gamutOf } from "../../../src/graphics/gamut.js";
import { type DisplayWidth, SCREEN_WIDTH } from "../../../src/graphics/scene-format.js";
import { loadBoard } from "../../boards/load-board.js";
import type { InstallProgress } from "../../installing/install.js";
import type { ContentOptions } from "../../packing/campaigns/load-campaign.js";
import { loadResource, type Resource } from "../../packing/campaigns/resource.js";
import { isSerialPort } from "../../targets/open-target.js";
import { UserError } from "../../user-error.js";

/** What `run` and the library both take. */
export interface SetupOptions extends ContentOptions {
  readonly board?: string;
  readonly image?: string;
  readonly wired?: boolean;
  readonly realtime?: boolean;
  readonly install?: boolean;
  readonly xsOnly?: boolean;
}

export interface Setup {
  readonly options: SetupOptions;
  readonly board: Board;
  readonly resource: Resource;
  /** Of screenshots and GIFs. */
  readonly width: DisplayWidth;
  readonly gamut: Gamut;
}

export interface Listener {
  note(text: string): void;
  onInstall?: InstallProgress;
}

/** XS contains a user's game. Node does not, but starts sooner, which serves the built-in games alone. */
export function defaultTarget({ xsOnly }: SetupOptions, hasUsersGames: boolean): string {
  return xsOnly || hasUsersGames ? "xs" : "node";
}

/** Refuses options that do not suit the targets. */
export function checkTargets(targets: readonly string[], options: SetupOptions): void {
  const forBoards = (["wired", "realtime", "install"] as const).find((name) => options[name]);
  if (forBoards && !targets.some(isSerialPort))
    throw new UserError(`--${forBoards} needs a board: give its serial port as --target.`);
  if (options.image !== undefined && !targets.includes("qemu"))
    throw new UserError("--image goes with --target qemu.");
  if (options.xsOnly && targets.includes("node"))
    throw new UserError("--xs-only keeps a game's code off Node, so it can't go with --target node.");
}

export function loadSetup(options: SetupOptions): Setup {
  const board = loadBoard(options.board);
  const width = options.board === undefined ? SCREEN_WIDTH : board.display.width;
  const gamut = options.board === undefined ? "full" : gamutOf(board.display);
  return { options, board, resource: loadResource(options), width, gamut };
}
