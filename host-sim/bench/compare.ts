// Builds one program with the installed SDK, in which each contender draws the same frames under callgrind.

import { readFileSync } from "node:fs";
import { buildDesktopProgram, startDesktopProgram } from "../engines/sdk/desktop-program.js";
import { DESKTOP_FOLDER, packageSources } from "../engines/sdk/project-files.js";
import { finish } from "../engines/xs/engine.js";
import { packagePath } from "../paths.js";
import { UserError } from "../user-error.js";
import { countInstructions, findValgrind } from "./callgrind.js";
import { CONTENDERS, FRAMES, SCENES } from "./comparison/guest/contest.js";
import { panelBytes, rounded } from "./frame-costs.js";
import { rivalAssets } from "./rival-assets.js";

/** Room for Piu's hundreds of objects. What each contender really holds is measured. */
const XS_MEMORY = { xsBytes: 1024 * 1024, firstChunkBytes: 256 * 1024 };
/** The three 32-bit counts that panel.c writes before the picture. */
const COUNT_BYTES = 12;

type SceneName = (typeof SCENES)[number];
type ContenderName = (typeof CONTENDERS)[number];

/** Of drawing alone, less what the rules take. All but the RAM are for one frame. A panel's bytes include commands. */
export const DRAWING_FIGURES = ["instructions", "pixelsSent", "panelBytes", "ramBytes"] as const;
type DrawingCosts = Readonly<Record<(typeof DRAWING_FIGURES)[number], number>>;

export interface Standing extends DrawingCosts {
  /** Each figure divided by Quadcade's. */
  readonly ratios: DrawingCosts;
}

export type Comparison = Record<SceneName, Record<Exclude<ContenderName, "rules">, Standing>>;

export async function compare(announce: (what: string) => void): Promise<Comparison> {
  findValgrind();
  const program = await buildProgram();
  const standings = async (scene: SceneName) => {
    announce(`${scene} in Quadcade, Piu and Poco`);
    const [rules, quadcade, piu, poco] = await Promise.all(
      CONTENDERS.map((name) => enter(program, name, scene)),
    );
    const drawing = ({ costs }: Entry) => combine(costs, rules.costs, (total, ofRules) => total - ofRules);
    const standing = (entry: Entry): Standing => {
      if (!entry.picture.equals(quadcade.picture))
        throw new UserError(`The contenders' pictures of ${scene} differ.`);
      return {
        ...drawing(entry),
        ratios: combine(drawing(entry), drawing(quadcade), (theirs, ours) => theirs / ours),
      };
    };
    return { quadcade: standing(quadcade), piu: standing(piu), poco: standing(poco) };
  };
  const comparison = {} as Comparison;
  for (const scene of SCENES) comparison[scene] = await standings(scene);
  return comparison;
}

/** The `sdk` target's program, with this folder's manifest and panel, and another module to start. */
function buildProgram(): Promise<string> {
  const sources = packageSources();
  const replace = (name: string, content: Buffer | string) =>
    sources.set(`${DESKTOP_FOLDER}/${name}`, content);
  for (const name of ["manifest.json", "panel.c"])
    replace(name, readFileSync(packagePath("host-sim/bench/comparison", name)));
  replace("entry.js", 'export { default } from "host-sim/bench/comparison/guest/main";');
  return buildDesktopProgram(sources, "RGB565LE");
}

interface Entry {
  readonly costs: DrawingCosts;
  /** The last frame. */
  readonly picture: Buffer;
}

async function enter(program: string, contender: ContenderName, scene: SceneName): Promise<Entry> {
  const entry = CONTENDERS.indexOf(contender) * SCENES.length + SCENES.indexOf(scene);
  const allButThePanel = ["--toggle-collect=comparison_receive", "--collect-atstart=yes"];
  const { result, parts } = await countInstructions(allButThePanel, (under) =>
    finish(startDesktopProgram(program, { argument: entry, ...XS_MEMORY, flash: rivalAssets(), under })),
  );
  const [regions, pixels, ramBytes] = [0, 4, 8].map((offset) => result.output.readUInt32LE(offset));
  return {
    costs: {
      instructions: parts[1] / FRAMES,
      pixelsSent: pixels / FRAMES,
      panelBytes: panelBytes(pixels, regions) / FRAMES,
      ramBytes,
    },
    picture: result.output.subarray(COUNT_BYTES),
  };
}

function combine(one: DrawingCosts, other: DrawingCosts, join: (one: number, other: number) => number) {
  const figures = DRAWING_FIGURES.map((figure) => [figure, rounded(join(one[figure], other[figure]))]);
  return Object.fromEntries(figures) as DrawingCosts;
}
