import { shortName } from "../../../../src/console/game-name.js";
import { FrameBuffer } from "../../../../src/graphics/frame-buffer.js";
import { GIF_FRAME_MS, GifRecorder } from "../../../files/pictures/gif.js";
import { byId, download, onClick, yieldToPage } from "../browser/dom.js";
import type { Screen } from "../cabinet/screen.js";
import type { Player } from "../history/player.js";
import type { Session } from "../history/session.js";
import { inEachLanguage, words } from "../text/words.js";

/** PNG and GIF files, at the size of the chosen display. */
export function offerPictures(player: Player, screen: Screen): void {
  const name = (extension: string) => `${shortName(player.session.gameName)}.${extension}`;
  onClick("save-png", () => {
    screen.show(player.session.draw());
    screen.source.toBlob((png) => png && download(name("png"), png));
  });

  const button = byId("save-gif");
  const lengths = byId<HTMLSelectElement>("gif-length");
  inEachLanguage(() => {
    for (const option of lengths.options) option.text = words.lastSeconds(Number(option.value) / 1000);
  });
  onClick("save-gif", async () => {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    const progress = (part: number) => {
      button.textContent = `${Math.round(part * 100)}%`;
      return yieldToPage();
    };
    const picture = new FrameBuffer(screen.choice.width, screen.choice.gamut);
    download(name("gif"), await film(player.session, Number(lengths.value), picture, progress));
    button.ariaBusy = null;
    button.textContent = words.saveGif;
  });
}

/** The last `lengthMs` of a session, replayed apart, so that nothing is filmed until it is asked for. */
async function film(
  session: Session,
  lengthMs: number,
  picture: FrameBuffer,
  progress: (part: number) => Promise<void>,
): Promise<Uint8Array> {
  const endMs = session.timeMs;
  const frames = Math.floor(Math.min(lengthMs, endMs) / GIF_FRAME_MS);
  const replay = session.fork();
  const gif = new GifRecorder();
  for (let frame = 0; frame <= frames; frame++) {
    replay.seek(endMs - (frames - frame) * GIF_FRAME_MS);
    picture.show(replay.draw());
    gif.add(picture, frame * GIF_FRAME_MS);
    await progress(frame / (frames + 1));
  }
  return gif.finish((frames + 1) * GIF_FRAME_MS);
}
