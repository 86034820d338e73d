import type { Node } from "jsonc-parser";
import { parseJson } from "../../files/json.js";
import { bare, likelyMeant, quoted } from "../../wording.js";
import { type FaultKind, type Position, UnitsFormatException } from "./faults.js";
import { TextFile } from "./text-file.js";

export interface Property {
  /** As it was typed. */
  readonly name: string;
  readonly key: Node;
  readonly value: Node;
}

/** A JSON file whose faults have places. It may have comments, and a comma after the last item. */
export class JsonFile extends TextFile {
  /** Undefined for a file that is blank, or is not JSON. */
  readonly root: Node | undefined;

  constructor(
    path: string,
    private readonly text: string,
  ) {
    super(path, text);
    const { root, fault } = parseJson(text);
    this.root = root;
    if (fault) this.reportAt(fault, fault.message);
  }

  reportAt(
    { offset }: Pick<Node, "offset">,
    message: string,
    Kind: FaultKind = UnitsFormatException,
  ): undefined {
    return this.report(Kind, message, this.#positionOf(offset));
  }

  /** By their `bare` names. `example` shows what the object should look like. */
  propertiesOf(node: Node, example: string): Map<string, Property> {
    const properties = new Map<string, Property>();
    if (node.type !== "object") {
      this.reportAt(node, `braces belong here, as in ${example}`);
      return properties;
    }
    for (const { children: [key, value] = [] } of node.children ?? []) {
      const name = key.value.trim();
      if (!properties.has(bare(name))) properties.set(bare(name), { name, key, value });
      else this.reportAt(key, `${quoted(name)} is given twice; keep one`);
    }
    return properties;
  }

  /** As `propertiesOf`, for an object that may hold only `known` names. */
  fieldsOf(node: Node, example: string, known: readonly string[]): Map<string, Property> {
    const fields = this.propertiesOf(node, example);
    for (const [field, { name, key }] of fields) {
      if (known.includes(field)) continue;
      const meant = likelyMeant(name, known);
      const advice = meant ? `did you mean "${meant}"?` : `the fields here are ${known.join(", ")}`;
      this.reportAt(key, `there is no field ${quoted(name)}; ${advice}`);
      fields.delete(field);
    }
    return fields;
  }

  #positionOf(offset: number): Position {
    const lines = this.text.slice(0, offset).split(/\r\n|\r|\n/);
    return { line: lines.length, column: lines[lines.length - 1].length + 1 };
  }
}
