import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { builtInBoards, examineBoard, loadBoard } from "#host-sim/boards/load-board.js";
import { packagePath } from "#host-sim/paths.js";
import { assertFaults, boardOf, faultsOf, folder, SMALLEST, save, vga } from "../../support/board-files.js";

describe("the built-in boards", () => {
  it("all pass the checks, with no warning", () => {
    const names = builtInBoards().map(({ name }) => name);
    const released =
      "cyd cyd-st7789 devkit-ili9341 devkit-s3-ili9341 devkit-st7789 m5stack m5stack-core2 m5stack-cores3 odroid-go vga32 vga32-640";
    assert.deepEqual(
      released.split(" ").filter((name) => !names.includes(name)),
      [],
    );
    assert.deepEqual(
      names.flatMap((name) => examineBoard(name).warnings),
      [],
    );
  });

  it("are found by name in any letter case, with a DevKit as the default", () => {
    assert.equal(loadBoard("M5Stack").name, "m5stack");
    assert.equal(loadBoard().name, "devkit-ili9341");
  });

  it("are listed when a name is neither one of them nor a file", () => {
    for (const name of ["vga33", folder, ""])
      assert.throws(() => loadBoard(name), /no board.*odroid-go, .*vga32/);
  });

  it("have vga32 at two sizes on the same pins", () => {
    assert.deepEqual(loadBoard("vga32-640").display, { ...loadBoard("vga32").display, width: 640 });
  });
});

describe("a user's board file", () => {
  it("needs only a display and three buttons, and takes its name from the file", () => {
    assert.deepEqual(JSON.parse(JSON.stringify(loadBoard(save(SMALLEST, "Año 3 (new).JSON")))), {
      name: "ano-3-new",
      description: "",
      assembled: false,
      chip: "esp32",
      crystalMHz: 40,
      flashMode: "qio",
      link: "uart",
      display: {
        ...SMALLEST.display,
        width: 320,
        hz: 40e6,
        spi: "direct",
        rotation: 90,
        colourOrder: "rgb",
        invert: true,
      },
      amplifier: false,
      heldHigh: [],
      buttons: SMALLEST.buttons,
      externalPullUps: [],
      xsMemoryKiB: 96,
    });
  });

  it("changes only what it names in the board that it extends, and removes with null", () => {
    const base = loadBoard("devkit-st7789");
    const changes = { display: { rotation: 270, invert: false }, buttons: { up: 4 }, jumpers: null };
    assert.deepEqual(loadBoard(save({ extends: "devkit-st7789", ...changes })), {
      ...base,
      name: "mine",
      display: { ...base.display, ...changes.display },
      buttons: { ...base.buttons, up: 4 },
      jumpers: undefined,
    });
  });

  it("inherits nothing from a display of another kind", () => {
    const { display } = loadBoard(save(vga({ display: SMALLEST.display })));
    assert.deepEqual(display, loadBoard(save(SMALLEST)).display);
  });

  it("reads the same with a byte order mark, CRLF, tabs and capitals in a choice", () => {
    const typed = JSON.stringify(SMALLEST, null, "\t").replaceAll("\n", "\r\n").replace("st7789", "ST7789");
    assert.deepEqual(loadBoard(save(`\ufeff${typed}\r\n`)), loadBoard(save(SMALLEST)));
  });

  it("keeps the display that it extends when it repeats the kind in capitals", () => {
    assert.deepEqual(loadBoard(save(vga({ display: { kind: "VGA" } }))).display, loadBoard("vga32").display);
  });

  it("is found and named as Notepad saves it", () => {
    const path = save(vga({}), "noted.json.txt");
    for (const typed of [path, path.replace(/\.txt$/, "")]) assert.equal(loadBoard(typed).name, "noted");
  });

  it("extends another file by its path from its own folder, with either slash, and keeps its own name", () => {
    save({ extends: "devkit-st7789", name: "base", speaker: 4, jumpers: null }, "class/base.json.txt");
    save({ extends: "..\\base.json", display: { rotation: 270 } }, "class/desks/left.json");
    const { name, speaker, display, jumpers } = boardOf({ extends: "class/desks/left.json" });
    assert.deepEqual([name, speaker, display.rotation, jumpers], ["mine", 4, 270, undefined]);
  });

  it("names the files that it extends when one of their fields is at fault, and a loop of them", () => {
    save(vga({ speaker: 36 }), "faulty.json");
    assert.throws(
      () => boardOf({ extends: "faulty.json" }),
      /mine\.json \(with .*faulty\.json\): speaker is GPIO 36/,
    );
    save({ extends: "mine.json" }, "loop.json");
    assert.throws(
      () => boardOf({ extends: "loop.json" }),
      /loop\.json: extends is "mine.json", which leads back/,
    );
  });

  it("needs no buttons with touch, and takes its chip, touch and sound from an SDK target", () => {
    const { chip, link, touch, amplifier, display } = boardOf({ sdkTarget: "M5Stack_CoreS3" });
    assert.deepEqual(
      [chip, link, touch.aligned, amplifier, display.rotation],
      ["esp32s3", "usb", true, true, 0],
    );
    assert.equal(boardOf({ extends: "m5stack-core2", display: { rotation: 180 } }).touch.aligned, false);
    assertFaults({ extends: "cyd", touch: null }, /^buttons.up is missing/, /^buttons.down is missing/);
  });

  it("opens as it did when it was frozen", () => {
    const frozen = packagePath("tests/saves/board-files");
    const expected = JSON.parse(readFileSync(join(frozen, "expected.txt"), "utf8"));
    assert.deepEqual(
      readdirSync(frozen).filter((name) => name.endsWith(".json")),
      Object.keys(expected),
    );
    for (const [name, fields] of Object.entries(expected)) {
      const board = JSON.parse(JSON.stringify(examineBoard(join(frozen, name)).board));
      assert.deepEqual(board, { ...board, ...fields });
    }
  });

  it("may have comments, and a comma after its last item", () => {
    assert.deepEqual(boardOf('{\r\n"extends": "vga32", // mine\r\n}'), boardOf({ extends: "vga32" }));
  });

  it("may have JSON's own marks inside its text", () => {
    assertFaults(vga({ description: 'Jo\'s "up": {#1}, // “best”,}' }));
  });

  for (const [what, contents, ...patterns] of [
    [
      "a misspelt field",
      { extends: "m5stack", display: { colorOrder: "rgb" } },
      /"display.colorOrder" is not a field.*colourOrder/,
    ],
    ["a panel's field on a monitor", vga({ display: { invert: true } }), /"display.invert" is not a field/],
    ["missing parts", {}, /^display is missing/, /^buttons is missing/],
    ["a pin in quotes", vga({ speaker: "GPIO25" }), /^speaker is "GPIO25".*no quotes/],
    [
      "one pin for a colour",
      vga({ display: { pins: { red: 21 } } }),
      /^display.pins.red is 21.*low bit first/,
    ],
    [
      "an unknown display, and nothing that follows from it",
      vga({ display: { kind: "oled", pins: {} } }),
      /"st7789" or "vga"/,
    ],
    [
      "a portrait rotation",
      { extends: "m5stack", display: { rotation: 90 } },
      /0 or 180, which are landscape/,
    ],
    [
      "a panel at 640",
      { extends: "m5stack", display: { width: 640 } },
      /^display.width is 640. It must be 320/,
    ],
    ["a name that is no folder's", vga({ name: "../x" }), /^name is "..\/x"/],
    [
      "a base that is nowhere",
      { extends: "other.json" },
      /must be the path of a board file.*or a built-in board/,
    ],
    ["a base that is itself", { extends: "./mine.json" }, /leads back to this file/],
    ["a narrow screen", { extends: "devkit-st7789", display: { width: 240 } }, /under 320×240.*on its side/],
    [
      "a low screen",
      { extends: "devkit-st7789", display: { height: 170 } },
      /^display.height is 170. Screens under 320×240/,
    ],
    ["a small controller", vga({ display: { kind: "SSD1306" } }), /Screens under 320×240/],
    ["an SDK target with a small screen", { sdkTarget: "m5stick_cplus" }, /Screens under 320×240/],
    ["any other SDK target", { sdkTarget: "constructor" }, /It must be "m5stack_core2", /],
    [
      "a panel's field beside an SDK target",
      { extends: "m5stack-core2", display: { invert: true } },
      /fields there are: rotation/,
    ],
    [
      "an analogue button with no range",
      { extends: "odroid-go", buttons: { restart: { pin: 34 } } },
      /from is missing/,
      /to is missing/,
    ],
    [
      "Windows-1252",
      Buffer.from('{ "extends": "vga32", "description": "Année" }', "latin1"),
      /Save it as UTF-8/,
    ],
    ["a newer version, and nothing else", { version: 2, lasers: 3 }, /version 2.*Update Quadcade/],
    ["curly quotes", "{ “extends”: “vga32” }", /^line 1: .*straight double quotes/],
    [
      "a field given twice",
      '{ "speaker": 25, "display": {},\n"speaker": 4 }',
      /^line 2: "speaker" is given twice/,
    ],
    ["broken JSON", '{\n"extends": vga32\n}', /not JSON/],
    ["an empty file", "", /one JSON object/],
    ["a list", "[]", /one JSON object/],
    ["UTF-16", Buffer.from('\ufeff{ "extends": "vga32" }', "utf16le"), /Save it as UTF-8/],
    ["a huge file", " ".repeat(5000), /at most 4 KiB/],
    [
      "the deepest nesting that fits",
      `{"extends":"vga32","speaker":${"[".repeat(2000)}${"]".repeat(2000)}}`,
      /^speaker is \[+\.\.\./,
    ],
  ]) {
    it(`is told of ${what}`, () => assertFaults(contents, ...patterns));
  }

  it("gets a board or a clear refusal, whatever a field holds", () => {
    const places = [
      (value) => vga({ display: value }),
      (value) => vga({ display: { kind: value } }),
      (value) => vga({ display: { pins: { red: value } } }),
      (value) => vga({ buttons: { up: value }, jumpers: value }),
      (value) => ({ extends: "cyd", touch: value, menuButton: value, heldHigh: value }),
      (value) => ({ sdkTarget: value, chip: value }),
      (value) => ({ sdkTarget: "m5stack_core2", display: value, buttons: value }),
      (value) => vga({ extends: value, version: value }),
      (value) => vga({ externalPullUps: value, [String(JSON.stringify(value))]: 1 }),
    ];
    fc.assert(
      fc.property(fc.constantFrom(...places), fc.jsonValue({ stringUnit: "binary" }), (place, value) => {
        for (const fault of faultsOf(place(value))) assert.doesNotMatch(fault, /\p{C}/u);
      }),
      { numRuns: 300 },
    );
  });
});
