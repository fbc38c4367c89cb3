use std::{
    net::{IpAddr, Ipv6Addr},
    time::{Duration, Instant},
};

/// A burst, and the time in which one of it is regained.
#[derive(Clone, Copy)]
pub(crate) struct Rate {
    pub(crate) burst: u32,
    pub(crate) every: Duration,
}

/// A token bucket, kept as the moment when it will be full again.
#[derive(Clone, Copy, Default)]
pub(crate) struct TokenBucket(Option<Instant>);

impl TokenBucket {
    /// How long until a token can be taken.
    pub(crate) fn wait(self, rate: Rate, now: Instant) -> Duration {
        (self.debt(now) + rate.every).saturating_sub(rate.every * rate.burst)
    }

    pub(crate) fn take(&mut self, rate: Rate, now: Instant) {
        self.0 = Some(now + self.debt(now) + rate.every);
    }

    fn debt(self, now: Instant) -> Duration {
        self.0
            .map_or(Duration::ZERO, |full| full.duration_since(now))
    }
}

/// What one address is using.
#[derive(Default)]
pub(crate) struct AddressUsage {
    pub(crate) connections: usize,
    pub(crate) rooms: usize,
    pub(crate) connects: TokenBucket,
    pub(crate) attempts: TokenBucket,
}

impl AddressUsage {
    pub(crate) fn is_unused(&self, now: Instant) -> bool {
        let debt = self.connects.debt(now) + self.attempts.debt(now);
        self.connections == 0 && self.rooms == 0 && debt.is_zero()
    }
}

/// The address that limits apply to. Every IPv6 subscriber has a whole /64 to choose from.
pub(crate) fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
    }
}
