import { ART_SCALE } from "../../../src/graphics/art-format.js";
import { LayerLimit } from "../../../src/graphics/layer-format.js";
import type { LayerHead } from "../../../src/maps/stored-map.js";
import { quoted } from "../../wording.js";
import { MAX_SIDE } from "../art/sheet.js";
import { cellsOf } from "./layer-data.js";
import { type ObjectData, readObject } from "./map-objects.js";
import { solidSidesOf } from "./solid.js";
import { type MapFiles, type Tile, TileSets } from "./tile-sets.js";
import { parseMap } from "./tiled-files.js";
import {
  about,
  Gid,
  listField,
  numberField,
  propertiesOf,
  type TiledLayer,
  type TiledMap,
  wholeField,
} from "./tiled-format.js";

/** A scene's places have 16 bits. In screen pixels. */
const MAX_MAP_SIDE = 32_000;
const MAX_TILE_LAYERS = 16;
const MAX_OBJECTS = 2000;

export interface LayerData extends Pick<LayerHead, "name" | "visible" | "offsetX" | "offsetY"> {
  readonly properties: Record<string, unknown>;
  /** A `Gid` for each. */
  readonly cells: Uint32Array;
}

/** A map of Tiled's, checked, and with its groups of layers flattened. */
export interface MapData {
  readonly kind: "map";
  readonly columns: number;
  readonly rows: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly layers: readonly LayerData[];
  readonly objects: readonly ObjectData[];
  readonly properties: Record<string, unknown>;
  /** Those that its cells and objects use, by global number. */
  readonly tiles: ReadonlyMap<number, Tile>;
  readonly tileSets: TileSets;
  /** What its author may not expect, for `check`. */
  readonly notes: readonly string[];
}

/** A layer, with what the groups around it add. */
interface Leaf extends Omit<LayerData, "cells" | "properties"> {
  readonly layer: TiledLayer;
  /** Why it cannot be drawn as Tiled draws it. */
  readonly fault?: string;
}

/** Reads a .tmx or .tmj file. Throws a `RangeError` that names what it cannot take, and says what to do. */
export function readMap(text: string, files: MapFiles): MapData {
  const map = parseMap(text);
  const size = sizeOf(map);
  const tileSets = new TileSets(map.tilesets, files);
  const tiles = new Map<number, Tile>();
  const tileOf = (gid: number): Tile => {
    if (!tiles.has(gid)) tiles.set(gid, tileSets.tile(gid));
    return tiles.get(gid) as Tile;
  };
  const layers: LayerData[] = [];
  const objects: ObjectData[] = [];
  for (const { layer, fault, ...leaf } of leavesOf(map.layers, { visible: true, offsetX: 0, offsetY: 0 })) {
    about(`layer ${quoted(leaf.name)}`, () => {
      if (layer.type === "objectgroup") {
        for (const object of listField("objects", layer.objects))
          objects.push(
            about(`object ${quoted(object.name || object.id)}`, () => readObject(object, leaf, tileOf)),
          );
        if (objects.length > MAX_OBJECTS) throw new RangeError(`a map may have ${MAX_OBJECTS} objects`);
        return;
      }
      if (fault && leaf.visible) throw new RangeError(fault);
      if (layer.type !== "tilelayer") return;
      if (layers.length === MAX_TILE_LAYERS)
        throw new RangeError(`a map may have ${MAX_TILE_LAYERS} tile layers`);
      const cells = cellsOf(layer, size.columns * size.rows);
      const properties = propertiesOf(layer);
      solidSidesOf(properties);
      for (const cell of new Set(cells)) {
        if (!(cell & Gid.Number)) continue;
        const tile = tileOf(cell & Gid.Number);
        solidSidesOf(tile.properties);
        checkOrder(map, tile, size);
      }
      layers.push({ ...leaf, cells, properties });
    });
  }
  // For a map of objects alone.
  const empty = { name: "", visible: true, offsetX: 0, offsetY: 0, properties: {} };
  if (layers.length === 0) layers.push({ ...empty, cells: new Uint32Array(size.columns * size.rows) });
  const notes = notesOn(map, tiles);
  return { kind: "map", ...size, layers, objects, properties: propertiesOf(map), tiles, tileSets, notes };
}

type MapSize = Pick<MapData, "columns" | "rows" | "cellWidth" | "cellHeight">;

function sizeOf(map: TiledMap): MapSize {
  const { orientation = "orthogonal", infinite, width, height, tilewidth, tileheight } = map;
  if (orientation !== "orthogonal")
    throw new RangeError(`its orientation is ${quoted(orientation)}. In Map Properties, make it Orthogonal`);
  if (infinite) throw new RangeError("it is an infinite map. In Map Properties, untick Infinite");
  const cellWidth = wholeField("a cell's width", tilewidth, 1, MAX_SIDE);
  const cellHeight = wholeField("a cell's height", tileheight, 1, MAX_SIDE);
  const most = (cell: number) => Math.min(LayerLimit.Side, Math.floor(MAX_MAP_SIDE / (cell * ART_SCALE)));
  const columns = wholeField("its width in cells", width, 1, most(cellWidth));
  const rows = wholeField("its height in cells", height, 1, most(cellHeight));
  if (columns * rows > LayerLimit.Cells)
    throw new RangeError(`a map may have ${LayerLimit.Cells} cells, and this is ${columns}×${rows}`);
  return { columns, rows, cellWidth, cellHeight };
}

function leavesOf(layers: readonly TiledLayer[] | undefined, group: Omit<Leaf, "layer" | "name">): Leaf[] {
  return listField("layers", layers).flatMap((layer) => {
    const leaf = {
      layer,
      name: String(layer.name ?? ""),
      visible: group.visible && layer.visible !== false,
      offsetX: offsetOf(group.offsetX, layer.offsetx),
      offsetY: offsetOf(group.offsetY, layer.offsety),
      fault: group.fault ?? faultOf(layer),
    };
    return layer.type === "group" ? leavesOf(layer.layers, leaf) : leaf;
  });
}

function offsetOf(outer: number, own: unknown): number {
  const offset = outer + Math.round(numberField("a layer's offset", own));
  return wholeField("a layer's offset", offset, -MAX_MAP_SIDE / 4, MAX_MAP_SIDE / 4);
}

function faultOf(layer: TiledLayer): string | undefined {
  const { type, opacity = 1, tintcolor = "#ffffff", mode = "normal", parallaxx = 1, parallaxy = 1 } = layer;
  if (type === "imagelayer")
    return "it is an image layer. Hide it in Tiled, and draw its PNG with scene.sprite";
  if (!["tilelayer", "group"].includes(type ?? "")) return `its type, ${quoted(type)}, is unknown`;
  if (opacity !== 1)
    return `it has an opacity of ${quoted(opacity)}, and a pixel is shown whole or not at all. Set it to 1`;
  if (!/^#f+$/i.test(tintcolor)) return "it has a tint colour. Remove it in Tiled";
  if (mode !== "normal") return `it has the blend mode ${quoted(mode)}. Set it to Normal`;
  if (parallaxx !== 1 || parallaxy !== 1)
    return "it has a parallax factor. Set it to 1, and draw the layer by itself: scene.map(-x / 2, 0, level.layer(name))";
  return undefined;
}

/** The order shows only where tiles overlap. */
function checkOrder({ renderorder = "right-down" }: TiledMap, tile: Tile, size: MapSize): void {
  const { bitmap, offsetX, offsetY } = tile;
  const overlaps =
    bitmap.width > size.cellWidth || bitmap.height > size.cellHeight || offsetX !== 0 || offsetY !== 0;
  if (overlaps && renderorder !== "right-down")
    throw new RangeError(
      `its tiles overlap in the order ${quoted(renderorder)}. In Map Properties, set Tile Render Order to Right Down`,
    );
}

function notesOn({ backgroundcolor }: TiledMap, tiles: ReadonlyMap<number, Tile>): string[] {
  const shaped = [...tiles.values()].some(
    (tile) => tile.hasCollisionShapes && solidSidesOf(tile.properties) === 0,
  );
  const notes = [
    backgroundcolor &&
      `its background colour, ${quoted(backgroundcolor)}, is not drawn. Give a colour to scene.clear`,
    shaped && "its tiles' collision shapes are not read. Give those tiles a bool property called solid",
  ];
  return notes.filter((note) => typeof note === "string");
}
