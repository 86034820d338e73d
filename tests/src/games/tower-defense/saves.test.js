import assert from "node:assert/strict";
import { MemoryStore } from "#src/console/memory-store.js";
import { encodeRecord } from "#src/console/saves.js";
import towerDefense from "#src/games/tower-defense/game.js";
import { packOf, QUIET_WAVE } from "../../../support/battle.js";
import { TestConsole } from "../../../support/console.js";

/** Three levels in which a Minion gets through, and then nothing happens. */
const CAMPAIGN = { map: "SB", waves: ["1|Minion", QUIET_WAVE], levels: 3 };

class CountingStore extends MemoryStore {
  writes = 0;

  write(name, record) {
    this.writes++;
    super.write(name, record);
  }
}

class Player extends TestConsole {
  constructor(store = new CountingStore(), campaign = {}) {
    super({ store, content: packOf({ ...CAMPAIGN, ...campaign }) });
    this.console.startGame("tower-defense");
  }

  /** Each save as "slot status level.wave". */
  get saves() {
    return this.state.saves.map(
      ({ slot, status, level, wave }) => `${slot} ${status}${level ? ` ${level}.${wave}` : ""}`,
    );
  }

  /** Chooses the item that starts with these words, by the buttons. */
  pick(words) {
    for (let tries = 0; !this.state.selected.startsWith(words); tries++) {
      assert(tries < 12, `there is no item "${words}"`);
      this.tap("down");
    }
    return this.tap("restart").settle();
  }

  key(...keys) {
    for (const key of keys) {
      this.console.key(key);
      this.settle();
    }
    return this;
  }

  settle() {
    while (this.state.phase === "transition") this.wait(20);
    return this;
  }
}

/** A store with a save at each of these levels, made in turn. */
function storeWith(...levels) {
  const player = new Player();
  for (const level of levels) player.pick("New game").key(..."n".repeat(level - 1), "escape");
  return player.store;
}

describe("Tower Defense's saves", () => {
  it("open on New game when there is none, and nothing is written", () => {
    const { state, store } = new Player();
    assert.deepEqual([state.phase, state.selected, state.saves, store.writes], ["saves", "New game", [], 0]);
  });

  it("are written when the level or the wave grows, and at no other time", () => {
    const player = new Player().pick("New game");
    const progress = () => [player.store.writes, ...new Player(player.store).saves];
    assert.deepEqual(progress(), [1, "1 ready 1.1"]);
    player.wait(60_000);
    assert.deepEqual(progress(), [2, "1 ready 1.2"]);
    player.key("escape").pick("1").wait(60_000);
    assert.deepEqual(progress(), [2, "1 ready 1.2"]);
    player.key("n");
    assert.deepEqual(progress(), [3, "1 ready 2.1"]);
  });

  it("resume at the first wave of their level, with nothing carried over", () => {
    const { store } = new Player().pick("New game").key("n", "w").wait(60_000);
    const { phase, level, wave, hp, coins } = new Player(store).pick("1  Level 2, wave 2").state;
    assert.deepEqual([phase, level, wave, hp, coins], ["playing", 2, 1, 100, 50]);
  });

  it("open on the one that last grew, and are browsed by buttons or arrow keys", () => {
    const store = storeWith(2, 1, 3);
    assert.match(new Player(store).state.selected, /^3/);
    new Player(store).pick("2").key("n");
    const player = new Player(store);
    assert.match(player.state.selected, /^2/);
    assert.match(player.tap("up").state.selected, /^1/);
    assert.match(player.key("right", "right", "right", "left").state.selected, /^3/);
    assert.equal(player.key("enter").state.level, 3);
  });

  it("are deleted only after a yes, by the list's entry or by D", () => {
    const player = new Player(storeWith(1, 2, 3));
    player.pick("Delete").pick("2").tap("restart").key("d", "escape");
    assert.equal(player.saves.length, 3);
    player.pick("Delete").pick("2").pick("Yes");
    assert.deepEqual(player.saves, ["1 ready 1.1", "3 ready 3.1"]);
    player.key("d").pick("Yes");
    assert.deepEqual([...player.store.records.keys()], ["td-save-1"]);
  });

  it("number eight at most, and a new game takes a slot that was freed", () => {
    const player = new Player(storeWith(2, 2, 2, 2, 2, 2, 2, 2)).pick("New game");
    assert.deepEqual([player.state.phase, player.saves.length], ["saves", 8]);
    assert.match(player.state.refusal, /delete one/);
    player.pick("Delete").pick("5").pick("Yes").pick("New game").key("escape");
    assert.deepEqual(player.saves.slice(3, 6), ["4 ready 2.1", "5 ready 1.1", "6 ready 2.1"]);
  });

  const UNPLAYABLE = {
    damaged: { record: "00000000:1:{}", words: /damaged/ },
    newer: { record: encodeRecord(2, {}), words: /newer/ },
    "campaign-absent": { campaign: { name: "other", levels: 1 }, words: /not loaded/ },
    "campaign-changed": { campaign: { map: "SRB" }, words: /has changed/ },
  };
  for (const [status, { record, campaign, words }] of Object.entries(UNPLAYABLE)) {
    it(`say when one is ${status}, and keep it while another game is played`, () => {
      const store = storeWith(2);
      if (record) store.write("td-save-1", record);
      const before = store.read("td-save-1");
      const player = new Player(store, campaign).pick("1");
      assert.deepEqual([player.state.phase, player.state.saves[0].status], ["saves", status]);
      assert.match(player.state.refusal, words);
      player.pick("New game").wait(60_000).key("escape");
      assert.deepEqual([store.read("td-save-1"), player.saves[1]], [before, "2 ready 1.2"]);
    });
  }

  it("let a damaged one be deleted, but not a newer version's", () => {
    const store = new MemoryStore([
      ["td-save-1", "?"],
      ["td-save-2", encodeRecord(2, {})],
    ]);
    new Player(store).pick("Delete").pick("1").pick("Yes").pick("Delete").pick("2").tap("down", "restart");
    assert.deepEqual([...store.records.keys()], ["td-save-2"]);
  });

  it("still play after their campaign is renamed", () => {
    assert.equal(new Player(storeWith(3), { name: "renamed" }).pick("1").state.level, 3);
  });

  it("let play go on, with a notice, when the store refuses", () => {
    const store = new MemoryStore();
    store.write = () => assert.fail("read-only");
    const { phase, level, notice } = new Player(store).pick("New game").key("n").wait(2500).state;
    assert.deepEqual([phase, level], ["playing", 2]);
    assert.match(notice, /Not saved/);
  });

  it("give the console's menu its best result", () => {
    const best = (store) => new Player(store).openMenu().tap("down", "down", "down").state.menu;
    assert.deepEqual(best(storeWith(1, 3, 2)), {
      screen: "list",
      selected: "tower-defense",
      detail: "Level 3, wave 1",
    });
    assert.equal(best(storeWith(4, 3)).detail, "Campaign won");
  });

  it("open on New game, or on an older one, rather than on one that cannot be played", () => {
    const store = storeWith(2);
    const other = () => new Player(store, { name: "other", map: "SRB" });
    assert.equal(other().state.selected, "New game");
    other().pick("New game");
    assert.match(new Player(store).state.selected, /^1/);
  });

  it("ask about deleting one under its own campaign's name, whichever is loaded", () => {
    const question = (owner, loaded) => {
      const { store } = new Player(undefined, { name: owner }).pick("New game");
      return new Player(store, { name: loaded, map: "SRB" }).pick("Delete").pick("1").picture().checksum();
    };
    assert.equal(question("mine", "one"), question("mine", "two"));
    assert.notEqual(question("mine", "one"), question("yours", "one"));
  });

  describe("of a campaign that is being edited", () => {
    const version = (edit) => ({ waves: [`${1 + edit / 10}|Minion`, QUIET_WAVE] });

    for (const skipped of ["", "n", "nn"]) {
      it(`never crowd out or overwrite a player's, with ${skipped.length} levels won after each edit`, () => {
        const store = storeWith(1, 3, 2);
        const players = [...store.records];
        for (let edit = 1; edit <= 12; edit++)
          assert.equal(
            new Player(store, version(edit)).pick("New game").key(...skipped).state.phase,
            "playing",
          );
        assert.equal(
          new Player(store, { name: "other", map: "SRB" }).pick("New game").state.phase,
          "playing",
        );
        assert.deepEqual([...store.records].slice(0, 3), players);
        if (!skipped) assert.equal(store.records.size, 5);
      });
    }

    it("let an author play on, unsaved, when all eight are a player's", () => {
      const store = storeWith(1, 1, 1, 1, 2, 2, 2, 2);
      const players = [...store.records];
      const { phase, notice } = new Player(store, version(1)).pick("New game").state;
      assert.deepEqual([phase, notice], ["playing", "Not saved: all the save slots are taken"]);
      assert.deepEqual([...store.records], players);
    });

    it("keep the levels won in three campaigns that share a name, as the course's all do", () => {
      const store = new MemoryStore();
      for (const edit of [1, 2, 3]) new Player(store, version(edit)).pick("New game").key("n");
      for (const edit of [1, 2, 3])
        assert.equal(new Player(store, version(edit)).saves[edit - 1], `${edit} ready 2.1`);
    });

    it("resume after an edit to a level that is not yet won, in one draft beside the player's save", () => {
      const store = storeWith(2);
      const before = store.read("td-save-1");
      for (const levels of [4, 5, 6])
        assert.equal(new Player(store, { levels }).pick(levels > 4 ? "2" : "1").state.level, 2);
      assert.deepEqual([store.read("td-save-1"), store.records.size], [before, 2]);
    });

    it("resume in a recording after any edit, if they did when it was made", () => {
      const recorded = (campaign) => {
        const data = JSON.parse(storeWith(3).read("td-save-1").split(":1:")[1]);
        const pinned = towerDefense.pinSave("td-save-1", data, packOf({ ...CAMPAIGN, ...campaign }));
        return new Player(new MemoryStore([["td-save-1", encodeRecord(1, pinned)]]), version(5)).saves;
      };
      assert.deepEqual([recorded({}), recorded(version(1))], [["1 ready 3.1"], ["1 campaign-changed 3.1"]]);
    });
  });

  describe("shared by two consoles", () => {
    it("take back a question about one that the other has replaced", () => {
      const one = new Player(storeWith(1)).key("d");
      new Player(one.store).pick("1").key("n");
      one.console.reread();
      assert.equal(one.state.selected, "1  Level 2, wave 1");
    });

    it("give each new game a slot of its own", () => {
      const store = new MemoryStore();
      const [one, other] = [new Player(store), new Player(store)];
      one.pick("New game");
      other.pick("New game").key("n", "n");
      assert.deepEqual(one.key("n", "escape").saves, ["1 ready 2.1", "2 ready 3.1"]);
    });

    it("keep two new games apart that both took a slot which they saw as free", () => {
      const [one, other] = [300, 500].map((ms) => new Player().wait(ms).pick("New game"));
      one.store.write("td-save-1", other.store.read("td-save-1"));
      one.console.reread();
      assert.deepEqual(one.key("n", "escape").saves, ["1 ready 1.1", "2 ready 2.1"]);
    });

    it("move to a free slot when theirs was deleted for a new game, whether that is ahead or behind", () => {
      for (const [ms, keys, level] of [
        [0, [], 1],
        [700, ["n", "n"], 3],
      ]) {
        const one = new Player().pick("New game").key("n");
        const other = new Player(one.store).wait(ms).pick("Delete").pick("1").pick("Yes").pick("New game");
        other.key(...keys);
        assert.deepEqual(one.key("n", "escape").saves, [`1 ready ${level}.1`, "2 ready 3.1"]);
      }
    });

    it("never go backwards when both play the same one", () => {
      const store = storeWith(1);
      const [ahead, behind] = [new Player(store).pick("1"), new Player(store).pick("1")];
      ahead.key("n", "n");
      assert.deepEqual(behind.key("n", "escape").saves, ["1 ready 3.1"]);
    });

    it("move to a free slot when another campaign has taken theirs", () => {
      const one = new Player().pick("New game");
      new Player(one.store, { name: "other", levels: 1 })
        .pick("Delete")
        .pick("1")
        .pick("Yes")
        .pick("New game");
      assert.deepEqual(one.key("n", "escape").saves, ["1 campaign-absent 1.1", "2 ready 2.1"]);
    });

    it("say so when another campaign has taken theirs and no slot is free", () => {
      const one = new Player(storeWith(1, 1, 1, 1, 1, 1, 1, 1)).pick("1");
      const other = new Player(one.store, { name: "other", levels: 1 });
      other.pick("Delete").pick("1").pick("Yes").pick("New game");
      one.console.key("n");
      assert.equal(one.state.notice, "Not saved: all the save slots are taken");
    });
  });
});
