//! Plays one side of a room with no screen, choosing the first legal move each time.
//!
//! ```text
//! cargo run -p mangala-link --example player -- [--server ADDRESS] [--save FILE] [--hold] [LINK]
//!     [--introducer ADDRESS] [--stun URL] [--relay RELAY] [--join]
//! ```
//!
//! It resumes the room in `FILE` if there is one; else it joins `LINK`, or makes a room. Each change
//! is printed as a line of JSON. A number on standard input makes it play until the game has that
//! many moves, and `leave` leaves the room. With `--hold` it plays nothing until told to.
//! `--join` joins `LINK` although there is a save, as when a Wi-Fi room has a new code.

use std::{
    error::Error,
    fs,
    sync::{Arc, mpsc},
    thread,
};

use mangala_link::{Config, Link, MatchView, NetworkConfig, RoomAction, View};
use mangala_room::Invitation;
use mangala_rules::{Terms, Variant, format_moves};
use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    play(std::env::args().skip(1))
}

/// Runs until the process is ended.
pub fn play(mut arguments: impl Iterator<Item = String>) -> Result<(), Box<dyn Error>> {
    let mut server = None;
    let mut network = NetworkConfig::default();
    let mut save = None;
    let mut invitation = None;
    let mut joins = false;
    let mut limit = usize::MAX;
    while let Some(argument) = arguments.next() {
        let mut value = || arguments.next().ok_or(format!("{argument} needs a value"));
        match argument.as_str() {
            "--server" => server = Some(value()?.parse()?),
            "--introducer" => network.introducer = Some(value()?.parse()?),
            "--stun" => network.stun = Some(value()?.parse()?),
            "--relay" => network.relay = Some(value()?.parse()?),
            "--save" => save = Some(value()?),
            "--join" => joins = true,
            "--hold" => limit = 0,
            link => invitation = Some(Invitation::find(link)?),
        }
    }

    let (orders, inbox) = mpsc::channel();
    let waker = orders.clone();
    let wake = Arc::new(move || waker.send(String::new()).unwrap_or_default());
    let typed = || std::io::stdin().lines().map_while(Result::ok);
    thread::spawn(move || typed().try_for_each(|line| orders.send(line)));

    let config = Config {
        server,
        app: None,
        wake,
    };
    let saved = save.as_ref().and_then(|path| fs::read(path).ok());
    let saved = saved
        .map(|bytes| serde_json::from_slice(&bytes))
        .transpose()?;
    let link = match (saved, invitation) {
        (Some(saved), _) if !joins => Link::resume(saved, config, &network),
        (saved, Some(invitation)) => Link::join(invitation, config, &network, saved.as_slice()),
        (_, None) => Link::create(Terms::casual(Variant::Mangala), config, &network),
    }?;

    for order in inbox {
        limit = order.parse().unwrap_or(limit);
        if order == "leave" {
            link.act(RoomAction::Leave)?;
        }
        let view = link.view();
        if let Some(path) = &save {
            let draft = format!("{path}.new");
            fs::write(&draft, serde_json::to_vec(&link.saved())?)?;
            fs::rename(draft, path)?;
        }
        report(&view);
        if let Some(MatchView { set, .. }) = view.match_view
            && set.game.moves().len() < limit
            && let Some(pit) = set.game.legal_moves().next()
        {
            // Refused unless it is our turn and the friend is there; their next news brings us back.
            link.act(RoomAction::Play(pit)).ok();
        }
    }
    Ok(())
}

fn report(view: &View) {
    let set = view.match_view.as_ref().map(|view| &view.set);
    let line = json!({
        "status": format!("{:?}", view.status),
        "outage": view.outage.map(|outage| format!("{outage:?}")).unwrap_or_default(),
        "link": view.invitation.to_string(),
        "route": view.route.map(|route| format!("{route:?}")).unwrap_or_default(),
        "moves": set.map(|set| format_moves(set.game.moves())).unwrap_or_default(),
        "position": set.map(|set| set.game.to_string()).unwrap_or_default(),
        "over": set.is_some_and(|set| set.turn().is_none()),
    });
    println!("{line}");
}
