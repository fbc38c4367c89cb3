use mangala_room::Code;

use crate::{
    Config, Failure, NetworkConfig,
    platform::{Hosting, Purpose},
    random::random,
};

/// The code of a new room or hall. On the Wi-Fi it is served already.
pub(crate) struct NewCode {
    pub(crate) code: Code,
    pub(crate) hosting: Option<Hosting>,
}

impl NewCode {
    /// One on the server if there is one, else on the introducer, else on the Wi-Fi.
    pub(crate) fn draw(
        config: &Config,
        network: &NetworkConfig,
        purpose: Purpose,
    ) -> Result<Self, Failure> {
        let number = u64::from_le_bytes(random());
        let mut hosting = None;
        let code = match (&config.server, &network.introducer) {
            (Some(server), _) if !server.is_introducer() => Code::on_server(number),
            (Some(_), _) | (None, Some(_)) => Code::on_introducer(number),
            // A random port makes it unlikely that the last room's code opens this one.
            (None, None) => hosting
                .insert(Hosting::anywhere(number as u16, purpose)?)
                .code(),
        };
        Ok(Self { code, hosting })
    }
}
