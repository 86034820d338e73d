import { Side } from "../../../src/maps/types.js";
import { quoted } from "../../wording.js";

const SIDES = new Map<string, number>([
  ["true", Side.All],
  ["false", 0],
  ["left", Side.Left],
  ["right", Side.Right],
  ["top", Side.Top],
  ["bottom", Side.Bottom],
]);

/** The `Side`s that the property "solid" of a tile or a layer gives: all for true, or those that it lists. */
export function solidSidesOf(properties: Record<string, unknown>): number {
  const [, value = false] =
    Object.entries(properties).find(([name]) => name.trim().toLowerCase() === "solid") ?? [];
  const sides = String(value)
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((word, at) => word !== "" || at === 0)
    .map((word) => SIDES.get(word));
  if (sides.every((side) => side !== undefined)) return sides.reduce((all, side) => all | side);
  throw new RangeError(
    `the property solid is a bool, or a string of sides such as "top", not ${quoted(value)}`,
  );
}
