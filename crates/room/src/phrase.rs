/// Something to say to a friend. Each reader sees it in their own language; there is no free text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phrase {
    /// "Hello!"
    Hello,
    /// "Good luck!"
    GoodLuck,
    /// "Nice move!"
    NiceMove,
    /// "Oops!"
    Oops,
    /// "One moment."
    OneMoment,
    /// "Good game!"
    GoodGame,
    /// "Thanks!"
    Thanks,
    /// "Bye!"
    Bye,
}

impl Phrase {
    /// Every phrase, in the order of a game.
    pub const ALL: [Self; 8] = [
        Self::Hello,
        Self::GoodLuck,
        Self::NiceMove,
        Self::Oops,
        Self::OneMoment,
        Self::GoodGame,
        Self::Thanks,
        Self::Bye,
    ];

    /// The name used in messages and translations. It never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Hello => "hello",
            Self::GoodLuck => "good-luck",
            Self::NiceMove => "nice-move",
            Self::Oops => "oops",
            Self::OneMoment => "one-moment",
            Self::GoodGame => "good-game",
            Self::Thanks => "thanks",
            Self::Bye => "bye",
        }
    }

    /// The phrase with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|phrase| phrase.name() == name)
    }
}
