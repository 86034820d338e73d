import assert from "node:assert/strict";
import { posix } from "node:path";
import { builtInBoards } from "#host-sim/boards/load-board.js";
import { boardSources } from "#host-sim/engines/sdk/board-manifest.js";
import { packageSources } from "#host-sim/engines/sdk/project-files.js";

/** What the SDK's own manifests provide. tests/host-sim/engines/sdk links against the real ones. */
const SDK_MODULES = {
  "$(MODDABLE)/examples/manifest_base.json": ["Resource", "time", "timer", "mc/config"],
  "$(MODULES)/pins/digital/manifest.json": [],
  "$(IO)/analog/manifest.json": ["embedded:io/analog"],
  "$(IO)/digital/manifest.json": ["embedded:io/digital"],
  "$(IO)/flash/manifest.json": ["embedded:storage/flash"],
};

const matches = (text, pattern) => Array.from(String(text).matchAll(pattern), (match) => match[1]);

/** Merges a manifest and those it includes, as mcconfig does. */
function merge(
  sources,
  path,
  platform,
  all = { modules: new Map(), c: [], headers: [], preload: [], entries: {} },
) {
  const manifest = JSON.parse(sources.get(path));
  const from = (relative) => posix.join(posix.dirname(path), relative);
  for (const part of [manifest, manifest.platforms?.[platform] ?? {}]) {
    for (const include of [part.include ?? []].flat()) {
      if (include.startsWith("$")) for (const name of SDK_MODULES[include]) all.modules.set(name, "");
      else merge(sources, from(include), platform, all);
    }
    for (const [target, patterns] of Object.entries(part.modules ?? {})) {
      if (target === "~") continue;
      for (const pattern of [patterns].flat()) {
        if (pattern.startsWith("$")) all.modules.set(target.replace("*", posix.basename(pattern)), "");
        const wanted = from(pattern);
        const start = wanted.replace(/\*$/, "");
        for (const [file, text] of sources) {
          if (!file.startsWith(start)) continue;
          const { dir, name, ext } = posix.parse(file);
          if (![file, `${dir}/${name}`, `${dir}/*`].includes(wanted)) continue;
          if (ext === ".c") all.c.push(text);
          if (ext === ".h") all.headers.push(`${name}.h`);
          if (ext === ".js") all.modules.set(target.replace("*", name), text);
        }
      }
    }
    all.preload.push(...[part.preload ?? []].flat());
    if (part.creation?.main) all.entries.main = part.creation.main;
    for (const driver of ["screen", "touch"])
      if (part.config?.[driver]) all.entries[driver] = part.config[driver];
  }
  return all;
}

/** Follows every import from the entry point. The SDK would build with any of these faults, and fail on the board. */
function faultsOf(sources, path, platform) {
  const { modules, c, headers, preload, entries } = merge(sources, path, platform);
  // The engine's kernels are bound by a macro, from one list.
  const bound = (header) =>
    c.join().includes("QC_KERNELS(QC_BIND)")
      ? matches(sources.get(`hardware/engine/${header}`), /EACH\((\w+)\)/g)
      : [];
  const [kernels, sceneCalls] = ["kernels.h", "scene-calls.h"].map(bound);
  const functions = [
    ...matches(c.join("\n"), /^void (\w+)\(/gm),
    ...kernels.map((name) => `quadcade_${name}`),
    ...sceneCalls.map((name) => `quadcade_scene_${name}`),
  ];
  // make rebuilds only for the headers that a manifest lists.
  const ours = [...sources.keys()]
    .filter((file) => /^hardware\/.*\.h$/.test(file))
    .map((file) => posix.basename(file));
  const included = new Set(matches(c.join("\n"), /^#include "(.+)"/gm));
  const faults = ours
    .filter((name) => included.has(name) && !headers.includes(name))
    .map((name) => `${name} is not in the manifest`);
  const reached = new Set([entries.main, ...Object.values(entries)]);
  for (const name of reached) {
    const text = modules.get(name);
    if (text === undefined) faults.push(`${name} is not in the manifest`);
    if (!text) continue;
    if (!preload.includes(name)) faults.push(`${name} is not preloaded`);
    for (const native of matches(text, /\bnative\("(\w+)"\)/gi)) {
      if (!functions.includes(native)) faults.push(`no C file defines ${native}`);
    }
    for (const specifier of matches(
      text,
      /(?:^import |^(?:import|export) [^;]*? from |\bimport\()"(.+?)"/gm,
    )) {
      reached.add(
        specifier.startsWith(".") ? posix.join(name, "..", specifier.replace(/\.js$/, "")) : specifier,
      );
    }
  }
  return faults;
}

function withChange(path, from, to) {
  const sources = packageSources();
  return sources.set(path, String(sources.get(path)).replace(from, to));
}

describe("manifest.json", () => {
  const packaged = packageSources();

  for (const board of builtInBoards()) {
    it(`provides and preloads all that ${board.name} imports`, () => {
      const sources = new Map([...packaged, ...boardSources(board)]);
      assert.deepEqual(faultsOf(sources, "manifest.json", "esp32"), []);
    });
  }

  it("does the same for the SDK's simulator and the sdk target", () => {
    assert.deepEqual(faultsOf(packageSources(), "manifest.json", "..."), []);
    assert.deepEqual(faultsOf(packageSources(), "host-sim/engines/sdk/desktop/manifest.json"), []);
  });

  it("is faulted for a missing module of ours, one of the SDK's, or C file", () => {
    const faults = (...change) => faultsOf(withChange(...change), "manifest.json", "esp32");
    assert.deepEqual(faults("dist/manifests/esp32.json", "../src/games/squash/rules", "../none"), [
      "src/games/squash/rules is not in the manifest",
    ]);
    assert.deepEqual(faults("manifest.json", '"$(IO)/analog/manifest.json",', ""), [
      "embedded:io/analog is not in the manifest",
    ]);
    assert.ok(faults("manifest.json", "chip.c", "none.c").includes("no C file defines quadcade_seed"));
  });

  it("keeps the saves where every release has them, clear of all that flashing writes", () => {
    const rows = String(packageSources().get("hardware/partitions.csv")).match(/^\w.*/gm);
    const places = rows.map((row) => row.split(",").slice(3, 5).map(Number));
    assert.match(rows.at(-1), /^saves,/);
    assert.deepEqual(places.at(-1), [0x3e9000, 0x17000]);
    for (const [offset, size] of places.slice(0, -1)) assert.ok(offset + size <= 0x3e9000);
  });
});
