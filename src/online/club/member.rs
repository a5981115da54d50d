//! What the window shows a member: where to sit, the games on offer, and their earlier games.

use wuzi_net::Terms;
use wuzi_net::club::view::{Call, MemberView, OfferRow, PastGame};
use wuzi_net::club::{Attendance, Request};
use wuzi_words::t;

use super::bulletin::{self, line_with_button};
use super::visit::{AskClub, Visit};
use crate::online::invite_screen::padded;
use crate::ui::sizes::{font, space, stroke};
use crate::ui::{El, Ui};

pub(super) fn view(ui: &Ui, visit: &Visit, own: &MemberView) -> El {
    let calls = own.calls.iter().enumerate().map(|(index, call)| call_card(ui, visit, index, call));
    let mine = El::column(space::ROOMY)
        .children(calls)
        .child(own_card(ui, own))
        .child(offers_card(ui, own))
        .child(games_card(ui, visit, &own.games));
    let everyones = bulletin::cards(ui, visit);
    // A new call brings the top of the list into view.
    let key = own.calls.len() as u64;
    if ui.is_narrow() {
        return ui.scrolling_text("club-own", key, mine.children(everyones));
    }
    let everyones = El::column(space::ROOMY).children(everyones);
    let halves = [
        ui.scrolling_text("club-own", key, mine),
        ui.scrolling_text("club-bulletin", 0, everyones),
    ];
    let row = El::row(space::LOOSE).grow(1.0).children(halves);
    row.style(|node| node.align_items = bevy::ui::AlignItems::Stretch)
}

fn call_card(ui: &Ui, visit: &Visit, index: usize, call: &Call) -> El {
    let sit = |seat| {
        ui.labelled(format!("call/{index}"), t!(ui, "sit-down"))
            .primary()
            .on(visit.go_to_game(seat))
    };
    ui.card(space::NORMAL)
        .border(ui.colors.warning, stroke::NORMAL)
        .child(ui.caption(call.caption.clone()))
        .child(ui.heading(call.headline.clone()))
        .child(call.seat.map(sit))
}

/// Returns the member's name and standing, and whether they are to be paired.
fn own_card(ui: &Ui, own: &MemberView) -> El {
    let card = ui
        .card(space::NORMAL)
        .child(ui.text(own.name.clone(), font::LEAD).bold())
        .child((!own.standing.is_empty()).then(|| ui.caption(own.standing.clone())));
    let Some(attendance) = own.attendance else { return card };
    let leave = ("club-leave-tournament", Attendance::Away);
    let (message, choices) = match attendance {
        Attendance::Playing => {
            ("club-you-are-in", vec![("club-sit-out", Attendance::SittingOut), leave])
        }
        Attendance::SittingOut => {
            ("club-you-sit-out", vec![("club-play-after-all", Attendance::Playing), leave])
        }
        Attendance::Away => ("club-you-are-away", vec![("club-enter", Attendance::Playing)]),
    };
    let buttons = choices.into_iter().map(|(label, attendance)| {
        ui.button(label).on(AskClub(Request::Attendance { player: None, attendance }))
    });
    card.child(ui.text(t!(ui, message), font::BODY)).child(ui.buttons(buttons))
}

fn offers_card(ui: &Ui, own: &MemberView) -> El {
    let rows = own.offers.iter().enumerate().map(|(index, offer)| offer_row(ui, index, offer));
    let card = ui.card(space::NORMAL).child(ui.caption(t!(ui, "club-looking"))).children(rows);
    if own.offers.iter().any(|offer| offer.is_own) {
        return card;
    }
    let offer = |id: &str, terms: Terms| {
        let button = ui.labelled(id, t!(ui, "club-offer"));
        let button = button.on(AskClub(Request::Offer { terms: Some(terms) }));
        line_with_button(ui, terms.summary(ui), Some(padded(button)))
    };
    // The game that the player has set up can be offered too, if it is not the club's usual one.
    let set_up = Terms::of(&ui.settings().game);
    card.child(offer("club-offer", own.terms))
        .child((set_up != own.terms).then(|| offer("club-offer-own", set_up)))
}

fn offer_row(ui: &Ui, index: usize, row: &OfferRow) -> El {
    let (name, button) = if row.is_own {
        (t!(ui, "club-your-offer"), ui.button("club-withdraw").on(AskClub(Request::Withdraw {})))
    } else {
        let take = ui.labelled(format!("offer/{index}"), t!(ui, "club-take")).primary();
        (row.name.clone(), take.on(AskClub(Request::Take { offer: row.offer })))
    };
    line_with_button(ui, format!("{name} · {}", row.terms), Some(padded(button)))
}

fn games_card(ui: &Ui, visit: &Visit, games: &[PastGame]) -> Option<El> {
    let rows = games.iter().enumerate().map(|(index, game)| {
        let see = game.token.map(|token| {
            let button = ui.labelled(format!("past/{index}"), t!(ui, "see-game")).small();
            button.on(visit.go_to_game(token))
        });
        line_with_button(ui, format!("{} · {}", game.label, game.result), see)
    });
    let card = ui.card(space::CLOSE).child(ui.caption(t!(ui, "club-your-games"))).children(rows);
    (!games.is_empty()).then_some(card)
}
