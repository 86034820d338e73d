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
  #words: Words | undefined;

  /** Has the next `draw` lay the screen out. Without `words`, there is no score line. */
  reset(words?: Words): void {
    this.#words = words;
    this.#shownEvents = undefined;
  }

  draw(scene: Scene, rules: SquashRules): void {
    if (rules.events !== this.#shownEvents) this.#layOut(scene, rules);
    scene.move(this.#ball, rules.ballX, rules.ballY);
    if (rules.paddleY === this.#shownPaddleY) return;
    this.#shownPaddleY = rules.paddleY;
    scene.move(this.#paddle, Court.PaddleX, rules.paddleY);
  }

  #layOut(scene: Scene, rules: SquashRules): void {
    const y = this.#shownPaddleY;
    this.#shownEvents = rules.events;
    scene.clear(BACKGROUNDS[rules.phase]);
    if (this.#words) drawScoreLine(scene, rules, this.#words);
    this.#paddle = scene.box(Court.PaddleX, y, Court.PaddleWidth, Court.PaddleHeight, Colour.Yellow);
    this.#ball = scene.box(0, 0, Court.BallSize, Court.BallSize, Colour.White);
  }
}

/** It makes no string, so that play leaves no garbage. */
function drawScoreLine(scene: Scene, { phase, score, lives }: SquashRules, words: Words): void {
  const ink = phase === Phase.Won ? Colour.Navy : Colour.Ice;
  scene.text(12, Row.Figures, words.score, ink);
  scene.setNumber(scene.text(84, Row.Figures, "", ink, 1, 2), score);
  scene.text(512, Row.Figures, words.lives, ink);
  for (let life = 0; life < Match.Lives; life++)
    scene.show(scene.text(584 + life * 16, Row.Figures, "♥", ink), life < lives);
  scene.centredText(SCREEN_WIDTH / 2, Row.Figures, words.headlines[phase], ink);
  // In a rally, Restart would throw the game away.
  scene.show(scene.centredText(SCREEN_WIDTH / 2, Row.Hint, words.hint, ink), phase !== Phase.Playing);
}
