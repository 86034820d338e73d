// A benchmark: two layers of a map that scroll at different speeds, and 30 sprites, all drawn anew in each frame.
import { Colour, defineGame, TileMap } from "quadcade";
import { frames as blob } from "./blob.16x16.png";
import groundText from "./ground.txt";
import hillsText from "./hills.txt";
import { frames as land } from "./land.16x16.png";

const BLOBS = 30;
const [sky, rise, fall, hill, ridge, cloud, grass, dirt, brick, bush] = land;

export default defineGame({
  title: "Scroll",
  start() {
    const hills = TileMap.fromText(
      hillsText,
      { s: sky, "/": rise, "\\": fall, h: hill, "-": ridge, c: cloud },
      32,
    );
    const ground = TileMap.fromText(groundText, { g: grass, d: dirt, "#": brick, b: bush }, 32);
    const blobs = Array.from({ length: BLOBS }, (_, at) => ({
      x: 20 * at,
      y: 40 + ((at * 67) % 280),
      way: at % 3,
    }));
    let left = 0;

    return {
      advance() {
        left += 4;
        for (let at = 0; at < BLOBS; at++) {
          const one = blobs[at];
          one.x += 2 + 2 * one.way;
          if (one.x < left) one.x += 608;
          if (one.x > left + 608) one.x -= 608;
        }
      },
      draw(scene) {
        scene.clear(Colour.Sky);
        scene.map(-left / 2, 0, hills);
        scene.camera(left, 0);
        scene.map(0, 0, ground);
        const image = blob[(left >> 5) & 1];
        for (let at = 0; at < BLOBS; at++) {
          const one = blobs[at];
          scene.sprite(one.x, one.y, image, { flipX: one.way === 0 });
        }
        scene.camera();
        scene.text(16, 12, `Distance ${left >> 5}`, Colour.Navy);
      },
      state: () => ({ left }),
    };
  },
});
