import { type State, withStanding } from "../../../state/state";
import { PLAYER } from "../../../world/model";
import { file } from "../../../world/words";
import { leadingTo } from "../exhaust";
import type { Space } from "../space";
import { type Ground, groundsOf } from "./ground";
import { isLimbo, Leak, limbo } from "./haze";
import { Parting } from "./parting";
import { type Branch, Rehearsal, TICK } from "./rehearsal";
import { type Venture, Ventures } from "./ventures";
import { Zone } from "./zone";

const MAX_ZONES = 60_000;

interface Node {
  readonly zone: Zone | undefined;
  /** The zones from some state of which a command may lead here. */
  readonly maybeFrom: Set<Node>;
  /** The zones from every state of which the player can get here. */
  readonly surelyFrom: Set<Node>;
}

const nodeOf = (zone?: Zone): Node => ({ zone, maybeFrom: new Set(), surelyFrom: new Set() });

const includes = <T>(outer: ReadonlySet<T> | undefined, inner: ReadonlySet<T>): boolean =>
  outer === inner || [...inner].every((member) => outer?.has(member));

/** A search of zones instead of states. It gives up as soon as something could be left out of reach. */
export class Roaming {
  /** Why it gave up. */
  obstacle: string | undefined;
  private readonly rehearsal: Rehearsal;
  private readonly groundOf: (state: State) => Ground;
  private readonly parting: Parting;
  private readonly nodes: Node[] = [];
  /** The zones that states are known to be in, by all but the room. */
  private readonly known = new Map<string, { rooms: ReadonlySet<string>; node: Node }[]>();
  private readonly won = nodeOf();
  private hopeful = new Set<Node>();

  constructor(
    private readonly space: Space,
    private readonly start: State,
  ) {
    this.rehearsal = new Rehearsal(space);
    this.parting = new Parting(space.relevance);
    this.groundOf = groundsOf(this.rehearsal);
  }

  /** "unsafe" says that some zone may have no win. Nothing is returned if nothing is proven. */
  *run(): Generator<void, "safe" | "unwinnable" | "unsafe" | undefined> {
    try {
      if (this.space.relevance.triesAll) throw new Leak("its rules can tell every command from every other");
      this.place(this.start);
      for (const node of this.nodes) yield* this.expand(node, node.zone as Zone);
    } catch (error) {
      if (!(error instanceof Leak)) throw error;
      this.obstacle = error.message;
      return undefined;
    }
    this.hopeful = leadingTo([this.won], ({ maybeFrom }) => maybeFrom);
    if (!this.hopeful.has(this.nodes[0] as Node)) return "unwinnable";
    const winning = leadingTo([this.won], ({ surelyFrom }) => surelyFrom);
    if (this.nodes.every((node) => winning.has(node))) return "safe";
    if (this.nodes.some((node) => !this.hopeful.has(node))) return "unsafe";
    this.obstacle = "a win depends on more than the player can be sure to arrange";
    return undefined;
  }

  /** After a finished run: whether a state is in a zone that has no win. */
  isDoomed(state: State): boolean {
    try {
      const node = this.find(new Zone(this.rehearsal, this.groundOf, state).state);
      return node !== undefined && !this.hopeful.has(node);
    } catch (error) {
      if (error instanceof Leak) return false;
      throw error;
    }
  }

  private find(state: State, print = this.space.prints.apartFromRoom(state)): Node | undefined {
    return this.known.get(print)?.find(({ rooms }) => rooms.has(state.room))?.node;
  }

  private place(state: State): Node {
    const { prints } = this.space;
    const print = prints.apartFromRoom(state);
    let node = this.find(state, print);
    if (node) return node;
    const zone = new Zone(this.rehearsal, this.groundOf, state);
    node = this.find(zone.state);
    if (!node) {
      node = nodeOf(zone);
      file(this.known, prints.apartFromRoom(zone.state), { rooms: zone.rooms, node });
      if (this.nodes.push(node) > MAX_ZONES)
        throw new Leak(`it has more than ${MAX_ZONES.toLocaleString("en")} stages of progress`);
    }
    if (zone.state !== state) file(this.known, print, { rooms: zone.entrance, node });
    return node;
  }

  private *expand(node: Node, zone: Zone): Generator<void> {
    const ventures = new Ventures(this.rehearsal, zone);
    const link = (next: Node | undefined, isSure: () => boolean): void => {
      if (!next || next === node) return;
      next.maybeFrom.add(node);
      if (!next.surelyFrom.has(node) && isSure()) next.surelyFrom.add(node);
    };
    for (const room of zone.rooms) {
      for (const venture of ventures.in(room)) {
        const ends = venture.branches.map((branch) => this.follow(node, zone, venture, branch));
        const isOneEnd = ends.every((end) => end === ends[0]);
        for (const [at, { guess }] of venture.branches.entries())
          link(
            ends[at],
            () => ventures.canArrange(venture, isOneEnd ? venture.given : guess) && this.canType(venture),
          );
      }
      // An item that is carried out of its area, by a way that it can't come back, has a new area.
      for (const { to, bans } of zone.ground.footing(room).passages) {
        for (const [id, area] of zone.areas) {
          if (!area.has(room) || area.has(to) || bans.includes(id) || !zone.rooms.has(to)) continue;
          link(
            this.place(withStanding({ ...zone.state, room: to }, zone.scene.item(id), { holder: limbo(to) })),
            () => true,
          );
        }
      }
      yield;
    }
  }

  private canType({ action, from, given }: Venture): boolean {
    if (action === TICK) return true;
    let staged = from;
    for (const [id, [spot]] of given)
      staged = withStanding(staged, this.space.relevance.survey.thing(id), { holder: spot?.room ?? PLAYER });
    return this.space.canType(staged, action);
  }

  /** The zone that a branch leads to, once it is certain that everything is still within reach there. */
  private follow(
    node: Node,
    old: Zone,
    { action, from }: Venture,
    { state, guess }: Branch,
  ): Node | undefined {
    if (state.status !== "playing") return state.status === "won" ? this.won : undefined;
    if (state === from) return node;
    const onward = this.parting.from(old, state, guess);
    if (onward) return this.place(onward);
    const next = this.place(state);
    const zone = next.zone as Zone;
    const scene = this.rehearsal.scene(state);
    const hasMoved = state.room !== from.room;
    if (next === node && !hasMoved && old.locks.size === 0) return node;
    const lost = (what: string): Leak => new Leak(`${what} after "${action.verb}" in "${from.room}"`);
    const ways = action.verb === "go" ? old.ground.footing(from.room).passages : [];
    const isPassage =
      next === node && ways.some((way) => way.action.exit === action.exit && way.to === state.room);
    for (const [id, area] of old.areas) {
      if (!isLimbo(scene.holderOf(id))) continue;
      const mayCome =
        hasMoved &&
        !isPassage &&
        area.has(from.room) &&
        guess.get(id)?.some(({ room }) => room === null) !== false;
      if (!includes(zone.areas.get(id), area) || (mayCome && !zone.areas.get(id)?.has(state.room)))
        throw lost(`"${id}" may be out of reach`);
      if (!includes(zone.stores, old.stores)) throw lost(`"${id}" may be shut away`);
    }
    if (!includes(zone.lids, old.lids)) throw lost("a container may be shut for good");
    if (old.locks.size === 0) return next;
    const keepsKeys = [...old.locks].every(
      (id) => zone.locks.has(id) && isLimbo(scene.holderOf(scene.item(id).key ?? id)),
    );
    const keepsWays =
      zone.ground === old.ground ||
      old.ground
        .passagesIn(old.rooms)
        .every(
          ({ from: at, to, door }) =>
            !old.rooms.has(to) ||
            zone.ground.footing(at).passages.some((way) => way.to === to && way.door === door),
        );
    const door = this.rehearsal.scene(from).doorOf(action);
    if (!keepsKeys || !keepsWays || !zone.canReturn(from.room, state.room, door))
      throw lost("a door may be locked for good");
    return next;
  }
}
