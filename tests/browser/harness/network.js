// Homes behind routers of their own, and the services between them, inside the sandbox's network.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";

import { scratchFolder } from "./scratch.js";
import { until } from "./tab.js";

/** The sandbox's own address, which stands for the internet. */
export const INTERNET = "198.51.100.1";
export const STUN = `stun:${INTERNET}:3478`;
export const RELAY = `turn:${INTERNET}:3478 pupil secret`;

/** Starts a program, until `stop` or the end of test `t`. */
async function start(t, program, flags, options) {
  const child = spawn(program, flags, { stdio: ["pipe", "pipe", "ignore"], ...options });
  await once(child, "spawn");
  const ended = once(child, "close");
  const stop = () => (child.kill("SIGKILL"), ended);
  t.after(stop);
  return { child, stop };
}

function listens(host, port) {
  const knock = (resolve) => {
    const socket = connect(port, host, () => resolve(Boolean(socket.destroy())));
    socket.on("error", () => resolve(false));
  };
  return until(
    () => new Promise(knock),
    () => `nothing listens at ${host}:${port}`,
  );
}

/** The real PeerServer. */
export async function peerServer(t, host = "127.0.0.1") {
  const flags = ["node_modules/peer/dist/bin/peerjs.js", "--host", host, "--port", "9000"];
  const { child, stop } = await start(t, process.execPath, flags);
  let log = "";
  child.stdout.on("data", (text) => (log += text));
  await listens(host, 9000);
  const count = (what) => log.split(`Client ${what}`).length - 1;
  return {
    address: `peerjs:ws://${host}:9000`,
    stop,
    /** How many connections it has had, and how many it has. */
    visits: () => count("connected"),
    clients: () => count("connected") - count("disconnected"),
  };
}

/** coturn, for `STUN` and `RELAY`. */
export async function coturn(t) {
  const files = ["--db", "./db", "--pidfile", "./pid", "--log-file", "./log"];
  const login = ["--lt-cred-mech", "--user", "pupil:secret", "--realm", "test"];
  const flags = ["-n", "--no-tls", "--no-dtls", "--no-cli", "-L", INTERNET, ...files, ...login];
  await start(t, "turnserver", flags, { cwd: scratchFolder() });
  await listens(INTERNET, 3478);
}

async function namespace(t) {
  const hold = ["--net", "sh", "-c", "ip link set lo up; echo; exec cat"];
  const { child } = await start(t, "unshare", hold);
  await once(child.stdout, "data");
  const enter = `--net=/proc/${child.pid}/ns/net`;
  const run = (script) => execFileSync("nsenter", [enter, "sh", "-ec", script]);
  return { pid: child.pid, enter, run };
}

let homes = 0;

/**
 * A device behind a router that lets in only answers. A `symmetric` one gives every flow a new
 * port. Returns a function that gives, for a program, one that runs it on that device. Its
 * `neighbour` makes a second device, which the router reaches, but no multicast does.
 */
export async function home(t, { symmetric = false } = {}) {
  const [router, device, n] = [await namespace(t), await namespace(t), ++homes];
  const outside = (end) => `203.0.113.${4 * n + end}`;
  execFileSync("sh", [
    "-ec",
    `ip link add name wan${n} type veth peer name eth0 netns ${router.pid}
     ip address add ${outside(1)}/30 dev wan${n}; ip link set wan${n} up
     echo 1 > /proc/sys/net/ipv4/ip_forward`,
  ]);
  router.run(`
    ip address add ${outside(2)}/30 dev eth0; ip link set eth0 up
    ip route add default via ${outside(1)}
    ip link add name lan type veth peer name eth0 netns ${device.pid}
    ip address add 10.${n}.0.1/24 dev lan; ip link set lan up
    echo 1 > /proc/sys/net/ipv4/ip_forward
    nft 'add table ip router
         add chain ip router out { type nat hook postrouting priority 100; }
         add rule ip router out oifname eth0 masquerade ${symmetric ? "fully-random" : ""}
         add chain ip router wall { type filter hook input priority 0; }
         add rule ip router wall iifname eth0 drop'`);
  device.run(`
    ip address add 10.${n}.0.2/24 dev eth0; ip link set eth0 up
    ip route add default via 10.${n}.0.1`);
  const neighbour = async () => {
    const other = await namespace(t);
    router.run(`
      ip link add name lan2 type veth peer name eth0 netns ${other.pid}
      ip address add 10.${n}.1.1/24 dev lan2; ip link set lan2 up`);
    other.run(`
      ip address add 10.${n}.1.2/24 dev eth0; ip link set eth0 up
      ip route add default via 10.${n}.1.1`);
    return runner(other);
  };
  return Object.assign(runner(device), { neighbour });
}

function runner(device) {
  return (program) => {
    const wrapper = join(scratchFolder(), "run");
    const script = `#!/bin/sh\nexec nsenter ${device.enter} '${program}' "$@"\n`;
    writeFileSync(wrapper, script, { mode: 0o755 });
    return wrapper;
  };
}
