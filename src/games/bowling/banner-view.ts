import { Character, Colour, type Scene } from "../../index.js";
import { PLAYER_COLOURS, STAR } from "./art.js";
import { Call } from "./call.js";
import { pinsOf } from "./lane.js";
import { Duration, type Match, Phase } from "./match.js";
import { Alley } from "./perspective.js";
import type { Words } from "./text/words.js";

/** In screen pixels. */
const enum Place {
  Middle = 2 * Alley.Middle,
  /** Of the words. The banner leaves the pins in view. */
  Centre = 286,
  CaptionHeight = 24,
  Margin = 10,
  Frame = 4,
  JumpRoom = 12,
}

const enum Cheer {
  /** From one letter's jump to the next one's. */
  LetterMs = 80,
  /** A letter's jump takes 2⁸ ms, and they come 2¹⁰ ms apart. */
  JumpMs = 256,
  JumpMask = 1023,
  /** A star flies for 2¹⁰ ms. */
  FlightMask = 1023,
  Stars = 16,
  Letters = 9,
}

const STAR_COLOURS = Object.freeze([Colour.Yellow, Colour.White, Colour.Red, Colour.Ice, Colour.Green]);

/** The words across the lane: the title, the call of each throw, and the result. */
export class BannerView {
  /** Letters and stars, while they are animated. */
  #letterCount = 0;
  #starCount = 0;
  readonly #letters = new Int16Array(Cheer.Letters);
  readonly #stars = new Int16Array(Cheer.Stars);
  #left = 0;
  #pitch = 0;
  #top = 0;

  /** Adds what the match has to say now, if anything. */
  layOut(scene: Scene, match: Match, words: Words): void {
    const phase = match.phase;
    this.#letterCount = this.#starCount = 0;
    if (phase === Phase.Setup) say(scene, "BOWLING", 4, Colour.Yellow, words.setupCaption);
    else if (phase === Phase.Calling) this.#sayCall(scene, match, words);
    else if (phase === Phase.Finished) this.#sayResult(scene, match, words);
  }

  /** `ms` counts from the start of the phase. */
  draw(scene: Scene, ms: number): void {
    const over = ms >= Duration.Celebration;
    for (let letter = 0; letter < this.#letterCount; letter++) {
      const into = (ms - letter * Cheer.LetterMs) & Cheer.JumpMask;
      const jump = into < Cheer.JumpMs && !over ? (into * (Cheer.JumpMs - into)) >> 12 : 0;
      scene.move(this.#letters[letter], this.#left + letter * this.#pitch, this.#top - 4 * jump);
    }
    for (let star = 0; star < this.#starCount; star++) {
      // They rise from behind the banner, each with its own start, lean and height.
      const sinceStart = ms - star * 61;
      const into = sinceStart & Cheer.FlightMask;
      const lean = ((star * 7) % Cheer.Stars) * 2 + 1 - Cheer.Stars;
      const rise = (into * (Cheer.FlightMask - into) * (16 + ((star * 5) & 15))) >> 16;
      const node = this.#stars[star];
      scene.show(node, sinceStart >= 0 && !over);
      scene.move(node, Place.Middle - 8 + 2 * ((lean * into * 3) >> 9), Place.Centre - 2 * rise);
    }
  }

  #sayCall(scene: Scene, { call, cards, player, delivery }: Match, words: Words): void {
    const { rolls, balls, streak } = cards[player];
    const pins = rolls[balls - 1];
    if (call === Call.Strike)
      this.#cheer(scene, words.strike, Colour.Yellow, words.streaks[streak - 1], Cheer.Stars);
    else if (call === Call.Spare)
      this.#cheer(scene, words.spare, Colour.Ice, words.pickedUp, Cheer.Stars / 2);
    else if (call === Call.Split)
      say(scene, words.split, 3, Colour.Purple, pinsOf(delivery.standing).join("-"));
    else if (call === Call.Pins) say(scene, words.counts[pins - 1], 2, Colour.White);
    else say(scene, call === Call.Gutter ? words.gutter : words.miss, 2, Colour.Grey);
  }

  #sayResult(scene: Scene, match: Match, words: Words): void {
    const leaders = match.leaders();
    const score = match.topScore();
    if (match.cards.length === 1) {
      const best = match.newBest ? words.newBest : words.bestIs(match.best);
      this.#cheer(scene, `${score}`, Colour.Yellow, best, match.newBest ? Cheer.Stars : 0);
    } else if (leaders.length > 1) {
      const names = words.tied(leaders.slice(0, -1).join(", "), leaders[leaders.length - 1], score);
      this.#cheer(scene, words.tie, Colour.Yellow, names, Cheer.Stars);
    } else {
      const winner = leaders[0] - 1;
      const caption = words.wins(score, match.newBest);
      this.#cheer(scene, words.players[winner], PLAYER_COLOURS[winner], caption, Cheer.Stars);
    }
  }

  /** Each letter is a node of its own, so that it can jump. */
  #cheer(scene: Scene, letters: ArrayLike<string>, colour: Colour, caption: string, stars: number): void {
    this.#starCount = stars;
    for (let star = 0; star < stars; star++) {
      const tint = STAR_COLOURS[star % STAR_COLOURS.length];
      this.#stars[star] = scene.sprite(0, 0, STAR, star % 3 ? 1 : 2, tint);
    }
    const count = letters.length;
    const zoom = count > 7 ? 3 : 4;
    this.#left = layOutBoard(scene, count, zoom, colour, caption, Place.JumpRoom);
    this.#pitch = Character.Width * zoom;
    this.#letterCount = count;
    this.#top = topOf(zoom);
    for (let at = 0; at < count; at++) {
      this.#letters[at] = scene.text(this.#left + at * this.#pitch, this.#top, letters[at], colour, zoom, 1);
    }
  }
}

function say(scene: Scene, words: string, zoom: number, colour: Colour, caption = ""): void {
  const count = words.length;
  scene.text(layOutBoard(scene, count, zoom, colour, caption, 0), topOf(zoom), words, colour, zoom, count);
}

function topOf(zoom: number): number {
  return Place.Centre - ((Character.Height * zoom) >> 1);
}

/** The framed board, with its caption, for `count` letters. Returns where the first of them goes. */
function layOutBoard(
  scene: Scene,
  count: number,
  zoom: number,
  colour: Colour,
  caption: string,
  headroom: number,
) {
  const wordsWidth = count * Character.Width * zoom;
  const wordsBottom = topOf(zoom) + Character.Height * zoom;
  const inner = caption ? Math.max(wordsWidth, caption.length * Character.Width) : wordsWidth;
  const half = Math.min((inner >> 1) + 2 * Place.Margin, Place.Middle);
  const top = topOf(zoom) - headroom - Place.Margin - Place.Frame;
  const height = wordsBottom + (caption ? Place.CaptionHeight : 0) + Place.Margin - top;
  scene.box(Place.Middle - half, top, 2 * half, height, colour);
  const inside = half - Place.Frame;
  scene.box(Place.Middle - inside, top + Place.Frame, 2 * inside, height - 2 * Place.Frame, Colour.Navy);
  if (caption) scene.centredText(Place.Middle, wordsBottom + Place.Frame, caption, Colour.White);
  return (Place.Middle - (wordsWidth >> 1) + zoom) & ~1;
}
