import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import {
  type AnyNode,
  type Expression,
  getLineInfo,
  type Identifier,
  type MemberExpression,
  type Position,
  tokenizer,
} from "acorn";
import { childrenOf, parentOf, parseCode, referenceAt } from "../cartridges/scopes.js";
import type { Finding, SourcePlace } from "../folder/faults.js";
import { libraryOf } from "../folder/game-files.js";
import type { Bundle } from "./bundle.js";

type NodeOf<Type> = Extract<AnyNode, { type: Type }>;

/** Words, numbers and signs: three times what a cartridge can hold. Each takes packing over a kilobyte. */
const MAX_TOKENS = 300_000;

/** A bundle's syntax tree, with the answers that checking and rewriting it need. */
export class Program {
  readonly statements: readonly AnyNode[];
  /** Inner ones first. */
  readonly nodes: AnyNode[] = [];

  /** The bundler lets a few faults through, such as those within a regular expression. */
  static parse(bundle: Bundle): Program | Finding {
    const map = new TraceMap(bundle.map);
    try {
      const end = placeOfExcess(bundle.code);
      if (!end) return new Program(bundle.code, map);
      return {
        place: placeIn(map, end),
        message: `the game's code and data pass ${MAX_TOKENS} words, numbers and signs here. Keep a large table in content.bin`,
      };
    } catch (error) {
      if (!(error instanceof SyntaxError && "loc" in error)) throw error;
      return {
        place: placeIn(map, error.loc as Position),
        message: error.message.replace(/ \(\d+:\d+\)$/, ""),
      };
    }
  }

  private constructor(
    readonly code: string,
    private readonly map: TraceMap,
  ) {
    const tree = parseCode(code, { sourceType: "module", locations: true });
    this.statements = tree.body;
    const visit = (node: AnyNode) => {
      childrenOf(node).forEach(visit);
      this.nodes.push(node);
    };
    visit(tree);
  }

  all<Type extends AnyNode["type"]>(...types: Type[]): NodeOf<Type>[] {
    return this.nodes.filter((node): node is NodeOf<Type> => types.includes(node.type as Type));
  }

  /** The name, if the node is one that the game does not declare. */
  globalName(node: AnyNode): string | undefined {
    const reference = referenceAt(node);
    return reference && !reference.resolved ? reference.identifier.name : undefined;
  }

  /** The value of the top-level variable that the node names, if it is never given another. */
  constantAt(node: AnyNode): Expression | undefined {
    const variable = referenceAt(node)?.resolved;
    if (variable?.scope.type !== "module" || variable.defs.length > 1) return undefined;
    const { id, init } = variable.defs[0].node;
    const writes = variable.references.filter((reference) => reference.isWrite());
    const isOutermost = parentOf(variable.defs[0].parent as AnyNode)?.type === "Program";
    return id?.type === "Identifier" && isOutermost && writes.length === 1 ? (init ?? undefined) : undefined;
  }

  /** The member expression that has `node` before its dot. */
  memberOn(node: AnyNode): MemberExpression | undefined {
    const parent = parentOf(node);
    return parent?.type === "MemberExpression" && parent.object === node ? parent : undefined;
  }

  isCalled(node: AnyNode): boolean {
    const parent = parentOf(node);
    return parent?.type === "CallExpression" && parent.callee === node;
  }

  /** Whether the node is assigned to or deleted. */
  isWritten(node: Identifier | MemberExpression): boolean {
    const parent = parentOf(node) as AnyNode;
    if (parent.type === "Property")
      return parent.value === node && parentOf(parent)?.type === "ObjectPattern";
    if (parent.type === "UnaryExpression") return parent.operator === "delete";
    if (/^(Assignment|For(In|Of))/.test(parent.type)) return "left" in parent && parent.left === node;
    return /^(UpdateExpression|ArrayPattern|RestElement)$/.test(parent.type);
  }

  /** Undefined for the bundler's own code. */
  placeOf({ loc }: AnyNode): SourcePlace | undefined {
    return loc ? placeIn(this.map, loc.start) : undefined;
  }

  /** The bundler adds a number to a name that two files have. */
  writtenName(node: Identifier): string {
    return (node.loc && originalPositionFor(this.map, node.loc.start).name) || node.name;
  }

  /** Whether the game's author wrote the node, and not a library's or the bundler. */
  isAuthors(node: AnyNode): boolean {
    const place = this.placeOf(node);
    return place !== undefined && !libraryOf(place.file);
  }

  finding(node: AnyNode, message: string): Finding {
    return { place: this.placeOf(node), message };
  }
}

function placeOfExcess(code: string): Position | undefined {
  if (code.length <= MAX_TOKENS) return undefined;
  let count = 0;
  for (const { start } of tokenizer(code, { ecmaVersion: 2022 }))
    if (++count > MAX_TOKENS) return getLineInfo(code, start);
  return undefined;
}

function placeIn(map: TraceMap, position: Position): SourcePlace | undefined {
  const { source, line, column } = originalPositionFor(map, position);
  return source === null ? undefined : { file: source, line, column: column + 1 };
}

/** The name after a dot, in brackets or before a colon, if it is written out. */
export function keyOf(
  node: NodeOf<"MemberExpression" | "Property" | "MethodDefinition" | "PropertyDefinition">,
) {
  const key = node.type === "MemberExpression" ? node.property : node.key;
  if (key.type === "Literal") return String(key.value);
  return key.type === "Identifier" && !node.computed ? key.name : undefined;
}
