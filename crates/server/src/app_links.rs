use axum::{Json, Router, routing::get};
use clap::Args;
use serde_json::json;

/// What lets a room's link open the installed app.
#[derive(Args)]
pub(crate) struct AppLinks {
    /// The Android app's package name
    #[arg(
        long,
        env = "MANGALA_ANDROID_PACKAGE",
        value_name = "NAME",
        requires = "android_fingerprint"
    )]
    android_package: Option<String>,

    /// The SHA-256 of a certificate that signs the Android app
    #[arg(
        long,
        env = "MANGALA_ANDROID_FINGERPRINT",
        value_name = "HEX",
        value_delimiter = ','
    )]
    #[arg(value_parser = fingerprint, requires = "android_package")]
    android_fingerprint: Vec<String>,

    /// The iOS app's team and bundle id, as TEAMID.org.example.mangala
    #[arg(
        long,
        env = "MANGALA_APPLE_APP_ID",
        value_name = "ID",
        value_delimiter = ','
    )]
    apple_app_id: Vec<String>,
}

/// Takes the forms that `apksigner` and `keytool` print, and gives the one that Android wants.
fn fingerprint(text: &str) -> Result<String, &'static str> {
    let digits = text.trim().replace(':', "").to_ascii_uppercase();
    if digits.len() != 64 || !digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Err("expected 32 bytes in hexadecimal");
    }
    let bytes: Vec<_> = (0..64).step_by(2).map(|at| &digits[at..at + 2]).collect();
    Ok(bytes.join(":"))
}

impl AppLinks {
    /// A file is served only for a system whose app has been named.
    pub(crate) fn routes(&self) -> Router {
        let mut routes = Router::new();
        if let Some(package) = &self.android_package {
            let statements = json!([{
                "relation": ["delegate_permission/common.handle_all_urls"],
                "target": {
                    "namespace": "android_app",
                    "package_name": package,
                    "sha256_cert_fingerprints": self.android_fingerprint,
                },
            }]);
            routes = routes.route("/.well-known/assetlinks.json", get(Json(statements)));
        }
        if !self.apple_app_id.is_empty() {
            let queries = [
                "room",
                "position",
                "variant",
                "puzzle",
                "tournament",
                "watch",
            ];
            let queries = queries.map(|name| json!({ "?": { name: "?*" } }));
            let fragments = ["turn=?*", "answer=?*"].map(|pattern| json!({ "#": pattern }));
            let links = Vec::from_iter(queries.into_iter().chain(fragments));
            let association = get(Json(json!({
                "applinks": { "details": [{
                    "appIDs": self.apple_app_id,
                    "components": links,
                }] },
            })));
            routes = routes
                .route(
                    "/.well-known/apple-app-site-association",
                    association.clone(),
                )
                .route("/apple-app-site-association", association);
        }
        routes
    }
}
