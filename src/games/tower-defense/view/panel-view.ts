import { Colour, SCREEN_HEIGHT, SCREEN_WIDTH, type Scene, type SceneNode } from "../../../index.js";
import { Cancel, type Controls, List } from "../controls/controls.js";
import { Hint } from "../controls/places.js";
import { TowerKind } from "../data/figures.js";
import { type Battle, Outcome } from "../rules/battle.js";
import { Offer } from "../rules/market.js";
import { Refusal } from "../rules/player.js";
import type { Words } from "../text/words.js";
import { ForecastView } from "./forecast-view.js";
import { Arena } from "./layout.js";
import { MarketView } from "./market-view.js";
import { ShopView } from "./shop-view.js";
import { StatusView } from "./status-view.js";
import { cardOf } from "./tower-card.js";

/** All that is around the arena. A frame rewrites only the parts whose subject has changed. */
export class PanelView {
  readonly #status: StatusView;
  /** The kind of tower whose card is shown. */
  described = -1;
  #shownTrade = -1;
  #shownFocus = -1;
  #shownCoins = -1;
  #shownWave = -1;
  #shownHint = "";
  /** By kind, until the next bonus. */
  readonly #cards: (readonly string[] | undefined)[] = new Array(Cancel.Shop);
  readonly #shop: ShopView;
  readonly #forecast: ForecastView;
  readonly #market: MarketView;
  readonly #hint: SceneNode;

  constructor(
    private readonly scene: Scene,
    private readonly battle: Battle,
    private readonly controls: Controls,
    private readonly words: Words,
    heading: string,
  ) {
    // These cut off whatever strays from the arena.
    scene.box(Arena.Side, 0, SCREEN_WIDTH - Arena.Side, SCREEN_HEIGHT, Colour.Black);
    scene.box(0, Arena.Bottom + 2, SCREEN_WIDTH, SCREEN_HEIGHT - Arena.Bottom, Colour.Black);
    this.#status = new StatusView(scene, battle, heading);
    this.#shop = new ShopView(scene, battle.level.units.towers, words);
    this.#forecast = new ForecastView(scene, words);
    this.#market = new MarketView(scene);
    this.#hint = scene.text(Hint.Left, Hint.Top, "", Colour.Grey, 1, Hint.Columns);
  }

  /** Returns whether the cursor, the choice, the card or the market has changed. */
  update(): boolean {
    const battle = this.battle;
    const controls = this.controls;
    const words = this.words;
    this.#status.update();
    if (battle.player.coins !== this.#shownCoins) {
      this.#shownCoins = battle.player.coins;
      this.#shop.drawPrices(this.#shownCoins);
    }
    if (battle.waves.index !== this.#shownWave) {
      this.#shownWave = battle.waves.index;
      this.#status.drawWave(words);
      this.#forecast.draw(battle.waves.kindsOfNext(), battle.level.units.enemies);
    }
    const trade = controls.trade;
    if (trade !== this.#shownTrade) {
      this.#shownTrade = trade;
      this.described = -1;
      this.#cards.fill(undefined);
      this.#market.drawOffers(battle.market, words);
      this.#status.drawInventory();
    }
    const standing = controls.standing;
    const described = standing < 0 || controls.armed ? controls.selected : standing;
    if (described !== this.described) {
      this.described = described;
      this.#shownFocus = -1;
      const card = this.#cards[described] ?? cardOf(words, described, battle);
      this.#cards[described] = card;
      this.#shop.drawCard(card);
    }
    const hint = hintOf(words, battle, controls, standing);
    if (hint !== this.#shownHint) {
      this.#shownHint = hint;
      this.scene.setText(this.#hint, hint);
      this.scene.setColour(this.#hint, controls.refusal === Refusal.None ? Colour.Grey : Colour.Sand);
    }

    const choice = (controls.choice << 3) | (controls.list << 1) | (controls.armed ? 1 : 0);
    const focus = (controls.cursor << 12) | (controls.selected << 8) | choice;
    if (focus === this.#shownFocus) return false;
    this.#shownFocus = focus;
    this.#shop.drawSelection(controls);
    if (battle.market.merchants > 0) this.#market.drawSelection(controls, words);
    return true;
  }
}

/** What the buttons do now, or why they did nothing. */
function hintOf(words: Words, { market, outcome }: Battle, controls: Controls, standing: number): string {
  const { list, choice, refusal } = controls;
  if (outcome !== Outcome.Open) return "";
  if (refusal !== Refusal.None) return words.refusals[refusal];
  if (list === List.Shop) return choice === Cancel.Shop ? words.cancelHint : words.shopHint;
  if (list === List.Offers) {
    if (choice === Cancel.Offers) return words.cancelHint;
    return choice === Offer.Gift ? words.giftHint : words.bonusHints[market.bonuses[choice]];
  }
  if (controls.onOffers) return words.offersHint;
  if (standing === TowerKind.Railgun) return words.railgunHint;
  if (market.merchants > 0) return words.merchantHint;
  if (standing >= 0) return words.takenTileHint;
  return controls.site < 0 ? "" : controls.armed ? words.armedHint : words.freeTileHint;
}
