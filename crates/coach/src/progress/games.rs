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

/// A win earns stars on a board with at least this many points each way.
const SIDE_FOR_STARS: u8 = 15;
/// Against the levels up to Gentle, the small board is enough.
const BEGINNERS_SIDE_FOR_STARS: u8 = 9;

/// Says whether a win over a level earns stars under these rules, and so counts on the path. It
/// takes five in a row on a full board, since a level is not itself on a smaller one.
pub fn earns_stars(rules: Rules, level: Level) -> bool {
    let least_side = if level <= Level::Gentle { BEGINNERS_SIDE_FOR_STARS } else { SIDE_FOR_STARS };
    let side = rules.size().width().min(rules.size().height());
    rules.line() == Rules::GOMOKU.line() && side >= least_side
}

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

impl GameResult {
    /// Returns how a game ended for the person who played it, or `None` while it goes on.
    pub(super) fn of(game: &LiveGame) -> Option<Self> {
        Some(match game.finish()?.winner() {
            None => Self::Drawn,
            Some(winner) if game.is_human(game.seat_of(winner)) => Self::Won,
            Some(_) => Self::Lost,
        })
    }
}

/// A finished game against a level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayedGame {
    /// The game's id, by which one that is undone and finished again counts once.
    #[serde(default)]
    pub(super) id: u64,
    pub level: Level,
    /// The rating that the level had then. Before version 4 of the file, no game has it.
    #[serde(default)]
    pub(super) rating: Option<u16>,
    pub result: GameResult,
    /// Whether the game was played with hints, undo or handicap stones.
    #[serde(default)]
    pub helped: bool,
    /// Whether the player had White. Before version 4 of the file, no game says so.
    #[serde(default)]
    white: bool,
    /// The first version of the file has neither the kind nor the day.
    #[serde(default)]
    pub(super) kind: Option<GameKind>,
    #[serde(default)]
    pub day: Option<Date>,
}

impl PlayedGame {
    /// Returns the game's stars: one for a win, two for a win without help, and three for such a
    /// win as White. The board must be known, and be one that [`earns_stars`].
    pub fn stars(&self) -> usize {
        let counts = self.kind.is_some_and(|GameKind(rules)| earns_stars(rules, self.level));
        if self.result != GameResult::Won || !counts {
            0
        } else if self.helped {
            1
        } else if self.white {
            MOST_STARS
        } else {
            2
        }
    }

    /// Says whether the game shows that the player has outgrown its level.
    fn is_unaided_win(&self) -> bool {
        self.stars() > 0 && !self.helped
    }

    fn is_renju(&self) -> bool {
        self.kind.is_some_and(|GameKind(rules)| rules.is_renju())
    }

    /// Returns a game that was played as Black and without help.
    #[cfg(test)]
    pub(crate) fn sample(level: Level, rules: Rules, result: GameResult) -> Self {
        let kind = Some(GameKind(rules));
        Self { id: 0, level, rating: None, result, helped: false, white: false, kind, day: None }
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

    /// Says whether a win as White is all that can add to a level's stars.
    pub fn needs_white(&self, level: Level) -> bool {
        self.stars(level) == MOST_STARS - 1
    }

    /// Returns the strongest level that the player has beaten for stars, and without help.
    pub(crate) fn strongest_beaten(&self) -> Option<Level> {
        self.games.iter().filter(|game| game.is_unaided_win()).map(|game| game.level).max()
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
        let Some(result) = GameResult::of(game) else { return };
        let helped =
            game.info().used_hints || game.info().used_undo || game.game().handicap().is_some();
        let white = game.is_human(game.seat_of(Color::White));
        let kind = Some(GameKind(game.rules()));
        let day = Some(today);
        let rating = Some(level.rating().round() as u16);
        if !self.games.iter().any(|played| played.id == id && played.result >= result) {
            self.games.retain(|played| played.id != id);
            self.add_game(PlayedGame { id, level, rating, result, helped, white, kind, day });
        }
    }

    /// Adds a result, which may move the player on the path.
    pub(crate) fn add_game(&mut self, played: PlayedGame) {
        if played.is_renju() && !self.games.iter().any(PlayedGame::is_renju) {
            self.is_on_renju_branch = true;
        }
        if played.is_unaided_win() {
            self.skip_ahead(played.level);
        }
        self.games.push(played);
    }
}
