import { assertStates, generatedGames } from "../javascript/compare.js";
import { sampleGame } from "../javascript/samples.js";
import { builtImage, IMAGE_TIMEOUT_MS } from "./built-image.js";

describe("The real image gives what plain Node gives", function () {
  this.timeout(IMAGE_TIMEOUT_MS);

  it("for the patched built-ins", async () => assertStates("qemu", [await sampleGame()], await builtImage()));

  it("for generated programs, however they are cut", async () => {
    const games = await generatedGames(Array.from({ length: 4 }, (_, at) => 400 + at));
    await assertStates("qemu", games, await builtImage());
  });
});
