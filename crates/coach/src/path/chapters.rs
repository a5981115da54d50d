//! The chapters of the path. A round of puzzles asks only for ideas that a lesson before it teaches.

use wuzi_engine::Level;

use super::Chapter;
use super::Step::{Beat, Lesson, Puzzles};
use crate::{Idea, PuzzleSet, Topic};

/// The chapters from a first line to beating Expert.
pub static MAIN_PATH: [Chapter; 6] = [
    Chapter {
        name: "five",
        steps: &[
            Lesson(Topic::Five),
            Lesson(Topic::BlockFour),
            Lesson(Topic::FourWithGap),
            Puzzles(&freestyle("fives", &[Idea::Five, Idea::BlockFour], 800)),
            Lesson(Topic::FirstMoves),
            Beat(Level::Gentle),
        ],
    },
    Chapter {
        name: "threes",
        steps: &[
            Lesson(Topic::OpenFour),
            Lesson(Topic::BlockThree),
            Lesson(Topic::ClosedThree),
            Lesson(Topic::WinFirst),
            Puzzles(&freestyle("open-fours", &[Idea::OpenFour], 800)),
            Lesson(Topic::Twos),
            Beat(Level::Novice),
        ],
    },
    Chapter {
        name: "gaps",
        steps: &[
            Lesson(Topic::MakeBrokenThree),
            Lesson(Topic::BrokenThree),
            Puzzles(&freestyle("threes", &[Idea::OpenFour, Idea::BlockThree], 1100)),
            Lesson(Topic::WhichEnd),
            Lesson(Topic::BlockTwos),
            Lesson(Topic::BlockWithThreat),
            Puzzles(&freestyle("blocks", &[Idea::BlockThree, Idea::WhichEnd], 1300)),
            Beat(Level::Casual),
        ],
    },
    Chapter {
        name: "forks",
        steps: &[
            Lesson(Topic::DoubleThree),
            Lesson(Topic::StopDoubleThree),
            Puzzles(&freestyle("double-threes", &[Idea::DoubleThree, Idea::StopDoubleThree], 1300)),
            Lesson(Topic::FourThree),
            Lesson(Topic::DoubleFour),
            Lesson(Topic::StopFourThree),
            Puzzles(&freestyle(
                "four-threes",
                &[Idea::FourThree, Idea::DoubleFour, Idea::StopFourThree],
                1400,
            )),
            Beat(Level::Keen),
        ],
    },
    Chapter {
        name: "fours",
        steps: &[
            Lesson(Topic::RunOfFours),
            Lesson(Topic::SaveFours),
            Lesson(Topic::CounterFour),
            Puzzles(&freestyle("runs", &[Idea::RunOfFours], 1300)),
            Lesson(Topic::StopRunOfFours),
            Lesson(Topic::Initiative),
            Puzzles(&freestyle("defences", &[Idea::StopRunOfFours, Idea::StopAttack], 1700)),
            Beat(Level::Club),
        ],
    },
    Chapter {
        name: "attack",
        steps: &[
            Lesson(Topic::QuietThreat),
            Lesson(Topic::WinByThrees),
            Puzzles(&freestyle("attacks", &[Idea::LongAttack], 1600)),
            Lesson(Topic::PlayingWhite),
            Lesson(Topic::DirectOpening),
            Lesson(Topic::IndirectOpening),
            Lesson(Topic::BalancedOpening),
            Beat(Level::Expert),
        ],
    },
];

/// The chapter on renju, which is for those who choose it.
pub static RENJU_BRANCH: Chapter = Chapter {
    name: "renju",
    steps: &[
        Lesson(Topic::Fouls),
        Lesson(Topic::FalseThree),
        Lesson(Topic::FoulTrap),
        Puzzles(&PuzzleSet { id: "traps", ideas: &[Idea::Trap], max_rating: 1500, is_renju: true }),
    ],
};

const fn freestyle(id: &'static str, ideas: &'static [Idea], max_rating: u16) -> PuzzleSet {
    PuzzleSet { id, ideas, max_rating, is_renju: false }
}
