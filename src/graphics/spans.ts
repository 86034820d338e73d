// Circles and polygons, one row of dots at a time. The twin of hardware/renderer/spans.c.

/** The first and the last dot of a run. */
export type Span = [first: number, last: number];

/** How far a circle reaches each way in a row, or −1. Adding the radius once rounds off its four tips. */
function reachOf(radius: number, row: number): number {
  return Math.abs(row) > radius ? -1 : Math.floor(Math.sqrt(radius * radius + radius - row * row));
}

export function circleSpans(radius: number, row: number, filled: boolean): Span[] {
  const outer = reachOf(radius, row);
  const inner = Math.min(reachOf(radius, Math.abs(row) + 1), outer - 1);
  if (filled || inner < 0) return [[-outer, outer]];
  return [
    [-outer, -inner - 1],
    [inner + 1, outer],
  ];
}

/** A filled polygon is its outline, and what lies between each odd crossing of an edge and the next. */
export function polygonSpans(corners: readonly [number, number][], row: number, filled: boolean): Span[] {
  const spans: Span[] = [];
  const crossings: number[] = [];
  corners.forEach((corner, at) => {
    const next = corners[(at + 1) % corners.length];
    const [[x0, y0], [x1, y1]] = corner[1] <= next[1] ? [corner, next] : [next, corner];
    if (row < y0 || row > y1) return;
    const [near, far] = edgeSpan(Math.abs(x1 - x0), y1 - y0, row - y0);
    spans.push(x1 < x0 ? [x0 - far, x0 - near] : [x0 + near, x0 + far]);
    if (filled && row < y1) crossings.push(spans[spans.length - 1][0]);
  });
  crossings.sort((one, other) => one - other);
  for (let at = 0; at < crossings.length; at += 2) spans.push([crossings[at], crossings[at + 1]]);
  return spans;
}

/** The dots of a line from (0, 0) to (across, down) in one of its rows: those that Bresenham's would take. */
function edgeSpan(across: number, down: number, row: number): Span {
  if (down === 0) return [0, across];
  if (across <= down) {
    const dot = Math.floor((2 * across * row + down) / (2 * down));
    return [dot, dot];
  }
  const start = (row: number) => (row === 0 ? 0 : Math.ceil(((2 * row - 1) * across) / (2 * down)));
  return [start(row), row === down ? across : start(row + 1) - 1];
}
