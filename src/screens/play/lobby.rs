//! A room before the two have met: the host's code, link and QR code, or the guest's wait.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use mangala_link::{Seat, Status};
use mangala_room::{CodeKind, Invitation};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::{
    controls::Speech,
    language::{Words, say},
    pace::Phase,
    platform::Device,
    players::RoomLink,
    screens::{Dialog, Go, Screen, names, ui::Ui},
    theme::{Glyph, Picture, Role, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Play.runs(app, Phase::Draw, (show, ask_before_leaving));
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

/// What is shared: the link, or the code with a sentence on how to use it.
fn message(words: &Words, invitation: &Invitation) -> String {
    match (&invitation.app, &invitation.server) {
        (None, None) => say!(
            words,
            "room-invitation-code",
            code = invitation.code.grouped()
        ),
        _ => say!(words, "room-invitation", link = invitation.to_string()),
    }
}

fn give_up(world: &mut World) {
    RoomLink::quit(world);
    world.trigger(Go(Screen::Friend));
}

fn ask_before_leaving(mut ui: Ui, room: If<Res<RoomLink>>, mut dialog: ResMut<Dialog>) {
    if *dialog != Dialog::QuitLobby {
        return;
    }
    if room.has_met() {
        *dialog = Dialog::None;
    } else {
        ui.confirm("room-close", give_up);
    }
}

fn show(
    mut ui: Ui,
    room: If<Res<RoomLink>>,
    mut images: ResMut<Assets<Image>>,
    mut speech: ResMut<Speech>,
    mut drawn: Local<(String, Option<Handle<Image>>)>,
    mut spoken: Local<String>,
) {
    if room.has_met() {
        return;
    }
    let view = &room.view;
    let has_link = view.invitation != view.invitation.code.into();
    let failed = matches!(
        view.status,
        Status::Failed(_) | Status::FriendLeft | Status::Left
    );
    let news = match view.status {
        Status::Failed(failure) => names::failure_of(&ui.words, view, failure),
        Status::WaitingForGuest if !has_link => ui.say("room-waiting-with-code"),
        // An introducer cannot tell a host who is away from a room that is closed or full.
        Status::WaitingForHost if view.invitation.code.kind() == CodeKind::Introducer => {
            ui.say("room-looking-for-host")
        }
        Status::WaitingForGuest => ui.say("room-waiting-for-guest"),
        Status::WaitingForHost => ui.say("room-waiting-for-host"),
        Status::FriendLeft | Status::Left => ui.say("room-friend-left"),
        _ => ui.say("room-connecting"),
    };
    if *spoken != news {
        spoken.clone_from(&news);
        speech.say(news.clone());
    }
    let colour = if failed { CORAL } else { TURQUOISE };
    let news = Widget::text(&news, Type::Body).ink(colour).centred();
    let news = news.control(
        Role::Text,
        if failed { "room-error" } else { "status" },
        spoken.clone(),
    );

    let code = view.invitation.code;
    let digits = Widget::text(code.grouped(), Type::Numeral(32.0))
        .ink(GOLD)
        .centred();
    let digits = digits.control(Role::Text, "room-code", code.to_string());
    let mut words = card().children([ui.section(&ui.say("room-code"), digits).centred(), news]);
    let retry = failed.then(|| {
        ui.button("room-retry", Tone::Main, Glyph::Replay)
            .changes(|room: &mut RoomLink| room.retry())
    });

    let mut picture = None;
    let mut actions = Vec::from_iter(retry);
    if view.seat == Seat::Host {
        let link = view.invitation.to_string();
        if drawn.0 != link {
            // With no web address, a camera can still open the installed app.
            let to_scan = match has_link {
                true => link.clone(),
                false => format!("mangala://open?room={code}"),
            };
            *drawn = (link.clone(), qr_code(&to_scan).map(|it| images.add(it)));
        }
        let side = if ui.viewport.safe.height() > 700.0 {
            240.0
        } else {
            164.0
        };
        picture = drawn.1.clone().map(|image| {
            let code = Widget::picture(Picture::Whole(image))
                .square(side)
                .round(10.0);
            Widget::row()
                .centred()
                .child(code.control(Role::Image, "room-qr", ui.say("room-qr")))
        });
        let shown = caption(link.clone()).centred();
        words = words.children(has_link.then(|| shown.control(Role::Text, "room-link", &link)));
        let message = message(&ui.words, &view.invitation);
        let copy = ui.button("room-copy", Tone::Plain, Glyph::Copy);
        let share = ui.button(
            "room-share",
            if failed { Tone::Plain } else { Tone::Main },
            Glyph::Share,
        );
        actions.push(copy.does(move |world| world.resource::<Device>().copy(&link)));
        actions.push(share.does(move |world| world.resource::<Device>().share(&message)));
    } else {
        actions.insert(
            0,
            ui.button("room-other-code", Tone::Plain, None)
                .does(give_up),
        );
    }
    let body = match ui.viewport.is_low() {
        true => Widget::row().gap(14.0).child(words.grow()),
        false => Widget::column().gap(14.0).child(words),
    };
    let title = match view.terms {
        Some(terms) => say!(
            ui.words,
            "room-title",
            game = names::variant(&ui.words, terms.variant)
        ),
        None => ui.say("play-friend"),
    };
    // The host may have sent the link already.
    let back = match view.seat {
        Seat::Host if !failed => ui.back().does(Dialog::QuitLobby.open()),
        _ => ui.back().does(give_up),
    };
    ui.page(
        title,
        back,
        [body.children(picture)],
        Some(buttons(actions)),
    );
}
