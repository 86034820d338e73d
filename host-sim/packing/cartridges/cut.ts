// Cuts a game's code into pieces that a board's parser has room for. hardware/loader/loader.c joins them again.
import type { AnyNode } from "acorn";
import { canBeCut, candidatesIn, isFreeToCut, MENTION_BYTES, mentionsOf, savingOf } from "./candidates.js";
import type { Pieces } from "./code-section.js";
import { jsonOf } from "./json-literal.js";
import { splitLongFunctions } from "./long-functions.js";
import { openStart } from "./open-start.js";
import { stepStack, treeBytes, treeStack } from "./parser-cost.js";
import { BOARD_LIMITS, type PieceLimits } from "./piece-limits.js";
import {
  childrenOf,
  contains,
  type FunctionNode,
  freeNames,
  isFunction,
  isMethod,
  OF_A_CALL,
  parentOf,
} from "./scopes.js";
import { parseBody, scriptBody, withoutSpaces } from "./script-body.js";
import { withoutDeclarations } from "./top-level.js";

/** A function that takes the parser's stack this far past the limit is cut out, unless a stub is as deep. */
const STACK_SLACK_BYTES = 500;
const STUB_STACK_BYTES = 2200;

/** `module` is as `GameParts.code` describes it. */
export function cutIntoPieces(module: string): Pieces {
  return cutBody(scriptBody(module), BOARD_LIMITS);
}

/** `body` is a cartridge's script. */
export function cutBody(body: string, limits: PieceLimits): Pieces {
  const small = withoutSpaces(body);
  const flat = openStart(withoutDeclarations(small, parseBody(small)), limits);
  return new Cutter(splitLongFunctions(flat, limits), limits).pieces();
}

interface Piece {
  readonly source: string;
  /** Of the parser's memory. */
  readonly bytes: number;
}

class Cutter {
  readonly #pieces: Piece[] = [];
  /** Stands before a piece's number until the pieces are in order. The game's own text does not have it. */
  readonly #mark: string;

  constructor(
    private readonly source: string,
    private readonly limits: PieceLimits,
  ) {
    let mark = "/*#";
    while (source.includes(mark)) mark += "#";
    this.#mark = `${mark}*/`;
  }

  pieces(): Pieces {
    const groups: string[] = [];
    let room = 0;
    for (const statement of parseBody(this.source).body) {
      if (statement.type === "EmptyStatement") continue;
      const text = this.#shrunk(statement);
      const tree = parseBody(text);
      const bytes = treeBytes(tree) + freeNames(tree).length * MENTION_BYTES;
      if (bytes > room) {
        groups.push("");
        room = this.limits.aim;
      }
      groups[groups.length - 1] += text;
      room -= bytes;
    }
    const steps = groups.map((group) => this.#add(`function(){${group}}`));
    return largestFirst(this.#pieces, steps, this.#mark);
  }

  /** The node's text, with as much cut out of it as it takes. */
  #shrunk(root: AnyNode): string {
    let text = "";
    let at = root.start;
    for (const node of this.#chosenIn(root).sort((a, b) => a.start - b.start)) {
      text += this.source.slice(at, node.start) + this.#replacement(node);
      at = node.end;
    }
    return text + this.source.slice(at, root.end);
  }

  /** What is free to cut goes first, and callbacks only if the piece is still too long or too deep. */
  #chosenIn(root: AnyNode): AnyNode[] {
    const { aim, long, deep, leastSaving } = this.limits;
    let bytes = treeBytes(root);
    let chosen: AnyNode[] = [];
    for (const [counts, limit] of [
      [isFreeToCut, aim],
      [canBeCut, long],
    ] as const) {
      const others = candidatesIn(root, counts).filter(({ node }) => !chosen.includes(node));
      for (const { node, stack } of others.sort((a, b) => savingOf(b.node) - savingOf(a.node))) {
        const inner = chosen.filter((each) => contains(node, each));
        const saving = inner.reduce((left, each) => left - savingOf(each), savingOf(node));
        const isDeep =
          isFunction(node) &&
          stackOf(node, inner) > Math.max(STUB_STACK_BYTES, deep + STACK_SLACK_BYTES - stack);
        if (!isDeep && (bytes <= limit || saving <= Math.min(0, leastSaving))) continue;
        chosen = [...chosen.filter((each) => !inner.includes(each)), node];
        bytes -= saving;
      }
    }
    return chosen;
  }

  #replacement(node: AnyNode): string {
    if (!isFunction(node)) return ` $cutJson(${JSON.stringify(jsonOf(node))})`;
    const parent = parentOf(node) as AnyNode;
    const isOwnMethod = isMethod(parent) && "value" in parent && node === parent.value;
    const whole = this.#shrunk(node);
    const name = node.id ? this.source.slice(node.id.start, node.id.end) : "";
    // A declaration's name belongs to the scope around it, and stays with the stub.
    const real =
      node.type === "FunctionDeclaration" && node.id
        ? `function${whole.slice(node.id.end - node.start)}`
        : whole;
    const privates = freeNames(node).filter((each) => each.startsWith("#"));
    const piece = this.#add(inContext(real, isOwnMethod, privates));

    const mentions = mentionsOf(node).map((each) => (each.startsWith("#") ? `$cut.${each}` : each));
    const rest = `(${parametersLike(node)})${node.type === "ArrowFunctionExpression" ? "=>" : ""}{return $cut(${this.#mark}${piece}).value;${mentions.join()}}`;
    return isOwnMethod || node.type === "ArrowFunctionExpression" ? rest : `function ${name}${rest}`;
  }

  #add(expression: string): number {
    const tree = parseBody(`(${expression})`);
    const names = freeNames(tree).filter((name) => !OF_A_CALL.includes(name));
    const declarations = names.length > 0 ? `var ${names.join()};` : "";
    const bytes = treeBytes(tree) + names.length * MENTION_BYTES;
    return this.#pieces.push({ source: `function $(){${declarations}return ${expression}}`, bytes }) - 1;
  }
}

/** The parser's stack for a node, once some functions in it are stubs. */
function stackOf(node: AnyNode, stubs: readonly AnyNode[]): number {
  if (stubs.includes(node)) return STUB_STACK_BYTES;
  if (!stubs.some((stub) => contains(node, stub))) return treeStack(node);
  return Math.max(...childrenOf(node).map((child) => stepStack(node, child) + stackOf(child, stubs)));
}

/** They give a stub its function's `length`. */
function parametersLike({ params }: FunctionNode): string {
  const optional = params.findIndex(({ type }) => type === "AssignmentPattern" || type === "RestElement");
  return params
    .slice(0, optional < 0 ? undefined : optional)
    .map((_, at) => `$cutValue${at}`)
    .join();
}

/** An expression for a function, within as much syntax as lets it compile as it did where it was. */
function inContext(real: string, isOwnMethod: boolean, privates: readonly string[]): string {
  const declared = privates.map((name) => `${name};`).join("");
  if (isOwnMethod) return declared ? `class{${declared}static m${real}}.m` : `{m${real}}.m`;
  return declared ? `class{${declared}static m(){return ${real}}}.m()` : real;
}

/** The parser has most room while there is least bytecode. */
function largestFirst(pieces: readonly Piece[], steps: readonly number[], mark: string): Pieces {
  const order = [...pieces.keys()].sort((a, b) => pieces[b].bytes - pieces[a].bytes);
  const renumbered = (source: string) =>
    source
      .split(mark)
      .map((part, at) => (at > 0 ? part.replace(/\d+/, (index) => `${order.indexOf(Number(index))}`) : part))
      .join("");
  return {
    sources: order.map((index) => renumbered(pieces[index].source)),
    steps: steps.map((step) => order.indexOf(step)),
  };
}
