import { Colour } from "../../graphics/palette.js";
import type { Scene, SceneNode } from "../../graphics/scene.js";
import { Field, SCREEN_WIDTH } from "../../graphics/scene-format.js";
import { Court, Match, Phase, type SquashRules } from "./rules.js";

/** By phase. */
const BACKGROUNDS = Object.freeze([Colour.Blue, Colour.Blue, Colour.Green, Colour.Red]);
const HEADLINES = Object.freeze(["SQUASH", `First to ${Match.WinningScore}`, "You win!", "Game over"]);

const enum Row {
  Figures = 4,
  Hint = 24,
}

export class SquashView {
  #ball: SceneNode = 0;
  #paddle: SceneNode = 0;
  #shownEvents: number | undefined;
  #background: SceneNode = 0;
  #scoreLine: ScoreLine | undefined;

  draw(scene: Scene, rules: SquashRules, fresh: boolean, withScoreLine: boolean): void {
    if (fresh) {
      this.#background = scene.clear(Colour.Blue);
      this.#scoreLine = withScoreLine ? new ScoreLine(scene) : undefined;
      this.#paddle = scene.box(Court.PaddleX, 0, Court.PaddleWidth, Court.PaddleHeight, Colour.Yellow);
      this.#ball = scene.box(0, 0, Court.BallSize, Court.BallSize, Colour.White);
      this.#shownEvents = undefined;
    }
    // Two calls of `scene.move` would be a sixth of all that it takes to draw the frame.
    const nodes = scene.nodes;
    const ball = this.#ball;
    nodes[ball + Field.X] = rules.ballX;
    nodes[ball + Field.Y] = rules.ballY;
    nodes[this.#paddle + Field.Y] = rules.paddleY;
    if (rules.events === this.#shownEvents) return;
    this.#shownEvents = rules.events;
    scene.setColour(this.#background, BACKGROUNDS[rules.phase]);
    this.#scoreLine?.show(scene, rules);
  }
}

/** Every text is laid out once, and later only shown, hidden or recoloured, so that play makes no garbage. */
class ScoreLine {
  readonly #score: SceneNode;
  readonly #hearts: SceneNode[];
  readonly #headlines: SceneNode[];
  readonly #all: SceneNode[];

  constructor(scene: Scene) {
    this.#score = scene.text(84, Row.Figures, "", Colour.Ice, 1, 2);
    this.#hearts = Array.from({ length: Match.Lives }, (_, life) =>
      scene.text(584 + life * 16, Row.Figures, "♥", Colour.Ice),
    );
    this.#headlines = HEADLINES.map((text) =>
      scene.centredText(SCREEN_WIDTH / 2, Row.Figures, text, Colour.Ice),
    );
    this.#all = [
      scene.text(12, Row.Figures, "Score", Colour.Ice),
      scene.text(512, Row.Figures, "Lives", Colour.Ice),
      scene.centredText(
        SCREEN_WIDTH / 2,
        Row.Hint,
        "Restart to play. Hold ▲ and ▼ for the menu.",
        Colour.Ice,
      ),
      this.#score,
      ...this.#hearts,
      ...this.#headlines,
    ];
  }

  show(scene: Scene, { phase, score, lives }: SquashRules): void {
    const ink = phase === Phase.Won ? Colour.Navy : Colour.Ice;
    for (let at = 0; at < this.#all.length; at++) scene.setColour(this.#all[at], ink);
    for (let each = 0; each < HEADLINES.length; each++) scene.show(this.#headlines[each], each === phase);
    scene.setNumber(this.#score, score);
    for (let life = 0; life < Match.Lives; life++) scene.show(this.#hearts[life], life < lives);
  }
}
