import { Colour, DARKER } from "../../graphics/palette.js";
import type { Scene, SceneNode } from "../../graphics/scene.js";
import { Field } from "../../graphics/scene-format.js";
import { GUIDE_DOT, LANE, PLAYER_COLOURS, ROLLING_BALL, SWEEPING_BALL, UPRIGHT_PIN } from "./art.js";
import { BallArt } from "./ball-art.js";
import { type Body, Posture } from "./body.js";
import { hookDrift, isInGutter, Length, PIN_COUNT } from "./lane.js";
import { type Match, Phase } from "./match.js";
import { Alley, ballRadiusAt, columnAt, rowAt } from "./perspective.js";
import { PinArt } from "./pin-art.js";

/** Where the guide's dots lie along the lane: closer together where a hook bends. */
const GUIDE_YS = Object.freeze(
  [-520, -450, -380, -310, -245, -190, -140, -95, -55, -20, 8, 28].map((inches) => inches * Length.Inch),
);

/** By tilt, the rows from the floor up to a pin's middle. */
const PIN_HEIGHTS = Object.freeze([15, 14, 9, 3]);
/** The steps that a struck pin spends in the air. */
const HOP_STEPS = 24;
/** The tangent of 22½° in 256ths, which parts two headings. */
const TANGENT = 106;

/** The lane, the guide, the ball and the pins. */
export class LaneView {
  readonly #match: Match;
  /** The first of a sprite for each body. They take their turns from the furthest to the nearest. */
  #sprites: SceneNode = 0;
  #dots: SceneNode = 0;

  constructor(match: Match) {
    this.#match = match;
  }

  layOut(scene: Scene): void {
    scene.sprite(0, 2 * Alley.Top, LANE);
    this.#dots = GUIDE_YS.map(() => scene.sprite(0, 0, GUIDE_DOT))[0];
    this.#sprites = this.#match.delivery.bodies.map(() => scene.sprite(0, 0, UPRIGHT_PIN))[0];
  }

  /** `changed` when the match has a new revision. */
  draw(scene: Scene, changed: boolean): void {
    const match = this.#match;
    if (changed) {
      for (let dot = 0; dot < GUIDE_YS.length; dot++) {
        scene.show(this.#dots + dot * Field.Count, false);
        scene.setColour(this.#dots + dot * Field.Count, PLAYER_COLOURS[match.player]);
      }
    }
    if (changed || match.phase === Phase.Rolling) this.#drawBodies(scene);
    if (match.phase === Phase.Aiming) this.#drawAim(scene, match.aim);
  }

  #drawAim(scene: Scene, aim: number): void {
    const match = this.#match;
    for (let dot = 0; dot < GUIDE_YS.length; dot++) {
      const node = this.#dots + dot * Field.Count;
      const x = aim + match.hook * hookDrift(GUIDE_YS[dot]);
      const row = rowAt(GUIDE_YS[dot]);
      scene.show(node, !isInGutter(aim) && !isInGutter(x));
      scene.move(node, 2 * (columnAt(x, row) - 2), 2 * (row - 2));
    }
    // The ball is not in play yet, so it has the last sprite to itself.
    const column = columnAt(aim, Alley.FoulRow);
    const node = this.#sprites + PIN_COUNT * Field.Count;
    scene.show(node, true);
    scene.setImage(node, SWEEPING_BALL + ((column >> 3) % BallArt.SweepFrames));
    scene.setColour(node, PLAYER_COLOURS[match.player]);
    placeBall(scene, node, column, Alley.FoulRow, BallArt.MostRadius);
  }

  #drawBodies(scene: Scene): void {
    const bodies = this.#match.delivery.byDepth;
    const ball = this.#match.delivery.ball;
    for (let at = 0; at <= PIN_COUNT; at++) {
      const body = bodies[at];
      const node = this.#sprites + at * Field.Count;
      scene.show(node, body.posture !== Posture.Gone);
      if (body.posture === Posture.Gone) continue;
      const colour = body === ball ? PLAYER_COLOURS[this.#match.player] : Colour.White;
      scene.setColour(node, body.y > Length.Pit ? DARKER[colour] : colour);
      if (body === ball) this.#drawBall(scene, node, ball);
      else drawPin(scene, node, body);
    }
  }

  #drawBall(scene: Scene, node: SceneNode, ball: Body): void {
    const row = rowAt(ball.y);
    const radius = ballRadiusAt(row);
    const frame = ((Alley.FoulRow - row) >> 2) % BallArt.RollFrames;
    scene.setImage(node, ROLLING_BALL + (radius - BallArt.LeastRadius) * BallArt.RollFrames + frame);
    placeBall(scene, node, columnAt(ball.x, row), row, radius);
  }
}

/** We look down on the ball, so a little of it shows below the row that it rests on. */
function placeBall(scene: Scene, node: SceneNode, column: number, row: number, radius: number): void {
  scene.move(node, 2 * (column - radius), 2 * (row + (radius >> 2) - 2 * radius));
}

function drawPin(scene: Scene, node: SceneNode, pin: Body): void {
  const row = rowAt(pin.y);
  const reach = pin.reach;
  const tilt = reach === 0 ? 0 : reach < Length.PinReach / 2 ? 1 : reach < Length.PinReach ? 2 : 3;
  // The hop is for the eye alone: the harder the blow, the higher.
  const hop = pin.age < HOP_STEPS ? (pin.age * (HOP_STEPS - pin.age) * pin.fallRate) >> 12 : 0;
  const pose = tilt === 0 ? 0 : 1 + (tilt - 1) * PinArt.Headings + headingOf(pin.axisX, pin.axisY);
  scene.setImage(node, UPRIGHT_PIN + pose);
  scene.move(
    node,
    2 * (columnAt(pin.x, row) - PinArt.Half),
    2 * (row - PIN_HEIGHTS[tilt] - hop - PinArt.Half),
  );
}

function headingOf(x: number, y: number): number {
  const run = x < 0 ? -x : x;
  const rise = y < 0 ? -y : y;
  const inQuarter = rise < run ? (rise << 8 < run * TANGENT ? 0 : 1) : run << 8 < rise * TANGENT ? 3 : 2;
  const inHalf = x < 0 ? 7 - inQuarter : inQuarter;
  return y < 0 ? 15 - inHalf : inHalf;
}
