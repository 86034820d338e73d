// Move a balloon with the buttons. It is drawn from shapes alone.
import { Button, Colour, defineGame } from "quadcade";

let x = 100;
let y = 200;

export default defineGame({
  title: "Balloon",
  start: () => ({
    // This runs 60 times a second, so 3 pixels each time make 180 in a second.
    advance(ms, held) {
      if (held & Button.Up && y > 50) y -= 3;
      if (held & Button.Down && y < 340) y += 3;
      x += held & Button.Restart ? 6 : 1; // Restart makes the wind blow.
      if (x > 690) x = -50;
    },
    // The screen is 640 across and 480 down, from its top-left corner.
    draw(scene) {
      scene.clear(Colour.Sky);
      scene.circle(540, 80, 40, Colour.Yellow);
      scene.box(0, 440, 640, 40, Colour.Forest);
      scene.line(x - 34, y + 30, x - 14, y + 76, Colour.Black);
      scene.line(x + 34, y + 30, x + 14, y + 76, Colour.Black);
      scene.circle(x, y, 46, Colour.Red);
      scene.circle(x - 16, y - 18, 8, Colour.White);
      scene.box(x - 16, y + 76, 32, 24, Colour.Brown);
      scene.text(16, 452, "▲▼ fly   Restart: wind", Colour.White);
    },
    state: () => ({ x, y }),
  }),
});
