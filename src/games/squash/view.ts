import { Colour, SCREEN_WIDTH, type Scene, type SceneNode } from "../../index.js";
import { Court, Match, Phase, type SquashRules } from "./rules.js";
import type { Words } from "./text/words.js";

/** By phase. */
const BACKGROUNDS = Object.freeze([Colour.Blue, Colour.Blue, Colour.Green, Colour.Red]);

const enum Row {
  Figures = 4,
  Hint = 24,
}

export class SquashView {
  #ball: SceneNode = 0;
  #paddle: SceneNode = 0;
  #shownPaddleY = 0;
  #shownEvents: number | undefined;
  #background: SceneNode = 0;
  #scoreLine: ScoreLine | undefined;

  /** Without `words`, there is no score line. */
  layOut(scene: Scene, words?: Words): void {
    this.#background = scene.clear(Colour.Blue);
    this.#scoreLine = words && new ScoreLine(scene, words);
    this.#paddle = scene.box(
      Court.PaddleX,
      this.#shownPaddleY,
      Court.PaddleWidth,
      Court.PaddleHeight,
      Colour.Yellow,
    );
    this.#ball = scene.box(0, 0, Court.BallSize, Court.BallSize, Colour.White);
    this.#shownEvents = undefined;
  }

  draw(scene: Scene, rules: SquashRules): void {
    scene.move(this.#ball, rules.ballX, rules.ballY);
    if (rules.paddleY !== this.#shownPaddleY) {
      this.#shownPaddleY = rules.paddleY;
      scene.move(this.#paddle, Court.PaddleX, rules.paddleY);
    }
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
  /** By phase. */
  readonly #headlines: SceneNode[];
  readonly #hint: SceneNode;
  readonly #all: SceneNode[];

  constructor(scene: Scene, words: Words) {
    this.#score = scene.text(84, Row.Figures, "", Colour.Ice, 1, 2);
    this.#hearts = Array.from({ length: Match.Lives }, (_, life) =>
      scene.text(584 + life * 16, Row.Figures, "♥", Colour.Ice),
    );
    this.#headlines = ["SQUASH", words.firstTo(Match.WinningScore), words.won, words.lost].map((text) =>
      scene.centredText(SCREEN_WIDTH / 2, Row.Figures, text, Colour.Ice),
    );
    const labels = [
      scene.text(12, Row.Figures, words.score, Colour.Ice),
      scene.text(512, Row.Figures, words.lives, Colour.Ice),
    ];
    this.#hint = scene.centredText(SCREEN_WIDTH / 2, Row.Hint, words.hint, Colour.Ice);
    this.#all = [...labels, this.#hint, this.#score, ...this.#hearts, ...this.#headlines];
  }

  show(scene: Scene, { phase, score, lives }: SquashRules): void {
    const ink = phase === Phase.Won ? Colour.Navy : Colour.Ice;
    for (let at = 0; at < this.#all.length; at++) scene.setColour(this.#all[at], ink);
    for (let each = 0; each < this.#headlines.length; each++)
      scene.show(this.#headlines[each], each === phase);
    // In a rally, Restart would throw the game away.
    scene.show(this.#hint, phase !== Phase.Playing);
    scene.setNumber(this.#score, score);
    for (let life = 0; life < Match.Lives; life++) scene.show(this.#hearts[life], life < lives);
  }
}
