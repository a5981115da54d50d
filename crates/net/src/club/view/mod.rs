//! What each visitor of a club is shown, already in words.
//!
//! | Visitor | Is sent |
//! | --- | --- |
//! | A guest | A [`GuestView`] |
//! | A member | A [`MemberView`], and the [`Bulletin`] |
//! | The organiser | An [`OrganiserView`], and the [`Bulletin`] |

mod bulletin;
mod member;
mod organiser;

use serde::{Deserialize, Serialize};
use wuzi_tournament::{Outcome, Standing};

pub use bulletin::{BoardRow, Bulletin, RankRow, RoundList};
pub use member::{Call, MemberView, OfferRow, PastGame};
pub use organiser::{OrganiserView, PlayerRow};

use super::ratings::Rated;
use super::{Club, ClubId};

/// A visitor's own view of a club, whatever their role.
#[derive(Clone, Debug, PartialEq)]
pub enum ClubView {
    Guest(GuestView),
    Member(Box<MemberView>),
    Organiser(Box<OrganiserView>),
}

impl ClubView {
    pub fn club_name(&self) -> &str {
        match self {
            Self::Guest(view) => &view.club,
            Self::Member(view) => &view.club,
            Self::Organiser(view) => &view.club,
        }
    }
}

/// What someone who has only the code is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GuestView {
    /// The club's name.
    pub club: String,
    pub is_open: bool,
    pub id: ClubId,
}

impl GuestView {
    pub(crate) fn new(club: &Club) -> Self {
        Self { club: club.name.clone(), is_open: club.is_open, id: club.id }
    }
}

/// What is the same in every view of a club, and slow to work out.
pub(crate) struct Rankings {
    /// The latest tournament's table.
    standings: Vec<Standing>,
    ratings: Vec<Rated>,
    rounds_left: usize,
}

impl Rankings {
    pub fn of(club: &Club) -> Self {
        let latest = club.events.len();
        let standings = if latest > 0 { club.standings(latest) } else { Vec::new() };
        Self { standings, ratings: club.ratings(), rounds_left: club.rounds_left() }
    }
}

/// Returns a result as players write it, such as `1–0`.
pub(super) fn score(result: Outcome) -> &'static str {
    match result {
        Outcome::Black => "1–0",
        Outcome::White => "0–1",
        Outcome::Draw => "½–½",
        Outcome::Neither => "0–0",
    }
}

/// Returns a number of points as players write it, such as `4½`.
fn points(points: f64) -> String {
    let fraction = ["", "¼", "½", "¾"][(4.0 * points.fract()) as usize];
    if points > 0.0 && points < 1.0 {
        fraction.into()
    } else {
        format!("{}{fraction}", points.trunc())
    }
}
