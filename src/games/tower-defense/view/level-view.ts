import type { Image } from "../../../graphics/art.js";
import { Colour } from "../../../graphics/palette.js";
import type { Scene, SceneNode } from "../../../graphics/scene.js";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../graphics/scene-format.js";
import { EnemyKind } from "../campaign.js";
import type { Controls } from "../controls.js";
import type { Battle } from "../rules/battle.js";
import { Bonus, Refusal } from "../rules/player.js";
import { Slot } from "../rules/squad.js";
import { ART } from "./art/atlas.js";
import { BubblesView } from "./bubbles-view.js";
import { CursorView } from "./cursor-view.js";
import type { Effects } from "./effects.js";
import { EffectsView } from "./effects-view.js";
import { ForecastView } from "./forecast-view.js";
import { hintOf } from "./hints.js";
import { Arena, type BoardLayout, Hint, halfOf } from "./layout.js";
import { MarketView } from "./market-view.js";
import { ShopView } from "./shop-view.js";
import { SquadView } from "./squad-view.js";
import { StatusView } from "./status-view.js";

/** The level's screen. It lays out every node once; a frame then rewrites only those whose subject changed. */
export class LevelView {
  readonly #battle: Battle;
  readonly #controls: Controls;
  readonly #towers: SquadView;
  readonly #enemies: SquadView;
  readonly #effects: EffectsView;
  readonly #bubbles: BubblesView;
  readonly #status: StatusView;
  readonly #shop: ShopView;
  readonly #forecast: ForecastView;
  // What the panels last showed, each packed into a number.
  #shownTrade = -1;
  #shownFocus = -1;
  #shownKind = -1;
  #shownHint: string | undefined;
  readonly #cursor: CursorView;
  readonly #market: MarketView;
  readonly #scene: Scene;
  readonly #layout: BoardLayout;
  readonly #king: SceneNode;
  readonly #hint: SceneNode;

  constructor(
    scene: Scene,
    layout: BoardLayout,
    battle: Battle,
    controls: Controls,
    effects: Effects,
    heading: string,
  ) {
    this.#scene = scene;
    this.#layout = layout;
    this.#battle = battle;
    this.#controls = controls;
    const { board, enemies } = battle;
    const { cast, tileSet } = layout;

    scene.clear(Colour.Black, ART);
    const images = new Uint8Array(board.tiles).map((tile) => tileSet.tiles + tile);
    scene.tiles(layout.left, layout.top, board.columns, images);
    this.#landmark(board.spawn, cast.cave);
    this.#landmark(board.base, cast.castle);
    this.#king = this.#landmark(board.base, cast.enemies + EnemyKind.MerchantKing);
    this.#towers = new SquadView(scene, layout, battle.towers, cast.towers);
    this.#enemies = new SquadView(scene, layout, enemies, cast.enemies, enemies.statuses);
    this.#cursor = new CursorView(scene, layout, battle, controls);
    this.#effects = new EffectsView(scene, layout, effects);
    // The panels are opaque and come later, so they cut off whatever strays from the arena.
    scene.box(Arena.Side, 0, SCREEN_WIDTH - Arena.Side, SCREEN_HEIGHT, Colour.Black);
    scene.box(0, Arena.Bottom + 2, SCREEN_WIDTH, SCREEN_HEIGHT - Arena.Bottom, Colour.Black);
    this.#status = new StatusView(scene, battle, heading);
    this.#shop = new ShopView(scene, battle, controls);
    this.#forecast = new ForecastView(scene, battle.waves);
    this.#market = new MarketView(scene, battle.market, controls);
    this.#hint = scene.text(Hint.Left, Hint.Top, "", Colour.Grey, 1, Hint.Columns);
    this.#bubbles = new BubblesView(scene, layout, battle);
  }

  update(): void {
    this.#updatePanels();
    this.#status.update();
    this.#shop.update();
    this.#forecast.update();
    this.#towers.update();
    this.#enemies.update();
    this.#effects.update(this.#battle.now);
    this.#bubbles.update();
  }

  #updatePanels(): void {
    const battle = this.#battle;
    const controls = this.#controls;
    const market = battle.market;
    // It grows when a merchant lays out his offers and when the last one leaves, and so with each bonus.
    const trade = market.visits * 2 + (market.merchants > 0 ? 0 : 1);
    if (trade !== this.#shownTrade) {
      this.#shownTrade = trade;
      this.#shownFocus = this.#shownKind = -1;
      this.#drawTrade();
    }
    const site = controls.site;
    const tower = site === Slot.None ? Slot.None : battle.towerOn(site);
    const standing = tower === Slot.None ? Slot.None : battle.towers.kinds[tower];
    const described = standing === Slot.None || controls.armed ? controls.selected : standing;
    if (described !== this.#shownKind) {
      this.#shownKind = described;
      this.#shownFocus = -1;
      this.#shop.drawFigures(described);
    }

    const choice = (controls.choice << 3) | (controls.list << 1) | (controls.armed ? 1 : 0);
    const focus = (controls.cursor << 12) | (controls.selected << 8) | choice;
    if (focus !== this.#shownFocus) {
      this.#shownFocus = focus;
      this.#cursor.draw(described);
      this.#shop.drawSelection();
      this.#market.drawSelection();
    }

    const hint = hintOf(battle, controls, standing);
    if (hint !== this.#shownHint) {
      this.#shownHint = hint;
      this.#scene.setText(this.#hint, hint);
      this.#scene.setColour(this.#hint, controls.refusal === Refusal.None ? Colour.Grey : Colour.Sand);
    }
  }

  #drawTrade(): void {
    const { market, player } = this.#battle;
    const cast = this.#layout.cast;
    this.#scene.show(this.#king, market.merchants > 0);
    this.#towers.images = player.inventory[Bonus.Regeneration] > 0 ? cast.regeneratingTowers : cast.towers;
    this.#market.drawOffers();
    this.#status.drawInventory();
  }

  #landmark(tile: number, image: Image): SceneNode {
    const layout = this.#layout;
    const board = this.#battle.board;
    const half = halfOf(layout.cast.side);
    return this.#scene.sprite(
      layout.screenX(board.centreX(tile)) - half,
      layout.screenY(board.centreY(tile)) - half,
      image,
    );
  }
}
