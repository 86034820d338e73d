import { Character, Colour, SCREEN_WIDTH, type Scene } from "../../index.js";
import { PLAYER_COLOURS } from "./art.js";
import { PIN_COUNT } from "./lane.js";
import { type Match, Phase } from "./match.js";
import { Alley } from "./perspective.js";
import { type ScoreCard, TURN_COUNT } from "./score-card.js";
import type { Words } from "./text/words.js";

/** In screen pixels. A turn is a row and a player a column, which leaves the lane the screen's whole height. */
export const enum Sheet {
  Left = 2 * Alley.Width,
  Width = SCREEN_WIDTH - Left,
  Height = 2 * Alley.Bottom,
  CellsLeft = Left + 32,
  CellsWidth = SCREEN_WIDTH - CellsLeft,
  CellsTop = 30,
  RowHeight = 38,
  TotalsTop = CellsTop + TURN_COUNT * RowHeight,
  Rule = 2,
}

/** By the number of players: where a cell has its marks and its running total. */
const CELL_LAYOUTS = Object.freeze([
  Object.freeze({ zoom: 2, marksX: 14, marksY: 4, sumX: 130, sumY: 4 }),
  Object.freeze({ zoom: 1, marksX: 8, marksY: 12, sumX: 64, sumY: 12 }),
  Object.freeze({ zoom: 1, marksX: 6, marksY: 2, sumX: 30, sumY: 20 }),
  Object.freeze({ zoom: 1, marksX: 4, marksY: 2, sumX: 14, sumY: 20 }),
]);

export function drawSheet(scene: Scene, match: Match, words: Words): void {
  const players = match.cards.length;
  const width = Sheet.CellsWidth / players;
  const cursorTop = Sheet.CellsTop + match.turn * Sheet.RowHeight;
  scene.box(Sheet.Left, 0, Sheet.Width, Sheet.Height, Colour.Black);
  scene.box(Sheet.CellsLeft, Sheet.CellsTop, Sheet.CellsWidth, TURN_COUNT * Sheet.RowHeight, Colour.White);
  if (match.phase !== Phase.Finished)
    scene.box(Sheet.CellsLeft + match.player * width, cursorTop, width, Sheet.RowHeight, Colour.Yellow);
  for (let turn = 1, top = Sheet.CellsTop; turn <= TURN_COUNT; turn++, top += Sheet.RowHeight) {
    drawNumber(scene, Sheet.Left + 4, top + 12, turn, Colour.Grey, 1, 2);
    scene.box(Sheet.CellsLeft, top + Sheet.RowHeight - Sheet.Rule, Sheet.CellsWidth, Sheet.Rule, Colour.Grey);
  }
  const names = players > 2 ? words.shortPlayers : words.players;
  const zoom = players > 2 ? 1 : 2;
  for (let player = 0, left = Sheet.CellsLeft; player < players; player++, left += width) {
    const card = match.cards[player];
    const scoreX = (left + (width - 3 * Character.Width * zoom) / 2) & ~1;
    scene.box(left, 0, width, Sheet.CellsTop, PLAYER_COLOURS[player]);
    scene.box(left, Sheet.TotalsTop, width, Sheet.Height - Sheet.TotalsTop, PLAYER_COLOURS[player]);
    scene.box(left - Sheet.Rule, 0, Sheet.Rule, Sheet.Height, Colour.Black);
    scene.centredText(left + width / 2, 8, names[player], Colour.Black);
    drawNumber(scene, scoreX, Sheet.TotalsTop + 24 - 8 * zoom, card.score, Colour.Black, zoom, 3);
    drawTurns(scene, left, card, players);
  }
}

function drawTurns(scene: Scene, left: number, { turns }: ScoreCard, players: number): void {
  const { zoom, marksX, marksY, sumX, sumY } = CELL_LAYOUTS[players - 1];
  for (let at = 0, top = Sheet.CellsTop, sum = 0; at < turns.length; at++, top += Sheet.RowHeight) {
    const { text, points, played, bonusBalls } = turns[at];
    const colour = points >= PIN_COUNT ? Colour.Maroon : Colour.Slate;
    scene.text(left + marksX, top + marksY, text, colour, zoom, 3);
    const total = scene.text(left + sumX, top + sumY, "", Colour.Black, zoom, 3);
    sum += points;
    if (played && bonusBalls === 0) scene.setNumber(total, sum);
  }
  // Turns to come have unseen nodes, so that later nodes keep their order and are not sent to the display again.
  for (let spare = 2 * (TURN_COUNT - turns.length); spare > 0; spare--)
    scene.text(SCREEN_WIDTH, 0, "", Colour.Black, 1, 3);
}

/** Against the right edge of `columns`. Unlike a string made from the number, it leaves no garbage. */
export function drawNumber(
  scene: Scene,
  x: number,
  y: number,
  value: number,
  colour: Colour,
  zoom: number,
  columns: number,
): void {
  scene.setNumber(scene.text(x, y, "", colour, zoom, columns), value);
}
