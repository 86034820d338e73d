// Chooses what to move out of a function that is too long or too deep in itself: see moves.ts.
import type { AnyNode } from "acorn";
import MagicString from "magic-string";
import { candidatesIn, isFreeToCut, leastBytes, MENTION_BYTES, STUB_BYTES } from "./candidates.js";
import { isStatement, type Move, makeMove, planMove } from "./moves.js";
import { stepStack, treeStack } from "./parser-cost.js";
import type { PieceLimits } from "./piece-limits.js";
import { childrenOf, contains, isFunction, parentOf, remembered } from "./scopes.js";
import { parseBody } from "./script-body.js";

const CALL_BYTES = 300;
/** The parser's stack for the call that stands for an expression. A statement's takes twice that. */
const CALL_STACK_BYTES = 1100;
/** Nearer the top than this share of the limit, code would only take its depth into another piece. */
const SHALLOW_SHARE = 0.5;

/** `source` declares nothing at its top level. */
export function splitLongFunctions(source: string, limits: PieceLimits): string {
  let code = source;
  let count = 0;
  for (let round = 0; round < limits.rounds; round++) {
    const text = new MagicString(code);
    const moved: AnyNode[] = [];
    for (const unit of parseBody(code).body.flatMap(unitsIn)) {
      // What lies in code that has just moved waits for the next round.
      if (moved.some((node) => contains(node, unit))) continue;
      for (const move of new Splitter(unit, limits).moves()) {
        makeMove(text, move, `${nameOf(unit)}$cut${count++}`);
        moved.push(...move.nodes);
      }
    }
    if (!text.hasChanged()) break;
    code = text.toString();
  }
  return code;
}

/** All that may be a piece of its own. */
function unitsIn(unit: AnyNode): AnyNode[] {
  const inner = candidatesIn(unit, isFreeToCut).filter(({ node }) => isFunction(node));
  return [unit, ...inner.flatMap(({ node }) => unitsIn(node))];
}

/** So that a report of the slowest functions still leads to the author's. */
function nameOf(unit: AnyNode): string {
  const { id, key, left } = { ...parentOf(unit), ...(unit.type === "FunctionDeclaration" && unit) } as Record<
    string,
    AnyNode
  >;
  const name = id ?? key ?? left;
  return name?.type === "Identifier" ? name.name : "";
}

class Splitter {
  /** Whether a new function may be declared within the unit, and so be garbage after each of its calls. */
  #mayAllocate = false;

  constructor(
    private readonly unit: AnyNode,
    private readonly limits: PieceLimits,
  ) {}

  moves(): Move[] {
    const free = this.#chosen();
    this.#mayAllocate = true;
    return free.length > 0 ? free : this.#chosen();
  }

  #chosen(): Move[] {
    let excess = leastBytes(this.unit) - this.limits.long;
    const runs = excess > 0 ? this.#runsIn(this.unit) : [];
    const longest = runs
      .map((move) => ({ move, saving: this.#savingOf(move) }))
      .sort((a, b) => b.saving - a.saving)
      .filter(({ saving }) => {
        if (excess <= 0 || saving < this.limits.leastSaving) return false;
        excess -= saving;
        return true;
      });
    return longest.length > 0 ? longest.map(({ move }) => move) : this.#deepestIn(this.unit, 0);
  }

  /** The longest runs of statements, and the largest expressions, that can move and make one piece. */
  #runsIn(parent: AnyNode): Move[] {
    const moves: Move[] = [];
    const isList = parent.type === "BlockStatement" || parent.type === "SwitchCase";
    let run: AnyNode[] = [];
    let room = 0;
    const endRun = () => {
      if (run.length > 0) moves.push(planMove(run) as Move);
      run = [];
      room = this.limits.aim;
    };
    for (const node of isList ? childrenOf(parent) : codeIn(parent)) {
      if (isFreeToCut(node)) {
        endRun();
        continue;
      }
      const bytes = leastBytes(node);
      const fits = bytes <= this.limits.aim && this.#plan(node);
      if (!fits || !isList || bytes > room || !isStatement(node) || !isStatement(run[0] ?? node)) endRun();
      if (fits) run.push(node);
      else moves.push(...this.#runsIn(node));
      room -= fits ? bytes : 0;
    }
    endRun();
    return moves;
  }

  /** On each path that goes too deep, the first thing that can move once it has gone some way. */
  #deepestIn(parent: AnyNode, stack: number): Move[] {
    const { deep } = this.limits;
    return codeIn(parent).flatMap((node) => {
      const depth = stack + stepStack(parent, node);
      if (depth + treeStack(node) <= deep || depth + ownStack(node) <= deep) return [];
      if (ownStack(node) <= CALL_STACK_BYTES * (isStatement(node) ? 2 : 1)) return [];
      return (depth >= deep * SHALLOW_SHARE && this.#plan(node)) || this.#deepestIn(node, depth);
    });
  }

  #plan(node: AnyNode): Move | undefined {
    const move = standsAlone(node) ? planMove([node]) : undefined;
    return move && (this.#mayAllocate || !this.#allocates(move)) ? move : undefined;
  }

  #allocates({ home }: Move): boolean {
    return home.type !== "Program" && contains(this.unit, home);
  }

  #savingOf(move: Move): number {
    const { nodes, passed, changed } = move;
    const left = CALL_BYTES + (passed.length / 2 + changed.length) * MENTION_BYTES;
    return nodes.reduce(
      (sum, node) => sum + leastBytes(node),
      this.#allocates(move) ? -STUB_BYTES - left : -left,
    );
  }
}

/** Leaves out other units, and what runs before a function's body or a class's members exist. */
function codeIn(node: AnyNode): AnyNode[] {
  const isMember = node.type === "MethodDefinition" || node.type === "PropertyDefinition";
  const children = isFunction(node) ? [node.body] : isMember ? [node.value] : childrenOf(node);
  return children.filter((child): child is AnyNode => !!child && !isFreeToCut(child));
}

const ownStack = remembered((parent): number =>
  codeIn(parent).reduce((most, node) => Math.max(most, stepStack(parent, node) + ownStack(node)), 0),
);

/** Not what is assigned to, called or has a member taken, which may be tied to `this` or `?.`. */
function standsAlone(node: AnyNode): boolean {
  const parent = parentOf(node) as AnyNode & { callee?: AnyNode };
  if (isStatement(node)) return !isFunction(parent);
  const isValue = /^(Call|New|Array|Object|Binary|Logical|Conditional)Expression$/.test(node.type);
  const isUsedWhole =
    /^(Call|New|Array|Binary|Logical|Conditional|Assignment|ArrowFunction|Parenthesized)Expression$/.test(
      parent.type,
    ) || /^(Property|VariableDeclarator|ReturnStatement)$/.test(parent.type);
  return isValue && isUsedWhole && node !== parent.callee;
}
