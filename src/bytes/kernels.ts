// Loops over bytes and texts. A build for XS replaces this module, with the same functions in C (hardware/bytes).
import { crc32, findSpecial, lengthOf, readAscii, writeAscii } from "./twins.js";

export const kernels = Object.freeze({ lengthOf, writeAscii, readAscii, findSpecial, crc32 });
