//! The whole window, put together from the views that the game and its features have added.
//!
//! A view is a function that reads the world and returns boxes. A feature adds one for each of its
//! screens, and can fill a [`Slot`] in another's screen without either importing the other.

use std::collections::HashMap;

use bevy::prelude::*;

use super::navigation::Screen;
use super::widgets::{floating_note, open_dialog};
use super::{Dialog, El, Ui};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Views>();
}

/// A place in one screen that is filled from elsewhere. It is left out while nothing fills it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Slot {
    /// The keys that open a file, on any screen.
    OpenKeys,
    /// The keys that save or copy the game, on any board.
    SaveKeys,
    /// The line round the board.
    BoardEdge,
    /// The row above a phone's board.
    BoardHeader,
    /// The words under the board on the set-up screen.
    BoardCaption,
    /// The button beside Undo and Redo that asks for help.
    HintButton,
    /// The hint, or the threat to answer, under the move list.
    Advice,
    /// The coach's review of a finished game or a replay.
    Review,
    /// The button that tries the coach's moment again, beside Play again on a phone.
    RetryButton,
    /// What a finished game has gained, in one line under its result: stars, and the rating's change.
    Gains,
    /// What the game-over card suggests for the next game.
    NextGameOffer,
    /// The start screen's card that leads to the next step on the path.
    NextStep,
    /// The gold button that leads along the path, at the end of a lesson or of a round.
    AfterRound,
    /// The start screen's button that invites a friend.
    InviteButton,
    /// The start screen's button that goes back to a game with a friend.
    RejoinButton,
    /// The start screen's button that goes to the player's clubs, if they have any.
    ClubButton,
}

/// Every view that a plugin has added.
#[derive(Resource, Default)]
struct Views {
    screens: HashMap<Screen, fn(&Ui) -> El>,
    slots: HashMap<Slot, fn(&Ui) -> Option<El>>,
    dialogs: Vec<fn(&Ui) -> Option<Dialog>>,
}

/// The methods by which a plugin adds its views to the app.
pub trait AddViews {
    fn add_screen(&mut self, screen: Screen, view: fn(&Ui) -> El) -> &mut Self;

    fn fill_slot(&mut self, slot: Slot, view: fn(&Ui) -> Option<El>) -> &mut Self;

    /// Adds a view that returns a dialog while one of its own overlays is open.
    fn add_dialog(&mut self, view: fn(&Ui) -> Option<Dialog>) -> &mut Self;
}

impl AddViews for App {
    fn add_screen(&mut self, screen: Screen, view: fn(&Ui) -> El) -> &mut Self {
        self.world_mut().get_resource_or_init::<Views>().screens.insert(screen, view);
        self
    }

    fn fill_slot(&mut self, slot: Slot, view: fn(&Ui) -> Option<El>) -> &mut Self {
        self.world_mut().get_resource_or_init::<Views>().slots.insert(slot, view);
        self
    }

    fn add_dialog(&mut self, view: fn(&Ui) -> Option<Dialog>) -> &mut Self {
        self.world_mut().get_resource_or_init::<Views>().dialogs.push(view);
        self
    }
}

impl Ui<'_> {
    /// Returns whatever fills a slot now.
    pub fn slot(&self, slot: Slot) -> Option<El> {
        let view = self.get::<Views>().slots.get(&slot)?;
        view(self)
    }

    /// Says whether this build has a screen, so that no button leads to one that it lacks.
    pub fn has_screen(&self, screen: Screen) -> bool {
        self.get::<Views>().screens.contains_key(&screen)
    }

    /// Returns the content of a screen, which is empty if this build lacks it.
    pub fn content_of(&self, screen: Screen) -> El {
        match self.get::<Views>().screens.get(&screen) {
            Some(view) => view(self),
            None => El::column(0.0),
        }
    }

    /// Returns the dialog of the open overlay, if it has one.
    pub(super) fn overlay_dialog(&self) -> Option<Dialog> {
        self.get::<Views>().dialogs.iter().find_map(|view| view(self))
    }
}

/// Returns the whole window, as it should look now.
pub(super) fn build_window(world: &World) -> El {
    let ui = &Ui::new(world);
    let content = ui.content_of(ui.screen()).scrolls_to_top_on(ui.screen());
    let around_board = El::column(0.0)
        .covering()
        .child(ui.slot(Slot::BoardEdge))
        .child(ui.slot(Slot::BoardHeader))
        .child(ui.slot(Slot::BoardCaption));
    El::column(0.0)
        .covering()
        .child(ui.slot(Slot::OpenKeys))
        .child(around_board)
        .child(El::placed(ui.screen_layout().panel).child(ui.page(content)))
        .child(floating_note(ui))
        .child(open_dialog(ui))
}
