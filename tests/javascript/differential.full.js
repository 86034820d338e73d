import { needInstalled } from "../support/prerequisite.js";
import { needXs } from "../support/xs.js";
import { assertStates, CUTTINGS, generatedGames } from "./compare.js";

const BATCH = 20;
/** For a search by hand: FIRST_SEED=5000 mocha tests/javascript/differential.full.js */
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 100);

/** The strongest cutting makes many programs too large for a board. differential.test.js has some that fit. */
const fitsABoard = (seed) => seed % CUTTINGS.length !== 0;

for (let first = FIRST_SEED; first < FIRST_SEED + 10 * BATCH; first += BATCH) {
  describe(`generated programs ${first} to ${first + BATCH - 1} give what plain Node gives`, function () {
    this.timeout(600_000);
    let games;
    before(async () => {
      games = await generatedGames(Array.from({ length: BATCH }, (_, at) => first + at).filter(fitsABoard));
    });

    it("on node", () => assertStates("node", games));

    it("on xs", async function () {
      await needXs(this);
      await assertStates("xs", games);
    });

    it("on the SDK's XS", async function () {
      needInstalled(this, "MODDABLE");
      await assertStates("sdk", games);
    });
  });
}
