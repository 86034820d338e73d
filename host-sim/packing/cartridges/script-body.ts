import { type ExportSpecifier, type ImportDeclaration, type Program, parse } from "acorn";
import MagicString from "magic-string";
import { parseCode } from "./scopes.js";

export function parseBody(body: string): Program {
  return parseCode(body, { allowReturnOutsideFunction: true, preserveParens: true });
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
  return `${text}\nreturn ${exported};`;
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
