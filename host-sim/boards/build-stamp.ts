import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../paths.js";

const FIRMWARE_FOLDERS = ["src", "hardware"];
const DIGITS = 8;

let stamp: string | undefined;

/** Names the code that a firmware built now would hold, as in `0.1.0+1a2b3c4d`. It is the same on every system. */
export function buildStamp(): string {
  stamp ??= `${JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version}+${sourceDigest()}`;
  return stamp;
}

function sourceDigest(): string {
  const hash = createHash("sha256");
  for (const folder of FIRMWARE_FOLDERS) {
    const files = readdirSync(packagePath(folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(ts|c|h)$/.test(file))
      .map((file) => file.replaceAll("\\", "/"));
    for (const file of files.sort())
      hash.update(readFileSync(packagePath(folder, file), "utf8").replaceAll("\r", ""));
  }
  return hash.digest("hex").slice(0, DIGITS);
}
