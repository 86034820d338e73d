// Tiled's files, in the shape of its JSON format. Only the fields that are read are here.
// A file may hold anything, so each value is checked where it is used.
import type { Box } from "../../../src/maps/types.js";
import { quoted } from "../../wording.js";

export interface TiledProperty {
  readonly name: string;
  readonly type?: string;
  readonly value?: unknown;
}

interface Described {
  readonly name?: string;
  /** Tiled 1.9 wrote `class` where the others write `type`. */
  readonly type?: string;
  readonly class?: string;
  readonly properties?: readonly TiledProperty[];
}

export interface TiledMap extends Described {
  readonly orientation?: string;
  readonly renderorder?: string;
  readonly infinite?: boolean;
  readonly backgroundcolor?: string;
  readonly width?: number;
  readonly height?: number;
  readonly tilewidth?: number;
  readonly tileheight?: number;
  readonly tilesets?: readonly TiledTileSet[];
  readonly layers?: readonly TiledLayer[];
}

export interface TiledTileSet extends Described {
  readonly firstgid?: number;
  /** The file that has all the other fields. */
  readonly source?: string;
  /** Absent from a collection, in which each tile has its own. */
  readonly image?: string;
  readonly transparentcolor?: string;
  readonly tilewidth?: number;
  readonly tileheight?: number;
  readonly spacing?: number;
  readonly margin?: number;
  readonly tileoffset?: TiledPoint;
  readonly tilerendersize?: string;
  readonly objectalignment?: string;
  readonly tiles?: readonly TiledTile[];
}

/** Its box is the part of `image` that is the tile. */
export interface TiledTile extends Described, Partial<Readonly<Box>> {
  readonly id?: number;
  readonly image?: string;
  readonly animation?: unknown;
  /** Its collision shapes. */
  readonly objectgroup?: unknown;
}

export interface TiledLayer extends Described {
  readonly visible?: boolean;
  readonly opacity?: number;
  readonly tintcolor?: string;
  readonly mode?: string;
  readonly offsetx?: number;
  readonly offsety?: number;
  readonly parallaxx?: number;
  readonly parallaxy?: number;
  readonly encoding?: string;
  readonly compression?: string;
  readonly data?: string | readonly number[];
  readonly objects?: readonly TiledObject[];
  /** Of a group. */
  readonly layers?: readonly TiledLayer[];
}

export interface TiledObject extends Described, Partial<Readonly<Box>> {
  readonly id?: number;
  readonly rotation?: number;
  readonly gid?: number;
  readonly template?: string;
  readonly polygon?: readonly TiledPoint[];
  readonly polyline?: readonly TiledPoint[];
  readonly text?: { readonly text?: string };
}

export interface TiledPoint {
  readonly x?: number;
  readonly y?: number;
}

/** A cell is a tile's global number, with these bits above it. The diagonal flip is done first. */
export const enum Gid {
  FlipX = 1 << 31,
  FlipY = 1 << 30,
  FlipDiagonal = 1 << 29,
  Number = (1 << 28) - 1,
}

const PROPERTY_TYPES = ["string", "int", "float", "bool", "color", "file", "object", "class"];
/** XS reads JSON by recursion. */
const MAX_PROPERTY_DEPTH = 6;

export function wholeField(what: string, value: unknown, least: number, most: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`${what} must be a whole number from ${least} to ${most}, not ${quoted(value)}`);
}

export function numberField(what: string, value: unknown = 0): number {
  if (typeof value === "number" && Number.isFinite(value)) return value;
  throw new RangeError(`${what} must be a number, not ${quoted(value)}`);
}

export function listField<Item>(what: string, list: readonly Item[] = []): readonly Item[] {
  if (Array.isArray(list) && list.every((item) => typeof item === "object" && item !== null)) return list;
  throw new RangeError(`its ${what} are not a list as Tiled writes one. Save it again from Tiled`);
}

export function classOf({ type, class: other }: Described): string {
  return String(other || type || "");
}

export function propertiesOf({ properties }: Described): Record<string, unknown> {
  const entries = listField("properties", properties).map(({ name, type = "string", value = "" }) => {
    if (PROPERTY_TYPES.includes(type) && isShallow(value, MAX_PROPERTY_DEPTH)) return [name, value];
    throw new RangeError(
      `the property ${quoted(name)} is a kind of ${quoted(type)} that is not read. Make it a string`,
    );
  });
  return Object.fromEntries(entries);
}

function isShallow(value: unknown, depth: number): boolean {
  return (
    typeof value !== "object" ||
    (depth > 0 && Object.values(value ?? {}).every((inner) => isShallow(inner, depth - 1)))
  );
}

/** Runs `read`, and puts `subject` before the reason for a refusal. */
export function about<Result>(subject: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? new RangeError(`${subject}: ${error.message}`) : error;
  }
}
