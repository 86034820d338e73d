import type { Replies } from "./messages.js";

/** In bytes of a board's heap. */
const enum Room {
  /** What a line takes besides its characters. */
  Line = 24,
  FetchAt = 1024,
  Most = 4096,
}

/** A game's log on its way to the host. It is bounded, since it lies in the heap that the game needs. */
export class LogBuffer {
  #lines: string[] = [];
  #bytes = 0;
  #dropped = 0;

  get waiting(): boolean {
    return this.#bytes > 0;
  }

  /** Time should stop until the host has fetched the lines. */
  get needsFetching(): boolean {
    return this.#bytes >= Room.FetchAt;
  }

  add(line: string): void {
    if (this.#bytes >= Room.Most) {
      this.#dropped++;
    } else {
      this.#lines.push(line);
      this.#bytes += line.length + Room.Line;
    }
  }

  take(): Replies["log"] {
    const taken = { lines: this.#lines, dropped: this.#dropped };
    this.#lines = [];
    this.#bytes = this.#dropped = 0;
    return taken;
  }
}
