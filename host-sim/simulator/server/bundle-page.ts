import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { packagePath } from "../../paths.js";
import type { BuiltPage } from "./built-page.js";

/** Only a checkout can make it. */
export async function bundlePage(): Promise<BuiltPage> {
  const [guest, style] = await Promise.all([
    bundle("sandbox/guest.ts", { format: "iife", globalName: "guest", minifyWhitespace: true }),
    bundle("style/page.css"),
  ]);
  const guestScript = `"use strict"; ${guest.text}; guest.open`;
  const script = await bundle("main.ts", { define: { GUEST_SCRIPT: JSON.stringify(guestScript) } });
  // Replacing through a function keeps `$` in the bundles literal.
  const page = readFileSync(packagePath("host-sim/simulator/page/index.html"), "utf8")
    .replaceAll(/<!--.*-->\n/g, "")
    .replace('<link rel="stylesheet" href="style/page.css">', () => `<style>${style.text}</style>`)
    .replace(
      '<script type="module" src="main.ts"></script>',
      () => `<script type="module">${script.text}</script>`,
    );
  return { html: `${page}<!--\n${licences(script.sources)}-->\n`, map: script.map };
}

async function bundle(entry: string, options: BuildOptions = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: packagePath(),
    entryPoints: [`host-sim/simulator/page/${entry}`],
    bundle: true,
    format: "esm",
    // As Node resolves them: gifenc's browser build exports other names.
    mainFields: ["main"],
    // Names and lines stay, so that a game's exception and the browser's debugger are readable.
    minifySyntax: true,
    sourcemap: "external",
    // Nothing is written. This makes the map's paths start from the root.
    outdir: ".",
    ...options,
    metafile: true,
    write: false,
    logLevel: "silent",
  });
  const [map, { text }] = outputFiles;
  return { text, map: map.text, sources: Object.keys(metafile.inputs) };
}

/** People pass an exported page on, so it carries the licence of each package that is in it. */
function licences(sources: string[]): string {
  const packages = sources.map((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? ".");
  const texts = [...new Set(packages)].flatMap((path) => {
    const folder = resolve(packagePath(), path);
    const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return files.map((file) => `${name}\n\n${readFileSync(join(folder, file), "utf8")}`);
  });
  return texts.join("\n");
}
