import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join, relative } from "node:path";
import { compileRunner } from "#host-sim/engines/xs/compile.js";
import { cachePath, packagePath } from "#host-sim/paths.js";
import { scratchFolder } from "../../../support/command.js";
import { needXs } from "../../../support/xs.js";

const SCRIPT = `import { enginePath } from "${import.meta.resolve("#host-sim/engines/xs/wasm-module.js")}";
  await enginePath().then(console.log, (error) => console.log(error.constructor.name, error.message));`;

/** What a first use prints, in a process of its own. */
function firstUse(cache, env) {
  const options = { env: { ...process.env, QUADCADE_CACHE: cache, ...env } };
  return new Promise((resolve) => {
    execFile(process.execPath, ["--input-type=module", "-e", SCRIPT], options, (_, stdout) =>
      resolve(stdout),
    );
  });
}

/** A PATH on which `npm` is this shell script. */
function withNpm(script) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "npm"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { PATH: folder + delimiter + process.env.PATH };
}

describe("compiling XS", () => {
  before(function () {
    return needXs(this);
  });

  it("says that the first use needs the registry, and leaves nothing behind", async () => {
    const cache = scratchFolder();
    const said = await firstUse(cache, withNpm("echo 'npm error ENOTFOUND' >&2; exit 1"));
    assert.match(said, /^UserError Could not get the sources.*registry.*\nnpm error ENOTFOUND/);
    assert.deepEqual(readdirSync(join(cache, "xs")), []);
  });

  it("refuses sources that are not the published ones", async () => {
    const npm = withNpm("echo other > agoric-xsnap-0.15.0.tgz");
    assert.match(await firstUse(scratchFolder(), npm), /^UserError .*SHA-512 differs/);
  });

  it("compiles only the files that have changed, and needs no registry or C compiler for that", async () => {
    const cache = scratchFolder();
    const compiled = [];
    const toolchain = {
      version: "fake",
      folders: [],
      compileFlags: () => [],
      linkFlags: [],
      async run(args) {
        compiled.push(args.includes("-c") ? args.at(-3) : "link");
        return Uint8Array.of(1);
      },
      close() {},
    };
    for (const name of readdirSync(cachePath("xs")).filter((each) => each.startsWith("sources-")))
      cpSync(cachePath("xs", name), join(cache, "xs", name), { recursive: true });
    const extra = scratchFolder();
    const build = async (files) => {
      for (const [name, text] of Object.entries(files)) writeFileSync(join(extra, name), text);
      compiled.length = 0;
      await compileRunner({ ...toolchain, folders: [relative(packagePath(), extra)] });
      return compiled.toSorted();
    };
    const usual = process.env.QUADCADE_CACHE;
    process.env.QUADCADE_CACHE = cache;
    try {
      const first = await build({ "one.c": '#include "one.h"', "one.h": "", "two.c": "" });
      assert.ok(first.includes("xsRun.c") && first.includes("loader.c"));
      assert.deepEqual(await build({}), []);
      assert.deepEqual(await build({ "one.h": "// new" }), ["link", "one.c"]);
    } finally {
      if (usual === undefined) delete process.env.QUADCADE_CACHE;
      else process.env.QUADCADE_CACHE = usual;
    }
  });
});
