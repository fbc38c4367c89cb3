//! Plays in a tournament of single games with no screen, choosing the first legal move each time.
//!
//! ```text
//! cargo run -p mangala-link --example pupil -- SERVER CODE NAME
//! ```

use std::{error::Error, sync::Arc, thread, time::Duration};

use mangala_hall::{Identity, Stage, Visitor};
use mangala_link::{Action, Config, Link, Network, Visit, hall_secret};
use mangala_rules::{Side, Tally};
use mangala_tournament::{
    Score,
    devices::{Fixture, Live},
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
    let mut visit = Visit::new(invitation, config.clone(), &Network::default());
    let (mut visitor, mut room) = (Visitor::new(Identity(hall_secret()), None), None);
    loop {
        visit.poll(&mut visitor);
        if let Stage::Choosing { names, .. } = &visitor.stage {
            visitor.report.choice = names.iter().find(|it| it.1 == *name).map(|it| it.0);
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
fn enter(fixture: &Fixture, config: Config) -> Result<Option<Link>> {
    let network = Network::default();
    Ok(match (fixture.side, &fixture.room) {
        (Side::South, _) => Some(Link::create_arranged(fixture.terms, config, &network)?),
        (Side::North, Some(room)) => Some(Link::join_arranged(room.clone(), config, &network)?),
        (Side::North, None) => None,
    })
}

/// Moves if it may, and reports how the game stands.
fn play(link: &Link, fixture: &Fixture, visitor: &mut Visitor) {
    let (view, mut tally) = (link.view(), Tally::default());
    let set = view.sitting.map(|it| it.set);
    let verdict = set.as_ref().and_then(|set| set.verdict(Side::South));
    verdict.into_iter().for_each(|verdict| tally.add(verdict));
    if let Some(pit) = set.iter().flat_map(|set| set.game.legal_moves()).next() {
        // Refused unless it is our turn and the opponent is there.
        link.act(Action::Play(pit)).ok();
    }
    let live = set.map(|set| Live {
        set,
        first: Side::South,
        half_sets: tally.half_points(),
        is_single: true,
    });
    let score = verdict.map(|_| Score::Sets(tally.half_points().map(|it| it as u8)));
    let room = (fixture.side == Side::South).then_some(view.invitation);
    visitor.follow(fixture.table, room, live, score);
}
