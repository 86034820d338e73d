// The commands, the packer and the browser word their failures in English. The page translates them as it shows them.

/**
 * English messages and their translations. The first that matches a whole line is used. `{}` matches any text, and
 * `{*}` text that is translated in turn. The translation has them as `{1}`, `{2}` and so on.
 */
export type MessageTable = readonly (readonly [english: string, translated: string])[];

export const BLANK = /\{\*?\}/g;
/** A place in a file, and the name of an error's class. */
const PREFIX = /^(\S.*?:\d+: )?(\w*Error: )?/;
/** Matching takes more than linear time, and a game can throw any text. */
const MAX_LINE_LENGTH = 400;

/** A line that the table lacks, such as a game's own message or its source, stays as it is. */
export function translator(table: MessageTable): (message: string) => string {
  const entries = table.map(([english, translated]) => {
    const literals = english.split(BLANK).map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
    return { pattern: new RegExp(`^${literals.join("(.+?)")}$`), blanks: english.match(BLANK), translated };
  });
  const translate = (text: string): string => {
    for (const { pattern, blanks, translated } of entries) {
      const parts = pattern.exec(text);
      if (!parts) continue;
      return translated.replace(/\{(\d)\}/g, (_, at) =>
        blanks?.[at - 1] === "{*}" ? translate(parts[at]) : parts[at],
      );
    }
    return text;
  };
  const translateLine = (line: string) => {
    const prefix = PREFIX.exec(line)?.[0] ?? "";
    return line.length > MAX_LINE_LENGTH ? line : prefix + translate(line.slice(prefix.length));
  };
  return (message) => message.replace(/^\S.*/gm, translateLine);
}
