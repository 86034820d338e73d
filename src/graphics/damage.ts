// Which regions of a display differ between two scenes. The twin of hardware/renderer/damage.c.

import { areaOf, boundsOf, grown, intersection, isEmpty, type Region } from "./region.js";
import { Grid, Kind } from "./scene-format.js";
import { RegionCost } from "./sending.js";
import { cellOf, overhangOfTiles, type Shape, tileOf } from "./shapes.js";

const MAX_REGIONS = 160;

export class Damage {
  readonly regions: Region[] = [];

  constructor(private readonly display: Region) {}

  /** Adds what differs between one node as it was and as it is. */
  addChange(before: Shape | undefined, after: Shape | undefined): void {
    if (!before || !after) {
      const only = before ?? after;
      if (only) this.add(only);
    } else if (!looksAlike(before, after)) {
      this.#addBoth(before, after);
    } else if (after.kind === Kind.Box) {
      this.#addUncovered(before, after);
      this.#addUncovered(after, before);
    } else if (!samePlace(before, after)) {
      this.#addBoth(before, after);
    } else if (after.kind === Kind.Bar) {
      this.add({ ...after, left: Math.min(before.x, after.x), right: Math.max(before.x, after.x) });
    } else if (after.kind !== Kind.BoxOutline) {
      this.#addInside(before, after);
    }
  }

  /** Two shapes that look alike and cover the same part of the display. */
  #addInside(before: Shape, after: Shape): void {
    const { kind, width, height, bytes } = after;
    const differs = (byte: number, at: number) => byte !== before.bytes[at];
    if (before.x !== after.x || before.y !== after.y || before.width !== width || before.height !== height) {
      this.add(after);
    } else if (kind === Kind.Text) {
      for (let at = 0; at < width; at++) if (differs(bytes[at], at)) this.add(cellOf(after, at));
    } else if (kind === Kind.Tiles && !bytes.subarray(0, Grid.Cells).some(differs)) {
      const overhang = overhangOfTiles(after) * after.style * after.dot;
      for (let at = 0; at < width * height; at++)
        if (tileOf(before, at) !== tileOf(after, at)) this.add(grown(cellOf(after, at), overhang));
    } else if (kind === Kind.Sprite ? before.data !== after.data : bytes.some(differs)) {
      this.add(after);
    }
  }

  add(changed: Region): void {
    const { regions } = this;
    let region = intersection(changed, this.display);
    if (isEmpty(region)) return;
    for (let index = regions.length - 1; index >= 0; index--) {
      if (!worthJoining(region, regions[index])) continue;
      region = boundsOf(region, regions[index]);
      regions[index] = regions[regions.length - 1];
      regions.pop();
      // The larger region may now reach some that were passed over.
      index = regions.length;
    }
    if (regions.length < MAX_REGIONS) {
      regions.push(region);
    } else {
      const growths = regions.map((other) => areaOf(boundsOf(region, other)) - areaOf(other));
      const cheapest = growths.indexOf(Math.min(...growths));
      regions[cheapest] = boundsOf(region, regions[cheapest]);
    }
  }

  #addBoth(a: Region, b: Region): void {
    if (worthJoining(a, b)) {
      this.add(boundsOf(a, b));
    } else {
      this.add(a);
      this.add(b);
    }
  }

  /** The part of `box` outside `cover`: strips above, below, left and right. */
  #addUncovered(box: Region, cover: Region): void {
    const shared = intersection(box, cover);
    if (isEmpty(shared)) {
      this.add(box);
      return;
    }
    this.add({ ...box, bottom: shared.top });
    this.add({ ...box, top: shared.bottom });
    this.add({ ...shared, left: box.left, right: shared.left });
    this.add({ ...shared, left: shared.right, right: box.right });
  }
}

function looksAlike(a: Shape, b: Shape): boolean {
  return a.kind === b.kind && a.colour === b.colour && a.style === b.style && a.flags === b.flags;
}

function samePlace(a: Region, b: Region): boolean {
  return a.left === b.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;
}

function worthJoining(a: Region, b: Region): boolean {
  if (a.left > b.right || b.left > a.right || a.top > b.bottom || b.top > a.bottom) return false;
  return areaOf(boundsOf(a, b)) <= areaOf(a) + areaOf(b) + RegionCost.Direct;
}
