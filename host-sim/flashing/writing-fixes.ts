import type { UsbPort } from "../installing/ports.js";

const WCH_VENDOR_ID = 0x1a86;

const WCH_DRIVER =
  "Install WCH's driver from https://github.com/WCHSoftGroup/ch34xser_macos, allow it in System Settings, and use the port whose name has wchusbserial in it.";
const SLOWER =
  "Try a short cable, straight into the computer, and a lower speed: set ESPTOOL_BAUD to 115200.";

/** A CH9102 or a CH343 on macOS's own driver. The link works over it, but the boot loader's long packets do not. */
export function driverFault(usb: UsbPort | undefined): string | undefined {
  if (usb?.vendorId !== WCH_VENDOR_ID || !usb.path.includes(".usbmodem")) return undefined;
  return `macOS's own driver cannot flash through this board's USB chip, a CH9102 or its like. ${WCH_DRIVER}`;
}

/** What to do about an error of esptool-js. */
export function fixFor(message: string, usb: UsbPort | undefined, platform = process.platform): string {
  if (/Failed to connect/.test(message))
    return "The board did not enter its boot loader. Try again, holding its BOOT (IO0) button down until the writing starts.";
  if (/MD5/.test(message))
    return "What was read back differs from what was sent. The supply may sag: unplug the display, and use a short cable. If it happens again, the flash is worn out.";
  // The driver shows as a refused packet, as silence or as a crash of the half-loaded stub.
  const driver = driverFault(usb);
  if (driver) return driver;
  if (/target RAM/.test(message) && platform === "darwin")
    return `On macOS, this means that the board's USB chip, a CH9102, lacks its driver. ${WCH_DRIVER}`;
  return SLOWER;
}
