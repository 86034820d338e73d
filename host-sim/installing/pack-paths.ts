import { statsOf } from "../files/files.js";
import { contentFoldersBelow, isContentFolder } from "../packing/campaigns/find-content.js";
import { loadResource } from "../packing/campaigns/resource.js";
import { isGamePath } from "../packing/folder/game-folder.js";
import { described, type PackedGame, packGame, packGames } from "../packing/games/pack-game.js";
import { UserError } from "../user-error.js";

/** Packs games' folders, cartridges and content folders. `campaign` chooses where a folder holds several. */
export async function packPaths(paths: readonly string[], campaign?: string): Promise<PackedGame[]> {
  if (campaign !== undefined && !paths.some(isCampaign))
    throw new UserError("--campaign chooses within a Tower Defense content folder, and none was given.");
  return packGames(paths, async (path) =>
    isCampaign(path)
      ? described(path, loadResource({ content: path, campaign }).installable)
      : packGame(path),
  );
}

/** A project with its campaign further down counts, so that the refusal names that folder. */
function isCampaign(path: string): boolean {
  if (isGamePath(path) || !statsOf(path)?.isDirectory()) return false;
  return isContentFolder(path) || contentFoldersBelow(path).length > 0;
}
