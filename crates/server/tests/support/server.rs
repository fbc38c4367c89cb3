use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpStream},
    process::Command,
};

use super::Process;

/// A running `mangala-server`.
pub struct Server {
    pub process: Process,
    pub address: SocketAddr,
}

pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mangala-server"));
    command.env_clear().env("MANGALA_LOG", "warn");
    command
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        Self::at("127.0.0.1:0", flags)
    }

    pub fn at(address: &str, flags: &[&str]) -> Self {
        Self::run(command().args(["--listen", address]).args(flags))
    }

    /// Starts a server that prints its address.
    pub fn run(command: &mut Command) -> Self {
        let mut process = Process::start(command);
        let mut lines = BufReader::new(process.0.stdout.take().unwrap()).lines();
        let line = lines.next().expect("the server starts").unwrap();
        let address = line.trim_start_matches("http://").parse().unwrap();
        Self { process, address }
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// The whole response, headers and body. `headers` are lines that end in CRLF.
    pub fn get(&self, path: &str, headers: &str) -> String {
        let mut stream = TcpStream::connect(self.address).unwrap();
        let request =
            format!("GET {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n{headers}\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    pub fn metric(&self, name: &str) -> u64 {
        let text = self.get("/metrics", "");
        let prefix = format!("mangala_{name} ");
        let value = text.lines().find_map(|line| line.strip_prefix(&prefix));
        value.expect("the metric exists").parse().unwrap()
    }
}
