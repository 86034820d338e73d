// The screens that stand still. Each is laid out whole.

import { ART_SCALE, Character, Colour, type Image, SCREEN_WIDTH, type Scene } from "../../../index.js";
import { ART, LARGE_CAST, TILE_SETS } from "../art/atlas.js";
import { Tile } from "../campaign/campaign.js";
import { Hint, MenuList, menuRow } from "../controls/places.js";
import type { SaveMenu } from "../controls/save-menu.js";
import type { SaveSlot } from "../controls/save-slots.js";
import { ENEMIES, EnemyKind, Rule, TOWERS } from "../data/figures.js";
import { type Battle, Outcome } from "../rules/battle.js";
import type { Words } from "../text/words.js";
import { Arena } from "./layout.js";

const CENTRE = SCREEN_WIDTH / 2;
const MENU_COLUMNS = 42;

export function drawSaves(scene: Scene, words: Words, menu: SaveMenu): void {
  const { items } = menu;
  const listTop = menuRow(items, 0).top;
  scene.clear(Colour.Navy, ART);
  if (listTop === MenuList.Top) {
    scene.centredText(CENTRE, 16, "TOWER DEFENSE", Colour.Yellow, 3);
    unitRow(scene, 76, Tile.Construction, LARGE_CAST.towers, TOWERS.length);
    if (!items.at(-1)?.risky) unitRow(scene, 410, Tile.Road, LARGE_CAST.enemies, ENEMIES.length);
  }
  menuLine(scene, listTop - 24, menu.heading(words), Colour.Sky, menu.campaign, Colour.Sky);
  items.forEach(({ label, saved, risky }, index) => {
    const { top, height } = menuRow(items, index);
    const chosen = index === menu.cursor;
    if (risky) scene.box(MenuList.Left, top, MenuList.Width, height, chosen ? Colour.Red : Colour.Maroon);
    else if (chosen) scene.box(MenuList.Left, top, MenuList.Width, height, Colour.Blue);
    const colour = !saved || saved.status === "ready" ? Colour.White : Colour.Sand;
    const y = top + (((height - Character.Height) >> 1) & ~1);
    const note = saved ? noteOn(saved, words) : "";
    menuLine(scene, y, `${chosen ? "▶" : " "} ${label(words)}`, colour, note, Colour.Grey);
  });
  const detail = menu.detail(words);
  if (detail) scene.text(MenuList.Left + 8, MenuList.Top + 2 * MenuList.RowHeight, detail, Colour.Sand);
  const refusal = menu.refusal(words);
  scene.centredText(CENTRE, Hint.Top + 2, refusal || words.savesHint, refusal ? Colour.Sand : Colour.Grey);
}

export function drawTitle(scene: Scene, level: string, name: string): void {
  scene.clear(Colour.Black, ART);
  scene.centredText(CENTRE, 176, level, Colour.Sky, 2);
  scene.centredText(CENTRE, 236, name, Colour.Yellow, name.length > 17 ? 2 : 3);
}

export function drawResult(scene: Scene, words: Words, { outcome, player, waves }: Battle): void {
  scene.clear(Colour.Black, ART);
  if (outcome === Outcome.Lost) {
    portrait(scene, 100, LARGE_CAST.enemies + EnemyKind.Minion);
    scene.centredText(CENTRE, 236, words.baseFell, Colour.Red, 3);
    scene.centredText(CENTRE, 304, words.inWave(waves.index + 1, waves.count), Colour.White);
    return;
  }
  const stars = 1 + Math.floor((2 * player.hp) / Rule.StartingHp);
  scene.centredText(CENTRE, 140, "★".repeat(stars), Colour.Yellow, 4);
  scene.centredText(CENTRE, 236, words.levelWon, Colour.Green, 3);
  scene.centredText(CENTRE, 304, words.hpLeft(player.hp), Colour.White);
}

/** Over the level's screen. */
export function drawLossBanner(scene: Scene, words: Words): void {
  scene.box(42, 192, Arena.Side - 84, 96, Colour.Maroon);
  scene.centredText(Arena.Side / 2, 208, words.levelLost, Colour.White, 2);
  scene.centredText(Arena.Side / 2, 256, words.tryAgain, Colour.Yellow);
}

export function drawVictory(scene: Scene, words: Words, campaign: string): void {
  scene.clear(Colour.Navy, ART);
  scene.centredText(CENTRE, 40, words.victory, Colour.Yellow, 4);
  portrait(scene, 140, LARGE_CAST.castle);
  scene.centredText(CENTRE, 284, words.wonEveryLevel, Colour.White);
  scene.centredText(CENTRE, 316, campaign, Colour.Ice, 2);
  unitRow(scene, 384, Tile.Construction, LARGE_CAST.towers, TOWERS.length);
  scene.centredText(CENTRE, Hint.Top, words.backToSaves, Colour.Grey);
}

function noteOn({ status, save, exact }: SaveSlot, words: Words): string {
  if (status !== "ready") return save?.campaign ?? "";
  return save?.draft ? words.draft : exact ? "" : words.otherVersion;
}

/** `note` is set against the right edge, and cut to the room that `text` leaves. */
function menuLine(
  scene: Scene,
  y: number,
  text: string,
  colour: Colour,
  note: string,
  noteColour: Colour,
): void {
  scene.text(MenuList.Left + 8, y, text, colour);
  if (!note) return;
  const cut = note.slice(0, MENU_COLUMNS - text.length);
  scene.text(MenuList.Left + MenuList.Width - 8 - cut.length * Character.Width, y, cut, noteColour);
}

function portrait(scene: Scene, y: number, image: Image): void {
  const zoom = 4;
  scene.sprite(CENTRE - (LARGE_CAST.side * ART_SCALE * zoom) / 2, y, image, zoom);
}

/** A row of units, each on a tile. */
function unitRow(scene: Scene, y: number, tile: Tile, first: Image, count: number): void {
  const { side, tiles } = TILE_SETS[1];
  const pitch = side * ART_SCALE;
  const left = CENTRE - (count * pitch) / 2;
  const inset = side - LARGE_CAST.side;
  scene.tiles(left, y, count, new Uint8Array(count).fill(tiles + tile));
  for (let unit = 0; unit < count; unit++) scene.sprite(left + unit * pitch + inset, y + inset, first + unit);
}
