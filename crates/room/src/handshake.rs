//! The steps of a WebRTC handshake, cut down to the few fields that a data channel needs.
//!
//! matchbox panics on a session description or candidate that its WebRTC stack rejects. So a
//! friend's own text never reaches it: the fields are checked, and written into a fixed form.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};

/// A step as a WebRTC stack writes and reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WebRtcSignal {
    /// The caller's description, in SDP.
    Offer(String),
    /// The other's.
    Answer(String),
    /// A candidate, in JSON.
    IceCandidate(String),
}

/// A step as it goes to the friend.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HandshakeStep {
    /// Begins a call.
    Offer(SessionDescription),
    /// Takes it.
    Answer(SessionDescription),
    /// Names a way to the sender.
    Candidate(IceCandidate),
}

/// Tells one handshake from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CallId(pub u32);

/// What a device needs to know of the other's end of a call.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SessionDescription {
    ufrag: String,
    password: String,
    /// SHA-256, as colon-separated hexadecimal bytes.
    fingerprint: String,
    /// In an answer: whether its sender waits for the other to start DTLS.
    passive: bool,
}

/// An address at which a device may be reached over UDP.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IceCandidate {
    kind: CandidateType,
    priority: u32,
    address: String,
    port: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum CandidateType {
    Host,
    Srflx,
    Relay,
}

impl HandshakeStep {
    /// The steps in a signal from our own WebRTC stack. A browser lists candidates in its description.
    pub fn from_signal(signal: &WebRtcSignal) -> Vec<Self> {
        let (description, sdp) = match signal {
            WebRtcSignal::Offer(sdp) => (SessionDescription::read(sdp).map(Self::Offer), sdp),
            WebRtcSignal::Answer(sdp) => (SessionDescription::read(sdp).map(Self::Answer), sdp),
            WebRtcSignal::IceCandidate(json) => {
                let json: serde_json::Value = serde_json::from_str(json).unwrap_or_default();
                let candidate = json["candidate"].as_str().and_then(IceCandidate::read);
                return Vec::from_iter(candidate.map(Self::Candidate));
            }
        };
        let candidates = attributes(sdp, "candidate").filter_map(IceCandidate::read);
        let candidates = candidates.map(Self::Candidate);
        description.into_iter().chain(candidates).collect()
    }

    /// The sender's address as the internet sees it, if this names that.
    pub fn public_address(&self) -> Option<&str> {
        match self {
            Self::Candidate(candidate) if candidate.kind == CandidateType::Srflx => {
                Some(&candidate.address)
            }
            _ => None,
        }
    }

    /// The signal for our own WebRTC stack, unless a field is not what it should be.
    pub fn to_signal(&self) -> Option<WebRtcSignal> {
        Some(match self {
            Self::Offer(description) => WebRtcSignal::Offer(description.write("actpass")?),
            Self::Answer(description) if description.passive => {
                WebRtcSignal::Answer(description.write("passive")?)
            }
            Self::Answer(description) => WebRtcSignal::Answer(description.write("active")?),
            Self::Candidate(candidate) => WebRtcSignal::IceCandidate(candidate.write()?),
        })
    }
}

fn attributes<'a>(sdp: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    sdp.lines().filter_map(move |line| {
        let (key, value) = line.strip_prefix("a=")?.split_once(':')?;
        (key == name).then_some(value)
    })
}

impl SessionDescription {
    fn read(sdp: &str) -> Option<Self> {
        let first = |name| attributes(sdp, name).next();
        let fingerprint =
            attributes(sdp, "fingerprint").find_map(|line| line.strip_prefix("sha-256 "));
        Some(Self {
            ufrag: first("ice-ufrag")?.to_owned(),
            password: first("ice-pwd")?.to_owned(),
            fingerprint: fingerprint?.to_ascii_uppercase(),
            passive: first("setup") == Some("passive"),
        })
    }

    fn write(&self, setup: &str) -> Option<String> {
        let Self {
            ufrag,
            password,
            fingerprint,
            ..
        } = self;
        // The lengths and characters are those of RFC 8839, section 5.4.
        let is_ice = |text: &str, least| {
            let is_ice_char = |byte: u8| byte.is_ascii_alphanumeric() || b"+/".contains(&byte);
            (least..=256).contains(&text.len()) && text.bytes().all(is_ice_char)
        };
        let is_byte =
            |hex: &str| hex.len() == 2 && hex.bytes().all(|byte| byte.is_ascii_hexdigit());
        let is_sha_256 = fingerprint.len() == 32 * 3 - 1 && fingerprint.split(':').all(is_byte);
        (is_ice(ufrag, 4) && is_ice(password, 22) && is_sha_256).then(|| {
            format!(
                "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n\
                 m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\n\
                 a=mid:0\r\na=ice-options:trickle\r\na=ice-ufrag:{ufrag}\r\na=ice-pwd:{password}\r\n\
                 a=fingerprint:sha-256 {fingerprint}\r\na=setup:{setup}\r\n\
                 a=sctp-port:5000\r\na=max-message-size:65536\r\n"
            )
        })
    }
}

impl IceCandidate {
    fn read(line: &str) -> Option<Self> {
        let fields: Vec<_> = line.split(' ').take(8).collect();
        let [_, "1", transport, priority, address, port, "typ", kind] = fields[..] else {
            return None;
        };
        let candidate = Self {
            kind: serde_json::from_value(kind.into()).ok()?,
            priority: priority.parse().ok()?,
            address: address.to_owned(),
            port: port.parse().ok()?,
        };
        (transport.eq_ignore_ascii_case("udp") && candidate.is_valid()).then_some(candidate)
    }

    /// Browsers hide their address behind a random name that only multicast DNS resolves.
    fn is_mdns(&self) -> bool {
        self.address.strip_suffix(".local").is_some_and(|name| {
            let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
            self.kind == CandidateType::Host
                && (1..64).contains(&name.len())
                && name.bytes().all(is_plain)
        })
    }

    /// The same port at the address that the server saw, for networks that carry no multicast.
    pub fn resolved_to(&self, seen_at: IpAddr) -> Option<Self> {
        self.is_mdns().then(|| Self {
            address: seen_at.to_string(),
            priority: self.priority.saturating_sub(1),
            ..*self
        })
    }

    fn is_valid(&self) -> bool {
        let is_unicast = |ip: IpAddr| !ip.is_unspecified() && !ip.is_multicast();
        self.port >= 1024 && (self.is_mdns() || self.address.parse().is_ok_and(is_unicast))
    }

    fn write(&self) -> Option<String> {
        let Self {
            priority,
            address,
            port,
            ..
        } = self;
        let kind = match self.kind {
            CandidateType::Host => "host",
            CandidateType::Srflx => "srflx raddr 0.0.0.0 rport 0",
            CandidateType::Relay => "relay raddr 0.0.0.0 rport 0",
        };
        self.is_valid().then(|| {
            let line = format!("candidate:{priority} 1 udp {priority} {address} {port} typ {kind}");
            format!(r#"{{"candidate":"{line}","sdpMid":"0","sdpMLineIndex":0}}"#)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn browser_offer() -> WebRtcSignal {
        let fingerprint = ["a7"; 32].join(":");
        WebRtcSignal::Offer(format!(
            "v=0\r\nm=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\n\
             a=candidate:1 1 udp 2113937151 0f3a-77.local 50000 typ host generation 0\r\n\
             a=candidate:2 1 tcp 1518280447 192.168.1.9 9 typ host tcptype active\r\n\
             a=candidate:3 1 UDP 1677729535 203.0.113.5 40000 typ srflx raddr 0.0.0.0 rport 0\r\n\
             a=ice-ufrag:ab+/\r\na=ice-pwd:0123456789abcdefghijkl\r\n\
             a=fingerprint:sha-256 {fingerprint}\r\na=setup:actpass\r\n"
        ))
    }

    #[test]
    fn a_description_and_its_udp_candidates_survive_rewriting() {
        let steps = HandshakeStep::from_signal(&browser_offer());
        assert_eq!(steps.len(), 3);
        for step in steps {
            assert_eq!(
                HandshakeStep::from_signal(&step.to_signal().unwrap()),
                [step]
            );
        }
    }

    #[test]
    fn only_an_mdns_address_is_resolved() {
        let [
            _,
            HandshakeStep::Candidate(hidden),
            HandshakeStep::Candidate(open),
        ] = &HandshakeStep::from_signal(&browser_offer())[..]
        else {
            panic!("two candidates follow the offer");
        };
        let seen_at = [192, 168, 1, 9].into();
        let resolved = hidden.resolved_to(seen_at).unwrap().write().unwrap();
        assert!(resolved.contains(" 192.168.1.9 50000 typ host"));
        assert_eq!(open.resolved_to(seen_at), None);
    }

    #[test]
    fn a_damaged_field_never_reaches_webrtc() {
        let damage = [
            ("ab+/", "abc"),
            ("ab+/", r"ab+/\r\nm=audio"),
            ("0123456789abcdefghijkl", "short"),
            ("A7:A7\"", "A7\""),
            ("A7:A7\"", "A7:ZZ\""),
            ("0f3a-77.local", "example.org"),
            ("0f3a-77.local", r#"a\".local"#),
            ("203.0.113.5", "224.0.0.1"),
            ("203.0.113.5", "0.0.0.0"),
            ("40000", "0"),
        ];
        let valid = serde_json::to_string(&HandshakeStep::from_signal(&browser_offer())).unwrap();
        for (from, to) in damage {
            let steps: Vec<HandshakeStep> = serde_json::from_str(&valid.replace(from, to)).unwrap();
            assert_eq!(
                steps.iter().filter_map(HandshakeStep::to_signal).count(),
                2,
                "{to}"
            );
        }
    }
}
