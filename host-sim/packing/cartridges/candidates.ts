import type { AnyNode } from "acorn";
import { jsonOf } from "./json-literal.js";
import { stepStack, treeBytes } from "./parser-cost.js";
import {
  childrenOf,
  type FunctionNode,
  freeNames,
  isFunction,
  isMethod,
  OF_A_CALL,
  outerNames,
} from "./scopes.js";

/** What a piece's own syntax should stay under. Smaller pieces would leave more stubs than they save. */
export const AIM_BYTES = 14_000;
export const STUB_BYTES = 1100;
/** For each name that a stub captures, or a piece declares. */
export const MENTION_BYTES = 250;
const TABLE_BYTES = 4000;

/** A function that may be cut out, or a table that may become JSON. */
export interface Candidate {
  readonly node: AnyNode;
  readonly isMethod: boolean;
  /** The parser's stack where it starts. */
  readonly stack: number;
}

/** The outermost ones under `parent`. */
export function candidatesIn(parent: AnyNode, stack = 0): Candidate[] {
  return childrenOf(parent).flatMap((node) => {
    const depth = stack + stepStack(parent, node);
    if (!(isFunction(node) ? canBeCut(node, parent) : isTable(node))) return candidatesIn(node, depth);
    return [{ node, stack: depth, isMethod: isMethod(parent) && "value" in parent && node === parent.value }];
  });
}

/** A stub learns nothing of `new`, and a generator's is past its start by the time that it runs. */
export function canBeCut(node: FunctionNode, parent: AnyNode): boolean {
  if (node.generator || node.async || (parent.type === "MethodDefinition" && parent.kind === "constructor"))
    return false;
  const used = [...node.params, node.body].flatMap(freeNames);
  const isArrow = node.type === "ArrowFunctionExpression";
  return !OF_A_CALL.some(
    (name) => used.includes(name) && (isArrow ? name !== "this" : name === "new.target"),
  );
}

function isTable(node: AnyNode): boolean {
  const isLiteral = node.type === "ArrayExpression" || node.type === "ObjectExpression";
  return isLiteral && jsonOf(node) !== undefined && treeBytes(node) > TABLE_BYTES;
}

/** What a stub must capture for its function. The loader finds the top level's names by itself. */
export function mentionsOf(node: AnyNode): string[] {
  return [...outerNames(node)].flatMap(([name, variable]) =>
    variable || /^(this$|#)/.test(name) ? name : [],
  );
}

/** What cutting it out takes off the parser's memory. */
export function savingOf({ node }: Candidate): number {
  const names = isFunction(node) ? mentionsOf(node).length : 0;
  return treeBytes(node) - STUB_BYTES - names * MENTION_BYTES;
}

/** The parser's memory for a node once all that can be is cut out of it. */
export function leastBytes(node: AnyNode): number {
  return candidatesIn(node).reduce((bytes, each) => bytes - Math.max(0, savingOf(each)), treeBytes(node));
}
