//! Questions about the players on the board: whose turn it is, where they sit, and who has won.

use wuzi_engine::Level;
use wuzi_play::{LiveGame, Seat};
use wuzi_rules::Color;
use wuzi_words::Words;

use super::Board;
use crate::text::Players;

impl Board {
    /// Returns the colour of the player whose turn it is. In an opening, the next stone may be of
    /// the other colour.
    pub fn color_to_act(&self) -> Color {
        match self.live() {
            Some(game) => game.color_of(game.to_act()),
            None => self.game().to_move(),
        }
    }

    /// Returns the players' names, and the wording of their result.
    pub fn players<'a>(&'a self, words: &'a Words) -> Players<'a> {
        match self.live() {
            Some(game) => Players::of_live(words, game),
            None => Players::of_record(words, self),
        }
    }

    /// Says whether the live game has ended in a loss for the one person who plays here.
    pub fn is_lost(&self) -> bool {
        let Some(game) = self.live() else { return false };
        winner(game).is_some_and(|color| game.lone_human() == Some(game.seat_of(!color)))
    }

    /// Says whether the live game has ended in a win for someone who plays here.
    pub fn is_won(&self) -> bool {
        let Some(game) = self.live() else { return false };
        winner(game).is_some_and(|color| game.is_human(game.seat_of(color)))
    }

    /// Says whether a person has beaten one of the beginners' levels. Such a win is left to be
    /// enjoyed: its stones get no numbers, and its review waits for a click.
    pub fn is_won_by_beginner(&self) -> bool {
        let level = self.live().and_then(LiveGame::opponent_level);
        self.is_won() && level.is_some_and(Level::is_for_beginners)
    }

    /// Says whether the board holds a game that is played over a network.
    pub fn is_remote(&self) -> bool {
        self.live().is_some_and(LiveGame::is_remote)
    }

    /// Says whether hints, replays and analysis are refused, as they are during a network game.
    pub fn forbids_help(&self) -> bool {
        self.is_remote() && !self.is_game_over()
    }

    /// Says whether the board holds a game in which nobody here plays.
    pub fn is_watched(&self) -> bool {
        self.live().is_some_and(|game| !game.has_human())
    }

    /// Says whether two people share the keyboard, each with a cursor and a set of keys.
    pub fn has_two_cursors(&self) -> bool {
        self.live().is_some_and(|game| Seat::BOTH.into_iter().all(|seat| game.is_human(seat)))
    }

    /// Returns whose cursor the keys move. One person alone has Black's, whichever colour they play.
    pub fn cursor_owner(&self) -> Color {
        if self.has_two_cursors() { self.color_to_act() } else { Color::Black }
    }
}

fn winner(game: &LiveGame) -> Option<Color> {
    game.finish()?.winner()
}
