/** The x (`axis` 0) or y (1) at a distance along a path. Beyond either end, it is that end's. */
export function coordinateAt(
  points: Int16Array,
  distances: Int32Array,
  distance: number,
  axis: 0 | 1,
): number {
  let before = 0;
  let after = distances.length - 1;
  if (distance <= distances[before]) return points[axis];
  if (distance >= distances[after]) return points[2 * after + axis];
  while (after - before > 1) {
    const middle = (before + after) >> 1;
    if (distances[middle] <= distance) before = middle;
    else after = middle;
  }
  const from = points[2 * before + axis];
  const way = points[2 * after + axis] - from;
  return from + (((way * (distance - distances[before])) / (distances[after] - distances[before])) | 0);
}
