// Browsers and Node forgive some slips in a regular expression, such as the hyphen in `[\w-.]`: see Annex B of
// ECMAScript. XS refuses them.

/** A pattern that means the same, and that every engine takes. Throws a SyntaxError if a board has none. */
export function standardPattern(pattern: string, flags = ""): string {
  if (flags.includes("u"))
    return pattern.replace(/\\p\{|\\[^\ud800-\udbff]|[\ud800-\udbff][\udc00-\udfff]/gi, (token) => {
      if (token.length > 2)
        throw new SyntaxError(
          "a board lacks the Unicode tables for \\p{…}. List the characters, as in [a-zé]",
        );
      return token[0] === "\\" ? token : `\\u{${token.codePointAt(0)?.toString(16)}}`;
    });

  const tokens: string[] =
    pattern.match(
      /\[(?:\\[\s\S]|[^\]\\])*\]|\\(?:\d+|c[a-zA-Z]|[\s\S])|\((?:\?<?[=!:]?)?|[^[\\()]+|[\s\S]/g,
    ) ?? [];
  const groups = tokens.filter((token) => token === "(" || token === "(?<").length;
  const opened: number[] = [];
  tokens.forEach((token, at) => {
    const isReference = /^\\[1-9]/.test(token) && Number(token.slice(1)) <= groups;
    if (token[0] === "[") tokens[at] = standardClass(token);
    else if (token[0] === "\\" && !isReference) tokens[at] = standardEscape(token);
    else if (token[0] === "(") opened.push(at);
    else if (token === ")" && opened.length > 0) {
      const start = opened.pop() as number;
      if (!/^\(\?[=!]/.test(tokens[start]) || !/^([*+?]|\{\d+,?\d*\})/.test(tokens[at + 1] ?? "")) return;
      tokens[start] = `(?:${tokens[start]}`;
      tokens[at] = "))";
    }
  });
  return tokens.join("");
}

/** A hyphen beside `\w` or the like is only a hyphen. */
function standardClass(set: string): string {
  const start = set[1] === "^" ? 2 : 1;
  const item = String.raw`\\(?:[0-3][0-7]{0,2}|[4-7][0-7]?|c\w|x[\da-fA-F]{2}|u[\da-fA-F]{4}|[\s\S])|[^\]]`;
  const standard = (text: string) => (text[0] === "\\" ? standardEscape(text) : text);
  const items = set.slice(start).replace(new RegExp(`(${item})(?:-(${item}))?`, "g"), (_, first, last) => {
    if (last === undefined) return standard(first);
    const isRange = !/^\\[dsw]/i.test(first) && !/^\\[dsw]/i.test(last);
    return standard(first) + (isRange ? "-" : "\\-") + standard(last);
  });
  return set.slice(0, start) + items;
}

function standardEscape(text: string): string {
  const hex = (code: number) => `\\x${code.toString(16).padStart(2, "0")}`;
  if (text === "\\0" || /^\\c[a-z]/i.test(text)) return text;
  if (text[1] === "c") return text.length > 2 ? hex(text.charCodeAt(2) % 32) : "\\\\c";
  if (/^\\[89pP]/.test(text)) return hex(text.charCodeAt(1)) + text.slice(2);
  return text.replace(/^\\([0-3][0-7]{0,2}|[4-7][0-7]?)/, (_, octal) => hex(Number.parseInt(octal, 8)));
}
