import { once } from "node:events";
import { createServer } from "node:net";
import { buildStamp } from "#host-sim/boards/build-stamp.js";
import { loadCampaign } from "#host-sim/packing/campaigns/load-campaign.js";
import { Random } from "#src/console/random.js";
import { encodeFrame, FrameDecoder, FrameKind, PayloadBytes } from "#src/link/frames.js";
import { LinkServer } from "#src/link/link-server.js";
import { builtInGames } from "./built-in-games.js";

const SOUND = (bytes) => bytes;

/**
 * The link's server on a TCP port of this computer: a quick stand-in for a board. `host` overrides its `LinkHost`,
 * and the wires may change what they carry. The caller closes it.
 */
export async function remoteBoard({ host, toBoard = SOUND, toHost = SOUND } = {}) {
  const games = builtInGames(loadCampaign({}));
  const whole = { name: "vga32", build: buildStamp(), games, speaker: { tone() {} }, ...host };
  const listener = createServer({ noDelay: true }, (socket) => {
    const server = new LinkServer(whole, (bytes) => socket.write(toHost(bytes)));
    socket.on("data", (bytes) => server.receive(toBoard(bytes))).on("error", () => {});
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return { path: `socket://127.0.0.1:${listener.address().port}`, close: () => listener.close() };
}

/** A wire that does `harm` to one byte in `oneIn`: it gives the bytes to send in its place. */
export function harmful(oneIn, harm, seed = 1) {
  const random = new Random(seed);
  return (bytes) => Uint8Array.from([...bytes].flatMap((byte) => (random.below(oneIn) ? byte : harm(byte))));
}

/** A `toHost` wire that gives the welcome of the last release's firmware. */
export function olderFirmware(bytes) {
  let sent = bytes;
  new FrameDecoder(PayloadBytes.ToHost, (kind, sequence, payload) => {
    if (kind !== FrameKind.Welcome) return;
    const welcome = {
      protocol: 1,
      name: JSON.parse(Buffer.from(payload)).name,
      content: 0,
      wired: false,
      about: true,
    };
    sent = encodeFrame(kind, sequence, Buffer.from(JSON.stringify(welcome)));
  }).push(bytes);
  return sent;
}
