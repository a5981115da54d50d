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

#[derive(Component)]
struct Announcer;

fn announce(
    mut node: Single<&mut AccessibilityNode, With<Announcer>>,
    (board, screen, notices, words): (Res<Board>, Res<State<Screen>>, Res<Notices>, Res<Wording>),
    mut said: Local<[Option<String>; 3]>,
) {
    let now = [
        notices.alerts.front().map(|alert| alert.text.clone()),
        notices.note().map(String::from),
        (*screen.get() == Screen::Board).then(|| position(&words, &board)),
    ];
    // Only what is new is said, so a note that fades does not bring the last move back.
    let news = now.iter().zip(&*said).filter(|(now, said)| now != said);
    let news: Vec<&str> = news.filter_map(|(now, _)| now.as_deref()).collect();
    if !news.is_empty() {
        node.set_value(news.join(" "));
    } else if now.iter().all(Option::is_none) || now[..2] != said[..2] {
        node.clear_value();
    }
    *said = now;
}

fn position(words: &Words, board: &Board) -> String {
    let state = match board.finish() {
        Some(finish) => board.players(words).verdict(finish),
        None => t!(words, "to-move", name = text::side(words, board.rules(), board.actor())),
    };
    let parts = text::last_move(words, board.game()).into_iter().chain([state]);
    parts.map(|text| t!(words, "sentence", text = text)).collect::<Vec<_>>().join(" ")
}
