//! Introduces friends to each other and serves the web app.
