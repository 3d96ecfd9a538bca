import type { Action } from "../../rules/events";
import type { Scene } from "../../state/scene";
import { isSlot } from "../../world/grammar";
import { ALWAYS, type Rule, type Test } from "../../world/logic";
import { type Entity, PLAYER } from "../../world/model";
import { COMPASS, file } from "../../world/words";
import { allows, isOnVerbs, verbsOf } from "./filters";
import type { Relevance } from "./relevance";
import { isHolder } from "./survey";

const ROLES = ["item", "target", "exit", "topic"] as const;
const FILTER_OF = { item: "items", target: "targets", exit: "exits", topic: "topics" } as const;
const DIRECTIONS = [...new Set(COMPASS.values())];
const OTHER_TOPIC = "zzyzx";
const NO_GAP = [undefined];

type Role = (typeof ROLES)[number];
/** A verb, and the gaps of one way to say it. */
type Form = readonly [verb: string, roles: readonly Role[]];

export const textOf = ({ verb, item, target, exit, topic }: Action): string =>
  `${verb}\n${item}\n${target}\n${exit}\n${topic}`;

/** Lists the commands that can change something that counts. One stands in for all that act alike. */
export class Moves {
  private readonly shelves = new Map<string | undefined, Rule[]>();
  private readonly forms = new Map<Rule, readonly Form[]>();
  private readonly topics: readonly string[];
  private readonly walkers: readonly Entity[];

  /** `isTimed` is false for a search to which it is all the same whether a command holds a character up. */
  constructor(
    private readonly relevance: Relevance,
    isTimed = true,
  ) {
    const { story, active, triesAll } = relevance;
    this.walkers = isTimed ? relevance.walkers : [];
    this.topics = [OTHER_TOPIC, ...new Set(story.rules.flatMap(({ topics }) => topics))];
    const verbs = [...story.verbs.keys()];
    const blank = { except: [], items: [], targets: [], exits: [], topics: [], rooms: [], changes: [] };
    const catchAll: Rule = {
      ...blank,
      phase: "after",
      verbs,
      test: ALWAYS,
      refuse: undefined,
      blocker: undefined,
    };
    for (const rule of triesAll ? [catchAll] : [...active].filter(isOnVerbs)) {
      const subjects = [rule.items, rule.targets, rule.rooms].find(({ length }) => length > 0) ?? [undefined];
      for (const subject of subjects) file(this.shelves, subject, rule);
      this.forms.set(
        rule,
        verbsOf(story, rule).flatMap((verb) =>
          this.formsOf(rule, verb).slice(0, isTimed || rule.phase === "after" ? undefined : 1),
        ),
      );
    }
  }

  /** Everything worth trying in a scene. */
  all(scene: Scene): Action[] {
    const things = this.inScope(scene);
    const ruled = this.ruled(scene, things, (test) => scene.holds(test));
    const moves = [...this.walks(scene), ...this.handling(scene, things), ...ruled, ...this.pauses(things)];
    return ruled.length > 0 ? [...new Map(moves.map((move) => [textOf(move), move])).values()] : moves;
  }

  inScope(scene: Scene): Entity[] {
    return scene.scope().filter(({ id }) => this.relevance.things.has(id));
  }

  walks(scene: Scene): Action[] {
    return scene.exits().map(({ key }) => ({ verb: "go", exit: key }));
  }

  /** Ways to let a turn pass, with and without holding up the characters at hand. */
  pauses(things: readonly Entity[]): Action[] {
    const { idle } = this.relevance;
    if (idle === undefined) return [];
    const present = this.walkers.filter((walker) => things.includes(walker)).map(({ id }) => id);
    return [
      { verb: idle },
      ...present.map((item) => ({ verb: "examine", item })),
      ...present.flatMap((item, at) =>
        present.slice(at + 1).map((target) => ({ verb: "show", item, target })),
      ),
    ];
  }

  /** What built-in verbs can do to these things at once, with no implicit step. */
  handling(scene: Scene, things: readonly Entity[]): Action[] {
    const moves: Action[] = [];
    for (const thing of things) {
      const { id: item, key } = thing;
      const { holder, worn, open, locked, on } = scene.standing(item);
      const add = (verb: string, target?: string): void => {
        if (this.relevance.alters(verb, thing))
          moves.push(target === undefined ? { verb, item } : { verb, item, target });
      };
      if (!locked) add(open ? "close" : "open");
      if (key !== undefined && !open && scene.holderOf(key) === PLAYER) add(locked ? "unlock" : "lock", key);
      add(on ? "switch-off" : "switch-on");
      if (holder === PLAYER || thing.fixed) add("eat");
      if (holder !== PLAYER) add("take");
      else if (worn) add("take-off");
      else {
        add("wear");
        add("drop");
        for (const other of things) {
          if (other !== thing && isHolder(other)) add(other.container ? "put-in" : "put-on", other.id);
          if (other.accepts.includes(item)) add("give", other.id);
        }
      }
    }
    return moves;
  }

  /** The commands on these things that may set off a rule. */
  ruled(scene: Scene, things: readonly Entity[], mayHold: (test: Test) => boolean): Action[] {
    const moves: Action[] = [];
    const tried = new Set<Rule>();
    for (const subject of [undefined, scene.room, ...things.map(({ id }) => id)]) {
      for (const rule of this.shelves.get(subject) ?? []) {
        if (tried.has(rule) || !allows(rule.rooms, scene.room)) continue;
        tried.add(rule);
        if (rule.phase === "instead" && !mayHold(rule.test)) continue;
        for (const [verb, roles] of this.forms.get(rule) ?? []) {
          const fill = (role: Role): readonly (string | undefined)[] =>
            roles.includes(role) ? this.fillers(scene, things, rule, verb, role) : NO_GAP;
          const [targets, exits, topics] = [fill("target"), fill("exit"), fill("topic")];
          for (const item of fill("item"))
            for (const target of targets)
              for (const exit of exits)
                for (const topic of topics) moves.push({ verb, item, target, exit, topic });
        }
      }
    }
    return moves;
  }

  private fillers(
    scene: Scene,
    things: readonly Entity[],
    rule: Rule,
    verb: string,
    role: Role,
  ): readonly string[] {
    const filter = rule[FILTER_OF[role]];
    if (role === "topic")
      return filter.length > 0 ? filter : rule.phase === "after" ? this.topics : [OTHER_TOPIC];
    if (role === "exit") {
      const keys = new Set([...scene.exits().map(({ key }) => key), ...DIRECTIONS]);
      return [...keys].filter((key) => allows(filter, key));
    }
    if (filter.length > 0) return filter.filter((id) => things.some((thing) => thing.id === id));
    // To an `instead` rule that names no object, one object is like another, and the player is always at hand.
    const differs = (thing: Entity): boolean =>
      rule.phase === "after" || this.walkers.includes(thing) || (verb.startsWith("put-") && isHolder(thing));
    return [PLAYER, ...things.filter(differs).map(({ id }) => id)];
  }

  private formsOf(rule: Rule, verb: string): Form[] {
    const forms = new Map<string, Form>();
    for (const pattern of this.relevance.story.verbs.get(verb)?.patterns ?? []) {
      const slots = pattern.filter(isSlot);
      const roles = ROLES.filter((role) => slots.some((slot) => slot.role === role));
      if (ROLES.every((role) => roles.includes(role) || rule[FILTER_OF[role]].length === 0))
        forms.set(roles.join(), [verb, roles]);
    }
    return [...forms.values()].sort((a, b) => a[1].length - b[1].length);
  }
}
