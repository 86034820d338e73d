import assert from "node:assert/strict";
import fc from "fast-check";
import { formatCommand } from "#host-sim/scenarios/format/format.js";
import { parseScenario } from "#host-sim/scenarios/format/parse.js";

function commandsOf(text) {
  const { steps, faults } = parseScenario(text);
  assert.deepEqual(faults, []);
  return steps.map(({ line: _, ...command }) => command);
}

const EVERY_LINE = `press up
release down
tap restart
wait 1980
game squash
seed 4294967295
store settings 0a1b2c3d:1:{"sound":true}
pause
resume
key escape
click 639 479
power-cycle
expect scores.0 30
until phase playing 3000
expect score >= 3
expect phase != won
until ball.x < -1.5 3000
expect menu is absent
until notice is present 10
language fr
menu
erase settings
reread
state
expect-frame 0badf00d
screenshot shots/won.png`;

describe("the scenario parser", () => {
  it("reads every kind of line back as it is formatted", () => {
    assert.equal(commandsOf(EVERY_LINE).map(formatCommand).join("\n"), EVERY_LINE);
  });

  for (const [form, change] of Object.entries({
    "CRLF and a byte-order mark": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`,
    "tabs, extra spaces and no-break spaces": (text) =>
      text.replaceAll(" ", " \t\u00a0").replaceAll("\n", " \n  "),
    "comments and blank lines": (text) => `# it's "odd\n\n${text.replaceAll("\n", '# "why"\n\n')}`,
    capitals: (text) =>
      text.replace(/^\S+|\b(up|down|restart|squash|escape|0badf00d)\b/gm, (word) => word.toUpperCase()),
  })) {
    it(`is not swayed by ${form}`, () =>
      assert.deepEqual(commandsOf(change(EVERY_LINE)), commandsOf(EVERY_LINE)));
  }

  it("takes a value as JSON, spaces and all, or else as a bare word", () => {
    for (const [text, value] of [
      ["-1", -1],
      ["true", true],
      ['"true"', "true"],
      ["ten-pin", "ten-pin"],
      ["10-3", "10-3"],
      ["[1, 2,\t3] # pins", [1, 2, 3]],
      ['"Level  #1"', "Level  #1"],
      ['{"x": 1, "y": [] }', { x: 1, y: [] }],
    ]) {
      assert.deepEqual(commandsOf(`expect a ${text}`)[0].value, value);
    }
    assert.deepEqual(commandsOf("until a [1, 2] 30"), [{ kind: "until", path: "a", value: [1, 2], ms: 30 }]);
  });

  it("keeps a lone word a value, though it looks like a test", () => {
    for (const word of ["absent", "is", ">=", ">=3", "end"]) {
      assert.deepEqual(commandsOf(`expect a ${word}\nuntil a ${word} 3`), [
        { kind: "expect", path: "a", value: word },
        { kind: "until", path: "a", value: word, ms: 3 },
      ]);
    }
    assert.deepEqual(commandsOf("expect a == 1\nexpect a = 1"), commandsOf("expect a 1\nexpect a 1"));
  });

  it("writes repeats out, and tells an expectation its turn", () => {
    const { steps } = parseScenario(
      "repeat 2\n  repeat 2 expect a 1\n  REPEAT 0\n  state\n  end\n  wait 5\nend",
    );
    assert.deepEqual(
      steps.map(({ line, turn }) => `${line} ${turn ?? ""}`),
      ["2 1.1", "2 1.2", "6 ", "2 2.1", "2 2.2", "6 "],
    );
  });

  it("counts an until's path and value alone, in any alphabet", () => {
    for (const letter of "xé") assert.equal(commandsOf(`until a ${letter.repeat(799)} 1`).length, 1);
  });

  it("refuses bytes that are not UTF-8, but in a comment", () => {
    const { faults } = parseScenario(
      Buffer.from("state # d\xe9faite\nscreenshot d\xe9faite.png", "latin1").toString(),
    );
    assert.deepEqual(faults, [{ line: 2, message: "this is not UTF-8 text; save the file as UTF-8" }]);
  });

  it("reads back any value that it formats", () => {
    fc.assert(
      fc.property(fc.jsonValue({ maxDepth: 3, stringUnit: "binary" }), (any) => {
        const command = { kind: "expect", path: "a.0", value: JSON.parse(JSON.stringify(any)) };
        assert.deepEqual(commandsOf(formatCommand(command)), [command]);
      }),
    );
  });

  it("takes a screenshot's name with spaces, quotes or backslashes", () => {
    const files = commandsOf('screenshot My Shot.png\nscreenshot "a #1.png"\nscreenshot shots\\new.png');
    assert.deepEqual(
      files.map(({ file }) => file),
      ["My Shot.png", "a #1.png", "shots\\new.png"],
    );
    assert.deepEqual(commandsOf(files.map(formatCommand).join("\n")), files);
  });

  for (const [text, message] of [
    ["jump up", /unknown command "jump"; use one of: press, /],
    ["constructor", /unknown command/],
    ["tap c", /unknown button "c"; use one of: up, down, restart, reset, left, right, b, a/],
    ["tap up 3", /unknown player "3"; use one of: 1, 2/],
    ["tap reset 2", /player 2 has no button "reset"/],
    ["tap", /missing; write: tap BUTTON/],
    ["wait 100 ms", /"ms" is one word too many; write: wait MS/],
    ["wait 1,000", /whole number.*"1,000"/],
    ["wait -1", /whole number/],
    ["wait 1.5", /whole number/],
    ["wait 86400001", /24 hours/],
    ["game pong", /unknown game "pong"/],
    ["seed 4294967296", /from 0 to 4294967295/],
    ["click 640 0", /X must be .* 639/],
    ["key f1", /a key is/],
    ["store ../up x", /a record's name/],
    [`store a ${"x".repeat(401)}`, /at most 400/],
    ["expect ball..x 1", /a path is/],
    ["expect score 1,000", /neither JSON nor a bare word/],
    ["expect phase “won”", /straight double quotes/],
    ["expect standing [1, 2", /neither JSON/],
    [`expect a ${"[".repeat(17)}${"]".repeat(17)}`, /nested at most 16/],
    ["until phase won", /missing; write: until PATH VALUE MS/],
    [`until a ${"x".repeat(800)} 1`, /at most 800/],
    ["expect score >= three", />= takes a number, not "three"/],
    ["expect phase is won", /unknown test "won"; use one of: absent, present/],
    ["repeat 3", /no "end"/],
    ["end", /closes no repeat/],
    ["repeat 3 end", /a line of its own/],
    ["repeat 1000001 state", /from 0 to 1000000/],
    ["repeat 1000 wait 86401", /24 hours/],
    ["expect-frame xyz", /hexadecimal/],
    [`expect a ${"x".repeat(40_000)}`, /a line is at most/],
  ]) {
    it(`says what is wrong with: ${text.slice(0, 30)}`, () => {
      const { faults } = parseScenario(`# fine\n${text}\nstate`);
      assert.deepEqual(
        faults.map(({ line }) => line),
        [2],
      );
      assert.match(faults[0].message, message);
    });
  }

  it("allows 24 hours in all, counting each until in full", () => {
    assert.equal(commandsOf("wait 86399990\nuntil a 1 10").length, 2);
    assert.equal(parseScenario("wait 86399990\nuntil a 1 11").faults[0].line, 2);
  });

  it("refuses nested repeats that would fill the memory", () => {
    const { faults } = parseScenario(`${"repeat 1000\n".repeat(4)}state\n${"end\n".repeat(4)}`);
    assert.deepEqual(
      faults.map(({ line }) => line),
      [8],
    );
  });

  it("names the encoding of a file saved as UTF-16", () => {
    assert.match(parseScenario(Buffer.from("\ufeffstate", "utf16le").toString()).faults[0].message, /UTF-8/);
  });

  it("lists the first 20 faults of a file that is no scenario", () => {
    assert.equal(parseScenario("nonsense\n".repeat(1000)).faults.length, 20);
  });

  it("gives steps or faults for any words, and never throws", () => {
    const word = fc.oneof(
      fc.constantFrom(...EVERY_LINE.split(/\s/), '"', "\\", "["),
      fc.string({ minLength: 1 }),
    );
    fc.assert(
      fc.property(fc.array(word), (words) => {
        const { steps, faults } = parseScenario(`${words.join(" ")}\nstate`);
        assert.equal(steps.at(-1).line, 2);
        assert.ok(steps.length + faults.length <= 2);
      }),
      { numRuns: 1000 },
    );
  });
});
