//! What the player has chosen, kept in `settings.toml`.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::input::keymap::Keymap;
use super::language::Language;
use super::storage::{self, Document};
use super::theme::Theme;
use crate::engine::Level;
use crate::gomocup::Who;
use crate::record::{Info, Player};
use crate::rules::{ByColor, Clock, Color, Rule, Rules, RulesError, Size, Swap2, TimeControl};

pub(super) fn plugin(app: &mut App) {
    storage::keep::<Settings>(app);
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    /// None follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub sound: bool,
    pub animation: bool,
    pub move_numbers: bool,
    pub threat_marks: bool,
    pub game: Setup,
    pub keys: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::default(),
            sound: true,
            animation: true,
            move_numbers: false,
            threat_marks: false,
            game: Setup::default(),
            keys: Keymap::default(),
        }
    }
}

impl Document for Settings {
    const FILE: &'static str = "settings.toml";
    const VERSION: i64 = 1;
    const FREE_TEXT: &'static [&'static str] = &["first-name", "second-name", "engine"];

    fn check(&self) -> Result<(), String> {
        if self.game.clock.is_some_and(|control| control.initial().is_zero()) {
            return Err("a clock needs at least one second".into());
        }
        self.game.checked_rules().map(drop).map_err(|error| error.to_string())
    }
}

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
pub enum Side {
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
    line: u8,
    rule: Rule,
    pub opponent: Opponent,
    pub level: Level,
    /// White's level in a game that is watched.
    pub second_level: Level,
    pub side: Side,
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
            line: Rules::GOMOKU.line(),
            rule: Rules::GOMOKU.rule(),
            opponent: Opponent::Computer,
            level: Level::Casual,
            second_level: Level::Casual,
            side: Side::Black,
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
        (self.size, self.line, self.rule) = (rules.size(), rules.line(), rules.rule());
    }

    /// Swap2 evens out five in a row, and needs room for its five stones and a game after them.
    pub fn allows_swap2(&self) -> bool {
        self.line == 5 && self.size.width().min(self.size.height()) >= 5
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
        let named = |name: &String| Player { name: name.clone(), ..default() };
        Info {
            players: self.by_side((named(&self.first_name), named(&self.second_name))),
            clock: self.clock.map(Clock::new),
            strict: self.strict && rules.has_fouls(Color::Black),
            ..default()
        }
    }

    pub fn new_game(&self) -> Board {
        let swap2 = (self.swap2 && self.allows_swap2()).then(Swap2::default);
        let info = Info { swap2, ..self.info(self.rules()) };
        self.with_sides(Board::new_game(self.rules(), self.seats(), info))
    }

    /// Lets a game's players change colours from game to game, if that is the choice.
    pub fn with_sides(&self, mut board: Board) -> Board {
        board.alternates = self.side == Side::Alternate && board.has_human();
        board
    }

    fn checked_rules(&self) -> Result<Rules, RulesError> {
        Rules::new(self.size, self.line, self.rule)
    }

    fn by_side<T>(&self, (first, second): (T, T)) -> ByColor<T> {
        match (self.side, self.opponent) {
            (Side::White, opponent) if opponent != Opponent::Watch => {
                ByColor { black: second, white: first }
            }
            _ => ByColor { black: first, white: second },
        }
    }
}
