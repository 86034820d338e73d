import { basename, dirname, extname, isAbsolute, join } from "node:path";
import { ART_SCALE } from "../../../src/graphics/art-format.js";
import { meantName } from "../../files/files.js";
import { type DecodedPng, decodePng } from "../art/bitmap.js";
import { readSheet, type Sheet, translucentNote } from "../art/sheet.js";
import { type GameFiles, libraryOf } from "../folder/game-files.js";
import { type MapData, readMap } from "../maps/read-map.js";
import { OUTSIDE_FOLDER } from "../maps/tile-sets.js";
import { API_NAME } from "./api-module.js";

/** Only the tiles that a map uses are packed, so a tile set may be larger than a sheet. */
const MAX_TILE_SET_PIXELS = 2048 * 2048;

/** A file that goes into a game's art. */
export type Asset = Sheet | MapData;

/**
 * Files are read in no fixed order, and only the bundle shows which are used. So an asset's module calls these with
 * its file's name, and `packGameArt` then says what to put in their place.
 */
export const enum Placeholder {
  FirstImage = "$quadcadeImage",
  AllImages = "$quadcadeFrames",
  Art = "$quadcadeArt",
  MapStart = "$quadcadeMap",
}

/** Undefined for a file of another kind. Throws a `RangeError` whose message follows the file's name. */
export function readAsset(files: GameFiles, path: string): Asset | undefined {
  const ending = extname(meantName(path)).toLowerCase();
  if (ending === ".tsx" || ending === ".tsj")
    throw new RangeError("this is a tile set of Tiled's. Import a .tmx or .tmj map that uses it");
  if (ending === ".png") return readSheet(files.bytes(path), basename(path));
  return ending === ".tmx" || ending === ".tmj" ? readMapFile(files, path) : undefined;
}

/** What importing the file gives. */
export function assetModule(file: string, asset: Asset): string {
  const call = (placeholder: Placeholder) => `/* @__PURE__ */ ${placeholder}(${JSON.stringify(file)})`;
  if (asset.kind === "map")
    return `import { TileMap } from "${API_NAME}";
export default /* @__PURE__ */ TileMap.stored(${call(Placeholder.Art)}, ${call(Placeholder.MapStart)});
`;
  return `export default ${call(Placeholder.FirstImage)};
export const frames = ${call(Placeholder.AllImages)};
export const width = ${asset.grid.width * ART_SCALE};
export const height = ${asset.grid.height * ART_SCALE};
`;
}

/** For a name from the game's folder. No message names what lies out there, or tells whether it exists. */
export function isOutside(name: string): boolean {
  return (name === ".." || name.startsWith("../") || isAbsolute(name)) && !libraryOf(name);
}

function readMapFile(files: GameFiles, path: string): MapData {
  const find = (named: string) => {
    const found = files.find(dirname(path), named);
    if (isOutside(files.nameOf(found ?? join(dirname(path), named)))) throw new RangeError(OUTSIDE_FOLDER);
    if (found) return found;
    throw new RangeError(
      "there is no such file. Copy it into the game's folder, and choose the copy in Tiled",
    );
  };
  const pngs = new Map<string, DecodedPng>();
  const png = (named: string) => {
    const found = find(named);
    const file = files.nameOf(found);
    const bitmap = decodePng(files.bytes(found), MAX_TILE_SET_PIXELS);
    pngs.set(file, bitmap);
    return { file, bitmap };
  };
  const map = readMap(files.text(path), { text: (named) => files.text(find(named)), png });
  const translucent = [...pngs].filter(([, bitmap]) => bitmap.translucent > 0);
  return {
    ...map,
    notes: [
      ...map.notes,
      ...translucent.map(([file, bitmap]) => `${file} has ${translucentNote(bitmap.translucent)}`),
    ],
  };
}
