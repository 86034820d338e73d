import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { examineBoard } from "#host-sim/boards/load-board.js";
import { UserError } from "#host-sim/user-error.js";
import { scratchFolder } from "./command.js";

export const folder = scratchFolder();

/** Writes a board file of these fields, this text or these bytes, and gives its path. */
export function save(contents, name = "mine.json") {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(
    path,
    typeof contents === "string" || Buffer.isBuffer(contents) ? contents : JSON.stringify(contents),
  );
  return path;
}

export function boardOf(contents, name) {
  return examineBoard(save(contents, name)).board;
}

function withoutPath(lines, start) {
  for (const line of lines) assert.ok(line.startsWith(start), line);
  return lines.map((line) => line.slice(start.length));
}

/** Each fault of a board file, without the path that starts its line. */
export function faultsOf(contents) {
  const path = save(contents);
  try {
    examineBoard(path);
    return [];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return withoutPath(error.message.split("\n"), `${path}: `);
  }
}

export function warningsOf(contents) {
  const path = save(contents);
  return withoutPath(examineBoard(path).warnings, `${path}: warning: `);
}

export function assertLines(lines, ...patterns) {
  assert.equal(lines.length, patterns.length, lines.join("\n"));
  for (const [index, pattern] of patterns.entries()) assert.match(lines[index], pattern);
}

export function assertFaults(contents, ...patterns) {
  assertLines(faultsOf(contents), ...patterns);
}

export const SMALLEST = {
  display: { kind: "st7789", pins: { sck: 18, mosi: 23, cs: 5, dc: 21 } },
  buttons: { up: 32, down: 33, restart: 26 },
};
export const vga = (changes) => ({ extends: "vga32", ...changes });
