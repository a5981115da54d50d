//! Clubs: running one on this computer, and playing in any.
//!
//! The window shows a member all that their phone would. The organiser's screen is a web page, so
//! that it can be printed and put on a projector, and the window only leads to it.
//!
//! | Module | Job |
//! | --- | --- |
//! | [`hosting`] | Runs the server for the clubs that were made here |
//! | [`visit`] | Holds the connection to one club, which lasts through its games |
//! | [`saved`] | Keeps the way back into each club |
//! | [`screen`], [`organiser`], [`member`], [`bulletin`] | Show the list of clubs, and the club itself |

mod bulletin;
mod hosting;
mod member;
mod organiser;
mod saved;
mod screen;
mod visit;

use bevy::prelude::*;

pub(super) use self::screen::{back_to_club_button, open_clubs};
pub(super) use self::visit::{VisitClub, call_to_another_board};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        hosting::plugin,
        organiser::plugin,
        saved::plugin,
        screen::plugin,
        visit::plugin,
    ));
}
