import type { AnyNode, Identifier, MemberExpression } from "acorn";
import { GAME_GLOBALS } from "../../../src/cartridge/built-ins.js";
import * as api from "../../../src/index.js";
import { standardPattern } from "../../../src/javascript/patterns.js";
import { nearest, quoted } from "../../wording.js";
import { ancestorsOf, isFunction, parentOf } from "../cartridges/scopes.js";
import type { Finding } from "../folder/faults.js";
import {
  CONSOLE_MEMBERS,
  INSTEAD_OF_BIGINT,
  INSTEAD_OF_WAITING,
  MATH_MEMBERS,
  MISSING_GLOBALS,
  MISSING_METHODS,
} from "./advice.js";
import { API_ENUMS, API_NAME } from "./api-module.js";
import { API_SOURCE } from "./bundle.js";
import { keyOf, type Program } from "./program.js";

const OFFERED = new Set([...GAME_GLOBALS, "console", "arguments"]);

/** What packing and the loader write into a game. */
const RESERVED_NAME = /^\$(surroundings|quadcade|cut|firstImage|allImages)/;

/** What the bundler leaves of a `require` that it cannot follow. A library may try one, and catch the failure. */
const UNRESOLVED_REQUIRE = "__require";

/** All in a bundle that some target lacks, or would run differently. `ours` are the calls that packing wrote. */
export function refusals(program: Program, ours: ReadonlyMap<AnyNode, unknown>): Finding[] {
  return [
    ...lackingGlobals(program, ours).flatMap((node) => missingGlobal(program, node)),
    ...namesIn(program, ours).flatMap((node) => misusedName(program, node)),
    ...missingMethods(program),
    ...missingSyntax(program),
  ];
}

/** Where a file asks `typeof window`, as libraries do. It is given "undefined" everywhere, and trusted to cope. */
export function testedGlobals(program: Program): Identifier[] {
  return program.all("UnaryExpression").flatMap(({ operator, argument }) => {
    const name = program.globalName(argument);
    return operator === "typeof" && name && !OFFERED.has(name) ? [argument as Identifier] : [];
  });
}

/** Those that stand for a variable, or declare one. */
function namesIn(program: Program, ours: ReadonlyMap<AnyNode, unknown>): Identifier[] {
  return program.all("Identifier").filter((node) => {
    const parent = parentOf(node) as AnyNode & { computed?: boolean; key?: AnyNode; property?: AnyNode };
    return !ours.has(parent) && (parent.computed || (node !== parent.key && node !== parent.property));
  });
}

/** The uses of globals that a game lacks, in files that do not ask first. */
export function lackingGlobals(program: Program, ours: ReadonlyMap<AnyNode, unknown>): Identifier[] {
  const use = (node: Identifier) => `${node.name} ${program.placeOf(node)?.file}`;
  const tested = new Set(testedGlobals(program).map(use));
  return namesIn(program, ours).filter(
    (node) => program.globalName(node) && !OFFERED.has(node.name) && !tested.has(use(node)),
  );
}

function missingGlobal(program: Program, node: Identifier): Finding[] {
  const { name } = node;
  if (!program.isAuthors(node)) {
    // As alea, which asks for the time only if it is given no seed. It then throws on every target.
    if (mayBeSkipped(node) && !program.isWritten(node)) return [];
    const message = `this library uses ${name}, which a game lacks. Import less of it, or choose another`;
    return [program.finding(node, message)];
  }
  const advice = MISSING_GLOBALS.get(name);
  if (advice) return [program.finding(node, `a game has no ${name}. ${advice}`)];
  const hint = Object.hasOwn(api, name)
    ? `Add: import { ${name} } from "${API_NAME}"`
    : "Declare it or import it: it is not one of the built-ins that a board has";
  return [program.finding(node, `${quoted(name)} is not defined. ${hint}`)];
}

/** Whether its file can load without running the node. The bundler wraps a CommonJS file in a method. */
function mayBeSkipped(node: AnyNode): boolean {
  return ancestorsOf(node).some((outer) => {
    if (!/Function|^(If|Conditional|Logical|Try|Switch|For|While|PropertyDefinition)/.test(outer.type))
      return false;
    const call = ancestorsOf(outer)[2];
    return !(
      call?.type === "CallExpression" &&
      call.callee.type === "Identifier" &&
      call.callee.name === "__commonJS"
    );
  });
}

function misusedName(program: Program, node: Identifier): Finding[] {
  const { name } = node;
  if (RESERVED_NAME.test(name))
    return [program.finding(node, `the name ${name} is the console's. Choose another`)];
  if (name === UNRESOLVED_REQUIRE && program.isAuthors(node))
    return [program.finding(node, "a game has none of Node's modules, and no require. Use import … from")];
  const member = program.memberOn(node);
  const key = member && keyOf(member);
  const builtIn = program.globalName(node) && OFFERED.has(name) && name !== "arguments";
  if (builtIn && isWrittenThrough(program, node))
    return [program.finding(node, `${name} is read-only on a board. Write a function of your own`)];
  const members = builtIn ? builtInMembers(name) : enumMembers(program, node);
  if (key === undefined || !members || members.includes(key)) return [];
  const advice = name === "console" ? "Use console.log" : `The nearest is ${name}.${nearest(key, members)}`;
  return [program.finding(node, `a game has no ${name}.${key}. ${advice}`)];
}

function builtInMembers(name: string): string[] | undefined {
  if (name === "Math") return [...MATH_MEMBERS];
  return name === "console" ? [...CONSOLE_MEMBERS] : undefined;
}

/** JavaScript has no types to catch `Colour.Pink`, which would draw in black. */
function enumMembers(program: Program, node: Identifier): string[] | undefined {
  const { name } = node;
  const value = API_ENUMS.has(name) && program.constantAt(node);
  return value && program.placeOf(value)?.file === API_SOURCE
    ? API_ENUMS.get(name)?.map(([key]) => key)
    : undefined;
}

/** As in `Array.prototype.shuffle = …`. */
function isWrittenThrough(program: Program, node: Identifier | MemberExpression): boolean {
  const member = program.memberOn(node);
  return member ? isWrittenThrough(program, member) : program.isWritten(node);
}

/** Told by name alone, so a name that the game also gives to something of its own is let through. */
function missingMethods(program: Program): Finding[] {
  const members = program.all("MemberExpression");
  const own = new Set(
    [
      ...program.all("Property", "MethodDefinition", "PropertyDefinition"),
      ...members.filter((member) => program.isWritten(member)),
    ].map(keyOf),
  );
  return members.flatMap((member) => {
    const key = keyOf(member) ?? "";
    const advice = program.isCalled(member) && !own.has(key) && MISSING_METHODS.get(key);
    return advice ? [program.finding(member.property, `${key}() is not on every target. ${advice}`)] : [];
  });
}

function missingSyntax(program: Program): Finding[] {
  return program.nodes.flatMap((node) => {
    const message = syntaxFault(node);
    return message ? program.finding(node, message) : [];
  });
}

function syntaxFault(node: AnyNode): string | undefined {
  const waits = node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await);
  if (isFunction(node) ? node.async : waits && !ancestorsOf(node).some(isFunction))
    return `a game has no promises, so no async or await. ${INSTEAD_OF_WAITING}`;
  if (node.type === "ImportExpression")
    return "a game has no import(). Use import … from, at the top of the file";
  if (node.type === "ImportDeclaration" && node.source.value !== API_NAME)
    return "a game cannot import from the web. Install the library with npm, or copy it into the folder";
  if (node.type === "MetaProperty" && node.meta.name === "import")
    return "a game has no import.meta. Import the file that you need";
  if (node.type !== "Literal") return undefined;
  if (node.bigint !== undefined) return `a game has no BigInt. ${INSTEAD_OF_BIGINT}`;
  try {
    if (node.regex) standardPattern(node.regex.pattern, node.regex.flags);
    return undefined;
  } catch (error) {
    return (error as SyntaxError).message;
  }
}
