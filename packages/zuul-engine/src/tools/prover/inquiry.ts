import type { World } from "../../game/session";
import type { State } from "../../state/state";
import type { Budget } from "./budget";
import { Exhaustion, MAX_STATES } from "./exhaust";
import { Mischief } from "./mischief";
import { plan } from "./planner";
import { type Care, Relevance } from "./relevance";
import { Roaming } from "./roam/roaming";
import { linesOf, shortened } from "./script";
import { Space, type Trail } from "./space";
import type { Survey } from "./survey";

const FIRST_TRIES = 10_000;

/** What has been proven about a world so far. */
export interface Findings {
  walkthrough?: string[];
  /** Empty if there is no win from the start. */
  deadEnd?: string[];
  /** A win follows from every state that is still in play. */
  isSafe?: boolean;
  /** Why a search stopped short. */
  obstacles: Set<string>;
}

/** Puts the searches to work on one view of a world, the cheapest first, until both questions are answered. */
export class Inquiry {
  /** It found no dead end, but has left out weight that could make one. */
  needsCare = false;
  /** The view with all weight in it, where that could make a dead end. */
  readonly widest: Relevance;
  private readonly relevance: Relevance;
  private readonly space: Space;
  private readonly start: Trail;
  private winning: Trail | undefined;

  constructor(
    private readonly world: World,
    survey: Survey,
    care: Care,
    start: State,
    private readonly budget: Budget,
    private readonly findings: Findings,
  ) {
    this.relevance = new Relevance(survey, care);
    this.widest = this.relevance.hidesBurden ? new Relevance(survey, "strict") : this.relevance;
    this.space = new Space(this.relevance, budget);
    this.start = { state: start };
  }

  /** Looks for a win, and claims nothing else. */
  findWin(share: number): void {
    const search = new Exhaustion(this.space, this.start);
    this.budget.run(search.run(), { tries: FIRST_TRIES });
    this.noteWin(search.walkthrough);
    if (!this.winning)
      this.noteWin(this.budget.run(plan(this.space, this.start), { share: share / 2 }), true);
    while (!this.winning && share === 1 && !search.isFinished && !search.isFull) {
      this.budget.run(search.run(), { tries: this.budget.tried });
      this.noteWin(search.walkthrough);
    }
  }

  prove(): void {
    const { space, start, budget, findings } = this;
    if (!space.outlook(start.state).mayWin) findings.deadEnd = [];
    const search = new Exhaustion(space, start);
    const planning = plan(space, start);
    // Zones hold any number of burdens cheaply, so they need no second proof.
    const hidesBurden = this.widest !== this.relevance;
    const roaming = new Roaming(hidesBurden ? new Space(this.widest, budget) : space, start.state);
    const mischief = new Mischief(space);
    let hunt: Iterator<void, Trail | undefined> | undefined;
    const exhaust = (tries: number): void => {
      budget.run(search.run(), { tries });
      this.noteWin(search.walkthrough);
      this.noteDeadEnd(search.deadEnd);
      if (search.isSafe && hidesBurden) this.needsCare = true;
      else if (search.isSafe) findings.isSafe = true;
    };
    const seekWin = (share: number, tries?: number): void => {
      if (!this.winning) this.noteWin(budget.run(planning, { share, tries }), true);
    };
    const seekDeadEnd = (quota: { tries?: number; share?: number }): void => {
      hunt ??= this.winning && mischief.hunt(this.winning);
      if (hunt && !findings.deadEnd && !findings.isSafe) this.noteDeadEnd(budget.run(hunt, quota));
    };
    const roam = (): void => {
      const verdict = budget.run(roaming.run(), { share: 0.8 });
      if (verdict === "safe") findings.isSafe = true;
      if (verdict === "unwinnable") findings.deadEnd = [];
      if (roaming.obstacle) findings.obstacles.add(roaming.obstacle);
      if (verdict !== "unsafe") return;
      mischief.isDoomed = (state) => roaming.isDoomed(state);
      hunt = undefined;
    };
    const stages = [
      () => exhaust(FIRST_TRIES),
      () => seekWin(0.15, 6 * FIRST_TRIES),
      () => seekDeadEnd({ tries: FIRST_TRIES / 3 }),
      roam,
      () => seekWin(0.5),
      () => seekDeadEnd({ share: 0.6 }),
    ];
    for (const stage of stages) if (!this.isAnswered) stage();
    // Each look at what is known costs as much as the search so far, so the looks grow rarer.
    for (let tries = FIRST_TRIES; !this.isAnswered && !search.isFinished && !search.isFull; tries *= 1.5) {
      exhaust(tries);
      seekDeadEnd({ tries });
    }
    if (search.isFull)
      findings.obstacles.add(`it has more than ${MAX_STATES.toLocaleString("en")} states that matter`);
    else if (search.isFinished && !this.isAnswered)
      findings.obstacles.add("one verb's grammar may hide a command of another");
  }

  private get isAnswered(): boolean {
    const { walkthrough, deadEnd, isSafe } = this.findings;
    return (
      deadEnd?.length === 0 ||
      (walkthrough !== undefined && (deadEnd !== undefined || isSafe === true || this.needsCare))
    );
  }

  private noteWin(trail: Trail | undefined, mayWander = false): void {
    if (!trail || this.winning) return;
    const { world, space, findings } = this;
    this.winning = trail;
    findings.walkthrough ??= linesOf(world, space, trail);
    this.budget.won = findings.walkthrough !== undefined;
    if (!mayWander) return;
    this.winning = shortened(space, trail, ({ state }) => state.status === "won");
    findings.walkthrough = linesOf(world, space, this.winning) ?? findings.walkthrough;
  }

  private noteDeadEnd(trail: Trail | undefined): void {
    if (trail === this.start) this.findings.deadEnd = [];
    else if (trail) this.findings.deadEnd ??= linesOf(this.world, this.space, trail);
  }
}
