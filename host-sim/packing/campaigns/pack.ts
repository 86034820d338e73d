import { Pack } from "../../../src/games/tower-defense/campaign/campaign.js";
import { artWith } from "./campaign-art.js";
import type { ParsedCampaign } from "./content-folder.js";
import { fingerprintsOf } from "./fingerprint.js";
import type { TileMap } from "./map-file.js";
import { cornersOf, sitesInPathOrder } from "./map-plan.js";
import { onceEach } from "./once-each.js";
import type { UnitKind } from "./roster.js";
import { plainTitleOf, titleOf } from "./titles.js";
import type { Arrival } from "./wave-file.js";

const ABSENT = littleEndian(0, 4);

/** Writes the layout of docs/formats.md. */
export function packCampaign(campaign: ParsedCampaign): Uint8Array {
  const { name, levels, units } = campaign;
  const { whole, trails } = fingerprintsOf(campaign);
  const plainName = asciiName(plainTitleOf(name, "Campaign"));
  const head = [...littleEndian(Pack.Signature, 3), Pack.Version, ...littleEndian(whole, 4), levels.length];
  const blocks = new Blocks(head.length + 4 * levels.length + plainName.length);
  const waveOffset = onceEach((wave: readonly Arrival[]) => blocks.offsetOf(waveBytes(wave)));
  const levelOffsets = levels.flatMap((level, index) =>
    blocks.offsetOf([
      ...blocks.offsetOf(mapBytes(level.map)),
      level.waves.length,
      ...level.waves.flatMap(waveOffset),
      ...asciiName(plainTitleOf(level.name, `Level ${index + 1}`)),
    ]),
  );

  // The title comes first and is never shared, so that it marks where the first release's pack ended.
  const title = blocks.append(textBytes(titleOf(name, "Campaign")));
  const kindMask = onceEach((wave: readonly Arrival[]) =>
    littleEndian(
      wave.reduce((mask, { kind }) => mask | (1 << kind), 0),
      4,
    ),
  );
  const art = artWith(units.enemies);
  const annex = blocks.append([
    ...title,
    ...sideOffset(blocks, units.towers),
    ...sideOffset(blocks, units.enemies),
    ...(art ? blocks.append([...littleEndian(art.length, 4), ...art]) : ABSENT),
    ...levels.flatMap(({ name, map, waves }, index) => [
      ...littleEndian(trails[index], 4),
      ...blocks.offsetOf(textBytes(titleOf(name, `Level ${index + 1}`))),
      ...blocks.offsetOf(listBytes(sitesInPathOrder(map))),
      ...blocks.offsetOf(listBytes(cornersOf(map))),
      ...blocks.offsetOf(waves.flatMap(kindMask)),
    ]),
  ]);
  const parts = [Buffer.from([...head, ...levelOffsets, ...plainName]), ...blocks.all, Buffer.from(annex)];
  return new Uint8Array(Buffer.concat(parts));
}

/** What follows the head of a pack. */
class Blocks {
  readonly all: Buffer[] = [];
  readonly #offsets = new Map<string, number[]>();

  constructor(private end: number) {}

  /** Equal blocks are stored once. */
  offsetOf(bytes: readonly number[]): number[] {
    const key = Buffer.from(bytes).toString("latin1");
    const offset = this.#offsets.get(key) ?? this.append(bytes);
    this.#offsets.set(key, offset);
    return offset;
  }

  append(bytes: readonly number[]): number[] {
    this.all.push(Buffer.from(bytes));
    this.end += bytes.length;
    return littleEndian(this.end - bytes.length, 4);
  }
}

function sideOffset(blocks: Blocks, kinds: readonly UnitKind[]): number[] {
  const isOwn = ({ rebalanced, picture }: UnitKind) => rebalanced || picture !== undefined;
  const record = ({ like, picture, name, values }: UnitKind) => [
    ...[like, picture ? 1 : 0].flatMap((value) => littleEndian(value, 4)),
    ...blocks.offsetOf(textBytes(name)),
    ...values.flatMap((value) => littleEndian(value, 4)),
  ];
  if (!kinds.some(isOwn)) return ABSENT;
  return blocks.offsetOf([
    kinds.length,
    ...kinds.flatMap((kind) => (isOwn(kind) ? blocks.offsetOf(record(kind)) : ABSENT)),
  ]);
}

function mapBytes({ rows, columns, tiles, path }: TileMap): number[] {
  return [rows, columns, ...littleEndian(path.length, 2), ...tiles, ...listBytes(path).slice(2)];
}

function waveBytes(wave: readonly Arrival[]): number[] {
  return [
    ...littleEndian(wave.length, 2),
    ...wave.flatMap(({ timeMs, kind }) => [...littleEndian(timeMs, 3), kind]),
  ];
}

function asciiName(name: string): number[] {
  return [name.length, ...Buffer.from(name, "ascii")];
}

function textBytes(text: string): number[] {
  return [...littleEndian(text.length, 2), ...Buffer.from(text, "utf16le")];
}

function listBytes(numbers: readonly number[]): number[] {
  return [numbers.length, ...numbers].flatMap((number) => littleEndian(number, 2));
}

function littleEndian(value: number, bytes: number): number[] {
  const digits: number[] = [];
  for (let byte = 0; byte < bytes; byte++) digits.push((value >>> (8 * byte)) & 0xff);
  return digits;
}
