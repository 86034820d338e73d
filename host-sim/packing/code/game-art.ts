import type { AnyNode } from "acorn";
import { ART_SCALE, ArtBuilder, type Image, LEGEND, Pixel } from "../../../src/graphics/art.js";
import { MAX_IMAGES, type Picture } from "../art/picture.js";
import type { Bundle } from "./bundle.js";
import type { Program } from "./program.js";

/**
 * Files are read in no fixed order, and only the bundle shows which are used. So a PNG's module calls these with
 * its file's name, and `packGameArt` then puts numbers in their place.
 */
const FIRST_IMAGE = "$firstImage";
const ALL_IMAGES = "$allImages";

/** What `import … from "./hen.png"` gives. */
export function pictureModule(file: string, { width, height }: Picture): string {
  const name = JSON.stringify(file);
  return `export default /* @__PURE__ */ ${FIRST_IMAGE}(${name});
export const frames = /* @__PURE__ */ ${ALL_IMAGES}(${name});
export const width = ${width * ART_SCALE};
export const height = ${height * ART_SCALE};
`;
}

export interface PackedArt {
  readonly bytes: Uint8Array;
  /** A map changes as the game runs, so a top level that imports one cannot be left in flash. */
  readonly hasMaps: boolean;
  /** The files that the game uses. */
  readonly pictures: ReadonlyMap<string, Picture>;
  /** What each call of a PNG's module stands for. */
  readonly images: ReadonlyMap<AnyNode, Image | Image[]>;
}

export function packGameArt(program: Program, { pictures: read }: Bundle): PackedArt {
  const calls = program.all("CallExpression").flatMap((call) => {
    const callee = program.globalName(call.callee);
    const [argument] = call.arguments;
    const file = argument?.type === "Literal" ? String(argument.value) : "";
    const picture = read.get(file);
    return picture && (callee === FIRST_IMAGE || callee === ALL_IMAGES)
      ? [{ call, callee, file, picture }]
      : [];
  });
  // A tile's number must fit a byte.
  calls.sort((a, b) => Number(suitsTiles(b.picture)) - Number(suitsTiles(a.picture)));

  const builder = new ArtBuilder();
  const pictures = new Map(calls.map(({ file, picture }) => [file, picture]));
  const numbers = new Map(
    [...pictures].map(([file, { frames }]) => [file, frames.map((rows) => builder.add(rows))]),
  );
  if ([...numbers.values()].flat().length > MAX_IMAGES)
    throw new RangeError(`a game may have ${MAX_IMAGES} images`);
  const images = new Map(
    calls.map(({ call, callee, file }) => {
      const frames = numbers.get(file) ?? [];
      return [call, callee === ALL_IMAGES ? frames : frames[0]];
    }),
  );
  return { bytes: builder.build(), hasMaps: false, pictures, images };
}

function suitsTiles({ width, height, frames }: Picture): boolean {
  return width === height && frames.some((rows) => !rows.join("").includes(LEGEND[Pixel.Clear]));
}
