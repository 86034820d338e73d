import open from "open";
import { checkDataFolder } from "../../files/files.js";
import { defaultDataFolder } from "../../paths.js";
import { LivePage } from "./live-page.js";
import type { PageOptions } from "./page-setup.js";
import { ServedSaves } from "./served-saves.js";
import { serve } from "./server.js";

export interface PlayOptions extends PageOptions {
  readonly port?: number;
  readonly data?: string;
  readonly open: boolean;
}

/** Starts the simulator, which then runs until the process is stopped. */
export async function play(options: PlayOptions): Promise<void> {
  const folder = options.data ?? defaultDataFolder;
  checkDataFolder(folder);
  const page = await LivePage.start(options);
  const saves = new ServedSaves(folder);
  const address = await serve({ page, saves }, options.port);
  console.log(address);
  console.error(`Quadcade is running at that address, with its saves in ${folder}. Ctrl+C stops it.`);
  for (const fault of saves.list().faults) console.error(fault);
  page.on("change", () => console.error(page.status.fault ?? "Rebuilt."));
  if (options.open) await openBrowser(address);
}

async function openBrowser(address: string): Promise<void> {
  const advise = () => console.error(`No browser could be opened. Open ${address} in one yourself.`);
  try {
    const opener = await open(address);
    if (opener.exitCode) advise();
    opener.on("error", advise).on("exit", (status) => status && advise());
  } catch {
    advise();
  }
}
