// The scene's inner loops. A build for XS replaces this module, with the same functions in C (hardware/graphics).
import { needArrays, needIntegers, needText, needWhole } from "../bytes/argument-checks.js";
import { Font } from "./font.js";
import { Field } from "./scene-format.js";

/** One node's words, in the order of `Field`. Each keeps its low 16 bits. */
function writeNode(first: number, nodes: Int16Array, ...words: number[]): void {
  needWhole(0, 0x7fff, first);
  needArrays("Int16Array", first + Field.Count, nodes);
  needIntegers(...words);
  nodes.set(words, first);
}

/**
 * Cuts or pads a text to `columns` glyphs. `beyondAscii` has the character of each glyph after printable ASCII.
 * Returns the last character that has no glyph, or 0.
 */
function writeGlyphs(
  pool: Uint8Array,
  start: number,
  columns: number,
  text: string,
  beyondAscii: Uint16Array,
): number {
  needArrays("Uint8Array", 0, pool);
  needWhole(0, pool.length, start);
  needWhole(0, pool.length - start, columns);
  needText(text);
  needArrays("Uint16Array", 0, beyondAscii);
  let missing = 0;
  for (let column = 0; column < columns; column++) {
    const code = column < text.length ? text.charCodeAt(column) : 0x20;
    let glyph: number = Font.Question;
    if (code >= 0x20 && code < 0x7f) glyph = code - 0x20;
    else if (code === 0xa0 || code === 0x202f) glyph = Font.Space;
    else if (beyondAscii.includes(code)) glyph = Font.AsciiGlyphs + beyondAscii.indexOf(code);
    else missing = code;
    pool[start + column] = glyph;
  }
  return missing;
}

export const kernels = Object.freeze({ writeNode, writeGlyphs });
