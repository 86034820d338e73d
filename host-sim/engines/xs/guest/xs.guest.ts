// The `xs` target: the link's server, with a display that meters each frame.
import type { DisplayWidth, SceneData } from "../../../../src/graphics/scene-format.js";
import type { CheckedDisplay } from "../../../../src/link/link-host.js";
import { LinkServer } from "../../../../src/link/link-server.js";
import type { Figures } from "../../../../src/link/messages.js";
import { gamesOf } from "./games.js";
import type { CountingDisplay, Runner } from "./runner.js";

/** Counts all the script that ran since the last frame, so the link's own work is in its figures too. */
class MeteredDisplay implements CheckedDisplay {
  #frames = 0;
  #computrons = 0;
  #allocatedBytes = 0;
  #peakHeapBytes = 0;
  #collectionsBefore = 0;
  readonly #runner: Runner<DisplayWidth>;
  readonly #display: CountingDisplay;

  constructor(runner: Runner<DisplayWidth>) {
    this.#runner = runner;
    this.#display = runner.openDisplay(runner.data);
  }

  show(scene: SceneData): void {
    const runner = this.#runner;
    this.#display.show(scene);
    this.#computrons += runner.takeComputrons();
    this.#frames++;
    const allocatedBytes = runner.allocatedBytes();
    if (allocatedBytes !== this.#allocatedBytes) this.#samplePeak();
    this.#allocatedBytes = allocatedBytes;
    runner.takeComputrons();
  }

  readBack(): { width: number; checksum: number } {
    return { width: this.#runner.data, checksum: this.#display.checksum() };
  }

  /** Since the last call. */
  takeFigures(): Figures {
    this.#samplePeak();
    const collections = this.#runner.collections();
    const figures = {
      computrons: this.#computrons + this.#runner.takeComputrons(),
      frames: this.#frames,
      peakHeapBytes: this.#peakHeapBytes,
      collections: collections - this.#collectionsBefore,
    };
    this.#frames = this.#computrons = this.#peakHeapBytes = 0;
    this.#collectionsBefore = collections;
    return figures;
  }

  #samplePeak(): void {
    this.#peakHeapBytes = Math.max(this.#peakHeapBytes, this.#runner.liveBytes());
  }
}

export default function main(runner: Runner<DisplayWidth>): () => boolean {
  const display = new MeteredDisplay(runner);
  const figures = () => display.takeFigures();
  const host = { name: "xs", games: gamesOf(runner), speaker: { tone() {} }, display, figures };
  const server = new LinkServer(host, (bytes) => runner.write(bytes));
  const input = new Uint8Array(256);
  return () => {
    const count = runner.read(input);
    if (count > 0) server.receive(input.subarray(0, count));
    return count >= 0;
  };
}
