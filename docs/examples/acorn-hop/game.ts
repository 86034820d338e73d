// A platformer with a level from Tiled: run home through the forest, with all the acorns that you can find.
// Open level.tmx in Tiled to change it. A tile's Class is its name here, and its property "solid" makes a wall.
import { Button, Colour, defineGame, effect, NONE, overlap, rgb, Side, tune, WIN_SOUND } from "quadcade";
import { frames as beetleFrames } from "./beetle.16x16.png";
import level from "./level.tmx";
import { frames as squirrel } from "./squirrel.16x16.png";

// Speeds are in pixels for each step, and a second has 60 steps.
const RUN = 4;
const JUMP = 13.5;
const GRAVITY = 0.7;
/** A jump still works this many steps after leaving a ledge, or before landing. */
const GRACE = 6;

const SKY = rgb("#a0e8ff");
const HOP = effect(1, 392, 30, 523, 30, 659, 40);
const CHIME = effect(2, 1047, 40, 1568, 80);
const OUCH = effect(3, 330, 70, 247, 70, 165, 160);
const MELODY = "t150 o5 l8 q6 v8 e g r g a g e c d f r f e d c4 e g r g a b >c< a g e d e c4 r4";
const THEME = tune(MELODY, "@2 o3 l4 c g c g <b> g c g c g f a g <g> c r");

function newRun() {
  level.reset();
  const [start] = level.objects("start");
  const hero = { ...start, speedX: 0, speedY: 0, inAir: 0, sinceButton: GRACE, hurt: 0 };
  const checkpoint = { x: start.x, y: start.y };
  return { hero, checkpoint, beetles: level.objects("beetle"), steps: 0, acorns: 0, home: false };
}

export default defineGame({
  title: "Acorn Hop",
  pad: true,
  start({ sound, best }) {
    let run = newRun();
    const seconds = () => Math.floor(run.steps / 60);
    const score = () => 100 * run.acorns + 10 * Math.max(0, 120 - seconds());

    function leap(speed: number) {
      run.hero.speedY = -speed;
      run.hero.inAir = run.hero.sinceButton = GRACE;
      sound.play(HOP);
    }

    function moveHero(held: number) {
      const { hero } = run;
      const way = held & Button.Right ? 1 : held & Button.Left ? -1 : 0;
      if (way !== 0) hero.flipX = way < 0;
      hero.speedX += Math.sign(way * RUN - hero.speedX) / 2;
      if (hero.sinceButton++ < GRACE && hero.inAir < GRACE) leap(JUMP);
      // Letting go of the button cuts a jump short.
      const cutShort = hero.speedY < 0 && hero.speedY > -JUMP && !(held & Button.A);
      hero.speedY = Math.min(hero.speedY + (cutShort ? 1.6 : 1) * GRAVITY, 14);
      const touched = level.move(hero, Math.max(hero.speedX, -hero.x), hero.speedY);
      if (touched & (Side.Top | Side.Bottom)) hero.speedY = 0;
      hero.inAir = touched & Side.Bottom ? 0 : hero.inAir + 1;
    }

    function moveBeetles() {
      for (const beetle of run.beetles) {
        if (Math.abs(beetle.x - run.hero.x) > 480) continue;
        const way = beetle.flipX ? -1 : 1;
        const atEdge = !level.solidAt(beetle.x + 14 + 14 * way, beetle.y + beetle.height);
        if (atEdge || level.move(beetle, way, 0)) beetle.flipX = !beetle.flipX;
      }
    }

    function meetThings() {
      const { hero, beetles } = run;
      const acorns = level.replace("acorn", NONE, hero);
      const flags = level.replace("flag", "raised flag", { x: hero.x, y: 0, width: 2, height: 480 });
      run.acorns += acorns;
      if (flags > 0) run.checkpoint = { x: hero.x, y: hero.y };
      if (acorns + flags > 0) sound.play(CHIME);
      // Thorns and mushrooms fill only the bottom of their cells, so the hero's middle must reach one.
      const middle = { x: hero.x + 6, y: hero.y + 10, width: 8, height: 2 };
      if (hero.speedY >= 0 && level.touches(middle, "mushroom")) leap(1.5 * JUMP);
      const beetle = beetles.findIndex((each) => overlap(hero, each));
      if (beetle >= 0 && hero.speedY > 0) {
        beetles.splice(beetle, 1);
        leap(JUMP);
      } else if (beetle >= 0 || hero.y > level.height || level.touches(middle, "thorns")) {
        hero.hurt = 30;
        sound.play(OUCH);
      } else if (level.touches(hero, "home")) {
        run.home = true;
        best.offer(score());
        sound.play(WIN_SOUND);
      }
    }

    sound.loop(THEME);
    return {
      press(button) {
        if (button === Button.A && run.home) run = newRun();
        else if (button === Button.A) run.hero.sinceButton = 0;
      },
      advance(_ms, held) {
        if (run.hero.hurt > 0 && --run.hero.hurt === 0) Object.assign(run.hero, run.checkpoint);
        if (run.home || run.hero.hurt > 0) return;
        run.steps++;
        moveHero(held);
        moveBeetles();
        meetThings();
      },
      draw(scene) {
        const { hero } = run;
        const left = Math.max(0, Math.min(hero.x - 260, level.width - 640));
        const stride = Math.floor(run.steps / 8) % 2;
        scene.clear(SKY);
        scene.map(-left / 2, 0, level.layer("Hills"));
        scene.camera(left, 0);
        for (const name of ["Trees", "Ground", "Things"]) scene.map(0, 0, level.layer(name));
        for (const { x, y, flipX } of run.beetles) scene.sprite(x, y - 12, beetleFrames[stride], { flipX });
        const pose = hero.inAir > 0 ? 3 : hero.speedX !== 0 ? 1 + stride : 0;
        scene.sprite(hero.x - 6, hero.y - 4, squirrel[pose], { flipX: hero.flipX, flipY: hero.hurt > 0 });
        scene.camera();
        scene.sprite(8, 8, level.image("acorn"));
        scene.text(44, 10, `${run.acorns}`, Colour.Navy, 2);
        scene.text(560, 10, `${seconds()}`, Colour.Navy, 2);
        if (hero.x < 200) scene.centredText(320, 170, "◀ ▶ run   A jump", Colour.Navy, 2);
        if (!run.home) return;
        scene.box(100, 80, 440, 120, Colour.Navy);
        scene.centredText(320, 100, `Home! ${score()}`, Colour.Yellow, 3);
        scene.centredText(320, 166, `Best ${best.score}   A: run again`, Colour.White);
      },
      help: () => ({ left: "run", right: "run", a: run.home ? "again" : "jump" }),
      state: () => ({ ...run, beetles: run.beetles.length }),
    };
  },
});
