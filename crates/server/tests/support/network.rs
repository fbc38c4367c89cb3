//! Hosts in network namespaces. WebRTC opens sockets on every interface and joins a multicast
//! group, so nothing that uses it runs on the machine's own network.

use std::{
    env, fs,
    io::Read,
    net::TcpStream,
    process::Command,
    sync::atomic::{AtomicU8, Ordering},
};

use tempfile::TempDir;

use super::{Process, eventually, owner, player};

/// The sandbox's own address on its bridge, which stands for the internet.
pub const INTERNET: &str = "198.51.100.1";

pub const TURN_FLAGS: [&str; 5] = [
    "--no-forwarding",
    "--ice",
    "stun:198.51.100.1:3478,turn:198.51.100.1:3478?transport=udp",
    "--turn-secret",
    "a secret for tests",
];

pub const STUN: &str = "stun:198.51.100.1:3478";
pub const RELAY: &str = "turn:198.51.100.1:3478 pupil secret";
pub const INTRODUCER: &str = "peerjs:ws://198.51.100.1:9000";

const INSIDE: &str = "MANGALA_TEST_SANDBOX";

pub fn is_isolated() -> bool {
    env::var_os(INSIDE).is_some()
}

/// Runs this program again in new user, network and process namespaces, which needs no privileges.
/// All that it starts there ends with it. Inside, this makes the bridge and gives `None`.
pub fn sandbox() -> Option<Command> {
    player::play_if_asked();
    owner::own_if_asked();
    if is_isolated() {
        run(
            Command::new("sh"),
            &format!(
                "ip link set lo up; ip link add name net type bridge; ip link set net up
             ip address add {INTERNET}/24 dev net; ip route add default dev net
             ip address add 2001:db8::1/64 dev net nodad
             echo 1 > /proc/sys/net/ipv6/conf/all/forwarding"
            ),
        );
        return None;
    }
    let mut command = Command::new("unshare");
    command.args([
        "--map-root-user",
        "--net",
        "--pid",
        "--kill-child",
        "--mount-proc",
    ]);
    let path = format!("{}:/usr/sbin:/sbin", env::var("PATH").unwrap());
    command
        .arg(env::current_exe().unwrap())
        .env(INSIDE, "1")
        .env("PATH", path);
    Some(command)
}

/// Runs the body of the test that calls this in a [`sandbox`].
pub fn isolated(test: impl FnOnce()) {
    let path = std::any::type_name_of_val(&test).trim_end_matches("::{{closure}}");
    let name = path.split_once("::").unwrap().1;
    let Some(mut command) = sandbox() else {
        return test();
    };
    let output = command
        .args([name, "--exact", "--include-ignored", "--nocapture"])
        .output();
    let output = output.expect("util-linux's unshare is installed");
    let [said, complained] = [output.stdout, output.stderr].map(String::from_utf8);
    let said = said.unwrap() + &complained.unwrap();
    assert!(said.contains("test result: ok. 1 passed"), "{said}");
}

fn run(mut shell: Command, script: &str) {
    assert!(
        shell.args(["-ec", script]).status().unwrap().success(),
        "{script}"
    );
}

/// A machine with a network namespace of its own.
pub struct Host {
    holder: Process,
    number: u8,
    router: Option<Box<Host>>,
}

impl Host {
    /// A host with loopback and nothing else.
    pub fn offline() -> Self {
        static HOSTS: AtomicU8 = AtomicU8::new(2);
        let hold = ["--net", "sh", "-c", "ip link set lo up; echo; exec cat"];
        let mut holder = Process::start(Command::new("unshare").args(hold));
        holder
            .0
            .stdout
            .as_mut()
            .unwrap()
            .read_exact(&mut [0])
            .unwrap();
        Self {
            holder,
            number: HOSTS.fetch_add(1, Ordering::Relaxed),
            router: None,
        }
    }

    /// A host on the sandbox's bridge.
    pub fn new() -> Self {
        let host = Self::offline();
        let number = host.number;
        let pid = host.holder.0.id();
        run(
            Command::new("sh"),
            &format!(
                "ip link add name port{number} type veth peer name eth0 netns {pid}
             ip link set port{number} master net up"
            ),
        );
        host.configure(&format!("198.51.100.{number}"), INTERNET);
        host
    }

    /// A host behind a router of its own, which gives every flow a new random port.
    pub fn behind_symmetric_nat() -> Self {
        Self::behind_router("fully-random")
    }

    /// A host behind a home router, which keeps a socket's port and lets in only answers.
    pub fn behind_nat() -> Self {
        Self::behind_router("")
    }

    fn behind_router(ports: &str) -> Self {
        let router = Self::new();
        let mut host = Self::offline();
        let number = host.number;
        let pid = host.holder.0.id();
        router.run(&format!(
            "ip link add name lan type veth peer name eth0 netns {pid}
             ip address add 10.{number}.0.1/24 dev lan; ip link set lan up
             echo 1 > /proc/sys/net/ipv4/ip_forward
             nft 'add table ip router
                  add chain ip router out {{ type nat hook postrouting priority 100; }}
                  add rule ip router out oifname eth0 masquerade {ports}
                  add chain ip router wall {{ type filter hook input priority 0; }}
                  add rule ip router wall iifname eth0 drop
                  add chain ip router tunnel {{ type filter hook forward priority 0; }}'"
        ));
        host.configure(&format!("10.{number}.0.2"), &format!("10.{number}.0.1"));
        host.router = Some(router.into());
        host
    }

    /// Gives a host behind a router a public IPv6 address too, behind a firewall.
    pub fn with_ipv6(self) -> Self {
        let number = self.number;
        let router = self.router.as_ref().unwrap();
        router.run(&format!(
            "ip address add 2001:db8::{number}/64 dev eth0 nodad
             ip address add 2001:db8:{number}::1/64 dev lan nodad
             ip -6 route add default via 2001:db8::1
             echo 1 > /proc/sys/net/ipv6/conf/all/forwarding
             nft 'add table ip6 router
                  add chain ip6 router wall {{ type filter hook forward priority 0; }}
                  add rule ip6 router wall iifname eth0 ct state new drop'"
        ));
        self.run(&format!(
            "ip address add 2001:db8:{number}::2/64 dev eth0 nodad
             ip -6 route add default via 2001:db8:{number}::1"
        ));
        let route = format!("ip route add 2001:db8:{number}::/64 via 2001:db8::{number}");
        run(Command::new("sh"), &route);
        self
    }

    /// Gives the host this address in place of any other.
    pub fn configure(&self, address: &str, gateway: &str) {
        self.run(&format!(
            "ip address flush dev eth0; ip address add {address}/24 dev eth0
             ip link set eth0 up; ip route replace default via {gateway}"
        ));
    }

    /// Makes the host's router drop every packet without a word, or stop doing so.
    pub fn set_cut_off(&self, cut: bool) {
        self.router.as_ref().unwrap().run(match cut {
            true => "nft add rule ip router tunnel drop",
            false => "nft flush chain ip router tunnel",
        });
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new("nsenter");
        command.arg(format!("--net=/proc/{}/ns/net", self.holder.0.id()));
        command.arg(program);
        command
    }

    pub fn run(&self, script: &str) {
        run(self.command("sh"), script);
    }
}

/// coturn in the sandbox, with the configuration that we ship.
pub fn coturn() -> (Process, TempDir) {
    let secret = format!("static-auth-secret={}", TURN_FLAGS[4]);
    let config = include_str!("../../../../deploy/turnserver.conf");
    coturn_with(&config.replace("#static-auth-secret=", &secret))
}

/// coturn as a provider runs it, for [`STUN`] and [`RELAY`].
pub fn rented_coturn() -> (Process, TempDir) {
    coturn_with(
        "lt-cred-mech\nuser=pupil:secret\nrealm=test\nno-tls\nno-dtls\nno-cli\nlog-file=./log",
    )
}

fn coturn_with(config: &str) -> (Process, TempDir) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("conf"), config).unwrap();
    let mut command = Command::new("turnserver");
    command.args([
        "-c",
        "./conf",
        "--db",
        "./db",
        "--pidfile",
        "./pid",
        "-L",
        INTERNET,
    ]);
    let process = Process::start(command.current_dir(&folder));
    eventually("coturn listens", || {
        TcpStream::connect((INTERNET, 3478)).is_ok()
    });
    (process, folder)
}

/// The real PeerServer in the sandbox, at [`INTRODUCER`] and on every other address.
pub fn peer_server() -> Process {
    let mut command = Command::new("node");
    command.arg("../../node_modules/peer/dist/bin/peerjs.js");
    let process = Process::start(command.args(["--host", "::", "--port", "9000"]));
    eventually("PeerServer listens; `./run test` installs it", || {
        TcpStream::connect((INTERNET, 9000)).is_ok()
    });
    process
}
