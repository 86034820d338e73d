/** A rectangle of display pixels. `right` and `bottom` are just outside it. */
export interface Region {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function isEmpty(region: Region): boolean {
  return region.left >= region.right || region.top >= region.bottom;
}

export function areaOf(region: Region): number {
  return (region.right - region.left) * (region.bottom - region.top);
}

export function intersection(a: Region, b: Region): Region {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function boundsOf(a: Region, b: Region): Region {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function grown({ left, top, right, bottom }: Region, margin: number): Region {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function overlap(a: Region, b: Region): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
