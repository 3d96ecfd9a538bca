import { demand, isPositive, isRecord } from "../checks/arguments";
import type { Connection, SerialOptions } from "./transport";

/** Checks the settings of a serial line, and gives the way to settle its baud rate. */
export function baudRateFrom(options: SerialOptions): (connection: Connection<Uint8Array>) => number {
  demand(isRecord(options as unknown), "serialTransport: options", "an object", options);
  const { baudRate } = options;
  const fits = baudRate === undefined || (isPositive(baudRate) && Number.isInteger(baudRate));
  demand(fits, "serialTransport: baudRate", "a whole number above 0", baudRate);
  return (connection) => {
    const rate = baudRate ?? connection.baudRate;
    demand(rate !== undefined, "serialTransport: baudRate", "given by the options or by the driver", rate);
    return rate;
  };
}
