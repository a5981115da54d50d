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
    /// Choosing a computer by its face.
    Opponents,
    /// Naming the two people at one board.
    TwoPlayers,
    /// Choosing the second of them from many profiles.
    SecondPlayer,
    /// The next game's options.
    Setup,
    /// Choosing an opponent for the position on the board.
    PlayOn,
    /// Inviting a friend, or joining one.
    Friend,
    /// The player's clubs, or the one that they are in.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page joins no club"))]
    Club,
    Settings,
    Keys,
    Rules,
    Games,
    Collection,
    /// The files that have been imported into the collection.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page has no collection"))]
    Imports,
    Recent,
    /// The players, the event and the result of the game that is studied.
    Details,
    /// The position as a diagram, to be saved.
    Picture,
    /// The games of the file that is open.
    FileGames,
    Train,
    Puzzles,
    /// Every puzzle, as a picture.
    PuzzleList,
    Progress,
    /// The list of the players at this computer.
    Profiles,
    /// The board with its panel: a game, a replay, a puzzle, or a position being set up.
    Board,
}

impl Screen {
    /// Says whether a new game is set up on this screen.
    pub fn sets_up_new_game(self) -> bool {
        matches!(self, Self::Opponents | Self::TwoPlayers | Self::SecondPlayer | Self::Setup)
    }
}

/// What lies over the screen. The game waits while anything does, unless it is with a friend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlay {
    #[default]
    None,
    GameMenu,
    /// The menu's second page, with the buttons for files.
    FileMenu,
    DrawOffer,
    /// The player is asked whether they really resign.
    Resignation,
    /// One of the system's dialogs is open.
    Dialog(FilePurpose),
    /// A path is to be typed.
    Path(FilePurpose),
    /// A large file is being read.
    Reading,
    /// The open file is to be read again in another encoding.
    Encoding,
}

/// What a file is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilePurpose {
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

impl FilePurpose {
    /// Returns the id of the message that names this purpose.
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
    /// Says whether a screen is open, or Back leads to it.
    pub fn is_within(&self, screen: Screen) -> bool {
        self.path().any(|on_path| on_path == screen)
    }

    /// Returns the screens that Back leads through, and then the open one.
    pub fn path(&self) -> impl Iterator<Item = Screen> {
        self.earlier.iter().copied().chain([self.screen])
    }

    /// Says whether the board is in front of the player, with nothing over it.
    pub fn shows_board(&self, notices: &Notices) -> bool {
        self.screen == Screen::Board && self.overlay == Overlay::None && notices.alerts.is_empty()
    }

    /// Takes one step. Any step to a screen closes the overlay.
    fn go(&mut self, go: Go) {
        self.overlay = Overlay::None;
        match go {
            Go::Over(overlay) => self.overlay = overlay,
            Go::To(screen) => {
                if screen != self.screen {
                    self.earlier.push(self.screen);
                }
                self.screen = screen;
            }
            Go::Beside(screen) => self.screen = screen,
            Go::NewBoard => self.open_from_lists(Screen::Board),
            Go::FileGames => self.open_from_lists(Screen::FileGames),
            Go::Back => self.screen = self.earlier.pop().unwrap_or_default(),
            Go::BackTo(screen) => {
                let depth = self.earlier.iter().position(|&earlier| earlier == screen);
                self.earlier.truncate(depth.unwrap_or(0));
                self.screen = screen;
            }
            Go::Home => {
                self.earlier.clear();
                self.screen = Screen::Start;
            }
        }
    }

    /// Opens a screen from which Back leads only through the lists that the player came by.
    fn open_from_lists(&mut self, screen: Screen) {
        use Screen::{Collection, Games, PuzzleList, Puzzles, Recent, Train};
        self.earlier.push(self.screen);
        self.earlier.retain(|earlier| {
            matches!(earlier, Games | Collection | Recent | Train | Puzzles | PuzzleList)
        });
        self.earlier.dedup();
        self.screen = screen;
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

/// Goes to another screen, or opens or closes an overlay.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum Go {
    /// Opens a screen, from which Back returns to this one.
    To(Screen),
    /// Opens another tab of this screen. Back leads where it did.
    Beside(Screen),
    /// Shows a board that has just been opened. Back leads to the list that it came from.
    NewBoard,
    /// Lists the games of the file on the board. Back leads where it does from the board.
    FileGames,
    /// Returns to the screen before this one.
    Back,
    /// Goes back as far as this screen, keeping what was chosen on the way.
    BackTo(Screen),
    /// Returns to the start screen.
    Home,
    /// Lays an overlay over the screen.
    Over(Overlay),
}

impl Go {
    pub const CLOSE: Self = Self::Over(Overlay::None);
}

/// Announces that the screen or the overlay has changed, so that whatever had the keys lets go.
#[derive(Event)]
pub struct Navigated {
    pub from: Screen,
    pub by: Go,
}

/// Changes the screen or the overlay, and applies the new state at once.
fn navigate(
    go: On<Go>,
    mut navigation: ResMut<Navigation>,
    mut notices: ResMut<Notices>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    commands.queue(apply_states);
    commands.trigger(Navigated { from: navigation.screen, by: *go });
    navigation.go(*go);
    if !matches!(*go, Go::Over(_)) {
        NextState::set_if_neq(&mut next_screen, navigation.screen);
        notices.clear_note();
    }
}
