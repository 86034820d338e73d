import { writeOutput } from "../../files/files.js";
import { UserError } from "../../user-error.js";
import { kibibytes } from "../../wording.js";
import { readBuiltPage, withSetup } from "./built-page.js";
import { loadSetup, type PageOptions } from "./page-setup.js";

/** Writes the whole simulator as one file, which needs no server. */
export async function exportPage(file: string, options: PageOptions): Promise<void> {
  if (!/\.html?$/i.test(file)) {
    throw new UserError(`A browser opens "${file}" as a page only if its name ends in .html.`);
  }
  const html = withSetup(readBuiltPage().html, { ...(await loadSetup(options)), folders: [] });
  writeOutput(file, html);
  console.error(`Wrote ${file} (${kibibytes(html.length)}). It plays offline.`);
}
