import { FrameBuffer } from "../../src/graphics/frame-buffer.js";
import { Colour, PALETTE } from "../../src/graphics/palette.js";
import { Scene } from "../../src/graphics/scene.js";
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
  for (const [at, colour] of picture.pixels.entries())
    assets.writeUInt16LE(rgb565(colour), Asset.Ground + at * 2);

  const figures = [
    [Asset.Walker, CROWD_ART, CrowdImage.Walker, Size.Walker],
    [Asset.Bee, SWARM_ART, BEE, Size.Insect],
    [Asset.Bubble, SWARM_ART, BUBBLE, Size.Insect],
  ] as const;
  for (const [start, art, image, side] of figures) {
    scene.clear(BACKDROP, art);
    scene.sprite(0, 0, image);
    picture.show(scene);
    for (let at = 0; at < side * side; at++) {
      const colour = picture.pixels[Math.floor(at / side) * Size.Width + (at % side)];
      assets.writeUInt16LE(rgb565(colour), start + at * 2);
      if (colour === BACKDROP)
        assets[start + side * side * 2 + (at >> 1)] |= at % 2 ? MASK_CLEAR : MASK_CLEAR << 4;
    }
  }
  return assets;
}

function rgb565(colour: Colour): number {
  const rgb = PALETTE[colour];
  return ((rgb >> 8) & 0xf800) | ((rgb >> 5) & 0x07e0) | ((rgb >> 3) & 0x001f);
}
