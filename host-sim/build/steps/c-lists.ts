// Writes the lists that the C shares with the TypeScript as a header, so that each is written once.
import { CAUSES } from "../../../hardware/firmware/failure.js";
import * as format from "../../../src/graphics/scene-format.js";
import { writeOutput } from "../../files/files.js";
import { packagePath } from "../../paths.js";

/** The compiler keeps each `const enum` as an object too, which has its names and its numbers. */
const KINDS = Object.keys(Reflect.get(format as object, "Kind")).filter((key) => !/\d/.test(key));

const inC = (prefix: string, names: readonly string[]) =>
  names.map((name, at) => `${prefix}${name.replace(/\B(?=[A-Z])|-/g, "_").toUpperCase()} = ${at + 1}`);

if (KINDS.length > format.Flag.Kind) throw new RangeError("a node's first word has no room for another kind");
writeOutput(
  packagePath("dist/c/lists.h"),
  `#pragma once
typedef enum { ${inC("QC_", KINDS).join(", ")} } QcKind;
enum { QC_CAUSE_NONE, ${inC("QC_CAUSE_", CAUSES).join(", ")} };
`,
);
