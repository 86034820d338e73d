import { FrameBuffer } from "../../src/graphics/frame-buffer.js";
import { Colour } from "../../src/graphics/palette.js";
import { Scene } from "../../src/graphics/scene.js";
import { displayBytes } from "../files/pictures/picture.js";
import { Asset, Size } from "./comparison/guest/contest.js";
import { BEE, BUBBLE, SWARM_ART } from "./comparison/guest/swarm.js";
import { CROWD_ART, CrowdImage, layGround } from "./guest/crowd.js";

/** No part of a figure has it. */
const BACKDROP = Colour.Sky;
const MASK_CLEAR = 0xf;

/** The scenes' art as the bitmaps that Piu and Poco draw. */
export function rivalAssets(): Buffer {
  const assets = Buffer.alloc(Asset.End);
  const scene = new Scene();
  const picture = new FrameBuffer(Size.Width);

  layGround(scene);
  picture.show(scene);
  assets.set(displayBytes(picture, "rgb565"), Asset.Ground);

  const figures = [
    [Asset.Walker, CROWD_ART, CrowdImage.Walker, Size.Walker],
    [Asset.Bee, SWARM_ART, BEE, Size.Insect],
    [Asset.Bubble, SWARM_ART, BUBBLE, Size.Insect],
  ] as const;
  for (const [start, art, image, side] of figures) {
    scene.clear(BACKDROP, art);
    scene.sprite(0, 0, image);
    picture.show(scene);
    const pixels = new Uint8Array(side * side).map(
      (_, at) => picture.pixels[Math.floor(at / side) * Size.Width + (at % side)],
    );
    assets.set(displayBytes({ width: side, height: side, pixels }, "rgb565"), start);
    for (const [at, colour] of pixels.entries()) {
      if (colour === BACKDROP)
        assets[start + side * side * 2 + (at >> 1)] |= at % 2 ? MASK_CLEAR : MASK_CLEAR << 4;
    }
  }
  return assets;
}
