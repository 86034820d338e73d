import { say } from "../../../src/console/language.js";
import { Saves } from "../../../src/console/saves.js";
import { byId } from "./browser/dom.js";
import { notify } from "./browser/notice.js";
import { setUpCabinet } from "./cabinet/cabinet.js";
import { FaultOverlay } from "./cabinet/fault-overlay.js";
import { Screen } from "./cabinet/screen.js";
import { WebSpeaker } from "./cabinet/speaker.js";
import { GameList } from "./games/game-list.js";
import { KeptCartridges } from "./games/kept-cartridges.js";
import { type LogPosition, namesOnlyListedGames } from "./history/log.js";
import { pinnedLog } from "./history/pinned-saves.js";
import { Player } from "./history/player.js";
import { Session } from "./history/session.js";
import { Bindings } from "./input/bindings.js";
import { setUpControls } from "./input/controls.js";
import { Deck } from "./input/deck.js";
import type { Setup } from "./protocol/setup.js";
import { followServer, keepReloadState, takeReloadState } from "./reload.js";
import { BROWSER_BACKEND, FolderBackend } from "./saves/backends.js";
import { PersistentSaves } from "./saves/persistent-saves.js";
import { Preferences } from "./saves/preferences.js";
import { writeLabels } from "./text/labels.js";
import { language, speak, words } from "./text/words.js";
import { setUpPanel } from "./tools/panel.js";

const setup: Setup = JSON.parse(byId("setup").textContent);
const { server } = setup;
const inherited = server && takeReloadState();

const folder = server && new FolderBackend(server.saves);
const saves = new PersistentSaves(folder ?? BROWSER_BACKEND);
// A notice waits, since the language is in one of these records.
const pageSaves = new Saves(saves, (notice) => queueMicrotask(() => notify(say(notice, language))));
const preferences = new Preferences(pageSaves, { language: setup.language, sinceMs: server?.startedMs ?? 0 });
speak(preferences.language ?? "en");
writeLabels();
const bindings = new Bindings(pageSaves);
saves.addEventListener("change", () => {
  preferences.reread();
  bindings.reread();
});

const kept = new KeptCartridges(server?.saves.folder ?? location.pathname);
const gameList = new GameList(setup, inherited?.drops ?? kept.list());
const carried = inherited && namesOnlyListedGames(inherited.log, gameList.gamesWith);
const own = new Session({ ...(carried ? inherited : {}), gamesWith: gameList.gamesWith, saves });
const player = new Player(own, {
  now: () => performance.now(),
  seed: () => crypto.getRandomValues(new Uint32Array(1))[0],
  get language() {
    return preferences.language;
  },
  set language(picked) {
    preferences.language = picked;
  },
  get dropped() {
    return gameList.drops.length;
  },
  firstGame: setup.game,
});
if (inherited && carried) player.seek(inherited.timeMs);
else player.start(setup.game, true);

const speaker = new WebSpeaker();
const screen = new Screen();
const overlay = new FaultOverlay(player, server !== undefined);
const refreshCabinet = setUpCabinet(player, gameList, preferences, saves);
const deck = new Deck(bindings);
const controls = setUpControls(player, bindings, speaker, screen);
const panel = setUpPanel(
  { player, gameList, kept, screen, bindings, controls, preferences, setup },
  inherited?.tools,
);
if (inherited) {
  // The user is most likely in an editor, and wants to find the game where it was.
  controls.setFocus(document.hasFocus());
  if (!inherited.paused) player.play();
}

let reloading = false;
addEventListener("beforeunload", (event) => saves.waiting && !reloading && event.preventDefault());
if (server) {
  for (const fault of server.saves.faults) notify(words.message(fault));
  followServer((status) => {
    if (reloading) return;
    folder?.learn(status.saves);
    saves.refresh();
    overlay.showBuildFault(status.fault);
    if (status.build === server.build) return;
    const pin = ({ log, timeMs }: LogPosition) => ({ log: pinnedLog(log, gameList.games), timeMs });
    reloading = keepReloadState({
      ...pin(own),
      erased: own.erased.map(pin),
      paused: player.paused,
      drops: gameList.drops,
      tools: panel.settings(),
    });
    if (reloading) location.reload();
    else notify(words.newBuild);
  });
}

function frame(wallMs: number): void {
  requestAnimationFrame(frame);
  player.tick(wallMs);
  controls.poll();
  const { session } = player;
  speak(preferences.language ?? own.peek((console) => console.language) ?? language);
  speaker.volume = preferences.volume;
  // A tune plays by the speaker's own clock, so it is heard only at full speed.
  const hearsTune = player.running && !session.rewound && player.speed === 1;
  speaker.play(
    player.running ? session.hz : 0,
    hearsTune ? session.peek(({ playback }) => playback) : undefined,
  );
  screen.show(session.draw());
  screen.showZones(session.activeButtons);
  refreshCabinet();
  deck.refresh(session);
  panel.refresh();
  overlay.refresh();
}

frame(performance.now());
