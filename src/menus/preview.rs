//! The board beside a menu: the game to continue, a few stones, or the board being set up.

use bevy::prelude::*;
use wuzi_coach::sample_game;
use wuzi_play::ColorChoice;
use wuzi_record::{Record, RecordCursor};
use wuzi_rules::Rules;
use wuzi_store::Profile;

use crate::game::board::{Board, BoardWriter, Content, LeaveBoard};
use crate::saving::{LastGame, Profiles};
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::ui::intent::Intent;
use crate::ui::navigation::{Navigation, Screen};
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, show_preview.in_set(StepSystems::Preview));
}

#[derive(Clone, Copy, PartialEq)]
enum Preview {
    LastGame,
    Sample(Rules),
    /// With any handicap stones, which depend on who has how many.
    SetUp(Rules, u8, ColorChoice),
}

fn show_preview(
    mut board: BoardWriter,
    mut shown: Local<Option<(Preview, Profile)>>,
    (navigation, settings, last): (Res<Navigation>, Res<Settings>, Res<LastGame>),
    (profiles, notices): (Res<Profiles>, Res<Notices>),
    mut commands: Commands,
    screen: Res<State<Screen>>,
) {
    let rules = settings.game.rules();
    let wanted = match (*screen.get(), last.unfinished()) {
        (Screen::Start, Some(_)) => Preview::LastGame,
        (Screen::Start, None) => Preview::Sample(rules),
        (Screen::Setup | Screen::More, _) => {
            let is_alone = !navigation.is_within(Screen::Friend);
            Preview::SetUp(
                rules,
                if is_alone { settings.game.handicap() } else { 0 },
                settings.game.side,
            )
        }
        _ => return,
    };
    if board.unsaved().next().is_some() {
        if !notices.has_question() {
            commands.trigger(LeaveBoard(Intent::default()));
        }
        return;
    }
    let key = (wanted, profiles.current());
    if shown.replace(key) == Some(key) && matches!(board.content(), Content::Preview(_)) {
        return;
    }
    let record = match (wanted, last.unfinished()) {
        (Preview::LastGame, Some(record)) => record.clone(),
        (Preview::Sample(_), _) => Record::from_game(&sample_game(rules)),
        (Preview::SetUp(_, 1.., _), _) => Record::from_game(settings.game.new_game().game()),
        _ => Record::new(rules),
    };
    board.replace(|_| Board::new(Content::Preview(RecordCursor::new(record))));
}
