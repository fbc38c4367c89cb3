//! The stones and the wood that a board is shown in: its game's own, or those that stars unlock.

use mangala_rules::Variant;
use mangala_saves::{Prize, Stones, Timber};

use crate::{
    saving::Settings,
    theme::{Material, Picture},
    variants::{Border, Seeds, Wood, presentation},
};

/// `None` stands for the game's own.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub stones: Option<Stones>,
    pub timber: Option<Timber>,
}

impl Look {
    pub fn chosen(settings: &Settings) -> Self {
        Self {
            stones: settings.stones,
            timber: settings.timber,
        }
    }

    pub fn choose(self, settings: &mut Settings) {
        settings.stones = self.stones;
        settings.timber = self.timber;
    }

    pub const fn with(mut self, prize: Prize) -> Self {
        match prize {
            Prize::Stones(stones) => self.stones = Some(stones),
            Prize::Timber(timber) => self.timber = Some(timber),
        }
        self
    }

    /// The seed with this `number`. The other stones are picked from the games' own.
    pub fn seed(self, variant: Variant, number: u8) -> Picture {
        let Seeds(material, looks) = match self.stones {
            None => presentation(variant).seeds,
            Some(Stones::Amber) => Seeds(Material::Glass, &[3]),
            Some(Stones::Pearls) => Seeds(Material::Stone, &[3, 7]),
            Some(Stones::Emeralds) => Seeds(Material::Glass, &[2, 2, 7]),
            Some(Stones::Sapphires) => Seeds(Material::Glass, &[0, 0, 5]),
            Some(Stones::Rubies) => Seeds(Material::Glass, &[1, 1, 6]),
        };
        Picture::Seed(material, looks[usize::from(number) % looks.len()])
    }

    pub(super) const fn wood(self, variant: Variant) -> Wood {
        let (darkest, lightest, gloss) = match self.timber {
            None => return presentation(variant).wood,
            Some(Timber::Cherry) => ([92, 32, 22], [176, 86, 54], 0.16),
            Some(Timber::Olive) => ([168, 140, 74], [236, 216, 150], 0.1),
            Some(Timber::Ebony) => ([22, 20, 24], [78, 68, 70], 0.22),
            Some(Timber::Lacquer) => ([10, 58, 70], [36, 124, 130], 0.28),
        };
        Wood {
            darkest,
            lightest,
            gloss,
            is_pale: matches!(self.timber, Some(Timber::Olive)),
            border: match (presentation(variant).wood.border, self.timber) {
                (Border::Horns, _) => Border::Horns,
                (_, Some(Timber::Ebony | Timber::Lacquer)) => Border::Tiles,
                _ => Border::Groove,
            },
        }
    }
}
