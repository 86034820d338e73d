// Cuts a game's code into pieces that a board's parser has room for. hardware/loader/loader.c joins them again.
import type { AnyNode } from "acorn";
import { transformSync } from "esbuild";
import {
  AIM_BYTES,
  type Candidate,
  candidatesIn,
  MENTION_BYTES,
  mentionsOf,
  savingOf,
} from "./candidates.js";
import type { Pieces } from "./code-section.js";
import { splitDeepExpressions } from "./deep-expressions.js";
import { jsonOf } from "./json-literal.js";
import { splitLongFunctions } from "./long-functions.js";
import { openStart } from "./open-start.js";
import { pieceBytes, treeBytes, treeStack } from "./parser-cost.js";
import { freeNames, isFunction, OF_A_CALL } from "./scopes.js";
import { parseBody, scriptBody } from "./script-body.js";
import { withoutDeclarations } from "./top-level.js";

/** A function that starts deeper in the parser's stack than this is cut out if it goes much deeper still. */
const AIM_STACK_BYTES = 6500;
const STUB_STACK_BYTES = 2200;

/** `module` is as `GameParts.code` describes it. */
export function cutIntoPieces(module: string): Pieces {
  const { code } = transformSync(module, { minifyWhitespace: true, legalComments: "none" });
  const body = scriptBody(code);
  const flat = openStart(withoutDeclarations(body, parseBody(body).body));
  return new Cutter(splitLongFunctions(splitDeepExpressions(flat))).pieces();
}

class Cutter {
  readonly #source: string;
  readonly #pieces: string[] = [];

  constructor(source: string) {
    this.#source = source;
  }

  pieces(): Pieces {
    const groups: string[] = [];
    let room = 0;
    for (const statement of parseBody(this.#source).body) {
      if (statement.type === "EmptyStatement") continue;
      const text = this.#shrunk(statement);
      const tree = parseBody(text);
      const bytes = treeBytes(tree) + freeNames(tree).length * MENTION_BYTES;
      if (bytes > room) {
        groups.push("");
        room = AIM_BYTES;
      }
      groups[groups.length - 1] += text;
      room -= bytes;
    }
    const steps = groups.map((group) => this.#add(`function(){${group}}`));
    return largestFirst(this.#pieces, steps);
  }

  /** The node's text, with as much cut out of it as it takes. */
  #shrunk(root: AnyNode): string {
    let excess = treeBytes(root) - AIM_BYTES;
    const weighed = candidatesIn(root).map((each) => ({ ...each, saving: savingOf(each) }));
    const chosen = weighed
      .sort((a, b) => b.saving - a.saving)
      .filter(({ node, saving, stack }) => {
        const isDeep =
          isFunction(node) && treeStack(node) > STUB_STACK_BYTES && stack + treeStack(node) > AIM_STACK_BYTES;
        if (!isDeep && (excess <= 0 || saving <= 0)) return false;
        excess -= saving;
        return true;
      })
      .sort((a, b) => a.node.start - b.node.start);

    let text = "";
    let at = root.start;
    for (const candidate of chosen) {
      text += this.#source.slice(at, candidate.node.start) + this.#replacement(candidate);
      at = candidate.node.end;
    }
    return text + this.#source.slice(at, root.end);
  }

  #replacement(candidate: Candidate): string {
    const { node, isMethod } = candidate;
    if (!isFunction(node)) return ` $cutJson(${JSON.stringify(jsonOf(node))})`;
    const whole = this.#shrunk(node);
    const name = node.id ? this.#source.slice(node.id.start, node.id.end) : "";
    // A declaration's name belongs to the scope around it, and stays with the stub.
    const real =
      node.type === "FunctionDeclaration" && node.id
        ? `function${whole.slice(node.id.end - node.start)}`
        : whole;
    const privates = freeNames(node).filter((each) => each.startsWith("#"));
    const piece = this.#add(inContext(real, isMethod, privates));

    const mentions = mentionsOf(node).map((each) => (each.startsWith("#") ? `$cut.${each}` : each));
    const body = `{return $cut(${piece}).value;${mentions.join()}}`;
    // It may be a setter. No function has a `length` on a board, so the others need no parameters.
    const parameters = isMethod && node.params.length === 1 ? "($cutValue)" : "()";
    if (node.type === "ArrowFunctionExpression") return `${parameters}=>${body}`;
    return `${isMethod ? "" : `function ${name}`}${parameters}${body}`;
  }

  #add(expression: string): number {
    const names = freeNames(parseBody(`(${expression})`)).filter((name) => !OF_A_CALL.includes(name));
    const declarations = names.length > 0 ? `var ${names.join()};` : "";
    return this.#pieces.push(`function $(){${declarations}return ${expression}}`) - 1;
  }
}

/** An expression for a function, within as much syntax as lets it compile as it did where it was. */
function inContext(real: string, isMethod: boolean, privates: readonly string[]): string {
  const declared = privates.map((name) => `${name};`).join("");
  if (isMethod) return declared ? `class{${declared}static m${real}}.m` : `{m${real}}.m`;
  return declared ? `class{${declared}static m(){return ${real}}}.m()` : real;
}

/** The parser has most room while there is least bytecode. */
function largestFirst(sources: readonly string[], steps: readonly number[]): Pieces {
  const order = sources
    .map((source, index) => ({ index, bytes: pieceBytes(parseBody(source)) }))
    .sort((a, b) => b.bytes - a.bytes)
    .map(({ index }) => index);
  const renumbered = (source: string) =>
    source.replace(/\{return \$cut\((\d+)\)/g, (_, index) => `{return $cut(${order.indexOf(Number(index))})`);
  return {
    sources: order.map((index) => renumbered(sources[index])),
    steps: steps.map((step) => order.indexOf(step)),
  };
}
