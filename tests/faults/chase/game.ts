import { Button, Colour, defineGame, type SceneNode } from "quadcade";
export default defineGame({
  title: "Chase",
  start() {
    let x = 320,
      y = 240,
      angle = 0,
      ex = 0,
      ey = 0,
      ship: SceneNode,
      foe: SceneNode;
    return {
      advance(ms, held) {
        if (held & Button.Up) angle -= ms / 300;
        if (held & Button.Down) angle += ms / 300;
        x = (x + 640 + (Math.cos(angle) * ms) / 8) % 640;
        y = (y + 480 + (Math.sin(angle) * ms) / 8) % 480;
        const to = Math.atan2(y - ey, x - ex);
        ex += (Math.cos(to) * ms) / 10;
        ey += (Math.sin(to) * ms) / 10;
      },
      draw(scene, fresh) {
        if (fresh) {
          ship = scene.box(0, 0, 8, 8, Colour.White);
          foe = scene.box(0, 0, 8, 8, Colour.Red);
        }
        scene.move(ship, x, y);
        scene.move(foe, ex, ey);
      },
      state: () => ({ x, y, ex, ey, gap: Math.hypot(x - ex, y - ey) }),
    };
  },
});
