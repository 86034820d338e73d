import type { Display, SceneData } from "../../../src/graphics/scene-format.js";
import type { CountingDisplay, Runner } from "../../engines/xs/guest/runner.js";
import { Column, type Plan } from "./bench-plan.js";

/** A display that writes a record of what each frame cost. A frame is all that ran since the last one was shown. */
export class Recorder implements Display {
  timeMs = 0;
  #on = false;
  #profiling = false;
  #computrons = 0;
  /** What `resume` and `pause` cost with nothing between them. */
  #overhead = 0;
  #allocatedBytes = 0;
  #collections = 0;
  #liveBytes = 0;
  /** Callgrind counts instructions from one mark to the next. */
  #marks = 0;
  readonly #record = new Int32Array(Column.Count);
  readonly #display: CountingDisplay;

  constructor(private readonly runner: Runner<Plan>) {
    this.#display = runner.openDisplay(runner.data.width, runner.data.regionCost);
    this.resume();
    this.pause();
    this.#overhead = this.#computrons;
  }

  measure(on: boolean): void {
    const runner = this.runner;
    this.#on = on;
    this.#computrons = 0;
    this.#allocatedBytes = runner.allocatedBytes();
    this.#collections = runner.collections();
    this.#liveBytes = runner.liveBytes();
    this.#profiling = on && runner.data.profile;
    runner.mark();
    this.#marks++;
  }

  /** The subject is about to run. What the player did since `pause` is not charged to it. */
  resume(): void {
    if (this.#profiling) this.runner.setProfiling(true);
    this.runner.takeComputrons();
  }

  pause(): void {
    const computrons = this.runner.takeComputrons();
    if (this.#profiling) this.runner.setProfiling(false);
    this.#computrons += computrons - this.#overhead;
  }

  show(scene: SceneData): void {
    this.#display.show(scene);
    this.pause();
    if (this.#on) this.#write();
    this.resume();
  }

  #write(): void {
    const runner = this.runner;
    const record = this.#record;
    const allocatedBytes = runner.allocatedBytes();
    const collections = runner.collections();
    // The heap cannot have grown without an allocation.
    if (allocatedBytes !== this.#allocatedBytes) this.#liveBytes = runner.liveBytes();
    record[Column.TimeMs] = this.timeMs;
    record[Column.Computrons] = this.#computrons;
    record[Column.Regions] = this.#display.regions();
    record[Column.PixelsSent] = this.#display.pixelsSent();
    record[Column.PixelsChanged] = this.#display.pixelsChanged();
    record[Column.AllocatedBytes] = allocatedBytes - this.#allocatedBytes;
    record[Column.Collections] = collections - this.#collections;
    record[Column.LiveBytes] = this.#liveBytes;
    record[Column.Mark] = this.#marks++;
    runner.write(record);
    runner.mark();
    this.#computrons = 0;
    this.#allocatedBytes = allocatedBytes;
    this.#collections = collections;
  }
}
