//! What the lessons teach.

use serde::{Deserialize, Serialize};
use wuzi_rules::Color;

/// What a lesson teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Topic {
    /// Complete five in a row.
    Five,
    /// Block a four.
    BlockFour,
    /// Fill the gap in a four, your own or the opponent's.
    FourWithGap,
    /// Begin near the middle, and keep close.
    FirstMoves,
    /// Turn an open three into an open four.
    OpenFour,
    /// Block an open three.
    BlockThree,
    /// Tell a three that can wait from one that cannot.
    ClosedThree,
    /// Win instead of blocking, when your own line is a move ahead.
    WinFirst,
    /// Make two open twos with one stone.
    Twos,
    /// Make a three with a gap in it.
    MakeBrokenThree,
    /// Block a three with a gap in it.
    BrokenThree,
    /// Block an open three at the end that holds.
    WhichEnd,
    /// Spoil an open two with a stone that makes one of your own.
    BlockTwos,
    /// Block with a stone that makes a threat of its own.
    BlockWithThreat,
    /// Make two open threes with one stone.
    DoubleThree,
    /// Stop a double three before it is made.
    StopDoubleThree,
    /// Make a four and an open three with one stone.
    FourThree,
    /// Make two fours with one stone.
    DoubleFour,
    /// Stop a four-three before it is made.
    StopFourThree,
    /// Win with fours alone, while the opponent's open three waits.
    RunOfFours,
    /// Keep a four until it wins.
    SaveFours,
    /// Avoid a four whose block makes a four for the opponent.
    CounterFour,
    /// Stop a run of fours before it starts.
    StopRunOfFours,
    /// Keep making threats, so that the opponent has no time for theirs.
    Initiative,
    /// Win with a move that makes neither a three nor a four.
    QuietThreat,
    /// Win with a chain of open threes.
    WinByThrees,
    /// Defend as White, and take over when Black's threats run out.
    PlayingWhite,
    /// Play the openings in which White's stone is beside Black's.
    DirectOpening,
    /// Play the openings in which White's stone is diagonal to Black's.
    IndirectOpening,
    /// Play the openings that leave both sides a chance.
    BalancedOpening,
    /// Know renju's forbidden points.
    Fouls,
    /// Tell a double three from a point that only looks like one.
    FalseThree,
    /// Win as White by forcing Black towards a forbidden point.
    FoulTrap,
}

impl Topic {
    /// Every topic, in the order of the lessons.
    pub const ALL: [Self; 33] = [
        Self::Five,
        Self::BlockFour,
        Self::FourWithGap,
        Self::FirstMoves,
        Self::OpenFour,
        Self::BlockThree,
        Self::ClosedThree,
        Self::WinFirst,
        Self::Twos,
        Self::MakeBrokenThree,
        Self::BrokenThree,
        Self::WhichEnd,
        Self::BlockTwos,
        Self::BlockWithThreat,
        Self::DoubleThree,
        Self::StopDoubleThree,
        Self::FourThree,
        Self::DoubleFour,
        Self::StopFourThree,
        Self::RunOfFours,
        Self::SaveFours,
        Self::CounterFour,
        Self::StopRunOfFours,
        Self::Initiative,
        Self::QuietThreat,
        Self::WinByThrees,
        Self::PlayingWhite,
        Self::DirectOpening,
        Self::IndirectOpening,
        Self::BalancedOpening,
        Self::Fouls,
        Self::FalseThree,
        Self::FoulTrap,
    ];

    /// Returns the side from which the lesson's pages are seen.
    pub fn player(self) -> Color {
        if matches!(self, Self::PlayingWhite | Self::FoulTrap) {
            Color::White
        } else {
            Color::Black
        }
    }

    /// Returns whether the lesson names the threat with which its wins begin. Its positions may be
    /// so good that an idle move wins too, but that is not what it asks for.
    pub(crate) fn asks_for_threat(self) -> bool {
        use Topic::*;
        matches!(self, Five | OpenFour | DoubleThree | FourThree | DoubleFour | Fouls)
    }

    /// Returns the topic's name in the table of lessons and in the ids of its messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::BlockFour => "block-four",
            Self::FourWithGap => "four-with-gap",
            Self::FirstMoves => "first-moves",
            Self::OpenFour => "open-four",
            Self::BlockThree => "block-three",
            Self::ClosedThree => "closed-three",
            Self::WinFirst => "win-first",
            Self::Twos => "twos",
            Self::MakeBrokenThree => "make-broken-three",
            Self::BrokenThree => "broken-three",
            Self::WhichEnd => "which-end",
            Self::BlockTwos => "block-twos",
            Self::BlockWithThreat => "block-with-threat",
            Self::DoubleThree => "double-three",
            Self::StopDoubleThree => "stop-double-three",
            Self::FourThree => "four-three",
            Self::DoubleFour => "double-four",
            Self::StopFourThree => "stop-four-three",
            Self::RunOfFours => "run-of-fours",
            Self::SaveFours => "save-fours",
            Self::CounterFour => "counter-four",
            Self::StopRunOfFours => "stop-run-of-fours",
            Self::Initiative => "initiative",
            Self::QuietThreat => "quiet-threat",
            Self::WinByThrees => "win-by-threes",
            Self::PlayingWhite => "playing-white",
            Self::DirectOpening => "direct-opening",
            Self::IndirectOpening => "indirect-opening",
            Self::BalancedOpening => "balanced-opening",
            Self::Fouls => "fouls",
            Self::FalseThree => "false-three",
            Self::FoulTrap => "foul-trap",
        }
    }
}
