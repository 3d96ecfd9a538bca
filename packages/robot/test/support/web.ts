import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { onTestFinished } from "vitest";

/** Serves HTTP on loopback for the running test, and gives the address. */
export async function serve(answer: RequestListener): Promise<string> {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as { port: number }).port}/`;
}

/** Serves one page. */
export const servePage = (body: string | Uint8Array, type = "text/plain", headers = {}) =>
  serve((_request, response) => response.writeHead(200, { "content-type": type, ...headers }).end(body));
