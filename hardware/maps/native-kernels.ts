// Takes the place of src/maps/kernels.ts in every build for XS. The functions are in map-boxes.c.
import type { kernels as twins } from "../../src/maps/kernels.js";

export const kernels: Record<keyof typeof twins, unknown> = Object.freeze({
  sweepBox: native("quadcade_sweepBox"),
  findTile: native("quadcade_findTile"),
});
