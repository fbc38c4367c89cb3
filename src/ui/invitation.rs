//! How others are asked in: a code to read aloud, a link to send, and a QR code to scan.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use mangala_link::Hall;
use mangala_room::{Invitation, LinkKind};
use qrcodegen::{QrCode, QrCodeEcc};

use super::page::Ui;
use crate::{
    language::say,
    platform::Device,
    theme::{Bitmap, Icon, Picture, Role, TextStyle, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LatestQrCode>();
}

#[derive(Resource, Default)]
struct LatestQrCode {
    link: String,
    bitmap: Option<Arc<Bitmap>>,
}

/// Makes the parts of an invitation.
#[derive(SystemParam)]
pub struct Invitations<'w> {
    latest: ResMut<'w, LatestQrCode>,
}

/// What an invitation is to.
pub enum InvitedTo<'a> {
    Room(&'a Invitation),
    Tournament(&'a Hall),
    Watch(&'a Hall),
}

/// The parts of an invitation, for a screen to arrange.
pub struct InvitationWidgets {
    pub code: Widget,
    pub link: Option<Widget>,
    pub qr: Option<Widget>,
    pub copy: Widget,
    pub share: Widget,
}

impl Invitations<'_> {
    /// The QR code is `side` wide, and the button that shares has this `tone`.
    pub fn parts(&mut self, ui: &Ui, to: InvitedTo, side: f32, tone: Tone) -> InvitationWidgets {
        let (kind, name, invitation, key) = match to {
            InvitedTo::Room(invitation) => (LinkKind::Room, "room", invitation, None),
            InvitedTo::Tournament(hall) => (
                LinkKind::Tournament,
                "tournament",
                &hall.saved().invitation,
                Some(hall.key()),
            ),
            InvitedTo::Watch(hall) => (
                LinkKind::Watch,
                "watch",
                &hall.saved().invitation,
                Some(hall.key()),
            ),
        };
        let code = invitation.code;
        let has_link = invitation.has_address();
        // With no web address, a camera can still open the installed app.
        let to_scan = invitation.link(kind, key);
        let link = if has_link {
            to_scan.clone()
        } else {
            code.to_string()
        };
        let message = match has_link {
            true => say!(ui.words, format!("{name}-invitation"), link = link.as_str()),
            false => say!(
                ui.words,
                format!("{name}-invitation-code"),
                code = code.grouped()
            ),
        };
        let digits = Widget::text(code.grouped(), TextStyle::Numeral((side / 7.5).max(28.0)));
        let digits = digits.control(Role::Text, "room-code", code.to_string());
        // A class copies a hall's address from the wall. Nobody types a room's.
        let address = caption(match kind {
            LinkKind::Room => ui.say("room-link-about"),
            _ => invitation.link(kind, None),
        });
        let address = address.control(Role::Text, "room-link", &link);
        let copy = move |world: &mut World| world.resource::<Device>().copy(&link);
        let share = move |world: &mut World| world.resource::<Device>().share(&message);
        InvitationWidgets {
            code: digits.ink(GOLD).centred(),
            link: has_link.then(|| address.centred()),
            qr: self.qr_picture(ui, to_scan, side),
            copy: ui.plain("room-copy", Icon::Copy).does(copy),
            share: ui.button("room-share", tone, Icon::Share).does(share),
        }
    }

    /// A QR code of `link`, if it fits in one.
    pub fn qr_picture(&mut self, ui: &Ui, link: String, side: f32) -> Option<Widget> {
        if self.latest.link != link {
            let bitmap = qr_code(&link).map(Arc::new);
            *self.latest = LatestQrCode { link, bitmap };
        }
        let picture = Widget::picture(Picture::Bitmap(self.latest.bitmap.clone()?))
            .square(side)
            .round(10.0)
            .control(Role::Image, "room-qr", ui.say("room-qr"));
        Some(Widget::row().centred().rigid().child(picture))
    }
}

/// The light border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

fn qr_code(link: &str) -> Option<Bitmap> {
    let code = QrCode::encode_text(link, QrCodeEcc::Medium).ok()?;
    let modules = -QUIET_ZONE..code.size() + QUIET_ZONE;
    let pixel = |x, y| {
        let is_dark = code.get_module(x, y);
        let colour = if is_dark { INK } else { Color::WHITE };
        colour.to_srgba().to_u8_array()
    };
    let pixels = modules
        .clone()
        .flat_map(|y| modules.clone().flat_map(move |x| pixel(x, y)));
    Some(Bitmap {
        side: modules.len() as u32,
        rgba: pixels.collect(),
    })
}
