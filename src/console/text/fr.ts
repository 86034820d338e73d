export const fr = Object.freeze({
  paused: "Pause",
  resume: "Reprendre",
  sound: "Son",
  on: "oui",
  off: "non",
  language: "Langue",
  languageName: "français",
  menuHint: "▲▼ choisir    Restart : valider",
  resetOpensMenu: "Reset ouvre le menu",
  lacksButtons: "boutons manquants",
  best: (score: number) => `Record : ${score}`,
  stopped: (title: string, reason: string) => `Le jeu « ${title} » s’est arrêté. ${reason}`,

  testScreen: "Écran de test",
  testColours: Object.freeze(["Rouge", "Vert", "Bleu", "Jaune", "Blanc", "Gris", "Ardoise"]),
  testButtons: Object.freeze(["HAUT", "BAS", "RESTART", "RESET"]),
  pressed: "appuyé",
  open: "relâché",
  testHint: "Maintiens ▲ et ▼ pour le menu",

  previous: "précédent",
  next: "suivant",
  choose: "valider",

  damagedSave: (name: string) => `La sauvegarde « ${name} » est abîmée`,
  newerSave: "Non enregistré : la sauvegarde est plus récente",
  storeRefused: "Non enregistré : mémoire pleine ou protégée",
});
