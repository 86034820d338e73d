// A campaign leaves this folder as a resource: a cartridge that holds a game's content.
import { crc32 } from "../../../src/bytes/crc32.js";
import { Campaign } from "../../../src/games/tower-defense/campaign/campaign.js";
import towerDefense from "../../../src/games/tower-defense/game.js";
import { writeResourceCartridge } from "../cartridges/write-cartridge.js";
import { BUILT_IN_CONTENT, type ContentOptions, loadCampaign } from "./load-campaign.js";

/** The content that a command gives a built-in game. */
export interface Resource {
  readonly game: string;
  /** What its game calls it. */
  readonly noun: string;
  /** Whether the user asked for it, in place of the game's own. */
  readonly chosen: boolean;
  /** A cartridge with the game's name, so that it has no row of its own in a menu. */
  readonly bytes: Uint8Array;
  /** One with a name of its own, which a board keeps beside others. A new version has the same name. */
  readonly installable: Uint8Array;
  /** The CRC-32 of the content. */
  readonly checksum: number;
  /** What names it to `quadcade install`. */
  readonly installArguments: readonly string[];
}

/** What `--content` and `--campaign` stand for. Without them, it is the built-in campaign. */
export function loadResource({ content, campaign }: ContentOptions = {}): Resource {
  const pack = loadCampaign({ content, campaign });
  const game = towerDefense.name;
  const choice = campaign === undefined ? [] : ["--campaign", campaign];
  return {
    game,
    noun: "campaign",
    chosen: (content ?? campaign) !== undefined,
    bytes: campaignCartridge(pack, game),
    installable: campaignCartridge(pack),
    checksum: crc32(pack),
    installArguments: [content ?? BUILT_IN_CONTENT, ...choice],
  };
}

/** Without a `name`, it has one that is made from the campaign's. */
export function campaignCartridge(content: Uint8Array, name?: string): Uint8Array {
  const { name: title, plainName } = new Campaign(content);
  const ownName = ["td", ...(plainName.toLowerCase().match(/[a-z\d]+/g) ?? [])].join("-");
  return writeResourceCartridge({ name: name ?? ownName, title, game: towerDefense.name, content });
}
