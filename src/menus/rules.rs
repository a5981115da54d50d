//! The rules screen. The referee itself finds the winning lines and the fouls in its diagrams.

use bevy::prelude::*;
use wuzi_coach::rule_examples;
use wuzi_picture::Diagram;
use wuzi_rules::{NamedOpening, OpeningRule, Rule, Rules, Size};
use wuzi_words::t;

use crate::game::board::Open;
use crate::text;
use crate::ui::navigation::Screen;
use crate::ui::sizes::{font, space};
use crate::ui::{AddViews, El, Ui, back_button};

/// The rules that the menus offer and explain.
pub(super) const MAIN_RULES: [Rule; 4] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];

const EXAMPLE_SIZE: f32 = 210.0;
const NARROW_EXAMPLE_SIZE: f32 = 160.0;
/// A caption is this much narrower than its example. That makes it a whole number of pixels wide at
/// each scale: a width that is rounded down can add a line.
const CAPTION_INSET: f32 = 10.0;

/// An opening is shown on a board with this many points a side.
const OPENING_BOARD_SIDE: u64 = 5;
const MAX_OPENINGS_IN_ROW: usize = 7;
const OPENING_WIDTH: f32 = 128.0;
const NARROW_OPENING_WIDTH: f32 = 112.0;
const OPENING_RADIUS: f32 = 8.0;
const OPENING_DIAGRAM_SIZE: f32 = 90.0;
const OPENING_FONT: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RulesPage>().add_observer(show_page).add_screen(Screen::Rules, view);
}

/// The page of the rules screen that is open.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(super) enum RulesPage {
    Rule(Rule),
    OpeningRule(OpeningRule),
    /// This page shows renju's named openings.
    Openings,
}

impl Default for RulesPage {
    fn default() -> Self {
        Self::Rule(Rule::Freestyle)
    }
}

/// Turns the rules screen to a page.
#[derive(Event, Clone)]
pub(super) struct ShowRulesPage(pub RulesPage);

fn show_page(event: On<ShowRulesPage>, mut page: ResMut<RulesPage>) {
    *page = event.0;
}

fn view(ui: &Ui) -> El {
    let page = *ui.get::<RulesPage>();
    El::column(ui.wide_or(space::LOOSE, space::RELAXED))
        .child(ui.title("rules"))
        .child(tabs(ui, page))
        .child(opening_rule_tabs(ui, page))
        .child(explanation(ui, page))
        .child(pictures(ui, page))
        .child(El::spacer())
        .child(back_button(ui))
}

fn tabs(ui: &Ui, page: RulesPage) -> El {
    // All the opening rules share one tab.
    let opening_rule_page = match page {
        RulesPage::OpeningRule(_) => page,
        _ => RulesPage::OpeningRule(OpeningRule::Swap2),
    };
    let mut tabs = MAIN_RULES.map(|rule| (RulesPage::Rule(rule), text::rule(ui, rule))).to_vec();
    tabs.push((opening_rule_page, t!(ui, "opening-rules")));
    tabs.push((RulesPage::Openings, t!(ui, "openings")));
    ui.choice("page", tabs, page, ShowRulesPage)
}

/// Returns a second row of tabs, one for each opening rule, while the page is about one of them.
fn opening_rule_tabs(ui: &Ui, page: RulesPage) -> Option<El> {
    let RulesPage::OpeningRule(shown) = page else { return None };
    let tabs = OpeningRule::ALL.map(|rule| {
        ui.labelled(format!("opening/{}", rule.name()), text::opening_rule(ui, rule))
            .small()
            .chosen(rule == shown)
            .on(ShowRulesPage(RulesPage::OpeningRule(rule)))
            .padding(space::CLOSE, 0.0)
            .style(|node| node.flex_grow = 1.0)
    });
    Some(El::row(space::CLOSE).wrapping().children(tabs))
}

fn explanation(ui: &Ui, page: RulesPage) -> El {
    let name = match page {
        RulesPage::Rule(rule) => rule.name(),
        RulesPage::OpeningRule(rule) => rule.name(),
        RulesPage::Openings => "openings",
    };
    ui.text(t!(ui, &format!("explain-{name}")), font::BODY)
}

fn pictures(ui: &Ui, page: RulesPage) -> Option<El> {
    match page {
        RulesPage::Rule(rule) => Some(examples(ui, Some(rule))),
        RulesPage::OpeningRule(OpeningRule::Swap2) => Some(examples(ui, None)),
        RulesPage::OpeningRule(_) => None,
        RulesPage::Openings => Some(openings(ui)),
    }
}

/// Returns the diagrams that illustrate a rule or, for `None`, Swap2.
fn examples(ui: &Ui, rule: Option<Rule>) -> El {
    let size = ui.wide_or(EXAMPLE_SIZE, NARROW_EXAMPLE_SIZE);
    let examples = rule_examples(rule).map(|(caption, game)| {
        El::column(space::NORMAL)
            .width(size)
            .child(ui.diagram(Diagram::of(&game).with_fouls(&game), size))
            .child(ui.caption(t!(ui, caption)).width(size - CAPTION_INSET))
    });
    El::row(space::SECTION)
        .wrapping()
        .style(|node| node.align_items = AlignItems::Start)
        .children(examples)
}

/// Returns the named openings. The direct ones and the indirect ones, half each, share no row.
fn openings(ui: &Ui) -> El {
    let openings: Vec<NamedOpening> = NamedOpening::all().collect();
    let row_length = ui.columns(MAX_OPENINGS_IN_ROW, NARROW_OPENING_WIDTH + space::HAIR);
    let halves = openings.chunks(openings.len() / 2);
    let rows = halves.flat_map(|half| half.chunks(row_length)).map(|row| {
        El::row(space::HAIR)
            .style(|node| node.justify_content = ui.wide_or(default(), JustifyContent::Center))
            .children(row.iter().map(|&opening| opening_card(ui, opening)))
    });
    El::column(0.0).children(rows)
}

/// Returns the card that shows an opening, and starts a game from it when it is pressed.
fn opening_card(ui: &Ui, opening: NamedOpening) -> El {
    let size = Size::new(OPENING_BOARD_SIDE, OPENING_BOARD_SIDE).expect("the side is in range");
    let rules = Rules::new(size, 5, Rule::Renju).expect("a line of five fits");
    let game = opening.game(rules, 0).expect("each opening fits the middle five points");
    let label = format!("{opening} {}", text::bare_opening_name(ui, opening));
    let full_name = text::opening_name(ui, opening);
    El::column(space::HAIR)
        .width(ui.wide_or(OPENING_WIDTH, NARROW_OPENING_WIDTH))
        .padding(0.0, space::HAIR)
        .centered()
        .fill(Color::NONE, OPENING_RADIUS)
        .hover(ui.colors.hover)
        .child(ui.diagram(Diagram::of(&game).with_numbers(), OPENING_DIAGRAM_SIZE))
        .child(ui.text(label, OPENING_FONT).no_wrap())
        .on_press(format!("opening/{opening}"), full_name, Open::FromOpening(opening))
}
