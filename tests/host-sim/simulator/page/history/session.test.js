import assert from "node:assert/strict";
import fc from "fast-check";
import { loadCampaign } from "#host-sim/packing/campaigns/load-campaign.js";
import { parseScenario } from "#host-sim/scenarios/format/parse.js";
import { Player } from "#host-sim/simulator/page/history/player.js";
import { recordScenario } from "#host-sim/simulator/page/history/recording.js";
import { previewScenario } from "#host-sim/simulator/page/history/scenario-preview.js";
import { Session } from "#host-sim/simulator/page/history/session.js";
import { Button, PLAIN_BUTTONS } from "#src/console/buttons.js";
import { MemoryStore } from "#src/console/memory-store.js";
import { encodeRecord } from "#src/console/saves.js";
import { FONT_ONLY } from "#src/graphics/art.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { builtInGames } from "../../../../support/built-in-games.js";

/** Its result depends on how often it is stepped, on chance and on a save. */
const restless = {
  name: "restless",
  title: "Restless",
  art: FONT_ONLY,
  saveScope: "restless",
  buttons: PLAIN_BUTTONS,
  load: (runtime) => ({
    start({ best }) {
      let [steps, luck] = [0, 0];
      return {
        advance: () => (luck += ++steps * runtime.random()),
        press: () => best.offer(steps),
        draw: () => runtime.random(),
        state: () => ({ steps, luck, best: best.score, "no path.spells": 1 }),
      };
    },
  }),
};
const GAMES = [...builtInGames(loadCampaign()), restless];

/** A player whose wall clock moves only by `wait`. */
function switchOn(saves = new MemoryStore()) {
  let now = 0;
  const environment = { now: () => now, seed: () => now + 7, dropped: 0 };
  const player = new Player(new Session({ gamesWith: () => GAMES, saves }), environment);
  player.start(undefined, true);
  const wait = (ms) => {
    for (const end = now + ms; now < end; player.tick()) now = Math.min(now + 200, end);
  };
  const tap = (button) => {
    player.hold(button);
    player.hold(0);
  };
  return { player, session: player.own, saves, environment, wait, tap };
}

function look(session) {
  const picture = new FrameBuffer();
  picture.show(session.draw());
  return { state: session.state(), frame: picture.checksum() };
}

/** Plays the session's recording on a store of its own. */
async function playRecording(session) {
  const { steps, faults } = parseScenario(
    recordScenario(session),
    GAMES.map(({ name }) => name),
  );
  assert.deepEqual(faults, []);
  const { session: replayed, failure } = await previewScenario(steps, GAMES, async () => {});
  assert.equal(failure, undefined);
  return replayed;
}

function loseSquash({ player, tap, wait }, held = 0) {
  tap(Button.Restart);
  player.hold(held);
  wait(21_000);
  player.hold(0);
}

describe("a simulator session", () => {
  const action = fc.oneof(
    { weight: 5, arbitrary: fc.nat(7).map((held) => (tab) => tab.player.hold(held)) },
    { weight: 5, arbitrary: fc.constant((tab) => tab.tap(Button.Restart)) },
    { weight: 6, arbitrary: fc.nat(6000).map((ms) => (tab) => tab.wait(ms)) },
    fc.constant((tab) => tab.tap(Button.Reset)),
    fc.constantFrom(...GAMES).map(
      ({ name }) =>
        (tab) =>
          tab.player.start(name),
    ),
    fc.constantFrom("n", "d", "escape").map((key) => (tab) => tab.player.input({ kind: "key", key })),
    fc.tuple(fc.nat(639), fc.nat(479)).map(
      ([x, y]) =>
        (tab) =>
          tab.player.input({ kind: "click", x, y }),
    ),
    fc.constant((tab) => [false, true].map((focused) => tab.player.setFocus(focused))),
    fc.nat(5000).map((ms) => (tab) => {
      tab.player.seek(tab.session.timeMs - ms);
      tab.player.playFromHere();
    }),
    fc.constant((tab) => tab.player.openMenu()),
    fc.constantFrom("en", "fr").map((language) => (tab) => Object.assign(tab.environment, { language })),
  );

  it("gives a recording that ends as the live play did, whatever two tabs do to one set of saves", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.nat(1), action), { minLength: 30, maxLength: 60 }),
        async (actions) => {
          const saves = new MemoryStore();
          const tabs = [switchOn(saves), switchOn(saves)];
          for (const [index, act] of actions) {
            act(tabs[index]);
            tabs[index].session.draw();
          }
          for (const { session } of tabs) assert.deepEqual(look(await playRecording(session)), look(session));
        },
      ),
      { numRuns: 25 },
    ));

  it("records a Reset that comes back to the page's own game, or to a scenario's", async () => {
    const tab = switchOn();
    tab.environment.firstGame = "bowling";
    tab.tap(Button.Reset);
    const { steps } = parseScenario("tap restart\ntap reset\ntap up", ["bowling"], "bowling");
    const preview = await previewScenario(steps, GAMES, async () => {});
    for (const { session } of [tab, preview]) {
      assert.equal(session.gameName, "bowling");
      assert.deepEqual(look(await playRecording(session)), look(session));
    }
  });

  it("rewinds to exactly what was there, in silence, and without touching the saves", () => {
    const tab = switchOn();
    tab.tap(Button.Restart);
    tab.wait(1990);
    const then = look(tab.session);
    assert.ok(tab.session.hz > 0, "the paddle's bounce sounds");
    tab.wait(20_000);
    assert.equal(tab.saves.records.size, 1);
    tab.saves.records.clear();
    tab.player.seek(1990);
    assert.deepEqual([look(tab.session), tab.session.hz], [then, 0]);
    tab.player.seek(Infinity);
    assert.deepEqual([tab.session.state().phase, tab.saves.records.size], ["lost", 0]);
  });

  it("keeps a best result through a rewind and a worse game", () => {
    const tab = switchOn();
    loseSquash(tab, Button.Down);
    const best = new Map(tab.saves.records);
    tab.player.seek(0);
    tab.player.playFromHere();
    loseSquash(tab);
    assert.equal(tab.session.state().score, 1);
    assert.deepEqual(tab.saves.records, best);
  });

  it("lets go of a button that was down at the moment rewound to", () => {
    const { player, session, tap, wait } = switchOn();
    tap(Button.Restart);
    player.hold(Button.Down);
    wait(200);
    player.hold(0);
    player.seek(100);
    player.playFromHere();
    wait(100);
    assert.equal(session.state().paddle.y, 258);
  });

  it("keeps the rest of the log while rewound, whatever the player presses", () => {
    const { player, session, wait } = switchOn();
    wait(1000);
    const log = structuredClone(session.log);
    player.seek(500);
    player.setFocus(false);
    player.setFocus(true);
    player.step();
    player.hold(Button.Up | Button.Reset);
    player.input({ kind: "key", key: "left" });
    player.openMenu();
    assert.deepEqual(session.log, log);
  });

  it("starts its recording from the player's settings, and from a damaged save too", async () => {
    for (const record of [encodeRecord(1, { sound: false, scoreLine: false }), 'two "é\n# lines', ""]) {
      const { session } = switchOn(new MemoryStore([["settings", record]]));
      assert.notDeepEqual(look(session), look(switchOn().session));
      assert.deepEqual(look(await playRecording(session)), look(session));
    }
  });

  it("keeps every erased log within reach of undo", () => {
    const { player, session, wait } = switchOn();
    for (const ms of [1000, 2000]) {
      wait(ms);
      player.seek(100);
      player.playFromHere();
    }
    wait(3000);
    const lengths = [1, 2, 3].map(() => {
      player.undoErasure();
      return session.log.lengthMs;
    });
    assert.deepEqual(lengths, [2100, 1000, 3100]);
  });

  it("leaves every game as it was before a chord, but keeps a short overlap and a long lead", () => {
    for (const { name } of GAMES) {
      const { player, session, tap, wait } = switchOn();
      player.start(name);
      tap(Button.Restart);
      wait(3000);
      const before = look(session);
      player.hold(Button.Down);
      wait(80);
      player.hold(Button.Up | Button.Down);
      wait(1500);
      assert.equal(session.state().menu.selected, "resume", name);
      player.hold(0);
      tap(Button.Restart);
      assert.deepEqual(look(session), before, name);
    }
    const { player, session, tap, wait } = switchOn();
    tap(Button.Restart);
    player.hold(Button.Up | Button.Down);
    wait(200);
    player.hold(Button.Up);
    wait(600);
    player.hold(Button.Up | Button.Down);
    wait(1000);
    const { ball, paddle } = session.state();
    assert.deepEqual([ball.x, paddle.y], [201, 0]);
  });
});
