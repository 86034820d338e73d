import { ART_SCALE } from "../../../src/graphics/art.js";
import type { LayerHead } from "../../../src/maps/stored-map.js";
import type { MapObject } from "../../../src/maps/types.js";
import { quoted } from "../../wording.js";
import type { Tile } from "./tile-sets.js";
import {
  classOf,
  Gid,
  listField,
  numberField,
  propertiesOf,
  type TiledObject,
  wholeField,
} from "./tiled-format.js";

/** A `MapObject`, with its tile's global number in place of an image. */
export interface ObjectData extends Readonly<Omit<MapObject, "image">> {
  readonly gid?: number;
}

/** In screen pixels, and placed by its top-left corner, whereas Tiled places a tile object by a point of its choice. */
export function readObject(
  object: TiledObject,
  layer: Pick<LayerHead, "name" | "offsetX" | "offsetY">,
  tileOf: (gid: number) => Tile,
): ObjectData {
  if (object.template !== undefined)
    throw new RangeError(
      `it comes from the template ${quoted(object.template)}. In Tiled, right-click it and choose Detach`,
    );
  const gid = wholeField("its tile", object.gid ?? 0, 0, 0xffff_ffff);
  const tile = gid & Gid.Number ? tileOf(gid & Gid.Number) : undefined;
  const width = numberField("its width", object.width) || (tile?.bitmap.width ?? 0);
  const height = numberField("its height", object.height) || (tile?.bitmap.height ?? 0);
  const left = tile ? tile.offsetX - width * shareOf(tile.alignment, "left", "right") : 0;
  const top = tile ? tile.offsetY - height * shareOf(tile.alignment, "top", "bottom") : 0;
  const x = (numberField("its x", object.x) + layer.offsetX + left) * ART_SCALE;
  const y = (numberField("its y", object.y) + layer.offsetY + top) * ART_SCALE;
  const points = object.polygon ?? object.polyline;
  return {
    id: numberField("its id", object.id),
    name: String(object.name ?? ""),
    // As in Tiled, a tile object inherits from its tile.
    type: classOf(object) || (tile?.type ?? ""),
    layer: layer.name,
    x,
    y,
    width: width * ART_SCALE,
    height: height * ART_SCALE,
    properties: { ...tile?.properties, ...propertiesOf(object) },
    rotation: numberField("its rotation", object.rotation) || undefined,
    points:
      points &&
      listField("points", points).map((point) => ({
        x: x + numberField("a point's x", point.x) * ART_SCALE,
        y: y + numberField("a point's y", point.y) * ART_SCALE,
      })),
    text: object.text && String(object.text.text ?? ""),
    gid: tile && gid & Gid.Number,
    flipX: (gid & Gid.FlipX) !== 0 || undefined,
    flipY: (gid & Gid.FlipY) !== 0 || undefined,
  };
}

/** How far along one axis an alignment such as "bottomleft" lies, from 0 to 1. */
function shareOf(alignment: string, start: string, end: string): number {
  return alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
}
