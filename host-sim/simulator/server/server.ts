import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { MAX_RECORD_LENGTH } from "../../../src/console/host.js";
import { isRecordName } from "../../../src/console/store-limits.js";
import { systemReason } from "../../files/files.js";
import { UserError } from "../../user-error.js";
import { PAGE_MAP, type ServerStatus } from "../page/protocol/setup.js";
import { withSetup } from "./built-page.js";
import { begin, bodyOf, isOurs, reply, replyJson, Status } from "./http.js";
import type { LivePage } from "./live-page.js";
import { answerInstall, answerPorts } from "./send-to-board.js";
import type { ServedSaves } from "./served-saves.js";

const LOOPBACK = "127.0.0.1";
/** QUAD on a telephone's keys. */
const USUAL_PORT = 7823;
const SAVES = "/saves/";

export interface Served {
  readonly page: LivePage;
  readonly saves: ServedSaves;
}

/** Serves the page and its saves, and resolves to the address. With no `port`, any free one will do. */
export async function serve(served: Served, port?: number): Promise<string> {
  for (const emitter of [served.page, served.saves]) emitter.setMaxListeners(0);
  const server = createServer((request, response) => {
    answer(request, response, served).catch((error: Error) => {
      const malformed = error instanceof RangeError || error instanceof SyntaxError;
      // The page has one line for it, and the player knows which folder it is.
      const reason = systemReason(error).replace(/^cannot write .*: /, "");
      reply(response, malformed ? Status.BadRequest : Status.StoreFailed, reason);
    });
  });
  const listen = (number: number) => once(server.listen(number, LOOPBACK), "listening");
  await listen(port ?? USUAL_PORT).catch(({ code }: NodeJS.ErrnoException) => {
    if (port === undefined) return listen(0);
    const reason = code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${code})`;
    throw new UserError(`Port ${port} ${reason}. Choose another with --port, or leave --port out.`);
  });
  const bound = server.address() as AddressInfo;
  return `http://${bound.address}:${bound.port}/`;
}

async function answer(request: IncomingMessage, response: ServerResponse, served: Served): Promise<void> {
  if (!isOurs(request)) return reply(response, Status.Forbidden, "Only the simulator's own page may ask.");
  const [path] = (request.url ?? "").split("?");
  const saveName = path.startsWith(SAVES) ? path.slice(SAVES.length) : "";
  if (isRecordName(saveName)) return answerSave(request, response, served.saves, saveName);
  const { built, setup } = served.page;
  const html = () => withSetup(built.html, { ...setup, server: statusOf(served) });
  const route = new Map<string, () => void | Promise<void>>([
    ["/", () => reply(response, Status.Ok, html(), "text/html")],
    [PAGE_MAP, () => reply(response, Status.Ok, built.map, "application/json")],
    ["/status", () => streamStatus(response, served)],
    ["/ports", () => answerPorts(response)],
    ["/install", () => answerInstall(request, response, statusOf(served))],
  ]).get(path);
  if (!route) return reply(response, Status.NotFound, "There is no such page.");
  const methods = path === "/install" ? ["POST"] : ["GET", "HEAD"];
  return methods.includes(request.method ?? "") ? route() : reply(response, Status.WrongMethod);
}

function statusOf({ page, saves }: Served): ServerStatus {
  // A page that outlives its server must reload if the next one has another folder.
  const build = `${page.status.build} ${saves.id}`;
  return { ...page.status, build, startedMs: Math.floor(performance.timeOrigin), saves: saves.list() };
}

function streamStatus(response: ServerResponse, served: Served): void {
  const tell = () => response.write(`data: ${JSON.stringify(statusOf(served))}\n\n`);
  begin(response, Status.Ok, "text/event-stream");
  const emitters: NodeJS.EventEmitter[] = [served.page, served.saves];
  for (const emitter of emitters) {
    emitter.on("change", tell);
    response.on("close", () => emitter.off("change", tell));
  }
  tell();
}

async function answerSave(
  request: IncomingMessage,
  response: ServerResponse,
  saves: ServedSaves,
  name: string,
) {
  const { method, url = "", headers } = request;
  if (method === "GET") {
    const record = saves.read(name);
    return reply(response, record === undefined ? Status.NoContent : Status.Ok, record);
  }
  if (method !== "PUT" && method !== "DELETE") return reply(response, Status.WrongMethod);
  if ((new URLSearchParams(url.split("?")[1]).get("folder") ?? saves.id) !== saves.id)
    return reply(response, Status.Conflict, "quadcade play now has another data folder");
  const record = method === "PUT" ? await bodyOf(request, MAX_RECORD_LENGTH) : undefined;
  const made = saves.change(name, record, headers["if-match"]?.split(/,\s*/));
  replyJson(response, made ? Status.Ok : Status.ChangedElsewhere, saves.list());
}
