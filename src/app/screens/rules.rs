//! The rules page. The referee itself draws the winning lines and the fouls in its diagrams.

use std::sync::Arc;

use bevy::prelude::*;

use super::back_button;
use crate::app::art::{Diagram, Shape};
use crate::app::ui::{BODY, El, Ui};
use crate::rules::{Color as Side, Game, Rule, Rules, Size};
use crate::text::{self, t};

const SIDE: u64 = 8;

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

/// A caption's message, and Black's and White's stones.
type Example = (&'static str, &'static str, &'static str);

fn examples(page: Option<Rule>) -> &'static [Example] {
    match page {
        Some(Rule::Freestyle) => &[
            ("example-five", "b2 c3 d4 e5 f6", "c4 d5 e4 d3"),
            ("example-six-wins", "b4 c4 d4 e4 f4 g4", "c5 d3 e5 f5 e6"),
            ("example-gap", "b4 c4 d4 f4 g4", "e4 d5 e3 f5"),
        ],
        Some(Rule::Standard) => &[
            ("example-five", "b2 c3 d4 e5 f6", "c4 d5 e4 d3"),
            ("example-six-nothing", "b4 c4 d4 e4 f4 g4", "c5 d3 e5 f5 e6"),
        ],
        Some(Rule::Renju) => &[
            ("example-double-three", "c4 d4 e5 e6", "d6 f6 c2 g2"),
            ("example-double-four", "b4 c4 d4 e5 e6 e7", "a4 e8 c6 d6 g2 c2"),
            ("example-overline", "b4 c4 d4 f4 g4", "c5 d3 e6 f5 f2"),
            ("example-four-three", "b4 c4 d4 e4 e5 e6", "a4 c6 d6 g2 c2"),
        ],
        Some(Rule::Caro | Rule::CaroOverline) => &[
            ("example-caro-open", "b4 c4 d4 e4 f4", "a4 d5 e3 f5"),
            ("example-caro-shut", "b4 c4 d4 e4 f4", "a4 g4 d5 e3"),
            ("example-caro-edge", "a4 b4 c4 d4 e4", "f4 d5 c3 b5"),
        ],
        None => &[
            ("example-swap2-three", "d4 f6", "d5"),
            ("example-swap2-choose", "d4 f6", "d5 e5"),
            ("example-swap2-five", "d4 f6 b6", "d5 f3"),
        ],
    }
}

fn position(rule: Option<Rule>, &(_, black, white): &Example) -> Game {
    let size = Size::new(SIDE, SIDE).expect("the diagrams' size is in range");
    let rules = Rules::new(size, 5, rule.unwrap_or_default()).expect("five fits");
    let stones = |names: &'static str, side| {
        names
            .split(' ')
            .map(move |name| (size.parse_point(name).expect("the points are valid"), side))
    };
    Game::with_setup(
        rules,
        stones(black, Side::Black).chain(stones(white, Side::White)),
        Side::Black,
    )
    .expect("no point is used twice")
}

pub(super) fn view(ui: &Ui) -> El {
    let page = ui.get::<Page>().0;
    let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];
    let tabs = rules
        .map(|rule| (Some(rule), text::rule(ui, rule)))
        .into_iter()
        .chain([(None, "Swap2".into())]);
    let diagrams = examples(page).iter().map(|example| {
        let game = position(page, example);
        let picture = Shape::Diagram(Arc::new(Diagram::of(&game).with_fouls(&game)));
        El::column(8.0)
            .width(210.0)
            .child(El::shape(picture, 210.0, Color::WHITE))
            // A whole number of pixels at each scale: a width that is rounded down can add a line.
            .child(ui.caption(t!(ui, example.0)).width(200.0))
    });
    El::column(16.0)
        .child(ui.title("rules"))
        .child(ui.choice("page", tabs, page, TurnPage))
        .child(ui.text(t!(ui, &format!("explain-{}", page.map_or("swap2", Rule::name))), BODY))
        .child(El::row(20.0).style(|node| node.align_items = AlignItems::Start).children(diagrams))
        .child(El::spacer())
        .child(back_button(ui))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Foul;

    #[test]
    fn each_diagram_shows_what_its_caption_says() {
        for page in Rule::ALL.map(Some).into_iter().chain([None]) {
            for example in examples(page) {
                let game = position(page, example);
                let fouls: Vec<Foul> =
                    game.forbidden_points().into_iter().map(|(_, foul)| foul).collect();
                let expected = match example.0.trim_start_matches("example-") {
                    "five" | "six-wins" | "caro-open" | "caro-edge" => (true, vec![]),
                    "double-three" => (false, vec![Foul::DoubleThree]),
                    "double-four" => (false, vec![Foul::DoubleFour]),
                    "overline" => (false, vec![Foul::Overline]),
                    _ => (false, vec![]),
                };
                assert_eq!((game.outcome().is_some(), fouls), expected, "{}", example.0);
            }
        }
    }
}
