//! Released names whose work has moved. This module alone is outside the layers.

use std::sync::LazyLock;

use crate::coach::Why;
use crate::record::MoveReview;
use crate::rules::{Game, Move};
use crate::text::{Coach, Language, Words};

static ENGLISH: LazyLock<Words> = LazyLock::new(|| Words::new(Language::En));

/// What was wrong with a move and what to play instead, in English; none if it was fine.
pub fn comment(before: &Game, played: Move, review: &MoveReview) -> Option<String> {
    let why = Why::of_move(before, played, review);
    Coach::new(&ENGLISH, before.rules()).comment(played, review, &why)
}
