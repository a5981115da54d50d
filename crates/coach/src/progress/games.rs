//! A player's results against each level, kept apart by kind of game.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wuzi_engine::Level;
use wuzi_play::LiveGame;
use wuzi_rules::{Color, Rules};

use super::Progress;

/// This many wins or losses in a row bring the offer of another level.
pub const STREAK_LENGTH: usize = 3;

/// The most stars that a level, a lesson or a round gives.
pub const MOST_STARS: usize = 3;

/// The board, the line and the rule, stored as `15x15 5 freestyle`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameKind(pub Rules);

impl From<GameKind> for String {
    fn from(GameKind(rules): GameKind) -> Self {
        format!("{} {} {}", rules.size(), rules.line(), rules.rule())
    }
}

impl TryFrom<String> for GameKind {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let parse = || {
            let parts: Vec<&str> = text.split_whitespace().collect();
            let [size, line, rule] = parts[..] else { return None };
            Rules::new(size.parse().ok()?, line.parse().ok()?, rule.parse().ok()?).ok()
        };
        parse().map(Self).ok_or("expected a size, a line and a rule")
    }
}

/// How a game ended for the player, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameResult {
    Lost,
    Drawn,
    Won,
}

/// A finished game against a level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayedGame {
    /// The game's id, by which one that is undone and finished again counts once.
    #[serde(default)]
    id: u64,
    pub level: Level,
    pub result: GameResult,
    /// Whether the game was played with hints, undo or handicap stones.
    #[serde(default)]
    pub helped: bool,
    /// Whether the player had White. Before version 4 of the file, no game says so.
    #[serde(default)]
    white: bool,
    /// The first version of the file has neither the kind nor the day.
    #[serde(default)]
    kind: Option<GameKind>,
    #[serde(default)]
    pub day: Option<Date>,
}

impl PlayedGame {
    /// Returns the game's stars: one for a win, two for a win without help, and three for such a
    /// win as White.
    pub fn stars(&self) -> usize {
        if self.result != GameResult::Won {
            0
        } else if self.helped {
            1
        } else if self.white {
            MOST_STARS
        } else {
            2
        }
    }
}

impl Progress {
    /// Returns every game against a level, of whatever kind, the oldest first.
    pub fn games_against(&self, level: Level) -> impl Iterator<Item = &PlayedGame> {
        self.games.iter().filter(move |game| game.level == level)
    }

    /// Returns the stars of the player's best game against a level.
    pub fn stars(&self, level: Level) -> usize {
        self.games_against(level).map(PlayedGame::stars).max().unwrap_or(0)
    }

    /// Returns the kinds that have been played, the latest first.
    pub fn kinds(&self) -> Vec<Option<GameKind>> {
        let mut kinds = Vec::new();
        for game in self.games.iter().rev() {
            if !kinds.contains(&game.kind) {
                kinds.push(game.kind);
            }
        }
        kinds
    }

    /// Returns the games of one kind, the oldest first.
    pub fn games(&self, kind: Option<GameKind>) -> impl DoubleEndedIterator<Item = &PlayedGame> {
        self.games.iter().filter(move |game| game.kind == kind)
    }

    /// Returns the level to try after a streak of losses to this one, or of wins without help.
    pub fn suggestion(&self, level: Level, rules: Rules) -> Option<Level> {
        let streak: Vec<_> = self.games(Some(GameKind(rules))).rev().take(STREAK_LENGTH).collect();
        if streak.len() < STREAK_LENGTH || streak.iter().any(|game| game.level != level) {
            None
        } else if streak.iter().all(|game| game.result == GameResult::Won && !game.helped) {
            Level::ALL.into_iter().find(|&other| other > level)
        } else if streak.iter().all(|game| game.result == GameResult::Lost) {
            Level::ALL.into_iter().rfind(|&other| other < level)
        } else {
            None
        }
    }

    /// Returns the level last played under these rules or, failing that, under any.
    pub fn last_level(&self, rules: Rules) -> Option<Level> {
        self.games(Some(GameKind(rules))).next_back().or(self.games.last()).map(|game| game.level)
    }

    /// Returns the id of the game that ended last, if it was against the same level as this one.
    pub fn last_id(&self, game: &LiveGame) -> Option<u64> {
        let last = self.games.last().filter(|last| Some(last.level) == game.opponent_level());
        last.map(|last| last.id)
    }

    /// Records the result of a game against a level, if it has one. A game counts once: if it is
    /// undone and ends again, only a better result replaces the first.
    pub fn record_game(&mut self, game: &LiveGame, today: Date) {
        let Some(id) = game.info().id else { return };
        let Some(level) = game.opponent_level() else { return };
        for played in &mut self.games {
            if Some(played.id) == game.former_id() {
                played.id = id;
            }
        }
        let Some(finish) = game.finish() else { return };
        let result = match finish.winner() {
            None => GameResult::Drawn,
            Some(winner) if game.is_human(game.seat_of(winner)) => GameResult::Won,
            Some(_) => GameResult::Lost,
        };
        let helped =
            game.info().used_hints || game.info().used_undo || game.game().handicap().is_some();
        let white = game.is_human(game.seat_of(Color::White));
        let kind = Some(GameKind(game.rules()));
        let day = Some(today);
        if !self.games.iter().any(|played| played.id == id && played.result >= result) {
            self.games.retain(|played| played.id != id);
            self.games.push(PlayedGame { id, level, result, helped, white, kind, day });
        }
    }
}
