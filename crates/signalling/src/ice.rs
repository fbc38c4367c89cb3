use std::{
    net::IpAddr,
    time::{Duration, SystemTime},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use hmac::{Hmac, Mac};
use mangala_room::{
    Code,
    signalling::{IceConfig, TurnLogin},
};
use sha1::Sha1;

use crate::ServerConfig;

/// How long a login for the TURN server lasts, and how often the players get a new one.
const LOGIN_LASTS: Duration = Duration::from_secs(60 * 60);
pub(crate) const RENEW_AFTER: Duration = Duration::from_secs(30 * 60);

/// What to tell a player of room `code` whose friend is at `friend_at`.
pub(crate) fn ice_config(config: &ServerConfig, code: Code, friend_at: IpAddr) -> IceConfig {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let user = format!("{}:{code}", (now + LOGIN_LASTS).as_secs());
    let login = |secret| TurnLogin {
        password: password(secret, &user),
        user,
    };
    IceConfig {
        urls: config.ice_urls.clone(),
        login: config.turn_secret.as_deref().map(login),
        friend_at: Some(friend_at),
        forwards: config.forwards,
    }
}

/// The password that coturn's `use-auth-secret` expects of a user.
fn password(secret: &str, user: &str) -> String {
    let mac = Hmac::<Sha1>::new_from_slice(secret.as_bytes()).expect("HMAC takes any key");
    STANDARD.encode(mac.chain_update(user).finalize().into_bytes())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_password_is_the_hmac_of_rfc_2202_in_base64() {
        let password = super::password("Jefe", "what do ya want for nothing?");
        assert_eq!(password, "7/zfauXrL6LSdBbV8YTfnCWafHk=");
    }
}
