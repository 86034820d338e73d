import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { spreadOf } from "#host-sim/bench/frame-costs.js";
import { bowler, durationOf, monkey, squashPlayer } from "#host-sim/bench/players.js";
import { loadCampaign } from "#host-sim/packing/campaigns/load-campaign.js";
import { MemoryStore } from "#src/console/memory-store.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { areaOf } from "#src/graphics/region.js";
import { Scene } from "#src/graphics/scene.js";
import { Machine } from "#src/link/machine.js";
import { builtInGames } from "../../support/built-in-games.js";
import { quadcade, scratchFolder } from "../../support/command.js";
import { needInstalled, needProgram } from "../../support/prerequisite.js";
import { remoteBoard } from "../../support/remote-board.js";
import { startVirtualBoard } from "../../support/virtual-board.js";
import { needXs } from "../../support/xs.js";

function scenario(text) {
  const path = join(scratchFolder(), "my game.scenario");
  writeFileSync(path, text);
  return path;
}

async function benchJson(...args) {
  const { status, stdout, stderr } = await quadcade(["bench", "--json", ...args]);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

async function costsOf(text, ...args) {
  const path = scenario(text);
  return (await benchJson(path, ...args))[path];
}

const newMachine = (content = loadCampaign({})) =>
  new Machine({ store: new MemoryStore(), speaker: { tone() {} }, games: builtInGames(content) });

describe("quadcade bench", () => {
  before(function () {
    return needXs(this);
  });

  it("prints a table of costs and one of targets", async () => {
    const { status, stdout } = await quadcade(["bench", "squash"]);
    assert.equal(status, 0);
    assert.match(stdout, /^squash( +[\d,.]+){9}$/m);
    assert.match(stdout, /^squash: computrons a frame, p99 +[\d,]+ +1,545 +met$/m);
  });

  it("gives the same JSON on every run", async () => {
    const [one, other] = await Promise.all([benchJson("squash"), benchJson("squash")]);
    assert.deepEqual(one, other);
    assert.deepEqual(Object.keys(one), ["squash"]);
    const { mean, p99, max } = one.squash.computrons;
    assert.ok(mean > 100 && mean < p99 && p99 < max);
  });

  for (const [board, width] of [
    ["devkit-ili9341", 320],
    ["vga32-640", 640],
  ]) {
    it(`counts the pixels that the simulator's renderer repaints and changes, at ${width}`, async () => {
      const machine = newMachine();
      const scene = new Scene();
      const picture = new FrameBuffer(width);
      machine.apply({ kind: "game", name: "bowling" });
      const frames = [17, 17, 16].map((ms) => {
        const before = picture.pixels.slice();
        machine.apply({ kind: "tap", button: "restart" });
        machine.advance(ms);
        machine.console.draw(scene);
        picture.show(scene);
        const sent = picture.regions.reduce((sum, region) => sum + areaOf(region), 0);
        const changed = picture.pixels.filter((colour, at) => colour !== before[at]).length;
        return { sent, changed, bytes: sent * 2 + picture.regions.length * 11 };
      });
      const text = "game bowling\ntap restart\nwait 17\ntap restart\nwait 17\ntap restart\nwait 16";
      const costs = await costsOf(text, "--board", board);
      assert.deepEqual(costs.pixelsSent, spreadOf(frames.map(({ sent }) => sent)));
      assert.deepEqual(costs.pixelsChanged, spreadOf(frames.map(({ changed }) => changed)));
      assert.deepEqual(costs.panelBytes, spreadOf(frames.map(({ bytes }) => bytes)));
    });
  }

  it("measures only between its marks, however they are typed", async () => {
    const text =
      "tap restart\nwait 500\n# bench: start\nwait 1000\n# bench: stop\nwait 500\n# bench: start\nwait 50";
    const typed = `\ufeff${text.replaceAll("\n", "\r\n").replaceAll("# bench: start", "\t#Bench : START ")}`;
    const [clean, asTyped] = await Promise.all([costsOf(text), costsOf(typed)]);
    assert.equal(clean.frames, 63);
    assert.deepEqual(asTyped, clean);
  });

  it("charges nothing for the looks that an until takes", async () => {
    const [waited, watched] = await Promise.all(
      ["wait 1980", "until score 1 5000"].map((line) => costsOf(`tap restart\n${line}`)),
    );
    assert.deepEqual(watched, waited);
  });

  it("accounts for a run's computrons and bytes in its profile", async () => {
    const { profile, frames, computrons, allocatedBytes } = await costsOf(
      "tap restart\nwait 1000",
      "--profile",
    );
    const perFrame = (field) => profile.reduce((sum, each) => sum + each[field], 0) / frames;
    assert.ok(Math.abs(perFrame("computrons") / computrons.mean - 1) < 0.05);
    assert.ok(Math.abs(perFrame("allocatedBytes") - allocatedBytes.mean) < 0.01);
    assert.ok(profile.some(({ name }) => name === "SquashRules.advance"));
  });

  const refusals = {
    "a mistyped name": [["sqash"], /"sqash" is neither a file nor one of squash, bowling/],
    "a bad line": [[scenario("wait 20\njump")], /my game\.scenario:2: /],
    "a failed expectation": [[scenario("wait 20\nexpect score 3")], /my game\.scenario:2: .*score/],
    "a scenario with no frame": [[scenario("tap restart")], /no frame was measured/],
    "a target that has no meter": [["--target", "node"], /on xs or on a board's serial port/],
    "content for the built-in runs": [["--content", "."], /go with a scenario file/],
    "a long run on a board": [["--long", "--target", "COM99"], /--long measures on this computer/],
  };
  for (const [what, [args, reason]] of Object.entries(refusals)) {
    it(`refuses ${what}`, async () => {
      const { status, stdout, stderr } = await quadcade(["bench", ...args]);
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, reason);
    });
  }

  it("reports a board's frame times, and skips what the board does not hold", async function () {
    const board = await startVirtualBoard(this);
    try {
      const path = scenario("tap restart\nwait 500");
      const times = await benchJson(path, "tower-defense", "--target", board.path);
      assert.ok(times[path].frames > 0 && times[path].worstFrameMs >= times[path].meanFrameMs);
      assert.match(times["tower-defense"].skipped, /quadcade install .*63-enemies.* --port /);
    } finally {
      await board.stop();
    }
  });

  it("measures a board, and skips only the game that it lacks", async () => {
    const board = await remoteBoard();
    try {
      const path = scenario("tap restart\nwait 50");
      const times = await benchJson(path, "swarm", "--target", board.path);
      assert.equal(times[path].skipped, undefined);
      assert.match(times.swarm.skipped, /quadcade install .*swarm.* --port /);
    } finally {
      board.close();
    }
  });

  it("counts the renderer's instructions, and those of a whole frame", async function () {
    needProgram(this, "valgrind");
    this.timeout(900_000);
    const path = scenario("tap restart\nwait 17\n# bench: start\nwait 500");
    const { [path]: rally } = await benchJson(path, "--renderer", "--whole-frame");
    // The first frame, which paints 76,800 pixels, is not in the count.
    assert.ok(rally.rendererInstructions > 1000 && rally.rendererInstructions < 10_000);
    assert.ok(rally.instructions.mean > 3 * rally.rendererInstructions);
  });

  it("draws the same pictures as Piu and plain Poco for fewer bytes, and a crowd for less work", async function () {
    needInstalled(this, "MODDABLE");
    needProgram(this, "valgrind");
    this.timeout(900_000);
    const { comparison } = await benchJson(scenario("wait 17"), "--compare");
    const { squash, crowd, swarm } = comparison;
    const figures = JSON.stringify(comparison);
    for (const { ratios } of [squash.poco, crowd.poco, crowd.piu, swarm.piu])
      assert.ok(ratios.instructions > 1.5, figures);
    assert.ok(squash.piu.ratios.instructions > 1, figures);
    assert.ok(squash.piu.ratios.ramBytes >= 0.5, figures);
    for (const { ratios } of [squash.poco, squash.piu, crowd.poco, crowd.piu])
      assert.ok(ratios.panelBytes > 1, figures);
  });
});

describe("the long runs' players", () => {
  /** Each distinct value that `look` finds in the state, between the steps. */
  function seen(steps, look) {
    const machine = newMachine();
    const values = new Set();
    for (const step of steps) {
      if (step.kind === "wait") machine.advance(step.ms);
      else if (step.kind !== "measure") machine.apply(step);
      values.add(look(machine.console.state()));
    }
    return values;
  }

  it("play for just the time asked", () => {
    for (const player of [squashPlayer, bowler, monkey]) assert.equal(durationOf(player(12_345)), 12_345);
  });

  it("get to the end of games of Squash and Bowling", () => {
    assert.ok(seen(squashPlayer(600_000), ({ phase }) => phase).has("lost"));
    assert.ok(seen(bowler(600_000), ({ phase }) => phase).has("finished"));
  });

  it("find every game by random buttons", () => {
    assert.deepEqual([...seen(monkey(3_600_000), ({ game }) => game)].sort(), [
      "bowling",
      "squash",
      "tower-defense",
    ]);
  });
});

describe("a spread", () => {
  it("has as its p99 the least value that 99 in 100 do not exceed", () => {
    const values = Array.from({ length: 200 }, (_, index) => 200 - index);
    assert.deepEqual(spreadOf(values), { mean: 100.5, p99: 198, max: 200 });
    assert.deepEqual(spreadOf([7]), { mean: 7, p99: 7, max: 7 });
  });
});
