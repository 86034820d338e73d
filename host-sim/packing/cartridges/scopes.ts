import { type AnyNode, type Options, type Program, parse } from "acorn";
import { analyze, type Reference, type Variable } from "eslint-scope";

export type { Reference, Variable };

export type FunctionNode = Extract<
  AnyNode,
  { type: "FunctionDeclaration" | "FunctionExpression" | "ArrowFunctionExpression" }
>;

/** What an arrow function takes from the function around it. */
export const OF_A_CALL = ["this", "arguments", "super", "new.target"];

const REFERENCES = new WeakMap<object, Reference>();
const VARIABLES = new WeakMap<object, Variable[]>();

/** Parses strict code, and resolves its names for the functions below. */
export function parseCode(code: string, options: Partial<Options>): Program {
  const tree = parse(code, { ecmaVersion: 2022, ranges: true, ...options });
  const { scopes } = analyze(tree as never, { ecmaVersion: 2022, sourceType: "module", ignoreEval: true });
  for (const { block, variables, references } of scopes) {
    VARIABLES.set(block, [...(VARIABLES.get(block) ?? []), ...variables]);
    for (const reference of references) REFERENCES.set(reference.identifier, reference);
  }
  return tree;
}

/** Undefined unless the node is a name that reads or writes a variable. */
export function referenceAt(node: AnyNode): Reference | undefined {
  return REFERENCES.get(node);
}

/** Those of the scope that the node opens. A function's include its body's. */
export function variablesOf(node: AnyNode): Variable[] {
  return VARIABLES.get(node) ?? [];
}

export function isFunction(node: AnyNode): node is FunctionNode {
  return node.type.endsWith("FunctionExpression") || node.type === "FunctionDeclaration";
}

/** Whether the node's `value` is a method, a getter or a setter. */
export function isMethod(node: AnyNode): boolean {
  return (
    node.type === "MethodDefinition" || (node.type === "Property" && (node.method || node.kind !== "init"))
  );
}

export function childrenOf(node: AnyNode): AnyNode[] {
  if (node.type === "Identifier" || node.type === "Literal") return [];
  return Object.values(node)
    .flat()
    .filter((value) => value?.type);
}

export function contains(outer: AnyNode, inner: object): boolean {
  return outer.start <= (inner as AnyNode).start && (inner as AnyNode).end <= outer.end;
}

/** Each function around another asks again. */
const OF_FUNCTIONS = new WeakMap<AnyNode, OuterNames>();

/** A global has no variable, and nor have `#private` names and those of `OF_A_CALL`. */
export type OuterNames = ReadonlyMap<string, Variable | null>;

/** What `node` uses and does not declare. */
export function outerNames(node: AnyNode): OuterNames {
  const known = OF_FUNCTIONS.get(node);
  if (known) return known;
  const name = keywordOf(node);
  if (name) return new Map([[name, null]]);
  const reference = referenceAt(node);
  if (reference) return new Map([[reference.identifier.name, reference.resolved]]);

  const own = new Set<Variable | null>(variablesOf(node));
  const used = childrenOf(node).flatMap((child) => [...outerNames(child)]);
  const names = new Map(used.filter(([, variable]) => !own.has(variable)));
  for (const keyword of keywordsBoundBy(node)) names.delete(keyword);
  if (isFunction(node)) OF_FUNCTIONS.set(node, names);
  return names;
}

export function freeNames(node: AnyNode): string[] {
  return [...outerNames(node).keys()];
}

function keywordOf(node: AnyNode): string | undefined {
  if (node.type === "PrivateIdentifier") return `#${node.name}`;
  if (node.type === "ThisExpression") return "this";
  if (node.type === "Super") return "super";
  return node.type === "MetaProperty" ? "new.target" : undefined;
}

function keywordsBoundBy(node: AnyNode): readonly string[] {
  if (node.type === "ClassBody")
    return node.body.flatMap((member) =>
      "key" in member && member.key.type === "PrivateIdentifier" ? [`#${member.key.name}`] : [],
    );
  return /^(Function(Declaration|Expression)|PropertyDefinition|StaticBlock)$/.test(node.type)
    ? OF_A_CALL
    : [];
}
