import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";

export const enum Status {
  Ok = 200,
  NoContent = 204,
  BadRequest = 400,
  Forbidden = 403,
  NotFound = 404,
  WrongMethod = 405,
  Conflict = 409,
  ChangedElsewhere = 412,
  StoreFailed = 507,
}

/** Any site that the user visits can send requests to loopback, or point its own host name there. */
export function isOurs({ headers }: IncomingMessage): boolean {
  const host = headers.host?.toLowerCase() ?? "";
  // Any port will do, since a forwarded one may have another number. A page on another port has another origin.
  if (!/^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/.test(host)) return false;
  if (headers.origin !== undefined) return headers.origin === `http://${host}`;
  // An image or a script is asked for with no origin. Following a link to the page is fine.
  const fromElsewhere = headers["sec-fetch-site"]?.endsWith("-site");
  return !fromElsewhere || headers["sec-fetch-dest"] === "document";
}

/** Throws a RangeError, with nothing read, unless there is a body of at most `most` bytes. */
export function bodyOf(request: IncomingMessage, most: number): Promise<string> {
  const length = Number(request.headers["content-length"]);
  if (!(length > 0 && length <= most)) throw new RangeError(`The body must have 1 to ${most} bytes.`);
  return text(request);
}

export function begin(response: ServerResponse, status: Status, type: string): ServerResponse {
  return response.writeHead(status, {
    "Content-Type": `${type}; charset=utf-8`,
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "frame-ancestors 'none'",
  });
}

export function reply(response: ServerResponse, status: Status, body = "", type = "text/plain"): void {
  begin(response, status, type).end(body);
}

export function replyJson(response: ServerResponse, status: Status, value: unknown): void {
  reply(response, status, JSON.stringify(value), "application/json");
}
