import { Colour, defineGame } from "quadcade";
import map from "./level.json";
export default defineGame({
  title: "T",
  start: () => ({
    draw(scene, fresh) {
      if (fresh) scene.text(0, 0, `${map.layers[0].data[5]} ${map.layers.length}`, Colour.White);
    },
  }),
});
