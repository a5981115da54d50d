//! The board beside a menu: the game to continue, a few stones, or the board being set up.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use wuzi_coach::sample_game;
use wuzi_play::ColorChoice;
use wuzi_record::{Record, RecordCursor};
use wuzi_rules::Rules;
use wuzi_store::Profile;

use crate::game::board::{Board, BoardWriter, Content, LeaveBoard, Mode};
use crate::saving::{LastGame, Profiles};
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::ui::intent::Intent;
use crate::ui::navigation::{Navigation, Screen};
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    let has_preview =
        |screen: Res<State<Screen>>| *screen == Screen::Start || screen.sets_up_new_game();
    app.add_systems(Step, show_preview.run_if(has_preview).in_set(StepSystems::Preview));
}

/// Everything that a preview depends on. The board is replaced only when this changes.
#[derive(Clone, Copy, PartialEq)]
struct Preview {
    position: Position,
    /// Each player has a last game of their own.
    profile: Profile,
}

/// The position that a preview shows.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    /// The start screen shows the unfinished game that can be continued.
    LastGame,
    /// Without such a game, it shows a few stones played under these rules.
    Sample(Rules),
    /// The set-up screen shows the new game's board, with any handicap stones of one side.
    NewGame { rules: Rules, handicap: u8, side: ColorChoice },
}

/// The resources that decide what the preview shows.
#[derive(SystemParam)]
struct PreviewSource<'w> {
    screen: Res<'w, State<Screen>>,
    navigation: Res<'w, Navigation>,
    settings: Res<'w, Settings>,
    last_game: Res<'w, LastGame>,
    profiles: Res<'w, Profiles>,
}

impl PreviewSource<'_> {
    /// Returns the preview that belongs beside the open menu.
    fn preview(&self) -> Preview {
        let setup = &self.settings.game;
        let rules = setup.rules();
        let position = if *self.screen != Screen::Start {
            let is_for_friend = self.navigation.is_within(Screen::Friend);
            let handicap = if is_for_friend { 0 } else { setup.handicap() };
            Position::NewGame { rules, handicap, side: setup.side }
        } else if self.last_game.unfinished().is_some() {
            Position::LastGame
        } else {
            Position::Sample(rules)
        };
        Preview { position, profile: self.profiles.current() }
    }

    /// Builds the record that shows a position.
    fn record(&self, position: Position) -> Record {
        let setup = &self.settings.game;
        match (position, self.last_game.unfinished()) {
            (Position::LastGame, Some(record)) => record.clone(),
            (Position::Sample(rules), _) => Record::from_game(&sample_game(rules)),
            (Position::NewGame { handicap: 1.., .. }, _) => {
                Record::from_game(setup.new_game().game())
            }
            _ => Record::new(setup.rules()),
        }
    }
}

/// Puts the menu's preview on the board. The player is first asked about any unsaved work there.
fn show_preview(
    mut board: BoardWriter,
    mut shown: Local<Option<Preview>>,
    source: PreviewSource,
    mode: Res<State<Mode>>,
    notices: Res<Notices>,
    mut commands: Commands,
) {
    if board.unsaved().next().is_some() {
        if !notices.has_question() {
            commands.trigger(LeaveBoard(Intent::default()));
        }
        return;
    }
    let preview = source.preview();
    if *mode == Mode::Preview && *shown == Some(preview) {
        return;
    }
    *shown = Some(preview);
    let record = source.record(preview.position);
    board.replace(|_| Board::new(Content::Preview(RecordCursor::new(record))));
}
