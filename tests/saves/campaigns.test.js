// What releases stored of Tower Defense's campaigns. Every later one must read it: mend the code, and never these samples.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { loadCampaign } from "#host-sim/packing/campaigns/load-campaign.js";
import { packagePath } from "#host-sim/paths.js";
import { MemoryStore } from "#src/console/memory-store.js";
import { Campaign } from "#src/games/tower-defense/campaign/campaign.js";
import { TowerKind } from "#src/games/tower-defense/data/figures.js";
import { TestConsole } from "../support/console.js";
import { campaignFromText } from "../support/text-campaign.js";
import { TestLevel } from "../support/tower-defense.js";

const sample = (name) => packagePath("tests", "saves", "campaigns", name);

function savesOn(content, save) {
  const store = new MemoryStore([["td-save-1", readFileSync(sample(save), "utf8").trim()]]);
  return new TestConsole({ content, store }).choose("tower-defense").state.saves;
}

describe("The first release's campaign with accents in its title", () => {
  const packWith = (wave) =>
    campaignFromText({
      "games/Forêt d’été.g": "Clairière\n".repeat(3),
      "levels/Clairière.lvl": "lane\nslow",
      "maps/lane.mtp": "SRB\nCCC",
      "waves/slow.wve": wave,
    });

  it("still has its save, which lacks the accents, and still knows it after an edit", () => {
    assert.deepEqual(savesOn(packWith("900|Minion"), "accents.save"), [
      { slot: 1, status: "ready", level: 2, wave: 1 },
    ]);
    assert.equal(savesOn(packWith("901|Minion"), "accents.save")[0].status, "campaign-changed");
  });
});

describe("The first campaign with units.json", () => {
  const stored = new Uint8Array(readFileSync(sample("units.pack")));
  const fromFolder = () => loadCampaign({ content: sample("units") });

  it("plays from its stored pack as from its folder, with its figures and its picture", () => {
    const [installed, fresh] = [stored, fromFolder()].map((pack) =>
      new TestLevel({}, pack).build(TowerKind.Archer, 2, 6).wait(1500),
    );
    assert.deepEqual(
      [installed.state.coins, installed.state.enemies],
      [
        25,
        [
          { kind: "Iron Rat", hp: 77 },
          { kind: "Rat Sniper", hp: 77 },
        ],
      ],
    );
    assert.equal(installed.picture().checksum(), fresh.picture().checksum());
  });

  it("keeps its fingerprint, and plays a draft that an earlier version of it saved", () => {
    assert.equal(new Campaign(fromFolder()).fingerprint, new Campaign(stored).fingerprint);
    assert.deepEqual(savesOn(fromFolder(), "draft.save"), [{ slot: 1, status: "ready", level: 2, wave: 1 }]);
  });
});
