/// <reference path="./sdk.d.ts" />
// The program that `quadcade bench --compare` builds with the Moddable SDK. Its C half is host-sim/bench/comparison.
import { Crowd } from "../../guest/crowd.js";
import { CONTENDERS, type Contender, FRAMES, type Panel, Rally, SCENES, Size } from "./contest.js";
import { PIU } from "./piu.js";
import { POCO } from "./poco.js";
import { QUADCADE } from "./quadcade.js";
import { Swarm } from "./swarm.js";

const drawNothing = () => () => {};
const RULES: Contender = Object.freeze({ squash: drawNothing, crowd: drawNothing, swarm: drawNothing });
const BY_NAME = Object.freeze({ rules: RULES, quadcade: QUADCADE, piu: PIU, poco: POCO });

class CountingPanel extends Native("comparison_panel_destructor") implements Panel {
  readonly width = Size.Width;
  readonly height = Size.Height;
  readonly c_dispatch = this;
  readonly pixelFormat = native<number>("comparison_panel_open").call(this);

  /** Poco then paints into the two halves of its buffer in turn. */
  get async(): boolean {
    return true;
  }

  /** Piu starts and stops a timer through these. */
  start(): void {}
  stop(): void {}

  /** Callgrind and the panel count from one mark to the next. */
  mark(): void {
    native("profiler_mark").call(this);
  }

  /** Writes the counts, then the picture. */
  report(): void {
    native("comparison_panel_report").call(this);
  }
}

/** `entry` is the contender's index, times the number of scenes, plus the scene's. */
export default function main(entry: number, assets: ArrayBuffer): void {
  const contender = BY_NAME[CONTENDERS[Math.floor(entry / SCENES.length)]];
  const panel = new CountingPanel();
  const model = new [Rally, Crowd, Swarm][entry % SCENES.length]();
  let draw: () => void;
  if (model instanceof Rally) draw = contender.squash(model.rules, panel);
  else if (model instanceof Crowd) draw = contender.crowd(model, panel, assets);
  else draw = contender.swarm(model, panel, assets);
  draw();
  panel.mark();
  for (let frame = 0; frame < FRAMES; frame++) {
    model.step();
    draw();
  }
  panel.mark();
  panel.report();
}
