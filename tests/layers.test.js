import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { packagePath } from "#host-sim/paths.js";

const ROOTS = ["src", "hardware", "host-sim"];

/** Each import between two source files, as their paths from the package's root. */
const IMPORTS = ROOTS.flatMap((root) =>
  readdirSync(packagePath(root), { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => posix.join(root, path.replaceAll("\\", "/")))
    .flatMap((file) =>
      [...readFileSync(packagePath(file), "utf8").matchAll(/\b(?:from|import)\s*\(?"(\.[^"]+)"/g)].map(
        ([, path]) => [file, posix.join(file, "..", path)],
      ),
    ),
);

/** The two folders in which an import's paths part. A folder's own files count apart from its subfolders. */
function foldersOf([from, to]) {
  const [one, other] = [from, to].map((file) => file.split("/").slice(0, -1));
  let depth = 0;
  while (depth < one.length && one[depth] === other[depth]) depth++;
  return [one, other].map((parts) => parts.slice(0, depth + 1).join("/"));
}

/** Each import that lies on a circle of folders. */
function circular(imports) {
  const edges = imports.map((each) => [...foldersOf(each), each]).filter(([from, to]) => from !== to);
  const reaches = (start, goal) => {
    const reached = new Set([start]);
    for (const folder of reached) for (const [from, to] of edges) if (from === folder) reached.add(to);
    return reached.has(goal);
  };
  const firsts = new Map(edges.map(([from, to, each]) => [`${from} ${to}`, [from, to, each]]));
  return [...firsts.values()]
    .filter(([from, to]) => reaches(to, from))
    .map(([, , each]) => each.join(" imports "));
}

describe("the source's folders", () => {
  it("never import each other, directly or through others", () => {
    assert.ok(IMPORTS.length > 1000);
    assert.deepEqual(circular(IMPORTS), []);
  });

  it("would be faulted for a circle among siblings, or between a folder and one within it", () => {
    const circles = [
      [
        ["a/x/1", "b/2"],
        ["b/3", "c/4"],
        ["c/5", "a/y/6"],
      ],
      [
        ["a/1", "a/x/2"],
        ["a/x/3", "a/4"],
      ],
    ];
    for (const imports of circles) assert.equal(circular(imports).length, imports.length);
    assert.deepEqual(
      circular([
        ["a/1", "a/x/2"],
        ["a/x/2", "b/3"],
      ]),
      [],
    );
  });
});
