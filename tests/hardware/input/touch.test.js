import assert from "node:assert/strict";
import fc from "fast-check";
import { CALIBRATION_RECORD, CROSSES, isValid, onScreen } from "#hardware/input/calibration.js";
import { MENU } from "#hardware/input/control.js";
import { TouchPad } from "#hardware/input/touch-pad.js";
import { TOUCH_ZONES, touchZones } from "#hardware/input/touch-zones.js";
import { loadCampaign } from "#host-sim/packing/campaigns/load-campaign.js";
import { BUTTON_NAMES, BUTTONS, buttonsFor } from "#src/console/buttons.js";
import { MemoryStore } from "#src/console/memory-store.js";
import { Machine } from "#src/link/machine.js";
import { builtInGames } from "../../support/built-in-games.js";

const NAMES = Object.fromEntries(
  [...Object.entries(BUTTONS), ["menu", MENU]].map(([name, bit]) => [bit, name]),
);

/** What a pad makes of each set of fingers in turn, 100 ms apart. A finger is `[x, y]`, and its place is its id. */
function meaningOf(steps, takesClicks = true, needs = {}) {
  const heard = [];
  const pad = new TouchPad({
    takesClicks: () => takesClicks,
    buttons: () => buttonsFor(needs),
    edge: (control, down) => heard.push(`${down ? "+" : "-"}${NAMES[control]}`),
    click: (x, y) => heard.push(`click ${x} ${y}`),
  });
  for (const [at, fingers] of [...steps, []].entries()) {
    pad.update(
      fingers.flatMap((finger, id) => (finger ? { id, x: finger[0], y: finger[1] } : [])),
      at * 100,
    );
  }
  return heard.join(", ");
}

describe("the touch pad", () => {
  it("has a zone for each button and the menu", () => {
    for (const { name, x, y, width, height } of TOUCH_ZONES) {
      const held = Array(11).fill([[x + width - 1, y + height - 1]]);
      assert.equal(meaningOf(held), `+${name}, -${name}`);
    }
    assert.deepEqual(TOUCH_ZONES.map(({ name }) => name).sort(), [...BUTTON_NAMES, "menu"].sort());
  });

  it("clicks once elsewhere, and presses nothing if that finger strays into a zone", () => {
    assert.equal(meaningOf([[[300, 200]], [[300, 202]], [[10, 10]]]), "click 300 200");
  });

  it("lets a finger slide from Up to Down and drift off the edge, never holding both", () => {
    assert.equal(meaningOf([[[10, 100]], [[200, 239]], [[200, 240]]]), "+up, -up, +down, -down");
  });

  it("holds two buttons with two fingers, and one button until its last finger lifts", () => {
    const [up, down] = [
      [10, 100],
      [10, 400],
    ];
    assert.equal(meaningOf([[up], [up, down], [undefined, down]]), "+up, +down, -up, -down");
    assert.equal(meaningOf([[up], [up, up], [undefined, up]]), "+up, -up");
  });

  it("does not reset for a touch of under a second", () => {
    assert.equal(meaningOf(Array(10).fill([[630, 350]])), "");
  });

  it("gives the whole of a screen that takes no clicks to the buttons", () => {
    const taps = [[[300, 100]], [], [[300, 400]], [], [[330, 100]]];
    assert.equal(meaningOf(taps, false), "+up, -up, +down, -down, +restart, -restart");
  });
});

describe("the touch pad, for a game with more buttons", () => {
  const PAD = { pad: true };

  for (const needs of [PAD, { players: 2 }, { pad: true, players: 2 }]) {
    it(`has one zone for each button of ${JSON.stringify(needs)} and the menu, and no other`, () => {
      const zones = touchZones(buttonsFor(needs));
      assert.equal(
        zones.reduce((sum, { control }) => sum + control, 0),
        buttonsFor(needs) + MENU,
      );
      for (const { name, x, y, width, height } of zones) {
        assert.ok(x >= 0 && y >= 0 && x + width <= 640 && y + height <= 480, name);
        for (const takesClicks of [true, false])
          assert.equal(
            meaningOf([[[x + width / 2, y + height / 2]]], takesClicks, needs),
            `+${name}, -${name}`,
          );
      }
    });
  }

  it("lets a thumb roll round the arrows, through a diagonal and the middle", () => {
    const roll = [[[104, 310]], [[160, 320]], [[300, 376]], [[106, 378]], [[20, 376]]];
    assert.equal(meaningOf(roll, true, PAD), "+up, +right, -up, -right, +left, -left");
  });

  it("gives each player a half of a screen that takes no clicks", () => {
    const thumbs = [
      [
        [300, 100],
        [340, 330],
      ],
    ];
    assert.equal(meaningOf(thumbs, false, { players: 2 }), "+up, +down2, -up, -down2");
  });
});

describe("each game, by touch alone", () => {
  /** The state after each touch in turn: a zone's name, or a place. Each lasts 50 ms, and three seconds follow it. */
  function play(game, ...touches) {
    const machine = new Machine({
      store: new MemoryStore(),
      speaker: { tone() {} },
      games: builtInGames(loadCampaign()),
    });
    const { console } = machine;
    const pad = new TouchPad({
      takesClicks: () => console.takesClicks,
      edge: (control, down) => (down ? console.press(control) : console.release(control)),
      click: (x, y) => console.click(x, y),
    });
    console.startGame(game);
    for (const touch of touches) {
      for (const fingers of [[{ id: 0, ...(TOUCH_ZONES.find(({ name }) => name === touch) ?? touch) }], []]) {
        pad.update(fingers, machine.timeMs);
        machine.advance(fingers.length > 0 ? 50 : 3000);
      }
    }
    return machine.state();
  }

  it("serves and moves in Squash", () => {
    const { phase, paddle } = play("squash", { x: 500, y: 200 }, { x: 200, y: 400 });
    assert.deepEqual([phase, paddle.y], ["playing", 208 + 25]);
  });

  it("answers Bowling's questions, by its arrows too", () => {
    assert.equal(play("bowling", "up", { x: 616, y: 40 }, ...Array(4).fill("restart")).players, 3);
  });

  it("builds in Tower Defense with the keys, and with clicks", () => {
    assert.equal(play("tower-defense", "restart", "down", "restart", "restart").towers.length, 1);
    assert.equal(play("tower-defense", "restart", { x: 460, y: 100 }, { x: 140, y: 190 }).towers.length, 1);
  });
});

describe("a touch calibration", () => {
  it("finds the finger on a panel that is turned, mirrored, stretched or skewed", () => {
    const gain = fc.oneof(
      fc.double({ min: 4, max: 8, noNaN: true }),
      fc.double({ min: -8, max: -4, noNaN: true }),
    );
    const skew = fc.double({ min: -0.3, max: 0.3, noNaN: true });
    const spot = fc.record({ x: fc.nat(639), y: fc.nat(479) });
    fc.assert(
      fc.property(gain, gain, skew, fc.boolean(), spot, (across, down, lean, turned, finger) => {
        const read = ({ x, y }) => {
          const axes = [Math.round(2000 + across * x + lean * y), Math.round(2000 + down * y)];
          return { id: 0, x: axes[+turned], y: axes[+!turned] };
        };
        const calibration = CROSSES.map(read);
        const { x, y } = onScreen(read(finger), calibration);
        return isValid(calibration) && Math.abs(x - finger.x) <= 1 && Math.abs(y - finger.y) <= 1;
      }),
    );
  });

  it("is refused when a touch missed its cross, or a record holds something else", () => {
    const [first, ...rest] = CROSSES;
    for (const data of [[{ ...first, x: 150 }, ...rest], Array(4).fill(first), rest, [1, 2, 3, 4], {}]) {
      assert.equal(CALIBRATION_RECORD.parse(data, 1), undefined);
    }
  });

  it("keeps a finger past the panel's edge on the screen", () => {
    assert.deepEqual(onScreen({ id: 1, x: -3, y: 270 }, undefined), { id: 1, x: 0, y: 479 });
  });
});
