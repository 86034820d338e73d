import { join } from "node:path";
import { UserError } from "../../user-error.js";
import { counted, visible } from "../../wording.js";

/** Fixing these first is work enough. */
const SHOWN_FAULTS = 20;

/** Lines and columns count from 1, as an editor shows them. */
export interface SourcePlace {
  /** From the game's folder. */
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Finding {
  readonly place?: SourcePlace;
  readonly message: string;
}

/** As `FILE:LINE:COLUMN: message`, in the order of the files and each once. */
export function findingLines(folder: string, findings: readonly Finding[]): string[] {
  const lines = findings.map(({ place, message }) => {
    const where = [join(folder, place?.file ?? ""), place?.line, place?.column].filter(Boolean).join(":");
    return visible(`${where}: ${message}`);
  });
  return [...new Set(lines)].sort(new Intl.Collator("en", { numeric: true }).compare);
}

function firstFew(lines: readonly string[]): string[] {
  const more = lines.length - SHOWN_FAULTS;
  return more > 0 ? [...lines.slice(0, SHOWN_FAULTS), `… and ${counted(more, "other")}`] : [...lines];
}

/** All that keeps a folder from being packed. */
export class GameFaults extends UserError {
  readonly lines: readonly string[];

  constructor(folder: string, findings: readonly Finding[]) {
    const lines = findingLines(folder, findings);
    super(firstFew(lines).join("\n"));
    this.lines = lines;
  }
}
