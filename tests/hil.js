// Runs every scenario on the board at QUADCADE_PORT. Further arguments, such as --wired, go to `quadcade run`.
import { spawnSync } from "node:child_process";
import { commandPath } from "./support/command.js";

const port = process.env.QUADCADE_PORT;
if (!port) {
  console.error("Name the board's serial port: QUADCADE_PORT=/dev/ttyUSB0 npm run test:hil");
  process.exit(2);
}

const args = [
  "run",
  "tests/scenarios",
  "--target",
  port,
  "--junit",
  "test-results/hil.xml",
  ...process.argv.slice(2),
];
// The state lines would bury the results.
const { status } = spawnSync(process.execPath, [commandPath, ...args], {
  stdio: ["ignore", "ignore", "inherit"],
});
process.exit(status ?? 2);
