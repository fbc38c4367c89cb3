//! The class that is open.

use std::cmp::Reverse;

use bevy::prelude::*;
use mangala_class::{Class, Form, HomeworkId, Season};
use mangala_saves::{Library, SavedClass, StorageReport, TournamentId};
use mangala_tournament::{Placing, PupilId};

use crate::{
    saving::{Reported, Saves},
    ui::{Go, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(catch_up)
        .add_systems(OnEnter(Screen::Tournaments), |mut commands: Commands| {
            commands.remove_resource::<Teaching>()
        });
}

/// The class, what its pupils have done in tournaments, and what is shown of it.
#[derive(Resource)]
pub(super) struct Teaching {
    pub saved: SavedClass,
    season: Season,
    /// The latest first.
    pub appearances: Vec<Appearance>,
    pub tab: Tab,
    /// The number of the pupil whose page was opened last.
    pub pupil: u16,
    /// The homework that was, and the first of its puzzles in view.
    pub homework: HomeworkId,
    pub first_puzzle: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tab {
    Pupils,
    Homework,
    Season,
}

/// One pupil in one tournament.
pub(super) struct Appearance {
    pub number: u16,
    pub tournament: TournamentId,
    pub title: String,
    pub day: u32,
    pub placing: Placing,
}

impl Teaching {
    pub fn open(saves: &Saves, saved: SavedClass) -> Self {
        let played = saves.read(Library::season);
        let id = saved.stamp.id;
        let mut appearances = Vec::new();
        for directed in played.iter().rev() {
            let tournament = &directed.tournament;
            if tournament.rounds().is_empty() || !tournament.classes().contains(&id) {
                continue;
            }
            appearances.extend(tournament.standings().into_iter().filter_map(|placing| {
                let pupil = tournament.players()[placing.seed].pupil?;
                (pupil.class == id).then(|| Appearance {
                    number: pupil.number,
                    tournament: directed.stamp.id,
                    title: tournament.title.clone(),
                    day: directed.day(),
                    placing,
                })
            }));
        }
        Self {
            saved,
            season: Season::of(played.iter().map(|directed| &directed.tournament)),
            appearances,
            tab: Tab::Pupils,
            pupil: 0,
            homework: HomeworkId::default(),
            first_puzzle: 0,
        }
    }

    pub const fn class(&self) -> &Class {
        &self.saved.class
    }

    pub fn form(&self, number: u16) -> Form {
        let class = self.saved.stamp.id;
        self.season.form(PupilId { class, number })
    }

    /// The pupils' numbers by their ratings, each after its place. Whoever has not played has none,
    /// and comes last.
    pub fn table(&self) -> Vec<(Option<usize>, u16)> {
        let merit = |number: u16| {
            let form = self.form(number);
            (form.matches > 0).then(|| form.rating())
        };
        let mut all = Vec::from_iter(self.class().pupils().keys().map(|&own| (merit(own), own)));
        all.sort_by_key(|&(merit, _)| Reverse(merit));
        let place =
            |own: Option<i32>| own.map(|_| 1 + all.partition_point(|&(other, _)| other > own));
        Vec::from_iter(all.iter().map(|&(merit, number)| (place(merit), number)))
    }

    /// Changes the class that is open, if one is, and saves it.
    pub fn change<T>(world: &mut World, change: impl FnOnce(&mut Class) -> T) -> Option<T> {
        world.try_resource_scope(|world, mut teaching: Mut<Self>| {
            let saves = world.resource::<Saves>();
            saves.change(&mut teaching.saved, world.resource(), |saved| {
                change(&mut saved.class)
            })
        })
    }
}

/// Takes in what another tab, or a backup, has added to it. If another tab has deleted it, it is
/// closed: the next change would store it again.
fn catch_up(
    report: On<Reported>,
    If(mut teaching): If<ResMut<Teaching>>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    let stamp = &teaching.saved.stamp;
    let is_news = matches!(
        report.0,
        StorageReport::ChangedElsewhere | StorageReport::Clashed
    );
    if !is_news || stamp.saved_at == 0 {
        return;
    }
    if (saves.read(Library::classes).iter()).all(|stored| stored.stamp.id != stamp.id) {
        commands.remove_resource::<Teaching>();
        return commands.trigger(Go(Screen::Classes));
    }
    let Teaching {
        saved,
        season,
        appearances,
        ..
    } = Teaching::open(&saves, saves.latest(&teaching.saved));
    (teaching.saved, teaching.season, teaching.appearances) = (saved, season, appearances);
}
