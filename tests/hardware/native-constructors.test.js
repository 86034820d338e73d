import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "#host-sim/paths.js";

/** The SDK compiles such a constructor into the C function, which sets up no private member. */
const ONLY_NATIVE = /constructor\([^)]*\) \{\s*(super\(\);\s*)?native\([^;]*;\s*\}/;
const PRIVATE_MEMBER = /this\.#/;

describe("a class with a constructor in C", () => {
  it("is told from one that calls C through a method", () => {
    assert.match('constructor(pin) { super(); native("open").call(this, pin); }', ONLY_NATIVE);
    assert.doesNotMatch("constructor(pin) { super(); this.#open(pin); }", ONLY_NATIVE);
  });

  it("has no private members", () => {
    const files = ["hardware", "host-sim"].flatMap((root) =>
      readdirSync(packagePath(root), { recursive: true }).map((path) => `${root}/${path}`),
    );
    const hasBoth = (file) =>
      readFileSync(packagePath(file), "utf8")
        .split(/\bclass \w/)
        .some((text) => ONLY_NATIVE.test(text) && PRIVATE_MEMBER.test(text));
    assert.deepEqual(files.filter((file) => file.endsWith(".ts")).filter(hasBoth), []);
  });
});
