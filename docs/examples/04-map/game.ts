// Walk through a map that is larger than the screen. Change maze.txt to make your own.
import { ACCEPT_SOUND, Button, Colour, defineGame, NONE, TileMap, WIN_SOUND } from "quadcade";
import cheese from "./cheese.png";
import text from "./maze.txt";
import mouseImage from "./mouse.png";
import wall from "./wall.png";

// Each character is a cell of 48 by 48. The mouse starts at M, which has no picture.
const maze = TileMap.fromText(text, { "#": wall, c: cheese, M: NONE }, 48);
maze.setSolid(wall);

const [home] = maze.objects("M");
const mouse = { x: home.x + 8, y: home.y + 12, width: 32, height: 24 };
let facingLeft = false;
let left = maze.objects("c").length;

export default defineGame({
  title: "Cheese Maze",
  pad: true, // This asks for Left and Right too.
  start: ({ sound }) => ({
    advance(ms, held) {
      const dx = held & Button.Left ? -4 : held & Button.Right ? 4 : 0;
      const dy = held & Button.Up ? -4 : held & Button.Down ? 4 : 0;
      if (dx !== 0) facingLeft = dx < 0;
      maze.move(mouse, dx, dy); // It stops at the walls.
      const eaten = maze.replace(cheese, NONE, mouse);
      left -= eaten;
      if (eaten > 0) sound.play(left > 0 ? ACCEPT_SOUND : WIN_SOUND);
    },
    draw(scene) {
      scene.clear(Colour.Navy);
      // The camera turns a page when the mouse comes near the edge, which keeps a board's screen quick.
      scene.camera(mouse.x < 432 ? 0 : maze.width - 640, mouse.y < 336 ? -40 : maze.height - 480);
      scene.map(0, 0, maze);
      scene.sprite(mouse.x, mouse.y, mouseImage, { flipX: facingLeft });
      scene.camera(); // What follows stays where it is.
      scene.box(0, 0, 640, 40, Colour.Black);
      scene.text(16, 4, left > 0 ? `Cheese to find: ${left}` : "All gone. Yum!", Colour.Yellow, 2);
    },
    state: () => ({ x: mouse.x, y: mouse.y, left }),
  }),
});
