import { readdirSync, readFileSync, statSync } from "node:fs";
import { parse } from "node:path";
import type { Board } from "../../hardware/board.js";
import { packagePath } from "../paths.js";
import { UserError } from "../user-error.js";
import { checkPins } from "./check-pins.js";
import { isObject, type JsonObject, quote } from "./fields.js";
import { BOARD_FORMAT_VERSION, readBoard } from "./read-board.js";

export const DEFAULT_BOARD = "devkit-ili9341";

const LARGEST_FILE_KIB = 16;
const builtInFolder = packagePath("hardware", "boards");

/** A built-in board by its name, or a user's by the path of its file. Throws a UserError that lists every fault. */
export function loadBoard(nameOrPath: string = DEFAULT_BOARD): Board {
  const path = builtInPath(nameOrPath) ?? nameOrPath;
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new UserError(
      `There is no board or board file called "${nameOrPath}". The built-in boards are: ${builtInNames().join(", ")}.`,
    );
  }
  const faults: string[] = [];
  const board = readBoard(readWithBase(path), nameFromPath(path), faults);
  if (faults.length === 0) faults.push(...checkPins(board));
  if (faults.length > 0) throw new UserError(faults.map((fault) => `${path}: ${fault}`).join("\n"));
  return board;
}

export function builtInBoards(): Board[] {
  return builtInNames().map((name) => loadBoard(name));
}

function builtInNames(): string[] {
  return readdirSync(builtInFolder)
    .filter((file) => file.endsWith(".json"))
    .map((file) => parse(file).name)
    .sort();
}

function builtInPath(name: unknown): string | undefined {
  const found = builtInNames().find((builtIn) => typeof name === "string" && builtIn === name.toLowerCase());
  return found && packagePath("hardware", "boards", `${found}.json`);
}

function nameFromPath(path: string): string {
  const words = parse(path)
    .name.toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["board"];
  return words.join("-").slice(0, 40);
}

/** A board file's fields, laid over those of the built-in board that it extends. */
function readWithBase(path: string): JsonObject {
  const file = readJson(path);
  if (typeof file.version === "number" && file.version > BOARD_FORMAT_VERSION) {
    throw new UserError(
      `${path}: this is a version ${file.version} board file, and this Quadcade reads version ${BOARD_FORMAT_VERSION}. Update Quadcade.`,
    );
  }
  if ((file.extends ?? undefined) === undefined) return file;

  const basePath = builtInPath(file.extends);
  if (!basePath) {
    throw new UserError(
      `${path}: extends is ${quote(file.extends)}. It must be a built-in board: ${builtInNames().join(", ")}.`,
    );
  }
  return merge(readWithBase(basePath), file);
}

function merge(base: JsonObject, changes: JsonObject): JsonObject {
  const merged = Object.entries(changes).map(([name, value]) => {
    const inherited = base[name];
    return [name, isObject(inherited) && isObject(value) ? merge(inherited, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}

function readJson(path: string): JsonObject {
  if (statSync(path).size > LARGEST_FILE_KIB * 1024) {
    throw new UserError(
      `${path}: this is too large for a board file, which is at most ${LARGEST_FILE_KIB} KiB.`,
    );
  }
  const text = new TextDecoder().decode(readFileSync(path));
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch (error) {
    throw new UserError(`${path}: this is not JSON. ${(error as Error).message}`);
  }
  if (!isObject(file)) throw new UserError(`${path}: a board file is one JSON object, in braces.`);
  return file;
}
