import { createHash } from "node:crypto";
import { ESPLoader, type FlashSizeValues } from "esptool-js";
import { BAUD_RATE } from "../../src/link/messages.js";
import { CHIPS } from "../boards/chips.js";
import type { UsbPort } from "../installing/ports.js";
import type { Port } from "../link/ports/port.js";
import { sum } from "../sum.js";
import { UserError } from "../user-error.js";
import { quoted } from "../wording.js";
import type { FirmwareImage } from "./image-folder.js";
import { leaveBootLoader, pulseReset } from "./leave-boot-loader.js";
import { PortTransport } from "./port-transport.js";
import { fixFor } from "./writing-fixes.js";

/** Every common USB serial chip keeps up with it. */
const DEFAULT_BAUD = 460800;
const LEAST_FLASH_MB = 4;
/** In a boot loader's header, the high half of this byte is the base 2 logarithm of its flash's megabytes. */
const FLASH_SIZE_BYTE = 3;
const SILENT = { clean() {}, write() {}, writeLine() {} };

export interface WritingOptions {
  readonly usb?: UsbPort;
  readonly baud?: number;
  /** Takes the share that is written, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** ESPTOOL_BAUD, as esptool takes it. A raw socket cannot change the speed of the port behind it. */
export function writingBaud(portPath: string): number {
  const asked = process.env.ESPTOOL_BAUD?.trim();
  if (asked && !/^[1-9]\d{3,6}$/.test(asked))
    throw new UserError(`ESPTOOL_BAUD is ${quoted(asked)}. Set it to a speed such as 115200, or unset it.`);
  return /^socket:/i.test(portPath) ? BAUD_RATE : Number(asked || DEFAULT_BAUD);
}

/** Checks the chip, writes the image's parts and no other sector, verifies each by its MD5, and restarts the board. */
export async function writeImage(
  port: Port,
  image: FirmwareImage,
  options: WritingOptions = {},
): Promise<void> {
  const { usb, baud = DEFAULT_BAUD, onProgress } = options;
  const transport = new PortTransport(port, usb);
  const loader = new ESPLoader({ transport, baudrate: baud, terminal: SILENT });
  const sizes = image.parts.map(({ bytes }) => bytes.length);
  let outcome = "Nothing was written.";
  try {
    await loader.detectChip();
    checkChip(loader, image);
    await loader.chip.postConnect?.(loader);
    await loader.runStub();
    if (baud !== BAUD_RATE) await loader.changeBaud();
    await checkFlashSize(loader, image);

    outcome = "The firmware is not whole, so flash again. Saves and cartridges were not touched.";
    await loader.writeFlash({
      fileArray: image.parts.map(({ offset, bytes }) => ({ address: offset, data: new Uint8Array(bytes) })),
      flashMode: "keep",
      flashFreq: "keep",
      flashSize: "keep",
      eraseAll: false,
      compress: true,
      calculateMD5Hash: (bytes) => createHash("md5").update(bytes).digest("hex"),
      reportProgress: (part, sent, total) =>
        onProgress?.((sum(sizes.slice(0, part)) + (sizes[part] * sent) / total) / sum(sizes)),
    });

    outcome = "The firmware is written. Press the board's reset button to start it.";
    await leaveBootLoader(port, loader);
  } catch (thrown) {
    const error = transport.lost ?? (thrown as Error);
    const fix = error instanceof UserError ? [] : [port.suspicion() ?? fixFor(error.message, usb)];
    // So that the board goes back to the firmware that it has.
    const unreset = transport.lost
      ? []
      : await pulseReset(port).then(
          () => [],
          ({ message }) => [message],
        );
    throw new UserError([...new Set([error.message, ...fix, ...unreset, outcome])].join("\n"));
  }
}

function checkChip({ chip }: ESPLoader, image: FirmwareImage): void {
  const wanted = CHIPS[image.chip].title;
  if (chip.CHIP_NAME === wanted) return;
  const titles = Object.values(CHIPS).map(({ title }) => title);
  const fix = titles.includes(chip.CHIP_NAME)
    ? "`quadcade boards` lists the boards that have one."
    : `Quadcade runs on the ${titles.join(" and the ")} only.`;
  throw new UserError(
    `This board's chip is an ${chip.CHIP_NAME}, and the firmware for ${image.board} needs an ${wanted}. ${fix}`,
  );
}

/** A firmware that was built for more flash than there is stops at each start. */
async function checkFlashSize(loader: ESPLoader, image: FirmwareImage): Promise<void> {
  const size = await loader.detectFlashSize();
  if (!size) {
    throw new UserError(
      "The board's flash does not answer. Unplug whatever is on GPIO 12 or on the flash's own pins, and try again.",
    );
  }
  const bootLoader = image.parts.find(({ offset }) => offset === loader.chip.BOOTLOADER_FLASH_OFFSET);
  const neededMB = Math.max(LEAST_FLASH_MB, 1 << ((bootLoader?.bytes[FLASH_SIZE_BYTE] ?? 0) >> 4));
  if (loader.flashSizeBytes(size as FlashSizeValues) < neededMB * 1024 * 1024)
    throw new UserError(
      `This board has ${size} of flash, and the firmware for ${image.board} needs ${neededMB}MB.`,
    );
}
