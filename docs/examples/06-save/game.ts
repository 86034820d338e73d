// Keep something for next time. The sunflower is still there after the power has been off.
import { ACCEPT_SOUND, Button, Colour, defineGame, savedValue } from "quadcade";
import flower from "./sunflower.png";

// A game may have eight saves. Each has a name, and holds a number, a text, a list or an object.
const GARDEN = savedValue<{ height: number; picked: number }>("garden");
const FULL_HEIGHT = 10;

export default defineGame({
  title: "Sunflower",
  start({ saves, sound }) {
    // The first time, there is nothing to read.
    const garden = saves.read(GARDEN) ?? { height: 0, picked: 0 };
    return {
      press(button) {
        if (button === Button.Up && garden.height < FULL_HEIGHT) garden.height += 1;
        else if (button === Button.Down && garden.height === FULL_HEIGHT) {
          garden.height = 0;
          garden.picked += 1;
        } else return;
        sound.play(ACCEPT_SOUND);
        // Write when something has changed, and not in every step: a board's flash wears out.
        saves.write(GARDEN, garden);
      },
      draw(scene) {
        const top = 390 - 26 * garden.height;
        const isGrown = garden.height === FULL_HEIGHT;
        scene.clear(Colour.Sky);
        scene.box(314, top, 12, 420 - top, Colour.Forest);
        for (let y = 370; y > top + 20; y -= 52) scene.circle(y % 104 < 52 ? 302 : 338, y, 14, Colour.Forest);
        scene.sprite(320, top, flower, { centred: true, zoom: 1 + Math.floor(garden.height / 3) });
        scene.box(0, 420, 640, 60, Colour.Brown);
        scene.text(16, 16, `Picked ${garden.picked}`, Colour.Navy, 2);
        scene.text(16, 440, isGrown ? "▼ pick it" : "▲ water it", Colour.White);
      },
      state: () => garden,
    };
  },
});
