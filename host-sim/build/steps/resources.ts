// The cartridges that a firmware holds unless `quadcade flash` is told otherwise.
import { writeFileSync } from "node:fs";
import { loadResource } from "../../packing/campaigns/resource.js";
import { packagePath } from "../../paths.js";

writeFileSync(packagePath("dist", "cartridges.bin"), loadResource().bytes);
