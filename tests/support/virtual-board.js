import { loadBoard } from "#host-sim/boards/load-board.js";
import { VirtualBoard } from "#host-sim/targets/virtual/virtual-board.js";
import { Random } from "#src/console/random.js";
import { RESOURCE, resourceWith } from "./built-in-games.js";
import { needProgram } from "./prerequisite.js";
import { needXs } from "./xs.js";

/** Starts a virtual board, which the caller stops. `context` is mocha's `this`. */
export async function startVirtualBoard(context, { board, content, cartridges = [], ...options } = {}) {
  await needXs(context);
  needProgram(context, "socat");
  return VirtualBoard.start({
    board: loadBoard(board),
    cartridges: [content ? resourceWith(content) : RESOURCE, ...cartridges],
    ...options,
  });
}

const FAULTS = {
  lost() {},
  cut: (bytes, at, deliver) => deliver(bytes.subarray(0, at)),
  flipped: (bytes, at, deliver) => deliver(bytes.map((byte, index) => (index === at ? byte ^ 0x10 : byte))),
  doubled: (bytes, _, deliver) => deliver(Buffer.concat([bytes, bytes])),
  noise: (bytes, at, deliver) =>
    deliver(Buffer.from([...bytes.subarray(0, at), 0xdb, 0xc0, 0xff, ...bytes.subarray(at)])),
};

/** Makes a cable split all that it carries, and spoil one delivery in `oneIn`. Returns the counts by fault. */
export function spoil(cable, oneIn) {
  const random = new Random(7);
  const names = Object.keys(FAULTS);
  const counts = Object.fromEntries(names.map((name) => [name, 0]));
  cable.toBoard = cable.toHost = (bytes, deliver) => {
    const at = random.below(bytes.length);
    if (random.below(oneIn) === 0) {
      const name = names[random.below(names.length)];
      counts[name]++;
      FAULTS[name](bytes, at, deliver);
    } else {
      deliver(bytes.subarray(0, at));
      deliver(bytes.subarray(at));
    }
  };
  return counts;
}
