import { posix } from "node:path";
import { quoted } from "../../wording.js";
import { type Bitmap, cropped, Ink } from "../art/bitmap.js";
import { countsOf, frameOf } from "../art/grid.js";
import type { ListedImage } from "../art/image-list.js";
import { MAX_SIDE } from "../art/sheet.js";
import { parseTileSet } from "./tiled-files.js";
import {
  about,
  classOf,
  Gid,
  listField,
  propertiesOf,
  type TiledTile,
  type TiledTileSet,
  wholeField,
} from "./tiled-format.js";

export const OUTSIDE_FOLDER = "this lies outside the game's folder. Copy it in, and choose the copy in Tiled";

/** How a map reaches the files that it names. A path is from the map's own folder. Each throws a `RangeError`. */
export interface MapFiles {
  text(path: string): string;
  /** `file` is from the game's folder. */
  png(path: string): { file: string; bitmap: Bitmap };
}

/** Its offset is from where Tiled would otherwise put it, in its own pixels. */
export interface Tile extends Required<ListedImage> {
  /** Its Class in Tiled, or "". */
  readonly type: string;
  readonly properties: Record<string, unknown>;
  readonly hasCollisionShapes: boolean;
  /** Which point of a tile object is its place, such as "bottomleft". */
  readonly alignment: string;
}

interface ListedSet {
  readonly set: TiledTileSet;
  /** Those that have more than a picture, by their ID. */
  readonly tiles: ReadonlyMap<unknown, TiledTile>;
  readonly firstGid: number;
  /** What its paths start from. */
  readonly folder: string;
  readonly title: string;
}

/** A map's tile sets. A tile's picture is read only when the tile is asked for. */
export class TileSets {
  /** The last first. */
  readonly #sets: ListedSet[];
  readonly #pngs = new Map<string, Pick<Tile, "file" | "bitmap">>();

  constructor(
    sets: readonly TiledTileSet[] | undefined,
    private readonly files: MapFiles,
  ) {
    this.#sets = listField("tile sets", sets)
      .map((listed) => {
        const title = `tile set ${quoted(listed.source ?? listed.name)}`;
        return about(title, () => {
          const path = listed.source === undefined ? "" : pathFrom("", String(listed.source));
          const set = path ? parseTileSet(files.text(path)) : listed;
          const tiles = new Map(listField("tiles", set.tiles).map((tile) => [tile.id, tile]));
          const firstGid = wholeField("firstgid", listed.firstgid, 1, Gid.Number);
          return { set, tiles, firstGid, folder: posix.dirname(path), title };
        });
      })
      .sort((one, other) => other.firstGid - one.firstGid);
  }

  /** Each Class, with the global numbers of its tiles, lowest first. */
  get gidsByType(): Map<string, number[]> {
    const types = new Map<string, number[]>();
    for (const { tiles, firstGid } of this.#sets.toReversed()) {
      for (const tile of tiles.values())
        if (classOf(tile))
          types.set(classOf(tile), [...(types.get(classOf(tile)) ?? []), firstGid + Number(tile.id)]);
    }
    return types;
  }

  tile(gid: number): Tile {
    const found = this.#sets.find(({ firstGid }) => firstGid <= gid);
    if (!found) throw new RangeError(`tile ${gid} is in no tile set`);
    const { set, tiles, firstGid, folder, title } = found;
    const id = gid - firstGid;
    return about(title, () => {
      const tile = tiles.get(id) ?? {};
      if (tile.animation)
        throw new RangeError(
          `tile ${id} is animated, and a map's tiles are still. Remove its animation in Tiled, and change it with level.replace`,
        );
      if (set.tilerendersize === "grid")
        throw new RangeError("its tiles are stretched to the grid. Set its Tile Render Size to Tile Size");
      const { file, bitmap } = this.#pictureOf(set, tile, id, folder);
      if (bitmap.width > MAX_SIDE || bitmap.height > MAX_SIDE)
        throw new RangeError(
          `a tile is at most ${MAX_SIDE}×${MAX_SIDE} pixels, and tile ${id} is ${bitmap.width}×${bitmap.height}`,
        );
      return {
        file,
        bitmap,
        offsetX: wholeField("its offset", set.tileoffset?.x ?? 0, -128, 127),
        offsetY: wholeField("its offset", set.tileoffset?.y ?? 0, -128, 127),
        type: classOf(tile),
        properties: propertiesOf(tile),
        hasCollisionShapes: tile.objectgroup !== undefined,
        alignment:
          set.objectalignment && set.objectalignment !== "unspecified"
            ? String(set.objectalignment)
            : "bottomleft",
      };
    });
  }

  #pictureOf(set: TiledTileSet, tile: TiledTile, id: number, folder: string): Pick<Tile, "file" | "bitmap"> {
    const name = set.image ?? tile.image;
    if (typeof name !== "string") throw new RangeError(`it has no picture for tile ${id}`);
    const { file, bitmap: whole } =
      this.#pngs.get(`${folder}/${name}`) ??
      about(quoted(name), () => this.files.png(pathFrom(folder, name)));
    this.#pngs.set(`${folder}/${name}`, { file, bitmap: whole });
    const part = set.image === undefined ? partOfOwnImage(whole, tile) : partOfSheet(whole, set, id);
    if (set.transparentcolor === undefined) return { file, bitmap: part };
    const clear = Number.parseInt(String(set.transparentcolor).slice(-6), 16);
    const pixels = part.pixels.map((pixel) => (pixel === clear ? Ink.Clear : pixel));
    return { file, bitmap: { ...part, pixels } };
  }
}

function pathFrom(folder: string, written: string): string {
  const path = written.replaceAll("\\", "/");
  if (!/^(\/|\w*:)/.test(path)) return posix.join(folder, path);
  throw new RangeError(OUTSIDE_FOLDER);
}

function partOfSheet(sheet: Bitmap, set: TiledTileSet, id: number): Bitmap {
  const grid = {
    width: wholeField("a tile's width", set.tilewidth, 1, MAX_SIDE),
    height: wholeField("a tile's height", set.tileheight, 1, MAX_SIDE),
    spacing: wholeField("its spacing", set.spacing ?? 0, 0, sheet.width),
    margin: wholeField("its margin", set.margin ?? 0, 0, sheet.width),
  };
  const [columns, rows] = countsOf(sheet, grid);
  if (id >= columns * rows)
    throw new RangeError(
      `the map uses tile ${id}, and ${quoted(set.image)} has only tiles 0 to ${columns * rows - 1}`,
    );
  return frameOf(sheet, grid, id);
}

function partOfOwnImage(image: Bitmap, tile: TiledTile): Bitmap {
  const left = wholeField("a tile's x", tile.x ?? 0, 0, image.width - 1);
  const top = wholeField("a tile's y", tile.y ?? 0, 0, image.height - 1);
  const width = wholeField("a tile's width", tile.width ?? image.width, 1, image.width - left);
  const height = wholeField("a tile's height", tile.height ?? image.height, 1, image.height - top);
  return cropped(image, left, top, width, height);
}
