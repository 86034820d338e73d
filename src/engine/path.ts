import { coordinateAt } from "./twins/polyline.js";

/** A line through some points, for `Actors` to walk along. */
export class Path {
  /** The first point's x and y, then the second's, and so on. */
  readonly points: Int16Array;
  /** From the first point to each, along the path. */
  readonly distances: Int32Array;
  readonly length: number;

  constructor(points: ArrayLike<number>) {
    if (!(points.length >= 4 && points.length % 2 === 0))
      throw new RangeError("a path is an x and a y for each of two points or more");
    const places = new Int16Array(points);
    const distances = new Int32Array(places.length >> 1);
    let length = 0;
    for (let at = 2, across = 0, down = 0; at < places.length; at += 2) {
      across = places[at] - places[at - 2];
      down = places[at + 1] - places[at - 1];
      length += Math.round(Math.sqrt(across * across + down * down));
      distances[at >> 1] = length;
    }
    this.points = places;
    this.distances = distances;
    this.length = length;
  }

  xAt(distance: number): number {
    return coordinateAt(this.points, this.distances, distance, 0);
  }

  yAt(distance: number): number {
    return coordinateAt(this.points, this.distances, distance, 1);
  }
}
