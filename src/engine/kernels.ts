// The engine's inner loops. A build for XS replaces this one module, with the same functions in C (hardware/engine).

import * as contacts from "./twins/contacts.js";
import * as drawing from "./twins/drawing.js";
import * as motion from "./twins/motion.js";
import * as queries from "./twins/queries.js";

export const kernels = Object.freeze({ ...contacts, ...drawing, ...motion, ...queries });
