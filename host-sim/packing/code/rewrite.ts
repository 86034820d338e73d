import remapping from "@jridgewell/remapping";
import type { AnyNode, Identifier } from "acorn";
import MagicString from "magic-string";
import { HELPERS_NAME } from "../../../src/javascript/helpers.js";
import { parentOf, referenceAt } from "../cartridges/scopes.js";
import { CONSOLE_MEMBERS } from "./advice.js";
import { API_NAME } from "./api-module.js";
import type { Bundle } from "./bundle.js";
import type { PackedArt } from "./game-art.js";
import { makePortable } from "./portable-syntax.js";
import { keyOf, type Program } from "./program.js";
import { lackingGlobals, testedGlobals } from "./refusals.js";

const GUARD = "if (--$surroundings.turnsLeft < 0) $surroundings.overrun();";
const LOOPS = [
  "ForStatement",
  "ForInStatement",
  "ForOfStatement",
  "WhileStatement",
  "DoWhileStatement",
] as const;
const RANDOM = "(() => $surroundings.random())";
const LOG = "((...values) => $surroundings.log(...values))";

const ARITHMETIC: Readonly<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  ">>": (a, b) => a >> b,
  "<<": (a, b) => a << b,
};

/** Makes a valid bundle into the code that every engine runs. */
export function rewrite(program: Program, bundle: Bundle, { images }: PackedArt) {
  const text = new MagicString(program.code);
  const replace = (node: AnyNode, code: string) => {
    const parent = parentOf(node);
    const shorthand = parent?.type === "Property" && parent.shorthand;
    text.update(node.start, node.end, shorthand ? `${text.slice(node.start, node.end)}: ${code}` : code);
  };

  for (const [call, image] of images)
    replace(call, typeof image === "string" ? image : JSON.stringify(image));
  const numbers = constantNumbers(program, images);
  for (const node of program.all("Identifier")) {
    const number = numbers.get(referenceAt(node)?.resolved);
    if (number !== undefined && referenceAt(node)?.isRead())
      replace(node, number < 0 || program.memberOn(node) ? `(${number})` : `${number}`);
    const standIn = standInFor(program, node);
    if (standIn) replace(...standIn);
  }
  for (const node of lackingGlobals(program, images))
    replace(node, `(${HELPERS_NAME}.missing("${node.name}"))`);
  makePortable(program, text);
  guardLoops(program, text);
  importUsedNames(program, text);
  const absent = new Set(testedGlobals(program).map(({ name }) => name));
  if (absent.size > 0) text.prepend(`var ${[...absent].join(", ")};\n`);

  const ownMap = text.generateMap({ hires: "boundary", source: "bundle.js" }).toString();
  return { code: text.toString(), sourceMap: remapping([ownMap, bundle.map], () => null).toString() };
}

/** The top-level constants that are plain numbers. On XS a literal costs less to read than a variable. */
function constantNumbers(program: Program, images: PackedArt["images"]): Map<unknown, number> {
  const numbers = new Map<unknown, number>();
  const numberOf = (node: AnyNode | undefined): number => {
    if (node?.type === "Literal" && typeof node.value === "number") return node.value;
    if (node?.type === "Identifier") return numbers.get(referenceAt(node)?.resolved) ?? Number.NaN;
    if (node?.type === "UnaryExpression" && node.operator === "-") return -numberOf(node.argument);
    if (node?.type !== "BinaryExpression") {
      const image = node && images.get(node);
      return typeof image === "number" ? image : Number.NaN;
    }
    const [left, right] = [numberOf(node.left), numberOf(node.right)];
    return Number.isNaN(left + right) ? Number.NaN : (ARITHMETIC[node.operator]?.(left, right) ?? Number.NaN);
  };
  for (const { id } of program.all("VariableDeclarator")) {
    const number = numberOf(program.constantAt(id));
    if (Number.isFinite(number) && !Object.is(number, -0)) numbers.set(referenceAt(id)?.resolved, number);
  }
  return numbers;
}

/** Leads every way of reaching `Math.random` and `console.log` to the `GameRuntime`. */
function standInFor(program: Program, node: Identifier): [AnyNode, string] | undefined {
  const name = program.globalName(node);
  if (name !== "Math" && name !== "console") return undefined;
  const member = program.memberOn(node);
  const key = member && keyOf(member);
  if (!member || key === undefined) {
    const logs = [...CONSOLE_MEMBERS].map((method) => `${method}: ${LOG}`).join(", ");
    return [node, name === "Math" ? `({ __proto__: Math, random: ${RANDOM} })` : `({ ${logs} })`];
  }
  const called = program.isCalled(member);
  if (name === "console") return [member, called ? "$surroundings.log" : LOG];
  return key === "random" ? [member, called ? "$surroundings.random" : RANDOM] : undefined;
}

function guardLoops(program: Program, text: MagicString): void {
  for (const { body } of program.all(...LOOPS)) {
    if (body.type === "BlockStatement") text.appendLeft(body.start + 1, ` ${GUARD}`);
    else text.appendLeft(body.start, `{ ${GUARD} `).appendLeft(body.end, " }");
  }
}

/** The bundler imports all of the API, and each name would take a little of a board's heap. */
function importUsedNames(program: Program, text: MagicString): void {
  const used = new Set(program.all("Identifier").map((node) => referenceAt(node)?.identifier.name));
  for (const node of program.all("ImportDeclaration")) {
    const kept = node.specifiers.filter(({ local }) => used.has(local.name));
    const list = kept.map(({ start, end }) => program.code.slice(start, end)).join(", ");
    text.update(node.start, node.end, `import { ${list} } from "${API_NAME}";`);
  }
}
