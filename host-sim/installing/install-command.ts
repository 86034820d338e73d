import { existsSync } from "node:fs";
import { SavesRequest } from "../../hardware/installing/saves-service.js";
import { savedPath } from "../files/files.js";
import { watchFolders } from "../files/watch-folders.js";
import type { PackedGame } from "../packing/games/pack-game.js";
import { UserError, userMessage } from "../user-error.js";
import { type InstallProgress, install, installedOn } from "./install.js";
import { packPaths } from "./pack-paths.js";
import { choosePort, withBoard } from "./ports.js";
import { ProgressBar } from "./progress-bar.js";
import { savesOn, savesTrouble } from "./saves.js";

export interface InstallOptions {
  readonly port?: string;
  readonly campaign?: string;
  readonly watch?: boolean;
}

const KEEP_ALIVE_MS = 3_600_000;

export async function installPaths(paths: readonly string[], options: InstallOptions): Promise<void> {
  if (paths.includes(""))
    throw new UserError("A path is empty. Give a game's folder, a cartridge or a campaign's folder.");
  // What is not there can't be watched, and packing says what is wrong with it.
  if (options.watch && paths.every((path) => existsSync(savedPath(path)))) await watch(paths, options);
  else await send(await packPaths(paths, options.campaign), options.port);
}

async function send(packed: readonly PackedGame[], port: string | undefined): Promise<void> {
  const cartridges = packed.map(({ bytes }) => bytes);
  await withBoard(port, async (link) => {
    const bar = new ProgressBar();
    const tell = (text: string) => {
      bar.stop();
      console.error(text);
    };
    const showProgress: InstallProgress = (sent, total, name) => bar.update(sent / total, name);
    await install(link, cartridges, showProgress, tell).finally(() => bar.stop());
    if (!link.serves(SavesRequest.List)) return;
    const trouble = savesTrouble(await savesOn(link), (await installedOn(link)).cartridges);
    if (trouble) tell(trouble);
  });
}

/** The port is held only while sending, so the board may be unplugged, or used by another command, in between. */
async function watch(paths: readonly string[], options: InstallOptions): Promise<void> {
  await choosePort(options.port);
  let sent: readonly PackedGame[] = [];
  const sendChanges = async () => {
    try {
      const packed = await packPaths(paths, options.campaign);
      const changed = packed.filter(
        ({ bytes }) => !sent.some((old) => Buffer.compare(old.bytes, bytes) === 0),
      );
      // If this fails part way, which version the board has is not known.
      sent = [];
      if (changed.length > 0) await send(changed, options.port);
      else console.error("The board has this version already.");
      sent = packed;
    } catch (error) {
      console.error(userMessage(error));
    }
    console.error("Watching: each saved change is sent. Ctrl+C stops.");
  };
  // Watching starts first, so that a change during the first transfer is seen. It waits its turn.
  let latest = Promise.resolve();
  const inTurn = () => {
    latest = latest.then(sendChanges);
    return latest;
  };
  await watchFolders(paths.map(savedPath), inTurn);
  setInterval(() => {}, KEEP_ALIVE_MS);
  await inTurn();
}
