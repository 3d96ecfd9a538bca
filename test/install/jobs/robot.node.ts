import { connectScribbler, RobotError } from "@labs/robot";
import { serialTransport } from "@labs/robot/node";

// Without its native part, `serialport` would give the code "unavailable" instead.
connectScribbler(serialTransport("./no-such-port")).catch((error: unknown) => {
  if (!(error instanceof RobotError && error.code === "no-such-port")) throw error;
  console.log("the missing port is reported");
});
