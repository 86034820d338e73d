// Guide l'abeille vers chaque fleur, avec Haut et Bas. Change un nombre, enregistre et regarde !
import { ACCEPT_SOUND, Button, Colour, defineGame, LOSS_SOUND } from "quadcade";
import abeille from "./abeille.png";
import fleur from "./fleur.png";

let y = 220, fleurX = 640, fleurY = 220, score = 0; // L'écran fait 640 de large et 480 de haut.

export default defineGame({
  title: "L'abeille",
  start: ({ sound, best }) => ({
    // Les règles, 60 fois par seconde.
    advance(ms, boutons) {
      if (boutons & Button.Up && y > 60) y -= 6;
      if (boutons & Button.Down && y < 380) y += 6;
      fleurX -= 4 + score / 2;
      if (fleurX > 130) return;
      score = Math.abs(fleurY - y) < 48 ? score + 1 : 0;
      sound.play(score > 0 ? ACCEPT_SOUND : LOSS_SOUND);
      best.offer(score);
      fleurX = 640;
      fleurY = 60 + Math.random() * 320;
    },
    // L'image, de l'arrière-plan au premier plan.
    draw(scene) {
      scene.clear(Colour.Sky);
      scene.box(0, 440, 640, 40, Colour.Forest);
      scene.box(fleurX + 20, fleurY + 30, 8, 420 - fleurY, Colour.Forest);
      scene.sprite(fleurX, fleurY, fleur, 2);
      scene.sprite(80, y, abeille, 2);
      scene.text(16, 16, `Fleurs ${score}   Record ${best.score}`, Colour.Navy, 2);
    },
    // Ce qu'un scénario peut vérifier.
    state: () => ({ y, score }),
  }),
});
