//! Plays in a tournament of single games with no screen, choosing the first legal move each time.
//!
//! ```text
//! cargo run -p mangala-link --example pupil -- SERVER CODE NAME
//! ```

use std::{error::Error, sync::Arc, thread, time::Duration};

use mangala_link::{Action, Config, Identity, Link, Network, Visit};
use mangala_rules::{Side, Tally};
use mangala_tournament::{
    Score,
    devices::{Briefing, Fixture, Live, Report},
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
    let who = (Identity::random(), None);
    let mut visit = Visit::new(invitation, who, config.clone(), &Network::default());
    let (mut report, mut room) = (Report::default(), None);
    loop {
        match visit.heard().map(serde_json::from_str).transpose()? {
            Some(Briefing::Choose(_, names)) => {
                report.choice = names.iter().find(|it| it.1 == *name).map(|it| it.0);
            }
            Some(Briefing::Entered(entry)) => {
                if let Some(fixture) = entry.fixture.filter(|it| it.is_on_devices) {
                    if report.table.replace(fixture.table) != Some(fixture.table) {
                        (room, report.room, report.live, report.score) = (None, None, None, None);
                    }
                    match &room {
                        Some(link) => play(link, fixture.side, &mut report)?,
                        None => room = enter(&fixture, config.clone())?,
                    }
                }
            }
            _ => {}
        }
        visit.say(serde_json::to_string(&report)?);
        visit.poll();
        thread::sleep(Duration::from_millis(50));
    }
}

/// The fixture's room, once there is one.
fn enter(fixture: &Fixture, config: Config) -> Result<Option<Link>> {
    let network = Network::default();
    Ok(match (fixture.side, &fixture.room) {
        (Side::South, _) => Some(Link::create_arranged(fixture.terms, config, &network)?),
        (Side::North, Some(room)) => Some(Link::join_arranged(
            serde_json::from_str(room)?,
            config,
            &network,
        )?),
        (Side::North, None) => None,
    })
}

/// Moves if it may, and brings `report` up to date.
fn play(link: &Link, side: Side, report: &mut Report) -> Result {
    let view = link.view();
    if side == Side::South {
        report.room = Some(serde_json::to_string(&view.invitation)?);
    }
    let Some(set) = view.sitting.map(|it| it.set) else {
        return Ok(());
    };
    let mut tally = Tally::default();
    if let Some(verdict) = set.verdict(Side::South) {
        tally.add(verdict);
        report.score = Some(Score::Sets(tally.half_points().map(|it| it as u8)));
    } else if let Some(pit) = set.game.legal_moves().next() {
        // Refused unless it is our turn and the opponent is there.
        link.act(Action::Play(pit)).ok();
    }
    report.live = Some(Live::new(set, Side::South, tally.half_points()));
    Ok(())
}
