import { Scene } from "../../state/scene";
import { startState } from "../../state/state";
import type { Story } from "../../turn/story";
import { ALWAYS, type Change, type Rule } from "../../world/logic";
import { type Entity, PLAYER } from "../../world/model";
import { allows, fitsObjects, isOnVerbs, overlap, verbsOf } from "./filters";
import { Footprint } from "./footprint";
import { gainsObject } from "./grammars";
import { isHolder, isMove, type Survey } from "./survey";

const IDLE_VERBS = ["wait", "look", "inventory"];
/** Verbs that work as well on the player, or on nothing, as on any thing. */
const UNDEMANDING = new Set([...IDLE_VERBS, "go", "examine", "read", "search"]);

/**
 * How much to leave out. "lenient" leaves out weight that the player need never pick up; "strict" counts
 * it; "all" counts every thing and tries every command.
 */
export type Care = "lenient" | "strict" | "all";

/** The variables and rules on which the end of a game can depend. All else is left out of every search. */
export class Relevance extends Footprint {
  readonly story: Story;
  /** Rules that can change a variable that counts. */
  readonly active = new Set<Rule>();
  /** Those, and rules that can stand in the way of a command that counts. */
  readonly live = new Set<Rule>();
  /** The characters who move by themselves, and count. */
  walkers: readonly Entity[] = [];
  /** No command stands in for another, so all are tried. */
  triesAll: boolean;
  /** A verb that lets a turn pass and does nothing else, if that can matter. */
  idle: string | undefined;

  constructor(
    readonly survey: Survey,
    private readonly care: Care,
  ) {
    super();
    this.story = survey.story;
    this.triesAll = care === "all";
    this.readFixtures();
    const extent = (): number => this.size + this.live.size + this.active.size + Number(this.triesAll);
    for (let before = -1; before < extent(); ) {
      before = extent();
      this.growRules();
      this.growThings();
      // These compare rules in pairs, so they wait until the rest has settled.
      if (before < extent()) continue;
      this.walkers = this.story.walkers.filter(({ id }) => this.things.has(id));
      this.growObstacles();
      this.findStandIns();
    }
  }

  /** Whether turns are counted, by the engine or by rules. */
  get hasClock(): boolean {
    return this.quantities.has("turn") || [...this.active].some(({ phase }) => phase === "turn");
  }

  get timeMatters(): boolean {
    return this.hasClock || this.walkers.length > 0;
  }

  /** Whether the seed can change anything that counts. */
  get hasChance(): boolean {
    const scatters = this.survey.changes.some((change) => change.kind === "scatter" && this.feels(change));
    return scatters || this.walkers.some(({ moves }) => moves === "wander");
  }

  /** Whether a player could be trapped by weight that was left out, since it can't always be put down. */
  get hidesBurden(): boolean {
    const { story, survey } = this;
    const burdens = [...survey.portable].filter((id) => !this.things.has(id) && survey.thing(id).weight > 0);
    if (!survey.limitBinds || burdens.length === 0) return false;
    const isDanger = (change: Change): boolean =>
      change.kind === "lose" || (isMove(change) && change.thing === PLAYER);
    const isBurden = new Set(burdens);
    return (
      (this.timeMatters && survey.changes.some(isDanger)) ||
      survey.changes.some((change) => change.kind === "set" && isBurden.has(change.thing)) ||
      [...this.things].some((id) => isHolder(survey.thing(id)) && !survey.staysPut(survey.thing(id))) ||
      story.rules.some(
        (rule) =>
          rule.phase === "instead" &&
          verbsOf(story, rule).some((verb) => verb === "drop" || verb === "take-off") &&
          burdens.some((id) => allows(rule.items, id)),
      )
    );
  }

  private readFixtures(): void {
    const { story, survey } = this;
    for (const { dark, exits } of story.rooms.values()) {
      this.read(dark);
      for (const { when, door } of exits) {
        this.read(when);
        if (door !== undefined) this.keep(door);
      }
    }
    this.follow(story.endings);
    if (survey.limitBinds) this.compare("limit", survey.totalWeight);
    for (const thing of story.things.values()) {
      if (thing.light && survey.hasDarkness) {
        this.keep(thing.id);
        this.switches.add(thing.id);
      }
      const holder = story.things.get(thing.start.holder ?? "");
      const isForced = survey.moved.has(thing.id) || (holder !== undefined && !survey.staysPut(holder));
      const canBurden = isForced || (this.care !== "lenient" && !thing.fixed);
      if (survey.limitBinds && thing.weight > 0 && canBurden) this.keep(thing.id);
    }
    // An ending that holds at the start comes with the first command, whatever that is.
    const start = new Scene(story, startState(story, 0));
    if (story.endings.some((ending) => ending.kind === "if" && start.holds(ending.test)))
      this.triesAll = true;
    if (story.rules.some(({ items, targets }) => [...items, ...targets].includes(PLAYER)))
      this.triesAll = true;
  }

  private follow(changes: readonly Change[]): void {
    for (const change of this.felt(changes)) this.readFor(change, (id) => this.story.things.has(id));
  }

  private growRules(): void {
    for (const rule of this.story.rules) {
      if (
        (this.triesAll && rule.phase === "instead") ||
        this.care === "all" ||
        rule.changes.some((change) => this.feels(change))
      ) {
        this.follow(rule.changes);
        if (!this.active.has(rule)) this.activate(rule);
      }
    }
  }

  private growObstacles(): void {
    for (const rule of this.story.rules) {
      if (rule.phase !== "instead" || this.live.has(rule) || !this.standsInTheWay(rule)) continue;
      this.live.add(rule);
      this.read(rule.test);
    }
  }

  private activate(rule: Rule): void {
    const { story } = this;
    this.active.add(rule);
    this.live.add(rule);
    this.read(rule.test);
    for (const id of [...rule.items, ...rule.targets]) this.keep(id);
    const verbs = verbsOf(story, rule);
    if (verbs.includes("search")) for (const id of rule.items) this.keepExhibits(this.survey.thing(id));
    if (rule.phase !== "after") return;
    if (verbs.some((verb) => verb.startsWith("switch-"))) for (const id of rule.items) this.switches.add(id);
    if (rule.items.length === 0 && verbs.some((verb) => !UNDEMANDING.has(verb))) this.triesAll = true;
    if (rule.targets.length === 0 && verbs.includes("show"))
      for (const { id, kind } of story.things.values()) if (kind === "character") this.keep(id);
  }

  // `search` must open a glass case only if nothing at all is seen in it.
  private keepExhibits({ id: showcase, container, transparent }: Entity): void {
    if (!container || !transparent) return;
    const { portable, moved } = this.survey;
    for (const { id, kind, start } of this.story.things.values())
      if (kind === "item" && (start.holder === showcase || portable.has(id) || moved.has(id))) this.keep(id);
  }

  private standsInTheWay(rule: Rule): boolean {
    const { story } = this;
    const items = rule.items.length > 0 ? rule.items.filter((id) => this.things.has(id)) : [...this.things];
    const bars = (verb: string): boolean =>
      verb === "go" || items.some((id) => this.alters(verb, this.survey.thing(id), rule.targets));
    return (
      verbsOf(story, rule).some(bars) ||
      [...this.active].some((other) => isOnVerbs(other) && overlap(story, rule, other))
    );
  }

  /** Whether a built-in verb can, by itself, change this thing. */
  alters(verb: string, thing: Entity, targets: readonly string[] = []): boolean {
    const { survey } = this;
    const isPortable = survey.portable.has(thing.id);
    if (/^(take|drop|take-off|put-in|put-on)$/.test(verb)) return isPortable;
    if (verb === "give")
      return targets.length === 0
        ? isPortable
        : targets.some((id) => survey.thing(id).accepts.includes(thing.id));
    if (verb === "open" || verb === "close") return thing.openable;
    if (verb === "lock" || verb === "unlock") return thing.key !== undefined;
    if (verb === "switch-on" || verb === "switch-off") return thing.switchable && this.switches.has(thing.id);
    return (verb === "wear" && thing.wearable) || (verb === "eat" && thing.edible);
  }

  private growThings(): void {
    const { story, survey } = this;
    const hasPortable = [...this.things].some((id) => survey.portable.has(id));
    for (const thing of story.things.values()) {
      const counts =
        this.triesAll ||
        (hasPortable && isHolder(thing)) ||
        (thing.weight > 0 && this.quantities.has("weight") && !survey.staysPut(thing)) ||
        thing.accepts.some((id) => this.things.has(id));
      if (counts) this.keep(thing.id);
      if (this.triesAll && thing.switchable) this.switches.add(thing.id);
    }
    for (const id of this.things) {
      const { start, key, movesWhen, moves } = survey.thing(id);
      if (start.holder !== null && story.things.has(start.holder)) this.keep(start.holder);
      if (key !== undefined) this.keep(key);
      if (moves !== "stay" && movesWhen !== ALWAYS) this.read(movesWhen);
    }
  }

  // A command on a thing that is left out still takes a turn, and holds up the characters that it names.
  private findStandIns(): void {
    if (!this.timeMatters) return;
    const { story, walkers } = this;
    const isPlain = (verb: string, item?: string, target?: string): boolean =>
      story.verbs.get(verb)?.free === false &&
      !story.rules.some(
        (rule) =>
          (rule.refuse !== undefined || this.active.has(rule)) &&
          fitsObjects(story, rule, verb, item, target),
      );
    this.idle = IDLE_VERBS.find((verb) => isPlain(verb));
    const canHoldUp = ({ id }: Entity): boolean =>
      isPlain("examine", id) && walkers.every((other) => other.id === id || isPlain("show", id, other.id));
    if (this.idle === undefined || !walkers.every(canHoldUp)) this.triesAll = true;
    // "Take the gem for Ann" both takes it and holds her up, which no two commands can stand in for.
    if (walkers.length > 0 && [...story.verbs.values()].some(gainsObject)) this.triesAll = true;
  }
}
