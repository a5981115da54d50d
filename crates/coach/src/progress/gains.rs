//! What a finished game has gained: stars, and a change of rating.

use wuzi_play::LiveGame;

use super::{GameResult, PlayedGame, Progress};

/// What one game against a level has changed in a player's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gains {
    /// The stars that the level had given before this game.
    pub stars_before: usize,
    /// The stars that this game is worth by itself.
    pub stars: usize,
    pub rating: RatingChange,
}

/// What a game did to the player's rating in its kind of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RatingChange {
    /// The game moved the rating between these values, which are rounded as they are shown.
    Moved { from: i32, to: i32 },
    /// The game is not rated, as it was played with help.
    Helped,
    /// The game was undone and ended worse, so it counts with the result that it had before.
    EarlierResultStands,
}

impl Progress {
    /// Returns what a game has gained, if it has ended and is among the player's results.
    pub fn gains(&self, game: &LiveGame) -> Option<Gains> {
        let result = GameResult::of(game)?;
        let id = game.info().id?;
        let index = self.games.iter().rposition(|played| played.id == id)?;
        let played = self.games[index];
        let earlier = &self.games[..index];

        let against_level = earlier.iter().filter(|other| other.level == played.level);
        let stars_before = against_level.map(PlayedGame::stars).max().unwrap_or(0);
        if played.result != result {
            let rating = RatingChange::EarlierResultStands;
            return Some(Gains { stars_before, stars: 0, rating });
        }
        let rating = self.rating_change(&played, earlier);
        Some(Gains { stars_before, stars: played.stars(), rating })
    }

    fn rating_change(&self, played: &PlayedGame, earlier: &[PlayedGame]) -> RatingChange {
        if played.helped {
            return RatingChange::Helped;
        }
        let is_rated_alike = |other: &&PlayedGame| other.kind == played.kind && !other.helped;
        let rated_before = earlier.iter().filter(is_rated_alike).count();
        let values = self.play_rating(played.kind).values();
        let from = values[rated_before].round() as i32;
        let to = values[rated_before + 1].round() as i32;
        RatingChange::Moved { from, to }
    }
}
