/** No name that someone meant to type is longer, and a whole line of rubbish would bury the message. */
const QUOTED_CHARACTERS = 60;

/** What a user wrote, as a message shows it: short and harmless. Text gets quotes, and other values are JSON. */
export function quoted(value: unknown, most = QUOTED_CHARACTERS): string {
  const text = typeof value === "string" ? value : JSON.stringify(value ?? null);
  const short = visible(text.length > most ? `${text.slice(0, most)}...` : text);
  return typeof value === "string" ? `"${short}"` : short;
}

/** Spells out the characters that a terminal would hide, or obey. */
export function visible(text: string): string {
  const codeOf = (character: string) => character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return text.replace(/\p{C}/gu, (character) => `<U+${codeOf(character)}>`);
}

/** As `visible`, for a message of several lines. */
export function visibleLines(text: string): string {
  return text.split(/\r?\n/).map(visible).join("\n");
}

/** Such as "1 wave" or "3 waves". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Rounded up, so that nothing over a limit reads as equal to it. */
export function kibibytes(bytes: number): string {
  return `${Math.ceil(bytes / 1024)} KiB`;
}

export function listed(items: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

/** Each cell padded to its column's width: on the right or, in a column of figures, on the left. */
export function aligned(rows: readonly string[][], hasFigures = (_column: number) => false): string[][] {
  const widths = rows[0]?.map((_, at) => rows.reduce((most, row) => Math.max(most, row[at].length), 0));
  return rows.map((row) => row.map((cell, at) => cell[hasFigures(at) ? "padStart" : "padEnd"](widths[at])));
}

export function tableLines(...table: Parameters<typeof aligned>): string[] {
  return aligned(...table).map((row) => row.join("  ").trimEnd());
}

/** A name without its letter case, accents, spaces, hyphens or underscores. */
export function bare(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\s_-]/gu, "");
}

/** The known name that takes the fewest edits to reach. */
export function nearest(typed: string, known: readonly string[]): string {
  const from = bare(typed.slice(0, QUOTED_CHARACTERS));
  const distances = known.map((name) => editDistance(from, bare(name)));
  return known[distances.indexOf(Math.min(...distances))];
}

/** Levenshtein's, but a changed letter costs two edits, so that "Earth" is nearer "Earth Brute" than "Boss". */
function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, length) => length);
  for (let at = 0; at < from.length; at++) {
    const row = [at + 1];
    for (let column = 0; column < to.length; column++) {
      row.push(from[at] === to[column] ? above[column] : Math.min(above[column + 1], row[column]) + 1);
    }
    above = row;
  }
  return above[to.length];
}

/** Fewer letters lie within too many names. */
const LEAST_PART_LENGTH = 3;

/** The known name that `typed` is part of, holds, or is a slip for. Undefined if none is near enough to be meant. */
export function likelyMeant(typed: string, known: readonly string[]): string | undefined {
  const from = bare(typed.slice(0, QUOTED_CHARACTERS));
  const holds = (whole: string, part: string) => part.length >= LEAST_PART_LENGTH && whole.includes(part);
  const isSlipFor = (to: string) => 3 * editDistance(from, to) <= from.length + to.length;
  const near = known.filter(
    (name) => holds(bare(name), from) || holds(from, bare(name)) || isSlipFor(bare(name)),
  );
  return near.length > 0 ? nearest(typed, near) : undefined;
}
