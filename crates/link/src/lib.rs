//! Carries a room's messages between two devices over WebRTC.
