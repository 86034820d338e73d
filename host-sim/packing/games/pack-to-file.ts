import { openCartridge } from "../../../src/cartridge/cartridge.js";
import { shortName } from "../../../src/console/game-name.js";
import { statsOf, writeOutput } from "../../files/files.js";
import { UserError } from "../../user-error.js";
import { visible } from "../../wording.js";
import { isCartridgeFile } from "../folder/game-folder.js";
import { packGame } from "./pack-game.js";

/** Returns what to tell the user. */
export async function packToFile(folder: string, wanted: string | undefined): Promise<string> {
  const { name, bytes } = await packGame(folder);
  const file = wanted ?? (await defaultFile(name));
  const old = statsOf(file);
  if (old?.isFile() && old.size > 0 && !isCartridgeFile(file))
    throw new UserError(`${visible(file)} is not a cartridge, so it was left alone. Give another name.`);
  writeOutput(file, bytes);
  return `Wrote ${visible(file)}: ${bytes.length} bytes, of which a board keeps ${openCartridge(bytes).boardBytes.length}.`;
}

/** By the short name, unless another student's game of that name has the file. */
async function defaultFile(name: string): Promise<string> {
  const file = `${shortName(name)}.cartridge`;
  const old = await packGame(file).catch(() => undefined);
  return old && old.name !== name ? `${name}.cartridge` : file;
}
