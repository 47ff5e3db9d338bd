import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import sirv from "sirv";
import { CONTENT_POLICY } from "./contentPolicy";
import { wholeNumber } from "./options";

/** Fixed, because a browser keeps stored corpora by origin. */
const DEFAULT_PORT = 4946;

export function addServe(program: Command): void {
  program
    .command("serve", { isDefault: true })
    .description("serve the app on this computer (the default command)")
    .option("--port <n>", "port on 127.0.0.1", wholeNumber(0, 65535), DEFAULT_PORT)
    .action(async ({ port }: { port: number }) => {
      const app = fileURLToPath(new URL("../app", import.meta.url));
      const files = sirv(app, {
        etag: true,
        maxAge: 0,
        // The page carries the policy itself, but workers take theirs from this header.
        setHeaders: (response) => response.setHeader("Content-Security-Policy", CONTENT_POLICY),
      });
      const server = createServer(files).listen(port, "127.0.0.1");
      await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
        if (error.code !== "EADDRINUSE") throw error;
        throw new Error(`Port ${port} is in use. Zokuho may be running already; or give --port.`);
      });
      console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    });
}
