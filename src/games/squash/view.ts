import { Colour } from "../../graphics/palette.js";
import type { Scene, SceneNode } from "../../graphics/scene.js";
import { SCREEN_WIDTH } from "../../graphics/scene-format.js";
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
  #shownPhase: Phase | undefined;
  #shownScore = 0;
  #shownLives = 0;
  #background: SceneNode = 0;
  #scoreLine: ScoreLine | undefined;

  draw(scene: Scene, rules: SquashRules, fresh: boolean, withScoreLine: boolean): void {
    if (fresh) {
      this.#background = scene.clear(Colour.Blue);
      this.#scoreLine = withScoreLine ? new ScoreLine(scene) : undefined;
      this.#paddle = scene.box(0, 0, Court.PaddleWidth, Court.PaddleHeight, Colour.Yellow);
      this.#ball = scene.box(0, 0, Court.BallSize, Court.BallSize, Colour.White);
      this.#shownPhase = undefined;
    }
    scene.move(this.#ball, rules.ballX, rules.ballY);
    scene.move(this.#paddle, Court.PaddleX, rules.paddleY);
    if (rules.phase !== this.#shownPhase) {
      this.#shownPhase = rules.phase;
      scene.setColour(this.#background, BACKGROUNDS[rules.phase]);
      this.#scoreLine?.showPhase(scene, rules.phase);
    } else if (rules.score === this.#shownScore && rules.lives === this.#shownLives) {
      return;
    }
    this.#shownScore = rules.score;
    this.#shownLives = rules.lives;
    this.#scoreLine?.showFigures(scene, rules.score, rules.lives);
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

  showPhase(scene: Scene, phase: Phase): void {
    const ink = phase === Phase.Won ? Colour.Navy : Colour.Ice;
    for (let at = 0; at < this.#all.length; at++) scene.setColour(this.#all[at], ink);
    for (let each = 0; each < HEADLINES.length; each++) scene.show(this.#headlines[each], each === phase);
  }

  showFigures(scene: Scene, score: number, lives: number): void {
    scene.setNumber(this.#score, score);
    for (let life = 0; life < Match.Lives; life++) scene.show(this.#hearts[life], life < lives);
  }
}
