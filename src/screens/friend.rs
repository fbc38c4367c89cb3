//! Create a room, or join a room or a tournament by its code.

use bevy::prelude::*;
use mangala_launch::{Launch, LaunchError};
use mangala_room::{Code, Invitation};

use super::{Dialog, Go, OpenLink, Screen, names, toasts::Toast, ui::Ui};
use crate::{
    controls::Speech,
    halls::BareCode,
    language::{Words, say},
    pace::Phase,
    platform::{Device, Signal},
    players::{EnterRoom, RoomRefused, RoomServices},
    sound::Sound,
    theme::{Glyph, Role, Shortcut, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keypad>()
        .add_observer(show_error)
        .add_systems(Update, take_pasted.in_set(Phase::Think))
        .add_observer(join)
        .add_observer(
            |refused: On<RoomRefused>, words: Res<Words>, mut commands: Commands| {
                commands.trigger(ShowRoomError(names::failure(&words, refused.0)));
            },
        );
    for screen in [Screen::Friend, Screen::Join] {
        app.add_systems(OnExit(screen), |mut it: ResMut<Keypad>| it.error = None);
        screen.runs(app, Phase::Draw, show);
    }
}

/// Shows this screen, with why a code, link or room did not work.
#[derive(Event)]
pub struct ShowRoomError(pub String);

/// Joins the room that a text names.
#[derive(Event)]
struct Join(String);

#[derive(Resource, Default)]
struct Keypad {
    digits: String,
    error: Option<String>,
}

fn show_error(
    error: On<ShowRoomError>,
    (screen, dialog): (Res<State<Screen>>, Res<Dialog>),
    mut keypad: ResMut<Keypad>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    commands.trigger(Sound::Refuse);
    // There it is not about a code that the player has typed.
    if matches!(**screen, Screen::Tournament | Screen::Visit) || *dialog == Dialog::Gallery {
        return commands.trigger(Toast::Important(error.0.clone()));
    }
    speech.say(error.0.clone());
    keypad.error = Some(error.0.clone());
    if !matches!(**screen, Screen::Friend | Screen::Join) {
        commands.trigger(Go(Screen::Friend));
    }
}

fn join(
    text: On<Join>,
    (words, screen): (Res<Words>, Res<State<Screen>>),
    mut keypad: ResMut<Keypad>,
    mut commands: Commands,
) {
    let is_another_link = match Launch::from_link(&text.0) {
        Ok(launch) => launch != Launch::default() && launch.room.is_none(),
        Err(error) => matches!(error, LaunchError::Value { .. }),
    };
    if is_another_link {
        *keypad = Keypad::default();
        return commands.trigger(OpenLink(text.0.clone()));
    }
    match Invitation::find(&text.0) {
        Ok(invitation) => {
            *keypad = Keypad::default();
            let is_bare = !text.0.contains("room=");
            if is_bare {
                commands.insert_resource(BareCode(invitation.code));
            }
            commands.trigger(match is_bare && *screen == Screen::Join {
                true => EnterRoom::Visit(invitation, None),
                false => EnterRoom::Join(invitation),
            });
        }
        Err(error) => commands.trigger(ShowRoomError(names::bad_invitation(&words, error))),
    }
}

/// It reads on every screen, or it would find the paste on Home that led here.
fn take_pasted(
    mut signals: MessageReader<Signal>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let pasted = signals.read().filter_map(Signal::pasted).last();
    if let (Some(text), Screen::Friend | Screen::Join) = (pasted, **screen) {
        commands.trigger(Join(text.into()));
    }
}

fn type_digit(world: &mut World, digit: u8) {
    let mut keypad = world.resource_mut::<Keypad>();
    // Typing on after a wrong code starts the next one.
    if Code::is_complete(&keypad.digits) {
        keypad.digits.clear();
    }
    keypad.digits.push(char::from(b'0' + digit));
    keypad.error = None;
    if Code::is_complete(&keypad.digits) {
        submit(world);
    }
}

fn submit(world: &mut World) {
    world.trigger(Join(world.resource::<Keypad>().digits.clone()));
}

fn show(mut ui: Ui, keypad: Res<Keypad>, screen: Res<State<Screen>>, services: RoomServices) {
    let terms = services.settings.terms;
    let about = format!(
        "{} · {}",
        names::variant(&ui.words, terms.variant),
        names::terms(&ui.words, terms)
    );
    let create = ui
        .button("room-create", Tone::Main, Glyph::Friend)
        .sends(EnterRoom::Create);
    let wifi = services.can_host().then(|| match services.is_wifi_only() {
        true => caption(ui.say("room-wifi-only")).centred(),
        false => (ui.button("room-create-wifi", Tone::Plain, None))
            .style(|node| node.min_height = px(TOUCH))
            .sends(EnterRoom::CreateOnWifi),
    });
    let create = Widget::column()
        .gap(4.0)
        .children([create, caption(about).centred()])
        .children(wifi);
    let (create, heading, parent, title) = match **screen {
        Screen::Join => (
            caption(ui.say("join-about")),
            "join-heading",
            Screen::Tournaments,
            "join",
        ),
        _ => (create, "room-join-heading", Screen::Home, "play-friend"),
    };

    let blanks = "•".repeat(Code::length(&keypad.digits).saturating_sub(keypad.digits.len()));
    let shown: Vec<char> = keypad.digits.chars().chain(blanks.chars()).collect();
    let shown = shown
        .chunks(4)
        .map(String::from_iter)
        .collect::<Vec<_>>()
        .join("  ");
    let label = say!(ui.words, "code-typed", digits = Code::group(&keypad.digits));
    let field = (touchable(Widget::row().centred().fill(PANEL)))
        .edge(
            2.0,
            if keypad.error.is_some() {
                CORAL
            } else {
                RAISED
            },
        )
        .child(Widget::text(shown, Type::Numeral(26.0)))
        .control(Role::Text, "code-typed", label);
    let error = keypad.error.clone().map(|text| {
        Widget::text(&text, Type::Small)
            .ink(CORAL)
            .centred()
            .control(Role::Text, "room-error", text)
    });
    let code = ui.section(&ui.say(heading), field).children(error);
    let join = ui.button("room-join", Tone::Plain, None).does(submit);

    let body = match ui.viewport.is_low() {
        true => {
            let words = Widget::column()
                .gap(8.0)
                .grow()
                .children([create, code, join]);
            vec![
                Widget::default()
                    .gap(14.0)
                    .children([words, keys(&ui).grow()]),
            ]
        }
        false => vec![create, code.child(keys(&ui)).child(join)],
    };
    ui.page_under(parent, title, body);
}

fn keys(ui: &Ui) -> Widget {
    let tall = if ui.viewport.safe.height() > 700.0 {
        60.0
    } else {
        TOUCH
    };
    let key = |face: Widget| {
        touchable(Widget::row().centred().fill(RAISED).child(face))
            .grow()
            .style(|node| node.min_height = px(tall))
    };
    let digit = |digit: u8| {
        key(Widget::text(digit.to_string(), Type::Numeral(22.0)))
            .control(Role::Button, format!("key-{digit}"), digit.to_string())
            .shortcut(Shortcut::Digit(digit))
            .does(move |world| type_digit(world, digit))
    };
    let icon =
        |id, glyph| key(Widget::glyph(glyph, 24.0, IVORY)).control(Role::Button, id, ui.say(id));
    let paste = (icon("paste", Glyph::Paste).shortcut(Shortcut::Paste))
        .does(|world| world.resource::<Device>().paste());
    let erase = icon("erase", Glyph::Backspace)
        .shortcut(Shortcut::Erase)
        .changes(|keypad: &mut Keypad| {
            keypad.digits.pop();
            keypad.error = None;
        });
    let rows = [
        [1, 2, 3].map(digit),
        [4, 5, 6].map(digit),
        [7, 8, 9].map(digit),
        [paste, digit(0), erase],
    ];
    Widget::column()
        .gap(5.0)
        .children(rows.map(|row| Widget::default().gap(5.0).children(row)))
}
