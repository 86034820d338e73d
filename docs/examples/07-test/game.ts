// Let scenarios play your game for you. Make GRAVITY 0.2, and see what `quadcade run` finds.
import { Button, Colour, defineGame, LOSS_SOUND, WIN_SOUND } from "quadcade";
import { frames as rocket } from "./rocket.11x20.png";

const GRAVITY = 0.05;
const THRUST = 0.1;
const SAFE_SPEED = 2;

let height = 320;
let speed = 0; // Downwards, in pixels a step.
let burning = false;
let phase = "flying";

export default defineGame({
  title: "Soft Landing",
  start: ({ sound }) => ({
    press(button) {
      if (button !== Button.Restart || phase === "flying") return;
      height = 320;
      speed = 0;
      phase = "flying";
    },
    advance(ms, held) {
      burning = phase === "flying" && (held & Button.Up) !== 0 && height < 320;
      if (phase !== "flying") return;
      speed += burning ? GRAVITY - THRUST : GRAVITY;
      height = Math.max(0, height - speed);
      if (height > 0) return;
      phase = speed <= SAFE_SPEED ? "landed" : "crashed";
      sound.play(phase === "landed" ? WIN_SOUND : LOSS_SOUND);
    },
    draw(scene) {
      scene.clear(Colour.Navy);
      scene.circle(530, 110, 36, Colour.Sky);
      scene.box(0, 420, 640, 60, Colour.Grey);
      const angle = phase === "crashed" ? 100 : 0;
      scene.sprite(320, 400 - height, rocket[burning ? 1 : 0], { centred: true, zoom: 2, angle });
      scene.box(16, 16, 8 + 36 * Math.abs(speed), 16, speed <= SAFE_SPEED ? Colour.Green : Colour.Red);
      scene.text(16, 40, speed <= SAFE_SPEED ? "Slow enough" : "Too fast!", Colour.White);
      const news = phase === "landed" ? "Well landed!" : "Ouch!";
      scene.text(16, 446, phase === "flying" ? "Hold ▲ to brake" : `${news} Restart: again`, Colour.Black);
    },
    // A scenario sees these fields, and nothing else.
    state: () => ({ phase, height, speed }),
  }),
});
