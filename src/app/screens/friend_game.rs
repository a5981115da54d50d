//! The panel of a game with a friend, or of one that is watched over a network.

use bevy::prelude::*;

use super::{friend, game_over, move_list, opening, panel, review};
use crate::app::friend::{InSession, Session};
use crate::app::intent::Intent;
use crate::app::keys::Action;
use crate::app::navigation::{Go, Screen};
use crate::app::ui::{El, GAP, Ui};
use crate::net::{self, Deed, Presence, Question, Trouble};
use crate::play::{LiveGame, Seat};
use crate::text::{self, t};

pub(super) fn view(ui: &Ui, game: &LiveGame) -> El {
    let session = panel::session(ui, game);
    let question = session.and_then(|it| net::question(ui, &it.seen.as_ref()?.table, game));
    let (finish, step) = (game.finish(), game.opening_step());
    let state = match (finish, step) {
        (Some(finish), _) => game_over::view(ui, game, finish, ask(session, Question::Rematch)),
        (None, Some(step)) => opening::view(ui, game, step, El::row(0.0)),
        (None, None) => status(ui, game, session),
    };
    let asking = [Question::Undo, Question::Draw].map(|question| {
        let (button, intent) = (ui.button(question.button()), ask(session, question));
        let button = if question == Question::Undo { button.bound(Action::Undo) } else { button };
        button.enabled(intent.is_some()).on(intent.unwrap_or_default())
    });
    let links = ui.button("links").on(Go::To(Screen::Friend));
    let last_row = [links, panel::menu_button(ui)]
        .map(|it| it.height(if finish.is_some() { 34.0 } else { 42.0 }));
    El::column(GAP)
        .child(panel::players(
            ui,
            game,
            if finish.is_some() || step.is_some() { 52.0 } else { 70.0 },
        ))
        // A question about another game stands where Play again would.
        .child((finish.is_none() || question.is_none()).then_some(state))
        .child(question.map(|(question, text)| question_card(ui, question, text)))
        .child(finish.and_then(|_| review::view(ui)))
        .child(move_list::view(ui))
        .child(session.and_then(|session| news(ui, game, session)))
        .children(panel::messages(ui))
        .child((finish.is_none() && game.has_human()).then(|| ui.buttons(asking)))
        .child(ui.buttons(last_row).pinned())
        .child(panel::footer(ui))
}

/// None while it cannot be asked.
fn ask(session: Option<&Session>, question: Question) -> Option<Intent> {
    let seen = session?.seen.as_ref()?;
    seen.table.can_ask(seen.seat?, question).then(|| InSession::Do(Deed::Ask(question)).into())
}

fn status(ui: &Ui, game: &LiveGame, session: Option<&Session>) -> El {
    let detail = match session.and_then(|session| session.pending) {
        Some(Deed::Point(point)) => {
            t!(ui, "sending", point = game.rules().size().point_name(point))
        }
        _ => text::last_move_or_goal(ui, game.game()),
    };
    El::row(GAP).padding(0.0, 8.0).child(panel::status(ui, text::turn(ui, game, 0), detail))
}

fn question_card(ui: &Ui, question: Question, text: String) -> El {
    let yes =
        ui.button("accept").primary().bound(Action::Yes).on(InSession::Do(Deed::Agree(question)));
    let no = ui.button("refuse").bound(Action::No).on(InSession::Do(Deed::Decline(question)));
    ui.card(GAP)
        .pinned()
        .padding(12.0, 9.0)
        .border(ui.colors.warning, 2.0)
        .child(ui.text(text, 17.0).bold().named("question"))
        .child(ui.buttons([yes, no].map(|button| button.height(36.0))))
}

/// What is wrong with either connection, or else what has been asked and answered.
fn news(ui: &Ui, game: &LiveGame, session: &Session) -> Option<El> {
    let seen = session.seen.as_ref()?;
    let is_away = |&seat: &Seat| seen.presence[seat] == Presence::Away && game.finish().is_none();
    let (text, button) = match (&session.trouble, Seat::BOTH.into_iter().find(is_away)) {
        (Some(trouble), _) if trouble.is_final() => (trouble.text(ui), Some(friend::try_again(ui))),
        (Some(Trouble::Busy(why)), _) => (why.text(ui), None),
        (Some(_), _) => (t!(ui, "reconnecting"), None),
        (None, Some(seat)) => {
            (t!(ui, "friend-away", name = ui.board().players(ui).name(game.color_of(seat))), None)
        }
        (None, None) => (net::news(ui, &seen.table, game)?, None),
    };
    Some(
        ui.card(GAP)
            .pinned()
            .padding(12.0, 8.0)
            .child(ui.text(text, 15.5).named("news"))
            .child(button),
    )
}
