//! The rules page. The referee itself draws the winning lines and the fouls in its diagrams.

use std::sync::Arc;

use bevy::prelude::*;

use super::back_button;
use crate::app::ui::{BODY, El, Ui};
use crate::coach::rule_examples;
use crate::picture::{Diagram, Shape};
use crate::rules::Rule;
use crate::text::{self, t};

/// The rule on show; none is Swap2.
#[derive(Resource)]
pub(super) struct Page(Option<Rule>);

impl Default for Page {
    fn default() -> Self {
        Self(Some(Rule::Freestyle))
    }
}

#[derive(Event, Clone)]
pub(super) struct TurnPage(Option<Rule>);

pub(super) fn turn_page(turn: On<TurnPage>, mut page: ResMut<Page>) {
    page.0 = turn.0;
}

pub(super) fn view(ui: &Ui) -> El {
    let page = ui.get::<Page>().0;
    let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];
    let tabs = rules
        .map(|rule| (Some(rule), text::rule(ui, rule)))
        .into_iter()
        .chain([(None, "Swap2".into())]);
    let diagrams = rule_examples(page).map(|(caption, game)| {
        let picture = Shape::Diagram(Arc::new(Diagram::of(&game).with_fouls(&game)));
        El::column(8.0)
            .width(210.0)
            .child(El::shape(picture, 210.0, Color::WHITE))
            // A whole number of pixels at each scale: a width that is rounded down can add a line.
            .child(ui.caption(t!(ui, caption)).width(200.0))
    });
    El::column(16.0)
        .child(ui.title("rules"))
        .child(ui.choice("page", tabs, page, TurnPage))
        .child(ui.text(t!(ui, &format!("explain-{}", page.map_or("swap2", Rule::name))), BODY))
        .child(El::row(20.0).style(|node| node.align_items = AlignItems::Start).children(diagrams))
        .child(El::spacer())
        .child(back_button(ui))
}
