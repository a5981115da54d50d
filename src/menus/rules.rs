//! The rules page. The referee itself draws the winning lines and the fouls in its diagrams.

use std::sync::Arc;

use bevy::prelude::*;
use wuzi_coach::rule_examples;
use wuzi_picture::{Diagram, Shape};
use wuzi_rules::{NamedOpening, OpeningRule, Rule, Rules, Size};
use wuzi_words::t;

use crate::game::board::Open;
use crate::text;
use crate::ui::sizes::{font, space};
use crate::ui::{El, Ui, back_button};

/// The openings are shown on a board of this side, and the direct ones apart from the indirect.
const OPENING_SIDE: u64 = 5;
const OPENINGS_IN_ROW: usize = 7;

#[derive(Resource, Clone, Copy, PartialEq)]
pub enum Page {
    Rule(Rule),
    OpeningRule(OpeningRule),
    Openings,
}

impl Default for Page {
    fn default() -> Self {
        Self::Rule(Rule::Freestyle)
    }
}

#[derive(Event, Clone)]
pub struct TurnPage(pub Page);

pub fn turn_page(turn: On<TurnPage>, mut page: ResMut<Page>) {
    *page = turn.0;
}

pub fn view(ui: &Ui) -> El {
    let page = *ui.get::<Page>();
    let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];
    let tabs = rules.map(|rule| (Page::Rule(rule), text::rule(ui, rule))).into_iter();
    let opening_rule = if let Page::OpeningRule(rule) = page { rule } else { OpeningRule::Swap2 };
    let tabs = tabs.chain([
        (Page::OpeningRule(opening_rule), t!(ui, "opening-rules")),
        (Page::Openings, t!(ui, "openings")),
    ]);
    let (name, pictures) = match page {
        Page::Rule(rule) => (rule.name(), Some(examples(ui, Some(rule)))),
        Page::OpeningRule(rule) => {
            (rule.name(), (rule == OpeningRule::Swap2).then(|| examples(ui, None)))
        }
        Page::Openings => ("openings", Some(openings(ui))),
    };
    let more_tabs = matches!(page, Page::OpeningRule(_)).then(|| {
        El::row(space::CLOSE).wrapping().children(OpeningRule::ALL.map(|rule| {
            let button =
                ui.labelled(format!("opening/{}", rule.name()), text::opening_rule(ui, rule));
            let button =
                button.small().chosen(rule == opening_rule).on(TurnPage(Page::OpeningRule(rule)));
            button.padding(space::CLOSE, 0.0).style(|node| node.flex_grow = 1.0)
        }))
    });
    El::column(ui.wide_or(space::LOOSE, space::RELAXED))
        .child(ui.title("rules"))
        .child(ui.choice("page", tabs, page, TurnPage))
        .child(more_tabs)
        .child(ui.text(t!(ui, &format!("explain-{name}")), font::BODY))
        .child(pictures)
        .child(El::spacer())
        .child(back_button(ui))
}

fn examples(ui: &Ui, rule: Option<Rule>) -> El {
    let side = ui.wide_or(210.0, 160.0);
    let diagrams = rule_examples(rule).map(|(caption, game)| {
        let picture = Shape::Diagram(Arc::new(Diagram::of(&game).with_fouls(&game)));
        El::column(space::NORMAL)
            .width(side)
            .child(El::shape(picture, side, Color::WHITE))
            // A whole number of pixels at each scale: a width that is rounded down can add a line.
            .child(ui.caption(t!(ui, caption)).width(side - 10.0))
    });
    El::row(space::SECTION)
        .wrapping()
        .style(|node| node.align_items = AlignItems::Start)
        .children(diagrams)
}

fn openings(ui: &Ui) -> El {
    let size = Size::new(OPENING_SIDE, OPENING_SIDE).expect("the side is in range");
    let rules = Rules::new(size, 5, Rule::Renju).expect("five fits");
    let card = |&opening: &NamedOpening| {
        let game = opening.game(rules, 0).expect("they all fit the middle five points");
        let picture = Shape::Diagram(Arc::new(Diagram::of(&game).with_numbers()));
        let name = format!("{opening} {}", text::bare_opening_name(ui, opening));
        El::column(space::HAIR)
            .width(ui.wide_or(128.0, 112.0))
            .padding(0.0, space::HAIR)
            .centered()
            .fill(Color::NONE, 8.0)
            .hover(ui.colors.hover)
            .child(El::shape(picture, 90.0, Color::WHITE))
            .child(ui.text(name, 14.0).no_wrap())
            .on_press(
                format!("opening/{opening}"),
                text::opening_name(ui, opening),
                Open::FromOpening(opening),
            )
    };
    let all: Vec<_> = NamedOpening::all().collect();
    let in_row = ui.columns(OPENINGS_IN_ROW, 114.0);
    let rows = all.chunks(all.len() / 2).flat_map(|kind| kind.chunks(in_row));
    El::column(0.0).children(rows.map(|row| {
        El::row(space::HAIR)
            .style(|it| it.justify_content = ui.wide_or(default(), JustifyContent::Center))
            .children(row.iter().map(card))
    }))
}
