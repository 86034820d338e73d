import { type AnyNode, type Options, type Program, parse } from "acorn";
import { analyze, type Reference, type Variable } from "eslint-scope";

export type { Reference, Variable };

export type FunctionNode = Extract<
  AnyNode,
  { type: "FunctionDeclaration" | "FunctionExpression" | "ArrowFunctionExpression" }
>;

/** What an arrow function takes from the function around it. */
export const OF_A_CALL = ["this", "arguments", "super", "new.target"];

// A `WeakMap` with an entry for each node takes several times the time and the memory.
const PARENT = Symbol();
const REFERENCE = Symbol();
const VARIABLES = Symbol();

interface Annotated {
  [PARENT]?: AnyNode;
  [REFERENCE]?: Reference;
  [VARIABLES]?: Variable[];
}

/** A function that works its answer out once for each node. */
export function remembered<Answer>(answerFor: (node: AnyNode) => Answer): (node: AnyNode) => Answer {
  const key = Symbol();
  return (node: AnyNode & { [key]?: Answer }) => (node[key] ??= answerFor(node));
}

/** Parses strict code, and resolves its names for the functions below. */
export function parseCode(code: string, options: Partial<Options>): Program {
  const tree = parse(code, { ecmaVersion: 2022, ranges: true, ...options });
  const { scopes } = analyze(tree as never, { ecmaVersion: 2022, sourceType: "module", ignoreEval: true });
  for (const { block, variables, references } of scopes) {
    (block as Annotated)[VARIABLES] = [...variablesOf(block as AnyNode), ...variables];
    for (const reference of references) (reference.identifier as Annotated)[REFERENCE] = reference;
  }
  noteParents(tree);
  return tree;
}

function noteParents(node: AnyNode): void {
  for (const child of childrenOf(node)) {
    (child as Annotated)[PARENT] = node;
    noteParents(child);
  }
}

export function parentOf(node: AnyNode): AnyNode | undefined {
  return (node as Annotated)[PARENT];
}

/** From the node's parent outwards. */
export function ancestorsOf(node: AnyNode): AnyNode[] {
  const ancestors = [];
  for (let outer = parentOf(node); outer; outer = parentOf(outer)) ancestors.push(outer);
  return ancestors;
}

/** Undefined unless the node is a name that reads or writes a variable. */
export function referenceAt(node: AnyNode): Reference | undefined {
  return (node as Annotated)[REFERENCE];
}

/** Those of the scope that the node opens. A function's include its body's. */
export function variablesOf(node: AnyNode): Variable[] {
  return (node as Annotated)[VARIABLES] ?? [];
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

/** Written with `set`, or given to `Object.defineProperty` under that name. */
export function isSetter(node: FunctionNode): boolean {
  const parent = parentOf(node);
  if (parent?.type !== "Property" && parent?.type !== "MethodDefinition") return false;
  const isNamedSet =
    parent.type === "Property" && parent.key.type === "Identifier" && parent.key.name === "set";
  return parent.kind === "set" || (isNamedSet && node.params.length === 1);
}

const NO_CHILDREN: readonly AnyNode[] = [];
const childrenOfBranch = remembered((node) =>
  Object.values(node)
    .flat()
    .filter((value): value is AnyNode => value?.type),
);

export function childrenOf(node: AnyNode): readonly AnyNode[] {
  return node.type === "Identifier" || node.type === "Literal" ? NO_CHILDREN : childrenOfBranch(node);
}

export function contains(outer: AnyNode, inner: object): boolean {
  return outer.start <= (inner as AnyNode).start && (inner as AnyNode).end <= outer.end;
}

/** A global has no variable, and nor have `#private` names and those of `OF_A_CALL`. */
export type OuterNames = ReadonlyMap<string, Variable | null>;

/** What `node` uses and does not declare. */
export function outerNames(node: AnyNode): OuterNames {
  const names = new Map<string, Variable | null>();
  addOuterNames(node, names);
  return names;
}

function addOuterNames(node: AnyNode, names: Map<string, Variable | null>, own?: ReadonlySet<unknown>): void {
  const add = (name: string, variable: Variable | null) =>
    own?.has(variable ?? name) || names.set(name, variable);
  const [keyword, reference] = [keywordOf(node), referenceAt(node)];
  if (keyword) add(keyword, null);
  else if (reference) add(reference.identifier.name, reference.resolved);
  if (keyword || node.type === "Literal") return;
  if (VARIABLES in node || keywordsBoundBy(node).length > 0) {
    for (const [name, variable] of namesOfScope(node)) add(name, variable);
  } else {
    for (const child of childrenOf(node)) addOuterNames(child, names, own);
  }
}

const namesOfScope = remembered((node): OuterNames => {
  const own = new Set([...variablesOf(node), ...keywordsBoundBy(node)]);
  const names = new Map<string, Variable | null>();
  for (const child of childrenOf(node)) addOuterNames(child, names, own);
  return names;
});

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
