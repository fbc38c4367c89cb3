//! How others are asked in: a code to read aloud, a link to send, and a QR code to scan.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use mangala_link::Hall;
use mangala_room::Invitation;
use qrcodegen::{QrCode, QrCodeEcc};

use super::ui::Ui;
use crate::{
    language::say,
    platform::Device,
    theme::{Glyph, Picture, Role, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drawn>();
}

/// The latest QR code, and what it says.
#[derive(Resource, Default)]
struct Drawn(String, Option<Handle<Image>>);

/// Makes the parts of an invitation.
#[derive(SystemParam)]
pub struct Invitations<'w> {
    images: ResMut<'w, Assets<Image>>,
    drawn: ResMut<'w, Drawn>,
}

/// What an invitation is to.
pub enum To<'a> {
    Room(&'a Invitation),
    /// With the link's parameter: `tournament` or `watch`.
    Hall(&'a str, &'a Hall),
}

/// The parts of an invitation, for a screen to arrange.
pub struct Parts {
    pub code: Widget,
    pub link: Option<Widget>,
    pub qr: Option<Widget>,
    pub copy: Widget,
    pub share: Widget,
}

impl Invitations<'_> {
    /// The QR code is `side` wide.
    pub fn parts(&mut self, ui: &Ui, to: To, side: f32, tone: Tone) -> Parts {
        let (invitation, to, key) = match to {
            To::Room(invitation) => (invitation, "room", String::new()),
            To::Hall(to, hall) => (&hall.saved().invitation, to, format!("&key={}", hall.key())),
        };
        let (code, has_link) = (invitation.code, *invitation != invitation.code.into());
        let mut link = invitation.to_string().replace("?room=", &format!("?{to}="));
        link.extend(has_link.then_some(key.as_str()));
        // With no web address, a camera can still open the installed app.
        let to_scan = if has_link {
            link.clone()
        } else {
            format!("mangala://open?{to}={code}{key}")
        };
        if self.drawn.0 != to_scan {
            self.drawn.1 = qr_code(&to_scan).map(|it| self.images.add(it));
            self.drawn.0 = to_scan;
        }
        let qr = self.drawn.1.clone().map(|image| {
            let code = Widget::picture(Picture::Whole(image))
                .square(side)
                .round(10.0);
            (Widget::row().centred().rigid()).child(code.control(
                Role::Image,
                "room-qr",
                ui.say("room-qr"),
            ))
        });
        let message = match has_link {
            true => say!(ui.words, format!("{to}-invitation"), link = link.as_str()),
            false => say!(
                ui.words,
                format!("{to}-invitation-code"),
                code = code.grouped()
            ),
        };
        let digits = Widget::text(code.grouped(), Type::Numeral((side / 7.5).max(28.0)));
        Parts {
            code: (digits.ink(GOLD).centred()).control(Role::Text, "room-code", code.to_string()),
            link: has_link.then(|| {
                (caption(link.trim_end_matches(&key).to_owned()).centred()).control(
                    Role::Text,
                    "room-link",
                    &link,
                )
            }),
            qr,
            copy: (ui.button("room-copy", Tone::Plain, Glyph::Copy))
                .does(move |world| world.resource::<Device>().copy(&link)),
            share: (ui.button("room-share", tone, Glyph::Share))
                .does(move |world| world.resource::<Device>().share(&message)),
        }
    }
}

/// The light border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

fn qr_code(link: &str) -> Option<Image> {
    let code = QrCode::encode_text(link, QrCodeEcc::Medium).ok()?;
    let modules = -QUIET_ZONE..code.size() + QUIET_ZONE;
    let pixel = |x, y| {
        if code.get_module(x, y) {
            INK
        } else {
            Color::WHITE
        }
        .to_srgba()
        .to_u8_array()
    };
    let pixels = modules
        .clone()
        .flat_map(|y| modules.clone().flat_map(move |x| pixel(x, y)));
    let side = modules.len() as u32;
    let size = Extent3d {
        width: side,
        height: side,
        depth_or_array_layers: 1,
    };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::all());
    let mut image = Image::new(size, TextureDimension::D2, pixels.collect(), format, usage);
    image.sampler = ImageSampler::nearest();
    Some(image)
}
