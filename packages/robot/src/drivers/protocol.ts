import type { Driver } from "../run/contracts";
import { checkOrder } from "../run/orders";
import { unconfirmed } from "../run/stopping";
import { ignore } from "../run/waiting";
import type { Link } from "./link";

/** A driver for a real robot. It has every optional method. */
export type ConnectedDriver = Required<Omit<Driver, "clock">>;

/** What is particular to one kind of robot. */
export interface Protocol extends Omit<ConnectedDriver, "close"> {
  /** Makes the robot ready, with a stop before anything else. */
  greet(): Promise<void>;
  /** What to say after the last stop. */
  leave?(): Promise<void>;
}

/** Greets a robot and gives its driver. If that fails, the link is closed. */
export async function startDriver(
  link: Pick<Link<never>, "close">,
  protocol: Protocol,
): Promise<ConnectedDriver> {
  const hangUp = async (): Promise<void> => {
    await protocol.leave?.().catch(ignore);
    await link.close();
  };
  await protocol.greet().catch(async (error) => {
    await hangUp();
    throw error;
  });
  let closing: Promise<void> | undefined;
  const stop = (): Promise<void> => protocol.stop().catch((error) => Promise.reject(unconfirmed(error)));
  return {
    async move(direction): Promise<void> {
      checkOrder(direction, closing !== undefined);
      await protocol.move(direction);
    },
    stop: () => closing ?? stop(),
    stopNow(): void {
      protocol.stopNow();
    },
    isStalled: async () => !closing && protocol.isStalled(),
    close(): Promise<void> {
      closing ??= stop().finally(hangUp);
      return closing;
    },
  };
}
