use std::net::{IpAddr, Ipv4Addr, SocketAddrV4, TcpListener};

use futures::{FutureExt, channel::oneshot};
use mangala_room::Code;
use mangala_signalling::{Rooms, ServerConfig};

use super::types::Purpose;
use crate::Failure;

/// A room server inside the app, for a friend on the same Wi-Fi. It stops when this is dropped.
pub(crate) struct Hosting {
    code: Code,
    _stop: oneshot::Sender<()>,
}

impl Hosting {
    /// Serves at the Wi-Fi's address, on the first free port from `port` on, counting round.
    pub(crate) fn anywhere(port: u16, purpose: Purpose) -> Result<Self, Failure> {
        let ip = own_address().ok_or(Failure::NoNetwork)?;
        let count = Code::WIFI_PORTS.len();
        let skipped = usize::from(port.wrapping_sub(Code::WIFI_PORTS.start)) % count;
        let mut ports = Code::WIFI_PORTS.cycle().skip(skipped).take(count);
        let hosting = ports.find_map(|port| Self::at(SocketAddrV4::new(ip, port), purpose));
        hosting.ok_or(Failure::NoNetwork)
    }

    pub(crate) fn code(&self) -> Code {
        self.code
    }

    /// Whether the device still has this address.
    pub(crate) fn is_own(ip: Ipv4Addr) -> bool {
        TcpListener::bind((ip, 0)).is_ok()
    }

    /// Serves at this address, if the device has it and the port is free.
    pub(crate) fn at(address: SocketAddrV4, purpose: Purpose) -> Option<Self> {
        let code = Code::on_wifi(address)?;
        let listener = TcpListener::bind(address).ok()?;
        let (stop, stopped) = oneshot::channel();
        let serve = move || {
            let mut runtime = tokio::runtime::Builder::new_current_thread();
            let rooms = Rooms::new(match purpose {
                Purpose::Room => ServerConfig::wifi(),
                Purpose::Hall => ServerConfig::wifi_hall(),
            });
            let serving = rooms.serve(listener, stopped.map(drop));
            runtime.enable_all().build()?.block_on(serving)
        };
        let thread = std::thread::Builder::new().name("room server".into());
        thread.spawn(serve).ok()?;
        Some(Self { code, _stop: stop })
    }
}

pub(super) fn own_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    likeliest_wifi(interfaces.map(|interface| (interface.ip(), interface.name)))
}

/// Picks from the device's own addresses by their interfaces' names, and so sends no packet.
fn likeliest_wifi(interfaces: impl Iterator<Item = (IpAddr, String)>) -> Option<Ipv4Addr> {
    const MOBILE: [&str; 6] = ["rmnet", "ccmni", "pdp_ip", "seth_", "v4-", "clat"];
    const VIRTUAL: [&str; 8] = [
        "docker",
        "br-",
        "virbr",
        "vmnet",
        "vethernet",
        "tun",
        "utun",
        "wg",
    ];
    const WIRELESS: [&str; 5] = ["wl", "wi-fi", "swlan", "ap", "en0"];
    let ranked = interfaces.filter_map(|(ip, name)| {
        let name = name.to_ascii_lowercase();
        let is = |kinds: &[&str]| kinds.iter().any(|kind| name.starts_with(kind));
        match ip {
            IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() && !is(&MOBILE) => {
                Some(((is(&VIRTUAL), !is(&WIRELESS), !ip.is_private()), ip))
            }
            _ => None,
        }
    });
    ranked.min().map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pick(interfaces: &[(&str, &str)]) -> Option<String> {
        let interfaces = interfaces
            .iter()
            .map(|&(name, ip)| (ip.parse().unwrap(), name.into()));
        likeliest_wifi(interfaces).map(|ip| ip.to_string())
    }

    #[test]
    fn wifi_comes_before_cable_and_tunnels_and_mobile_data_never() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("rmnet_data0", "10.1.2.3"),
            ("docker0", "172.17.0.1"),
            ("eth0", "192.168.0.9"),
            ("wlan0", "192.168.1.7"),
        ];
        assert_eq!(pick(&interfaces).unwrap(), "192.168.1.7");
        assert_eq!(pick(&interfaces[..4]).unwrap(), "192.168.0.9");
        assert_eq!(pick(&interfaces[..2]), None);
    }
}
