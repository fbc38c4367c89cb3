//! Set-up, builds and packaging.
fn main() {}
