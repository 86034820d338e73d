// Seeded calls of the engine's kernels, as JSON data: mostly ones that a game could make, some with a bad argument.
import { Random } from "#src/console/random.js";
import { ArtBuilder } from "#src/graphics/art.js";

const INT32 = 2 ** 31;

const builder = new ArtBuilder();
builder.addAll([["RG", "B."], ["..", ".Y"], ["RGB"]]);
const TILE_ART = [...builder.build().subarray(0, 1100)];

class Chance extends Random {
  between(least, most) {
    return least + ((this.below(2 ** 16) * 2 ** 16 + this.below(2 ** 16)) % (most - least + 1));
  }

  oneOf(...values) {
    return values[this.below(values.length)];
  }

  /** Mostly small, so that members tie and touch; sometimes anything that fits, or either end of that. */
  near(size, bound = 2 ** 15, least = -bound) {
    if (this.below(12) > 0) return this.between(Math.max(least, -size), size);
    return this.oneOf(least, bound - 1, this.between(least, bound - 1));
  }

  array(type, length, item) {
    return { type, items: Array.from({ length }, item) };
  }

  shorts(length, size) {
    return this.array("Int16Array", length, () => this.near(size));
  }

  integers(length, size) {
    return this.array("Int32Array", length, () => this.near(size, INT32));
  }

  bytes(length, size) {
    return this.array("Uint8Array", length, () => this.near(size, 256, 0));
  }

  serials(slots) {
    return this.array("Int32Array", slots, () => (this.below(4) === 0 ? 0 : this.near(50, INT32, 1)));
  }

  group(slots) {
    return [this.serials(slots), this.shorts(slots, 20), this.shorts(slots, 20)];
  }

  range() {
    return [this.near(20), this.near(20), this.oneOf(this.near(600, INT32), INT32 - 1)];
  }

  maybe(value) {
    return this.below(3) === 0 ? null : value;
  }

  run(count) {
    const [first, stride] = [this.below(20), this.oneOf(8, 16, 24)];
    return [first, stride, this.shorts(first + Math.max(0, (count - 1) * stride + 8), 9)];
  }

  camera() {
    return [this.near(300, 2 ** 30), this.near(300, 2 ** 30), this.oneOf(512, 24, 8192, this.below(8192))];
  }

  numbers(count) {
    return Array.from({ length: count }, () => this.near(15));
  }

  /** A layer's bytes, now and then too few or with a width of slot that cannot be, and its changes. */
  layer() {
    const [columns, rows, bits, cells] = [
      this.below(12),
      this.below(12),
      this.oneOf(0, 1, 2, 4, 8, 16, 3),
      this.below(9),
    ];
    const length = 2 * cells + Math.ceil((columns * rows * bits) / 8) - this.oneOf(0, 0, 0, 0, 1);
    const body = Array.from({ length }, () => this.oneOf(0, this.below(9), this.below(256)));
    return [
      { type: "Uint8Array", items: [columns, 0, rows, 0, 8, 8, 0, 0, bits, cells, 0, ...body] },
      this.maybe(this.array("Uint16Array", this.below(9), () => this.oneOf(0, this.below(4)))),
      this.maybe(this.array("Uint16Array", this.below(50), () => this.below(2 ** 16))),
    ];
  }

  /** A place among a layer's cells of 4096, often at an edge or next to one. */
  fixed() {
    if (this.below(16) === 0) return this.oneOf(-(2 ** 29), 2 ** 29);
    return 4096 * this.between(-2, 9) + this.oneOf(0, 1, -1, this.below(4096));
  }

  box() {
    const size = () => this.oneOf(this.below(2), 4096, 8192, this.below(9000), Math.abs(this.fixed()));
    return [this.fixed(), this.fixed(), size(), size()];
  }

  text() {
    const characters = ["a", "Z", " ", "#", "~", "\x7f", "\0", "é", "Œ", "♥", "\u00a0", "\u202f", "中", "😀"];
    return Array.from({ length: this.below(12) }, () => this.oneOf(..."abc", this.oneOf(...characters))).join(
      "",
    );
  }
}

/** Each kernel's arguments, for a group of `n` slots. Null stands for undefined. */
// biome-ignore format: a kernel to a line or two
const ARGUMENTS = {
  takeTurns: (c, n) => {
    const count = 1 + c.below(6);
    let length = 0;
    const ordered = c.array("Int32Array", count, (_, at) => (length += at && c.below(30)));
    return [...c.group(n), c.below(12), 1 + c.below(3), c.near(9, INT32), c.near(40, 2 ** 15, 0),
      c.array("Int32Array", n, () => c.oneOf(99, 99, c.near(20, INT32))),
      c.array("Int32Array", n, () => c.oneOf(9e6, 9e6, c.near(9000, INT32))), c.bytes(n, 200),
      c.maybe(c.oneOf(ordered, ordered, c.integers(count, 99))), c.shorts(2 * count, 15),
      c.integers(n, 30000), c.integers(n, 2000), c.array("Int32Array", n, () => c.oneOf(999, c.near(99, INT32)))];
  },
  findBest: (c, n) => [...c.group(n), ...c.range(), c.oneOf(1, -1), c.maybe(c.integers(n, 2)), c.maybe(c.integers(n, 1))],
  findWithin: (c, n) => [...c.group(n), ...c.range(), c.shorts(n, 9), c.maybe(c.integers(n, 4))],
  findTouch: (c, n) => [...c.group(n), c.near(20), c.near(20), c.near(40), c.near(40)],
  findOverlap: (c, n) => [...c.group(n), ...c.group(c.below(20)), c.near(40), c.near(40), c.below(2),
    c.below(4) * 1024 + c.below(8)],
  findContact: (c, n) => [c.integers(n, 40), c.integers(n, 40), c.shorts(n, 1024), c.shorts(n, 1024),
    c.array("Int16Array", n, () => c.oneOf(0, c.below(20), c.near(20))), c.shorts(n, 20), c.integers(4, 9),
    c.below(4) * 1024 + c.below(8)],
  glide: (c, n) => [c.serials(n), c.shorts(n, 50), c.shorts(n, 999), c.shorts(n, 2000),
    c.oneOf(c.below(40), c.below(10001)), c.below(4), c.near(40), c.near(60)],
  writeTiles: (c, n) => [c.array("Int32Array", n, () => c.oneOf(0, 0, 1, 1, 0, 1, 0, 1, c.near(4, INT32))),
    { type: "Uint8Array", items: c.oneOf(TILE_ART, TILE_ART, TILE_ART.slice(0, 1040 + c.below(60))) },
    c.bytes(44, 9), c.below(6)],
  writeSprites: (c, n) => [...c.group(n), c.bytes(n, 9), ...c.run(n), ...c.camera(), ...c.numbers(4)],
  writeBars: (c, n) => [c.serials(n), c.bytes(n, 5), c.integers(n, 120), c.integers(1 + c.below(4), 100), ...c.run(n),
    ...c.numbers(2), c.near(40, 2 ** 15, 0), ...c.numbers(3)],
  writeBadges: (c, n) => [c.serials(n), c.bytes(n, 3), ...c.run(n), ...c.numbers(5)],
  writeParticles: (c, n) => {
    const dots = c.oneOf(0, 0, 6, 1 + c.below(24));
    const slots = n % 6;
    return [c.integers(slots, 100), c.shorts(6 * slots, 300), c.shorts(1 + c.below(9), 99), c.near(200, INT32),
      c.near(64, 2 ** 15, 1), c.near(9, 2 ** 15, 1), c.near(9, 2 ** 15, 1), dots,
      ...c.run(slots * Math.max(1, dots)), ...c.camera(), c.near(4)];
  },
  lengthOf: (c) => [c.text()],
  writeGlyphs: (c) => [c.bytes(16, 255), c.below(5), c.below(13), c.text(), { type: "Uint16Array", items: [0x2665, 0xe9] }],
  readCell: (c) => [...c.layer(), c.near(9, INT32), c.near(9, INT32)],
  readCells: (c) => [...c.layer(), c.near(3), c.near(3), c.below(7), c.below(7),
    c.array("Uint16Array", 45, () => 7), c.below(9)],
  layOutLayer: (c) => [c.layer()[0], c.shorts(16, 9), c.below(9), c.near(99), c.oneOf(1, 5, 127), c.near(20, 2 ** 15, 0)],
  writeLayer: (c) => [...c.layer(), c.array("Int16Array", 24, (_, at) => (at > 18 ? c.near(5, 2 ** 15, 1) : c.near(400))),
    16, c.below(9), c.oneOf(0, 8), c.bytes(60, 9), ...c.numbers(3), c.below(2)],
  sweepBox: (c) => [...c.layer(), ...c.box(), c.bytes(c.below(12), 15), c.oneOf(0, 0, c.below(16)), c.below(2), c.fixed()],
  findTile: (c) => [...c.layer(), ...c.box(), c.shorts(c.below(4), 4), c.oneOf(0, c.below(60))],
  writeAscii: (c, n) => [c.bytes(n, 255), c.text()],
  readAscii: (c, n) => [c.bytes(n, 140)],
  findSpecial: (c) => [c.text(), c.oneOf(0x20, 0x21), c.oneOf(0x23, -1)],
  crc32: (c, n) => [c.oneOf(c.bytes(n, 255), c.text()), c.below(4), c.below(30)],
};

export const KERNEL_NAMES = Object.keys(ARGUMENTS);

function spoil(chance, values) {
  const at = chance.below(values.length);
  const { type = "Int16Array", items = [] } = values[at] ?? {};
  // biome-ignore format: a list
  values[at] = chance.oneOf(
    null, 0.5, "7", true, -1, INT32, INT32 - 1, -INT32, 40000, 1025, [1, 2],
    { type, items: items.slice(1) }, { type, items: items.slice(1) }, { type, items: [] },
    { type: "Float32Array", items }, { type: "Int8Array", items }, { type: "Uint8Array", items },
  );
}

export function kernelCalls(name, count) {
  const chance = new Chance(KERNEL_NAMES.indexOf(name) + 1);
  return Array.from({ length: count }, () => {
    const values = ARGUMENTS[name](chance, chance.below(20));
    if (chance.below(5) === 0) spoil(chance, values);
    return values;
  });
}

/** It also runs on XS, as text, so it uses nothing else of this file. */
export function argumentsOf(call) {
  return call.map((value) => (value?.type ? globalThis[value.type].from(value.items) : (value ?? undefined)));
}
