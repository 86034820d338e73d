import { writeFileSync } from "node:fs";
import { bundlePage } from "../../simulator/bundle-page.js";
import { BUILT_PAGE } from "../../simulator/page.js";

writeFileSync(BUILT_PAGE, await bundlePage());
