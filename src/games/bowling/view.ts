import { Colour } from "../../graphics/palette.js";
import type { Scene, SceneNode } from "../../graphics/scene.js";
import { SCREEN_WIDTH } from "../../graphics/scene-format.js";
import { ART } from "./art.js";
import { BannerView } from "./banner-view.js";
import { LaneView } from "./lane-view.js";
import { type Match, Phase } from "./match.js";
import { Alley } from "./perspective.js";
import { QuestionsView } from "./questions-view.js";
import type { ScoreCard } from "./score-card.js";
import { SheetView } from "./sheet-view.js";
import { SignView } from "./sign-view.js";

/** The whole picture. Each part does as little as it can in a frame where the match has no new revision. */
export class BowlingView {
  #revision = 0;
  readonly #match: Match;
  readonly #lane: LaneView;
  readonly #sign: SignView;
  readonly #banner: BannerView;
  readonly #sheet: SheetView;
  readonly #questions: QuestionsView;
  /** The cards that the sheet is laid out for. There are none while the questions show. */
  #cards: ScoreCard[] | undefined;
  #hint: SceneNode = 0;
  #nodesUnderPanel = 0;
  #nodesUnderBanner = 0;

  constructor(match: Match) {
    this.#match = match;
    this.#lane = new LaneView(match);
    this.#sign = new SignView(match);
    this.#banner = new BannerView(match);
    this.#sheet = new SheetView(match);
    this.#questions = new QuestionsView(match);
  }

  draw(scene: Scene, fresh: boolean): void {
    const changed = fresh || this.#match.revision !== this.#revision;
    if (changed) this.#revise(scene, fresh);
    this.#lane.draw(scene, changed);
    this.#sign.draw(scene, changed);
    this.#banner.draw(scene);
  }

  #revise(scene: Scene, fresh: boolean): void {
    const match = this.#match;
    const asking = match.phase === Phase.Setup;
    const panel = asking ? this.#questions : this.#sheet;
    const cards = asking ? undefined : match.cards;
    this.#revision = match.revision;
    if (fresh) {
      scene.clear(Colour.Black, ART);
      this.#lane.layOut(scene);
      this.#sign.layOut(scene);
      this.#nodesUnderPanel = scene.count;
    }
    if (fresh || cards !== this.#cards) {
      this.#cards = cards;
      scene.truncate(this.#nodesUnderPanel);
      panel.layOut(scene);
      this.#hint = layOutHint(
        scene,
        asking ? "▲▼ change   Restart: accept" : "▲ hook left   ▼ hook right   Restart: throw",
      );
      this.#nodesUnderBanner = scene.count;
    }
    panel.draw(scene);
    scene.show(this.#hint, asking || match.phase === Phase.Aiming);
    scene.truncate(this.#nodesUnderBanner);
    this.#banner.layOut(scene);
    if (match.phase === Phase.Finished) layOutHint(scene, "Restart: new game");
  }
}

function layOutHint(scene: Scene, hint: string): SceneNode {
  return scene.centredText(SCREEN_WIDTH / 2, 2 * Alley.Bottom + 6, hint, Colour.White);
}
