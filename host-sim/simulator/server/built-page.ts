import { readFileSync, writeFileSync } from "node:fs";
import { packagePath } from "../../paths.js";
import { PAGE_MAP, type Setup } from "../page/protocol/setup.js";

export interface BuiltPage {
  /** One text, with the core, script and style inside. */
  readonly html: string;
  /** The script's source map. */
  readonly map: string;
}

const HTML_FILE = packagePath("dist/page.html");
const MAP_FILE = packagePath(`dist${PAGE_MAP}`);

export function writeBuiltPage({ html, map }: BuiltPage): void {
  writeFileSync(HTML_FILE, html);
  writeFileSync(MAP_FILE, map);
}

export function readBuiltPage(): BuiltPage {
  return { html: readFileSync(HTML_FILE, "utf8"), map: readFileSync(MAP_FILE, "utf8") };
}

export function withSetup(html: string, setup: Setup): string {
  // With `<` escaped, no name from a user's file can close the element.
  const json = JSON.stringify(setup).replaceAll("<", "\\u003c");
  const page = html.replace(/(?<=<script id="setup" type="application\/json">)/, () => json);
  return setup.server ? page.replace("</script>", `//# sourceMappingURL=${PAGE_MAP}\n$&`) : page;
}
