import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { finish, startGuest } from "#host-sim/engines/xs/engine.js";
import { packagePath } from "#host-sim/paths.js";
import { kernels as bytes } from "#src/bytes/kernels.js";
import { kernels as engine } from "#src/engine/kernels.js";
import { kernels as graphics } from "#src/graphics/kernels.js";
import { kernels as maps } from "#src/maps/kernels.js";
import { scratchFolder } from "../../support/command.js";
import { argumentsOf, KERNEL_NAMES, kernelCalls } from "../../support/kernel-calls.js";
import { needCompiler } from "../../support/prerequisite.js";
import { needXs } from "../../support/xs.js";

const kernels = { ...bytes, ...engine, ...graphics, ...maps };
const FOLDER = packagePath("hardware/engine");
const CALLS = 400;
const CALLS_ON_XS = 60;

/** `QcType`, and the statuses of call-kernels.c. */
const Type = {
  undefined: 0,
  whole: 1,
  string: 2,
  Int32Array: 3,
  Int16Array: 4,
  Uint16Array: 5,
  Uint8Array: 6,
  other: 7,
};
const Status = { undefined: 0, number: 1, string: 2, threw: 3 };
const SAME_AS = -1;
const IN_FLASH = 8;

/** The arguments that a preloaded top level may have built, by their places. */
const TABLES = {
  takeTurns: [10, 11],
  findBest: [7, 8],
  findWithin: [7],
  writeBars: [2, 3],
  writeParticles: [2],
  writeGlyphs: [4],
  findTile: [7],
};

const bytesOf = (array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength);
const numbers = (...values) => bytesOf(Int32Array.from(values));
const isKernelArray = (value) => ArrayBuffer.isView(value) && value.constructor.name in Type;
/** XS's UTF-8. */
const textBytes = (text) => Buffer.from([...Buffer.from(text)].flatMap((byte) => byte || [0xc0, 0x80]));

function encode(name, values) {
  const each = (value, at) => {
    if (value === undefined) return [numbers(Type.undefined, 0)];
    if (value === (value | 0)) return [numbers(Type.whole, value)];
    if (typeof value === "string")
      return [numbers(Type.string, textBytes(value).length + 1), textBytes(value), Buffer.of(0)];
    if (!isKernelArray(value)) return [numbers(Type.other, 0)];
    if (values.indexOf(value) < at) return [numbers(SAME_AS, values.indexOf(value))];
    const where = TABLES[name]?.includes(at) ? IN_FLASH : 0;
    return [numbers(Type[value.constructor.name] + where, value.length), bytesOf(value)];
  };
  return Buffer.concat([numbers(KERNEL_NAMES.indexOf(name), values.length), ...values.flatMap(each)]);
}

function twinsAnswer(name, values) {
  let head;
  try {
    const result = kernels[name](...values);
    const text = typeof result === "string" ? textBytes(result) : undefined;
    head = [numbers(Status[typeof result], text?.length ?? result ?? 0), text ?? Buffer.of()];
  } catch (error) {
    assert.match(error.message, /^expected /);
    head = [numbers(Status.threw, 0)];
  }
  return Buffer.concat([...head, ...values.filter(isKernelArray).map(bytesOf)]);
}

describe("the engine's kernels", () => {
  it("are the same in the twins and in the C's list", () => {
    const listed = readFileSync(join(FOLDER, "kernels.h"), "utf8").matchAll(/EACH\((\w+)\)/g);
    assert.deepEqual(Object.keys(kernels).sort(), KERNEL_NAMES.toSorted());
    assert.deepEqual(
      Array.from(listed, ([, name]) => name),
      KERNEL_NAMES,
    );
  });

  describe("in C, under sanitizers", () => {
    let program;
    const answersOf = (input) => execFileSync(program, { input: Buffer.concat(input), maxBuffer: 1e8 });

    before(function () {
      const compiler = needCompiler(this);
      const sources = readdirSync(FOLDER).filter(
        (name) => name.endsWith(".c") && !/^(xs-binding|scene-calls)/.test(name),
      );
      program = join(scratchFolder(), "call-kernels");
      execFileSync(compiler, [
        ...["-std=c11", "-Wall", "-Wextra", "-Werror", "-pedantic", "-o", program],
        ...["-fsanitize=address,undefined", "-fno-sanitize-recover=all"],
        ...["-I", FOLDER, "-I", packagePath("hardware/renderer"), "-I", packagePath("dist/c")],
        ...[
          packagePath("tests/hardware/engine/call-kernels.c"),
          packagePath("hardware/maps/map-boxes.c"),
          ...sources.map((name) => join(FOLDER, name)),
        ],
      ]);
    });

    for (const name of KERNEL_NAMES) {
      it(`has ${name} give its twin's result and arrays, and refuse what its twin refuses`, () => {
        const calls = kernelCalls(name, CALLS);
        const output = answersOf(calls.map((call) => encode(name, argumentsOf(call))));
        let at = 0;
        let refused = 0;
        for (const call of calls) {
          const expected = twinsAnswer(name, argumentsOf(call));
          if (!output.subarray(at, at + expected.length).equals(expected)) assert.fail(JSON.stringify(call));
          at += expected.length;
          if (expected[0] === Status.threw) refused++;
        }
        assert.ok(refused > CALLS / 20 && refused < CALLS / 3, `${refused} of ${CALLS} were refused`);
      });
    }

    it("stays within its arrays when one array is given in several places", () => {
      const input = KERNEL_NAMES.flatMap((name) =>
        kernelCalls(name, CALLS / 4).map((call) => {
          const values = argumentsOf(call);
          const longestLike = (array) =>
            values
              .filter((other) => other?.constructor === array.constructor)
              .sort((a, b) => b.length - a.length)[0];
          return encode(
            name,
            values.map((value) => (isKernelArray(value) ? longestLike(value) : value)),
          );
        }),
      );
      assert.ok(answersOf(input).length > input.length * 8);
    });
  });

  describe("on XS", () => {
    before(function () {
      return needXs(this);
    });

    /** The lines that `body` prints, with `kernel(name)` giving the C. */
    async function onXs(body, data, topLevel = "") {
      const path = join(scratchFolder(), "kernels.js");
      const source = `const kernel = (name) => native("quadcade_" + name); ${topLevel}`;
      writeFileSync(path, `${source}\nexport default (runner) => { ${body} };`);
      const { output } = await finish(await startGuest(path, { xsMemoryKiB: 512, data }));
      return output.toString().trimEnd().split("\n");
    }

    function outcomeOf(kernel, values) {
      let result;
      try {
        result = kernel(...values);
      } catch (error) {
        result = `${error.name}: ${error.message}`;
      }
      const units = typeof result === "string" ? Array.from(result, (one) => one.charCodeAt(0)) : result;
      return JSON.stringify([units, ...values.filter(ArrayBuffer.isView).map((array) => array.join())]);
    }

    it("give their twins' results, arrays and messages", async () => {
      const calls = KERNEL_NAMES.flatMap((name) =>
        kernelCalls(name, CALLS_ON_XS).map((call) => [name, call]),
      );
      // JSON in ASCII splits a character beyond 16 bits, which this XS does not join again.
      const plain = calls.filter((call) => !JSON.stringify(call).includes("😀"));
      const lines = await onXs(
        "for (const [name, call] of runner.data) runner.print(outcomeOf(kernel(name), argumentsOf(call)));",
        plain,
        `${outcomeOf}\n${argumentsOf}`,
      );
      plain.forEach(([name, call], at) => {
        assert.equal(
          lines[at],
          outcomeOf(kernels[name], argumentsOf(call)),
          `${name} ${JSON.stringify(call)}`,
        );
      });
    });

    it("read a part of a buffer, and refuse a shrunk one, a look-alike and a write to flash", async () => {
      const body = `
        const attempt = (code) => { try { runner.print(String(code())); } catch (error) { runner.print(error.message); } };
        const buffer = new ArrayBuffer(8, { maxByteLength: 8 });
        const part = new Uint8Array(buffer, 2, 4);
        attempt(() => kernel("writeAscii")(part, "abcdefgh") + " " + new Uint8Array(buffer).join());
        buffer.resize(3);
        attempt(() => kernel("writeGlyphs")(part, 0, 4, "abcd", new Uint16Array(0)));
        attempt(() => kernel("readAscii")(new Proxy(new Uint8Array(4), {})));
        attempt(() => kernel("findSpecial")("a", { valueOf: () => 1 }, 0));
        attempt(() => kernel("readAscii")(IN_FLASH));
        attempt(() => kernel("writeAscii")(IN_FLASH, "no"));`;
      assert.deepEqual(await onXs(body, null, "const IN_FLASH = Uint8Array.of(104, 105);"), [
        "8 0,0,97,98,99,100,0,0",
        "expected a whole number from 0 to 0",
        "expected an array made by new Uint8Array(0)",
        "expected a whole number from -32768 to 32767",
        "hi",
        "a preloaded top level built this, so it is read-only: build it in start",
      ]);
    });
  });
});
