//! Small positions that show what each rule means, and what a game looks like.

use wuzi_rules::{Color, Game, Rule, Rules, Size};

use crate::exercises::parse_position;

/// A rule's diagram has this many points on each side.
const SIDE: u64 = 8;

/// The first moves of a game, as steps from the centre.
const SAMPLE: [(i32, i32); 9] =
    [(0, 0), (1, -1), (1, 1), (-1, -1), (0, -1), (0, 1), (-1, 0), (2, 0), (-2, 1)];

/// Returns the first few moves of a game under these rules, for a preview of the board.
pub fn sample_game(rules: Rules) -> Game {
    let size = rules.size();
    let center = size.center();
    let moves = if rules.line() < 5 { 4 } else { SAMPLE.len() };
    let mut game = Game::new(rules);
    for (dx, dy) in SAMPLE.into_iter().take(moves) {
        let point = size.point(i32::from(center.x) + dx, i32::from(center.y) + dy);
        if point.is_none_or(|point| game.play(point).is_err()) {
            break;
        }
    }
    game
}

/// Returns a rule's diagrams, each with the id of its caption. With no rule, they are of Swap2.
pub fn rule_examples(rule: Option<Rule>) -> impl Iterator<Item = (&'static str, Game)> {
    let examples = examples(rule).iter();
    examples.map(move |&(caption, black, white)| (caption, position(rule, black, white)))
}

/// The id of a diagram's caption, and the names of Black's and White's stones.
type Example = (&'static str, &'static str, &'static str);

fn examples(rule: Option<Rule>) -> &'static [Example] {
    match rule {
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

fn position(rule: Option<Rule>, black: &str, white: &str) -> Game {
    let size = Size::new(SIDE, SIDE).expect("the diagrams' size is in range");
    let rules = Rules::new(size, 5, rule.unwrap_or_default()).expect("five fits");
    parse_position(rules, black, white, Color::Black).expect("the diagrams' points are valid")
}

#[cfg(test)]
mod tests {
    use wuzi_rules::Foul;

    use super::*;

    #[test]
    fn each_diagram_shows_what_its_caption_says() {
        for rule in Rule::ALL.map(Some).into_iter().chain([None]) {
            for (caption, game) in rule_examples(rule) {
                let fouls: Vec<Foul> =
                    game.forbidden_points().into_iter().map(|(_, foul)| foul).collect();
                let expected = match caption.trim_start_matches("example-") {
                    "five" | "six-wins" | "caro-open" | "caro-edge" => (true, vec![]),
                    "double-three" => (false, vec![Foul::DoubleThree]),
                    "double-four" => (false, vec![Foul::DoubleFour]),
                    "overline" => (false, vec![Foul::Overline]),
                    _ => (false, vec![]),
                };
                assert_eq!((game.outcome().is_some(), fouls), expected, "{caption}");
            }
        }
    }
}
