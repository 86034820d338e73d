import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packagePath } from "#host-sim/paths.js";

const PAGES = ["README.md", "CHANGELOG.md", ...readdirSync(packagePath("docs")).map((name) => `docs/${name}`)]
  .filter((name) => name.endsWith(".md"))
  .map((name) => packagePath(name));

const read = (path) => readFileSync(path, "utf8");

/** As GitHub makes them. */
const anchorsOf = (path) =>
  [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );

describe("the manual", () => {
  it("has at most 16 pages and 28,000 words", () => {
    assert.ok(PAGES.length <= 16);
    assert.ok(PAGES.map(read).join(" ").match(/\S+/g).length <= 28_000);
  });

  it("links only to files and headings that exist", () => {
    const broken = PAGES.flatMap((page) =>
      [...read(page).matchAll(/(?:\]\(|src=")(?!https:)([^)"#]*)(?:#([^)]*))?[)"]/g)].flatMap(
        ([link, file, anchor]) => {
          const path = file ? join(dirname(page), file) : page;
          return existsSync(path) && (!anchor || anchorsOf(path).includes(anchor)) ? [] : `${page}: ${link}`;
        },
      ),
    );
    assert.deepEqual(broken, []);
  });

  it("has every page that the source names", () => {
    const named = ["src", "hardware", "host-sim"].flatMap((root) =>
      readdirSync(packagePath(root), { recursive: true })
        .filter((name) => /\.(ts|c|h)$/.test(name))
        .flatMap((name) => read(packagePath(root, name)).match(/(?<=docs\/|"docs", ")[\w-]+\.md/g) ?? []),
    );
    assert.ok(named.length > 10);
    assert.deepEqual(
      named.filter((name) => !existsSync(packagePath("docs", name))),
      [],
    );
  });
});
