import type { Node } from "jsonc-parser";
import { likelyMeant, quoted } from "../../wording.js";
import { readPicture } from "../art/picture.js";
import { folded, type Source } from "./content-source.js";
import {
  Fault,
  type FaultKind,
  InvalidImageException,
  MissingFileException,
  OutsideFolderException,
} from "./faults.js";
import type { JsonFile } from "./json-file.js";

/** The rows of the PNG that a unit's "image" names. The name is looked up in listings, so it cannot lead outside. */
export function readUnitPicture(file: JsonFile, source: Source, node: Node): readonly string[] | undefined {
  const typed = node.type === "string" ? node.value.trim() : "";
  if (!typed)
    return file.reportAt(node, '"image" takes the name of a PNG, such as "rat.png"', InvalidImageException);
  const parts = typed.split(/[/\\]/).filter((part: string) => part !== ".");
  if (parts.includes("..") || /^([/\\]|\w:)/.test(typed)) {
    const message = `${quoted(typed)} is outside the content folder; put a copy beside this file`;
    return file.reportAt(node, message, OutsideFolderException);
  }
  const found: string[] = [];
  for (const part of parts) {
    const names = source.list(found.join("/")).sort();
    const name = names.includes(part)
      ? part
      : names.find((one) => [folded(part), `${folded(part)}.png`].includes(folded(one)));
    if (!name) {
      const meant = likelyMeant(part, names);
      const advice = meant
        ? `did you mean ${quoted([...found, meant].join("/"))}?`
        : "give its path from this file's folder";
      return file.reportAt(node, `there is no image ${quoted(typed)}; ${advice}`, MissingFileException);
    }
    found.push(name);
  }
  const name = found.pop() ?? "";
  const bytes = source.readBytes(found.join("/"), name);
  const refuse = (Kind: FaultKind, why: string) => file.reportAt(node, `${quoted(typed)}: ${why}`, Kind);
  if (bytes instanceof Fault) return refuse(bytes.constructor as FaultKind, bytes.message);
  try {
    const [rows] = readPicture(bytes, name).frames;
    return /[^.]/.test(rows.join(""))
      ? rows
      : refuse(InvalidImageException, "every pixel is clear; draw something");
  } catch (error) {
    if (error instanceof RangeError) return refuse(InvalidImageException, error.message);
    throw error;
  }
}
