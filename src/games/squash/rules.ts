import { Button } from "../../index.js";

/** In screen pixels. */
export const enum Court {
  BallSize = 16,
  BallStartX = 1,
  /** The ball's top-left corner stays within these. */
  BallMaxX = 624,
  BallMaxY = 464,
  PaddleX = 512,
  PaddleWidth = 16,
  PaddleHeight = 64,
  PaddleMaxY = 416,
  /** The ball's X when it touches the paddle's left face, and its right. */
  BallInFrontX = PaddleX - BallSize,
  BallBehindX = PaddleX + PaddleWidth,
}

export const enum Match {
  Lives = 3,
  WinningScore = 10,
}

export const enum Phase {
  Ready,
  Playing,
  Won,
  Lost,
}

export const enum Bounce {
  /** Any bounce that does not count. */
  Plain,
  Point,
  Miss,
}

/** The ball moves a pixel when the clock reaches a multiple of this, and the paddle twice as often. */
const BALL_PERIOD_MS = 4;

export class SquashRules {
  ballX: number = Court.BallStartX;
  ballY = 232;
  ballDx = 1;
  ballDy = 1;
  paddleY = 208;
  phase = Phase.Ready;
  /** Counts restarts, points and misses: whatever changes the phase, the score or the lives. */
  events = 0;
  score = 0;
  lives: number = Match.Lives;
  /** Milliseconds since Restart, modulo the ball's period. */
  #clock = 0;
  /** What is left of the last `#clearSteps`, which holds for many frames. */
  #clearStepsLeft = 0;

  /** `onBounce` is called once the bounce has been counted. */
  constructor(private readonly onBounce: (bounce: Bounce) => void) {}

  restart(): void {
    this.events++;
    this.phase = Phase.Playing;
    this.score = 0;
    this.lives = Match.Lives;
    this.ballX = Court.BallStartX;
    this.ballDx = 1;
    this.#clock = this.#clearStepsLeft = 0;
  }

  advance(ms: number, held: number): void {
    const paddleDy = (held & Button.Down ? 1 : 0) - (held & Button.Up ? 1 : 0);
    let now = this.#clock;
    const end = now + ms;
    this.#clock = end % BALL_PERIOD_MS;
    while (now < end && this.phase === Phase.Playing) {
      // Nearly all the time nothing is about to touch, and arithmetic can stand in for the steps.
      const clearSteps = this.#clearStepsLeft > 0 ? this.#clearStepsLeft : this.#clearSteps();
      const lastBallStep = now - (now % BALL_PERIOD_MS);
      let until = lastBallStep + (clearSteps > 0 ? clearSteps : 1) * BALL_PERIOD_MS;
      if (until > end) until = end;
      const paddleSteps = (until >> 1) - (now >> 1);
      const ballSteps = (until - lastBallStep) >> 2;
      this.#clearStepsLeft = clearSteps - ballSteps;
      if (clearSteps > 0) {
        this.ballX += this.ballDx * ballSteps;
        this.ballY += this.ballDy * ballSteps;
        if (paddleDy !== 0)
          this.paddleY = Math.max(0, Math.min(this.paddleY + paddleDy * paddleSteps, Court.PaddleMaxY));
      } else {
        for (let step = 0; step < paddleSteps && paddleDy !== 0; step++) this.#stepPaddle(paddleDy);
        if (ballSteps > 0) this.#stepBall();
      }
      now = until;
    }
  }

  /** How many steps the ball is sure to take before it is next to a wall or the paddle, wherever that moves. */
  #clearSteps(): number {
    const x = this.ballX;
    const y = this.ballY;
    const rightward = this.ballDx > 0;
    const toWall = Math.min(rightward ? Court.BallMaxX - x : x, this.ballDy > 0 ? Court.BallMaxY - y : y);
    const pastPaddle = rightward ? x >= Court.BallBehindX : x <= Court.BallInFrontX;
    if (pastPaddle || toWall <= 1) return toWall - 1;

    const across = rightward ? Court.BallInFrontX - x : x - Court.BallBehindX;
    const above = this.paddleY - Court.BallSize - y;
    const below = y - Court.PaddleHeight - this.paddleY;
    // Up and down, the ball and the paddle close in by three pixels a step at most.
    return Math.min(toWall, Math.max(across, above >> 2, below >> 2)) - 1;
  }

  #stepPaddle(dy: number): void {
    const y = this.paddleY + dy;
    if (y >= 0 && y <= Court.PaddleMaxY && !overlaps(this.ballX, this.ballY, y)) this.paddleY = y;
  }

  #stepBall(): void {
    const paddleY = this.paddleY;
    const dx = this.ballDx;
    const dy = this.ballDy;
    let x = this.ballX;
    let y = this.ballY;
    if (isFree(x + dx, y, paddleY)) this.ballX = x += dx;
    if (isFree(x, y + dy, paddleY)) this.ballY = y += dy;
    if (!isFree(x + dx, y, paddleY)) {
      this.ballDx = -dx;
      if (dx < 0) this.onBounce(Bounce.Plain);
      else if (x === Court.BallMaxX) this.#miss();
      else this.#point();
    }
    if (!isFree(x, y + dy, paddleY)) {
      this.ballDy = -dy;
      if (this.phase === Phase.Playing) this.onBounce(Bounce.Plain);
    }
  }

  #miss(): void {
    this.events++;
    if (--this.lives === 0) this.phase = Phase.Lost;
    this.onBounce(Bounce.Miss);
  }

  #point(): void {
    this.events++;
    if (++this.score === Match.WinningScore) this.phase = Phase.Won;
    this.onBounce(Bounce.Point);
  }
}

function overlaps(ballX: number, ballY: number, paddleY: number): boolean {
  return (
    ballX > Court.BallInFrontX &&
    ballX < Court.BallBehindX &&
    ballY > paddleY - Court.BallSize &&
    ballY < paddleY + Court.PaddleHeight
  );
}

function isFree(x: number, y: number, paddleY: number): boolean {
  if (x < 0 || x > Court.BallMaxX || y < 0 || y > Court.BallMaxY) return false;
  // Most of the court lies in front of the paddle, and a call is slow.
  return x <= Court.BallInFrontX || x >= Court.BallBehindX || !overlaps(x, y, paddleY);
}
