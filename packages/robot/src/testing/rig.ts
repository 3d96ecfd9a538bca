import type { Driver } from "../run/contracts";
import type { Direction } from "../words/direction";

/** A connected driver, and a way to watch and disturb the robot behind it. */
export interface Rig {
  /** The driver to check. */
  readonly driver: Driver;
  /** What the wheels are really doing, as told by the emulator and not by the driver. Null is standing still. */
  motion(): Direction | null | Promise<Direction | null>;
  /** Puts a wall in front of the robot and leaves it there. Without this, stalls are not checked. */
  block?(): unknown;
  /** Cuts the link for good. Without this, a lost link is not checked. */
  unplug?(): unknown;
  /** Cleans up, after the driver is closed. */
  dispose?(): unknown;
}
