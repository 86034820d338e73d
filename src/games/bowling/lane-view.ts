import { Colour, DARKER, type Scene, type SceneNode } from "../../index.js";
import { GUIDE_DOT, LANE, PLAYER_COLOURS, ROLLING_BALL, SWEEPING_BALL, UPRIGHT_PIN } from "./art.js";
import { BallArt } from "./ball-art.js";
import { type Body, Posture } from "./body.js";
import { hookDrift, isInGutter, Length, PIN_COUNT } from "./lane.js";
import { type Match, Phase } from "./match.js";
import { Alley, ballRadiusAt, columnAt, Deck, rowAt } from "./perspective.js";
import { PinArt } from "./pin-art.js";

/** Where the guide's dots lie along the lane: closer together where a hook bends. */
const GUIDE_YS = Object.freeze(
  [-520, -450, -380, -310, -245, -190, -140, -95, -55, -20, 8, 28].map((inches) => inches * Length.Inch),
);
const GUIDE_ROWS = Object.freeze(GUIDE_YS.map(rowAt));
const GUIDE_DRIFTS = Object.freeze(GUIDE_YS.map(hookDrift));

/** By tilt, the image of a pin's first heading. */
const FIRST_POSES = Object.freeze([0, 1, 2, 3].map((tilt) => UPRIGHT_PIN + 1 + (tilt - 1) * PinArt.Headings));
/** By tilt, the rows from the floor up to a pin's middle. */
const PIN_HEIGHTS = Object.freeze([15, 14, 9, 3]);
/** The steps that a struck pin spends in the air. */
const HOP_STEPS = 24;
/** The tangent of 22½° in 256ths, which parts two headings. */
const TANGENT = 106;

/** The lane, the guide, the ball and the pins. */
export class LaneView {
  /** One for each body. They take their turns from the furthest to the nearest. */
  readonly #sprites = new Int16Array(1 + PIN_COUNT);
  readonly #dots = new Int16Array(GUIDE_YS.length);

  layOut(scene: Scene, match: Match): void {
    scene.sprite(0, 2 * Alley.Top, LANE);
    for (let dot = 0; dot < GUIDE_YS.length; dot++) {
      this.#dots[dot] = scene.sprite(0, 0, GUIDE_DOT);
      scene.show(this.#dots[dot], false);
    }
    for (let at = 0; at <= PIN_COUNT; at++) this.#sprites[at] = scene.sprite(0, 0, UPRIGHT_PIN);
    if (match.phase !== Phase.Rolling) this.#drawBodies(scene, match);
  }

  draw(scene: Scene, match: Match): void {
    if (match.phase === Phase.Rolling) this.#drawBodies(scene, match);
    if (match.phase === Phase.Aiming) this.#drawAim(scene, match);
  }

  #drawAim(scene: Scene, { aim, hook, player }: Match): void {
    const colour = PLAYER_COLOURS[player];
    const onLane = !isInGutter(aim);
    for (let dot = 0; dot < GUIDE_YS.length; dot++) {
      const x = aim + hook * GUIDE_DRIFTS[dot];
      const row = GUIDE_ROWS[dot];
      if (!onLane || isInGutter(x)) scene.show(this.#dots[dot], false);
      else scene.setSprite(this.#dots[dot], 2 * (columnAt(x, row) - 2), 2 * (row - 2), GUIDE_DOT, colour);
    }
    // The ball is not in play yet, so it has the last sprite to itself.
    const column = columnAt(aim, Alley.FoulRow);
    const image = SWEEPING_BALL + ((column >> 3) % BallArt.SweepFrames);
    placeBall(scene, this.#sprites[PIN_COUNT], column, Alley.FoulRow, BallArt.MostRadius, image, colour);
  }

  #drawBodies(scene: Scene, match: Match): void {
    const { byDepth, ball } = match.delivery;
    const sprites = this.#sprites;
    let body: Body;
    for (let at = 0; at <= PIN_COUNT; at++) {
      body = byDepth[at];
      if (body.posture === Posture.Gone) scene.show(sprites[at], false);
      else if (body === ball) drawBall(scene, sprites[at], ball, PLAYER_COLOURS[match.player]);
      else drawPin(scene, sprites[at], body);
    }
  }
}

function drawBall(scene: Scene, node: SceneNode, { x, y }: Body, colour: Colour): void {
  const row = rowAt(y);
  const radius = ballRadiusAt(row);
  const frame = ((Alley.FoulRow - row) >> 2) % BallArt.RollFrames;
  const image = ROLLING_BALL + (radius - BallArt.LeastRadius) * BallArt.RollFrames + frame;
  placeBall(scene, node, columnAt(x, row), row, radius, image, y > Length.Pit ? DARKER[colour] : colour);
}

/** We look down on the ball, so a little of it shows below the row that it rests on. */
function placeBall(
  scene: Scene,
  node: SceneNode,
  column: number,
  row: number,
  radius: number,
  image: number,
  colour: Colour,
): void {
  scene.setSprite(node, 2 * (column - radius), 2 * (row + (radius >> 2) - 2 * radius), image, colour);
}

function drawPin(scene: Scene, node: SceneNode, pin: Body): void {
  const y = pin.y;
  const reach = pin.reach;
  const age = pin.age;
  const row = y > 0 ? Alley.HeadPinRow - ((y * Deck.Rows) >> Deck.Shift) : rowAt(y);
  const tilt = reach === Length.PinReach ? 3 : reach === 0 ? 0 : reach < Length.PinReach / 2 ? 1 : 2;
  // The hop is for the eye alone: the harder the blow, the higher.
  const hop = age < HOP_STEPS ? (age * (HOP_STEPS - age) * pin.fallRate) >> 12 : 0;
  scene.setSprite(
    node,
    2 * (columnAt(pin.x, row) - PinArt.Half),
    2 * (row - PIN_HEIGHTS[tilt] - hop - PinArt.Half),
    tilt ? FIRST_POSES[tilt] + headingOf(pin.axisX, pin.axisY) : UPRIGHT_PIN,
    y > Length.Pit ? DARKER[Colour.White] : Colour.White,
  );
}

function headingOf(x: number, y: number): number {
  const run = x < 0 ? -x : x;
  const rise = y < 0 ? -y : y;
  const inQuarter = rise < run ? (rise << 8 < run * TANGENT ? 0 : 1) : run << 8 < rise * TANGENT ? 3 : 2;
  // Mirroring across and along turns the heading's low three bits over, and all four.
  return inQuarter ^ (x < 0 ? 7 : 0) ^ (y < 0 ? 15 : 0);
}
