// Race a friend. Each player has buttons of their own.
import { Button, Colour, defineGame, WIN_SOUND } from "quadcade";
import snail from "./snail.tint.png";

const FINISH = 480;
const SHELLS = [Colour.Red, Colour.Purple];

let places = [0, 0];
let nextButtons = [Button.Up, Button.Up];
let winner = 0;

export default defineGame({
  title: "Snail Race",
  players: 2,
  start: ({ sound }) => ({
    // `player` is 1 or 2. For buttons that are held, write advance(ms, held, held2).
    press(button, player) {
      const lane = player - 1;
      if (winner && button === Button.Restart) {
        places = [0, 0];
        nextButtons = [Button.Up, Button.Up];
        winner = 0;
      }
      if (winner || button !== nextButtons[lane]) return;
      nextButtons[lane] = button === Button.Up ? Button.Down : Button.Up;
      places[lane] += 16;
      if (places[lane] < FINISH) return;
      winner = player;
      sound.play(WIN_SOUND);
    },
    draw(scene) {
      scene.clear(Colour.Forest);
      for (let lane = 0; lane < 2; lane++) {
        const y = 140 + 150 * lane;
        scene.box(0, y, 640, 110, Colour.Brown);
        scene.box(FINISH + 110, y, 12, 110, Colour.White);
        // In a .tint.png, the white pixels take the colour that is given here.
        scene.sprite(16 + places[lane], y + 20, snail, 3, SHELLS[lane]);
        scene.text(40 + places[lane], y - 32, nextButtons[lane] === Button.Up ? "▲" : "▼", Colour.Yellow, 2);
      }
      scene.centredText(320, 40, winner ? `Player ${winner} wins!` : "Press ▲ and ▼ in turn!", Colour.White, 2);
      if (winner) scene.centredText(320, 430, "Restart: race again", Colour.White);
    },
    state: () => ({ places, winner }),
  }),
});
