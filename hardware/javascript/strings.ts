// The rest of what makes XS's strings those of ECMAScript: see surrogates.c.

/** XS's own, which make one character of a pair of surrogates. */
const { fromCharCode: joinPair } = String;
const { charCodeAt, codePointAt, includes, slice } = String.prototype;
const { exec } = RegExp.prototype;
const { parse, stringify } = JSON;

/** On XS, a template would copy a text. */
function textOf(value: unknown): string {
  return typeof value === "string" ? value : `${value}`;
}

function isPairAt(text: string, at: number): boolean {
  return (
    (charCodeAt.call(text, at) & 0xfc00) === 0xd800 && (charCodeAt.call(text, at + 1) & 0xfc00) === 0xdc00
  );
}

/** XS's `stringify` escapes both surrogates of a pair, and its `parse` would join those. */
function withPairsUnescaped(json: string): string {
  if (!includes.call(json, "\\ud") && !includes.call(json, "\\uD")) return json;
  return json.replace(/\\u(d[89ab][\da-f]{2})\\u(d[c-f][\da-f]{2})|\\./gi, (all, lead, trail) =>
    lead ? joinPair(Number(`0x${lead}`)) + joinPair(Number(`0x${trail}`)) : all,
  );
}

/** Matches on whole characters, and gives the result in surrogates. */
function execWithPairs(pattern: RegExp, text: string): RegExpExecArray | null {
  // `split` tries each place in turn, and XS steps by one surrogate.
  if (pattern.sticky && isPairAt(text, pattern.lastIndex - 1)) {
    pattern.lastIndex = 0;
    return null;
  }
  const characters = [...text];
  const offsetOf = (index: number) => characters.slice(0, index).join("").length;
  const split = (part?: string) =>
    part
      ?.split("")
      .map((each) => String.fromCodePoint(codePointAt.call(each, 0) as number))
      .join("");
  const joined = characters.map((each) =>
    each.length > 1 ? joinPair(each.charCodeAt(0), each.charCodeAt(1)) : each,
  );
  const moves = pattern.global || pattern.sticky;
  if (moves && pattern.lastIndex <= text.length)
    pattern.lastIndex = [...text.slice(0, pattern.lastIndex)].length;
  const match = exec.call(pattern, joined.join(""));
  if (!match) return null;
  if (moves) pattern.lastIndex = offsetOf(pattern.lastIndex);
  for (const name in match.groups) match.groups[name] = split(match.groups[name]) as string;
  for (const range of match.indices ?? []) range?.splice(0, 2, ...range.map(offsetOf));
  return Object.assign(match, match.map(split), { index: offsetOf(match.index), input: text });
}

Object.assign(String.prototype, {
  codePointAt(this: string, position: number): number | undefined {
    const text = slice.call(this);
    const at = Math.trunc(position) || 0;
    const whole = isPairAt(text, at) && joinPair(text.charCodeAt(at), text.charCodeAt(at + 1));
    return whole ? codePointAt.call(whole, 0) : codePointAt.call(text, at);
  },
});

Object.assign(RegExp.prototype, {
  exec(this: RegExp, value: string): RegExpExecArray | null {
    const text = textOf(value);
    const hasPairs = this.unicode && exec.call(/[\ud800-\udbff][\udc00-\udfff]/, text);
    return hasPairs ? execWithPairs(this, text) : exec.call(this, text);
  },
});

Object.assign(JSON, {
  parse: (text: string, reviver?: () => unknown) => parse(withPairsUnescaped(textOf(text)), reviver),
  stringify(value: unknown, replacer?: () => unknown, space?: number) {
    const json = stringify(value, replacer, space);
    return json && withPairsUnescaped(json);
  },
});
