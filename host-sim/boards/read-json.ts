import { statSync } from "node:fs";
import { readText } from "../files/files.js";
import { UserError } from "../user-error.js";
import { quoted, visible } from "../wording.js";
import { isObject, type JsonObject } from "./fields.js";

const LARGEST_FILE_KIB = 4;

/** A string, with the colon that makes it a name; a brace; a comment's start; or a comma before a closer. */
const TOKEN = /(?<string>"(?:[^"\\\n]|\\.)*")(?<colon>\s*:)?|[{}]|\/[/*]|#|,(?=\s*[}\]])|['“”]/g;

/** The object in a board file. */
export function readJson(path: string): JsonObject {
  const fault = (message: string) => new UserError(`${visible(path)}: ${message}`);
  if (statSync(path).size > LARGEST_FILE_KIB * 1024) {
    throw fault(`this is too large for a board file, which is at most ${LARGEST_FILE_KIB} KiB.`);
  }
  const text = readText(path);
  const slip = findSlip(text);
  if (slip) throw fault(`line ${text.slice(0, slip.at).split(/\r\n?|\n/).length}: ${slip.message}`);

  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch (error) {
    throw fault(`this is not JSON. ${visible((error as Error).message)}`);
  }
  if (!isObject(file)) throw fault("a board file is one JSON object, in braces.");
  return file;
}

/** The usual slips in JSON typed by hand. JSON.parse explains them badly, and passes a repeated name in silence. */
function findSlip(text: string): { at: number; message: string } | undefined {
  const namesByDepth: Set<string>[] = [];
  for (const { 0: token, groups, index: at } of text.matchAll(TOKEN)) {
    if (token === "{") namesByDepth.push(new Set());
    else if (token === "}") namesByDepth.pop();
    else if (token === ",") return { at, message: "JSON allows no comma after the last item." };
    else if (/^[/#]/.test(token)) return { at, message: 'JSON has no comments. Put notes in "description".' };
    else if (!groups?.string) return { at, message: 'JSON needs straight double quotes, as in "up".' };
    else if (groups.colon) {
      const name = groups.string.slice(1, -1);
      if (namesByDepth.at(-1)?.has(name)) return { at, message: `${quoted(name)} is given twice. Keep one.` };
      namesByDepth.at(-1)?.add(name);
    }
  }
  return undefined;
}
