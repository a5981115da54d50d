//! What a root gives away of the game that was played, and of the program that wrote it.

use wuzi_rules::{Color, Rule};

use crate::read::{foreign, rule_name};
use crate::{ReadError, Record};

/// SGF's numbers for other games. Ours is 4, but real files also have 1, which is Go's, and 5.
const GAME_NUMBERS: [(&str, &str); 9] = [
    ("2", "Reversi"),
    ("3", foreign::CHESS),
    ("6", "backgammon"),
    ("7", "xiangqi"),
    ("8", "shogi"),
    ("11", "Hex"),
    ("18", "Amazons"),
    ("21", "Twixt"),
    ("511", foreign::CONNECT6),
];

/// The values of the root's properties that tell of these things. A missing one is empty.
#[derive(Default)]
pub(crate) struct Origin<'a> {
    game: &'a str,
    program: &'a str,
    source: &'a str,
    event: &'a str,
    names: [&'a str; 2],
    result: &'a str,
    komi: &'a str,
    handicap: &'a str,
    has_quest_opening: bool,
    /// The root says who wrote it, or where, when or under which rule the game was played.
    has_details: bool,
}

impl<'a> Origin<'a> {
    /// Remembers a property of the root, if it is one of those that matter here.
    pub(crate) fn note(&mut self, name: &str, raw: &'a str) {
        let raw = raw.trim();
        self.has_details |=
            !raw.is_empty() && matches!(name, "AP" | "RU" | "EV" | "DT" | "PC" | "SO");
        match name {
            "GM" => self.game = raw,
            "AP" => self.program = raw,
            "SO" => self.source = raw,
            "EV" => self.event = raw,
            "PB" => self.names[0] = raw,
            "PW" => self.names[1] = raw,
            "RE" => self.result = raw,
            "KM" => self.komi = raw,
            "HA" => self.handicap = raw,
            "QPR" | "QSLB" | "QSLW" => self.has_quest_opening = true,
            _ => {}
        }
    }

    /// Refuses a record of another game than five in a row.
    pub(crate) fn check_game(&self, has_our_rule: bool) -> Result<(), ReadError> {
        if let Some((_, game)) = GAME_NUMBERS.iter().find(|(number, _)| *number == self.game) {
            return Err(foreign::other_game(game));
        }
        foreign::check_name(self.game)?;
        // Little Golem names an event like `connect6.ch.1.1.1`.
        if !has_our_rule
            && self.source.to_ascii_lowercase().contains("littlegolem")
            && let Some((game, _)) = self.event.split_once('.')
            && !rule_name::is_five_in_a_row(game)
        {
            foreign::check_name(game)?;
            return Err(foreign::other_game(game));
        }
        Ok(())
    }

    /// Returns whether the game is Go. People record five in a row with Go's editors, so neither
    /// `GM[1]` nor a komi is enough: it takes a handicap, or a komi and a win by counting.
    pub(crate) fn is_go(&self) -> bool {
        let number = |text: &str| text.trim().parse().unwrap_or(0.0_f32);
        let margin = self.result.split_once('+').map_or(0.0, |(_, margin)| number(margin));
        let was_counted = margin.fract() > 0.0 || (margin > 1.0 && number(self.komi) > 0.0);
        matches!(self.game, "" | "1") && (was_counted || number(self.handicap) >= 2.0)
    }

    /// Returns the rule that goes with the file's source. Gomoku Quest plays renju. Its root has
    /// no program, rule, event or date, and each player's rating after the name.
    pub(crate) fn assumed_rule(&self) -> Option<Rule> {
        let is_rated = |name: &str| {
            let rating = name.strip_suffix(')').and_then(|name| name.rsplit_once('('));
            rating.is_some_and(|(_, rating)| matches!(rating.parse::<u16>(), Ok(100..=9999)))
        };
        let has_quest_names = !self.has_details && self.names.into_iter().all(is_rated);
        let names_quest = |text: &str| text.to_lowercase().replace(' ', "").contains("gomokuquest");
        let is_named = [self.program, self.source, self.event].into_iter().any(names_quest);
        (self.has_quest_opening || has_quest_names || is_named).then_some(Rule::Renju)
    }

    /// Returns the best guess at a rule that nothing states.
    pub(crate) fn likely_rule(&self) -> Option<Rule> {
        self.program.to_ascii_lowercase().contains("renju").then_some(Rule::Renju)
    }
}

/// Returns whether each turn after the first has two stones, on the board of Connect6.
pub(crate) fn has_turns_of_two(record: &Record) -> bool {
    const FEWEST_MOVES: usize = 7;
    let turns = [Color::Black, Color::White, Color::White, Color::Black].into_iter().cycle();
    record.rules().size().width() == 19
        && record.main_moves().zip(turns).all(|(played, color)| played.color == color)
        && record.main_moves().count() >= FEWEST_MOVES
}
