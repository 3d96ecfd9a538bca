/** What a driver tells its transport when it opens it. */
export interface Connection<Data> {
  /** Bits a second that the robot expects on a serial line. */
  readonly baudRate?: number;
  /** What the driver needs for itself alone on a link that serves many, such as a topic. */
  readonly exclusive?: string;
  /** Takes whatever arrives. Bytes come in pieces of any size. */
  onData(data: Data): void;
  /** Takes the news that the link is gone. */
  onLost(cause: unknown): void;
}

/**
 * A way to reach a robot: bytes on a serial line, or text messages on a WebSocket. The driver opens
 * and closes it, and puts a deadline on every call.
 */
export interface Transport<Data extends Uint8Array | string> {
  /** The port or address, for messages. */
  readonly name: string;
  /** Makes the link. If it rejects, nothing is left open. */
  open(connection: Connection<Data>): Promise<void>;
  /** Sends the data whole and in order. */
  write(data: Data): Promise<void>;
  /** Sends the data before it returns. Needed only where `write` starts later than that. */
  writeNow?(data: Data): void;
  /** Lowers a serial line's DTR signal. */
  lowerDtr?(): Promise<void>;
  /** Sends what is still waiting, and ends the link. */
  close(): Promise<void>;
}

/** Settings of a serial line. It always has 8 data bits, no parity and one stop bit. */
export interface SerialOptions {
  /** Bits a second, a whole number above 0. @defaultValue what the driver asks for */
  readonly baudRate?: number;
}
