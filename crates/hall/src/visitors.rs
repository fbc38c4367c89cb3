//! The owner's lines: who is at the other end of each, and the last word that each is owed.

use std::{collections::BTreeMap, time::Duration};

use mangala_tournament::devices::Report;

use crate::{Briefing, Line, Sign};

/// The most visitors at once.
pub const MAX_VISITORS: usize = 48;

/// Whatever carries a line's packets.
pub trait Carrier {
    /// Calls `act` with the line, and the time as the line counts it.
    fn with_line<T>(&mut self, act: impl FnOnce(&mut Line, Duration) -> T) -> T;
}

/// What has happened in a hall. A device is named by its key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// It has come, on a line with this sign. It knows nothing of what it was told before.
    Came(String, Sign),
    /// It says this.
    Said(String, Box<Report>),
    /// It has gone.
    Went(String),
}

/// All the lines to which somebody has come.
pub struct Visitors<C> {
    /// Those whose visitors have not yet proved a key.
    unproven: Vec<C>,
    inside: BTreeMap<String, C>,
    /// Those that have had their last word. Each is kept until its visitor has that.
    leaving: Vec<(String, C)>,
    /// Once the hall has closed: the last briefing of each device that does not have it yet.
    last_words: Option<BTreeMap<String, Briefing>>,
}

impl<C> Default for Visitors<C> {
    fn default() -> Self {
        Self {
            unproven: Vec::new(),
            inside: BTreeMap::new(),
            leaving: Vec::new(),
            last_words: None,
        }
    }
}

impl<C: Carrier> Visitors<C> {
    /// Takes a line to which somebody has come.
    pub fn add(&mut self, carrier: C) {
        self.unproven.push(carrier);
    }

    /// How many devices are in.
    pub fn count(&self) -> usize {
        self.inside.len()
    }

    /// Sends `briefing` to a device, if it is in.
    pub fn tell(&mut self, device: &str, briefing: &Briefing) {
        if let Some(carrier) = self.inside.get_mut(device) {
            carrier.with_line(|line, _| line.send(briefing));
        }
    }

    /// Closes the hall. Whoever is in, or comes later, hears that, after any last word of their own.
    pub fn close(&mut self, last_words: BTreeMap<String, Briefing>) {
        self.last_words = Some(last_words);
        for (device, carrier) in std::mem::take(&mut self.inside) {
            self.dismiss(device, carrier, &Briefing::Over);
        }
    }

    /// Whether it has closed, and everybody who was owed a last word has it.
    pub fn is_done(&self) -> bool {
        self.last_words.as_ref().is_some_and(BTreeMap::is_empty) && self.leaving.is_empty()
    }

    /// What has happened since the last call. A device that `is_known` takes the place of a stranger
    /// in a hall that is full, or in which the owner's device has no room for more.
    pub fn poll(&mut self, has_room: bool, is_known: impl Fn(&str) -> bool) -> Vec<News> {
        let mut news = Vec::new();
        for mut carrier in std::mem::take(&mut self.unproven) {
            let (other, is_lost) = carrier.with_line(|line, now| {
                let other = line.other().map(|(key, sign)| (key.to_owned(), sign));
                (other, line.is_lost(now))
            });
            match other {
                _ if is_lost => {}
                None => self.unproven.push(carrier),
                Some((device, _)) if self.last_words.is_some() => {
                    self.dismiss(device, carrier, &Briefing::Over);
                }
                Some((device, sign)) => {
                    let is_full = !has_room || self.count() >= MAX_VISITORS;
                    let fits = !is_full
                        || self.inside.contains_key(&device)
                        || is_known(&device) && self.make_room(&is_known, &mut news);
                    if fits {
                        self.inside.insert(device.clone(), carrier);
                        news.push(News::Came(device, sign));
                    } else {
                        self.dismiss(device, carrier, &Briefing::Full);
                    }
                }
            }
        }
        self.listen(&mut news);
        self.see_off();
        news
    }

    /// Sends a stranger away, if there is one.
    fn make_room(&mut self, is_known: impl Fn(&str) -> bool, news: &mut Vec<News>) -> bool {
        let stranger = self
            .inside
            .extract_if(.., |device, _| !is_known(device))
            .next();
        let Some((device, carrier)) = stranger else {
            return false;
        };
        news.push(News::Went(device.clone()));
        self.dismiss(device, carrier, &Briefing::Full);
        true
    }

    fn listen(&mut self, news: &mut Vec<News>) {
        self.inside.retain(|device, carrier| {
            carrier.with_line(|line, now| {
                let reports = std::iter::from_fn(|| line.next());
                news.extend(reports.map(|report| News::Said(device.clone(), report)));
                let is_lost = line.is_lost(now);
                news.extend(is_lost.then(|| News::Went(device.clone())));
                !is_lost
            })
        });
    }

    fn dismiss(&mut self, device: String, mut carrier: C, why: &Briefing) {
        let last = self
            .last_words
            .as_ref()
            .and_then(|words| words.get(&device));
        carrier.with_line(|line, _| {
            last.into_iter()
                .chain([why])
                .for_each(|word| line.send(word));
            line.leave();
        });
        self.leaving.push((device, carrier));
    }

    fn see_off(&mut self) {
        self.leaving.retain_mut(|(device, carrier)| {
            let (is_told, is_lost) =
                carrier.with_line(|line, now| (line.ends().is_closed, line.is_lost(now)));
            if let Some(last_words) = self.last_words.as_mut().filter(|_| is_told) {
                last_words.remove(device);
            }
            !is_lost
        });
    }
}
