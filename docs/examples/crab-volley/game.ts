// A game for two players: beach volleyball between crabs, each with Left, Right and A. The first to 5 wins.
import { Button, Colour, defineGame, effect, rgb, WIN_SOUND } from "quadcade";
import ballImage from "./ball.png";
import { frames } from "./crab.40x24.png";
import palm from "./palm.png";

// Speeds are in pixels for each step, and a second has 60 steps.
const [GROUND, NET_X, NET_TOP] = [420, 320, 320];
const [BALL_RADIUS, CRAB_RADIUS] = [16, 40];
const GOAL = 5;
const NAMES = ["Blue", "Red"];
const COLOURS = [Colour.Blue, Colour.Red];
const [SKY, SEA, SAND] = [rgb("#a0e8ff"), rgb("#48a8f0"), rgb("#f8d078")];
const BOUNCE = effect(1, 523, 25, 784, 40);
const POINT = effect(2, 659, 70, 523, 70, 392, 140);

/** Its place is the centre of the circle that the ball bounces off. */
const newCrab = (x: number) => ({ x, y: GROUND - 8, speedX: 0, speedY: 0, score: 0 });
type Crab = ReturnType<typeof newCrab>;

const between = (least: number, value: number, most: number) => Math.max(least, Math.min(value, most));

function moveCrab(crab: Crab, held: number, left: number) {
  crab.speedX = held & Button.Right ? 5 : held & Button.Left ? -5 : 0;
  crab.speedY = crab.y < GROUND - 8 ? crab.speedY + 0.6 : held & (Button.A | Button.Up) ? -11.5 : 0;
  crab.x = between(left + CRAB_RADIUS, crab.x + crab.speedX, left + NET_X - CRAB_RADIUS);
  crab.y = Math.min(crab.y + crab.speedY, GROUND - 8);
}

export default defineGame({
  title: "Crab Volley",
  pad: true,
  players: 2,
  start({ sound }) {
    let crabs = [newCrab(140), newCrab(500)];
    const ball = { x: 160, y: 160, speedX: 0, speedY: 0 };
    /** The steps until the ball drops, and the crab that won the last point. */
    let [wait, winner] = [120, 0];
    const isOver = () => crabs[winner].score === GOAL;

    /** Sends the ball straight away from a point, if it is within `reach` of it. */
    function bounceOff(x: number, y: number, reach: number, speed: number) {
      const distance = Math.hypot(ball.x - x, ball.y - y);
      if (distance >= reach || distance === 0) return;
      const across = (ball.x - x) / distance;
      const down = (ball.y - y) / distance;
      ball.x = x + across * reach;
      ball.y = y + down * reach;
      ball.speedX = across * speed;
      ball.speedY = down * speed;
      sound.play(BOUNCE);
    }

    function moveBall() {
      ball.speedY += 0.2;
      ball.x = between(BALL_RADIUS, ball.x + ball.speedX, 640 - BALL_RADIUS);
      ball.y += ball.speedY;
      if (ball.x === BALL_RADIUS || ball.x === 640 - BALL_RADIUS) ball.speedX *= -0.9;
      // A crab that is leaping hits harder.
      for (const { x, y, speedY } of crabs) bounceOff(x, y, CRAB_RADIUS + BALL_RADIUS, speedY < 0 ? 11 : 9);
      bounceOff(NET_X, Math.max(ball.y, NET_TOP), BALL_RADIUS + 4, 4);
      if (ball.y < GROUND - BALL_RADIUS) return;
      winner = ball.x < NET_X ? 1 : 0;
      crabs[winner].score++;
      sound.play(isOver() ? WIN_SOUND : POINT);
      // The loser serves.
      Object.assign(ball, { x: winner === 1 ? 160 : 480, y: 160, speedX: 0, speedY: 0 });
      wait = 70;
    }

    return {
      press(button) {
        if (button !== Button.A || !isOver() || wait > 0) return;
        crabs = [newCrab(140), newCrab(500)];
        wait = 70;
      },
      advance(_ms, held, held2) {
        moveCrab(crabs[0], held, 0);
        moveCrab(crabs[1], held2, NET_X);
        if (wait > 0) wait--;
        else if (!isOver()) moveBall();
      },
      draw(scene) {
        scene.clear(SKY);
        scene.circle(560, 120, 30, Colour.Yellow);
        scene.box(0, 350, 640, 50, SEA);
        scene.box(0, 400, 640, 80, SAND);
        scene.sprite(0, 240, palm);
        scene.sprite(528, 240, palm, { flipX: true });
        scene.box(NET_X - 4, NET_TOP, 8, GROUND - NET_TOP + 8, Colour.White);
        scene.circle(NET_X, NET_TOP, 6, Colour.Red);
        crabs.forEach(({ x, y, score }, player) => {
          scene.sprite(x - 40, y - 36, frames[2 * player + (Math.floor(x / 20) % 2)]);
          scene.centredText(240 + 160 * player, 20, `${score}`, COLOURS[player], 4);
        });
        if (isOver()) {
          scene.centredText(320, 140, `${NAMES[winner]} wins!`, COLOURS[winner], 3);
          scene.centredText(320, 210, "A: play again", Colour.Navy, 2);
          return;
        }
        scene.box(ball.x - 12, GROUND + 8, 24, 4, Colour.Brown);
        scene.sprite(ball.x, ball.y, ballImage, { centred: true, angle: ball.x * 2 });
        if (wait > 0) scene.centredText(320, 450, "◀ ▶ walk   A jump", Colour.Navy);
      },
      help: () => ({ left: "walk", right: "walk", a: isOver() ? "again" : "jump" }),
      state: () => ({ crabs, ball, wait, winner: isOver() ? NAMES[winner] : "" }),
    };
  },
});
