// The screens that stand still. Each is laid out whole.

import { ART_SCALE, type Image } from "../../../graphics/art.js";
import { Colour } from "../../../graphics/palette.js";
import { Character, type Scene } from "../../../graphics/scene.js";
import { SCREEN_WIDTH } from "../../../graphics/scene-format.js";
import { ENEMY_NAMES, EnemyKind, Tile } from "../campaign.js";
import { type Battle, Outcome } from "../rules/battle.js";
import { Rule, TOWERS } from "../rules/figures.js";
import type { SaveMenu } from "../save-menu.js";
import { ART, LARGE_CAST, TILE_SETS } from "./art/atlas.js";
import { Arena, Hint, MenuList } from "./layout.js";

const CENTRE = SCREEN_WIDTH / 2;

export function drawSaves(scene: Scene, menu: SaveMenu, campaign: string): void {
  scene.clear(Colour.Navy, ART);
  scene.centredText(CENTRE, 16, "TOWER DEFENSE", Colour.Yellow, 3);
  parade(scene, 76, Tile.Construction, LARGE_CAST.towers, TOWERS.length);
  scene.text(MenuList.Left + 8, 138, menu.heading, Colour.Sky);
  rightAligned(scene, 138, campaign, Colour.Sky);
  scene.box(
    MenuList.Left,
    MenuList.Top + menu.cursor * MenuList.LineHeight,
    MenuList.Width,
    MenuList.LineHeight,
    Colour.Blue,
  );
  menu.items.forEach(({ label, saved }, index) => {
    const y = MenuList.Top + index * MenuList.LineHeight + 4;
    const ready = !saved || saved.status === "ready";
    scene.text(
      MenuList.Left + 8,
      y,
      `${index === menu.cursor ? "▶" : " "} ${label}`,
      ready ? Colour.White : Colour.Sand,
    );
    if (saved?.save && !ready) rightAligned(scene, y, saved.save.campaign, Colour.Grey);
  });
  parade(scene, 410, Tile.Road, LARGE_CAST.enemies, ENEMY_NAMES.length);
  const hint = menu.refusal || "▲▼ Choose   Restart: go";
  scene.centredText(CENTRE, Hint.Top + 2, hint, menu.refusal ? Colour.Sand : Colour.Grey);
}

export function drawTitle(scene: Scene, level: string, name: string): void {
  scene.clear(Colour.Black, ART);
  scene.centredText(CENTRE, 176, level, Colour.Sky, 2);
  scene.centredText(CENTRE, 236, name, Colour.Yellow, name.length > 17 ? 2 : 3);
}

export function drawResult(scene: Scene, { outcome, player, waves }: Battle): void {
  scene.clear(Colour.Black, ART);
  if (outcome === Outcome.Lost) {
    portrait(scene, 100, LARGE_CAST.enemies + EnemyKind.Minion);
    scene.centredText(CENTRE, 236, "The base fell", Colour.Red, 3);
    scene.centredText(CENTRE, 304, `in wave ${waves.index + 1} of ${waves.count}`, Colour.White);
    return;
  }
  const stars = 1 + Math.floor((2 * player.hp) / Rule.StartingHp);
  scene.centredText(CENTRE, 140, "★".repeat(stars), Colour.Yellow, 4);
  scene.centredText(CENTRE, 236, "Level won!", Colour.Green, 3);
  scene.centredText(CENTRE, 304, `with ${player.hp} HP left`, Colour.White);
}

/** Over the level's screen. */
export function drawLossBanner(scene: Scene): void {
  scene.box(42, 192, Arena.Side - 84, 96, Colour.Maroon);
  scene.centredText(Arena.Side / 2, 208, "Level lost", Colour.White, 2);
  scene.centredText(Arena.Side / 2, 256, "Restart: try again", Colour.Yellow);
}

export function drawVictory(scene: Scene, campaign: string): void {
  scene.clear(Colour.Navy, ART);
  scene.centredText(CENTRE, 40, "★ VICTORY ★", Colour.Yellow, 4);
  portrait(scene, 140, LARGE_CAST.castle);
  scene.centredText(CENTRE, 284, "You have won every level of", Colour.White);
  scene.centredText(CENTRE, 316, campaign, Colour.Ice, 2);
  parade(scene, 384, Tile.Construction, LARGE_CAST.towers, TOWERS.length);
  scene.centredText(CENTRE, Hint.Top, "Restart: back to the saves", Colour.Grey);
}

function rightAligned(scene: Scene, y: number, text: string, colour: Colour): void {
  scene.text(MenuList.Left + MenuList.Width - 8 - text.length * Character.Width, y, text, colour);
}

function portrait(scene: Scene, y: number, image: Image): void {
  const zoom = 4;
  scene.sprite(CENTRE - (LARGE_CAST.side * ART_SCALE * zoom) / 2, y, image, zoom);
}

/** A row of units, each on a tile. */
function parade(scene: Scene, y: number, tile: Tile, first: Image, count: number): void {
  const { side, tiles } = TILE_SETS[1];
  const pitch = side * ART_SCALE;
  const left = CENTRE - (count * pitch) / 2;
  const inset = side - LARGE_CAST.side;
  scene.tiles(left, y, count, new Uint8Array(count).fill(tiles + tile));
  for (let unit = 0; unit < count; unit++) scene.sprite(left + unit * pitch + inset, y + inset, first + unit);
}
