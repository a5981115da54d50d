//! The board beside a menu: the game to continue, a few stones, or the board being set up.

use bevy::prelude::*;

use super::Screen;
use crate::app::board::{Board, Mode};
use crate::app::phrases;
use crate::app::settings::Settings;
use crate::app::storage::LastGame;
use crate::app::turn::Request;
use crate::app::ui::{BODY, El, Ui};
use crate::app::view::Viewport;
use crate::record::Record;
use crate::rules::{Game, Rules};

/// The first moves of a game, from the centre.
const SAMPLE: [(i32, i32); 9] =
    [(0, 0), (1, -1), (1, 1), (-1, -1), (0, -1), (0, 1), (-1, 0), (2, 0), (-2, 1)];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Preview {
    LastGame,
    Sample(Rules),
    Empty(Rules),
}

pub(super) fn show_preview(
    mut requests: ResMut<Messages<Request>>,
    mut shown: Local<Option<Preview>>,
    (screen, next): (Res<State<Screen>>, Res<NextState<Screen>>),
    (board, settings, last): (Res<Board>, Res<Settings>, Res<LastGame>),
) {
    let rules = settings.game.rules();
    let wanted = match (screen.get(), last.unfinished()) {
        _ if !matches!(*next, NextState::Unchanged) => return,
        (Screen::Start, Some(_)) => Preview::LastGame,
        (Screen::Start, None) => Preview::Sample(rules),
        (Screen::Setup | Screen::More, _) => Preview::Empty(rules),
        _ => return,
    };
    if shown.replace(wanted) == Some(wanted) && board.mode() == Mode::Preview {
        return;
    }
    let record = match (wanted, last.unfinished()) {
        (Preview::LastGame, Some(record)) => record.clone(),
        (Preview::Sample(_), _) => sample(rules),
        _ => Record::new(rules),
    };
    requests.write(Request::Open(Box::new(Board::new(Mode::Preview, record))));
}

fn sample(rules: Rules) -> Record {
    let (size, mut game) = (rules.size(), Game::new(rules));
    let center = size.center();
    for (dx, dy) in SAMPLE.into_iter().take(if rules.line() < 5 { 4 } else { SAMPLE.len() }) {
        let point = size.point(i32::from(center.x) + dx, i32::from(center.y) + dy);
        if point.is_none_or(|point| game.play(point).is_err()) {
            break;
        }
    }
    Record::from_game(&game)
}

/// Under the board on the set-up screen: what wins.
pub(super) fn caption(ui: &Ui) -> Option<El> {
    matches!(ui.get::<State<Screen>>().get(), Screen::Setup | Screen::More).then(|| {
        let (viewport, area) = (ui.get::<Viewport>(), super::Frame::of(ui).board);
        let top = viewport.slab().max.y / viewport.unit + 12.0;
        let text = ui.text(phrases::goal(ui, ui.board().rules()), BODY).color(ui.colors.muted);
        El::placed(Rect::new(area.min.x, top, area.max.x, top + 50.0))
            .style(|node| node.align_items = AlignItems::Center)
            .child(text.justify(Justify::Center))
    })
}
