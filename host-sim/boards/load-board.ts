import { readdirSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, parse } from "node:path";
import type { Board } from "../../hardware/boards/board.js";
import { ALL_BUTTON_NAMES, type AnyButtonName, BUTTON_NAMES } from "../../src/console/buttons.js";
import { meantName, savedPath, statsOf } from "../files/files.js";
import { readJsonObject } from "../files/json.js";
import { packagePath } from "../paths.js";
import { UserError } from "../user-error.js";
import { quoted, visible } from "../wording.js";
import { boardRisks } from "./board-risks.js";
import { checkBoard } from "./check-board.js";
import { isObject, type JsonObject, oneOf } from "./fields.js";
import { BOARD_FORMAT_VERSION, readBoard } from "./read-board.js";

export const DEFAULT_BOARD = "devkit-ili9341";

const LARGEST_FILE_KIB = 4;

const builtInFolder = packagePath("hardware", "boards");

/** A command may load its board more than once, and should warn only once. */
const warned = new Set<string>();

/**
 * A built-in board by its name, or a user's by the path of its file. It prints the file's warnings, and throws a
 * UserError that lists every fault.
 */
export function loadBoard(nameOrPath: string = DEFAULT_BOARD): Board {
  const { board, warnings } = examineBoard(nameOrPath);
  for (const warning of warnings.filter((line) => !warned.has(line))) {
    warned.add(warning);
    console.warn(warning);
  }
  return board;
}

export function examineBoard(nameOrPath: string): { board: Board; warnings: string[] } {
  const path = builtInPath(nameOrPath) ?? filePath(nameOrPath);
  if (!path) {
    throw new UserError(
      `There is no board or board file called "${visible(nameOrPath)}". The built-in boards are: ${builtInNames().join(", ")}.`,
    );
  }
  const chain = readChain(path);
  const usersBases = chain.slice(1).filter((file) => !isBuiltIn(file.path));
  const inherits = usersBases.length > 0 ? ` (with ${usersBases.map((file) => file.path).join(", ")})` : "";
  const located = (message: string) => `${visible(path + inherits)}: ${message}`;

  const faults: string[] = [];
  let board = readBoard(flatten(chain), nameFromPath(path), faults);
  if (faults.length === 0) {
    board = withoutDisplacedButtons(board, chain);
    faults.push(...checkBoard(board));
  }
  if (faults.length > 0) throw new UserError(faults.map(located).join("\n"));

  // A built-in board's own choices suit its hardware, so they are no risk in a file that keeps them.
  const builtIn = chain.filter((file) => isBuiltIn(file.path));
  const known = builtIn.length > 0 ? boardRisks(readBoard(flatten(builtIn), "", [])) : [];
  const risks = boardRisks(board).filter((risk) => !known.includes(risk));
  return { board, warnings: risks.map((risk) => located(`warning: ${risk}`)) };
}

/** A built-in board's buttons beyond the four give way to a user's file that has another use for their pins. */
function withoutDisplacedButtons(board: Board, chain: readonly BoardFile[]): Board {
  const isUsers = (name: string) =>
    chain.some(({ path, fields }) => !isBuiltIn(path) && isObject(fields.buttons) && name in fields.buttons);
  const spare = ALL_BUTTON_NAMES.filter(
    (name) => !BUTTON_NAMES.some((one) => one === name) && !isUsers(name),
  );
  const withButton = (from: Board, name: AnyButtonName, contact?: Board["menuButton"]) => ({
    ...from,
    buttons: { ...from.buttons, [name]: contact },
  });
  let kept = spare.reduce((from, name) => withButton(from, name), board);
  for (const name of spare.filter((one) => board.buttons[one] !== undefined)) {
    const fuller = withButton(kept, name, board.buttons[name]);
    if (checkBoard(fuller).length <= checkBoard(kept).length) kept = fuller;
  }
  return kept;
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
  const found = oneOf(...builtInNames()).read(name);
  return found && join(builtInFolder, `${found}.json`);
}

function isBuiltIn(path: string): boolean {
  return dirname(path) === builtInFolder;
}

function filePath(typed: string): string | undefined {
  const path = savedPath(typed);
  return statsOf(path)?.isFile() ? path : undefined;
}

function nameFromPath(path: string): string {
  const words = parse(meantName(path))
    .name.normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["board"];
  return words.join("-").slice(0, 40);
}

interface BoardFile {
  readonly path: string;
  readonly fields: JsonObject;
}

/** A board file, then the one that it extends, and so on. */
function readChain(path: string, extenders: readonly BoardFile[] = []): readonly BoardFile[] {
  const fault = (message: string) => new UserError(`${visible(path)}: ${message}`);
  const fields = readJsonObject(path, "a board file", LARGEST_FILE_KIB);
  if (typeof fields.version === "number" && fields.version > BOARD_FORMAT_VERSION) {
    throw fault(
      `this is a version ${fields.version} board file, and this Quadcade reads version ${BOARD_FORMAT_VERSION}. Update Quadcade.`,
    );
  }
  const chain = [...extenders, { path, fields }];
  const base = fields.extends ?? undefined;
  if (base === undefined) return chain;

  const basePath = builtInPath(base) ?? (typeof base === "string" ? fileBeside(path, base) : undefined);
  if (!basePath) {
    throw fault(
      `extends is ${quoted(base)}. It must be the path of a board file, from this file's folder, or a built-in board: ${builtInNames().join(", ")}.`,
    );
  }
  if (chain.some((file) => realpathSync(file.path) === realpathSync(basePath)))
    throw fault(`extends is ${quoted(base)}, which leads back to this file.`);
  return readChain(basePath, chain);
}

/** Either slash serves, so that a folder of board files can move between systems. */
function fileBeside(path: string, typed: string): string | undefined {
  const other = typed.trim().replaceAll("\\", "/");
  return filePath(isAbsolute(other) ? other : join(dirname(path), other));
}

/** The first file's fields, laid over the others'. A name is not handed down, as it picks the build folder. */
function flatten(chain: readonly BoardFile[]): JsonObject {
  return { ...chain.map((file) => file.fields).reduceRight(merge), name: chain[0].fields.name };
}

function merge(base: JsonObject, changes: JsonObject): JsonObject {
  const merged = Object.entries(changes).map(([name, value]) => {
    const inherited = base[name];
    const refines = isObject(inherited) && isObject(value) && keepsKind(inherited, value);
    return [name, refines ? merge(inherited, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}

/** A display of another kind shares no settings with the one that it replaces. */
function keepsKind(base: JsonObject, changes: JsonObject): boolean {
  const kindOf = ({ kind }: JsonObject) => (typeof kind === "string" ? kind.trim().toLowerCase() : kind);
  return base.kind === undefined || changes.kind === undefined || kindOf(base) === kindOf(changes);
}
