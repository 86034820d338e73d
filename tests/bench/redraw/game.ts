// A benchmark: 200 sprites, cleared and drawn again in each frame, as people write for other small consoles.
import { Colour, defineGame, Movers } from "quadcade";
import bee from "./bee.png";

const BEES = 200;

export default defineGame({
  title: "Redraw",
  start() {
    const bees = new Movers({ max: BEES, edges: "bounce" });
    const { x, y } = bees;
    const anySpeed = () => Math.random() * 160 - 80;
    for (let at = 0; at < BEES; at++)
      bees.add(Math.random() * 640, Math.random() * 480, anySpeed(), anySpeed());

    return {
      advance(ms) {
        bees.advance(ms);
      },
      draw(scene) {
        scene.clear(Colour.Navy);
        for (let at = 0; at < BEES; at++) scene.sprite(x[at], y[at], bee);
      },
      state: () => ({ bees: bees.count }),
    };
  },
});
