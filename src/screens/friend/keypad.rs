//! Create a room or a game by turns, or join a room or a tournament by its code.

use bevy::prelude::*;
use mangala_room::{Code, Invitation};

use crate::{
    controls::Speech,
    halls::BareCode,
    language::{Words, say},
    pace::Phase,
    players::{EnterRoom, RoomRefused, RoomServices, start_by_turns},
    screens::play::AudienceDialog,
    sound::Sound,
    theme::{Icon, Role, Shortcut, TextStyle, Widget, palette::*, parts::*},
    ui::{Go, Screen, Toast, Ui, names, paste, readout},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keypad>()
        .add_observer(show_error)
        .add_observer(join)
        .add_observer(
            |refused: On<RoomRefused>, words: Res<Words>, mut commands: Commands| {
                commands.trigger(ShowRoomError(names::failure(&words, refused.0)));
            },
        );
    for screen in [Screen::Friend, Screen::Join] {
        app.add_systems(OnExit(screen), |mut keypad: ResMut<Keypad>| {
            keypad.error = None
        });
        screen.runs(app, Phase::Draw, show);
    }
}

/// Shows this screen, with why a code, link or room did not work.
#[derive(Event)]
pub struct ShowRoomError(pub String);

/// Joins the room that a text names.
#[derive(Event)]
pub struct JoinByCode(pub String);

#[derive(Resource, Default)]
struct Keypad {
    digits: String,
    error: Option<String>,
}

fn show_error(
    error: On<ShowRoomError>,
    screen: Res<State<Screen>>,
    audience: Option<Single<&AudienceDialog>>,
    mut keypad: ResMut<Keypad>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    commands.trigger(Sound::Refuse);
    // There it is not about a code that the player has typed.
    if matches!(**screen, Screen::Tournament | Screen::Visit) || audience.is_some() {
        return commands.trigger(Toast::Important(error.0.clone()));
    }
    speech.say(error.0.clone());
    keypad.error = Some(error.0.clone());
    if !matches!(**screen, Screen::Friend | Screen::Join) {
        commands.trigger(Go(Screen::Friend));
    }
}

fn join(
    text: On<JoinByCode>,
    words: Res<Words>,
    screen: Res<State<Screen>>,
    mut keypad: ResMut<Keypad>,
    mut commands: Commands,
) {
    let invitation = match Invitation::find(&text.0) {
        Ok(invitation) => invitation,
        Err(error) => return commands.trigger(ShowRoomError(names::bad_invitation(&words, error))),
    };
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

pub fn clear_keypad(world: &mut World) {
    world.insert_resource(Keypad::default());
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
    world.trigger(JoinByCode(world.resource::<Keypad>().digits.clone()));
}

fn show(mut ui: Ui, keypad: Res<Keypad>, screen: Res<State<Screen>>, services: RoomServices) {
    let (title, top, heading) = match **screen {
        Screen::Join => ("join", caption(ui.say("join-about")), "join-heading"),
        _ => (
            "play-friend",
            create_buttons(&ui, &services),
            "room-join-heading",
        ),
    };
    let error = keypad.error.clone();
    let error = error.map(|text| {
        readout("room-error", text, TextStyle::Small)
            .ink(CORAL)
            .centred()
    });
    let code = ui
        .section(&ui.say(heading), field(&ui, &keypad))
        .children(error);
    let join = ui.plain("room-join", None).does(submit);
    if ui.viewport.is_low() {
        let words = Widget::column().gap(8.0).grow().children([top, code, join]);
        let halves = [words, keys(&ui).grow()];
        ui.plain_page(title, [Widget::default().gap(14.0).children(halves)]);
    } else {
        ui.plain_page(title, [top, code.child(keys(&ui)).child(join)]);
    }
}

fn create_buttons(ui: &Ui, services: &RoomServices) -> Widget {
    let terms = services.settings.terms;
    let variant = names::variant(&ui.words, terms.variant);
    let about = format!("{variant} · {}", names::terms(&ui.words, terms));
    let create = ui.button("room-create", Tone::Main, Icon::Friend);
    let by_turns = ui.plain("turns-start", Icon::Chat);
    let by_turns = by_turns.does(move |world| start_by_turns(world, terms, None));
    let wifi = services.can_host().then(|| match services.is_wifi_only() {
        true => caption(ui.say("room-wifi-only")).centred(),
        false => ui
            .plain("room-create-wifi", None)
            .style(|node| node.min_height = px(TOUCH))
            .sends(EnterRoom::CreateOnWifi),
    });
    Widget::column()
        .gap(4.0)
        .children([create.sends(EnterRoom::Create), caption(about).centred()])
        .children(wifi)
        .child(by_turns.style(|node| node.margin.top = px(4)))
}

/// The digits so far, in fours, with a dot for each that is to come.
fn field(ui: &Ui, keypad: &Keypad) -> Widget {
    let padded = format!("{:•<1$}", keypad.digits, Code::length(&keypad.digits));
    let signs = Vec::from_iter(padded.chars());
    let groups = Vec::from_iter(signs.chunks(4).map(String::from_iter));
    let edge = if keypad.error.is_some() {
        CORAL
    } else {
        RAISED
    };
    let label = say!(ui.words, "code-typed", digits = Code::group(&keypad.digits));
    touchable(Widget::row().centred().fill(PANEL))
        .edge(2.0, edge)
        .child(Widget::text(groups.join("  "), TextStyle::Numeral(26.0)))
        .control(Role::Text, "code-typed", label)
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
        key(Widget::text(digit.to_string(), TextStyle::Numeral(22.0)))
            .control(Role::Button, format!("key-{digit}"), digit.to_string())
            .shortcut(Shortcut::Digit(digit))
            .does(move |world| type_digit(world, digit))
    };
    let icon =
        |id, icon| key(Widget::icon(icon, 24.0, IVORY)).control(Role::Button, id, ui.say(id));
    let paste = icon("paste", Icon::Paste)
        .shortcut(Shortcut::Paste)
        .does(paste);
    let erase = icon("erase", Icon::Backspace)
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
