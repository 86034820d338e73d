/** French sets these apart from their word by a space, at which no line may break. */
const CLOSING_MARKS = "!?:;»";
const OPENING_MARK = "«";

/** Lines of at most `columns` characters. They break at line feeds, at spaces, and within a word that fills a line. */
export function wrapText(text: string, columns: number): string[] {
  if (!(columns >= 1)) throw new RangeError(`a line needs room for 1 character or more, not ${columns}`);
  const lines: string[] = [];
  for (const paragraph of text.replaceAll("\t", " ").split("\n")) {
    let rest = paragraph.trimEnd();
    while (rest.length > columns) {
      const end = breakIn(rest, Math.floor(columns));
      lines.push(rest.slice(0, end).trimEnd());
      rest = rest.slice(end).trimStart();
    }
    lines.push(rest);
  }
  return lines;
}

/** Where the first line of a text that is too long ends. */
function breakIn(text: string, columns: number): number {
  const last = text.lastIndexOf(" ", columns);
  for (let space = last; space > 0; space = text.lastIndexOf(" ", space - 1))
    if (!CLOSING_MARKS.includes(text[space + 1]) && text[space - 1] !== OPENING_MARK) return space;
  return last > 0 ? last : columns;
}
