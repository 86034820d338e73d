import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "#host-sim/paths.js";
import { fieldMismatch } from "#host-sim/scenarios/format/mismatch.js";
import { parseScenario } from "#host-sim/scenarios/format/parse.js";
import { fr } from "#host-sim/simulator/page/text/fr.js";
import { OTHERS_MESSAGES, OWN_MESSAGES } from "#host-sim/simulator/page/text/fr-messages.js";
import { BLANK } from "#host-sim/simulator/page/text/messages.js";
import { gameFolder, gameSource, refusalsOf } from "../../../../support/games.js";

const inFrench = (message) => fr.message(message).replaceAll("\u00a0", " ");

describe("the page's French", () => {
  it("has French punctuation in every text", () => {
    const texts = Object.values(fr).map((word) => (typeof word === "function" ? word("x", "y", "z") : word));
    for (const text of [...texts, ...[...OWN_MESSAGES, ...OTHERS_MESSAGES].map(([, french]) => french)])
      assert.doesNotMatch(text, /[^\u00a0][:;?!»%]|«[^\u00a0]|['"]/);
  });

  it("translates only messages that the sources still have", () => {
    const sources = ["src", "host-sim"]
      .flatMap((top) => readdirSync(packagePath(top), { recursive: true }).map((path) => `${top}/${path}`))
      .filter((path) => /(?<!fr-messages)\.ts$/.test(path))
      .map((path) => readFileSync(packagePath(path), "utf8"))
      .join();
    // A message may be put together from parts, so its longest run of words stands for it.
    const gone = OWN_MESSAGES.filter(([english]) => {
      const runs = english.split(BLANK).flatMap((text) => text.split(/[",]| for /));
      return !sources.includes(runs.sort((one, other) => other.length - one.length)[0].trim());
    });
    assert.deepEqual(gone, []);
  });

  it("words a scenario's faults and failures", () => {
    const { faults } = parseScenario("jump\ntap x\nwait soon\ngame pong\nend");
    assert.deepEqual(
      faults.map(({ message }) => inFrench(message).replace(/ ; choisis.*/, "")),
      [
        "la commande « jump » n’existe pas",
        "le bouton « x » n’existe pas",
        'la durée en millisecondes doit être un nombre entier de 0 à 86400000, écrit en chiffres, et non "soon"',
        "le jeu « pong » n’existe pas",
        "ce « end » ne ferme aucun « repeat »",
      ],
    );
    assert.equal(
      inFrench(fieldMismatch({ path: "lives", test: "<", value: 2, ms: 50 }, undefined, 70)),
      "à 70 ms, lives devrait être inférieur à 2 au bout de 50 ms au plus, mais ce champ n’existe pas dans l’état du jeu",
    );
  });

  it("words a game's faults, and leaves its place, its source and its own words alone", async () => {
    const [refusal] = await refusalsOf(gameFolder({ "game.ts": gameSource("let x = (;") }));
    assert.equal(inFrench(refusal), "game.ts:1:10: « ; » n’est pas attendu ici");
    assert.equal(
      inFrench("game.ts:3: TypeError: hen.fly is not a function\n\n    it is a folder\n\n← game.ts:9"),
      "game.ts:3: TypeError: hen.fly n’est pas une fonction\n\n    it is a folder\n\n← game.ts:9",
    );
    assert.equal(inFrench("Error: $& {1} oops"), "Error: $& {1} oops");
  });
});
