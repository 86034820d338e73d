// An adventure with music and dialogue, on a map that is a text file: help Pip the mouse to light the lighthouse.
import { Button, Colour, defineGame, effect, NONE, overlap, rgb, TextBox, TileMap, tune } from "quadcade";
import islandText from "./island.txt";
import { frames as mouse } from "./mouse.16x16.png";
import { frames as tiles } from "./tiles.16x16.png";
import { frames as waspFrames } from "./wasp.16x16.png";

const [tree, water, path, flowers, wall, gate, berries, bush, darkLamp, litLamp, owl, frog] = tiles;
const SCENERY = { T: tree, "~": water, ",": path, "*": flowers, "#": wall };
// P is where Pip starts, and each w is a wasp.
const THINGS = { G: gate, b: berries, L: darkLamp, O: owl, F: frog, P: path, w: NONE };
const island = TileMap.fromText(islandText, { ...SCENERY, ...THINGS }, 32);
for (const tile of [tree, water, wall, gate, berries, bush, darkLamp, litLamp, owl, frog])
  island.setSolid(tile);

const GRASS = rgb("#6cc05c");
const FOUND = effect(2, 784, 60, 988, 60, 1319, 140);
const STUNG = effect(3, 330, 60, 220, 60, 147, 160);
const DUSK = tune(
  "t104 v8 o5 l8 e4 a b >c4< b a | g4 e g a2 | f4 a f e4 d c | d4 e <b a2",
  "@2 o3 l2 a >e< | e a | d a | e a",
);
const DAWN = tune("t140 v9 o5 l8 c e g >c< g4 e g | a f a >c< g2", "@2 o3 l4 c g e g | f a c g");

const LINES = {
  opening: "Night is coming, and the lighthouse is dark. Walk up to Owl, and press A to talk.",
  owl: "Owl: Oh, Pip! The boats will never find their way home. I dropped the key of the gate, and Frog hopped off with it.\nHe lives by the pond, to the east.",
  frog: "Frog: A key? I might swap it for three berries. I would pick them myself, but the wasps frighten me.",
  swap: "Frog: Delicious! Here is your key. It did not taste of much anyway.",
  thanks: "Frog: Mmph. I never talk with my mouth full.",
  hurry: "Owl: You have the key! Quick, open the gate and light the lamp.",
  locked: "The gate is locked.",
  lit: "The lamp blazes, and one by one the boats turn for home.\nOwl: Well done, Pip!",
  again: "Owl: What a night! Shall we tell the story again?",
};

function newStory() {
  island.reset();
  const [{ x, y }] = island.objects("P");
  const wasps = island.objects("w").map(({ x, y }) => ({ x: x + 4, y, width: 24, height: 20, speed: 3 }));
  return { pip: { x: x + 6, y: y + 6, width: 20, height: 20 }, wasps, berries: 0, key: false, lit: false };
}

export default defineGame({
  title: "Lighthouse",
  pad: true,
  start({ sound }) {
    const talk = new TextBox({ x: 32, y: 392, width: 560, height: 60, lettersPerSecond: 50 });
    let story = newStory();
    let [steps, walked, facingLeft] = [0, 0, false];

    /** Uses whatever is next to Pip. */
    function act() {
      const reach = { x: story.pip.x - 14, y: story.pip.y - 14, width: 48, height: 48 };
      if (island.touches(reach, owl)) {
        talk.say(story.lit ? LINES.again : story.key ? LINES.hurry : LINES.owl);
        if (story.lit) story = newStory();
      } else if (island.touches(reach, frog)) {
        talk.say(story.key ? LINES.thanks : story.berries < 3 ? LINES.frog : LINES.swap);
        if (story.berries === 3) Object.assign(story, { berries: 0, key: true });
      } else if (island.touches(reach, gate)) {
        if (story.key) island.replace(gate, path);
        else talk.say(LINES.locked);
      } else if (island.replace(berries, bush, reach) > 0) {
        story.berries++;
        sound.play(FOUND);
      } else if (island.replace(darkLamp, litLamp, reach) > 0) {
        story.lit = true;
        talk.say(LINES.lit);
      }
    }

    talk.say(LINES.opening);
    return {
      press(button) {
        if (button === Button.A && talk.open) talk.next();
        else if (button === Button.A) act();
      },
      advance(ms, held) {
        steps++;
        sound.loop(story.lit ? DAWN : DUSK);
        talk.advance(ms);
        if (talk.open) return;
        const across = held & Button.Right ? 3 : held & Button.Left ? -3 : 0;
        const down = held & Button.Down ? 3 : held & Button.Up ? -3 : 0;
        if (across !== 0) facingLeft = across < 0;
        walked = across !== 0 || down !== 0 ? walked + 1 : 0;
        island.move(story.pip, across, down);
        for (const wasp of story.wasps) {
          if (island.move(wasp, 0, wasp.speed)) wasp.speed = -wasp.speed;
          if (!overlap(wasp, story.pip)) continue;
          // Pip runs back to the start of the meadow.
          Object.assign(story.pip, { x: 680, y: 262 });
          sound.play(STUNG);
        }
      },
      draw(scene) {
        const { pip, wasps } = story;
        scene.clear(GRASS);
        // The island is two screens wide, and the camera shows the one that Pip is on.
        scene.camera(pip.x < 630 ? 0 : 640, 0);
        scene.map(0, 0, island);
        if (story.lit) scene.polygon([0, 0, 240, -24, 240, 24], Colour.Yellow, 304, 106, steps);
        scene.sprite(pip.x - 6, pip.y - 12, mouse[Math.ceil(walked / 8) % 2], { flipX: facingLeft });
        for (const { x, y } of wasps) scene.sprite(x - 4, y - 6, waspFrames[Math.floor(steps / 4) % 2]);
        scene.camera();
        scene.box(4, 4, 140, 24, Colour.Navy);
        scene.text(12, 8, story.key ? "★ The key" : `Berries ${story.berries}`, Colour.White);
        if (!talk.open) return;
        scene.box(16, 378, 608, 88, Colour.Navy);
        scene.boxOutline(20, 382, 600, 80, Colour.White);
        talk.draw(scene);
        if (!talk.typing) scene.text(600, 440, "▼", Colour.Yellow);
      },
      help: () => ({ up: "walk", down: "walk", left: "walk", right: "walk", a: talk.open ? "next" : "use" }),
      state: () => ({ ...story, talking: talk.open, typing: talk.typing }),
    };
  },
});
