// Steer the submarine: collect the pearls, and dodge the jellyfish.
// The screen is 640 across and 480 down. Change a number, save, and see what happens.
import { Bursts, Button, Colour, defineGame, effect, LOSS_SOUND, Movers, NONE } from "quadcade";
import type { SceneNode, Sprites } from "quadcade";
import bubbleImage from "./bubble.png";
import { frames as jellyFrames } from "./jelly.12x14.png";
import pearlImage from "./pearl.png";
import subImage from "./sub.png";
import weedImage from "./weed.png";

// Speeds are in pixels a second.
const SUB_SPEED = 300;
const CURRENT_SPEED = 200;
const SUB_X = 100;
const TOP = 80;
const BOTTOM = 410;

// A priority, and then hertz and milliseconds for each note.
const PEARL_SOUND = effect(1, 880, 40, 1320, 80);

export default defineGame({
  title: "Pearl Diver",

  start(services) {
    const pearls = new Movers({ max: 6, size: 32 });
    const jellies = new Movers({ max: 12, size: 32 });
    const bubbles = new Bursts();
    let playing = false;
    let score = 0;
    let y = 240;
    let time = 0;
    let nextArrival = 0;
    let sub: SceneNode, scoreText: SceneNode, bestText: SceneNode, hint: SceneNode, jellySprites: Sprites;

    function dive() {
      pearls.clear();
      jellies.clear();
      playing = true;
      score = 0;
      nextArrival = time + 1500;
      pearls.add(650, y, -CURRENT_SPEED, 0);
    }

    function sendSomething() {
      // Each pearl makes the current faster, and the sea more crowded.
      const speed = CURRENT_SPEED + 8 * score;
      const depth = TOP + Math.random() * (BOTTOM - TOP);
      if (Math.random() < 0.4) pearls.add(650, depth, -speed, 0);
      else jellies.add(650, depth, -speed, Math.random() * 60 - 30);
      nextArrival = time + Math.max(250, 700 - 15 * score);
    }

    return {
      press(button) {
        if (button === Button.Restart && !playing) dive();
      },

      // The rules go here. `ms` milliseconds have passed, with the buttons of `held` down.
      advance(ms, held) {
        time += ms;
        bubbles.advance(ms);
        if (!playing) return;

        if (held & Button.Up) y = Math.max(TOP, y - (SUB_SPEED * ms) / 1000);
        if (held & Button.Down) y = Math.min(BOTTOM, y + (SUB_SPEED * ms) / 1000);
        if (time >= nextArrival) sendSomething();
        pearls.advance(ms);
        jellies.advance(ms);

        const pearl = pearls.touching(SUB_X, y, 80, 44);
        if (pearl !== NONE) {
          bubbles.add(pearls.x[pearl], pearls.y[pearl]);
          pearls.remove(pearl);
          score += 1;
          services.sound.play(PEARL_SOUND);
        }
        if (jellies.touching(SUB_X, y, 64, 32) !== NONE) {
          playing = false;
          bubbles.add(SUB_X, y, 90);
          services.sound.play(LOSS_SOUND);
          services.best.offer(score);
        }
      },

      // The picture goes here. Add each thing once, when `fresh`; after that, only change it.
      draw(scene, fresh) {
        if (fresh) {
          scene.clear(Colour.Navy);
          scene.box(0, 456, 640, 24, Colour.Sand);
          for (let x = 20; x < 640; x += 136) scene.sprite(x, 416, weedImage, 2);
          pearls.show(scene, pearlImage, { zoom: 2 });
          jellySprites = jellies.show(scene, jellyFrames[0], { zoom: 2 });
          sub = scene.sprite(0, 0, subImage, 2);
          bubbles.show(scene, bubbleImage, { zoom: 2 });
          scene.sprite(16, 14, pearlImage, 2);
          scoreText = scene.text(52, 16, "", Colour.White, 2, 3);
          scene.text(480, 24, "Best", Colour.Sky);
          bestText = scene.text(548, 16, "", Colour.Sky, 2, 3);
          hint = scene.centredText(320, 140, "Restart: dive   ▲▼ steer", Colour.Yellow, 2);
        }
        scene.move(sub, SUB_X - 44, y - 30);
        jellySprites.image = jellyFrames[Math.floor(time / 250) % 2];
        scene.setNumber(scoreText, score);
        scene.setNumber(bestText, services.best.score);
        scene.show(hint, !playing);
      },

      // The words under the page's buttons.
      help: () => (playing ? { up: "rise", down: "sink" } : { restart: "dive" }),

      // What a scenario can expect.
      state: () => ({ playing, score, best: services.best.score, y: Math.round(y) }),
    };
  },
});
