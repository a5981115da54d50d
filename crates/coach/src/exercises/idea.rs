//! What a puzzle is about.

use serde::{Deserialize, Serialize};
use wuzi_engine::{Limits, Stop};
use wuzi_rules::{Game, Point};

use super::{Puzzle, PuzzleKind};
use crate::proof::{Prover, passed, win_length, with_stone};
use crate::threats::{Attack, Probe, ThreatKind, urgent_threats};

/// A longer win than this is not named after the fork that ends it.
const SHORT_WIN: usize = 4;
/// The longest win that is looked for when a defence is named after what it stops.
const LONGEST_THREAT: usize = 7;
const LIMITS: Limits = Limits { time: None, nodes: Some(20_000), depth: None };

/// The tactic that a puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Idea {
    Five,
    BlockFour,
    OpenFour,
    /// An open three must be blocked, and each of its blocks holds.
    BlockThree,
    /// An open three must be blocked, and some of its blocks lose.
    WhichEnd,
    DoubleThree,
    StopDoubleThree,
    FourThree,
    StopFourThree,
    DoubleFour,
    RunOfFours,
    StopRunOfFours,
    LongAttack,
    /// The threat is a win that no other defence is named after.
    StopAttack,
    Trap,
}

impl Idea {
    /// Every idea, in the order in which it is taught.
    pub const ALL: [Self; 15] = [
        Self::Five,
        Self::BlockFour,
        Self::OpenFour,
        Self::BlockThree,
        Self::WhichEnd,
        Self::DoubleThree,
        Self::StopDoubleThree,
        Self::FourThree,
        Self::StopFourThree,
        Self::DoubleFour,
        Self::RunOfFours,
        Self::StopRunOfFours,
        Self::LongAttack,
        Self::StopAttack,
        Self::Trap,
    ];

    /// Returns the idea's name in the table, and in the ids of its messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::BlockFour => "block-four",
            Self::OpenFour => "open-four",
            Self::BlockThree => "block-three",
            Self::WhichEnd => "which-end",
            Self::DoubleThree => "double-three",
            Self::StopDoubleThree => "stop-double-three",
            Self::FourThree => "four-three",
            Self::StopFourThree => "stop-four-three",
            Self::DoubleFour => "double-four",
            Self::RunOfFours => "run-of-fours",
            Self::StopRunOfFours => "stop-run-of-fours",
            Self::LongAttack => "long-attack",
            Self::StopAttack => "stop-attack",
            Self::Trap => "trap",
        }
    }

    /// Returns the idea that has this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|idea| idea.name() == name)
    }

    /// Returns whether there are puzzles on this idea in renju, or else in gomoku.
    pub fn is_played(self, is_renju: bool) -> bool {
        is_renju || self != Self::Trap
    }

    /// Returns the kind of the puzzles on this idea.
    pub fn kind(self) -> PuzzleKind {
        match self {
            Self::Five
            | Self::OpenFour
            | Self::DoubleThree
            | Self::FourThree
            | Self::DoubleFour
            | Self::RunOfFours
            | Self::LongAttack => PuzzleKind::Win,
            Self::BlockFour
            | Self::BlockThree
            | Self::WhichEnd
            | Self::StopDoubleThree
            | Self::StopFourThree
            | Self::StopRunOfFours
            | Self::StopAttack => PuzzleKind::Defend,
            Self::Trap => PuzzleKind::Trap,
        }
    }

    /// Works out a puzzle's idea. A win's is read off its solution, and a defence's takes the solver.
    pub fn of(puzzle: &Puzzle) -> Self {
        let game = puzzle.game();
        match puzzle.kind() {
            PuzzleKind::Win => Self::of_win(&game, puzzle.solution()),
            PuzzleKind::Trap => Self::Trap,
            PuzzleKind::Defend => Self::of_defence(&game, &mut Prover::new(&Stop::default())),
        }
    }

    /// Names the win that the side to move has by this line.
    pub(crate) fn of_win(game: &Game, line: &[Point]) -> Self {
        let mut game = game.clone();
        let player = game.to_move();
        let mut attacks = Vec::new();
        for &point in line {
            if game.to_move() == player
                && let Some(attack) = Probe::new(&game).attack(point, player)
            {
                attacks.push(attack);
            }
            // In renju a line may end with a block that Black is not allowed.
            if game.play(point).is_err() {
                break;
            }
        }
        let is_four = |attack: &Attack| !matches!(attack, Attack::OpenThree | Attack::DoubleThree);
        let first_fork = attacks.iter().find(|attack| attack.is_fork());
        match (win_length(line), first_fork) {
            (..=1, _) => Self::Five,
            (2, Some(Attack::OpenFour)) => Self::OpenFour,
            (2, Some(Attack::DoubleFour)) => Self::DoubleFour,
            (3, Some(Attack::FourThree)) => Self::FourThree,
            _ if attacks.iter().all(is_four) => Self::RunOfFours,
            (..=SHORT_WIN, Some(Attack::DoubleThree)) => Self::DoubleThree,
            (..=SHORT_WIN, Some(Attack::FourThree)) => Self::FourThree,
            _ => Self::LongAttack,
        }
    }

    /// Names the defence that the side to move must find, after the threat that it stops.
    pub(crate) fn of_defence(game: &Game, prover: &mut Prover) -> Self {
        let mut win = |game: &Game| prover.win_within(game, LONGEST_THREAT, LIMITS);
        if let Some(threat) = urgent_threats(game).first() {
            if threat.kind != ThreatKind::OpenThree {
                return Self::BlockFour;
            }
            let mut blocked = threat.answers.iter().filter_map(|&point| with_stone(game, point));
            let has_wrong_end = blocked.any(|after| win(&after).is_some());
            return if has_wrong_end { Self::WhichEnd } else { Self::BlockThree };
        }
        let passed = passed(game);
        let Some(line) = win(&passed) else { return Self::StopAttack };
        // A fork is named only if the opponent can make it at once.
        let first = Probe::new(&passed).attack(line[0], passed.to_move());
        match (Self::of_win(&passed, &line), first) {
            (Self::DoubleThree, Some(Attack::DoubleThree)) => Self::StopDoubleThree,
            (Self::FourThree, Some(Attack::FourThree)) => Self::StopFourThree,
            (Self::RunOfFours, Some(Attack::Four | Attack::FourThree)) => Self::StopRunOfFours,
            _ => Self::StopAttack,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::parse_points;
    use crate::testing::position_of;

    #[test]
    fn two_fours_on_one_line_are_not_an_open_four() {
        let idea = |black, line| {
            let game = position_of(black, "a1 a15 o1 o15");
            Idea::of_win(&game, &parse_points(game.size(), line).unwrap())
        };
        assert_eq!(idea("e8 g8 i8 k8", "h8 f8 j8"), Idea::DoubleFour);
        assert_eq!(idea("c3 g8 h8 i8", "j8 k8 f8"), Idea::OpenFour);
    }
}
