import { openCartridge } from "../../src/cartridge/cartridge.js";
import { statsOf } from "../files/files.js";
import { contentFoldersBelow, isContentFolder } from "../packing/campaigns/find-content.js";
import { loadResource } from "../packing/campaigns/resource.js";
import { isGamePath, packGame } from "../packing/games/pack-game.js";
import { UserError } from "../user-error.js";
import { visible } from "../wording.js";

/** The cartridge of something that the user named. */
export interface Parcel {
  readonly name: string;
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** Packs games' folders, cartridges and content folders. `campaign` chooses where a folder holds several. */
export async function packParcels(paths: readonly string[], campaign?: string): Promise<Parcel[]> {
  if (campaign !== undefined && !paths.some(isCampaign))
    throw new UserError("--campaign chooses within a Tower Defense content folder, and none was given.");
  const parcels = new Map<string, Parcel>();
  for (const path of paths) {
    const bytes = isCampaign(path)
      ? loadResource({ content: path, campaign }).installable
      : (await packGame(path)).bytes;
    const { name } = openCartridge(bytes);
    const other = parcels.get(name);
    if (other && Buffer.compare(other.bytes, bytes) !== 0)
      throw new UserError(visible(`${other.path} and ${path} are both called "${name}". Rename one.`));
    parcels.set(name, { name, path, bytes });
  }
  return [...parcels.values()];
}

/** A project with its campaign further down counts, so that the refusal names that folder. */
function isCampaign(path: string): boolean {
  if (isGamePath(path) || !statsOf(path)?.isDirectory()) return false;
  return isContentFolder(path) || contentFoldersBelow(path).length > 0;
}
