//! Measures the levels against simulated pupils, and against each other, in freestyle on 15×15.
//!
//! ```sh
//! cargo run -p wuzi-engine --example pupils -- GAMES SEED [PLAYER:PLAYER]...
//! ```
//!
//! A player is a level's name, or the number of chapters that a pupil has finished. With no pairs,
//! each pupil plays its chapter's opponent and the next chapter's, and each level plays the one
//! below it.

mod pupil;
mod quiet;
mod shapes;

use std::error::Error;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use pupil::Pupil;
use wuzi_engine::{Budget, Computer, Level, ParseLevelError, Stop};
use wuzi_rules::{Color, Game, Point, Rules};

/// The opponent that closes each chapter, and then the level that follows the last.
const OPPONENTS: [Level; 7] = [
    Level::Gentle,
    Level::Novice,
    Level::Casual,
    Level::Keen,
    Level::Club,
    Level::Expert,
    Level::Veteran,
];
/// A game is drawn once it has this many stones.
const DRAW_AFTER: usize = 120;

#[derive(Clone, Copy)]
enum Player {
    /// A pupil who has finished so many chapters.
    Pupil(usize),
    Level(Level),
}

/// A player during one game, which gives its move in each position.
type Mover = Box<dyn FnMut(&Game) -> Point>;

impl Player {
    fn start(self, seed: u64) -> Mover {
        match self {
            Self::Pupil(chapters) => {
                let mut pupil = Pupil::new(chapters, seed);
                Box::new(move |game| pupil.choose(game))
            }
            Self::Level(level) => {
                let mut computer = Computer::new(level, Some(seed));
                // The levels are held by their counts of nodes, so the time must not run out.
                let budget = Budget::per_move(Duration::from_secs(60));
                Box::new(move |game| {
                    let point = computer.choose_move(game, budget, &Stop::default());
                    point.expect("the game is not over")
                })
            }
        }
    }
}

impl FromStr for Player {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        match text.parse() {
            Ok(chapters @ 1..=6) => Ok(Self::Pupil(chapters)),
            _ => text.parse().map(Self::Level),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pupil(chapters) => write!(f, "pupil {chapters}"),
            Self::Level(level) => level.fmt(f),
        }
    }
}

/// Plays a game from the empty board, and returns its winner.
fn play(mut black: Mover, mut white: Mover) -> Option<Color> {
    let mut game = Game::new(Rules::GOMOKU);
    while game.outcome().is_none() && game.stone_count() < DRAW_AFTER {
        let point = if game.to_move() == Color::Black { black(&game) } else { white(&game) };
        game.play(point).expect("the players make legal moves");
    }
    game.outcome()?.winner()
}

/// Returns a player's score as a percentage. The colours alternate, and a draw counts a half.
fn score(player: Player, rival: Player, games: u64, seed: u64) -> f64 {
    let points = |number: u64| {
        let game_seed = 2 * (seed << 32 | number);
        let own = player.start(game_seed);
        let other = rival.start(game_seed + 1);
        let color = Color::BOTH[number as usize % 2];
        let winner = if color == Color::Black { play(own, other) } else { play(other, own) };
        winner.map_or(0.5, |winner| f64::from(winner == color))
    };
    100.0 * (0..games).map(points).sum::<f64>() / games as f64
}

/// Returns each pupil with its two opponents, and then each level with the one below it.
fn every_pair() -> Vec<(Player, Player)> {
    let levels = OPPONENTS.map(Player::Level);
    let pupils = levels.windows(2).zip(1..).flat_map(|(opponents, chapters)| {
        opponents.iter().map(move |&opponent| (Player::Pupil(chapters), opponent))
    });
    pupils.chain(levels.windows(2).map(|pair| (pair[1], pair[0]))).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    const USAGE: &str = "usage: pupils GAMES SEED [PLAYER:PLAYER]...";
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [games, seed, names @ ..] = arguments.as_slice() else { return Err(USAGE.into()) };
    let games = games.parse::<std::num::NonZeroU64>()?.get();
    let seed = seed.parse::<u16>()?.into();
    let mut pairs = if names.is_empty() { every_pair() } else { Vec::new() };
    for name in names {
        let (player, rival) = name.split_once(':').ok_or(USAGE)?;
        pairs.push((player.parse()?, rival.parse()?));
    }
    for (player, rival) in pairs {
        println!("{player} against {rival}: {:.1}%", score(player, rival, games, seed));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shapes::{Shape, Shapes, extends_solid_three};

    /// The margins are too narrow to test with few games, so this checks only that the order holds.
    #[test]
    fn each_pupil_does_better_against_its_own_opponent_than_against_the_next() {
        for (opponents, chapters) in OPPONENTS.windows(2).zip(1..) {
            let games = if chapters < 6 { 40 } else { 10 };
            let [own, next] = [opponents[0], opponents[1]]
                .map(|level| score(Player::Pupil(chapters), Player::Level(level), games, 0));
            assert!(own >= 50.0 && next < 50.0, "pupil {chapters} scored {own} and {next}");
        }
    }

    #[test]
    fn each_level_beats_the_one_below_but_not_always() {
        for pair in OPPONENTS[1..6].windows(2) {
            let score = score(Player::Level(pair[1]), Player::Level(pair[0]), 100, 0);
            assert!((65.0..=90.0).contains(&score), "{} scored {score}", pair[1]);
        }
    }

    /// Returns the empty points that pass a test.
    fn points(game: &Game, passes: impl Fn(Point) -> bool) -> Vec<Point> {
        game.size().points().filter(|&point| game.stone(point).is_none() && passes(point)).collect()
    }

    #[test]
    fn in_whole_games_casual_blocks_every_solid_three_unless_it_has_better() {
        let mut blocked = 0;
        for seed in 0..60 {
            let mut pupil = Player::Pupil(2).start(seed);
            let mut casual = Player::Level(Level::Casual).start(seed);
            let mut game = Game::new(Rules::GOMOKU);
            let open_ends = |game: &Game| {
                points(game, |point| extends_solid_three(game, point, Color::Black)).len()
            };
            while game.outcome().is_none() {
                game.play(pupil(&game)).unwrap();
                if game.outcome().is_some() {
                    break;
                }
                let has_better = |point: Point| {
                    let own = Shapes::at(&game, point, Color::White);
                    let must_block = Shapes::at(&game, point, Color::Black).best() == Shape::Five;
                    must_block || own.best() >= Shape::OpenFour || own.is_double_four()
                };
                let before =
                    if points(&game, has_better).is_empty() { open_ends(&game) } else { 0 };
                game.play(casual(&game)).unwrap();
                if before > 0 {
                    assert!(open_ends(&game) < before, "{game:?}");
                    blocked += 1;
                }
            }
        }
        assert!(blocked > 100, "{blocked}");
    }
}
