// A vector game, drawn with lines, circles and polygons alone: fly round your planet, and shoot the comets.
import { Button, Colour, defineGame, effect, LOSS_SOUND, rgb } from "quadcade";

/** Its place is from the planet's centre. `dx` and `dy` are pixels for each step, and a second has 60. */
type Body = { x: number; y: number; dx: number; dy: number; size: number };

const [PLANET, ORBIT, SPACE, BIG, SMALL, FULL_CHARGE] = [34, 56, 340, 24, 12, 15];
const SHIP = [16, 0, -8, -12, -3, 0, -8, 12];
const LAND = [-22, -14, -6, -26, 8, -18, 2, -6, 14, 4, 6, 22, -6, 12, -8, 0];
const COMET = [11, -5, 12, 4, 5, 7, 1, 12, -8, 8, -12, -1, -6, -6, -4, -12, 5, -11];
const BIG_COMET = COMET.map((length) => 2 * length);
const [SEA, GRASS, PINK] = [rgb("#2a7cf0"), rgb("#5ce06a"), rgb("#ff5fb0")];
const PEW = effect(1, 1319, 15, 988, 15);
const BOOM = effect(2, 196, 30, 147, 30, 110, 50);
const PULSE = effect(3, 262, 50, 392, 50, 523, 50, 784, 50, 1047, 120);

/** A body `distance` from the centre that flies straight outwards, or inwards if `speed` is negative. */
function launched(degrees: number, distance: number, speed: number, size: number): Body {
  const across = Math.cos((degrees * Math.PI) / 180);
  const down = Math.sin((degrees * Math.PI) / 180);
  return { x: across * distance, y: down * distance, dx: across * speed, dy: down * speed, size };
}

const STARS = Array.from({ length: 20 }, (_, at) => launched(at * 137.5, 90 + at * 11, 0, 2));
const within = (x: number, y: number, distance: number) => x * x + y * y < distance * distance;
const newRound = () => ({ angle: 270, turn: 0, steps: 0, score: 0, lives: 3, charge: 0, pulse: 0 });

/** Moves each body, and removes those for which `ends` is true. */
function fly(bodies: Body[], ends: (body: Body) => boolean) {
  for (let at = bodies.length - 1; at >= 0; at--) {
    const body = bodies[at];
    body.x += body.dx;
    body.y += body.dy;
    if (ends(body)) bodies.splice(at, 1);
  }
}

export default defineGame({
  title: "Planet Guard",
  pad: true,
  start({ random, sound, best }) {
    const [comets, shots, sparks]: Body[][] = [[], [], []];
    let round = newRound();
    let [reload, nextComet, quake] = [0, 0, 0];

    function burst({ x, y }: Body, points: number) {
      round.score += points;
      for (let way = random.below(72); way < 360 && sparks.length < 15; way += 72)
        sparks.push({ ...launched(way, 0, 3, 14), x, y });
      sound.play(points > 0 ? BOOM : LOSS_SOUND);
    }

    function shotEnds(shot: Body) {
      const at = comets.findIndex(({ x, y, size }) => within(x - shot.x, y - shot.y, size + 8));
      if (at < 0) return !within(shot.x, shot.y, SPACE);
      const [comet] = comets.splice(at, 1);
      // A big one splits in two. A far one scores more.
      const bearing = (Math.atan2(comet.y, comet.x) * 180) / Math.PI;
      const far = Math.hypot(comet.x, comet.y) + 20;
      if (comet.size === BIG) comets.push(...[-9, 9].map((by) => launched(bearing + by, far, -1, SMALL)));
      round.charge = Math.min(round.charge + 1, FULL_CHARGE);
      burst(comet, far > 200 ? 20 : 10);
      return true;
    }

    function cometEnds(comet: Body) {
      if (!within(comet.x, comet.y, Math.max(round.pulse, PLANET) + comet.size)) return false;
      burst(comet, round.pulse > 0 ? 10 : 0);
      if (round.pulse > 0) return true;
      // The quake sends out a pulse too, which gives the player time to recover.
      [quake, round.pulse] = [30, PLANET];
      if (--round.lives === 0) best.offer(round.score);
      return true;
    }

    return {
      press(button) {
        if (button === Button.A && round.lives === 0 && quake === 0) {
          round = newRound();
          comets.length = shots.length = 0;
        } else if (button === Button.B && round.lives > 0 && round.charge === FULL_CHARGE) {
          [round.charge, round.pulse] = [0, PLANET];
          sound.play(PULSE);
        }
      },
      advance(_ms, held) {
        fly(sparks, (spark) => --spark.size === 0);
        if (quake > 0) quake--;
        if (round.lives === 0) return;
        // The ship starts slowly, for aiming, and then speeds up.
        const way = held & Button.Right ? 1 : held & Button.Left ? -1 : 0;
        round.turn = way * Math.min(Math.max(way * round.turn, 1) + 0.5, 6);
        round.angle = (round.angle + round.turn + 360) % 360;
        if (--reload <= 0 && held & Button.A) {
          shots.push(launched(round.angle, ORBIT + 10, 10, 0));
          reload = 9;
          sound.play(PEW);
        }
        const minutes = ++round.steps / 3600;
        if (--nextComet <= 0 && comets.length < 12) {
          const size = random.below(3) === 0 ? BIG : SMALL;
          comets.push(launched(random.below(360), SPACE, -(size === BIG ? 0.6 : 0.9) - minutes / 3, size));
          nextComet = Math.max(30, 100 - 30 * minutes);
        }
        round.pulse = round.pulse > 0 && round.pulse < 260 ? round.pulse + 8 : 0;
        fly(shots, shotEnds);
        fly(comets, cometEnds);
      },
      draw(scene) {
        const { angle, steps, score, lives, charge, pulse } = round;
        scene.clear(Colour.Black);
        scene.camera(-320, -240);
        for (const { x, y } of STARS) scene.box(x * 1.3, y, 2, 2, Colour.Grey);
        scene.circle(0, 0, ORBIT, Colour.Navy);
        scene.circleOutline(0, 0, ORBIT, Colour.Sky);
        scene.circle((quake & 2) * 2, 0, PLANET, quake > 0 || lives === 0 ? Colour.Maroon : SEA);
        scene.polygon(LAND, GRASS, 0, 0, Math.floor(steps / 8));
        if (pulse > 0 && lives > 0) scene.circleOutline(0, 0, pulse, Colour.Ice);
        for (const { x, y, dx, dy, size } of comets) {
          const shape = size === BIG ? BIG_COMET : COMET;
          scene.line(x, y, x - dx * size * 4, y - dy * size * 4, Colour.Sand);
          scene.polygon(shape, size === BIG ? Colour.Purple : PINK, x, y, x + y);
          scene.polygonOutline(shape, Colour.White, x, y, x + y);
        }
        for (const { x, y } of shots) scene.circle(x, y, 4, Colour.Yellow);
        for (const { x, y, dx, dy } of sparks) scene.line(x, y, x + 4 * dx, y + 4 * dy, Colour.Yellow);
        const ship = launched(angle, ORBIT, 0, 0);
        scene.polygon(SHIP, Colour.White, ship.x, ship.y, angle);
        scene.camera();
        scene.text(12, 10, `${score}`, Colour.White, 2);
        scene.text(556, 10, "♥".repeat(lives), Colour.Red, 2);
        scene.boxOutline(12, 452, 8 + 8 * FULL_CHARGE, 16, Colour.Slate);
        scene.box(16, 456, 8 * charge, 8, Colour.Ice);
        if (charge === FULL_CHARGE && lives > 0) scene.text(150, 452, "B: pulse!", Colour.Ice);
        if (steps < 240) scene.centredText(320, 390, "◀ ▶ fly   A fire", Colour.Ice, 2);
        if (lives > 0) return;
        scene.centredText(320, 90, "GAME OVER", Colour.Yellow, 3);
        scene.centredText(320, 360, `Best ${best.score}   A: again`, Colour.White, 2);
      },
      help: () => ({ left: "fly", right: "fly", a: round.lives > 0 ? "fire" : "again", b: "pulse" }),
      state: () => ({ ...round, comets: comets.length, shots: shots.length }),
    };
  },
});
