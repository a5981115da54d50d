//! What a screen reader says unasked: an alert or a note, or else the last move and the result.

use accesskit::{Live, Role};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use wuzi_words::{Words, t};

use crate::game::board::Board;
use crate::schedule::FrameSystems;
use crate::text;
use crate::ui::language::Wording;
use crate::ui::navigation::Screen;
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    let mut node = accesskit::Node::new(Role::Label);
    node.set_live(Live::Polite);
    app.world_mut().spawn((Announcer, AccessibilityNode(node)));
    app.add_systems(Update, announce.in_set(FrameSystems::View));
}

/// Marks the live region, which a screen reader reads out whenever its text changes.
#[derive(Component)]
struct Announcer;

/// Everything that there is to say in one frame.
#[derive(Default)]
struct Announcement {
    alert: Option<String>,
    note: Option<String>,
    position: Option<String>,
}

impl Announcement {
    fn parts(&self) -> [Option<&str>; 3] {
        [self.alert.as_deref(), self.note.as_deref(), self.position.as_deref()]
    }
}

/// Says only what is new, so that a note that fades does not bring the last move back.
fn announce(
    mut node: Single<&mut AccessibilityNode, With<Announcer>>,
    mut last: Local<Announcement>,
    board: Res<Board>,
    screen: Res<State<Screen>>,
    notices: Res<Notices>,
    words: Res<Wording>,
) {
    let current = Announcement {
        alert: notices.alerts.front().map(|alert| alert.text.clone()),
        note: notices.note().map(String::from),
        position: (*screen.get() == Screen::Board).then(|| describe_position(&words, &board)),
    };
    let mut news = Vec::new();
    for (part, last_part) in current.parts().into_iter().zip(last.parts()) {
        if part != last_part
            && let Some(text) = part
        {
            news.push(text);
        }
    }
    let is_silent = current.parts().iter().all(Option::is_none);
    let has_notice_changed = current.alert != last.alert || current.note != last.note;
    if !news.is_empty() {
        node.set_value(news.join(" "));
    } else if is_silent || has_notice_changed {
        node.clear_value();
    }
    *last = current;
}

/// Returns the last move, followed by the result or by whose turn it is.
fn describe_position(words: &Words, board: &Board) -> String {
    let mut sentences = Vec::new();
    if let Some(last_move) = text::last_move(words, board.game()) {
        sentences.push(t!(words, "sentence", text = last_move));
    }
    let status = match board.finish() {
        Some(finish) => board.players(words).verdict(finish),
        None => t!(words, "to-move", name = text::side(words, board.rules(), board.color_to_act())),
    };
    sentences.push(t!(words, "sentence", text = status));
    sentences.join(" ")
}
