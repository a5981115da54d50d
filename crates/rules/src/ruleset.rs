//! Which lines win, on which board.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Color, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Rule {
    /// The line, or a longer one, wins.
    #[default]
    Freestyle,
    /// Exactly five wins.
    Standard,
    /// Black needs exactly five and has fouls. White wins with five or more.
    Renju,
    /// Exactly five wins, unless opposing stones touch both ends.
    Caro,
    /// Caro in which six or more also win, blocked or not: Gomocup's rule 8.
    CaroOverline,
}

impl Rule {
    pub const ALL: [Self; 5] =
        [Self::Freestyle, Self::Standard, Self::Renju, Self::Caro, Self::CaroOverline];

    /// The name on the command line, in files and in JSON.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum RulesError {
    UnknownRule,
    LineOutOfRange(u8),
    LineDoesNotFit { line: u8, size: Size },
    NeedsFive(Rule),
}

impl Rules {
    pub const MIN_LINE: u8 = 3;
    pub const MAX_LINE: u8 = 9;
    /// Freestyle on 15×15.
    pub const GOMOKU: Self = Self { size: Size::STANDARD, line: 5, rule: Rule::Freestyle };

    /// A line fits if it does in at least one direction.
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

    /// With a line of five or, in freestyle, the shorter side if that is less.
    pub fn with_default_line(size: Size, rule: Rule) -> Result<Self, RulesError> {
        let line = match rule {
            Rule::Freestyle => size.width().min(size.height()).min(5),
            _ => 5,
        };
        Self::new(size, line, rule)
    }

    /// With this line, or else the usual one.
    pub fn with_line(size: Size, line: Option<u8>, rule: Rule) -> Result<Self, RulesError> {
        line.map_or_else(|| Self::with_default_line(size, rule), |line| Self::new(size, line, rule))
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn line(self) -> u8 {
        self.line
    }

    pub fn rule(self) -> Rule {
        self.rule
    }

    pub fn is_renju(self) -> bool {
        self.rule == Rule::Renju
    }

    pub fn is_tic_tac_toe(self) -> bool {
        self.size.area() == 9
    }

    /// Whether an unbroken run of `length` stones wins. It is `shut_in` if opposing stones touch
    /// both ends; the edge of the board does not count.
    pub fn run_wins(self, color: Color, length: u8, shut_in: bool) -> bool {
        let (exact, longer) = (length == self.line, length > self.line);
        match (self.rule, color) {
            (Rule::Freestyle, _) | (Rule::Renju, Color::White) => exact || longer,
            (Rule::Standard, _) | (Rule::Renju, Color::Black) => exact,
            (Rule::Caro, _) => exact && !shut_in,
            (Rule::CaroOverline, _) => longer || (exact && !shut_in),
        }
    }

    /// Whether some moves are fouls for this side.
    pub fn has_fouls(self, color: Color) -> bool {
        self.rule == Rule::Renju && color == Color::Black
    }
}
