import { connectRosbridge, run } from "@labs/robot";
import { webSocketTransport } from "@labs/robot/node";
import { expect, test } from "vitest";
import { failure } from "./support/moves";
import { rosRobot, BRISK as vocabulary } from "./support/robots";
import { serve } from "./support/web";

const it = test.concurrent;
const BUMPER = { stall: { topic: "/bumper" } };
const twist = (x, z) => ({ linear: { x, y: 0, z: 0 }, angular: { x: 0, y: 0, z } });
const publish = (msg, topic = "/cmd_vel") => ({ op: "publish", topic, msg });
const STOPS = Array(3).fill(publish(twist(0, 0)));

async function setUp(context, options = {}, quirks = {}) {
  const robot = Object.assign(await rosRobot(context), quirks);
  const driver = await connectRosbridge(webSocketTransport(robot.url), options);
  context.onTestFinished(() => driver.close().catch(() => {}));
  const stalls = async (text) => (await run(text, { driver, vocabulary })).moves.map((move) => move.stalled);
  return { robot, driver, stalls };
}

it("it advertises and stops first, and on closing stops three times and withdraws", async (context) => {
  const { robot, driver } = await setUp(context, BUMPER);
  await driver.close();
  expect(robot.received).toEqual([
    { op: "advertise", topic: "/cmd_vel", type: "geometry_msgs/Twist" },
    ...STOPS,
    { op: "subscribe", topic: "/bumper", type: "std_msgs/Bool" },
    ...STOPS,
    { op: "unsubscribe", topic: "/bumper" },
    { op: "unadvertise", topic: "/cmd_vel" },
  ]);
});

it("topic, message type and speeds are options", async (context) => {
  const options = { topic: "/base/vel", type: "geometry_msgs/msg/TwistStamped", speed: 0.5, turnSpeed: 2 };
  const { robot, stalls } = await setUp(context, options, {
    topic: "/base/vel",
    type: "geometry_msgs/TwistStamped",
  });
  await stalls("briefly backward left");
  expect(robot.motions).toEqual(["backward", null, "left", null]);
  for (const velocity of [twist(-0.5, 0), twist(0, 2)]) {
    expect(robot.received).toContainEqual(
      publish({ header: { frame_id: "" }, twist: velocity }, "/base/vel"),
    );
  }
});

it("a move is republished, so that it outlasts the robot's watchdog", async (context) => {
  const { robot, driver, stalls } = await setUp(context, {}, { watchdog: 500 });
  await stalls("awhile right");
  expect(robot.motions).toEqual(["right", null]);
  expect(robot.received.filter(({ msg }) => msg?.angular.z === -1).length).toBeGreaterThan(1);
  await driver.close();
});

it("a bumper that reports once stalls the move and a second push, but not the way back", async (context) => {
  const { robot, stalls } = await setUp(context, BUMPER);
  robot.onChange = () => robot.changes.length === 1 && robot.block();
  expect(await stalls("long forward forward awhile backward forward")).toEqual([true, true, false, false]);
});

it("a bumper that reports all the time lets the robot back away", async (context) => {
  const stall = { topic: "/bump", type: "kobuki_msgs/BumperEvent", when: ({ state }) => state === 1 };
  const { robot, stalls } = await setUp(context, { stall }, { blocked: true });
  const reports = setInterval(() => robot.publish("/bump", { state: Number(robot.blocked) }), 10);
  context.onTestFinished(() => clearInterval(reports));
  expect(await stalls("long forward awhile backward")).toEqual([true, false]);
});

it("a report counts when it comes late, in fragments and after noise", async (context) => {
  const { robot, stalls } = await setUp(context, BUMPER);
  const [client] = robot.clients;
  const report = JSON.stringify(publish({ data: true }, "/bumper"));
  for (const noise of ["{", "null", Buffer.from([1]), JSON.stringify(publish({ data: true }, "/other"))]) {
    setTimeout(() => client.send(noise), 10);
  }
  setTimeout(() => client.send(report.slice(0, 9), { fin: false }), 100);
  setTimeout(() => client.send(report.slice(9)), 1200);
  expect(await stalls("briefly left long forward")).toEqual([false, true]);
});

it("an error from rosbridge or from the stall test stops the robot and ends the run", async (context) => {
  const first = await setUp(context);
  first.robot.onChange = () =>
    first.robot.clients[0].send('{"op":"status","level":"error","msg":"No such type"}');
  await expect(first.stalls("long left")).rejects.toThrow(failure("robot-fault", "No such type"));
  const second = await setUp(context, { stall: { topic: "/bumper", when: (message) => message.no.such } });
  second.robot.onChange = () => second.robot.block();
  await expect(second.stalls("long left")).rejects.toThrow(failure("robot-fault", "/bumper"));
  expect([first.robot.motion, second.robot.motion]).toEqual([null, null]);
});

for (const [name, cut] of Object.entries({
  "is cut": (robot) => robot.unplug(),
  "dies in silence": (robot) => robot.clients[0].pause(),
})) {
  it(`a link that ${name} in mid-move gives the warning`, async (context) => {
    const { robot, stalls } = await setUp(context);
    robot.onChange = () => cut(robot);
    await expect(stalls("long left")).rejects.toThrow(failure("stop-unconfirmed", "may still be moving"));
  });
}

it("a second driver for the same topic is refused until the first is closed", async (context) => {
  const { robot, driver } = await setUp(context);
  await expect(connectRosbridge(webSocketTransport(robot.url))).rejects.toThrow(failure("busy"));
  await (await connectRosbridge(webSocketTransport(robot.url), { topic: "/other" })).close();
  await driver.close();
  await (await connectRosbridge(webSocketTransport(robot.url))).close();
});

test("a server that is not rosbridge is named, with the cause", async () => {
  const url = (await serve((_, response) => response.writeHead(404).end())).replace("http", "ws");
  await expect(connectRosbridge(webSocketTransport(url))).rejects.toThrow(failure("cannot-connect", "404"));
});

test("wrong options are refused before anything is sent", async () => {
  const robot = await rosRobot();
  const wrong = [
    { topic: "cmd vel" },
    { type: "Twist" },
    { speed: -1 },
    { stall: { topic: "/b", type: "a/B" } },
  ];
  for (const options of wrong) {
    await expect(connectRosbridge(webSocketTransport(robot.url), options)).rejects.toThrow(
      failure("invalid-argument"),
    );
  }
  expect(() => webSocketTransport(robot.url.replace("ws", "http"))).toThrow(
    failure("invalid-argument", "ws://"),
  );
  await expect(connectRosbridge(robot.url)).rejects.toThrow(failure("invalid-argument", "transport"));
  expect(robot.received).toEqual([]);
});
