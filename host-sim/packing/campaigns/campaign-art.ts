import { ART, LARGE_CAST, SMALL_CAST } from "../../../src/games/tower-defense/art/atlas.js";
import { square } from "../../../src/games/tower-defense/art/drawing.js";
import { ArtBuilder, imageCount, lettersOf } from "../../../src/graphics/art.js";
import type { UnitKind } from "./roster.js";

const CLEAR = ".";

/** A scene draws from one art, so a campaign with pictures brings all of the game's, with its own among them. */
export function artWith(enemies: readonly UnitKind[]): Uint8Array | undefined {
  if (!enemies.some(({ picture }) => picture)) return undefined;
  const images = Array.from({ length: imageCount(ART) }, (_, image) => lettersOf(ART, image));
  for (const cast of [LARGE_CAST, SMALL_CAST]) {
    for (const [kind, { picture }] of enemies.entries())
      if (picture) images[cast.enemies + kind] = fitted(picture, cast.side);
  }
  const builder = new ArtBuilder();
  builder.addAll(images);
  return builder.build();
}

/** Centres a picture in a square. One that is larger shrinks: each pixel takes the commonest colour that it covers. */
function fitted(rows: readonly string[], side: number): readonly string[] {
  const frame = Math.max(side, rows.length, rows[0].length);
  const [left, top] = [rows[0].length, rows.length].map((length) => (frame - length) >> 1);
  const span = (at: number, margin: number) =>
    [at, at + 1].map((edge) => Math.max(0, Math.round((edge * frame) / side) - margin));
  return square(side, (x, y) => {
    const covered = rows.slice(...span(y, top)).flatMap((row) => [...row.slice(...span(x, left))]);
    // Any ink beats none, so that thin legs and tails stay.
    const inked = covered.filter((letter) => letter !== CLEAR);
    const count = (letter: string) => inked.filter((other) => other === letter).length;
    return [...new Set(inked)].sort((one, other) => count(other) - count(one))[0] ?? CLEAR;
  });
}
