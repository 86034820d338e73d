import { Button } from "../../console/buttons.js";
import { Colour } from "../../graphics/palette.js";
import { Character, type Scene, type SceneNode } from "../../graphics/scene.js";
import { Field } from "../../graphics/scene-format.js";
import type { Match } from "./match.js";
import { answerIndex, QUESTIONS } from "./questions.js";
import { Sheet } from "./sheet-view.js";

const enum Place {
  Middle = Sheet.Left + Sheet.Width / 2,
  /** Of the ticks and arrows. */
  Right = Sheet.Left + 216,
  Top = 8,
  Pitch = 84,
  /** Below the top of a question. */
  Arrows = 34,
  HelpTop = Top + 4 * Pitch + 6,
  HelpColumns = 19,
}

/** A question's nodes follow its box. */
const enum Nodes {
  Title = Field.Count,
  Tick = 2 * Field.Count,
  Answer = 3 * Field.Count,
  Question = 4 * Field.Count,
}

const words = (...answers: string[]) => Object.freeze(answers.map((each) => Object.freeze(each.split("|"))));

/** For each answer to each question: how it is shown, then two lines that explain it. */
const WORDS = Object.freeze([
  words(...[1, 2, 3, 4].map((players) => `${players}|Ten turns each,|two balls a turn`)),
  words("1 slow|The ball sweeps|slowly as you aim", "2 fast|The ball sweeps|twice as fast"),
  words("no|The ball goes just|where you aim", "yes|The ball slips a|little as it leaves"),
  words("classic|A strike scores 30|and a spare 15", "ten-pin|Strikes and spares|add your next balls"),
]);
const TITLES = Object.freeze(QUESTIONS.map((question) => question.toUpperCase()));

/** The questions, where the score sheet will be. */
export class QuestionsView {
  readonly #match: Match;
  #questions: SceneNode = 0;
  #arrows: SceneNode = 0;
  #help: SceneNode = 0;
  #best: SceneNode = 0;

  constructor(match: Match) {
    this.#match = match;
  }

  layOut(scene: Scene): void {
    scene.box(Sheet.Left, 0, Sheet.Width, Sheet.Height, Colour.Black);
    this.#questions = scene.count * Field.Count;
    for (let at = 0; at < QUESTIONS.length; at++) {
      const top = Place.Top + at * Place.Pitch;
      scene.box(Sheet.Left + 8, top, Sheet.Width - 16, Place.Pitch - 8, Colour.Navy);
      scene.centredText(Place.Middle, top + 10, TITLES[at], Colour.Sky);
      scene.text(Place.Right, top + 10, "✓", Colour.Green);
      scene.text(0, top + 36, "", Colour.Grey, 2, 7);
    }
    this.#arrows = scene.text(0, 0, "▲", Colour.White);
    scene.attach(scene.text(0, 18, "▼", Colour.White));
    this.#help = scene.text(0, Place.HelpTop, "", Colour.Ice, 1, Place.HelpColumns);
    scene.text(0, Place.HelpTop + 20, "", Colour.Ice, 1, Place.HelpColumns);
    this.#best = scene.text(Place.Middle + 24, Sheet.Height - 32, "", Colour.Yellow, 1, 3);
    scene.attach(scene.text(-84, 0, "★ Best", Colour.Yellow));
  }

  /** Call it when the match has a new revision. */
  draw(scene: Scene): void {
    const { question, options, best } = this.#match;
    for (let at = 0; at < QUESTIONS.length; at++) {
      const node = this.#questions + at * Nodes.Question;
      const asked = at === question;
      const lines = WORDS[at][answerIndex(options, QUESTIONS[at])];
      scene.setColour(node, asked ? Colour.Blue : Colour.Navy);
      scene.setColour(node + Nodes.Title, asked ? Colour.White : Colour.Sky);
      scene.show(node + Nodes.Tick, at < question);
      scene.setColour(
        node + Nodes.Answer,
        asked ? Colour.Yellow : at < question ? Colour.White : Colour.Grey,
      );
      setCentred(scene, node + Nodes.Answer, lines[0], 2);
      if (!asked) continue;
      setCentred(scene, this.#help, lines[1], 1);
      setCentred(scene, this.#help + Field.Count, lines[2], 1);
    }
    scene.move(this.#arrows, Place.Right, Place.Top + question * Place.Pitch + Place.Arrows);
    scene.show(this.#best, best > 0);
    scene.setNumber(this.#best, best);
  }
}

/** The button that a click stands for: the asked question's arrows are Up and Down, and all else accepts. */
export function buttonAt(x: number, y: number, question: number): Button {
  const below = y - Place.Top - question * Place.Pitch;
  if (x < Place.Right - Character.Width || below < 0 || below >= Place.Pitch) return Button.Restart;
  return below < Place.Arrows + Character.Height ? Button.Up : Button.Down;
}

function setCentred(scene: Scene, node: SceneNode, text: string, zoom: number): void {
  scene.setText(node, text);
  scene.move(node, Place.Middle - ((text.length * Character.Width * zoom) >> 1), scene.nodes[node + Field.Y]);
}
