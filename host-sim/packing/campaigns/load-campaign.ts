import { join } from "node:path";
import { statsOf } from "../../files/files.js";
import { packagePath } from "../../paths.js";
import { UserError } from "../../user-error.js";
import { quoted, visible } from "../../wording.js";
import { ContentFolder } from "./content-folder.js";
import { folderSource, type Source } from "./content-source.js";
import { AmbiguousNameException } from "./faults.js";
import type { Entry, FileIndex } from "./file-index.js";
import { contentFoldersBelow, isContentFolder } from "./find-content.js";
import { packCampaign } from "./pack.js";

/** The values of `--content` and `--campaign`. */
export interface ContentOptions {
  readonly content?: string;
  readonly campaign?: string;
}

export const BUILT_IN_CONTENT = packagePath("src", "games", "tower-defense", "resources");

/** Packs a campaign, by default the built-in one. Throws a UserError with each fault of the files that it uses. */
export function loadCampaign({ content = BUILT_IN_CONTENT, campaign }: ContentOptions = {}): Uint8Array {
  if (!statsOf(content)?.isDirectory()) {
    throw new UserError(
      `${content} is not a folder. --content takes the one that holds games/, levels/, maps/ and waves/.`,
    );
  }
  return campaignFrom(folderSource(content), campaign);
}

/** For a folder that is no content folder. It names those that are near. */
export function whyNoCampaign(root: string): string {
  const near = root ? [...[join(root, "..")].filter(isContentFolder), ...contentFoldersBelow(root)] : [];
  const advice =
    near.length > 0
      ? `did you mean ${near.map((folder) => `"${folder}"`).join(" or ")}?`
      : "a content folder holds games/, levels/, maps/ and waves/";
  return `there is no games/*.g here; ${advice}`;
}

export function campaignFrom(source: Source, name?: string): Uint8Array {
  const folder = new ContentFolder(source);
  const campaign = folder.games.open(choose(folder.games, source.root, name));
  if (!campaign) throw new UserError(folder.faults().join("\n"));
  return packCampaign(campaign);
}

function choose(games: FileIndex<unknown>, root: string, name?: string): Entry {
  const refusal = (message: string) => new UserError(visible(`${root}: ${message}`));
  const { entries } = games;
  if (entries.length === 0) throw refusal(whyNoCampaign(root));
  const choices = `choose with --campaign NAME from ${entries.map((entry) => `"${entry.name}"`).join(", ")}`;
  if (name === undefined) {
    const plain = entries.filter(({ notepad }) => !notepad);
    const [first, second] = plain.length > 0 ? plain : entries;
    if (second) throw refusal(`there are several campaigns here; ${choices}`);
    return first;
  }
  const found = games.find(name);
  if (!("Kind" in found)) return found;
  const count = found.Kind === AmbiguousNameException ? "more than one" : "no";
  throw refusal(`${count} campaign is named ${quoted(name)}; ${choices}`);
}
