// The server of `./build-web.sh --serve`: node serve.js SITE [--data DIR]... [--lan] [--port N]

import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";
import { siteServer } from "./server.js";

const LOOPBACK = "127.0.0.1";

/** @param {string} message */
function fail(message) {
  console.error(`cannot serve: ${message}`);
  process.exit(2);
}

function lanAddresses() {
  const all = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return all.filter((each) => each.family === "IPv4" && !each.internal).map((each) => each.address);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: "string", multiple: true },
    lan: { type: "boolean" },
    port: { type: "string" },
  },
});
const port = Number(values.port ?? 8000);
if (!Number.isInteger(port) || port < 1 || port > 65535) fail(`${values.port} is not a port`);

siteServer(positionals[0], values.data ?? [])
  .on("error", (error) => fail(error.message))
  .listen(port, values.lan ? "0.0.0.0" : LOOPBACK, () => {
    for (const address of [LOOPBACK, ...(values.lan ? lanAddresses() : [])]) {
      console.log(`http://${address}:${port}/`);
    }
    console.log("Press Ctrl+C to stop.");
  });
