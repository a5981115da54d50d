//! Playing a friend, and clubs. The window is a client like any other, even of its own server.
//!
//! | Module | Job |
//! | --- | --- |
//! | [`connect`], [`hosting`] | Invite a friend, join one, or resume the last game |
//! | [`session`] | Holds the connection, and ends it when the player goes elsewhere |
//! | [`actions`], [`updates`] | Send what the player does, and show what the server says |
//! | [`saved_seat`], [`records`] | Keep the way back into the game, and its moves |
//! | [`invite_screen`], [`invitation`], [`panel`] | Show the links, and the panel beside the board |
//! | [`club`] | Runs a club, or plays in one. Its games are joined as a friend's are |

mod actions;
mod club;
mod connect;
mod hosting;
mod invitation;
mod invite_screen;
mod panel;
mod records;
mod saved_seat;
mod session;
mod updates;

use bevy::prelude::*;

use self::connect::Destination;
use self::hosting::HostGame;
use self::session::Session;
use crate::feature::Feature;
use crate::platform::job::Job;
use crate::schedule::{Step, StepSystems};

pub const FEATURE: Feature = Feature { plugin, engine_jobs: Vec::new };

fn plugin(app: &mut App) {
    let order = (OnlineSystems::Hosting, OnlineSystems::Updates, OnlineSystems::FriendStore);
    app.init_resource::<Connection>()
        .configure_sets(Step, order.chain().in_set(StepSystems::Friend))
        .add_plugins((
            actions::plugin,
            club::plugin,
            connect::plugin,
            hosting::plugin,
            invite_screen::plugin,
            panel::plugin,
            records::plugin,
            saved_seat::plugin,
            session::plugin,
            updates::plugin,
        ));
}

/// The order in which this feature's systems run within a step.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum OnlineSystems {
    /// A game that has just been made gets its session.
    Hosting,
    /// The board follows the server.
    Updates,
    /// The stored game is put right. This comes last, because showing a game saves it.
    FriendStore,
}

/// The connection to a game with a friend, or the attempt to make one.
#[derive(Resource, Default)]
struct Connection {
    /// The game that the player asked for last, which Try again asks for anew.
    destination: Option<Destination>,
    /// The job that makes the game, or starts the window's own server.
    hosting: Job<HostGame, ()>,
    /// The message that says why that job failed.
    hosting_error: Option<String>,
    session: Option<Session>,
    /// Whether the screen shows the form that asks for a server's address.
    shows_server_form: bool,
}
