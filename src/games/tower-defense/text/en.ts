/** Lines that stay in flash. */
export const list = <Line>(...lines: Line[]): readonly Line[] => Object.freeze(lines);

// biome-ignore format: a list to a line or two
export const en = Object.freeze({
  pickGame: "Pick a game",
  newGame: "New game",
  deleteSave: "Delete a save",
  deleteWhich: "Delete which save?",
  deleteForGood: (slot: number) => `Delete save ${slot} for good?`,
  keepIt: "No, keep it",
  deleteIt: "Yes, delete it",
  back: "Back",
  savesHint: "▲▼ Choose   Restart: go",
  progress: (level: number, wave: number) => `Level ${level}, wave ${wave}`,
  campaignWon: "Campaign won",
  otherVersion: "other version",
  draft: "draft",
  savesFull: "All 8 saves are in use: delete one first",
  notSaved: "Not saved: all the save slots are taken",
  campaignDamaged: "The campaign is damaged: install it again",
  /** By `SaveStatus`: the words in the list, and the reason for not starting it. */
  damaged: list("Damaged", "This save is damaged, and cannot be played"),
  newer: list("From a newer version", "A newer Quadcade made this save: it is kept"),
  "campaign-absent": list("Campaign absent", "Its campaign is not loaded: the save is kept"),
  "campaign-changed": list("Campaign changed", "Its campaign has changed: the save is kept"),

  level: (level: number, count: number) => `Level ${level}/${count}`,
  levelTitles: list("Sunny Lane", "Windy Hill", "Ember Market", "Crab Cove", "Muddy Marsh", "Drum Parade",
    "Dragon Keep", "Iron Summit"),
  baseFell: "The base fell",
  inWave: (wave: number, count: number) => `in wave ${wave} of ${count}`,
  levelWon: "Level won!",
  hpLeft: (hp: number) => `with ${hp} HP left`,
  levelLost: "Level lost",
  tryAgain: "Restart: try again",
  victory: "★ VICTORY ★",
  wonEveryLevel: "You have won every level of",
  backToSaves: "Restart: back to the saves",

  wave: (wave: number, count: number) => `Wave ${wave}/${count}`,
  nextWave: "Next wave",
  cancel: "× Cancel",
  /** By `TowerKind`, as `traits` is. */
  towers: list("Archer", "Wind Caster", "Water Caster", "Earth Caster", "Fire Caster", "Ice Caster", "Poison Caster",
    "Gold Digger", "Railgun"),
  traits: list("Hits the leader", "Hits from afar", "Hits the leader", "Splashes wide", "Splashes fast",
    "Freezes a group", "Poisons for good", "A coin each hit", "You aim and fire"),
  elements: list("Water beats fire", "Fire beats earth", "Earth beats air", "Air beats water", "No element"),
  decimalMark: ".",
  hp: "HP",
  attack: "Hit",
  every: (seconds: string) => `Every ${seconds} s`,
  onDemand: "At each press",
  range: "Range",
  anyRange: "Any range",

  kingOffers: "The King offers:",
  notNow: "× Not now",
  /** By `Bonus`, as `bonusHints` is. */
  bonuses: list("Hit +10%", "Rate +10%", "Range +10%", "HP +25%", "Slow foes", "Regenerate"),
  gift: (coins: number) => `${coins} coins`,
  free: "free",

  freeTileHint: "▲▼ Pick a tile   Restart: open the shop",
  armedHint: "Click a free tile to build   Restart: open the shop",
  takenTileHint: "▲▼ Pick another tile",
  railgunHint: "Restart: fire!   Or click on an enemy",
  merchantHint: "▲▼ The King has offers: go past the last tile",
  offersHint: "Restart: see the King's offers",
  shopHint: "▲▼ Pick a tower   Restart: buy it   (paused)",
  cancelHint: "Restart: back to the fight",
  giftHint: "Restart: take the coins, for free",
  bonusHints: list("Restart: all towers hit 10% harder", "Restart: all towers attack 10% faster",
    "Restart: all towers reach 10% further", "Restart: all towers get 25% more HP",
    "Restart: all enemies walk 10% slower", "Restart: all towers mend 1 HP a second"),
  /** By `Refusal`. */
  refusals: list("", "Not enough coins", "This tile is taken", "No more than 96 towers can stand at once",
    "You have five of those already", "Click a tower in the shop, then a tile"),

  /** By `Voice`. */
  speech: list(
    list("Are we there yet?", "I smell cake!", "Left, right, left!", "Who has the map?", "My feet hurt.",
      "Nice towers!", "Wait for me!", "Is this a picnic?", "I forgot my hat.", "Mum, look at me!"),
    list("Don't shoot! Sale!", "Mind the crown!", "Bargains, ho!", "Hurt me, pay more!"),
    list("BEEP. BOOP. BOOM.", "TOWERS ARE SNACKS", "I NEED NO NAP", "HUG MODE: OFF", "OIL BREAK LATER")),

  previous: "previous",
  next: "next",
  /** By `Action`. */
  actions: list("choose", "shop", "offers", "fire", "buy", "take", "cancel", "try again", "saves"),
});
