import { createSimulator, RobotError, run } from "@labs/robot";
import { decodeMessage, fetchMessage } from "@labs/robot/message";
import { createVirtualClock } from "@labs/robot/testing";

async function main(): Promise<void> {
  const page = new TextEncoder().encode("<p>Three left,<script>right</script><p>then forward.");
  const clock = createVirtualClock();
  const { moves } = await run(decodeMessage(page, "text/html"), {
    driver: createSimulator({ clock }),
    clock,
  });
  console.log(moves.map(({ direction, seconds }) => `${direction} ${seconds}`).join(", "));

  await fetchMessage("not an address").catch((error) => {
    if (error instanceof RobotError) console.log(error.name);
  });
}

void main();
