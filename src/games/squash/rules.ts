import { Button } from "../../console/buttons.js";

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

/** Each moves one pixel when the clock reaches a multiple of its period. */
const enum PeriodMs {
  Paddle = 2,
  Ball = 4,
}

export class SquashRules {
  ballX: number = Court.BallStartX;
  ballY = 232;
  ballDx = 1;
  ballDy = 1;
  paddleY = 208;
  phase = Phase.Ready;
  score = 0;
  lives: number = Match.Lives;
  /** Milliseconds since Restart, modulo the ball's period. */
  #clock = 0;
  readonly #onBounce: (bounce: Bounce) => void;

  /** `onBounce` is called once the bounce has been counted. */
  constructor(onBounce: (bounce: Bounce) => void) {
    this.#onBounce = onBounce;
  }

  restart(): void {
    this.phase = Phase.Playing;
    this.score = 0;
    this.lives = Match.Lives;
    this.ballX = Court.BallStartX;
    this.ballDx = 1;
    this.#clock = 0;
  }

  advance(ms: number, held: number): void {
    const paddleDy = (held & Button.Down ? 1 : 0) - (held & Button.Up ? 1 : 0);
    const period = paddleDy === 0 ? PeriodMs.Ball : PeriodMs.Paddle;
    const start = this.#clock;
    const end = start + ms;
    this.#clock = end % PeriodMs.Ball;
    for (
      let now = start - (start % period) + period;
      now <= end && this.phase === Phase.Playing;
      now += period
    ) {
      if (paddleDy !== 0) {
        const y = this.paddleY + paddleDy;
        if (y >= 0 && y <= Court.PaddleMaxY && !overlaps(this.ballX, this.ballY, y)) this.paddleY = y;
      }
      if (now % PeriodMs.Ball === 0) this.#stepBall();
    }
  }

  #stepBall(): void {
    const paddleY = this.paddleY;
    const dx = this.ballDx;
    const dy = this.ballDy;
    let x = this.ballX;
    let y = this.ballY;

    // Away from the walls and the paddle, this step and the next are sure to be free.
    if (isInTheOpen(x, y, paddleY)) {
      this.ballX = x + dx;
      this.ballY = y + dy;
      return;
    }

    if (isFree(x + dx, y, paddleY)) this.ballX = x += dx;
    if (isFree(x, y + dy, paddleY)) this.ballY = y += dy;
    if (!isFree(x + dx, y, paddleY)) {
      this.ballDx = -dx;
      if (dx < 0) this.#onBounce(Bounce.Plain);
      else if (x === Court.BallMaxX) this.#miss();
      else this.#point();
    }
    if (!isFree(x, y + dy, paddleY)) {
      this.ballDy = -dy;
      if (this.phase === Phase.Playing) this.#onBounce(Bounce.Plain);
    }
  }

  #miss(): void {
    if (--this.lives === 0) this.phase = Phase.Lost;
    this.#onBounce(Bounce.Miss);
  }

  #point(): void {
    if (++this.score === Match.WinningScore) this.phase = Phase.Won;
    this.#onBounce(Bounce.Point);
  }
}

function overlaps(ballX: number, ballY: number, paddleY: number): boolean {
  return (
    ballX > Court.PaddleX - Court.BallSize &&
    ballX < Court.PaddleX + Court.PaddleWidth &&
    ballY > paddleY - Court.BallSize &&
    ballY < paddleY + Court.PaddleHeight
  );
}

function isFree(x: number, y: number, paddleY: number): boolean {
  return x >= 0 && x <= Court.BallMaxX && y >= 0 && y <= Court.BallMaxY && !overlaps(x, y, paddleY);
}

/** Whether every place within two pixels is free. */
function isInTheOpen(x: number, y: number, paddleY: number): boolean {
  return (
    x >= 2 &&
    y >= 2 &&
    y <= Court.BallMaxY - 2 &&
    (x <= Court.PaddleX - Court.BallSize - 2 ||
      (x <= Court.BallMaxX - 2 &&
        (x >= Court.PaddleX + Court.PaddleWidth + 2 ||
          y <= paddleY - Court.BallSize - 2 ||
          y >= paddleY + Court.PaddleHeight + 2)))
  );
}
