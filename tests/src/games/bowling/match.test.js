import assert from "node:assert/strict";
import { MemoryStore } from "#src/console/memory-store.js";
import { encodeRecord } from "#src/console/saves.js";
import { WIN_SOUND } from "#src/console/sound.js";
import { Duration } from "#src/games/bowling/match.js";
import * as SOUNDS from "#src/games/bowling/sounds.js";
import { AIM, Bowler } from "./player.js";

const ALL_PINS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const times = (count, ...aims) => Array(count).fill(aims).flat();
const whoseBall = ({ state }) => [state.player, state.turn, state.try];

describe("Bowling's questions", () => {
  it("come one after the other, and Up and Down wrap through the answers", () => {
    const bowler = new Bowler();
    for (const [question, answers] of Object.entries({
      players: [1, 2, 3, 4],
      level: [1, 2],
      chance: [false, true],
      scoring: ["classic", "ten-pin"],
    })) {
      assert.deepEqual([bowler.state.phase, bowler.state.question], ["setup", question]);
      assert.deepEqual(
        answers.map(() => bowler.tap("up").state[question]),
        [...answers.slice(1), answers[0]],
      );
      assert.equal(bowler.tap("down").tap("restart").state[question], answers.at(-1));
    }
    assert.equal(bowler.state.phase, "aiming");
  });

  it("lead to a state whose fields come in their promised order", () => {
    assert.equal(
      JSON.stringify(new Bowler().answer({ players: 2 }).state),
      '{"game":"bowling","phase":"aiming","players":2,"level":1,"chance":false,"scoring":"classic","player":1,' +
        '"turn":1,"try":1,"standing":[1,2,3,4,5,6,7,8,9,10],"rolls":[[],[]],"scores":[0,0],' +
        '"question":null,"aim":-2100,"hook":"straight","call":null,"winners":[],"best":0}',
    );
  });

  it("come back, with the same answers, at Restart after a game", () => {
    const answers = { players: 2, level: 2, scoring: "ten-pin" };
    const bowler = new Bowler().answer(answers).bowl(...times(40, AIM.gutter));
    assert.equal(bowler.tap("up", "down").wait(60000).state.phase, "finished");
    assert.equal(bowler.tap("restart").state.question, "players");
    assert.deepEqual(bowler.tap(...times(4, "restart")).state, new Bowler().answer(answers).state);
  });
});

describe("Bowling's shortcuts on a desktop", () => {
  it("let the left and right keys choose an answer or a hook, and Enter accept or throw", () => {
    const bowler = new Bowler();
    const after = (...keys) => {
      for (const key of keys) bowler.console.key(key);
      return bowler.state;
    };
    assert.equal(after("right", "right", "left", "x", "escape").players, 2);
    assert.equal(after("enter", "enter", "enter", "enter", "left").hook, "left");
    assert.equal(after("right", "right").hook, "right");
    assert.equal(after("enter").phase, "rolling");
  });

  it("let a click on an arrow change the answer, and any other accept or throw", () => {
    const bowler = new Bowler();
    const after = (x, y) => {
      bowler.console.click(x, y);
      return bowler.state;
    };
    assert.deepEqual([after(612, 68).players, after(612, 48).players], [4, 1]);
    assert.equal(after(516, 50).question, "level");
    assert.equal(after(612, 132).level, 2);
    bowler.tap("restart", "restart", "restart");
    assert.equal(after(612, 48).phase, "rolling");
  });

  it("turn to the question whose card is clicked, and accept nothing", () => {
    const bowler = new Bowler().tap("up");
    bowler.console.click(500, 290);
    assert.deepEqual([bowler.state.phase, bowler.state.question], ["setup", "scoring"]);
    bowler.console.click(500, 30);
    assert.deepEqual([bowler.state.question, bowler.state.players], ["players", 2]);
  });
});

describe("Bowling in live play", () => {
  it("is busy through a cheer and just after it, and for longer over the result", () => {
    const bowler = new Bowler().answer().throwAt(AIM.gutter);
    const busyAfter = (ms) => bowler.wait(ms).console.busy;
    assert.deepEqual([busyAfter(0), busyAfter(Duration.Count + 300), busyAfter(200)], [true, true, false]);
    while (bowler.state.phase !== "finished") bowler.tap("restart").wait(100);
    assert.deepEqual([busyAfter(1000), busyAfter(600)], [true, false]);
  });

  it("says what each button does", () => {
    assert.deepEqual(new Bowler().answer().console.help, {
      up: "hook left",
      down: "hook right",
      restart: "throw",
    });
  });
});

describe("A throw in Bowling", () => {
  it("sweeps from the left edge and back, twice as fast at level 2", () => {
    for (const level of [1, 2]) {
      const bowler = new Bowler().answer({ level });
      const aims = times(5, 2100 / level).map((ms) => bowler.wait(ms).state.aim);
      assert.deepEqual(aims, [0, 2100, 0, -2100, 0]);
      assert.equal(bowler.bowl(0).state.aim, -2100);
    }
  });

  it("hooks left with Up and right with Down, and the next is straight again", () => {
    const bowler = new Bowler().answer();
    const hooks = ["up", "up", "down", "down", "down"].map((button) => bowler.tap(button).state.hook);
    assert.deepEqual(hooks, ["left", "left", "straight", "right", "right"]);
    assert.deepEqual(bowler.bowl(550).state.rolls, [[10]]);
    assert.equal(bowler.state.hook, "straight");
  });

  it("ignores the buttons once the ball has left", () => {
    const thrown = () => new Bowler().answer().wait(AIM.pocket).tap("restart").wait(500);
    const meddled = thrown().tap("up", "restart").wait(3500).tap("down", "restart");
    assert.deepEqual(meddled.wait(2000).state, thrown().wait(5500).state);
  });

  it("is the same for every seed with chance off, and varies by seed with chance on", () => {
    const leaves = (chance) =>
      ALL_PINS.map((seed) => `${new Bowler({ seed }).answer({ chance }).throwAt(AIM.pocket).state.standing}`);
    assert.deepEqual(new Set(leaves(false)), new Set([""]));
    assert.ok(new Set(leaves(true)).size > 2);
    assert.deepEqual(leaves(true), leaves(true));
  });

  it("leaves standing pins for the second try, then passes to the next player", () => {
    const bowler = new Bowler().answer({ players: 2 }).bowl(AIM.cornerPin);
    assert.deepEqual(bowler.state.standing, [1, 2, 3, 4, 5, 6, 8, 9, 10]);
    assert.deepEqual(whoseBall(bowler), [1, 1, 2]);
    assert.deepEqual(whoseBall(bowler.bowl(AIM.cornerPin)), [2, 1, 1]);
    assert.deepEqual(bowler.state.standing, ALL_PINS);
    assert.deepEqual(whoseBall(bowler.bowl(AIM.pocket)), [1, 2, 1]);
    assert.deepEqual(bowler.state.rolls, [[1, 0], [10]]);
  });

  it("gives ten-pin's bonus balls to the same player, with new pins only once all are down", () => {
    const bowler = new Bowler().answer({ players: 2, scoring: "ten-pin" }).bowl(...times(19, AIM.pocket));
    assert.deepEqual([whoseBall(bowler), bowler.state.standing.length], [[1, 10, 2], 10]);
    assert.deepEqual([whoseBall(bowler.bowl(AIM.cornerPin)), bowler.state.standing.length], [[1, 10, 3], 9]);
    assert.deepEqual(whoseBall(bowler.bowl(AIM.gutter)), [2, 10, 1]);
    assert.deepEqual(bowler.bowl(...times(3, AIM.pocket)).state.scores, [272, 300]);
  });

  for (const [call, sound, ...aims] of [
    ["strike", SOUNDS.STRIKE_SOUND, AIM.pocket],
    ["spare", SOUNDS.SPARE_SOUND, AIM.gutter, AIM.pocket],
    ["split", SOUNDS.SPLIT_SOUND, AIM.headOn],
    ["pins", SOUNDS.COUNT_SOUND, AIM.cornerPin],
    ["miss", SOUNDS.MISS_SOUND, AIM.cornerPin, AIM.cornerPin],
    ["gutter", SOUNDS.MISS_SOUND, AIM.gutter],
  ]) {
    it(`has a call and a sound for "${call}"`, () => {
      const bowler = new Bowler()
        .answer()
        .bowl(...aims.slice(0, -1))
        .throwAt(aims.at(-1));
      assert.deepEqual([bowler.state.call, bowler.tones.at(-1)], [call, sound.notes[0]]);
    });
  }

  it("sounds the roll, and then the pins or the gutter", () => {
    const heard = (aim) => {
      const { tones } = new Bowler().answer().throwAt(aim);
      return [SOUNDS.ROLL_SOUND, SOUNDS.PIN_SOUND, SOUNDS.GUTTER_SOUND].map(({ notes }) =>
        tones.includes(notes[0]),
      );
    };
    assert.deepEqual(heard(AIM.pocket), [true, true, false]);
    assert.deepEqual(heard(AIM.gutter), [true, false, true]);
  });
});

describe("The end of a game of Bowling", () => {
  const pinATurn = times(10, AIM.cornerPin, AIM.gutter);

  it("names the winner, or all who tie", () => {
    const winners = (...turn) =>
      new Bowler().answer({ players: 3 }).bowl(...times(10, ...turn)).state.winners;
    assert.deepEqual(winners(AIM.gutter, AIM.gutter, AIM.pocket, AIM.gutter, AIM.pocket), [2]);
    assert.deepEqual(winners(AIM.pocket, AIM.gutter, AIM.gutter, AIM.pocket), [1, 3]);
  });

  it("saves the best score for its scoring and level alone, and shows it in the menu", () => {
    const store = new MemoryStore();
    const bowler = new Bowler({ store }).answer({ scoring: "ten-pin" }).bowl(...pinATurn);
    assert.equal(bowler.tones.at(-1), WIN_SOUND.notes[0]);
    const best = (options) => new Bowler({ store }).answer(options).state.best;
    assert.deepEqual([{ scoring: "ten-pin" }, { scoring: "ten-pin", level: 2 }, {}].map(best), [10, 0, 0]);
    bowler.openMenu();
    while (bowler.state.menu.selected !== "bowling") bowler.tap("down");
    assert.equal(bowler.state.menu.detail, "Best: 10 ten-pin");
  });

  it("writes nothing for a score that is no better", () => {
    const record = encodeRecord(1, { classic: [10, 0], "ten-pin": [0, 0] });
    const store = new MemoryStore([["bowling-best", record]]);
    store.write = () => assert.fail("written");
    const { state } = new Bowler({ store }).answer().bowl(...pinATurn);
    assert.deepEqual([state.best, state.notice], [10, undefined]);
  });

  it("keeps what a second simulator saved during the game", () => {
    const bowler = new Bowler().answer();
    bowler.store.write("bowling-best", encodeRecord(1, { classic: [0, 99], "ten-pin": [0, 0] }));
    bowler.bowl(...pinATurn);
    assert.equal(
      bowler.store.read("bowling-best"),
      encodeRecord(1, { classic: [10, 99], "ten-pin": [0, 0] }),
    );
  });

  it("reports a record of the wrong shape, and replaces it", () => {
    const store = new MemoryStore([["bowling-best", encodeRecord(1, { classic: [301, 0], "ten-pin": [0] })]]);
    const bowler = new Bowler({ store });
    assert.match(bowler.state.notice, /damaged/);
    bowler.answer().bowl(...pinATurn);
    assert.equal(new Bowler({ store }).state.best, 10);
  });

  it("still names the winner when the store refuses", () => {
    const store = new MemoryStore();
    store.write = () => assert.fail("full");
    const { state } = new Bowler({ store }).answer().bowl(...pinATurn);
    assert.deepEqual(state.winners, [1]);
    assert.match(state.notice, /Not saved/);
  });
});
