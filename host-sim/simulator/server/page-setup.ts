import { existsSync } from "node:fs";
import type { Board } from "../../../hardware/boards/board.js";
import { openCartridge } from "../../../src/cartridge/cartridge.js";
import type { Language } from "../../../src/console/language.js";
import { GAMES } from "../../../src/games/list.js";
import { gamutOf } from "../../../src/graphics/gamut.js";
import { builtInBoards, loadBoard } from "../../boards/load-board.js";
import { base64Of } from "../../engines/desktop/base64.js";
import type { ContentOptions } from "../../packing/campaigns/load-campaign.js";
import { loadResource } from "../../packing/campaigns/resource.js";
import { isCartridgeFile, isGamePath } from "../../packing/folder/game-folder.js";
import { type GamesOptions, packGames } from "../../packing/games/pack-game.js";
import { UserError } from "../../user-error.js";
import { quoted } from "../../wording.js";
import { DESKTOP, type ScreenChoice, type Setup } from "../page/protocol/setup.js";

/** What `play` and `export` both take from the command line. */
export interface PageOptions extends ContentOptions, GamesOptions {
  /** A name, a folder or a cartridge. */
  readonly game?: string;
  readonly board?: string;
  readonly language?: Language;
}

const FRAMES_A_SECOND = 60;
const PANEL_BITS_A_PIXEL = 16;

/** The folders and cartridges that the options name, in the menu's order. */
export function gamePathsOf({ game, with: added = [] }: PageOptions): readonly string[] {
  if (game === undefined || added.includes(game)) return added;
  const builtIn = GAMES.some(({ name }) => name === game.toLowerCase());
  const meantAsPath = isGamePath(game) || /[/\\]/.test(game) || (existsSync(game) && !builtIn);
  return meantAsPath ? [...added, game] : added;
}

/** Throws a UserError for an unknown game, a bad board file, or a fault in a game's folder or in content. */
export async function loadSetup(options: PageOptions, paths = gamePathsOf(options)): Promise<Setup> {
  const first = options.board === undefined ? DESKTOP : screenOf(loadBoard(options.board));
  const others = [DESKTOP, ...builtInBoards().map(screenOf)].filter(({ name }) => name !== first.name);
  const packed = await packGames(paths);
  const cartridges = packed.map(({ bytes }) => bytes);
  const resource = loadResource(options);
  if (resource.chosen) cartridges.push(resource.installable);
  const asked = packed.find(({ path }) => path === options.game)?.name ?? options.game;
  return {
    game: asked === undefined ? undefined : gameCalled(asked, cartridges),
    language: options.language,
    screens: [first, ...others],
    resources: [base64Of(loadResource().bytes)],
    cartridges: cartridges.map(base64Of),
    folders: packed.filter(({ path }) => !isCartridgeFile(path)).map(({ name }) => name),
  };
}

/** A resource's name stands for its game. */
function gameCalled(asked: string, cartridges: readonly Uint8Array[]): string {
  const added = cartridges.map((bytes) => openCartridge(bytes));
  const names = [...GAMES, ...added.filter(({ kind }) => kind === "game")].map(({ name }) => name);
  const small = asked.toLowerCase();
  const name = names.includes(small) ? small : added.find((each) => each.name === small)?.game;
  if (name !== undefined && names.includes(name)) return name;
  throw new UserError(
    `There is no game called ${quoted(name ?? asked)}. The games are ${[...new Set(names)].join(", ")}. ` +
      "`quadcade new` makes a folder for one of your own.",
  );
}

function screenOf({ name, display, touch }: Board): ScreenChoice {
  const { width } = display;
  // A monitor is sent the whole picture in every frame.
  const pixelsPerFrame =
    display.kind === "vga"
      ? (width * width * 3) / 4
      : Math.floor(display.hz / PANEL_BITS_A_PIXEL / FRAMES_A_SECOND);
  return { name, width, gamut: gamutOf(display), pixelsPerFrame, touch: touch !== undefined };
}
