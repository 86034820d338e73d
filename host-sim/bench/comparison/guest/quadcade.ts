import { PocoDisplay } from "../../../../hardware/poco-display.js";
import { SquashView } from "../../../../src/games/squash/view.js";
import { Colour } from "../../../../src/graphics/palette.js";
import { Scene } from "../../../../src/graphics/scene.js";
import { CrowdView } from "../../guest/crowd.js";
import type { Contender } from "./contest.js";
import { BEE, BUBBLE, SWARM_ART, SwarmSize } from "./swarm.js";

/** The firmware's own path: a scene, and the C renderer through Poco. */
export const QUADCADE = Object.freeze<Contender>({
  squash(rules, panel) {
    const scene = new Scene();
    const display = new PocoDisplay(panel);
    const view = new SquashView();
    return () => {
      view.draw(scene, rules);
      display.show(scene);
    };
  },

  crowd(crowd, panel) {
    const scene = new Scene();
    const display = new PocoDisplay(panel);
    const view = new CrowdView(scene, crowd);
    return () => {
      view.draw(scene, crowd);
      display.show(scene);
    };
  },

  swarm({ bees, bubbles }, panel) {
    const scene = new Scene();
    const display = new PocoDisplay(panel);
    scene.clear(Colour.Navy, SWARM_ART);
    bees.show(scene, BEE, { size: SwarmSize.Side });
    bubbles.show(scene, BUBBLE, { size: SwarmSize.Side });
    return () => {
      scene.refresh();
      display.show(scene);
    };
  },
});
