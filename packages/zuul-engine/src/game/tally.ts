import type { SceneMaker } from "../rules/draft";
import { Scene } from "../state/scene";
import type { State } from "../state/state";
import { changedKeys } from "../state/table";
import { type Model, PLAYER, rounded } from "../world/model";

/** Scenes that keep a running total of the load, so that "take all" does not weigh it afresh for each thing. */
export function tallyingScenes(model: Model): SceneMaker {
  const tally = new Tally();
  return (state) => new TallyingScene(model, state, tally);
}

class Tally {
  private scene: Scene | undefined;
  private load = 0;

  loadIn(scene: Scene): number {
    const change = this.scene && changeOfLoad(this.scene, scene);
    this.load = change === undefined ? scene.exactWeightOf(PLAYER) : this.load + change;
    this.scene = scene;
    return this.load;
  }
}

/** Undefined if several items have moved, since one may be inside another. */
function changeOfLoad(before: Scene, after: Scene): number | undefined {
  const [moved, another] = changedKeys(before.state.things, after.state.things).filter(
    (id) => after.item(id).kind === "item" && before.holderOf(id) !== after.holderOf(id),
  );
  if (moved === undefined) return 0;
  if (another !== undefined) return undefined;
  const sign = Number(after.isWithin(moved, PLAYER)) - Number(before.isWithin(moved, PLAYER));
  return sign * after.exactWeightOf(moved);
}

class TallyingScene extends Scene {
  constructor(
    model: Model,
    state: State,
    private readonly tally: Tally,
  ) {
    super(model, state);
  }

  override weightOf(id: string): number {
    return id === PLAYER ? rounded(this.tally.loadIn(this)) : super.weightOf(id);
  }
}
