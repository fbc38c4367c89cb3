//! The colours. Each text colour meets WCAG AA on every surface that it is used on.

use bevy::prelude::*;

/// The table that everything lies on.
pub const NIGHT: Color = Color::srgb_u8(0x14, 0x23, 0x2b);
/// Cards and dialogs.
pub const PANEL: Color = Color::srgb_u8(0x1d, 0x32, 0x3d);
/// Buttons, on the table or on a panel.
pub const RAISED: Color = Color::srgb_u8(0x29, 0x45, 0x53);
/// Text on the three surfaces above.
pub const IVORY: Color = Color::srgb_u8(0xf6, 0xec, 0xd9);
/// Secondary text.
pub const MIST: Color = Color::srgb_u8(0xb4, 0xc5, 0xc9);
/// The main action, and what can be played now.
pub const GOLD: Color = Color::srgb_u8(0xe9, 0xb8, 0x5c);
/// What is chosen or pointed at.
pub const TURQUOISE: Color = Color::srgb_u8(0x4c, 0xcb, 0xc4);
/// Captures, losses and warnings.
pub const CORAL: Color = Color::srgb_u8(0xff, 0x9d, 0x87);
/// The third step of a podium.
pub const BRONZE: Color = Color::srgb_u8(0xcd, 0x8e, 0x5d);
/// Text on gold, turquoise, coral and ivory.
pub const INK: Color = Color::srgb_u8(0x10, 0x1c, 0x22);
/// Dims what lies behind a dialog.
pub const SCRIM: Color = Color::srgba(0.02, 0.04, 0.05, 0.82);
