import { demand } from "../checks/arguments";
import { RobotError } from "../error";
import { ANY_DIRECTION, type Direction, isDirection } from "../words/direction";

/** What every shipped driver checks before it moves. */
export function checkOrder(direction: Direction, closed: boolean): void {
  demand(isDirection(direction), "move: direction", ANY_DIRECTION, direction);
  if (closed) throw new RobotError("closed", "The driver is closed. Connect again to move the robot.");
}
