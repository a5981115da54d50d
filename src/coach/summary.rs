//! A reviewed game, side by side: how well each played, and the wins that each missed.

use super::opening::opening_stones;
use super::verdict::least_loss;
use crate::record::{Label, MoveReview, NodeId, Record};
use crate::rules::{ByColor, Color};

/// A move keeps half of its marks for each loss of this much of the chances.
const HALVING_LOSS: f32 = 0.16;

#[derive(Default)]
pub struct Summary {
    pub accuracy: ByColor<Option<f32>>,
    /// Each move's depth and number.
    pub missed_wins: ByColor<Vec<(usize, usize)>>,
    pub has_errors: ByColor<bool>,
}

impl Summary {
    /// Of the main line, as far as it has been reviewed.
    pub fn of(record: &Record) -> Self {
        let nodes = record.line_from(NodeId::ROOT).map(|id| record.node(id)).enumerate();
        let moves = nodes.filter_map(|(depth, node)| Some((depth, node.played()?.color, node)));
        let (mut summary, mut reviews) = (Self::default(), Vec::new());
        let opening = opening_stones(record).len();
        for (number, (depth, color, node)) in (1..).zip(moves) {
            let Some(review) = &node.notes().review else { break };
            summary.has_errors[color] |= review.label > Label::Good && number > opening;
            summary.missed_wins[color].extend(review.missed_win.first().map(|_| (depth, number)));
            reviews.push((color, review));
        }
        Self { accuracy: accuracy(reviews.into_iter()), ..summary }
    }
}

/// From 0 to 100: the mean of a side's marks. A move in a game that was already lost has none.
fn accuracy<'a>(moves: impl Iterator<Item = (Color, &'a MoveReview)>) -> ByColor<Option<f32>> {
    let (mut marks, mut earlier) = (ByColor::from_fn(|_| Vec::new()), None::<&MoveReview>);
    for (color, review) in moves {
        let before = earlier.replace(review).unwrap_or(review).chance_of(color);
        let loss = match review.label {
            Label::Best => 0.0,
            label => (before - review.chance_of(color)).max(least_loss(label)),
        };
        if before > 0.0 || review.label > Label::Good {
            marks[color].push(100.0 * 0.5_f32.powf(loss / HALVING_LOSS));
        }
    }
    ByColor::from_fn(|color| {
        let marks = &marks[color];
        (!marks.is_empty()).then(|| (marks.iter().sum::<f32>() / marks.len() as f32).round())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Point;

    #[test]
    fn a_loss_costs_marks_and_a_lost_game_earns_none() {
        let reviews = [
            (Label::Best, 0.52),
            (Label::Best, 0.52),
            (Label::Blunder, 0.2),
            (Label::Best, 0.0),
            (Label::Best, 0.0),
        ]
        .map(|(label, black_chance)| MoveReview {
            label,
            black_chance,
            best: Point::new(0, 0),
            missed_win: Vec::new(),
            refutation: Vec::new(),
            forced: false,
            turning_point: false,
        });
        let of = |count| accuracy(Color::BOTH.into_iter().cycle().zip(&reviews[..count]));
        assert_eq!(of(1), ByColor { black: Some(100.0), white: None });
        assert_eq!(of(3), ByColor { black: Some(63.0), white: Some(100.0) });
        assert_eq!(of(5), of(3));
    }
}
