import { direction, sketch } from "./sketch.js";

export const enum BallArt {
  /** In pixels, at the pit and at the foul line. */
  LeastRadius = 8,
  MostRadius = 16,
  /** For one turn, as it rolls away. */
  RollFrames = 6,
  /** For one turn, as it rolls to the right along the foul line. */
  SweepFrames = 12,
}

/** Two fingers and a thumb, on the side that faces the bowler: x and y, in radii. */
const HOLES = Object.freeze([-0.22, -0.42, 0.22, -0.42, 0, 0.12]);
const HOLE_RADIUS = 0.16;

/** The sweep's frames, then the roll's for each radius from the least. The ball's colour is the tint. */
export function ballImages(): string[][] {
  const images = [];
  for (let frame = 0; frame < BallArt.SweepFrames; frame++) {
    images.push(ballImage(BallArt.MostRadius, 0, frame / BallArt.SweepFrames));
  }
  for (let radius = BallArt.LeastRadius; radius <= BallArt.MostRadius; radius++) {
    for (let frame = 0; frame < BallArt.RollFrames; frame++) {
      images.push(ballImage(radius, frame / BallArt.RollFrames, 0));
    }
  }
  return images;
}

function ballImage(radius: number, turnsAway: number, turnsRight: number): string[] {
  const [awayCosine, awaySine] = direction(turnsAway);
  const [rightCosine, rightSine] = direction(turnsRight);
  const outline = 1 - 2 / radius;
  return sketch(2 * radius, 2 * radius, (column, row) => {
    const x = (column + 0.5) / radius - 1;
    const y = (row + 0.5) / radius - 1;
    const squared = x * x + y * y;
    if (squared > outline) return squared > 1 ? "." : "K";
    if (isWithin(x + 0.42, y + 0.5, 0.15)) return "W";

    // Where this pixel lies on the ball before it turned.
    const z = Math.sqrt(1 - squared);
    const turnedY = y * rightCosine - x * rightSine;
    const ballX = x * rightCosine + y * rightSine;
    const ballY = turnedY * awayCosine + z * awaySine;
    const ballZ = z * awayCosine - turnedY * awaySine;
    if (ballZ > 0.7 && isHole(ballX, ballY)) return "K";

    const chequer = (column + row) % 2 === 0;
    if (!isWithin(x + 0.2, y + 0.25, 1)) return chequer ? "K" : "*";
    const swirl = ballZ + ballX * (0.4 + ballY);
    return chequer && Math.abs(Math.abs(swirl + 0.2) - 0.5) < 0.13 ? "W" : "*";
  });
}

function isHole(x: number, y: number): boolean {
  for (let at = 0; at < HOLES.length; at += 2) {
    if (isWithin(x - HOLES[at], y - HOLES[at + 1], HOLE_RADIUS)) return true;
  }
  return false;
}

function isWithin(x: number, y: number, radius: number): boolean {
  return x * x + y * y < radius * radius;
}
