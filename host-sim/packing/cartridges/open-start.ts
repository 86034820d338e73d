import type { AnyNode, BlockStatement, ObjectExpression } from "acorn";
import { leastBytes } from "./candidates.js";
import { leaves } from "./moves.js";
import type { PieceLimits } from "./piece-limits.js";
import {
  childrenOf,
  type FunctionNode,
  freeNames,
  isFunction,
  OF_A_CALL,
  outerNames,
  type Variable,
  variablesOf,
} from "./scopes.js";
import { parseBody } from "./script-body.js";
import { withoutDeclarations } from "./top-level.js";

/**
 * Many games keep everything in `start`, and each function in it would need a stub that names all that it captures.
 * The console calls `start` once for each load, so its variables can be the top level's, which stubs need not name.
 * `source` declares nothing at its top level, and ends by returning the game.
 */
export function openStart(source: string, { aim }: PieceLimits): string {
  const program = parseBody(source);
  const start = startOf(program.body);
  if (start?.body.type !== "BlockStatement" || start.params.length > 1 || leastBytes(start) < aim)
    return source;
  const { body, params } = start;
  const taken = freeNames(program);
  const own = variablesOf(start).map(({ name }) => name);
  const last = body.body.at(-1);
  const returnsEarly = body.body.some(
    (node) => (node !== last || node.type !== "ReturnStatement") && leaves(node),
  );
  if (returnsEarly || own.some((name) => taken.includes(name))) return source;

  const [parameter] = params;
  if (parameter && parameter.type !== "Identifier" && parameter.type !== "ObjectPattern") return source;
  const heading = parameter
    ? `${source.slice(0, parameter.start)}$cutServices${source.slice(parameter.end, body.start)}{(${source.slice(parameter.start, parameter.end)}=$cutServices);`
    : source.slice(0, body.start + 1);
  return (
    heading + withoutDeclarations(source, body, checkedDeclarations(start, body)) + source.slice(body.end - 1)
  );
}

/**
 * A top-level variable is neither constant nor unreadable before its declaration. These are the `let`, `const` and
 * `class` for which the game might tell.
 */
function checkedDeclarations(start: FunctionNode, body: BlockStatement): Set<AnyNode> {
  const own = variablesOf(start).filter(({ defs }) => defs.length > 0);
  const kindOf = ({ defs: [{ type, parent }] }: Variable) => (type === "Variable" ? parent.kind : type);
  const checked = own.filter(
    (variable) =>
      kindOf(variable) === "const" && variable.references.some((use) => use.isWrite() && !use.init),
  );
  const named = new Set<Variable>();
  // Code that is named by the time that `at` runs may run then too.
  const reach = (node: AnyNode, at: number) => {
    for (const variable of outerNames(node).values()) {
      if (!variable || !own.includes(variable) || named.has(variable)) continue;
      named.add(variable);
      const declaration = variable.defs[0].node;
      if (/^(let|const|ClassName)$/.test(kindOf(variable)) && declaration.start >= at) checked.push(variable);
      for (const { node: each } of variable.defs) if (isDeferred(each)) reach(each, at);
    }
  };
  for (const node of body.body.flatMap<AnyNode>((each) =>
    each.type === "VariableDeclaration" ? each.declarations : each,
  )) {
    if (isDeferred(node)) continue;
    // A pattern's defaults and keys are read, and its names are not.
    const parts = node.type === "VariableDeclarator" ? [...expressionsIn(node.id), node.init] : [node];
    for (const part of parts) if (part) reach(part, node.start);
  }
  return new Set(checked.map(({ defs }) => defs[0].node));
}

function expressionsIn(pattern: AnyNode): AnyNode[] {
  if (pattern.type === "AssignmentPattern") return [...expressionsIn(pattern.left), pattern.right];
  if (pattern.type === "Property") return [pattern.key, ...expressionsIn(pattern.value)];
  return childrenOf(pattern).flatMap(expressionsIn);
}

function isDeferred(node: AnyNode): boolean {
  return (
    isFunction(node) ||
    (node.type === "VariableDeclarator" &&
      node.id.type === "Identifier" &&
      !!node.init &&
      isFunction(node.init))
  );
}

/** Undefined unless the game's own code plainly has no way to call it. */
function startOf(statements: readonly AnyNode[]): FunctionNode | undefined {
  const last = statements.findLast(({ type }) => type === "ReturnStatement");
  const name =
    last?.type === "ReturnStatement" && last.argument?.type === "Identifier" ? last.argument.name : "";
  const users = statements.filter((node) => node !== last && freeNames(node).includes(name));
  const assignment =
    users.length === 1 && users[0].type === "ExpressionStatement" ? users[0].expression : undefined;
  if (assignment?.type !== "AssignmentExpression" || freeNames(assignment.right).includes(name))
    return undefined;
  const members =
    definitionIn(assignment.right)?.properties.map((each) => (each.type === "Property" ? each : undefined)) ??
    [];
  const usesCall = (node: AnyNode) =>
    childrenOf(node).some((part) => freeNames(part).some((used) => OF_A_CALL.includes(used)));
  if (members.some((member) => !member || usesCall(member.value))) return undefined;
  const start = members.find(
    (member) => member?.key.type === "Identifier" && member.key.name === "start" && !member.computed,
  )?.value;
  return start && isFunction(start) && !start.id && !start.generator ? start : undefined;
}

function definitionIn(node: AnyNode): ObjectExpression | undefined {
  const isDefined =
    node.type === "CallExpression" &&
    node.callee.type === "Identifier" &&
    /^defineGame\d*$/.test(node.callee.name);
  const object = isDefined ? node.arguments[0] : node;
  return object?.type === "ObjectExpression" ? object : undefined;
}
