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
    Moved { from: i32, to: i32, is_settled: bool },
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
        let rating = self.play_rating(played.kind);
        let values = rating.values();
        let from = values[rated_before].round() as i32;
        let to = values[rated_before + 1].round() as i32;
        RatingChange::Moved { from, to, is_settled: rating.is_settled() }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use wuzi_engine::Level;
    use wuzi_play::{ColorChoice, Setup};
    use wuzi_record::Record;
    use wuzi_rules::Rules;

    use super::*;
    use crate::testing::game_of;

    const BLACK_WINS: &str = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
    const WHITE_WINS: &str = "a1 h8 a3 i8 a5 j8 a7 k8 a9 l8";

    /// Returns a finished game against Casual.
    fn finished(id: u64, moves: &str, side: ColorChoice, used_hints: bool) -> LiveGame {
        let mut record = Record::from_game(&game_of(Rules::GOMOKU, moves));
        record.info.id = Some(id);
        record.info.used_hints = used_hints;
        let mut setup = Setup::default();
        setup.level = Level::Casual;
        setup.side = side;
        LiveGame::resume(record, setup.seats())
    }

    fn gains_of(progress: &mut Progress, game: &LiveGame) -> Gains {
        progress.record_game(game, date(2027, 1, 1));
        progress.gains(game).unwrap()
    }

    #[test]
    fn each_better_win_adds_a_star_and_only_games_without_help_move_the_rating() {
        let mut progress = Progress::default();
        let helped = gains_of(&mut progress, &finished(1, BLACK_WINS, ColorChoice::Black, true));
        assert_eq!(helped, Gains { stars_before: 0, stars: 1, rating: RatingChange::Helped });

        let game = finished(2, BLACK_WINS, ColorChoice::Black, false);
        let won = gains_of(&mut progress, &game);
        assert_eq!((won.stars_before, won.stars), (1, 2));
        let RatingChange::Moved { from: 1000, to: peak, .. } = won.rating else {
            panic!("{won:?}")
        };
        assert!(peak > 1000);

        let lost = gains_of(&mut progress, &finished(3, WHITE_WINS, ColorChoice::Black, false));
        assert_eq!((lost.stars_before, lost.stars), (2, 0));
        assert!(
            matches!(lost.rating, RatingChange::Moved { from, to, .. } if from == peak && to < peak)
        );

        let white = gains_of(&mut progress, &finished(4, WHITE_WINS, ColorChoice::White, false));
        assert_eq!((white.stars_before, white.stars), (2, 3));
        assert_eq!(progress.gains(&game), Some(won), "later games change nothing");
    }

    #[test]
    fn a_won_game_that_is_undone_and_lost_keeps_its_result() {
        let mut progress = Progress::default();
        gains_of(&mut progress, &finished(1, BLACK_WINS, ColorChoice::Black, false));
        let lost = gains_of(&mut progress, &finished(1, WHITE_WINS, ColorChoice::Black, false));
        assert_eq!(lost.rating, RatingChange::EarlierResultStands);
        assert_eq!(progress.stars(Level::Casual), 2);
    }
}
