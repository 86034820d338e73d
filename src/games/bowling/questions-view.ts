import { Colour } from "../../graphics/palette.js";
import type { Scene } from "../../graphics/scene.js";
import type { Match } from "./match.js";
import { type Options, QUESTIONS } from "./questions.js";
import { Sheet } from "./sheet-view.js";

const enum Place {
  Middle = Sheet.Left + Sheet.Width / 2,
  Top = 8,
  Pitch = 84,
  HelpTop = Top + 4 * Pitch + 6,
}

/** The questions, where the score sheet will be. */
export function layOutQuestions(scene: Scene, match: Match): void {
  scene.box(Sheet.Left, 0, Sheet.Width, Sheet.Height, Colour.Black);
  QUESTIONS.forEach((question, at) => {
    const top = Place.Top + at * Place.Pitch;
    const asked = at === match.question;
    const answered = at < match.question;
    const [answer, ...help] = wordsFor(question, match.options);
    scene.box(Sheet.Left + 8, top, Sheet.Width - 16, Place.Pitch - 8, asked ? Colour.Blue : Colour.Navy);
    scene.centredText(Place.Middle, top + 10, question.toUpperCase(), asked ? Colour.White : Colour.Sky);
    scene.centredText(
      Place.Middle,
      top + 36,
      answer,
      asked ? Colour.Yellow : answered ? Colour.White : Colour.Grey,
      2,
    );
    if (answered) scene.text(Sheet.Left + 216, top + 10, "✓", Colour.Green);
    if (!asked) return;
    scene.text(Sheet.Left + 216, top + 34, "▲", Colour.White);
    scene.text(Sheet.Left + 216, top + 52, "▼", Colour.White);
    help.forEach((line, row) => {
      scene.centredText(Place.Middle, Place.HelpTop + 20 * row, line, Colour.Ice);
    });
  });
  if (match.best > 0)
    scene.centredText(Place.Middle, Sheet.Height - 32, `★ Best ${match.best}`, Colour.Yellow);
}

/** The answer, then lines that explain it. */
function wordsFor(question: keyof Options, { players, level, chance, scoring }: Options): string[] {
  switch (question) {
    case "players":
      return [`${players}`, "Ten turns each,", "two balls a turn"];
    case "level":
      return level === 1
        ? ["1 slow", "The ball sweeps", "slowly as you aim"]
        : ["2 fast", "The ball sweeps", "twice as fast"];
    case "chance":
      return chance
        ? ["yes", "The ball slips a", "little as it leaves"]
        : ["no", "The ball goes just", "where you aim"];
    case "scoring":
      return scoring === "classic"
        ? [scoring, "A strike scores 30", "and a spare 15"]
        : [scoring, "Strikes and spares", "add your next balls"];
  }
}
