//! The game sites whose text must be read in a way of its own.

use wuzi_rules::{Rule, Size};

use super::tags::Tags;
use crate::ReadError;
use crate::read::state::Clues;
use crate::read::{foreign, rule_name};

/// PlayOK's number for gomoku, in the tag `GameType`.
const PLAYOK_GOMOKU: &str = "61";

/// The site that a game's text comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Site {
    /// PlayOK plays exact five, and its names and results go by seat.
    PlayOk,
    /// Pente.org has a 19×19 board with no column I, and most of its games are not five in a row.
    PenteOrg,
    /// vint.ee plays renju, and writes `1-0` for a win by White.
    Vint,
    /// Renju Note and Renju Portal show games of renju from a link.
    RenjuBoard,
    Other,
}

impl Site {
    /// Tells the site from a game's tags and link, and from the text before and after the point at
    /// which its moves begin.
    pub(crate) fn of(tags: &Tags, link: &str, before: &str, after: &str) -> Self {
        let address = format!("{} {link}", tags.get("site")).to_lowercase();
        let names = |hosts: [&str; 2]| hosts.iter().any(|host| address.contains(host));
        if names(["playok", "kurnik"]) || game_type(tags) == PLAYOK_GOMOKU {
            Self::PlayOk
        } else if address.contains("pente.org") {
            Self::PenteOrg
        } else if names(["renju-note.", "renjuportal."]) {
            Self::RenjuBoard
        } else if address.contains("vint.ee")
            || (address.trim().is_empty() && is_vint(tags, before, after))
        {
            Self::Vint
        } else {
            Self::Other
        }
    }

    /// Refuses a record of another game than five in a row.
    pub(crate) fn check_game(self, tags: &Tags) -> Result<(), ReadError> {
        for key in ["game", "variant", "rule", "rules"] {
            foreign::check_name(tags.get(key))?;
        }
        let game = tags.get("game");
        let number = game_type(tags);
        if is_chess_opening(tags.get("eco")) && !tags.names_rule() {
            Err(foreign::other_game(foreign::CHESS))
        } else if self == Self::PenteOrg && !game.is_empty() && !rule_name::is_five_in_a_row(game) {
            Err(foreign::other_game(game))
        } else if self == Self::PlayOk && !["", PLAYOK_GOMOKU].contains(&number) {
            Err(foreign::other_game(&format!("GameType {number}")))
        } else {
            Ok(())
        }
    }

    /// Returns what the site says of the rule, beside the one that the tags state.
    pub(crate) fn clues(self, stated: Option<Rule>) -> Clues {
        match self {
            Self::PlayOk => Clues { stated, assumed: Some(Rule::Standard), likely: None },
            Self::Vint | Self::RenjuBoard => {
                Clues { stated, assumed: Some(Rule::Renju), likely: None }
            }
            Self::PenteOrg => Clues { stated, assumed: None, likely: Some(Rule::Standard) },
            Self::Other => Clues { stated, ..Clues::default() },
        }
    }

    /// Returns the board that the site plays on, where the tags give none.
    pub(crate) fn size(self, rule: Option<Rule>) -> Option<Size> {
        match self {
            Self::PenteOrg if rule != Some(Rule::Renju) => Size::new(19, 19).ok(),
            Self::PenteOrg | Self::Vint | Self::RenjuBoard => Some(Size::STANDARD),
            Self::PlayOk | Self::Other => None,
        }
    }
}

/// Returns whether a code is one for a chess opening. Files of renju may name their opening in the
/// same tag, but never as `C42`.
fn is_chess_opening(code: &str) -> bool {
    matches!(code.as_bytes(), [b'A'..=b'E', b'0' | b'2'..=b'9', _])
}

/// Returns PlayOK's number for the kind of game, which is empty if no tag gives it.
fn game_type<'a>(tags: &Tags<'a>) -> &'a str {
    tags.get("gametype").split(',').next().unwrap_or_default().trim()
}

/// Returns whether a game comes from vint.ee. The site does not name itself, so it takes two of its
/// three habits to know it: its set of tags, an `R` or a dash before the first move, and empty
/// braces after the last.
fn is_vint(tags: &Tags, before: &str, after: &str) -> bool {
    let moves = after.split('[').next().unwrap_or_default();
    // Anyone may rule a line of dashes under their tags.
    let has_dash = before.trim_end().ends_with('-') && !before.trim_end().ends_with("--");
    let habits = [
        tags.are(&["round", "white", "black", "result", "timecontrol"]),
        (has_dash && tags.has("timecontrol")) || after_swap_letter(moves).is_some(),
        moves.contains("{}"),
    ];
    habits.into_iter().filter(|&is_seen| is_seen).count() >= 2
}

/// Returns what follows the `R` that vint.ee may put before the first move.
pub(crate) fn after_swap_letter(moves: &str) -> Option<&str> {
    let rest = moves.strip_prefix(['R', 'r'])?;
    rest.starts_with(char::is_whitespace).then_some(rest)
}

/// Returns vint.ee's marks among the first moves, such as `R+-`. They seem to tell of swaps.
pub(crate) fn swap_marks(before: &str, after: &str) -> String {
    let first = if before.trim_end().ends_with('-') { "-" } else { "" };
    let words = after.split_whitespace().take_while(|word| !word.starts_with(['[', '{'])).take(12);
    let marks = words.filter(|word| matches!(*word, "R" | "+" | "-"));
    [first].into_iter().chain(marks).collect()
}
