import type { AnyNode } from "acorn";
import type { Image } from "../../../src/graphics/art-format.js";
import { encodeArt } from "../../../src/graphics/encode-art.js";
import { ImageList } from "../art/image-list.js";
import type { Sheet } from "../art/sheet.js";
import { referenceAt } from "../cartridges/scopes.js";
import type { MapData } from "../maps/read-map.js";
import { about } from "../maps/tiled-format.js";
import { type PackedTiles, Records, writeMap } from "../maps/write-map.js";
import { type Asset, Placeholder } from "./asset-files.js";
import type { Bundle } from "./bundle.js";
import type { Program } from "./program.js";

/** Beyond the console's 16. */
const OWN_COLOURS = 240;
/** What a game that calls `rgb` is left for it. */
const NAMED_COLOURS = 32;

const PLACEHOLDERS: string[] = [
  Placeholder.FirstImage,
  Placeholder.AllImages,
  Placeholder.Art,
  Placeholder.MapStart,
];

export interface PackedArt {
  readonly bytes: Uint8Array;
  /** A map changes as the game runs, so a top level that imports one cannot be left in flash. */
  readonly hasMaps: boolean;
  /** What takes the place of each `Placeholder`: a number, a list of them, or code. */
  readonly images: ReadonlyMap<AnyNode, Image | Image[] | string>;
  /** The files that the game uses. */
  readonly assets: ReadonlyMap<string, Asset>;
  readonly bytesByFile: ReadonlyMap<string, number>;
  /** For each colour that found no room, the one that stands in for it. */
  readonly mergedColours: ReadonlyMap<number, number>;
}

export function packGameArt(program: Program, bundle: Bundle): PackedArt {
  const calls = program.all("CallExpression").flatMap((node) => {
    const callee = program.globalName(node.callee) ?? "";
    const [argument] = node.arguments;
    const file = argument?.type === "Literal" ? String(argument.value) : "";
    const asset = PLACEHOLDERS.includes(callee) && bundle.assets.get(file);
    return asset ? [{ node, callee, file, asset }] : [];
  });
  const assets = new Map(calls.map(({ file, asset }) => [file, asset]));
  const sheets = [...assets].filter((entry): entry is [string, Sheet] => entry[1].kind === "sheet");
  const maps = [...assets].filter((entry): entry is [string, MapData] => entry[1].kind === "map");

  // Sheets come first, since the numbers of a sheet's frames must follow each other.
  const list = new ImageList();
  const frames = new Map(
    sheets.map(([file, sheet]) => [file, sheet.frames.map((bitmap) => list.add({ file, bitmap }))]),
  );
  const strings = new Set(program.all("Literal").map(({ value }) => value));
  const tiles = maps.map(([file, map]) => about(file, () => addTiles(map, strings, list)));
  const { added, merged, images, ...costs } = list.indexed(
    OWN_COLOURS - (usesApi(program, "rgb") ? NAMED_COLOURS : 0),
  );

  const records = new Records();
  const bytesByFile = new Map(costs.bytesByFile);
  const starts = new Map<string, number>();
  for (const [at, [file, map]] of maps.entries()) {
    const before = records.length;
    const start = about(file, () => writeMap(map, tiles[at], images, records));
    starts.set(file, start);
    bytesByFile.set(file, records.length - before);
  }
  const replacement = (callee: string, file: string) => {
    if (callee === Placeholder.Art) return "$surroundings.art";
    const numbers = frames.get(file) ?? [starts.get(file) ?? 0];
    return callee === Placeholder.AllImages ? numbers : numbers[0];
  };
  return {
    bytes: encodeArt({ colours: added, images, data: records.bytes() }),
    images: new Map(calls.map(({ node, callee, file }) => [node, replacement(callee, file)])),
    hasMaps: maps.length > 0,
    assets,
    bytesByFile,
    mergedColours: merged,
  };
}

/** Those that the map uses, and one of each other Class that the code names, as in `level.set(3, 4, "open door")`. */
function addTiles(map: MapData, strings: ReadonlySet<unknown>, list: ImageList): PackedTiles {
  const tiles = new Map(map.tiles);
  for (const [type, gids] of map.tileSets.gidsByType)
    if (strings.has(type) && !gids.some((gid) => tiles.has(gid)))
      tiles.set(gids[0], map.tileSets.tile(gids[0]));
  const ordered = [...tiles].sort(([one], [other]) => one - other);
  return new Map(ordered.map(([gid, tile]) => [gid, { ...tile, image: list.add(tile) }]));
}

function usesApi(program: Program, name: string): boolean {
  const local = program
    .all("ImportSpecifier")
    .find(({ imported }) => "name" in imported && imported.name === name)?.local;
  return program
    .all("Identifier")
    .some((node) => node.name === local?.name && referenceAt(node) !== undefined);
}
