//! A network of our own. WebRTC opens sockets on every interface, so no room is made outside it.

use std::{
    env,
    io::{BufRead, BufReader},
    net::TcpListener,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use mangala_signalling::{Rooms, ServerConfig};

use super::{Device, Phone};

const INSIDE: &str = "MANGALA_TEST_NETWORK";
const SET_UP: &str = "ip link set lo up; ip link add name wlan0 type bridge; ip link set wlan0 up
    ip address add 192.168.77.2/24 dev wlan0; ip route add default dev wlan0; exec \"$@\"";

/// A command that runs the calling test, and it alone, in a process of its own.
pub fn this_test(mut command: Command) -> Command {
    let name = thread::current().name().unwrap().to_owned();
    command.args([
        &name,
        "--exact",
        "--include-ignored",
        "--nocapture",
        "--test-threads=2",
    ]);
    command
}

/// This program, in a new network namespace with one pretend Wi-Fi interface.
fn this_program_inside() -> Command {
    let path = format!("{}:/usr/sbin:/sbin", env::var("PATH").unwrap());
    let mut unshare = Command::new("unshare");
    unshare
        .args(["--map-root-user", "--net", "sh", "-ec", SET_UP, "sh"])
        .arg(env::current_exe().unwrap())
        .env(INSIDE, "1")
        .env("PATH", path);
    unshare
}

/// For a program that is no test: starts it again in such a namespace, unless it is in one.
#[allow(dead_code, reason = "the benchmarks and the contact sheets call it")]
pub fn enter() {
    if env::var_os(INSIDE).is_none() {
        let status = this_program_inside().status().unwrap();
        std::process::exit(status.code().unwrap_or(1));
    }
}

/// Runs the calling test again in such a namespace.
pub fn isolated(test: impl FnOnce()) {
    if env::var_os(INSIDE).is_some() {
        return test();
    }
    let output = this_test(this_program_inside()).output().unwrap();
    let said = [output.stdout, output.stderr]
        .map(|line| String::from_utf8_lossy(&line).into_owned())
        .concat();
    assert!(said.contains("test result: ok. 1 passed"), "{said}");
}

/// Starts a room server, and gives its address.
pub fn serve() -> String {
    serve_at("127.0.0.1:0")
}

pub fn serve_at(address: &str) -> String {
    assert!(
        env::var_os(INSIDE).is_some(),
        "rooms are made inside `isolated`"
    );
    let listener = TcpListener::bind(address).unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .unwrap();
        runtime.block_on(async {
            Rooms::new(ServerConfig::default())
                .serve(listener, std::future::pending())
                .await
        })
    });
    address
}

/// `device`, waiting in a room that it has made on `server`.
pub fn host(device: Device, server: &str) -> Phone {
    let mut host = Phone::start(
        device.with(|settings| settings.server = Some(server.into())),
        "vs=friend",
    );
    host.taps("room-create");
    host
}

/// A new device that has opened the host's link, once both are at the board.
pub fn guest_of(host: &mut Phone) -> Phone {
    let mut guest = Phone::open("");
    guest.post(mangala::Signal::Link(host.label("room-link")));
    both_play([&mut guest, host]);
    guest
}

/// Waits until both are at the board, and at rest.
pub fn both_play(phones: [&mut Phone; 2]) {
    for phone in phones {
        phone
            .until("the board", |mirror| mirror.screen == "play")
            .settle();
    }
}

/// Runs every phone until `done`.
#[track_caller]
pub fn together(phones: &mut [Phone], mut done: impl FnMut(&mut [Phone]) -> bool) {
    let start = Instant::now();
    while !done(phones) {
        let all = || Vec::from_iter(phones.iter().map(Phone::describe)).join("\n");
        assert!(start.elapsed() < Duration::from_secs(90), "{}", all());
        phones.iter_mut().for_each(|phone| _ = phone.frames(1));
        thread::sleep(Duration::from_millis(5));
    }
}

/// The first phone is a teacher's, on Devices. It lets all the others in.
pub fn let_in(phones: &mut [Phone]) {
    let last = format!("let-in-{}", phones.len() - 2);
    together(phones, |phones| phones[0].find(&last).is_some());
    phones[0].tap("let-in-all");
}

/// Runs `meanwhile` with every packet lost, and waits until the links that it drops have ended.
pub fn cut_off<T>(meanwhile: impl FnOnce() -> T) -> T {
    assert!(env::var_os(INSIDE).is_some());
    let loopback = |state| {
        let set = Command::new("ip")
            .args(["link", "set", "lo", state])
            .status();
        assert!(set.unwrap().success());
    };
    loopback("down");
    let outcome = meanwhile();
    thread::sleep(Duration::from_secs(5));
    loopback("up");
    outcome
}

/// Gives the pretend Wi-Fi another address.
pub fn move_to(address: &str) {
    assert!(env::var_os(INSIDE).is_some());
    let script = format!(
        "ip address flush dev wlan0; ip address add {address}/24 dev wlan0
         ip route replace default dev wlan0"
    );
    assert!(
        Command::new("sh")
            .args(["-ec", &script])
            .status()
            .unwrap()
            .success()
    );
}

/// A device as it comes from a store, but that its introducer is [`PeerServer`].
pub fn fresh_install() -> Device {
    let mut device = Device::default();
    device.services.introducer = "peerjs:ws://127.0.0.1:9000".parse().ok();
    device
}

/// The real PeerServer, until this is dropped.
pub struct PeerServer(Child);

impl PeerServer {
    pub fn start() -> Self {
        assert!(env::var_os(INSIDE).is_some());
        let mut node = Command::new("node");
        node.arg("node_modules/peer/dist/bin/peerjs.js");
        node.args(["--host", "127.0.0.1", "--port", "9000"]);
        let mut server = Self(node.stdout(Stdio::piped()).spawn().unwrap());
        let said = BufReader::new(server.0.stdout.as_mut().unwrap())
            .lines()
            .next();
        said.expect("`./run test` installs PeerServer").unwrap();
        server
    }
}

impl Drop for PeerServer {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}
