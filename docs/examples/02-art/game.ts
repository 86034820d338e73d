// Draw your own pictures, and bring them to life. Open a PNG in any paint program, and save it.
import { Button, Colour, defineGame, rgb } from "quadcade";
import fish from "./fish.png";
// The size in its name cuts a picture into frames.
import { frames as penguin } from "./penguin.14x16.png";

const SNOW = rgb("#eef6ff");

let steps = 0;
let x = 320;
let speed = 2;
let jump = 0; // Steps that are left of a jump.

export default defineGame({
  title: "Penguin",
  start: () => ({
    press(button) {
      if (button === Button.Up && jump === 0) jump = 40;
      if (button === Button.Down) speed = -speed;
    },
    advance() {
      steps += 1;
      if (jump > 0) jump -= 1;
      x += speed;
      if (x < 50) speed = 2;
      if (x > 590) speed = -2;
    },
    draw(scene) {
      scene.clear(Colour.Sky);
      scene.box(0, 360, 640, 120, SNOW);
      scene.sprite(300, 90, fish, 3);
      // A new frame every 10 steps makes it waddle.
      const frame = penguin[Math.floor(steps / 10) % 2];
      const height = (jump * (40 - jump)) / 2.5;
      scene.sprite(x, 316 - height, frame, { zoom: 3, centred: true, flipX: speed < 0, angle: -9 * jump });
      scene.text(16, 440, "▲ somersault   ▼ turn round", Colour.Navy);
    },
    state: () => ({ x, facing: speed < 0 ? "left" : "right", jumping: jump > 0 }),
  }),
});
