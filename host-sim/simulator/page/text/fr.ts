import { OTHERS_MESSAGES, OWN_MESSAGES } from "./fr-messages.js";
import { translator } from "./messages.js";
import type { PageWords } from "./words.js";

/** The space before a colon, a semicolon or a percent sign, and inside quotation marks, is a no-break one. */
export const fr: PageWords = Object.freeze({
  languageName: "Français",
  message: translator([...OWN_MESSAGES, ...OTHERS_MESSAGES]),
  games: "Jeux",
  moreGames: "Autres jeux",
  screen: "L’écran de la console",
  up: "Haut",
  down: "Bas",
  restart: "Restart",
  reset: "Reset",
  left: "Gauche",
  right: "Droite",
  b: "B",
  player: (number: number) => `Joueur ${number}`,
  ofSecondPlayer: (button: string) => `${button}, joueur 2`,
  resetHelp: "redémarrer",
  resetMenuHelp: "menu",
  resetMenuHint: (key: string) => `ou appuie sur Reset (${key})`,
  menu: "Menu",
  menuHint: "ou maintiens Haut et Bas enfoncés",
  volume: "Volume",
  language: "Langue",
  tools: "Outils",

  stopped: "En pause. Reprendre",
  speedBadge: (speed: string) => `Vitesse ×${speed}`,
  playFromHere: "Jouer à partir d’ici",
  backToNow: "Revenir au présent",
  rewoundHint: "Tu revois une partie. Choisis « Jouer à partir d’ici » pour prendre la main.",
  erasedHint: "La suite est effacée. Tu peux la récupérer dans les outils.",

  gameStopped: (title: string) => `Le jeu « ${title} » s’est arrêté`,
  startAgain: "Recommencer",
  faultyChange: "La dernière modification contient une erreur",
  playLastGood: "Jouer à la dernière version sans erreur",
  newBuild:
    "Une nouvelle version est prête, mais le navigateur ne peut pas conserver la partie. Recharge la page.",

  waiting: (count: number, reason: string) =>
    `${count} ${count === 1 ? "sauvegarde" : "sauvegardes"} en attente : ${reason}`,
  setAside: (name: string) =>
    `Un autre simulateur a modifié « ${name} » entre-temps. Ta version est dans le dossier des sauvegardes : ${name}.unsent.`,

  time: "Temps",
  timeline: "Ligne du temps",
  stepBack: "‹ Image",
  stepBackLabel: "Reculer d’une image",
  step: "Image ›",
  stepLabel: "Avancer d’une image",
  pause: "Pause",
  play: "Lecture",
  speed: "Vitesse",
  undoErasure: "Récupérer la partie effacée",

  recordAndReplay: "Enregistrer et revoir",
  saveScenario: "Enregistrer le scénario",
  openFile: "Ouvrir…",
  openFileHint: "Un scénario ou une cartouche. Tu peux aussi déposer le fichier sur la page.",
  replay: "Revoir",
  backToMyGame: "Revenir à ma partie",
  savePng: "Image PNG",
  saveGif: "Animation GIF",
  gifLength: "Durée de l’animation",
  lastSeconds: (seconds: number) => `${seconds} secondes`,
  preparing: (name: string) => `${name} : préparation…`,
  passed: (name: string) => `${name} : réussi`,
  playingOn: (name: string) => `${name} : tu as pris la main. Cette partie n’est pas sauvegardée.`,
  tooLong: "Un scénario ne peut pas dépasser 24 heures. Reviens en arrière, puis enregistre-le.",
  tooLarge: (name: string) => `${name} : un scénario ou une cartouche ne peut pas dépasser 16 Mio`,
  unreadable: (name: string) => `${name} : impossible de lire ce fichier`,
  badCartridge: (name: string, reason: string) => `${name} : ${reason}`,
  gameAbsent: (name: string, game: string) =>
    `Le fichier ${name} est destiné au jeu « ${game} », qui ne figure pas sur cette page.`,
  isPicture: (name: string) =>
    `${name} est une image. Pour l’utiliser dans un jeu, place-la dans le dossier du jeu. La page n’ouvre que les scénarios et les cartouches.`,
  isOther: (name: string) => `${name} n’est ni un scénario ni une cartouche.`,

  droppedCartridges: "Cartouches ajoutées",
  remove: "Retirer",
  replaced: (title: string, old: string) =>
    `Le jeu « ${title} » remplace « ${old} » et reprend ses sauvegardes.`,
  notKept: (title: string) =>
    `Le navigateur ne peut pas conserver « ${title} ». Si tu recharges la page, ajoute de nouveau cette cartouche.`,
  dropOutdated: (title: string) => `Tes fichiers ont changé : ils remplacent la cartouche « ${title} ».`,

  log: "Journal",
  emptyLog: "Les lignes de console.log s’affichent ici.",

  board: "Carte",
  port: "Port série",
  anyPort: "port automatique",
  sendToBoard: "Envoyer sur la carte",
  builtIn: "Ce jeu est déjà sur toutes les cartes. Choisis l’un de tes jeux pour l’envoyer.",
  sending: (title: string, percent: number) => `Envoi du jeu « ${title} »… ${percent} %`,
  sent: (title: string, port: string) => `Le jeu « ${title} » est sur la carte (${port}).`,
  notSent:
    "Rien n’a été envoyé : ta dernière modification n’est pas dans la page. Corrige l’erreur, puis recommence.",

  inside: "Sous le capot",
  display: "Écran",
  desktop: "ordinateur",
  graph: "Pixels envoyés pour chacune des dernières images",
  load: (last: string, peak: string, limit: string) =>
    `Pixels envoyés : ${last} ; maximum ${peak} ; limite ${limit}`,
  outlines: "Entourer ce qui est redessiné",

  controls: "Clavier et manette",
  pressAKey: "appuie…",
  remapHint: "Choisis un bouton, puis appuie sur une touche du clavier ou de la manette.",
  usualKeys: "Rétablir les touches par défaut",
  space: "Espace",
  enter: "Entrée",
  padButton: (number: number) => `bouton ${number}`,
  padAxis: (number: number, sign: string) => `axe ${number}${sign}`,
});
