// A game that puts each patched built-in to work, and the state that it must have on every target.
import { runInNewContext } from "node:vm";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import * as circular from "#src/javascript/circular.js";
import * as exponential from "#src/javascript/exponential.js";
import { gameFolder } from "../support/games.js";

export const OUR_MATH = { ...circular, ...exponential };

/** Defines `samples(count)`, seeded numbers of every size, and `digest(numbers)`, of all their bits. */
export const NUMBERS = `
function samples(count) {
  let seed = 1;
  const next = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const twoTo = (n) => { const bits = new DataView(new ArrayBuffer(8)); bits.setUint16(0, (1023 + n) << 4); return bits.getFloat64(0); };
  const kinds = [() => next() * 2 - 1, () => next() * 60 - 30, () => Math.round(next() * 720) * Math.PI / 180,
    () => (next() - 0.3) * twoTo(Math.floor(next() * 80 - 40)), () => (next() - 0.3) * twoTo(Math.floor(next() * 2040 - 1020))];
  const edges = [0, -0, 1, -1, 2, -3, 0.5, Infinity, -Infinity, NaN, 5e-324, Number.MAX_VALUE, 710, -745, 1e22];
  return Array.from({ length: count }, (_, at) => edges[at] ?? kinds[at % kinds.length]());
}
function digest(numbers) {
  const bits = new DataView(new ArrayBuffer(8));
  return numbers.reduce((hash, x) => {
    bits.setFloat64(0, x === x ? x : 0.123);
    return Math.imul(Math.imul(hash ^ bits.getInt32(0), 16777619) ^ bits.getInt32(4), 16777619);
  }, 0);
}`;

const FIELDS = {
  math: `((xs, edges = xs.slice(0, 15)) => ${JSON.stringify(Object.keys(OUR_MATH))}.map((name) => {
    const pairs = /atan2|pow|hypot/.test(name) ? edges.map((x) => digest(edges.map((y) => Math[name](x, y)))) : [];
    return name + " " + digest([...xs.map((x, at) => Math[name](x, xs[(at * 7) % 150])), ...pairs]);
  }))(samples(150))`,

  operators: `((x, zero) => [x ** -5 === Math.pow(10, -5), (x **= 2), 1 / (zero * -1), 1 / ((zero - 4) % 2),
    Math.atan2(zero * -3, -1), Math.fround(16777217 + zero)].map(String))(10, 0)`,

  formats: `[0.5, -0.5, -0.4, 2.5, 1.005, 1e21, 1e-7, 123456.789, 0].map((n) =>
    [n.toFixed(0), n.toFixed(2), n.toPrecision(1), n.toPrecision(4), n.toExponential(1), n.toString(2).slice(-9), n.toString(36)].join())`,

  ties: "[268968993733024.125, 300.123443603515625, 300.123474121093750, 1 / 16777216, 1 / 33554432, 55643685662272184, 1e22, 2 ** 70].join()",

  parsing: `[1 / parseInt("-0"), parseInt("123456789012345678901234567890"), parseInt("0xffffffffffffffffff")].map(String)`,

  sorting: `[12, 150].map((length) => {
    let calls = 0;
    const order = [(a, b) => (a % 5 > b % 5 ? -1 : 1), (a, b) => (a % 5 > b % 5 ? 1 : -1), (a, b) => a > b, () => (++calls % 7) - 3];
    return order.map((compare) => digest(Array.from({ length }, (_, at) => (at * 37) % 101).sort(compare)));
  })`,

  iterators: `[[1, 2], new Set([1, 2]), new Map([[1, 2]]), "ab", "ab".matchAll(/./g), (function* () { yield* [1, 2]; })()].map((items) => {
    const all = items[Symbol.iterator](), results = [all.next(), all.next(), all.next.call(all)];
    results[2].value = "mine";
    return results;
  })`,

  strings: String.raw`(() => {
    const text = String.fromCodePoint(0x1f3b2, 0x153) + String.fromCharCode(0xd83c, 0xdfb2);
    return [text, text.length, [...text], text.split(""), text.codePointAt(3), text.toUpperCase(), JSON.stringify(text).length,
      JSON.parse('"\\ud83c\\udfb2"').length, text.match(/./gu), text.match(/./g).length, /œ/u.exec(text).index,
      text.split(/(?:)/u), text.replace(/(?:)/gu, "-"), text < String.fromCharCode(0xffff), fromLibrary(text)];
  })()`,

  patterns: String.raw`[/^[\w-.]+$/.test("a-b.c"), ...["[a-\\d]", "\\c", "[\\c1]", "\\55", "(-)\\1|\\8", "(?=a)*b", "\\p{L}", "[\\1-.]", "a{", "]"]
    .map((pattern) => new RegExp(pattern).exec("\\c p{L} a{ b--8 ]" + String.fromCharCode(17))?.[0])]`,

  templates: `(() => {
    const parts = (first) => first, same = () => parts\`a\`, holder = { n: 1, tag({ raw }, ...values) { return [this.n, raw, values]; } };
    return [same() === same(), same() === parts\`a\`, Object.isFrozen(same()), holder.tag\`a\\n\${(1, 2)}\${holder.tag\`b\`}\`, parts\`\\u\`, String.raw\`\\t\${1}\`];
  })()`,

  overriding: `(() => {
    class Blocked extends RangeError { constructor() { super(); this.name = "Blocked"; this.message = "a wall"; } }
    function Thing() {}
    Thing.prototype.toString = () => "thing";
    Thing.call = Thing.bind = 1;
    const counts = {}, list = [];
    for (const word of ["constructor", "valueOf"]) counts[word] = 1;
    list.find = list.toString = 2;
    return [String(new Blocked()), \`\${new Thing()}\`, counts, { ...list }, { ...Thing }];
  })()`,

  setters: `(() => {
    const thing = { set size(n) { if (n > 1) return; return 9; } };
    return [(thing.size = 1), (thing.size = 2), ({}.toString = 3)];
  })()`,

  functions: `(() => {
    class Ghost { static made = Ghost.name; move(a, b, c = 1) {} }
    const arrow = (a, ...rest) => {}, bound = Ghost.prototype.move.bind(null, 1);
    return [Ghost, Ghost.prototype.move, arrow, bound, () => {}, { [Symbol.iterator]() {} }[Symbol.iterator]].map(({ name, length }) => name + length);
  })()`,
};

/** A game's own strings keep to the font. */
const LIBRARY = String.raw`(text) => [text.indexOf("🎲", 1), "\ud83c\udfb2\u{1f3b2}".length, ${"`🎲`"}.length, { "🎲": 1 }[text.slice(3)], /[🎲]/u.test(text), /🎲/.test(text)]`;

export async function sampleGame() {
  const entries = Object.entries(FIELDS);
  const folder = gameFolder({
    "game.js": `import fromLibrary from "dice"; ${NUMBERS}
      const state = { ${entries.map(([name, field]) => `get ${name}() { return ${field}; }`)} };
      export default { title: "Sample", start: () => ({ state: () => state }) };`,
    "node_modules/dice/index.js": `export default ${LIBRARY};`,
  });
  const onPlainNode = ([name, field]) => {
    const code = `"use strict"; ${NUMBERS} const fromLibrary = ${LIBRARY}; JSON.stringify(${field})`;
    // Only the test of Math's digits needs ours.
    return [
      name,
      JSON.parse(runInNewContext(code, name === "math" ? { Math: { __proto__: Math, ...OUR_MATH } } : {})),
    ];
  };
  return { ...(await packGame(folder)), state: Object.fromEntries(entries.map(onPlainNode)) };
}
