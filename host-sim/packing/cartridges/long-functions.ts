import type { AnyNode } from "acorn";
import MagicString from "magic-string";
import {
  AIM_BYTES,
  canBeCut,
  candidatesIn,
  leastBytes,
  MENTION_BYTES,
  mentionsOf,
  STUB_BYTES,
} from "./candidates.js";
import { childrenOf, freeNames, isFunction, OF_A_CALL } from "./scopes.js";
import { parseBody } from "./script-body.js";

/** With less than this, the smallest board has room for a piece beside much bytecode. */
const LONG_BYTES = 26_000;
const MIN_SAVING_BYTES = 800;

/**
 * Wraps runs of a long function's statements in arrow functions, which can then be cut out. Each such run makes some
 * garbage whenever it runs, so only what is too long in itself gets them.
 */
export function splitLongFunctions(source: string): string {
  const text = new MagicString(source);

  const shorten = (unit: AnyNode) => {
    const excess = leastBytes(unit) - LONG_BYTES;
    if (excess > 0 && !wrapBranches(unit, excess)) wrapWithin(unit);
    for (const inner of candidatesIn(unit)) if (isFunction(inner.node)) shorten(inner.node);
  };

  const wrap = (first: AnyNode, last: AnyNode) =>
    text.appendRight(first.start, "(()=>{").appendLeft(last.end, "})();");

  /** A branch, such as that of `if (fresh)`, makes no garbage while it is not taken. False if they are not enough. */
  const wrapBranches = (unit: AnyNode, excess: number): boolean => {
    const branches = branchesIn(unit).sort((a, b) => b.saving - a.saving);
    let left = excess;
    const count =
      1 +
      branches.findIndex(({ saving }) => {
        left -= saving;
        return left <= 0;
      });
    for (const { node, saving } of branches.slice(0, count)) {
      wrap(node, node);
      if (saving > LONG_BYTES) wrapWithin(node);
    }
    return count > 0;
  };

  const wrapWithin = (parent: AnyNode) => {
    const holdsStatements = parent.type === "BlockStatement" || parent.type === "SwitchCase";
    let run: AnyNode[] = [];
    let runBytes = 0;
    const endRun = () => {
      const mentions = new Set(run.flatMap((node) => mentionsOf(node))).size;
      if (runBytes > STUB_BYTES + mentions * MENTION_BYTES + MIN_SAVING_BYTES) {
        wrap(run[0], run[run.length - 1]);
      }
      run = [];
      runBytes = 0;
    };
    for (const node of childrenOf(parent)) {
      const isCut = isFunction(node) && canBeCut(node, parent);
      const bytes = isCut ? 0 : leastBytes(node);
      const moves = holdsStatements && node.type.endsWith("Statement") && canMove(node);
      if (!moves || runBytes + bytes > AIM_BYTES) endRun();
      if (moves) {
        run.push(node);
        runBytes += bytes;
      }
      if (bytes > (moves ? LONG_BYTES : STUB_BYTES)) wrapWithin(node);
    }
    endRun();
  };

  for (const statement of parseBody(source).body) shorten(statement);
  return text.toString();
}

/** The outermost blocks of `if` statements that can move, outside any loop or inner function. */
function branchesIn(parent: AnyNode): { node: AnyNode; saving: number }[] {
  return childrenOf(parent).flatMap((node) => {
    if (node.type !== "IfStatement" && node.type !== "BlockStatement") return [];
    if (parent.type !== "IfStatement" || node.type !== "BlockStatement" || !canMove(node))
      return branchesIn(node);
    const saving = leastBytes(node) - STUB_BYTES - mentionsOf(node).length * MENTION_BYTES;
    return saving > MIN_SAVING_BYTES ? [{ node, saving }] : [];
  });
}

/** Whether a statement or an expression means the same inside an arrow function that can be cut out. */
export function canMove(statement: AnyNode): boolean {
  const isTied = freeNames(statement).some((name) => name !== "this" && OF_A_CALL.includes(name));
  return !hasVar(statement) && !isTied && !leaves(statement, []);
}

function hasVar(node: AnyNode): boolean {
  return (
    (node.type === "VariableDeclaration" && node.kind === "var") ||
    (!isFunction(node) && childrenOf(node).some(hasVar))
  );
}

/** `stops` are the jumps that end within the statement. A labelled one is taken to leave. */
export function leaves(node: AnyNode, stops: readonly AnyNode["type"][]): boolean {
  if (isFunction(node)) return false;
  if (node.type === "ReturnStatement" || node.type === "YieldExpression") return true;
  if (node.type === "BreakStatement" || node.type === "ContinueStatement")
    return !!node.label || !stops.includes(node.type);
  const isLoop = /^(For|While|DoWhile)/.test(node.type);
  const inner = isLoop
    ? (["BreakStatement", "ContinueStatement"] as const)
    : node.type === "SwitchStatement"
      ? [...stops, "BreakStatement" as const]
      : stops;
  return childrenOf(node).some((child) => leaves(child, inner));
}
