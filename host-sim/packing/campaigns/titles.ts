import { LIMITS } from "../../../src/games/tower-defense/campaign/campaign.js";
import { hasGlyph } from "../../../src/graphics/font.js";

/** Letters and marks that Unicode does not take apart into ASCII and an accent. */
const STAND_INS: Readonly<Record<string, string>> = {
  ...{ æ: "ae", Æ: "AE", œ: "oe", Œ: "OE", ß: "ss", ø: "o", Ø: "O", ł: "l", Ł: "L", đ: "d", Đ: "D", ı: "i" },
  ...{ "‘": "'", "’": "'", "–": "-", "—": "-", _: " " },
};

/** A file's name as players see it: in what the font has. One with no such letter or digit gives way to `fallback`. */
export function titleOf(name: string, fallback: string): string {
  const shown = (character: string) =>
    !/[\s_]/.test(character) && hasGlyph(character.charCodeAt(0)) ? character : inAscii(character);
  return fitted(Array.from(name.normalize(), shown).join(""), fallback);
}

/** The title that the first release showed, and wrote in saves. */
export function plainTitleOf(name: string, fallback: string): string {
  return fitted(inAscii(name), fallback);
}

function inAscii(text: string): string {
  return Array.from(text.normalize("NFKD"), (character) => STAND_INS[character] ?? character)
    .join("")
    .replace(/\p{M}/gu, "")
    .replace(/[^!-~]/g, " ");
}

function fitted(text: string, fallback: string): string {
  const title = text.replace(/ +/g, " ").trim().slice(0, LIMITS.nameLength).trimEnd();
  return /[\p{L}\d]/u.test(title) ? title : fallback;
}
