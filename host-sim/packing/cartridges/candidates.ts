import type { AnyNode } from "acorn";
import { jsonOf } from "./json-literal.js";
import { stepStack, treeBytes } from "./parser-cost.js";
import {
  ancestorsOf,
  childrenOf,
  contains,
  type FunctionNode,
  freeNames,
  isFunction,
  isSetter,
  OF_A_CALL,
  outerNames,
  parentOf,
  referenceAt,
  remembered,
  type Variable,
  variablesOf,
} from "./scopes.js";

export const STUB_BYTES = 1100;
/** For each name that a stub captures, or a piece declares. */
export const MENTION_BYTES = 250;
const TABLE_BYTES = 4000;

/** A function that may be cut out, or a table that may become JSON. */
export interface Candidate {
  readonly node: AnyNode;
  /** The parser's stack where it starts. */
  readonly stack: number;
}

/** The outermost ones under `parent` that `counts`. */
export function candidatesIn(parent: AnyNode, counts: (node: AnyNode) => boolean, stack = 0): Candidate[] {
  return childrenOf(parent).flatMap((node) => {
    const depth = stack + stepStack(parent, node);
    return counts(node) ? [{ node, stack: depth }] : candidatesIn(node, counts, depth);
  });
}

export function canBeCut(node: AnyNode): boolean {
  if (isFunction(node)) return canHaveStub(node);
  const isLiteral = node.type === "ArrayExpression" || node.type === "ObjectExpression";
  return isLiteral && treeBytes(node) > TABLE_BYTES && jsonOf(node) !== undefined;
}

/** A stub makes garbage at its first call, so one that is made anew in each frame would in each frame. */
export const isFreeToCut = remembered((node) => canBeCut(node) && !(isFunction(node) && isShortLived(node)));

/** A stub learns nothing of `new`, and a generator's is past its start by the time that it runs. */
function canHaveStub(node: FunctionNode): boolean {
  const parent = parentOf(node);
  if (node.generator || node.async || (parent?.type === "MethodDefinition" && parent.kind === "constructor"))
    return false;
  // On XS an assignment's value is what its setter returns, and a stub returns one.
  if (isSetter(node)) return false;
  // In its piece, a function's own name would mean another object than the stub.
  const [own] = variablesOf(node);
  if (own?.scope.functionExpressionScope && own.references.length > 0) return false;
  const used = [...node.params, node.body].flatMap(freeNames);
  if (node.type !== "ArrowFunctionExpression") return !used.includes("new.target");
  return hasThis(node) && !used.some((name) => name !== "this" && OF_A_CALL.includes(name));
}

/** False in a subclass's constructor, until it has surely called `super`. */
export function hasThis(node: AnyNode): boolean {
  const owner = ancestorsOf(node).find(
    ({ type }) => type === "FunctionExpression" || type === "FunctionDeclaration",
  );
  const method = owner && parentOf(owner);
  if (method?.type !== "MethodDefinition" || method.kind !== "constructor") return true;
  const { superClass } = ancestorsOf(method)[1] as { superClass?: AnyNode };
  return (
    !superClass ||
    method.value.body.body.some(
      (each) =>
        each.end <= node.start &&
        each.type === "ExpressionStatement" &&
        each.expression.type === "CallExpression" &&
        each.expression.callee.type === "Super",
    )
  );
}

/** A callback, or a local function that is only called: it is made for one call of the function around it. */
function isShortLived(node: FunctionNode, asking: readonly AnyNode[] = []): boolean {
  const [parent, outer] = [parentOf(node), ancestorsOf(node).find(isFunction)];
  // What moves.ts has declared is there to be cut out.
  if (!outer || node.id?.name.includes("$cut")) return false;
  if (asking.includes(node) || parent?.type === "CallExpression") return true;
  const uses = variableHolding(node)?.references.filter((reference) => reference.isRead());
  return !!uses?.every(({ identifier }) => {
    const [call, ...around] = ancestorsOf(identifier as AnyNode);
    const between = around.filter(isFunction).filter((each) => !contains(each, outer));
    return call.type === "CallExpression" && between.every((each) => isShortLived(each, [...asking, node]));
  });
}

function variableHolding(node: FunctionNode): Variable | null | undefined {
  const parent = parentOf(node);
  if (parent?.type === "VariableDeclarator") return referenceAt(parent.id)?.resolved;
  return ancestorsOf(node)
    .flatMap(variablesOf)
    .find(({ defs }) => defs[0]?.node === node);
}

/** What a stub must capture for its function. The loader finds the top level's names by itself. */
export function mentionsOf(node: AnyNode): string[] {
  return [...outerNames(node)].flatMap(([name, variable]) =>
    variable || /^(this$|#)/.test(name) ? name : [],
  );
}

/** What cutting it out takes off the parser's memory. */
export const savingOf = remembered(
  (node) => treeBytes(node) - STUB_BYTES - (isFunction(node) ? mentionsOf(node).length * MENTION_BYTES : 0),
);

/** The parser's memory for a node once all that is free to cut is out of it. */
export function leastBytes(node: AnyNode): number {
  return treeBytes(node) - freeSaving(node);
}

const freeSaving = remembered((parent): number =>
  childrenOf(parent).reduce(
    (sum, node) => sum + (isFreeToCut(node) ? Math.max(0, savingOf(node)) : freeSaving(node)),
    0,
  ),
);
