import { colourCount } from "./art-format.js";
import { CONSOLE_COLOURS, MAX_COLOURS } from "./palette.js";
import { Field, Flag, Kind, type SceneData } from "./scene-format.js";

/** Gives the colours that a game made with `rgb` their places in the palette, from its end down. */
export class OwnColours {
  /** As `SceneData.colours` has them. */
  bytes = new Uint8Array(0);
  #values = new Int32Array(0);
  /** Places are taken back in turn, so that the one taken has most likely left the display. */
  #nextTaken = 0;

  indexOf(colour: number, scene: SceneData): number {
    const known = this.#values.indexOf(colour);
    if (known >= 0) return MAX_COLOURS - 1 - known;
    const room = MAX_COLOURS - CONSOLE_COLOURS - colourCount(scene.art);
    const place = this.#values.length < room ? this.#grow() : this.#unused(scene, room);
    this.#values[place] = colour;
    return MAX_COLOURS - 1 - place;
  }

  #grow(): number {
    const values = new Int32Array(this.#values.length + 1);
    values.set(this.#values);
    this.#values = values;
    this.bytes = new Uint8Array(values.buffer);
    return values.length - 1;
  }

  #unused({ nodes, count }: SceneData, room: number): number {
    const used = new Uint8Array(MAX_COLOURS);
    for (let node = 0; node < count * Field.Count; node += Field.Count) {
      used[nodes[node + Field.Colour]] = 1;
      if ((nodes[node] & Flag.Kind) === Kind.Bar) used[nodes[node + Field.Style]] = 1;
    }
    for (let tried = 0; tried < room; tried++) {
      const place = this.#nextTaken;
      this.#nextTaken = (place + 1) % room;
      if (!used[MAX_COLOURS - 1 - place]) return place;
    }
    throw new RangeError(`a game shows ${MAX_COLOURS} colours at once, and its images leave ${room} for rgb`);
  }
}
