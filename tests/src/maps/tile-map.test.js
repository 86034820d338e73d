import assert from "node:assert/strict";
import fc from "fast-check";
import { NONE } from "#src/index.js";
import { overlap, Side, TileMap } from "#src/maps/index.js";

const [WALL, LEDGE, COIN] = [7, 300, 0];
const LEGEND = { "#": WALL, "=": LEDGE, o: COIN, P: NONE };

function room(text = "\n#....#\n#.==.#\n#oPoP#\n######\n  ") {
  const level = TileMap.fromText(text, LEGEND, 32);
  level.setSolid("#");
  level.setSolid(LEDGE, Side.Top);
  return level;
}

/** Where a box of 20×20 ends up, and the sides that it touched. */
function moved(level, x, y, dx, dy) {
  const box = { x, y, width: 20, height: 20 };
  const touched = level.move(box, dx, dy);
  return [box.x, box.y, touched];
}

describe("a TileMap", () => {
  it("is made from a text and a legend", () => {
    const level = room();
    assert.deepEqual([level.columns, level.rows, level.width, level.height], [6, 4, 192, 128]);
    assert.deepEqual(
      [0, 1, 2, 6, -1].map((column) => level.get(column, 2)),
      [WALL, COIN, NONE, NONE, NONE],
    );
    assert.deepEqual(
      level.objects("P").map(({ x, y, width }) => [x, y, width]),
      [
        [64, 64, 32],
        [128, 64, 32],
      ],
    );
    assert.deepEqual([room("#\n###").columns, room("#\n###").get(2, 0)], [3, NONE]);
  });

  it("is made from a size, and has its cells set and reset", () => {
    const level = TileMap.empty(256, 64, 32, 16);
    level.set(255, 63, COIN);
    assert.deepEqual(
      [level.width, level.height, level.get(255, 63), level.get(254, 63)],
      [8192, 1024, COIN, NONE],
    );
    level.reset();
    assert.equal(level.get(255, 63), NONE);
  });

  it("finds and replaces the tiles under a box", () => {
    const level = room();
    const box = { x: 64, y: 64, width: 32, height: 32 };
    assert.deepEqual([level.touches(box, "o"), level.touches(box, "#")], [false, false]);
    box.x += 0.25;
    assert.deepEqual(
      [level.touches(box, "o"), level.replace("o", NONE, box), level.touches(box, COIN)],
      [true, 1, false],
    );
    assert.deepEqual(
      [level.replace("o", "#"), level.replace("#", "#"), level.solidAt(32, 64)],
      [1, 13, true],
    );
    assert.deepEqual(
      [level.solidAt(-0.5, 0), level.solidAt(64, 64), level.solidAt(1e12, 0)],
      [false, false, false],
    );
  });

  it("stops a box flush with a wall at any speed, and says which sides touched", () => {
    const level = room();
    assert.deepEqual(moved(level, 40, 70, 0.1, 0.2), [40.1, 70.2, 0]);
    assert.deepEqual(moved(level, 40, 70, 1e9, 1e9), [140, 76, Side.Right | Side.Bottom]);
    assert.deepEqual(moved(level, 40, 76, -9, 0.5), [32, 76, Side.Left | Side.Bottom]);
    assert.deepEqual(moved(level, 0, 900, 0, -5000), [0, 128, Side.Top]);
    assert.deepEqual(moved(level, 10, 0, 30, 0), [40, 0, 0], "it leaves a wall that it starts in");
    assert.deepEqual(moved(level, 0, 2 ** 24, 0, 500), [0, 2 ** 20 - 1, 0]);
  });

  it("lets a box through a ledge from every side but its top", () => {
    const level = room();
    assert.deepEqual(moved(level, 70, 70, 0, -70), [70, 0, 0]);
    assert.deepEqual(moved(level, 40, 36, 60, 0), [100, 36, 0]);
    assert.deepEqual(moved(level, 70, 0, 0, 70), [70, 12, Side.Bottom]);
    level.setSolid("=", 0);
    assert.deepEqual(moved(level, 70, 0, 0, 70), [70, 70, 0]);
    level.setSolid();
    assert.deepEqual(moved(level, 40, 0, 0, 70), [40, 44, Side.Bottom]);
  });

  it("never lets a box into a wall, whatever its fractions", () => {
    const level = room("#######\n#.....#\n#.#.#.#\n#.....#\n#######");
    const number = (least, most) => fc.double({ min: least, max: most, noNaN: true });
    const steps = fc.array(fc.tuple(number(-70, 70), number(-70, 70)), { minLength: 30 });
    fc.assert(
      fc.property(number(1, 32), number(1, 32), steps, (width, height, steps) => {
        const box = { x: 32, y: 32, width, height };
        for (const [dx, dy] of steps) {
          level.move(box, dx, dy);
          assert.ok(!level.touches(box, "#") && box.x >= 32 && box.x < 192 && box.y >= 32 && box.y < 128);
        }
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it("names a mistake", () => {
    const level = room();
    assert.throws(() => room("##\n#x"), /the legend has no "x", which is in line 2, column 2/);
    assert.throws(() => room(""), /1 to 4096 cells each way/);
    assert.throws(() => TileMap.fromText("#", { "#": undefined }, 32), /the image of "#" must be/);
    assert.throws(() => TileMap.fromText("#", LEGEND), /a cell's size is an even number/);
    assert.throws(() => level.get(1.5, 0), /whole numbers, not 1.5 and 0/);
    assert.throws(() => level.set(6, 0, WALL), /outside this map of 6×4/);
    assert.throws(() => level.set(0, 0, undefined), /a tile's image must be/);
    assert.throws(() => level.setSolid("wall"), /no tile called "wall". It has "#", "=", "o", "P"/);
    assert.throws(() => level.layer("Sky"), /no tile layer called "Sky"/);
    assert.throws(() => level.move({ x: 0, y: 0 }, 1, 0), /x, y, width and height, not 0, 0, undefined/);
    assert.throws(() => moved(level, 0, 0, 1, undefined), /two distances, not 1 and undefined/);
    assert.throws(() => level.solidAt(Number.NaN, 0), /takes a place/);
  });
});

describe("overlap", () => {
  it("is true of boxes that share area, and not of neighbours", () => {
    const box = (x, y) => ({ x, y, width: 10, height: 4 });
    const others = [box(9.5, 3), box(-9, -3), box(10, 0), box(-10, 0), box(0, 4), box(0, -4)];
    assert.deepEqual(
      others.map((other) => overlap(box(0, 0), other)),
      [true, true, false, false, false, false],
    );
  });
});
