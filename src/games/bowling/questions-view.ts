import { Button, Character, Colour, type Scene } from "../../index.js";
import type { Match } from "./match.js";
import { answerIndex, QUESTIONS } from "./questions.js";
import { drawNumber, Sheet } from "./sheet-view.js";
import type { Words } from "./text/words.js";

const enum Place {
  Middle = Sheet.Left + Sheet.Width / 2,
  /** Of the ticks and arrows. */
  Right = Sheet.Left + 216,
  Top = 8,
  Pitch = 84,
  /** Below the top of a question. */
  Arrows = 34,
  Answer = 36,
  HelpTop = Top + 4 * Pitch + 6,
  HelpPitch = 20,
  BestX = Middle + 24,
  BestY = Sheet.Height - 32,
}

/** The questions, where the score sheet will be. */
export function drawQuestions(scene: Scene, { question, options, best }: Match, words: Words): void {
  const linesOf = (at: number) => words.answers[at][answerIndex(options, QUESTIONS[at])];
  scene.box(Sheet.Left, 0, Sheet.Width, Sheet.Height, Colour.Black);
  for (let at = 0, top = Place.Top; at < QUESTIONS.length; at++, top += Place.Pitch) {
    const asked = at === question;
    const answerColour = asked ? Colour.Yellow : at < question ? Colour.White : Colour.Grey;
    scene.box(Sheet.Left + 8, top, Sheet.Width - 16, Place.Pitch - 8, asked ? Colour.Blue : Colour.Navy);
    scene.centredText(Place.Middle, top + 10, words.questions[at], asked ? Colour.White : Colour.Sky);
    scene.show(scene.text(Place.Right, top + 10, "✓", Colour.Green), at < question);
    scene.centredText(Place.Middle, top + Place.Answer, linesOf(at)[0], answerColour, 2);
  }
  scene.text(Place.Right, Place.Top + question * Place.Pitch + Place.Arrows, "▲", Colour.White);
  scene.attach(scene.text(0, 18, "▼", Colour.White));
  scene.centredText(Place.Middle, Place.HelpTop, linesOf(question)[1], Colour.Ice);
  scene.centredText(Place.Middle, Place.HelpTop + Place.HelpPitch, linesOf(question)[2], Colour.Ice);
  if (best === 0) return;
  drawNumber(scene, Place.BestX, Place.BestY, best, Colour.Yellow, 1, 3);
  scene.attach(
    scene.text(-(words.bestLabel.length + 1) * Character.Width, 0, words.bestLabel, Colour.Yellow),
  );
}

/** The question whose card a click is on, if any. */
export function questionAt(x: number, y: number): number | undefined {
  const question = Math.floor((y - Place.Top) / Place.Pitch);
  return x >= Sheet.Left && question >= 0 && question < QUESTIONS.length ? question : undefined;
}

/** The button that a click stands for: the asked question's arrows are Up and Down, and all else accepts. */
export function buttonAt(x: number, y: number, question: number): Button {
  const below = y - Place.Top - question * Place.Pitch;
  if (x < Place.Right - Character.Width || below < 0 || below >= Place.Pitch) return Button.Restart;
  return below < Place.Arrows + Character.Height ? Button.Up : Button.Down;
}
