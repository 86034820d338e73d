// What XS's parser takes on a board, estimated from syntax.
// It only guides cutting: the real parser says what fits.
import type { AnyNode } from "acorn";
import { childrenOf, freeNames, isFunction, isMethod, remembered } from "./scopes.js";

const enum Bytes {
  Function = 540,
  /** For each outer name that a function uses. */
  Captured = 85,
  Item = 110,
  Character = 2,
}

/** The tree and the instructions that each kind of syntax becomes. Any other takes `OTHER_BYTES`. */
const SYNTAX_BYTES: Partial<Record<AnyNode["type"], number>> = {
  ArrayPattern: 2100,
  AssignmentExpression: 100,
  AssignmentPattern: 100,
  BlockStatement: 0,
  BreakStatement: 270,
  CallExpression: 170,
  ChainExpression: 320,
  ClassBody: 1300,
  ConditionalExpression: 190,
  ContinueStatement: 190,
  ExpressionStatement: 0,
  ForInStatement: 1400,
  ForOfStatement: 1400,
  ForStatement: 450,
  Identifier: 85,
  IfStatement: 220,
  MemberExpression: 0,
  PrivateIdentifier: 135,
  Property: 80,
  PropertyDefinition: 150,
  SpreadElement: 680,
  SwitchCase: 90,
  TemplateElement: 250,
  TryStatement: 1000,
  UpdateExpression: 120,
  YieldExpression: 1100,
};
const OTHER_BYTES = 35;

/** The parser's memory for a node and all under it. */
export function treeBytes(node: AnyNode): number {
  return syntaxBytes(node) + (node.end - node.start) * Bytes.Character;
}

const syntaxBytes = remembered((node): number => {
  let bytes = SYNTAX_BYTES[node.type] ?? OTHER_BYTES;
  if (isFunction(node)) bytes = Bytes.Function + Bytes.Captured * freeNames(node).length;
  if (node.type === "ArrayExpression") bytes += Bytes.Item * node.elements.length;
  // A long text is held as a token, in the tree, and twice as bytecode.
  if (node.type === "Literal") bytes += (node.end - node.start) * Bytes.Character;
  for (const child of childrenOf(node)) bytes += syntaxBytes(child);
  return bytes;
});

const enum Stack {
  /** An expression in brackets goes through a function for each level of precedence. */
  Brackets = 850,
  Statement = 130,
  Operator = 100,
}

/** The parser's C stack for going from `node` into `child`. */
export function stepStack(node: AnyNode, child: AnyNode): number {
  const { callee, object, key, property, computed } = node as object as Partial<Record<string, AnyNode>>;
  const isName = !computed && (child === key || child === property);
  if (child === callee || child === object || isName) return Stack.Operator;
  if (/^(Binary|Logical|Unary|Update|Assignment|Conditional|Sequence|Chain)Expression$/.test(node.type))
    return Stack.Operator;
  const isStatement = /(Statement|Declaration|Declarator|Clause|Case|Body|Definition|Property)$/.test(
    child.type,
  );
  return isStatement || (isFunction(child) && isMethod(node)) ? Stack.Statement : Stack.Brackets;
}

export const treeStack = remembered((node): number =>
  childrenOf(node).reduce((most, child) => Math.max(most, stepStack(node, child) + treeStack(child)), 0),
);
