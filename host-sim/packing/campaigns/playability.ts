// Faults that only `check` gives: such a campaign loads, and may be worth a look while it is being made.

import { MAX_CARTRIDGE_BYTES } from "../../../hardware/storage/cartridge-store.js";
import { Campaign, type Level, Tile } from "../../../src/games/tower-defense/campaign/campaign.js";
import { Rule, Scale } from "../../../src/games/tower-defense/data/figures.js";
import { counted, kibibytes, quoted } from "../../wording.js";
import type { ParsedCampaign } from "./content-folder.js";
import { describeWaves } from "./descriptions.js";
import {
  type Fault,
  LimitException,
  NoConstructionTileException,
  UnplayableLevelException,
} from "./faults.js";
import type { TileMap } from "./map-file.js";
import { packCampaign } from "./pack.js";
import { campaignCartridge } from "./resource.js";

/** An estimate of what the firmware leaves of the partition that `flash` writes. */
const MAX_FLASHED_BYTES = 950 * 1024;

/** `path` is the campaign's file. A map with nowhere to build has its fault from `mapFaults`. */
export function judge(path: string, parsed: ParsedCampaign) {
  const pack = packCampaign(parsed);
  const campaign = new Campaign(pack);
  const levels = [...new Set(parsed.levels)].map((level) => campaign.level(parsed.levels.indexOf(level)));
  const reasons = levels.map(whyDefenceless);
  const faults = [...new Set(reasons)].flatMap((reason) => {
    const names = levels.filter((_, at) => reasons[at] === reason).map(({ name }) => quoted(name));
    const where = names.length > 1 && names.length === levels.length ? "every level" : names.join(", ");
    return reason ? new UnplayableLevelException({ path }, `in ${where}, ${reason}`) : [];
  });
  faults.push(...sizeFaults(path, pack));
  const waves = describeWaves(parsed.levels.flatMap((level) => level.waves));
  return {
    faults,
    ready: faults.length === 0 && levels.every(({ sites }) => sites.length > 0),
    description: `${counted(parsed.levels.length, "level")}, ${waves}, ${describeSize(pack)}`,
  };
}

export function mapFaults(path: string, { tiles }: TileMap): Fault[] {
  const message = "the map has no place to build; put a C beside the road";
  return tiles.includes(Tile.Construction) ? [] : [new NoConstructionTileException({ path }, message)];
}

/** The tiles of the path that lie within `range` of a tile. */
export function roadWithin({ path, columns }: Level, site: number, range: number): number {
  const distance = (tile: number) =>
    Math.hypot((tile % columns) - (site % columns), Math.floor(tile / columns) - Math.floor(site / columns));
  return path.filter((tile) => distance(tile) * Scale.Tile <= range).length;
}

/** Why a player could never hit an enemy, and so never earn a coin. */
function whyDefenceless(level: Level): string | undefined {
  const affordable = level.units.towers.filter(
    ({ coins, attack }) => coins <= Rule.StartingCoins && attack > 0,
  );
  if (affordable.length === 0)
    return `no tower that attacks costs ${Rule.StartingCoins} coins or less, which is what a level starts with; lower a "cost"`;
  const range = Math.max(...affordable.map((tower) => tower.range));
  if (level.sites.length === 0 || level.sites.some((site) => roadWithin(level, site, range) > 0))
    return undefined;
  return `no tower that the first ${Rule.StartingCoins} coins buy reaches the road from any C; put one nearer`;
}

function sizeFaults(path: string, pack: Uint8Array): Fault[] {
  const sizes = `${kibibytes(pack.length)}, and no board has room for more than about ${MAX_FLASHED_BYTES / 1024}`;
  const message = `it packs into ${sizes}; split the game, or let levels share waves`;
  return pack.length > MAX_FLASHED_BYTES ? [new LimitException({ path }, message)] : [];
}

function describeSize(pack: Uint8Array): string {
  const flashOnly = pack.length <= MAX_FLASHED_BYTES && campaignCartridge(pack).length > MAX_CARTRIDGE_BYTES;
  const how = flashOnly
    ? `, by \`flash --content\` only: \`install\` takes ${kibibytes(MAX_CARTRIDGE_BYTES)}`
    : "";
  return `${pack.length} bytes on a board${how}`;
}
