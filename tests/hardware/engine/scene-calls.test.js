import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { NATIVE_KERNELS } from "#host-sim/engines/native-kernels.js";
import { finish, startGuest } from "#host-sim/engines/xs/engine.js";
import { packagePath } from "#host-sim/paths.js";
import { scratchFolder } from "../../support/command.js";
import { needCompiler } from "../../support/prerequisite.js";
import { outcomesOf } from "../../support/scene-calls.js";
import { needXs } from "../../support/xs.js";

const CALLS = 4000;

describe("the scene's calls in C", () => {
  it("leave the scene as their script does, on XS, and take most calls that are valid", async function () {
    await needXs(this);
    const outfile = join(scratchFolder(), "calls.js");
    const entry = join(scratchFolder(), "entry.js");
    writeFileSync(
      entry,
      `import { outcomesOf } from ${JSON.stringify(packagePath("tests/support/scene-calls.js"))};
      export default (runner) => outcomesOf(${CALLS}, (line, cost) => runner.print(cost + " " + line), () => runner.takeComputrons());`,
    );
    await build({ entryPoints: [entry], outfile, bundle: true, format: "esm", plugins: [NATIVE_KERNELS] });
    const { output } = await finish(await startGuest(outfile, { xsMemoryKiB: 512 }));
    const lines = output.toString().trimEnd().split("\n");

    const cheap = new Map();
    let at = 0;
    outcomesOf(CALLS, (expected) => {
      const [, cost, line] = /^(\d+) (.*)/.exec(lines[at++]);
      assert.equal(line, expected);
      const name = /^\w+/.exec(line)[0];
      if (!line.includes("Error")) cheap.set(name, [...(cheap.get(name) ?? []), Number(cost) < 90]);
    });
    assert.equal(cheap.size, 21);
    for (const [name, calls] of cheap)
      assert.ok(calls.filter(Boolean).length > calls.length / 3, `script took most calls of ${name}`);
  });

  it("stay within their buffers, whatever a cartridge passes or puts in the scene's fields", function () {
    const program = join(scratchFolder(), "fuzz-scene-calls");
    execFileSync(needCompiler(this), [
      ...["-std=c11", "-Wall", "-Wextra", "-Werror", "-pedantic", "-o", program],
      ...["-fsanitize=address,undefined", "-fno-sanitize-recover=all"],
      ...["engine", "renderer"].flatMap((folder) => ["-I", packagePath("hardware", folder)]),
      ...["-I", packagePath("dist/c")],
      packagePath("tests/hardware/engine/fuzz-scene-calls.c"),
      ...["scene-calls.c", "text.c", "call.c"].map((name) => packagePath("hardware/engine", name)),
    ]);
    const taken = execFileSync(program).toString().trim().split(" ").map(Number);
    assert.equal(taken.length, 21);
    assert.ok(Math.min(...taken) > 10, `some calls were hardly ever taken: ${taken}`);
  });
});
