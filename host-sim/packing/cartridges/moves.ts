// Moves statements or an expression into a function of their own, with no change in meaning. The function is declared
// as far out as it can be, so that it is made once. For that, local variables go in and come out as copies.
import type { AnyNode } from "acorn";
import type MagicString from "magic-string";
import { hasThis } from "./candidates.js";
import {
  ancestorsOf,
  childrenOf,
  contains,
  isFunction,
  OF_A_CALL,
  outerNames,
  type Variable,
} from "./scopes.js";

export interface Move {
  /** Statements in a row, or one expression. */
  readonly nodes: readonly AnyNode[];
  /** The program, the block or the class body that gets the function. */
  readonly home: AnyNode;
  readonly passed: readonly string[];
  /** Those of `passed` that the code may change. */
  readonly changed: readonly string[];
  readonly usesThis: boolean;
}

/** Undefined if the nodes would mean something else in another function. */
export function planMove(nodes: readonly AnyNode[]): Move | undefined {
  const names = new Map(nodes.flatMap((node) => [...outerNames(node)]));
  const usesThis = names.has("this");
  if (OF_A_CALL.some((name) => name !== "this" && names.has(name)) || (usesThis && !hasThis(nodes[0])))
    return undefined;
  if (nodes.some((node) => declaresVar(node) || leaves(node))) return undefined;

  const around = ancestorsOf(nodes[0]);
  const passed: string[] = [];
  const changed: string[] = [];
  let outermost = around.length - 1;
  for (const [name, variable] of names) {
    const isChanged = !!variable?.references.some(
      (use) => use.isWrite() && nodes.some((node) => contains(node, use.identifier)),
    );
    if (variable && canCopy(variable, nodes[0], isChanged)) {
      passed.push(name);
      if (isChanged) changed.push(name);
    } else if (variable || name.startsWith("#")) {
      const declares = (node: AnyNode) =>
        variable ? node === variable.scope.block : node.type === "ClassBody" && !outerNames(node).has(name);
      outermost = Math.min(outermost, around.findIndex(declares));
    }
  }
  const home = around.slice(0, outermost + 1).findLast(canHoldFunction);
  return home && { nodes, home, passed, changed, usesThis };
}

/** Whether a copy is as good as the variable, for as long as the code at `node` runs. */
function canCopy({ scope, defs, references }: Variable, node: AnyNode, isChanged: boolean): boolean {
  const around = ancestorsOf(node);
  const within = around.slice(0, around.indexOf(scope.block as AnyNode));
  const { type, parent, node: declaration } = defs[0];
  const kind = type === "Variable" ? parent.kind : type;
  if (kind === "let" || kind === "const" || kind === "ClassName") {
    const maySkip = scope.type === "switch" || within.some((each) => each.type === "FunctionDeclaration");
    if (maySkip || declaration.end > node.start) return false;
  }
  const isShared = references.some(({ from }) => from.variableScope !== scope.variableScope);
  if (isShared)
    return kind !== "var" && references.every((use) => !use.isWrite() || (use.init && !isChanged));
  if (!isChanged) return true;
  // After an exception the copy does not come back.
  const mayCatch = within.some((each) => each.type === "TryStatement");
  return isStatement(node) && !mayCatch && kind !== "const" && !scope.functionExpressionScope;
}

function canHoldFunction(node: AnyNode): boolean {
  return node.type === "ClassBody"
    ? !!blockAround(node)
    : node.type === "Program" || node.type === "BlockStatement";
}

/** The nearest block, if the node is evaluated at most once each time that it runs. */
function blockAround(node: AnyNode): AnyNode | undefined {
  const found = ancestorsOf(node).find(({ type }) =>
    /^(Program|Block|For|While|DoWhile|ClassBody)|Function/.test(type),
  );
  return found?.type === "Program" || found?.type === "BlockStatement" ? found : undefined;
}

export function isStatement(node: AnyNode): boolean {
  return node.type.endsWith("Statement");
}

function declaresVar(node: AnyNode): boolean {
  if (node.type === "VariableDeclaration" && node.kind === "var") return true;
  return !isFunction(node) && childrenOf(node).some(declaresVar);
}

/** Whether control may jump out of the node. `stops` are the labels, and the kinds of jump, that end within it. */
export function leaves(node: AnyNode, stops: readonly string[] = []): boolean {
  if (isFunction(node)) return false;
  if (node.type === "ReturnStatement" || node.type === "YieldExpression") return true;
  if (node.type === "BreakStatement" || node.type === "ContinueStatement")
    return !stops.includes(node.label ? `${node.label.name}:` : node.type);
  const inner = [...stops];
  if (node.type === "LabeledStatement") inner.push(`${node.label.name}:`);
  if (/^(For|While|DoWhile|SwitchStatement)/.test(node.type)) inner.push("BreakStatement");
  if (/^(For|While|DoWhile)/.test(node.type)) inner.push("ContinueStatement");
  return childrenOf(node).some((child) => leaves(child, inner));
}

/** Writes the move into `text`, whose top level declares nothing. */
export function makeMove(
  text: MagicString,
  { nodes, home, passed, changed, usesThis }: Move,
  name: string,
): void {
  const [{ start }, { end }] = [nodes[0], nodes[nodes.length - 1]];
  const code = text.original.slice(start, end);
  const call = usesThis ? `${name}.call(${["this", ...passed]})` : `${name}(${passed})`;
  // The first copy comes back as the result, and the others through top-level variables.
  const [first, ...others] = changed;
  const sending = others.map((each, at) => `$cutCopy${at}=${each};`).join("");
  const taking = others.map((each, at) => `${each}=$cutCopy${at};`).join("");
  const body = isStatement(nodes[0])
    ? `${code};${sending}${first ? `return ${first}` : ""}`
    : `return ${code}`;
  text.update(
    start,
    end,
    isStatement(nodes[0]) ? `{${first ? `${first}=` : ""}${call};${taking}}` : ` ${call} `,
  );

  const definition = `(${passed}){${body}}`;
  if (home.type === "Program") text.prepend(`${name}=function${definition};`);
  else if (home.type === "BlockStatement") text.appendLeft(home.start + 1, `function ${name}${definition}`);
  else {
    // Only code within a class can name its private members.
    text.appendLeft(home.start + 1, `static{${name}=function${definition}}`);
    const block = blockAround(home) as AnyNode;
    if (block.type !== "Program") text.appendLeft(block.start + 1, `let ${name};`);
  }
}
