import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { packagePath } from "../paths.js";

/** The page as one HTML text, with the core, script and style inside. Only a checkout can make it. */
export async function bundlePage(): Promise<string> {
  const [script, style] = await Promise.all([bundle("main.ts"), bundle("style/page.css")]);
  // Replacing through a function keeps `$` in the bundles literal.
  return readFileSync(packagePath("host-sim/page/index.html"), "utf8")
    .replace('<link rel="stylesheet" href="style/page.css">', () => `<style>${style}</style>`)
    .replace(
      '<script type="module" src="main.ts"></script>',
      () => `<script type="module">${script}</script>`,
    );
}

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: packagePath(),
    entryPoints: [`host-sim/page/${entry}`],
    bundle: true,
    format: "esm",
    // As Node resolves them: gifenc's browser build exports other names.
    mainFields: ["main"],
    // Names and lines stay, so that a game's exception and the browser's debugger are readable.
    minifySyntax: true,
    write: false,
    logLevel: "silent",
  });
  return outputFiles[0].text;
}
