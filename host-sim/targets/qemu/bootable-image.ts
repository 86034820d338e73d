import { type FirmwareImage, readImageFolder } from "../../flashing/image-folder.js";
import { UserError } from "../../user-error.js";
import { visible } from "../../wording.js";

const BUILD = "quadcade flash --board qemu --build-only";

/** Reads an image's folder, or throws a UserError if the image would crash or hang on the emulator. */
export function readBootableImage(folder: string | undefined): FirmwareImage {
  if (folder === undefined)
    throw new UserError(`QEMU needs an image. Give --image the folder that this prints:\n  ${BUILD}`);
  const image = readImageFolder(folder);
  const reason = obstacle(image);
  if (reason === undefined) return image;
  const refusal = visible(`${folder}, an image for ${image.board}, cannot boot on QEMU: ${reason}.`);
  throw new UserError(`${refusal} Build one that can:\n  ${BUILD}`);
}

function obstacle({ chip, drivers }: FirmwareImage): string | undefined {
  if (chip !== "esp32") return "Quadcade starts only the emulator of the classic ESP32";
  if (!drivers) return "an earlier Quadcade built it, and did not record its drivers";
  if (drivers.display === "vga") return "VGA needs I2S and DMA, which QEMU lacks";
  if (drivers.display !== "direct") return "the SDK's SPI layer waits for interrupts and DMA that QEMU lacks";
  if (drivers.flash !== "dio") return "it reads its flash in QIO mode, which stops QEMU";
  return drivers.touch ? "QEMU has no touch panel" : undefined;
}
