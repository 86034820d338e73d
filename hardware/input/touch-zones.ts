import {
  type AnyButtonName,
  BUTTONS,
  Button,
  buttonsFor,
  PLAIN_BUTTONS,
  Players,
} from "../../src/console/buttons.js";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../src/graphics/scene-format.js";
import { type Control, MENU } from "./control.js";

/** A part of a touch screen that stands in for a button, in screen pixels. */
export interface TouchZone {
  readonly name: AnyButtonName | "menu";
  /** What a finger here holds down. */
  readonly control: Control;
  /** How long the finger must rest first. */
  readonly delayMs: number;
  /** One character of the console's font. */
  readonly mark: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** For an arrow: a finger slides between it and the others of its set. */
  readonly arrows?: Arrows;
}

/** The middle of a player's two arrows, or of their four. */
interface Arrows {
  readonly x: number;
  readonly y: number;
  readonly four: boolean;
}

type Place = Pick<TouchZone, "x" | "y" | "width" | "height">;
/** What the second player's names end in. */
type Suffix = "" | "2";

/** The margin that the menu leaves at each side. */
const EDGE = 48;
/** The side of each key of a pad. */
const KEY = 64;
const MARGIN = 8;
/** A thumb this near the middle of four arrows holds none. */
const DEAD_ZONE = 12;
/** Reset ends a game, so brushing its zone must not be enough. */
const RESET_DELAY_MS = 1000;

function zone(name: TouchZone["name"], mark: string, place: Place, arrows?: Arrows): TouchZone {
  const control = name === "menu" ? MENU : BUTTONS[name];
  const delayMs = control === Button.Reset ? RESET_DELAY_MS : 0;
  return Object.freeze({ name, control, delayMs, mark, ...place, arrows: Object.freeze(arrows) });
}

const key = (x: number, y: number) => ({ x, y, width: KEY, height: KEY });
const strip = (x: number, y: number, bottom: number) => ({ x, y, width: EDGE, height: bottom - y });

function twoArrows(player: Suffix, x: number, middle: number, bottom: number): TouchZone[] {
  const arrows = { x, y: middle, four: false };
  return [
    zone(`up${player}`, "▲", strip(x, EDGE, middle), arrows),
    zone(`down${player}`, "▼", strip(x, middle, bottom), arrows),
  ];
}

/** In a bottom corner. */
function fourArrows(player: Suffix, left: number): TouchZone[] {
  const top = SCREEN_HEIGHT - MARGIN - 3 * KEY;
  const arrows = { x: left + 1.5 * KEY, y: top + 1.5 * KEY, four: true };
  return [
    zone(`up${player}`, "▲", key(left + KEY, top), arrows),
    zone(`down${player}`, "▼", key(left + KEY, top + 2 * KEY), arrows),
    zone(`left${player}`, "◀", key(left, top + KEY), arrows),
    zone(`right${player}`, "▶", key(left + 2 * KEY, top + KEY), arrows),
  ];
}

function actionKeys(player: Suffix, left: number, top: number): TouchZone[] {
  return [
    zone(`b${player}`, "B", key(left + KEY / 4, top + KEY / 2)),
    zone(`restart${player}`, "A", key(left + 1.75 * KEY, top)),
  ];
}

const RIGHT_EDGE = SCREEN_WIDTH - EDGE;
const RIGHT_PAD = SCREEN_WIDTH - MARGIN - 3 * KEY;
const MENU_ZONE = zone("menu", "=", strip(0, 0, EDGE));

/** The rest of the right edge has things to click: Tower Defense's shop, and Bowling's and the menu's arrows. */
export const TOUCH_ZONES: readonly TouchZone[] = Object.freeze([
  ...twoArrows("", 0, SCREEN_HEIGHT / 2, SCREEN_HEIGHT),
  zone("restart", "●", strip(RIGHT_EDGE, 432, SCREEN_HEIGHT)),
  MENU_ZONE,
  zone("reset", "×", strip(RIGHT_EDGE, 336, 384)),
]);

/** By the buttons that a game takes. Each player has one side. Where Reset would only open the menu, it has no zone. */
const LAYOUTS: Readonly<Record<number, readonly TouchZone[]>> = Object.freeze({
  [PLAIN_BUTTONS]: TOUCH_ZONES,
  [buttonsFor({ pad: true })]: Object.freeze([
    ...fourArrows("", MARGIN),
    ...actionKeys("", RIGHT_PAD, 360),
    MENU_ZONE,
  ]),
  [buttonsFor({ players: 2 })]: Object.freeze([
    ...twoArrows("", 0, 216, 384),
    zone("restart", "●", strip(0, 400, SCREEN_HEIGHT)),
    ...twoArrows("2", RIGHT_EDGE, 216, 384),
    zone("restart2", "●", strip(RIGHT_EDGE, 400, SCREEN_HEIGHT)),
    MENU_ZONE,
  ]),
  [buttonsFor({ pad: true, players: 2 })]: Object.freeze([
    ...fourArrows("", MARGIN),
    ...actionKeys("", MARGIN, 160),
    ...fourArrows("2", RIGHT_PAD),
    ...actionKeys("2", RIGHT_PAD, 160),
    MENU_ZONE,
  ]),
});

/** The zones for a screen that takes these bits of `BUTTONS`. The same bits give the same list. */
export function touchZones(buttons: number): readonly TouchZone[] {
  return LAYOUTS[buttons] ?? TOUCH_ZONES;
}

/** Where a finger lands. A screen that takes no clicks gives each of its halves to the nearest button there. */
export function zoneAt(
  zones: readonly TouchZone[],
  x: number,
  y: number,
  takesClicks: boolean,
): TouchZone | undefined {
  let nearest: TouchZone | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const zone of zones) {
    if (x >= zone.x && x < zone.x + zone.width && y >= zone.y && y < zone.y + zone.height) return zone;
    if (zone === MENU_ZONE || zone.delayMs > 0 || zone.x < SCREEN_WIDTH / 2 !== x < SCREEN_WIDTH / 2)
      continue;
    const distance = Math.hypot(x - zone.x - zone.width / 2, y - zone.y - zone.height / 2);
    if (distance < least) [nearest, least] = [zone, distance];
  }
  return takesClicks ? undefined : nearest;
}

/** What a finger that landed in a zone holds, wherever it has drifted. Between two of four arrows, it holds both. */
export function controlsHeld({ control, arrows }: TouchZone, x: number, y: number): number {
  if (!arrows) return control;
  const across = x - arrows.x;
  const down = y - arrows.y;
  const counts = (along: number, aside: number) => Math.abs(along) > Math.max(DEAD_ZONE, Math.abs(aside) / 2);
  const vertical = !arrows.four || counts(down, across) ? (down < 0 ? Button.Up : Button.Down) : 0;
  const sideways = arrows.four && counts(across, down) ? (across < 0 ? Button.Left : Button.Right) : 0;
  return (vertical | sideways) << (control > Players.Mask ? Players.Shift : 0);
}
