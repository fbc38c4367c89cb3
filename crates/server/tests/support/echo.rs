//! A hall whose owner says back to each visitor the number that they say.

use mangala_hall::{Briefing, Identity, News, Stage, Visitor};
use mangala_link::{Hall, Network, Visit, hall_secret};
use mangala_room::Invitation;

use super::owner::config;

/// Answers with `word` and the number.
pub fn answer(hall: &mut Hall, word: &str) {
    for news in hall.poll(|_| false) {
        if let News::Said(device, report) = news {
            let title = format!("{word}{}", report.table.unwrap());
            hall.tell([(
                device,
                Briefing::Choose {
                    title,
                    names: Vec::new(),
                },
            )]);
        }
    }
}

pub struct Caller {
    pub visit: Visit,
    visitor: Visitor,
    number: u32,
}

impl Caller {
    pub fn new(invitation: &Invitation, server: Option<&str>, number: usize) -> Self {
        let mut visitor = Visitor::new(Identity(hall_secret()), None);
        visitor.sit_at(number as u32);
        Self {
            visit: Visit::new(invitation.clone(), config(server), &Network::default()),
            visitor,
            number: number as u32,
        }
    }

    /// Polls, and tells whether the owner has answered with `word`.
    pub fn hears(&mut self, word: &str) -> bool {
        self.visit.poll(&mut self.visitor);
        let wanted = format!("{word}{}", self.number);
        self.visitor.is_answered()
            && matches!(&self.visitor.stage, Stage::Choosing { title, .. } if *title == wanted)
    }
}
