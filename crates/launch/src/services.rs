//! What a build, or the environment that it runs in, names for rooms.

use std::str::FromStr;

use mangala_room::{Address, Relay};

use crate::error::{LaunchError, invalid};

/// PeerServer Cloud, which the PeerJS project offers free for introductions.
const PUBLIC_INTRODUCER: &str = "peerjs:wss://0.peerjs.com";
const PUBLIC_STUN: &str = "stun:stun.l.google.com:19302";

/// The hosts that a game uses for rooms unless the player names others. The default is none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Services {
    /// `MANGALA_SERVER`: a room server or an introducer, which is used without asking.
    pub server: Option<Address>,
    /// `MANGALA_INTRODUCER`: the PeerServer for when there is no server, if the player agrees.
    pub introducer: Option<Address>,
    /// `MANGALA_STUN`: the STUN servers that go with that introducer.
    pub stun: Option<Relay>,
    /// `MANGALA_RELAY`: a TURN relay, with its user name and password.
    pub relay: Option<Relay>,
    /// `MANGALA_WEB_APP`: the web app that an installed app's links open.
    pub web_app: Option<Address>,
}

impl Services {
    /// Reads each setting from `lookup`, else from the environment that the game was built in.
    /// The introducer and the STUN server are public ones unless they are set, or set to `none`.
    ///
    /// # Errors
    /// At the first setting with a bad value.
    pub fn read(lookup: impl Fn(&str) -> Option<String>) -> Result<Self, LaunchError> {
        macro_rules! setting {
            ($name:literal, $default:expr) => {
                parse(
                    $name,
                    [lookup($name).as_deref(), option_env!($name), $default],
                )?
            };
        }
        let introducer: Option<Address> = setting!("MANGALA_INTRODUCER", Some(PUBLIC_INTRODUCER));
        if introducer
            .as_ref()
            .is_some_and(|address| !address.is_introducer())
        {
            return Err(invalid("MANGALA_INTRODUCER")(
                "write it as peerjs:wss://HOST, or none",
            ));
        }
        Ok(Self {
            server: setting!("MANGALA_SERVER", None),
            introducer,
            stun: setting!("MANGALA_STUN", Some(PUBLIC_STUN)),
            relay: setting!("MANGALA_RELAY", None),
            web_app: setting!("MANGALA_WEB_APP", None),
        })
    }
}

/// The first of `values` that is set. Build systems pass on a setting that is not as an empty one.
fn parse<T: FromStr<Err: ToString>>(
    name: &'static str,
    values: [Option<&str>; 3],
) -> Result<Option<T>, LaunchError> {
    let mut values = values.into_iter().flatten().map(str::trim);
    let value = values.find(|value| !value.is_empty());
    let value = value.filter(|value| !value.eq_ignore_ascii_case("none"));
    value.map(str::parse).transpose().map_err(invalid(name))
}
