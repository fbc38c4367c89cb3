//! What the game stores on a device.
