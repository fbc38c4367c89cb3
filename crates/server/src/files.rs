use std::path::Path;

use axum::{
    Router,
    extract::Request,
    http::{HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::Response,
    routing::get,
};
use tower_http::services::ServeDir;

/// The web app's files, with their `.br` and `.gz` siblings for browsers that take them.
pub(crate) fn routes(folder: Option<&Path>) -> Result<Router, String> {
    let Some(folder) = folder else {
        return Ok(Router::new().route("/", get("This server has rooms, but no web app.\n")));
    };
    if !folder.join("index.html").is_file() {
        let folder = folder.display();
        return Err(format!(
            "{folder} has no index.html; `cargo xtask web` builds the web app"
        ));
    }
    let files = ServeDir::new(folder)
        .precompressed_br()
        .precompressed_gzip();
    let files = Router::new().fallback_service(files);
    Ok(files.layer(middleware::from_fn(add_headers)))
}

async fn add_headers(mut request: Request, next: Next) -> Response {
    let is_hashed = has_content_hash(request.uri().path());
    // A date is too coarse, and runs backwards when a release is rolled back: only the tag counts.
    request.headers_mut().remove(header::IF_MODIFIED_SINCE);
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = match is_hashed && is_found {
        true => "public, max-age=31536000, immutable",
        false => "no-cache",
    };
    for (name, value) in [
        (header::CACHE_CONTROL, caching),
        (header::VARY, "Accept-Encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A room's link is in the address.
        (header::REFERRER_POLICY, "no-referrer"),
    ] {
        let value = HeaderValue::from_static(value);
        response.headers_mut().insert(name, value);
    }
    response
}

/// Whether a path ends like `name.0123456789abcdef.ext`.
fn has_content_hash(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default();
    let is_hash =
        |part: &str| part.len() == 16 && part.bytes().all(|byte| byte.is_ascii_hexdigit());
    matches!(name.rsplitn(3, '.').collect::<Vec<_>>()[..], [_, hash, _] if is_hash(hash))
}
