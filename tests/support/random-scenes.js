import fc from "fast-check";
import { crc32 } from "#src/bytes/crc32.js";
import { Cell, CLEAR, Part, TINT } from "#src/graphics/art-format.js";
import { encodeArt } from "#src/graphics/encode-art.js";
import { encodeLayer } from "#src/graphics/encode-layer.js";
import { rgb } from "#src/graphics/palette.js";
import { Scene } from "#src/graphics/scene.js";
import { TileLayer } from "#src/graphics/tile-layer.js";

/** Every width of slot, solid and not. The first five are tiles of one size. */
function imagesOf(seed) {
  const image = (width, height, values, more) => ({
    width,
    height,
    pixels: Array.from(
      { length: width * height },
      (_, at) => values[(((at + seed) * at) >> 1) % values.length],
    ),
    ...more,
  });
  const colours = (count) => Array.from({ length: count }, (_, at) => (7 * at + seed) % 230);
  const framed = image(9, 7, [CLEAR, TINT, 40]);
  framed.pixels = framed.pixels.map((value, at) => (at < 18 || at % 9 === 0 ? CLEAR : value));
  return [
    ...[1, 2, 4, 11, 60].map((count) => image(11, 11, colours(count))),
    ...[1, 3, 11, 60].map((count) => image(19, 13, [CLEAR, ...colours(count)], { offsetX: -3, offsetY: 2 })),
    image(5, 8, [TINT, 3]),
    framed,
    image(2, 1, [CLEAR]),
  ];
}

const IMAGES = imagesOf(0);
/** They leave ten places for `rgb`, so that those are soon taken back. */
const ART_COLOURS = Array.from({ length: 230 }, (_, at) => Math.imul(at + 1, 0x9e3779b1) >>> 8);
const ARTS = [0, 1].map((seed) => encodeArt({ images: imagesOf(seed), colours: ART_COLOURS }));
const whole = (min, max) => fc.integer({ min, max });

const SHAPES = ["box", "boxOutline", "circle", "circleOutline", "line", "polygon", "polygonOutline"];
const edit = fc.record({
  action: fc.constantFrom(
    ...[...SHAPES, "bar", "sprite", "sprite", "turned", "text", "tiles", "map", "map", "camera", "crowd"],
    ...["nudge", "nudge", "nudge", "nudge", "nudge", "nudge", "jump", "show", "recolour", "recolour"],
    ...["alter", "alter", "alter", "truncate", "rare"],
  ),
  pick: whole(0, 9999),
  x: whole(-60, 660),
  y: whole(-60, 500),
  size: fc.tuple(whole(0, 120), whole(0, 120)),
  step: fc.tuple(whole(-5, 5), whole(-5, 5)),
  colour: fc.oneof(
    whole(0, 15),
    whole(1, 255).map((part) => rgb(part, 255 - part, 99)),
  ),
  zoom: fc.oneof(fc.constant(1), whole(1, 5)),
  flag: fc.boolean(),
  text: fc.string({ maxLength: 8, unit: fc.constantFrom(..."Ag 0♥éÅ→") }),
});

/** Frames, each a few edits of every sort that `Scene` offers, on and off the screen, at odd places too. */
export const sceneHistories = fc.array(fc.array(edit, { maxLength: 8 }), { minLength: 6, maxLength: 12 });

/** Calls `onFrame(scene)` after each frame of a history. */
export function playHistory(history, onFrame) {
  const scene = new Scene();
  scene.clear(4, ARTS[0]);
  const made = [];
  for (const [frame, edits] of history.entries()) {
    // Two busy frames, after which a panel compares its pixels.
    if (frame < 3) scene.setColour(0, frame + 2);
    for (const each of edits) {
      try {
        apply(scene, made, each);
      } catch (error) {
        if (!/colours at once|bytes for its texts/.test(error.message)) throw error;
        made.length = 0;
        scene.clear(4, scene.art);
      }
    }
    scene.refresh();
    onFrame(scene);
  }
}

function cellOf(number, solid) {
  const image = number % (solid ? 5 : 20);
  return image < IMAGES.length ? (image + 1) | ((number * 0x2f00) & ~Cell.Image & 0xffff) : 0;
}

function layerOf(pick, solid) {
  const [columns, rows] = [1 + (pick % 45), 1 + (pick % 7)];
  const cells = Array.from({ length: columns * rows }, (_, at) => cellOf(pick + at * at, solid));
  return new TileLayer(
    encodeLayer({ columns, rows, cellWidth: 11, cellHeight: solid ? 11 : 9, cells }, IMAGES),
  );
}

function apply(scene, made, { action, pick, x, y, size, step, colour, zoom, flag, text }) {
  const image = pick % IMAGES.length;
  const look = { zoom, tint: colour, flipX: flag, flipY: pick % 3 === 0, centred: pick % 5 === 0 };
  const points = [...size, ...step, -size[1], pick % 50, 40, -size[0], 7, 7].slice(0, 4 + 2 * (pick % 4));
  const layers =
    action === "map" ? [layerOf(pick, flag), layerOf(pick >> 2, false)].slice(0, 1 + (pick % 2)) : [];
  const makers = {
    box: () => scene.box(x, y, ...size, colour),
    boxOutline: () => scene.boxOutline(x, y, ...size, colour),
    circle: () => scene.circle(x, y, size[0] * zoom, colour),
    circleOutline: () => scene.circleOutline(x, y, size[0] * zoom, colour),
    line: () => scene.line(x, y, size[0] * step[0], size[1] * step[1], colour),
    polygon: () => scene.polygon(points, colour, x, y, flag ? pick : 0, zoom),
    polygonOutline: () => scene.polygonOutline(points, colour, x, y, flag ? pick : 0, zoom),
    bar: () => scene.bar(x, y, ...size, colour, pick % 16),
    sprite: () => scene.sprite(x, y, image, look),
    turned: () => scene.sprite(x, y, image, { ...look, angle: 15 * size[0] + step[0] }),
    text: () => scene.text(x, y, text, colour, zoom, 6),
    tiles: () =>
      scene.tiles(
        x,
        y,
        3,
        Array.from({ length: 6 }, (_, bit) => (pick >> bit) % 5),
        zoom,
      ),
    map: () => scene.map(x - 300, y, { layers }, zoom),
    camera: () => scene.camera(size[0], size[1]),
  };
  const target = made[made.length - 1 - (pick % Math.min(made.length, 6))];
  if (action in makers) {
    const { count } = scene;
    const node = makers[action]();
    made.push({ kind: action, node, count, layers, x: scene.nodes[node + 1], y: scene.nodes[node + 2] });
    if (flag && pick % 2 && action !== "map" && action !== "camera") scene.move(scene.attach(node), ...step);
  } else if (action === "crowd") {
    // More separate changes than a frame has regions.
    for (let n = 0; n < 200 && flag && scene.count < 500; n++) {
      const { count } = scene;
      made.push({
        kind: "sprite",
        node: scene.sprite((n % 20) * 31, (n >> 4) * 37, 9, 1, colour),
        count,
        x,
        y,
      });
    }
  } else if (action === "rare") {
    if (pick % 3) scene.dim = pick % 5;
    else scene.clear(colour, ARTS[(made.splice(0).length + zoom) % 2]);
  } else if (!target) {
    return;
  } else if (action === "nudge" || action === "jump") {
    Object.assign(target, action === "jump" ? { x, y } : { x: target.x + step[0], y: target.y + step[1] });
    scene.move(target.node, target.x, target.y);
  } else if (action === "show") {
    scene.show(target.node, flag);
  } else if (action === "truncate") {
    scene.truncate(made.pop().count);
  } else if (target.kind === "map") {
    const [layer] = target.layers;
    layer.set(size[0] % layer.columns, size[1] % layer.rows, cellOf(pick, flag));
  } else if (action === "recolour") {
    if (target.kind !== "camera") scene.setColour(target.node, colour);
  } else if (target.kind.startsWith("box")) {
    scene.resize(target.node, ...size);
  } else if (target.kind === "bar") {
    scene.setFill(target.node, size[0] - 10);
  } else if (target.kind === "sprite") {
    if (pick % 3) scene.setImage(target.node, image);
    else scene.flip(target.node, flag, zoom > 1);
  } else if (target.kind === "turned") {
    scene.turn(target.node, pick);
  } else if (target.kind === "text") {
    if (flag) scene.setText(target.node, text);
    else scene.setNumber(target.node, pick * size[0] * step[0]);
  }
}

const EXTREMES = fc.constantFrom(-32768, -16001, -1, 0, 1, 5, 127, 128, 255, 2047, 16001, 32767, 2 ** 31 - 1);

/** Wrong values for a scene's every part. */
export const sceneDamage = fc.array(
  fc.record({
    part: fc.constantFrom(
      ...["nodes", "nodes", "nodes", "kind", "pool", "art", "art", "format", "cut", "count", "dim"],
    ),
    at: whole(0, 9999),
    value: fc.oneof(EXTREMES, whole(-300, 300)),
  }),
  { maxLength: 12 },
);

/** A copy of the scene with that damage. Damaged art has a stamp of its own, as a cartridge's would. */
export function damaged({ count, dim, nodes, pool, art, colours }, damage) {
  const copy = { count, dim, nodes: nodes.slice(), pool: pool.slice(), art: art.slice(), colours };
  for (const { part, at, value } of damage) {
    if (part === "nodes") copy.nodes[at % (count * 8)] = value;
    else if (part === "kind") copy.nodes[(at % count) * 8] = value;
    else if (part === "pool") copy.pool[at % 32] = value;
    else if (part === "art") copy.art[Part.ImageCount + (at % 150)] = value;
    else if (part === "format") copy.art[Part.Format] = at % 2;
    else if (part !== "cut") copy[part] = value;
    else if (at % 3 === 0) copy.art = copy.art.slice(0, at % 3000);
    else if (at % 3 === 1) copy.pool = copy.pool.slice(0, at % 16);
    else copy.colours = copy.colours.slice(0, at % 16);
  }
  if (copy.art.length >= Part.Directory)
    new DataView(copy.art.buffer).setUint32(Part.Stamp, crc32(copy.art), true);
  return copy;
}
