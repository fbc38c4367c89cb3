//! A hall whose owner says back to each visitor the number that they say.

use mangala_hall::{HallEvent, HallIdentity, OwnerMessage, Visitor, VisitorStage};
use mangala_link::{Hall, NetworkConfig, Visit, hall_secret};
use mangala_room::Invitation;

use super::owner::config;

/// Answers with `word` and the number.
pub fn answer(hall: &mut Hall, word: &str) {
    for event in hall.poll(|_| false) {
        if let HallEvent::Reported(device, report) = event {
            let title = format!("{word}{}", report.table.unwrap().0);
            let names = Vec::new();
            hall.send([(device, OwnerMessage::Choose { title, names })].into());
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
        let mut visitor = Visitor::new(HallIdentity(hall_secret()), None);
        visitor.sit_at(mangala_tournament::TableId(number as u32));
        Self {
            visit: Visit::new(
                invitation.clone(),
                config(server),
                &NetworkConfig::default(),
            ),
            visitor,
            number: number as u32,
        }
    }

    /// Polls, and tells whether the owner has answered with `word`.
    pub fn hears(&mut self, word: &str) -> bool {
        self.visit.poll(&mut self.visitor);
        let wanted = format!("{word}{}", self.number);
        self.visitor.is_answered()
            && matches!(&self.visitor.stage, VisitorStage::Choosing { title, .. } if *title == wanted)
    }
}
