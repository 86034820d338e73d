import type { AnyNode } from "acorn";
import { hasGlyph } from "../../../src/graphics/font.js";
import { hasEnding } from "../../files/files.js";
import { ancestorsOf } from "../cartridges/scopes.js";
import type { Finding } from "../folder/faults.js";
import { keyOf, type Program } from "./program.js";

const NAMED_CHARACTERS = 5;

/** These draw the string that they are given, as one line. */
const DRAWING_METHODS = new Set(["text", "centredText", "setText", "notify"]);

/**
 * The characters in the author's strings that the font lacks. Any string may end up drawn, so all are read, but
 * for those of `console.log` and of exceptions. `ours` are the calls that packing wrote.
 */
export function undrawableTexts(program: Program, ours: ReadonlyMap<AnyNode, unknown>): Finding[] {
  return program.all("Literal", "TemplateElement").flatMap((node) => {
    const text = node.type === "Literal" ? node.value : node.value.cooked;
    if (typeof text !== "string") return [];
    const lacking = [...new Set(text)].filter((character) => !hasGlyph(character.charCodeAt(0)));
    if (lacking.length === 0 || !program.isAuthors(node)) return [];
    const around = ancestorsOf(node);
    if (around.some((outer) => ours.has(outer) || isNeverDrawn(program, outer))) return [];

    // Elsewhere a line break is likely to be split at, as in a map of a level.
    const printable = lacking.filter((character) => !/[\t\n\r]/.test(character));
    if (printable.length > 0) {
      const message = `the font has no ${printable.slice(0, NAMED_CHARACTERS).map(named).join(", ")}. It has ASCII, Latin-1's letters and a few signs. Draw anything else as a PNG`;
      const place = program.placeOf(node);
      // A text file is one string, however many its lines.
      if (!place || !hasEnding(place.file, ".txt")) return { place, message };
      return { place: { file: place.file, line: text.split(printable[0])[0].split("\n").length }, message };
    }
    return isDrawing(
      around.find((outer) => outer.type !== "TemplateLiteral" && outer.type !== "BinaryExpression"),
    )
      ? program.finding(node, "a text is one line, with no \\n or \\t. Make a text for each line")
      : [];
  });
}

function isNeverDrawn(program: Program, node: AnyNode): boolean {
  if (node.type === "ThrowStatement") return true;
  const callee = node.type === "CallExpression" ? node.callee : undefined;
  return callee?.type === "MemberExpression" && program.globalName(callee.object) === "console";
}

function isDrawing(node: AnyNode | undefined): boolean {
  const callee = node?.type === "CallExpression" ? node.callee : undefined;
  return callee?.type === "MemberExpression" && DRAWING_METHODS.has(keyOf(callee) ?? "");
}

function named(character: string): string {
  return `"${character}" (U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")})`;
}
