// Rewrites the syntax that would not mean the same on every target. src/javascript/helpers.ts has what it then calls.
import type { AnyNode, MemberExpression } from "acorn";
import type MagicString from "magic-string";
import { HELPERS_NAME } from "../../../src/javascript/helpers.js";
import { standardPattern } from "../../../src/javascript/patterns.js";
import { ancestorsOf, isFunction, outerNames, parentOf, variablesOf } from "../cartridges/scopes.js";
import { keyOf, type Program } from "./program.js";

/** Methods that a game's objects may inherit. Those of `Object` and the errors have setters: see properties.ts. */
const INHERITED_METHODS = new Set(
  [Array, Function, Map, Set, RegExp, Number, Object.getPrototypeOf(Uint8Array)].flatMap(({ prototype }) =>
    Object.entries(Object.getOwnPropertyDescriptors(prototype)).flatMap(([name, { value }]) =>
      typeof value === "function" ? name : [],
    ),
  ),
);

export function makePortable(program: Program, text: MagicString): void {
  untagTemplates(program, text);
  assignOverMethods(program, text);
  standardisePatterns(program, text);
  restoreClassNames(program, text);
  dropSettersReturns(program, text);
  for (const { argument } of program.all("ThrowStatement"))
    if (!makesError(argument))
      text.prependRight(argument.start, `${HELPERS_NAME}.thrown((`).appendLeft(argument.end, "))");
}

function untagTemplates(program: Program, text: MagicString): void {
  program.all("TaggedTemplateExpression").forEach((node, at) => {
    const { quasis } = node.quasi;
    const name = `$quadcadeTemplate${at}`;
    const list = (kind: "cooked" | "raw") =>
      quasis.map(({ value }) => JSON.stringify(value[kind] ?? undefined) ?? "void 0");
    text.prepend(`var ${name} = ${HELPERS_NAME}.template([${list("cooked")}], [${list("raw")}]);\n`);
    // Each text goes with its delimiters, "`" or "}" before it and "`" or "${" after it.
    quasis.forEach(({ start, end, tail }, part) => {
      text.update(start - 1, end + (tail ? 1 : 2), `${part === 0 ? `(${name}` : ")"}${tail ? ")" : ", ("}`);
    });
    text.prependRight(node.start, "(").appendLeft(node.end, ")");
  });
}

function assignOverMethods(program: Program, text: MagicString): void {
  for (const node of program.all("AssignmentExpression")) {
    const { left, operator } = node;
    if (operator !== "=" || left.type !== "MemberExpression" || left.computed || !mayInheritMethod(left))
      continue;
    text.update(left.property.start - 1, program.code.indexOf("=", left.end) + 1, `, "${keyOf(left)}",`);
    text.prependRight(node.start, `${HELPERS_NAME}.assign(`).appendLeft(node.end, ")");
  }
}

function mayInheritMethod(member: MemberExpression): boolean {
  if (member.object.type === "Super" || !INHERITED_METHODS.has(keyOf(member) ?? "")) return false;
  const around = ancestorsOf(member);
  const owner = around.find(({ type }) => type === "FunctionExpression" || type === "FunctionDeclaration");
  const [method, , outer] = owner ? ancestorsOf(owner) : [];
  const isPlainClass =
    method?.type === "MethodDefinition" && !method.static && "superClass" in outer && !outer.superClass;
  return member.object.type !== "ThisExpression" || !isPlainClass;
}

function standardisePatterns(program: Program, text: MagicString): void {
  for (const { regex, start, end } of program.all("Literal")) {
    // A zero would end its piece.
    const pattern = regex && standardPattern(regex.pattern, regex.flags).replaceAll("\0", "\\x00");
    if (regex && pattern !== regex.pattern) text.update(start, end, `/${pattern}/${regex.flags}`);
  }
  for (const { start, callee, arguments: given } of program.all("CallExpression", "NewExpression"))
    if (program.globalName(callee) === "RegExp" && given.length > 0)
      text.update(start, callee.end, `${HELPERS_NAME}.regExp`);
}

/** The bundler writes a class as `var Hen = class _Hen` if it names itself, and as `Hen2` if the name is taken. */
function restoreClassNames(program: Program, text: MagicString): void {
  for (const node of program.all("ClassExpression")) {
    const parent = parentOf(node);
    if (parent?.type !== "VariableDeclarator" || parent.id.type !== "Identifier") continue;
    const name = program.writtenName(parent.id);
    const isRenamed = node.id ? node.id.name.startsWith(`_${name}`) : name !== parent.id.name;
    if (!isRenamed || outerNames(node).has(name) || !/^[A-Z][\w$]*$/i.test(name) || name === "default")
      continue;
    if (!node.id) text.appendLeft(node.start + "class".length, ` ${name}`);
    const uses = node.id
      ? variablesOf(node)[0].references.map(({ identifier }) => identifier as AnyNode)
      : [];
    for (const use of node.id ? [node.id, ...uses] : []) text.update(use.start, use.end, name);
  }
}

/** XS takes what a setter returns, even nothing, for the value of the assignment. */
function dropSettersReturns(program: Program, text: MagicString): void {
  const bodies = new Set<AnyNode>();
  for (const node of program.all("ReturnStatement")) {
    const owner = ancestorsOf(node).find(isFunction);
    const member = owner && parentOf(owner);
    if (!member || !("kind" in member) || member.kind !== "set") continue;
    text.update(node.start, node.start + "return".length, node.argument ? "{ void (" : "{ (0");
    text.update(node.end - 1, node.end, "); break $quadcadeSetter; }");
    bodies.add(owner.body);
  }
  for (const { start, end } of bodies) text.prependRight(start, "{ $quadcadeSetter: ").appendLeft(end, " }");
}

function makesError(node: AnyNode): boolean {
  return (
    node.type === "NewExpression" && node.callee.type === "Identifier" && node.callee.name.endsWith("Error")
  );
}
