import type { AnyNode, BlockStatement, Program, VariableDeclaration } from "acorn";
import MagicString from "magic-string";
import { GAME_GLOBALS } from "../../../src/cartridge/built-ins.js";
import { childrenOf, isFunction, parentOf, variablesOf } from "./scopes.js";

/**
 * Statements that do what a program's or a function's do, and declare nothing but the declarators and classes that are
 * `kept`: each other name is only assigned to. So they can be compiled apart, in any groups.
 */
export function withoutDeclarations(
  source: string,
  body: Program | BlockStatement,
  kept = new Set<AnyNode>(),
): string {
  const text = (node: AnyNode, from = node.start) => source.slice(from, node.end);
  // The loader starts a variable that has a built-in's name with that built-in.
  const hoisted = variablesOf(parentOf(body) ?? body)
    .filter(({ name, defs }) => GAME_GLOBALS.includes(name) && !kept.has(defs[0].node))
    .map(({ name }) => `${name}=void 0;`);
  const others: string[] = [];
  for (const node of body.body) {
    if (node.type === "FunctionDeclaration") {
      hoisted.push(`${text(node.id)}=function${node.generator ? "*" : ""}${text(node, node.id.end)};`);
    } else if (node.type === "ClassDeclaration") {
      others.push(kept.has(node) ? text(node) : `${text(node.id)}=${text(node)};`);
    } else if (node.type === "VariableDeclaration") {
      for (const each of node.declarations) {
        if (kept.has(each)) others.push(`${node.kind} ${text(each)};`);
        else if (each.init)
          others.push(each.id.type === "ObjectPattern" ? `(${text(each)});` : `${text(each)};`);
      }
    } else {
      others.push(`${withoutVars(source, node)};`);
    }
  }
  return [...hoisted, ...others].join("");
}

function withoutVars(source: string, statement: AnyNode): string {
  const text = new MagicString(source);
  const undeclare = (node: VariableDeclaration, parent: AnyNode) => {
    const [first, last] = [node.declarations[0], node.declarations[node.declarations.length - 1]];
    const isTarget = "left" in parent && parent.left === node;
    text.overwrite(node.start, first.start, isTarget ? " " : " (");
    if (!isTarget) text.appendLeft(last.end, ")");
  };
  const visit = (parent: AnyNode) => {
    if (isFunction(parent) || parent.type === "StaticBlock") return;
    for (const node of childrenOf(parent)) {
      if (node.type === "VariableDeclaration" && node.kind === "var") undeclare(node, parent);
      visit(node);
    }
  };
  visit(statement);
  return text.slice(statement.start, statement.end);
}
