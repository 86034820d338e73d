import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import {
  type AnyNode,
  type Expression,
  type Identifier,
  type MemberExpression,
  type Position,
  parse,
} from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Finding, SourcePlace } from "../folder/faults.js";
import { libraryOf } from "../folder/game-files.js";
import type { Bundle } from "./bundle.js";

type NodeOf<Type> = Extract<AnyNode, { type: Type }>;

/** What an identifier does where it stands. */
type Role = "declares" | "writes" | "reads";

/** A bundle's syntax tree, with the answers that checking and rewriting it need. */
export class Program {
  readonly code: string;
  readonly statements: readonly AnyNode[];
  /** Inner ones first. */
  readonly #nodes: AnyNode[] = [];
  readonly #parents = new Map<AnyNode, AnyNode>();
  readonly #declared = new Set<string>();
  readonly #changed = new Set<string>();
  readonly #initialValues = new Map<string, Expression>();
  readonly #map: TraceMap;

  /** The bundler lets a few faults through, such as those within a regular expression. */
  static parse(bundle: Bundle): Program | Finding {
    const map = new TraceMap(bundle.map);
    try {
      return new Program(bundle.code, map);
    } catch (error) {
      if (!(error instanceof SyntaxError && "loc" in error)) throw error;
      return {
        place: placeIn(map, error.loc as Position),
        message: error.message.replace(/ \(\d+:\d+\)$/, ""),
      };
    }
  }

  private constructor(code: string, map: TraceMap) {
    const tree = parse(code, { ecmaVersion: 2022, sourceType: "module", locations: true });
    this.code = code;
    this.statements = tree.body;
    this.#map = map;
    fullAncestor(tree, (node, _, ancestors) => {
      this.#nodes.push(node);
      this.#parents.set(node, ancestors[ancestors.length - 2]);
    });
    for (const { local } of this.all("ImportSpecifier")) this.#declared.add(local.name);
    for (const node of this.all("Identifier")) {
      const role = this.roleOf(node);
      if (role === "writes" || (role === "declares" && this.#declared.has(node.name)))
        this.#changed.add(node.name);
      if (role === "declares") this.#declared.add(node.name);
    }
    for (const statement of tree.body) {
      if (statement.type !== "VariableDeclaration") continue;
      for (const { id, init } of statement.declarations)
        if (id.type === "Identifier" && init && !this.#changed.has(id.name))
          this.#initialValues.set(id.name, init);
    }
  }

  all<Type extends AnyNode["type"]>(...types: Type[]): NodeOf<Type>[] {
    return this.#nodes.filter((node): node is NodeOf<Type> => types.includes(node.type as Type));
  }

  parentOf(node: AnyNode): AnyNode | undefined {
    return this.#parents.get(node);
  }

  /** From the node's parent outwards. */
  *around(node: AnyNode): Generator<AnyNode> {
    for (let outer = this.parentOf(node); outer; outer = this.parentOf(outer)) yield outer;
  }

  /** The name, if the node is one that the game does not declare. */
  globalName(node: AnyNode): string | undefined {
    return node.type === "Identifier" && !this.#declared.has(node.name) ? node.name : undefined;
  }

  /** The value of a top-level variable that is never given another. */
  constantNamed(name: string): Expression | undefined {
    return this.#initialValues.get(name);
  }

  /** The member expression that has `node` before its dot. */
  memberOn(node: AnyNode): MemberExpression | undefined {
    const parent = this.parentOf(node);
    return parent?.type === "MemberExpression" && parent.object === node ? parent : undefined;
  }

  isCalled(node: AnyNode): boolean {
    const parent = this.parentOf(node);
    return parent?.type === "CallExpression" && parent.callee === node;
  }

  roleOf(node: Identifier | MemberExpression): Role {
    let inner: AnyNode = node;
    for (const outer of this.around(node)) {
      const role = roleWithin(outer, inner);
      if (role) return role;
      inner = outer;
    }
    return "reads";
  }

  /** Undefined for the bundler's own code. */
  placeOf({ loc }: AnyNode): SourcePlace | undefined {
    return loc ? placeIn(this.#map, loc.start) : undefined;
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

function placeIn(map: TraceMap, position: Position): SourcePlace | undefined {
  const { source, line, column } = originalPositionFor(map, position);
  return source === null ? undefined : { file: source, line, column: column + 1 };
}

/** Undefined when `outer` is a pattern, whose own place decides. */
function roleWithin(outer: AnyNode, inner: AnyNode): Role | undefined {
  switch (outer.type) {
    case "ArrayPattern":
    case "RestElement":
      return undefined;
    case "ObjectPattern":
      return outer.properties.some((part) => part.type === "Property" && part.computed && part.key === inner)
        ? "reads"
        : undefined;
    case "AssignmentPattern":
      return outer.left === inner ? undefined : "reads";
    case "AssignmentExpression":
    case "ForInStatement":
    case "ForOfStatement":
      return outer.left === inner ? "writes" : "reads";
    case "UpdateExpression":
      return "writes";
    case "UnaryExpression":
      return outer.operator === "delete" ? "writes" : "reads";
    case "VariableDeclarator":
    case "ClassDeclaration":
    case "ClassExpression":
      return outer.id === inner ? "declares" : "reads";
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
    case "CatchClause":
      return outer.body === inner ? "reads" : "declares";
    default:
      return "reads";
  }
}

/** The name after a dot, in brackets or before a colon, if it is written out. */
export function keyOf(
  node: NodeOf<"MemberExpression" | "Property" | "MethodDefinition" | "PropertyDefinition">,
) {
  const key = node.type === "MemberExpression" ? node.property : node.key;
  if (key.type === "Literal") return String(key.value);
  return key.type === "Identifier" && !node.computed ? key.name : undefined;
}
