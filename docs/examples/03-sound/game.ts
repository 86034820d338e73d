// Play sounds over a tune. Two frogs croak along with the band.
import { Button, Colour, defineGame, effect, tune } from "quadcade";
import { frames as frog } from "./frog.16x13.png";

// An effect is a priority, and then hertz and milliseconds for each note.
const HIGH_CROAK = effect(1, 523, 60, 784, 120);
const LOW_CROAK = effect(1, 196, 80, 131, 160);

// A tune has a text for each voice: t is the tempo, o the octave, l the length, and a to g the notes.
const SONG = tune(
  "t140 o5 l8 c e g e a g e4 d f a f g e c4",
  "@2 o3 l4 c g c g d a g c", // @2 is a soft bass,
  "@3 l4 [o3 c o6 c]4", // and @3 a drum.
);

let singing = 0; // The buttons that are down.
let playing = false;

export default defineGame({
  title: "Frog Choir",
  start: ({ sound }) => ({
    press(button) {
      if (button === Button.Up) sound.play(HIGH_CROAK);
      if (button === Button.Down) sound.play(LOW_CROAK);
      if (button !== Button.Restart) return;
      playing = !playing;
      if (playing) sound.loop(SONG);
      else sound.stopTune();
    },
    advance(ms, held) {
      singing = held;
    },
    draw(scene) {
      scene.clear(Colour.Navy);
      scene.circle(540, 80, 36, Colour.Ice);
      scene.box(0, 340, 640, 140, Colour.Blue);
      scene.box(100, 336, 440, 16, Colour.Forest);
      scene.sprite(140, 258, frog[singing & Button.Up ? 1 : 0], 3);
      scene.sprite(320, 206, frog[singing & Button.Down ? 1 : 0], 5);
      scene.text(16, 440, `▲▼ croak   Restart: ${playing ? "stop" : "start"} the band`, Colour.White);
    },
  }),
});
