//! A reviewed game, side by side: how well each played, and the wins that each missed.

use wuzi_record::{Label, MoveReview, NodeId, Record};
use wuzi_rules::{ByColor, Color};

use super::labels::least_loss;
use super::opening::opening_steps;
use super::reviewed_move::{chance_before, is_worth_retrying};

/// A move keeps half of its marks for each loss of this much of the chances.
const HALVING_LOSS: f32 = 0.16;

/// The figures of a review. Each player goes by the colour that they had after the opening.
#[derive(Default)]
pub struct Summary {
    /// The mean of each player's marks, from 0 to 100.
    pub accuracy: ByColor<Option<f32>>,
    /// The depth and the number of each move that missed a win.
    pub missed_wins: ByColor<Vec<(usize, usize)>>,
    /// Whether each player has an error that is worth trying again.
    pub has_errors: ByColor<bool>,
    /// Whether some move was not judged, or was reviewed before each step of an opening was.
    pub is_incomplete: bool,
}

impl Summary {
    /// Sums up the main line, as far as it has been reviewed.
    pub fn of(record: &Record) -> Self {
        let nodes = record.line_from(NodeId::ROOT).enumerate();
        let moves = nodes.filter_map(|(depth, id)| Some((depth, id, record.node(id).played()?)));
        let opening = opening_steps(record);
        let mut summary = Self::default();
        let mut marks = ByColor::from_fn(|_| Vec::new());
        for (number, (depth, id, played)) in (1..).zip(moves) {
            let Some(review) = &record.node(id).notes().review else { break };
            summary.is_incomplete |= review.undecided;
            let steps = opening.iter().filter(|step| step.number == number).collect::<Vec<_>>();
            if !steps.is_empty() {
                summary.is_incomplete |= review.steps.is_empty();
                for (step, judged) in steps.into_iter().zip(&review.steps) {
                    if step.is_player_known && !judged.undecided {
                        marks[step.player].push(mark(judged.loss));
                    }
                }
                continue;
            }
            let before = chance_before(record, id);
            summary.has_errors[played.color] |= is_worth_retrying(played, review, before);
            if !review.missed_win.is_empty() {
                summary.missed_wins[played.color].push((depth, number));
            }
            if let Some(mark) = mark_of_move(played.color, review, before) {
                marks[played.color].push(mark);
            }
        }
        summary.accuracy = ByColor::from_fn(|color| mean(&marks[color]));
        summary
    }
}

/// Returns the mark, out of 100, for a move or a step that lost this much of the chances.
fn mark(loss: f32) -> f32 {
    100.0 * 0.5_f32.powf(loss / HALVING_LOSS)
}

/// Returns a move's mark. It has none if it was not judged, or if the game was already lost.
fn mark_of_move(color: Color, review: &MoveReview, before: Option<f32>) -> Option<f32> {
    let after = review.chance_of(color);
    let before = before.unwrap_or(after);
    if review.undecided {
        return None;
    }
    match review.label {
        Label::Best | Label::Good if before == 0.0 => None,
        Label::Best => Some(mark(0.0)),
        label => Some(mark((before - after).max(least_loss(label)))),
    }
}

fn mean(marks: &[f32]) -> Option<f32> {
    if marks.is_empty() {
        return None;
    }
    Some((marks.iter().sum::<f32>() / marks.len() as f32).round())
}

#[cfg(test)]
mod tests {
    use wuzi_rules::Point;

    use super::*;

    #[test]
    fn a_loss_costs_marks_and_a_lost_game_earns_none() {
        let mark = |label, before, after| {
            let review = MoveReview::new(label, after, Point::new(0, 0));
            mark_of_move(Color::Black, &review, Some(before)).map(f32::round)
        };
        assert_eq!(mark(Label::Best, 0.52, 0.5), Some(100.0));
        assert_eq!(mark(Label::Blunder, 0.52, 0.2), Some(25.0));
        assert_eq!(mark(Label::Best, 0.0, 0.0), None);
    }
}
