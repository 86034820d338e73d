// Seeded calls of a scene's methods, most of them valid. It runs on Node, and bundled on XS.
import { crc32 } from "../../dist/src/bytes/crc32.js";
import { Random } from "../../dist/src/console/random.js";
import { ArtBuilder } from "../../dist/src/graphics/art.js";
import { rgb } from "../../dist/src/graphics/palette.js";
import { Scene } from "../../dist/src/graphics/scene.js";

/** Gives `report` a line for each call: its arguments, its result or error, and the scene after it. And its cost. */
export function outcomesOf(count, report, takeCost = () => 0) {
  const random = new Random(1);
  const oneOf = (...values) => values[random.below(values.length)];
  const builder = new ArtBuilder();
  builder.addAll([["R"], ["G*", ".B"], ["YY"]]);
  const scene = new Scene();
  scene.gameArt = builder.build();
  const made = {};

  const near = () => random.below(900) - 200 + oneOf(0, 0, 0.5, random.below(1000) / 1000);
  const extremes = [
    32767,
    32767.5,
    32768,
    -32768,
    16383.9,
    2 ** 22,
    2 ** 30,
    2 ** 31 - 1,
    -(2 ** 31),
    1e-9,
    -0,
  ];
  const number = () => (random.below(20) ? near() : oneOf(...extremes));
  const colour = () => oneOf(random.below(16), random.below(16), rgb(random.below(4), 9, 9));
  const image = () => random.below(3);
  const zoom = () => oneOf(undefined, 1, 2, 127);
  const text = () => oneOf("", "Go", "Hi ♥", "é", "Score 12", "→");
  const node = (kind) => (random.below(10) ? made[kind] : 8 * random.below(scene.count + 1));
  const flag = () => oneOf(true, false, undefined, 1, 0);
  const options = () =>
    oneOf(
      { flipX: flag(), centred: flag() },
      { angle: number(), zoom: zoom(), tint: colour(), flipY: flag() },
    );
  const box = () => [number(), number(), number(), number(), colour()];
  const polygon = () =>
    [
      Array.from({ length: 4 + 2 * random.below(3) }, number),
      colour(),
      number(),
      number(),
      number(),
      oneOf(1, 0.3, -2, 12.5),
    ].slice(0, 2 + random.below(5));
  // biome-ignore format: a call to a line
  const ARGUMENTS = {
    box, boxOutline: box, line: box, polygon, polygonOutline: polygon,
    bar: () => [...box(), colour()],
    circle: () => box().slice(1),
    circleOutline: () => box().slice(1),
    sprite: () => [number(), number(), image(), oneOf(zoom(), options()), oneOf(undefined, colour())],
    text: () => [number(), number(), text(), colour(), zoom(), oneOf(undefined, 4, 9, random.below(12))],
    centredText: () => [number(), number(), text(), colour(), zoom()],
    move: () => [node("box"), number(), number()],
    show: () => [node("sprite"), flag()],
    resize: () => [node("bar"), number(), number()],
    setColour: () => [node("circle"), colour()],
    setImage: () => [node("sprite"), image()],
    setSprite: () => [node("sprite"), number(), number(), image(), colour()],
    setFill: () => [node("bar"), number()],
    setText: () => [node("text"), text()],
    setNumber: () => [node("text"), number() * oneOf(1, 1, 100, -0.01)],
  };

  for (let call = 0; call < count; call++) {
    const name = call % 100 === 0 ? "clear" : oneOf(...Object.keys(ARGUMENTS));
    const values = name === "clear" ? [colour()] : ARGUMENTS[name]();
    if (call > 0 && random.below(8) === 0)
      values[random.below(values.length)] = oneOf(
        undefined,
        null,
        "7",
        true,
        -1,
        3.5,
        128,
        1e300,
        0 / 0,
        1 / 0,
        [1, 2],
        { x: 1 },
      );
    const method = scene[name];
    let result;
    takeCost();
    try {
      result = method.apply(scene, values);
    } catch (error) {
      result = `${error.name}: ${error.message}`;
    }
    const cost = takeCost();
    if (typeof result === "number") made[name] = result;
    const sums = [
      crc32(new Uint8Array(scene.nodes.buffer), 0, 16 * scene.count),
      crc32(scene.pool, 0, scene.poolUsed),
    ];
    const state = [scene.count, scene.poolUsed, scene.missingCharCode, scene.cutText, ...sums];
    report(`${name} ${JSON.stringify([values, result, state])}`, cost);
  }
}
