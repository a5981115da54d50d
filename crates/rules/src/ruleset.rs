//! The rule sets, which say what lines win on what board.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Color, Size};

/// A variant of the game, which decides what runs win and whether there are fouls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Rule {
    /// A line of the set length, or a longer one, wins.
    #[default]
    Freestyle,
    /// Exactly five wins.
    Standard,
    /// Black needs exactly five and has fouls. White wins with five or more.
    Renju,
    /// Exactly five wins, unless opposing stones touch both ends.
    Caro,
    /// As in caro, except that six or more also win, blocked or not. This is Gomocup's rule 8.
    CaroOverline,
}

impl Rule {
    pub const ALL: [Self; 5] =
        [Self::Freestyle, Self::Standard, Self::Renju, Self::Caro, Self::CaroOverline];

    /// Returns the name that the command line, files and JSON use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
            Self::CaroOverline => "caro-overline",
        }
    }
}

impl FromStr for Rule {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        Self::ALL
            .into_iter()
            .find(|rule| rule.name().eq_ignore_ascii_case(text.trim()))
            .ok_or(RulesError::UnknownRule)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl TryFrom<String> for Rule {
    type Error = RulesError;

    fn try_from(text: String) -> Result<Self, RulesError> {
        text.parse()
    }
}

impl From<Rule> for String {
    fn from(rule: Rule) -> Self {
        rule.to_string()
    }
}

/// A board, a winning line that fits on it, and a rule that suits the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    size: Size,
    line: u8,
    rule: Rule,
}

/// The reason why a size, a line and a rule do not make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum RulesError {
    UnknownRule,
    LineOutOfRange(u8),
    LineDoesNotFit {
        line: u8,
        size: Size,
    },
    /// This rule is only played with a line of five.
    NeedsFive(Rule),
}

impl Rules {
    pub const MIN_LINE: u8 = 3;
    pub const MAX_LINE: u8 = 9;
    /// The rules of freestyle gomoku on 15×15.
    pub const GOMOKU: Self = Self { size: Size::STANDARD, line: 5, rule: Rule::Freestyle };

    /// Checks that a size, a line's length and a rule go together. The line must fit on the board
    /// in at least one direction.
    pub fn new(size: Size, line: u8, rule: Rule) -> Result<Self, RulesError> {
        if !(Self::MIN_LINE..=Self::MAX_LINE).contains(&line) {
            Err(RulesError::LineOutOfRange(line))
        } else if line > size.width().max(size.height()) {
            Err(RulesError::LineDoesNotFit { line, size })
        } else if rule != Rule::Freestyle && line != 5 {
            Err(RulesError::NeedsFive(rule))
        } else {
            Ok(Self { size, line, rule })
        }
    }

    /// Makes rules with a line of five or, in freestyle, of the board's shorter side if that is less.
    pub fn with_default_line(size: Size, rule: Rule) -> Result<Self, RulesError> {
        let line = match rule {
            Rule::Freestyle => size.width().min(size.height()).min(5),
            _ => 5,
        };
        Self::new(size, line, rule)
    }

    /// Makes rules with this line, or with the default line if none is given.
    pub fn with_line(size: Size, line: Option<u8>, rule: Rule) -> Result<Self, RulesError> {
        match line {
            Some(line) => Self::new(size, line, rule),
            None => Self::with_default_line(size, rule),
        }
    }

    pub fn size(self) -> Size {
        self.size
    }

    /// Returns how many stones in a row win.
    pub fn line(self) -> u8 {
        self.line
    }

    pub fn rule(self) -> Rule {
        self.rule
    }

    pub fn is_renju(self) -> bool {
        self.rule == Rule::Renju
    }

    /// Returns whether the board is 3×3.
    pub fn is_tic_tac_toe(self) -> bool {
        self.size.area() == 9
    }

    /// Returns whether an unbroken run of `length` stones wins. A run is blocked if opposing stones
    /// touch both its ends. The edge of the board does not block.
    pub fn run_wins(self, color: Color, length: u8, is_blocked: bool) -> bool {
        let is_exact = length == self.line;
        let is_longer = length > self.line;
        match (self.rule, color) {
            (Rule::Freestyle, _) | (Rule::Renju, Color::White) => is_exact || is_longer,
            (Rule::Standard, _) | (Rule::Renju, Color::Black) => is_exact,
            (Rule::Caro, _) => is_exact && !is_blocked,
            (Rule::CaroOverline, _) => is_longer || (is_exact && !is_blocked),
        }
    }

    /// Returns whether some moves are fouls for this side.
    pub fn has_fouls(self, color: Color) -> bool {
        self.rule == Rule::Renju && color == Color::Black
    }
}
