import { type ExportSpecifier, type ImportDeclaration, type Program, parse, tokTypes } from "acorn";
import MagicString from "magic-string";
import { parseCode } from "./scopes.js";

const BODY = { ecmaVersion: 2022, allowReturnOutsideFunction: true } as const;

export function parseBody(body: string): Program {
  return parseCode(body, { ...BODY, preserveParens: true });
}

/**
 * Turns a flat module, whose only import is "quadcade", into the body of a function that returns its default export.
 * Every line stays where it was, so the module's source map holds.
 */
export function scriptBody(module: string): string {
  const text = new MagicString(module);
  const replace = (start: number, end: number, code: string) =>
    text.overwrite(start, end, code + module.slice(start, end).replace(/[^\n]/g, "") || " ");
  let exported = "undefined";
  for (const node of parse(module, { ecmaVersion: 2022, sourceType: "module" }).body) {
    if (node.type === "ImportDeclaration") {
      replace(node.start, node.end, declarationsFor(node));
    } else if (node.type === "ExportDefaultDeclaration") {
      exported = "$quadcadeGame";
      replace(node.start, node.declaration.start, `var ${exported} = `);
      text.appendLeft(node.end, ";");
    } else if (node.type === "ExportNamedDeclaration") {
      const own = node.specifiers.find((specifier) => nameOf(specifier.exported) === "default");
      if (own) exported = nameOf(own.local);
      replace(node.start, node.declaration?.start ?? node.end, "");
    }
  }
  return withPairsApart(`${text}\nreturn ${exported};`);
}

const PAIRS = /\\u\{([\da-f]{5,6})\}|\\u(d[89ab][\da-f]{2})|\\?([\u{10000}-\u{10ffff}])|\\./giu;

/** Writes each character beyond U+FFFF in the one way that XS reads as two: see hardware/javascript/surrogates.c. */
function withPairsApart(body: string): string {
  const text = new MagicString(body);
  const apart = (all: string, point?: string, lead?: string, character?: string) => {
    const units = character ?? ((point ?? lead) && String.fromCodePoint(Number(`0x${point ?? lead}`)));
    return units?.replace(/./gs, (unit) => `\\u{${unit.charCodeAt(0).toString(16)}}`) ?? all;
  };
  if (body.replace(PAIRS, apart) === body) return body;
  parse(body, {
    ...BODY,
    onToken({ type, start, end }) {
      if ((type === tokTypes.string || type === tokTypes.template) && end > start)
        text.update(start, end, body.slice(start, end).replace(PAIRS, apart));
    },
  });
  return text.toString();
}

/** The same tokens, as close as they can stand. A minifier would also rename, which changes a function's `name`. */
export function withoutSpaces(body: string): string {
  const parts: string[] = [];
  let last = { type: tokTypes.eof, end: 0 };
  parse(body, {
    ...BODY,
    onInsertedSemicolon: () => parts.push(";"),
    onToken(token) {
      const seam = body[last.end - 1] + body[token.start];
      const wouldJoin =
        last.type === tokTypes.regexp || last.type === tokTypes.num
          ? /[\w.]$/
          : /[\w$\\\x80-\uffff]{2}|[-+*/<>!]{2}/;
      parts.push(
        (token.start > last.end && wouldJoin.test(seam) ? " " : "") + body.slice(token.start, token.end),
      );
      last = token;
    },
  });
  return parts.join("");
}

function declarationsFor({ specifiers }: ImportDeclaration): string {
  return specifiers
    .map((specifier) => {
      const member = specifier.type === "ImportSpecifier" ? `.${nameOf(specifier.imported)}` : "";
      return `var ${specifier.local.name} = $quadcade${member};`;
    })
    .join(" ");
}

function nameOf(node: ExportSpecifier["exported"]): string {
  return node.type === "Identifier" ? node.name : String(node.value);
}
