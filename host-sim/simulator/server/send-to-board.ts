import type { IncomingMessage, ServerResponse } from "node:http";
import { openCartridge } from "../../../src/cartridge/cartridge.js";
import { idOf } from "../../../src/console/game-name.js";
import { say } from "../../../src/console/language.js";
import { fieldsOf } from "../../../src/console/saves.js";
import type { BuildStatus, SendingProgress } from "../page/protocol/setup.js";
import { begin, bodyOf, reply, replyJson, Status } from "./http.js";

const MAX_BODY_BYTES = 48 * 1024 * 1024;

/** Two at once would garble each other on one port. */
let queue: Promise<unknown> = Promise.resolve();

export async function answerPorts(response: ServerResponse): Promise<void> {
  const { findPorts } = await import("../../installing/ports.js");
  const paths = (await findPorts().catch(() => [])).map(({ path }) => path);
  replyJson(response, Status.Ok, paths);
}

/** Installs the cartridges of the request's body. The answer is a line of JSON for each step. */
export async function answerInstall(
  request: IncomingMessage,
  response: ServerResponse,
  status: BuildStatus,
): Promise<void> {
  // A browser names the origin of every POST, and the server has refused all but its own.
  if (request.headers.origin === undefined)
    return reply(response, Status.Forbidden, "Only the simulator's own page may send to a board.");
  const { port, cartridges, build } = fieldsOf(JSON.parse(await bodyOf(request, MAX_BODY_BYTES)));
  if (typeof port !== "string" || !Array.isArray(cartridges) || cartridges.length === 0)
    throw new RangeError("The body must have a port and cartridges.");
  const files = cartridges.map((text) => new Uint8Array(Buffer.from(String(text), "base64")));
  for (const bytes of files) openCartridge(bytes);

  const tell = (progress: SendingProgress) => response.write(`${JSON.stringify(progress)}\n`);
  begin(response, Status.Ok, "application/jsonl");
  if (build !== undefined && (build !== status.build || status.fault)) {
    tell({ outdated: true });
    return void response.end();
  }
  queue = queue
    .then(() => send(port || undefined, files, tell))
    .catch((error: Error) => tell({ fault: error.message }))
    .then(() => response.end());
}

async function send(
  asked: string | undefined,
  files: Uint8Array[],
  tell: (progress: SendingProgress) => void,
) {
  // The serial port's native module is loaded only for someone who has a board.
  const { choosePort, withBoard } = await import("../../installing/ports.js");
  const { install, installedOn } = await import("../../installing/install.js");
  const port = await choosePort(asked);
  const replaced = await withBoard(port, async (link) => {
    const { name, title } = openCartridge(files[0]);
    const old = (await installedOn(link)).cartridges.find((item) => item.name === name)?.title;
    await install(link, files, (sent, total) => tell({ part: sent / total }));
    return idOf(name) && old === say(title, "en") ? undefined : old;
  });
  tell({ port, replaced });
}
