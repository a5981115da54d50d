//! Reviewing a record's main line, and reading the reviews back from it.

use std::time::Duration;

use super::explain::explain_last;
use super::opening::{opening_stones, review_opening};
use super::review::review;
use super::why::{Why, position_before};
use crate::engine::Stop;
use crate::record::{MoveReview, NodeId, Record};
use crate::rules::{Game, Move};

/// A review of a main line, from its first move on.
#[derive(Clone, Debug, Default)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Findings {
    moves: Vec<(Move, MoveReview)>,
}

impl Findings {
    /// Stores each review on its move, as far as the record still has the moves that were reviewed.
    pub(crate) fn write_into(&self, record: &mut Record) {
        let nodes = record.line_from(NodeId::ROOT).filter(|&id| record.node(id).played().is_some());
        for (id, (played, review)) in nodes.collect::<Vec<_>>().into_iter().zip(&self.moves) {
            if record.node(id).played() != Some(*played) {
                break;
            }
            record.notes_mut(id).review = Some(review.clone());
        }
    }
}

/// [`review`] for every move of a record's main line. It finds nothing if it is stopped.
pub(crate) fn review_record(
    record: &Record,
    per_move: Duration,
    threads: usize,
    stop: &Stop,
    mut progress: impl FnMut(f32),
) -> Findings {
    let opening = opening_stones(record);
    let games = stretches(record, opening.len());
    let total: usize = games.iter().map(|game| game.moves().len()).sum();
    let total = total + opening.len();
    let reviews = review_opening(record, &opening, per_move, stop);
    let mut moves: Vec<_> = opening.iter().map(|stone| stone.played).zip(reviews).collect();
    let mut previous_start = 0;
    for game in games {
        let (done, count) = (moves.len() as f32, game.moves().len() as f32);
        let progress = |part| progress((done + part * count) / total as f32);
        let reviews = review(&game, per_move, threads, stop, progress);
        if stop.is_stopped() {
            return Findings::default();
        }
        // Only a move after the last set-up stones can have lost the game.
        moves[previous_start..].iter_mut().for_each(|(_, earlier)| earlier.turning_point = false);
        previous_start = moves.len();
        moves.extend(game.moves().iter().copied().zip(reviews));
    }
    if stop.is_stopped() { Findings::default() } else { Findings { moves } }
}

/// The main line after an opening of so many stones, as games. Set-up stones start another.
fn stretches(record: &Record, mut opening: usize) -> Vec<Game> {
    let (mut games, mut game) = (Vec::new(), Game::new(record.rules()));
    for node in record.line_from(NodeId::ROOT).map(|id| record.node(id)) {
        let ended = (!node.notes().setup.is_empty()).then(|| game.clone());
        if node.apply(&mut game).is_err() {
            game = ended.unwrap_or(game);
            break;
        }
        games.extend(ended);
        if opening > 0 && game.moves().len() == opening {
            game = Game::with_setup(game.rules(), game.stones(), game.to_move())
                .unwrap_or(game.clone());
            opening = 0;
        }
    }
    games.push(game);
    games.retain(|game| !game.moves().is_empty());
    games
}

pub(crate) struct ReviewedMove {
    pub node: NodeId,
    /// Among the main line's moves, from 1.
    pub number: usize,
    pub played: Move,
    pub review: MoveReview,
    pub why: Why,
    /// For an error that can be tried again, the position before it.
    pub before: Option<Game>,
}

/// The moves of the main line that have a review.
pub(crate) fn reviewed_moves(record: &Record) -> Vec<ReviewedMove> {
    let (mut moves, mut game) = (Vec::<ReviewedMove>::new(), Game::new(record.rules()));
    let (opening, mut number) = (opening_stones(record), 0);
    for id in record.line_from(NodeId::ROOT) {
        let node = record.node(id);
        if node.apply(&mut game).is_err() {
            break;
        }
        number += usize::from(node.played().is_some());
        if let (Some(played), Some(review)) = (node.played(), &node.notes().review) {
            let stone = opening.get(game.moves().len() - 1);
            let explanation =
                stone.map_or_else(|| explain_last(&game, review), |it| it.explain(review));
            let why = Why::find(&game, review, explanation, moves.last().map(|it| &it.review));
            let before = why.better.as_ref().map(|_| position_before(&game));
            moves.push(ReviewedMove {
                node: id,
                number,
                played,
                review: review.clone(),
                why,
                before,
            });
        }
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Explanation;
    use crate::record::{Defaults, read_bytes};

    const SET_UP_MIDWAY: &str = "(;SZ[3];B[bb];W[ba];AE[ba]AW[aa];B[cc])";

    fn read(sgf: &str) -> Record {
        read_bytes(sgf.as_bytes(), None, Defaults::default()).unwrap().games.remove(0)
    }

    fn count_written(findings: &Findings, sgf: &str) -> usize {
        let mut record = read(sgf);
        findings.write_into(&mut record);
        reviewed_moves(&record).len()
    }

    #[test]
    fn reviews_pass_set_up_stones_and_end_where_the_record_differs() {
        let (record, mut done) = (read(SET_UP_MIDWAY), Vec::new());
        let time = Duration::from_millis(10);
        let findings = review_record(&record, time, 1, &Stop::default(), |part| done.push(part));
        assert!(done.is_sorted() && done.last() == Some(&1.0), "{done:?}");
        assert_eq!(count_written(&findings, SET_UP_MIDWAY), 3);
        assert_eq!(count_written(&findings, "(;SZ[3];B[bb];W[ab];B[cc])"), 1);
    }

    #[test]
    fn an_opening_is_graded_by_what_its_rule_asks() {
        use crate::rules::Color::{Black, White};
        let explained = |sgf: &str| {
            let (mut record, stop) =
                (read(sgf), Stop::with_node_clock(Duration::from_micros(20), Duration::MAX));
            review_record(&record, Duration::from_millis(40), 1, &stop, |_| {})
                .write_into(&mut record);
            reviewed_moves(&record).iter().map(|it| it.why.explanation).collect::<Vec<_>>()
        };
        for (choice, chosen) in [("swap", Black), ("stay", White)] {
            let found = explained(&format!(
                "(;RU[standard swap]CHOICES[{choice}];B[hh];W[ao];B[hg];W[hi])"
            ));
            let uneven = Explanation::UnevenOpening { favours: Black, chosen: Some(chosen) };
            assert_eq!(
                (&found[..3], found.len()),
                (&[Explanation::Fine, Explanation::Fine, uneven][..], 4)
            );
        }
        let far_off = explained("(;RU[RIF];B[hh];W[ig];B[jf];W[ao];B[aa])");
        assert_eq!(far_off[3..], [Explanation::WeakOpeningStone, Explanation::Fine]);
        for (kept, was_right) in [("ao", true), ("ii", false)] {
            let found =
                explained(&format!("(;RU[RIF]OFFERS[ao][ii];B[hh];W[ig];B[jf];W[ih];B[{kept}])"));
            assert_eq!(found[4], Explanation::KeptOffer { was_right });
        }
    }

    #[test]
    fn a_review_stopped_part_way_finds_nothing() {
        let (record, stop) = (read(SET_UP_MIDWAY), Stop::default());
        let stop_late = |part| {
            if part > 0.7 {
                stop.stop();
            }
        };
        let findings = review_record(&record, Duration::from_millis(10), 1, &stop, stop_late);
        assert_eq!(count_written(&findings, SET_UP_MIDWAY), 0);
    }
}
