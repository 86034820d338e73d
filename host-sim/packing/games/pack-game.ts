import { readFileSync } from "node:fs";
import { openCartridge } from "../../../src/cartridge/cartridge.js";
import { savedPath, statsOf } from "../../files/files.js";
import { UserError } from "../../user-error.js";
import { visible } from "../../wording.js";
import { gamesAt, isCartridgeFile, mainFilesOf } from "../folder/game-folder.js";

/** No cartridge comes near it, even with its sources. */
const MAX_CARTRIDGE_FILE_BYTES = 32 * 1024 * 1024;

/** The values of `--with`. */
export interface GamesOptions {
  readonly with?: readonly string[];
}

export interface PackedGame {
  /** The full name. */
  readonly name: string;
  /** As the user gave it. */
  readonly path: string;
  /** A cartridge. */
  readonly bytes: Uint8Array;
}

/** Packs a game's folder, or reads a cartridge's file. It never runs the game's code. */
export async function packGame(path: string): Promise<PackedGame> {
  if (isCartridgeFile(path)) return described(path, readCartridgeFile(savedPath(path)));
  if (mainFilesOf(path).length === 0) throw new UserError(visible(`${path}: ${whyNoGame(path)}`));
  // The bundler takes a moment to load, which a command without a folder is spared.
  const { packFolder } = await import("./pack-folder.js");
  return described(path, (await packFolder(path)).bytes);
}

/** In the order given. One game that is given twice counts once. */
export async function packGames(paths: readonly string[], pack = packGame): Promise<PackedGame[]> {
  const games = new Map<string, PackedGame>();
  for (const path of paths) {
    const game = await pack(path);
    const other = games.get(game.name) ?? game;
    if (Buffer.compare(other.bytes, game.bytes) !== 0)
      throw new UserError(visible(`${other.path} and ${path} are both called "${game.name}". Rename one.`));
    games.set(game.name, other);
  }
  return [...games.values()];
}

export function described(path: string, bytes: Uint8Array): PackedGame {
  try {
    const cartridge = openCartridge(bytes);
    // A board needs only the first block, but a file that is damaged anywhere is refused everywhere.
    if (cartridge.kind === "game" && bytes.length > cartridge.boardBytes.length) cartridge.readScript();
    return { name: cartridge.name, path, bytes };
  } catch (error) {
    throw error instanceof RangeError ? new UserError(visible(`${path}: ${error.message}`)) : error;
  }
}

function readCartridgeFile(path: string): Uint8Array {
  const stats = statsOf(path);
  if (!stats?.isFile()) throw new UserError(`${visible(path)}: there is no such file.`);
  if (stats.size > MAX_CARTRIDGE_FILE_BYTES)
    throw new UserError(`${visible(path)}: This is too large for a cartridge.`);
  return new Uint8Array(readFileSync(path));
}

function whyNoGame(path: string): string {
  const stats = statsOf(path);
  if (!stats) return "there is no such folder. `quadcade new` makes a game's folder.";
  const [meant] = gamesAt(path, 1);
  const reason = stats.isDirectory() ? "it has no game.ts or game.js." : "a game is a folder or a cartridge.";
  return meant ? `${reason} Did you mean ${meant}?` : reason;
}
