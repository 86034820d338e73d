import { Colour } from "../../graphics/palette.js";
import type { Scene, SceneNode } from "../../graphics/scene.js";
import { SCREEN_WIDTH } from "../../graphics/scene-format.js";
import { Court, Match, Phase, type SquashRules } from "./rules.js";

/** By phase. */
const BACKGROUNDS = Object.freeze([Colour.Blue, Colour.Blue, Colour.Green, Colour.Red]);
const INKS = Object.freeze([Colour.Ice, Colour.Ice, Colour.Navy, Colour.Ice]);
const HEADLINES = Object.freeze(["SQUASH", "First to 10", "You win!", "Game over"]);

const enum Row {
  Figures = 4,
  Hint = 24,
}

export class SquashView {
  #ball: SceneNode = 0;
  #paddle: SceneNode = 0;
  #shownPhase = Phase.Ready;
  #shownScore = 0;
  #shownLives = 0;
  #score: SceneNode = 0;
  readonly #hearts: SceneNode[] = [];

  draw(scene: Scene, rules: SquashRules, fresh: boolean, scoreLine: boolean): void {
    if (fresh || rules.phase !== this.#shownPhase) this.#layOut(scene, rules.phase, scoreLine);
    scene.move(this.#ball, rules.ballX, rules.ballY);
    scene.move(this.#paddle, Court.PaddleX, rules.paddleY);
    if (!scoreLine || (rules.score === this.#shownScore && rules.lives === this.#shownLives)) return;
    this.#shownScore = rules.score;
    this.#shownLives = rules.lives;
    scene.setNumber(this.#score, rules.score);
    for (let life = 0; life < Match.Lives; life++) scene.show(this.#hearts[life], life < rules.lives);
  }

  #layOut(scene: Scene, phase: Phase, scoreLine: boolean): void {
    this.#shownPhase = phase;
    this.#shownScore = -1;
    scene.clear(BACKGROUNDS[phase]);
    if (scoreLine) {
      const ink = INKS[phase];
      scene.text(12, Row.Figures, SCORE_LABEL, ink);
      this.#score = scene.text(84, Row.Figures, SCORE_LABEL, ink, 1, 2);
      scene.text(512, Row.Figures, LIVES_LABEL, ink);
      for (let life = 0; life < Match.Lives; life++) {
        this.#hearts[life] = scene.text(584 + life * 16, Row.Figures, HEART, ink);
      }
      scene.centredText(SCREEN_WIDTH / 2, Row.Figures, HEADLINES[phase], ink);
      scene.centredText(SCREEN_WIDTH / 2, Row.Hint, HINT, ink);
    }
    this.#paddle = scene.box(Court.PaddleX, 0, Court.PaddleWidth, Court.PaddleHeight, Colour.Yellow);
    this.#ball = scene.box(0, 0, Court.BallSize, Court.BallSize, Colour.White);
  }
}

const SCORE_LABEL = "Score";
const LIVES_LABEL = "Lives";
const HEART = "♥";
const HINT = "Restart to play. Hold ▲ and ▼ for the menu.";
