import { ART_SCALE, type Bursts, Colour, type Scene, type SceneNode } from "../../../index.js";
import { RANGE_DOT } from "../art/atlas.js";
import { Cancel, type Controls, List } from "../controls/controls.js";
import type { TowerKind } from "../data/figures.js";
import type { Battle } from "../rules/battle.js";
import { type BoardLayout, halfOf } from "./layout.js";

const DOT_FRAMES = Int16Array.of(RANGE_DOT);
/** In the rules' units, the longest range would not fit a radius. */
const IN_ART_PIXELS = Object.freeze({ camera: Object.freeze({ left: 0, top: 0, scale: ART_SCALE }) });

/** The cursor, the tower that is about to be bought, and the range of the one that the shop describes. */
export class CursorView {
  readonly #preview: SceneNode;
  readonly #cursor: SceneNode;

  constructor(
    private readonly scene: Scene,
    private readonly layout: BoardLayout,
    private readonly range: Bursts,
  ) {
    this.#cursor = scene.sprite(0, 0, layout.tileSet.cursor, 1, Colour.Yellow);
    const inset = halfOf(layout.tileSide + 2) - halfOf(layout.cast.side);
    this.#preview = scene.attach(scene.sprite(inset, inset, layout.cast.towers));
    this.range.show(scene, DOT_FRAMES, IN_ART_PIXELS);
  }

  draw({ level, towers }: Battle, controls: Controls, described: TowerKind): void {
    const scene = this.scene;
    const layout = this.layout;
    const onBoard = controls.site >= 0;
    const tile = onBoard ? controls.site : level.base;
    const half = halfOf(layout.tileSide + 2);
    const x = layout.screenX(level.centreX(tile));
    const y = layout.screenY(level.centreY(tile));
    scene.move(this.#cursor, x - half, y - half);
    scene.show(this.#cursor, onBoard || controls.onOffers);
    scene.setImage(this.#preview, layout.cast.towers + controls.selected);
    scene.show(this.#preview, controls.list === List.Shop && controls.choice !== Cancel.Shop);

    const radius = onBoard ? layout.artPixels(towers.ranges[described]) : 0;
    if (radius > 0) this.range.add(x / ART_SCALE, y / ART_SCALE, radius, Colour.Yellow);
    else this.range.clear();
  }
}
