//! Plays in a tournament of single games with no screen, choosing the first legal move each time.
//!
//! ```text
//! cargo run -p mangala-link --example pupil -- SERVER CODE NAME
//! ```

use std::{error::Error, sync::Arc, thread, time::Duration};

use mangala_hall::{HallIdentity, Visitor, VisitorStage};
use mangala_link::{Config, Link, NetworkConfig, RoomAction, Visit, hall_secret};
use mangala_rules::{Side, Tally};
use mangala_tournament::{
    TableScore,
    devices::{LiveMatch, PupilTable},
};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result {
    let [_, server, code, name] = &Vec::from_iter(std::env::args())[..] else {
        return Err("give a server, a tournament's code and a name on its list".into());
    };
    let config = Config {
        server: Some(server.parse()?),
        app: None,
        wake: Arc::new(|| {}),
    };
    let invitation = config.complete(mangala_room::Invitation::find(code)?);
    let mut visit = Visit::new(invitation, config.clone(), &NetworkConfig::default());
    let mut visitor = Visitor::new(HallIdentity(hall_secret()), None);
    let mut room = None;
    loop {
        visit.poll(&mut visitor);
        if let VisitorStage::Choosing { names, .. } = &visitor.stage {
            let own = names.iter().find(|(_, free)| free == name);
            visitor.report.choice = own.map(|(choice, _)| *choice);
        }
        if let Some(fixture) = visitor.fixture().cloned() {
            if visitor.sit_at(fixture.table) {
                room = None;
            }
            match &room {
                Some(link) => play(link, &fixture, &mut visitor),
                None => room = enter(&fixture, config.clone())?,
            }
        }
        thread::sleep(Duration::from_millis(50));
    }
}

/// The fixture's room, once there is one.
fn enter(fixture: &PupilTable, config: Config) -> Result<Option<Link>> {
    let network = NetworkConfig::default();
    Ok(match (fixture.side, &fixture.room) {
        (Side::South, _) => Some(Link::create_arranged(fixture.terms, config, &network)?),
        (Side::North, Some(room)) => Some(Link::join_arranged(room.clone(), config, &network)?),
        (Side::North, None) => None,
    })
}

/// Moves if it may, and reports how the game stands.
fn play(link: &Link, fixture: &PupilTable, visitor: &mut Visitor) {
    let view = link.view();
    let mut tally = Tally::default();
    let set = view.match_view.map(|view| view.set);
    let verdict = set.as_ref().and_then(|set| set.verdict(Side::South));
    verdict.into_iter().for_each(|verdict| tally.add(verdict));
    if let Some(pit) = set.iter().flat_map(|set| set.game.legal_moves()).next() {
        // Refused unless it is our turn and the opponent is there.
        link.act(RoomAction::Play(pit)).ok();
    }
    let live = set.map(|set| LiveMatch {
        set,
        first: Side::South,
        half_sets: tally.half_points(),
        is_single: true,
    });
    let score = verdict.map(|_| TableScore::Sets(tally.half_points().map(|half| half as u8)));
    let room = (fixture.side == Side::South).then_some(view.invitation);
    visitor.follow(fixture.table, room, live, score);
}
