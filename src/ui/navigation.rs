//! Which screen is open, what lies over it, and the ways between them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use wuzi_picture::PictureFormat;

use super::notice::Notices;
use crate::schedule::apply_states;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<Navigation>().add_observer(navigate);
}

/// Where the player is. Trigger [`Go`] to change it, so that Back knows the way.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Start,
    Setup,
    /// The set-up screen's second page.
    More,
    /// Choosing an opponent for the position on the board.
    PlayOn,
    /// Inviting a friend, or joining one.
    Friend,
    Settings,
    Keys,
    Rules,
    Games,
    Collection,
    /// What has been imported into it.
    Imports,
    Recent,
    /// The players, the event and the result of the game that is studied.
    Details,
    /// The position as a diagram, to be saved.
    Picture,
    /// The games of the file that is open.
    FileGames,
    Train,
    Lessons,
    Puzzles,
    Progress,
    /// Who is playing.
    Profiles,
    /// The board with its panel: a game, a replay, a puzzle, or a position being set up.
    Board,
}

/// What lies over the screen. The game waits while anything does, unless it is with a friend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlay {
    #[default]
    None,
    Menu,
    DrawOffer,
    /// The player is asked whether they really resign.
    Resignation,
    /// One of the system's dialogs is open.
    Dialog(Purpose),
    /// A path is to be typed.
    Path(Purpose),
    /// A large file is being read.
    Reading,
    /// The open file is to be read again in another encoding.
    Encoding,
}

/// What a file is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    Picture(PictureFormat),
    /// An outside engine to play against.
    Engine,
    /// An outside engine to analyse in the study.
    Analyst,
    Merge,
    Import,
    ImportFolder,
}

impl Purpose {
    pub fn message(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Save => "save-as",
            Self::Picture(_) => "save-picture",
            Self::Merge => "merge-file",
            Self::Import => "import-file",
            Self::ImportFolder => "import-folder",
            Self::Engine | Self::Analyst => "choose-engine",
        }
    }
}

/// The way that the player has come, and what lies over the screen.
#[derive(Resource, Default)]
pub struct Navigation {
    /// The [`Screen`] state is set from this.
    screen: Screen,
    pub overlay: Overlay,
    /// The screens that Back returns to.
    earlier: Vec<Screen>,
}

impl Navigation {
    /// Whether this screen is open, or Back leads to it.
    pub fn is_within(&self, screen: Screen) -> bool {
        self.screen == screen || self.earlier.contains(&screen)
    }

    /// How many steps lead back to the start screen.
    #[cfg(target_family = "wasm")]
    pub fn steps_back(&self) -> usize {
        let screens = self.earlier.iter().chain([&self.screen]).filter(|&&it| it != Screen::Start);
        screens.count() + usize::from(self.overlay != Overlay::None)
    }

    /// Whether the board is in front of the player, with nothing over it.
    pub fn shows_board(&self, notices: &Notices) -> bool {
        self.screen == Screen::Board && self.overlay == Overlay::None && notices.alerts.is_empty()
    }
}

/// Whether the player can see the board: clocks and the computer wait while they cannot.
#[derive(SystemParam)]
pub struct BoardInView<'w> {
    navigation: Res<'w, Navigation>,
    notices: Res<'w, Notices>,
}

impl BoardInView<'_> {
    pub fn shows_board(&self) -> bool {
        self.navigation.shows_board(&self.notices)
    }
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Go {
    /// Back returns here from there.
    To(Screen),
    /// To another tab of this screen. Back leads where it did.
    Beside(Screen),
    /// To a board that has just been opened. Back leads to the list that it came from.
    NewBoard,
    /// To the games of the file on the board. Back leads where it does from the board.
    FileGames,
    Back,
    /// Back as far as this screen, keeping what was chosen on the way.
    BackTo(Screen),
    Home,
    Over(Overlay),
}

impl Go {
    pub const CLOSE: Self = Self::Over(Overlay::None);
}

/// The screen or the overlay has changed, so whatever had the keys there lets go of them.
#[derive(Event)]
pub struct Navigated {
    pub from: Screen,
    pub by: Go,
}

fn navigate(
    go: On<Go>,
    (navigation, mut notices): (ResMut<Navigation>, ResMut<Notices>),
    mut next_screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let Navigation { screen, overlay, earlier } = navigation.into_inner();
    commands.queue(apply_states);
    commands.trigger(Navigated { from: *screen, by: *go });
    *screen = match *go {
        Go::Over(new) => return *overlay = new,
        Go::To(new) => {
            earlier.extend((new != *screen).then_some(*screen));
            new
        }
        Go::Beside(new) => new,
        Go::NewBoard | Go::FileGames => {
            earlier.push(*screen);
            use Screen::{Collection, Games, Lessons, Puzzles, Recent, Train};
            earlier.retain(|screen| {
                matches!(screen, Games | Collection | Recent | Train | Lessons | Puzzles)
            });
            earlier.dedup();
            if *go == Go::NewBoard { Screen::Board } else { Screen::FileGames }
        }
        Go::Back => earlier.pop().unwrap_or_default(),
        Go::BackTo(old) => {
            earlier.truncate(earlier.iter().position(|&it| it == old).unwrap_or(0));
            old
        }
        Go::Home => {
            earlier.clear();
            Screen::Start
        }
    };
    *overlay = Overlay::None;
    NextState::set_if_neq(&mut next_screen, *screen);
    notices.clear_note();
}
