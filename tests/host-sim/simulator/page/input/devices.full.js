import assert from "node:assert/strict";
import {
  eventually,
  inBothBrowsers,
  inChromium,
  openTab,
  plainSimulator,
  savedIn,
} from "../../../../support/simulator.js";

/** The ids of the buttons that are lit. */
const held = (tab) =>
  tab.page.evaluate(() => {
    window.passTime(0, 60);
    return [...document.querySelectorAll(".held")].map(({ id }) => id).join();
  });

inBothBrowsers("the simulator's keyboard", (browser) => {
  it("lets go of a key whose release the system swallows", async () => {
    const tab = await openTab((await plainSimulator()).address, { browser, tools: false });
    const down = ["keydown", { key: "ArrowDown", code: "ArrowDown" }];
    for (const thief of [
      ["contextmenu"],
      ["dragstart"],
      ["beforeprint"],
      ["fullscreenchange"],
      ["compositionstart"],
      ["keyup", { key: "Meta", code: "MetaLeft" }],
      ["keydown", { key: "Alt", code: "AltLeft", altKey: true }],
      ["pagehide"],
      ["blur"],
    ]) {
      await tab.send(down);
      assert.equal(await held(tab), "down");
      await tab.send(thief, ["focus"]);
      assert.equal(await held(tab), "", thief[0]);
    }
    await tab.send(down);
    await tab.page.mouse.click(...(await tab.centreOf("Up")), { button: "right" });
    assert.equal(await held(tab), "");
  });

  it("reaches the menu by Tab and Enter, and then chooses in it", async () => {
    const tab = await openTab((await plainSimulator()).address, { browser });
    await tab.page.focus("#screen");
    await tab.tap("Tab", "Enter", "ArrowDown", "ArrowDown", "Enter");
    assert.equal((await tab.state()).game, "bowling");
  });
});

inChromium("the simulator's input", () => {
  const open = async (options) => openTab((await plainSimulator()).address, options);

  it("gives each key once, by its printed letter on any layout, and each click in screen pixels", async () => {
    const tab = await open({ viewport: { width: 1800, height: 1000 } });
    const typed = (key, code, more) => [
      ["keydown", { key, code, ...more }],
      ["keydown", { key, code, ...more, repeat: true }],
      ["keyup", { key: key.toUpperCase(), code }],
    ];
    const layouts = {
      azerty: [typed("a", "KeyQ"), "key a"],
      "azerty comma": [typed(";", "KeyM")],
      "dvorak quote": [typed("'", "KeyQ")],
      dvorak: [typed("r", "KeyO"), "press reset"],
      russian: [typed("в", "KeyD"), "key d"],
      hindi: [typed("ी", "KeyR"), "press reset"],
      thai: [typed("ื", "KeyN"), "key n"],
      arabic: [typed("لا", "KeyB"), "key b"],
      hebrew: [typed("'", "KeyW"), "key w"],
      greek: [typed(";", "KeyQ"), "key q"],
      korean: [typed("Process", "KeyK"), "key k"],
      "the browser's own": [typed("r", "KeyR", { ctrlKey: true })],
    };
    await tab.send(...Object.values(layouts).flatMap(([events]) => events));
    await tab.tap("Enter", "Escape", "ArrowLeft", "ArrowRight", "Shift+W");
    await tab.clickScreen(100, 400);
    assert.deepEqual(await tab.recorded(/^(key|press|click).*/gm), [
      ...Object.values(layouts).flatMap(([, line]) => line ?? []),
      ...["press restart", "key escape", "key left", "key right", "key w", "click 100 400"],
    ]);
  });

  it("lets go of a button whose pointer came up unseen", async () => {
    const tab = await open({ tools: false });
    await tab.page.mouse.move(...(await tab.centreOf("Restart")));
    await tab.page.mouse.down();
    assert.equal(await held(tab), "restart");
    await tab.page.evaluate(() =>
      dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, buttons: 0 })),
    );
    assert.equal(await held(tab), "");
    await tab.page.mouse.up();
  });

  /** Shows the page a gamepad for `ms`, and gives the buttons that are then lit. */
  async function push(tab, { id, mapping = "", axes = [0, 0], pressed, ms = 20 }) {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === pressed }));
    await tab.page.evaluate(
      ([pad, ms]) => {
        navigator.getGamepads = () => [null, pad];
        window.passTime(0, 60);
        window.passTime(ms, 5);
      },
      [{ id, index: 1, mapping, axes, buttons }, ms],
    );
    return held(tab);
  }

  it("follows pads, sticks and hats, and never a pedal at rest", async () => {
    const tab = await open();
    const withHat = (value) => [0, 0, 0, 0, 0, 0, 0, 0, 0, value];
    const pads = {
      standard: [
        [{}, ""],
        [{ pressed: 13 }, "down"],
        [{ pressed: 12 }, "up"],
        [{ pressed: 2 }, "restart"],
        [{ axes: [0, 0.4] }, ""],
        [{ axes: [0, -1] }, "up"],
        [{ axes: [0, -0.4] }, "up"],
        [{ axes: [0, -1], ms: 9000 }, "up"],
      ],
      pedals: [-1, 0, 1, 0, -1].map((y) => [{ axes: [0, y, -1] }, ""]),
      "pedals that report 0 until they move": [
        [{ axes: [0, 0] }, ""],
        [{ axes: [0, -1], ms: 9000 }, ""],
      ],
      "a stick that was pushed as it connected": [
        [{ axes: [0, -1] }, ""],
        [{ axes: [0, 0], ms: 600 }, ""],
        [{ axes: [0, -1] }, "up"],
      ],
      "a D-pad as axes": [0, -1, 1].map((y, at) => [
        { axes: [0, 0, -1, 0, 0, -1, 0, y] },
        ["", "up", "down"][at],
      ]),
      "a hat": [0, 9 / 7, -1, 1 / 7, -3 / 7, 1, 23 / 7].map((value, at) => [
        { axes: withHat(value) },
        ["", "", "up", "down", "", "up", ""][at],
      ]),
    };
    for (const [id, steps] of Object.entries(pads)) {
      for (const [pad, expected] of steps) {
        const lit = await push(tab, { id, mapping: id === "standard" ? id : "", ...pad });
        assert.equal(lit, expected, `${id}: ${JSON.stringify(pad)}`);
      }
    }
    await push(tab, { pressed: 9 });
    assert.equal((await tab.state()).menu.selected, "resume");
  });

  it("remaps a gamepad's button or pedal, and remembers it", async () => {
    const simulator = await plainSimulator();
    const tab = await openTab(simulator.address);
    await push(tab, { axes: [0, -1] });
    await tab.click("Up ↑");
    assert.equal(await push(tab, { axes: [0, 1] }), "");
    await tab.click("Down ↓");
    await push(tab, { axes: [0, -1], pressed: 0 });
    await eventually(() => savedIn(simulator, "pad").down === "b0");
    await tab.page.reload();
    await tab.tap("F2");
    assert.match(await tab.text("bindings"), /^Up ↑axis 2Down ↓pad 1/);
    const lit = [];
    for (const pad of [{ pressed: 0 }, { pressed: 13 }, { pressed: 1 }, { axes: [0, 1] }])
      lit.push(await push(tab, { axes: [0, -1], ...pad }));
    assert.deepEqual(lit, ["down", "", "restart", "up"]);
  });
});
