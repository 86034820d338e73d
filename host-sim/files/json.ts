// JSON as people type it: it may have comments, and a comma after the last item.
import { statSync } from "node:fs";
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { UserError } from "../user-error.js";
import { quoted, visible } from "../wording.js";
import { readText } from "./files.js";

export interface JsonFault {
  readonly offset: number;
  readonly message: string;
}

const CAUSES: Readonly<Record<string, string>> = {
  CommaExpected: "a comma is missing before this",
  ColonExpected: "a colon is missing before this",
  CloseBraceExpected: "a } is missing",
  EndOfFileExpected: "this comes after the } that ends the file; put everything within one pair of braces",
  PropertyNameExpected: 'a name in double quotes belongs here; a fraction takes a point, as in "speed": 1.5',
  InvalidSymbol: 'names and words take straight double quotes, as in "name": "value"',
};

/** A tree whose nodes know their places, or the first fault. A blank text gives neither. */
export function parseJson(text: string): { root?: Node; fault?: JsonFault } {
  const errors: ParseError[] = [];
  // Word processors put no-break spaces before French colons.
  const spaced = text.replace(/[^\S\r\n]/g, " ");
  try {
    const root = parseTree(spaced, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors.length === 0) return { root };
  } catch {
    return { fault: { offset: 0, message: "its brackets are nested too deeply" } };
  }
  const [{ error, offset }] = errors;
  const cause = CAUSES[printParseErrorCode(error)] ?? "something is missing or out of place here";
  return { fault: { offset, message: `this is not JSON: ${cause}` } };
}

/** The object that a file holds. `kind` is as in "a board file". It throws a UserError with the line at fault. */
export function readJsonObject(path: string, kind: string, largestKiB: number): Record<string, unknown> {
  const refusal = (message: string) => new UserError(`${visible(path)}: ${message}.`);
  if (statSync(path).size > largestKiB * 1024)
    throw refusal(`this is too large for ${kind}, which is at most ${largestKiB} KiB`);
  const text = readText(path);
  const { root, fault = root && repeatedName(root) } = parseJson(text);
  if (fault) throw refusal(`line ${text.slice(0, fault.offset).split(/\r\n?|\n/).length}: ${fault.message}`);
  if (root?.type !== "object") throw refusal(`${kind} is one JSON object, in braces`);
  return getNodeValue(root);
}

function repeatedName({ type, children = [] }: Node): JsonFault | undefined {
  const names = type === "object" ? children.map((property) => property.children?.[0].value) : [];
  const at = names.findIndex((name, index) => names.indexOf(name) < index);
  if (at < 0) return children.map(repeatedName).find(Boolean);
  return { offset: children[at].offset, message: `${quoted(names[at])} is given twice; keep one` };
}
