import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { writeOutput } from "../../files/files.js";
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
  writeOutput(HTML_FILE, html);
  writeOutput(MAP_FILE, map);
}

export function readBuiltPage(): BuiltPage {
  return { html: readFileSync(HTML_FILE, "utf8"), map: readFileSync(MAP_FILE, "utf8") };
}

export function withSetup(html: string, setup: Setup): string {
  // With `<` escaped, no name from a user's file can close the element.
  const json = JSON.stringify(setup).replaceAll("<", "\\u003c");
  const page = html.replace(/(?<=<script id="setup" type="application\/json">)/, () => json);
  return page.replace(/<script type="module">(.*?)<\/script>/s, (_, bundle) => {
    const script = setup.server ? `${bundle}//# sourceMappingURL=${PAGE_MAP}\n` : bundle;
    const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(script, setup)}">`;
    return `${policy}<script type="module">${script}</script>`;
  });
}

/** The page loads nothing, and speaks to its server alone. The frames that games run in inherit this. */
function policyFor(script: string, { server }: Setup): string {
  return [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'unsafe-eval'`,
    "style-src 'unsafe-inline'",
    "img-src data:",
    // A debugger reads the source maps of games from `data:` addresses.
    `connect-src data:${server ? " 'self'" : ""}`,
    "form-action 'none'",
  ].join("; ");
}
