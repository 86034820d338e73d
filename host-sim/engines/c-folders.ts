import { readdirSync } from "node:fs";
import { packagePath } from "../paths.js";

/** The C in these is part of every build of XS. Script reaches a function of it by `native("quadcade_…")`. */
export const C_FOLDERS = [
  ...["engine", "javascript", "loader", "maps", "renderer", "sound"].map((name) => `hardware/${name}`),
  "dist/c",
];

/** Their sources and headers, from the package's root. The SDK needs each file's name to differ from the others'. */
export function portableC(): string[] {
  return C_FOLDERS.flatMap((folder) =>
    readdirSync(packagePath(folder))
      .filter((name) => /\.[ch]$/.test(name))
      .map((name) => `${folder}/${name}`),
  );
}
