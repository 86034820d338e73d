export { overlap } from "./boxes.js";
export type { Legend } from "./text-map.js";
export { TileMap } from "./tile-map.js";
export { type Box, type MapObject, type Properties, Side, type Tile } from "./types.js";
