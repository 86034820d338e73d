import type { Board } from "../../../../hardware/boards/board.js";
import type { DisplayWidth, SceneData } from "../../../../src/graphics/scene-format.js";
import { regionCostOf } from "../../../../src/graphics/sending.js";
import type { CheckedDisplay } from "../../../../src/link/link-host.js";
import type { Figures } from "../../../../src/link/messages.js";
import type { CountingDisplay, Runner } from "../../../engines/xs/guest/runner.js";

/** What Poco and a board's drivers keep in the heap. tests/faults/boundaries.js holds this against the real image. */
const DRIVER_BYTES = 3072;

/** The C renderer, drawing into memory. At each frame it counts all the script that ran, the link's own too. */
export class EmulatedDisplay implements CheckedDisplay {
  readonly drivers = new ArrayBuffer(DRIVER_BYTES);
  #frames = 0;
  #computrons = 0;
  #allocatedBytes = 0;
  #peakHeapBytes = 0;
  #collectionsBefore = 0;
  readonly #width: DisplayWidth;
  readonly #display: CountingDisplay;

  constructor(
    private readonly runner: Runner,
    display: Board["display"],
  ) {
    this.#width = display.width;
    this.#display = runner.openDisplay(display.width, regionCostOf(display));
  }

  show(scene: SceneData): void {
    const runner = this.runner;
    this.#display.show(scene);
    this.#computrons += runner.takeComputrons();
    this.#frames++;
    const allocatedBytes = runner.allocatedBytes();
    if (allocatedBytes !== this.#allocatedBytes) this.#samplePeak();
    this.#allocatedBytes = allocatedBytes;
    runner.takeComputrons();
  }

  readBack(): { width: number; checksum: number } {
    return { width: this.#width, checksum: this.#display.checksum() };
  }

  /** Since the last call. */
  takeFigures(): Figures {
    this.#samplePeak();
    const collections = this.runner.collections();
    const figures = {
      computrons: this.#computrons + this.runner.takeComputrons(),
      frames: this.#frames,
      peakHeapBytes: this.#peakHeapBytes,
      collections: collections - this.#collectionsBefore,
    };
    this.#frames = this.#computrons = this.#peakHeapBytes = 0;
    this.#collectionsBefore = collections;
    return figures;
  }

  #samplePeak(): void {
    this.#peakHeapBytes = Math.max(this.#peakHeapBytes, this.runner.liveBytes());
  }
}
