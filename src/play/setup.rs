//! What a player chooses before a game, and the games that come of it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{LiveGame, Who};
use crate::engine::Level;
use crate::record::{Controller, Info, Player, Record};
use crate::rules::{
    ByColor, Clock, Color, Game, Rule, Rules, RulesError, Size, Swap2, TimeControl,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Computer,
    Human,
    /// Computer against computer.
    Watch,
    /// The Gomocup engine at [`Setup::engine`].
    Engine,
}

/// The first player's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ColorChoice {
    Black,
    White,
    /// Black, and then the other colour after each game.
    Alternate,
}

/// The set-up screen's choices. Its size, line and rule always suit each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Setup {
    size: Size,
    /// None is the usual line for the size and the rule.
    line: Option<u8>,
    rule: Rule,
    pub opponent: Opponent,
    pub level: Level,
    /// White's level in a game that is watched.
    pub second_level: Level,
    pub side: ColorChoice,
    pub swap2: bool,
    pub strict: bool,
    pub first_name: String,
    pub second_name: String,
    pub engine: Option<PathBuf>,
    pub clock: Option<TimeControl>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            size: Rules::GOMOKU.size(),
            line: None,
            rule: Rules::GOMOKU.rule(),
            opponent: Opponent::Computer,
            level: Level::Casual,
            second_level: Level::Casual,
            side: ColorChoice::Black,
            swap2: false,
            strict: false,
            first_name: String::new(),
            second_name: String::new(),
            engine: None,
            clock: None,
        }
    }
}

impl Setup {
    pub fn rules(&self) -> Rules {
        self.checked_rules().expect("only rules that suit each other are read or set")
    }

    pub fn set_rules(&mut self, rules: Rules) {
        let had_that_line = self.rules().line() == rules.line();
        (self.size, self.rule) = (rules.size(), rules.rule());
        if !had_that_line || self.checked_rules() != Ok(rules) {
            self.line = Some(rules.line());
        }
    }

    /// Swap2 evens out five in a row, and needs room for its five stones and a game after them.
    pub fn allows_swap2(&self) -> bool {
        self.rules().line() == 5 && self.size.width().min(self.size.height()) >= 5
    }

    pub fn seats(&self) -> ByColor<Who> {
        let level = Who::Level(self.level);
        self.by_side(match (self.opponent, &self.engine) {
            (Opponent::Human, _) => (Who::Human, Who::Human),
            (Opponent::Watch, _) => (level, Who::Level(self.second_level)),
            (Opponent::Engine, Some(path)) => (Who::Human, Who::Engine(path.clone())),
            (Opponent::Computer | Opponent::Engine, _) => (Who::Human, level),
        })
    }

    /// Names, clock and strictness, for a game under these rules.
    pub fn info(&self, rules: Rules) -> Info {
        let named = |name: &String| Player { name: name.clone(), ..Default::default() };
        Info {
            players: self.by_side((named(&self.first_name), named(&self.second_name))),
            clock: self.clock.map(Clock::new),
            strict: self.strict && rules.has_fouls(Color::Black),
            ..Default::default()
        }
    }

    pub fn uses_swap2(&self) -> bool {
        self.swap2 && self.allows_swap2()
    }

    pub fn new_game(&self) -> LiveGame {
        let swap2 = self.uses_swap2().then(Swap2::default);
        let info = Info { swap2, ..self.info(self.rules()) };
        self.alternating(LiveGame::new(self.rules(), self.seats(), info))
    }

    /// A game from any position. One of the player's choosing is as much help as undo.
    pub fn play_on(&self, position: &Game, must_be_strict: bool) -> LiveGame {
        let (mut record, info) = (Record::from_game(position), self.info(position.rules()));
        record.info = Info { used_undo: true, strict: info.strict || must_be_strict, ..info };
        LiveGame::resume(record, self.seats())
    }

    /// Goes on with one of the player's own games. An outside engine comes from here alone.
    pub fn resume(&self, record: Record) -> LiveGame {
        let seats = ByColor::from_fn(|color| {
            let player = &record.info.players[color];
            let is_named = |engine: &Who| {
                player.controller == Controller::Outside && engine.name() == player.name
            };
            self.engine.clone().map(Who::Engine).filter(is_named).unwrap_or(Who::named_in(player))
        });
        self.alternating(LiveGame::resume(record, seats))
    }

    /// Each group of fields, in a set-up that was read, whose values cannot stand together.
    pub fn clashes(&self) -> Vec<&'static [&'static str]> {
        let rules = self.checked_rules().err().map(|error| match (error, self.line) {
            (RulesError::LineDoesNotFit { .. }, Some(_)) => &["size", "line"][..],
            (RulesError::LineDoesNotFit { .. }, None) => &["size", "rule"],
            (RulesError::NeedsFive(_), _) => &["line", "rule"],
            _ => &["line"],
        });
        let has_no_time = self.clock.is_some_and(|control| control.initial().is_zero());
        rules.into_iter().chain(has_no_time.then_some(&["clock"][..])).collect()
    }

    fn alternating(&self, mut game: LiveGame) -> LiveGame {
        game.alternates = self.side == ColorChoice::Alternate && game.has_human();
        game
    }

    fn checked_rules(&self) -> Result<Rules, RulesError> {
        match self.line {
            Some(line) => Rules::new(self.size, line, self.rule),
            None => Rules::with_default_line(self.size, self.rule),
        }
    }

    fn by_side<T>(&self, (first, second): (T, T)) -> ByColor<T> {
        match (self.side, self.opponent) {
            (ColorChoice::White, opponent) if opponent != Opponent::Watch => {
                ByColor { black: second, white: first }
            }
            _ => ByColor { black: first, white: second },
        }
    }
}
