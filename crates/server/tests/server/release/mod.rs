//! The server's released flags, routes and messages, and the `release-1` seats.

mod flags;
mod messages;
mod routes;
mod saved_rooms;

fn fixture(path: &str) -> String {
    std::fs::read_to_string(format!("../room/tests/fixtures/release-1/{path}")).expect(path)
}
