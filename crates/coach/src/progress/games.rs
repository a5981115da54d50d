//! A player's results against each level, kept apart by kind of game.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wuzi_engine::Level;
use wuzi_play::LiveGame;
use wuzi_rules::Rules;

use super::Results;

/// So many wins or losses running bring the offer of another level.
pub const RUN: usize = 3;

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
            let [size, line, rule] = Vec::from_iter(text.split_whitespace())[..] else {
                return None;
            };
            Rules::new(size.parse().ok()?, line.parse().ok()?, rule.parse().ok()?).ok()
        };
        parse().map(Self).ok_or("expected a size, a line and a rule")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ended {
    Lost,
    Drawn,
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Played {
    /// The game's, so that one that is undone and finished again counts once.
    #[serde(default)]
    id: u64,
    pub level: Level,
    pub result: Ended,
    /// With hints, undo or handicap stones.
    #[serde(default)]
    pub helped: bool,
    /// The first version of the file has neither this nor the day.
    #[serde(default)]
    kind: Option<GameKind>,
    #[serde(default)]
    pub day: Option<Date>,
}

impl Results {
    /// The kinds that have been played, the latest first.
    pub fn kinds(&self) -> Vec<Option<GameKind>> {
        let mut kinds = Vec::new();
        for game in self.games.iter().rev() {
            if !kinds.contains(&game.kind) {
                kinds.push(game.kind);
            }
        }
        kinds
    }

    pub fn games(&self, kind: Option<GameKind>) -> impl DoubleEndedIterator<Item = &Played> {
        self.games.iter().filter(move |game| game.kind == kind)
    }

    /// The level to try after a run of losses to this one, or of wins without help.
    pub fn suggestion(&self, level: Level, rules: Rules) -> Option<Level> {
        let run: Vec<_> = self.games(Some(GameKind(rules))).rev().take(RUN).collect();
        if run.len() < RUN || run.iter().any(|game| game.level != level) {
            None
        } else if run.iter().all(|game| game.result == Ended::Won && !game.helped) {
            Level::LADDER.into_iter().find(|&other| other > level)
        } else if run.iter().all(|game| game.result == Ended::Lost) {
            Level::LADDER.into_iter().rfind(|&other| other < level)
        } else {
            None
        }
    }

    /// The level last played under these rules or, failing that, under any.
    pub fn last_level(&self, rules: Rules) -> Option<Level> {
        self.games(Some(GameKind(rules))).next_back().or(self.games.last()).map(|game| game.level)
    }

    /// The id of the game that ended last, if it was against the same level as this one.
    pub fn last_id(&self, game: &LiveGame) -> Option<u64> {
        let last = self.games.last().filter(|last| Some(last.level) == game.opponent_level());
        last.map(|last| last.id)
    }

    /// Follows a game against a level. It counts once: if it is undone and ends again, only a
    /// better result replaces the first.
    pub fn count(&mut self, game: &LiveGame, today: Date) {
        let (Some(id), Some(level)) = (game.info().id, game.opponent_level()) else { return };
        let earlier = self.games.iter_mut().filter(|played| Some(played.id) == game.former_id());
        earlier.for_each(|played| played.id = id);
        let Some(finish) = game.finish() else { return };
        let result = match finish.winner() {
            None => Ended::Drawn,
            Some(winner) if game.is_human(game.seat_of(winner)) => Ended::Won,
            Some(_) => Ended::Lost,
        };
        let helped =
            game.info().used_hints || game.info().used_undo || game.game().handicap().is_some();
        let (kind, day) = (Some(GameKind(game.rules())), Some(today));
        if !self.games.iter().any(|played| played.id == id && played.result >= result) {
            self.games.retain(|played| played.id != id);
            self.games.push(Played { id, level, result, helped, kind, day });
        }
    }
}
