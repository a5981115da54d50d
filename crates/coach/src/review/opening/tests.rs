//! Every step of every opening rule is judged, and charged to the player who took it.

use std::time::Duration;

use wuzi_engine::Stop;
use wuzi_record::{Ending, EndingReason, Label, Record};
use wuzi_rules::OpeningChoice::{self, AddTwo, OfferTen, Stay, Swap};
use wuzi_rules::{Color, Decision, Opening, OpeningRule, Rule, Rules, Size};

use super::opening_steps;
use crate::testing::game_of;
use crate::{ReviewedMove, Summary, review, reviewed_moves};

/// Returns a game under an opening rule. The count is that of the offers, where the rule asks for
/// one.
fn game(rule: OpeningRule, choices: &[OpeningChoice], offers: &str, moves: &str) -> Record {
    let points = |names: &str| -> Vec<_> {
        names.split_whitespace().map(|name| Size::STANDARD.parse_point(name).unwrap()).collect()
    };
    let base = if rule.is_for_renju() { Rule::Renju } else { Rule::Standard };
    let game = game_of(Rules::new(Size::STANDARD, 5, base).unwrap(), moves);
    let mut record = Record::from_game(&game);
    let mut opening = Opening::new(Some(rule));
    opening.choices = choices.into();
    opening.offers = points(offers);
    record.set_opening(opening);
    record
}

/// Reviews a game that its loser resigned.
fn reviewed(mut record: Record, winner: Color) -> (Vec<ReviewedMove>, Summary) {
    record.info.ending = Some(Ending { winner: Some(winner), reason: EndingReason::Resignation });
    let stop = Stop::with_node_clock(Duration::from_micros(10), Duration::MAX);
    review(&record, Duration::from_millis(160), 1, &stop, |_| {}).write_into(&mut record);
    (reviewed_moves(&record), Summary::of(&record))
}

/// Returns the steps as "1 stone, 2 choice": the player, where 1 placed the first stone, and the
/// kind.
fn steps_of(record: &Record) -> String {
    let steps = opening_steps(record).into_iter();
    let named =
        steps.map(|step| format!("{} {}", 2 - u8::from(step.is_first_player), step.action.kind()));
    named.collect::<Vec<_>>().join(", ")
}

const TEN: &str = "i8 j10 j8 h10 i7 g7 k7 g9 g11 j6";

#[test]
fn each_rules_steps_are_charged_to_whoever_took_them() {
    use OpeningRule as R;
    let three = "1 stone, 1 stone, 1 stone";
    for (rule, choices, offers, moves, expected) in [
        (R::SwapFirst, &[Swap][..], "", "h8 h9", "1 stone, 2 choice".to_owned()),
        (R::Swap, &[Stay], "", "h8 h9 i9 g7", format!("{three}, 2 choice")),
        (
            R::Swap2,
            &[AddTwo, Swap],
            "",
            "h8 h9 i9 g7 a1",
            format!("{three}, 2 choice, 2 stone, 2 stone, 1 choice"),
        ),
        (R::Pro, &[], "", "h8 h9 k8 g7", "1 stone, 2 stone, 1 stone".into()),
        (R::LongPro, &[], "", "h8 h9 l8", "1 stone, 2 stone, 1 stone".into()),
        (
            R::Rif,
            &[Swap],
            "i7 g9",
            "h8 h9 i9 g7 i7",
            format!("{three}, 2 choice, 1 stone, 2 offers, 1 keep"),
        ),
        (
            R::Yamaguchi,
            &[Stay],
            "i7 g9",
            "h8 h9 i9 g7 i7",
            format!("{three}, 1 count, 2 choice, 2 stone, 1 offers, 2 keep"),
        ),
        (
            R::Soosyrv8,
            &[Swap, Swap],
            "i7 g9",
            "h8 h9 i9 g7 i7",
            format!("{three}, 2 choice, 1 stone, 1 count, 2 choice, 1 offers, 2 keep"),
        ),
        (
            R::Taraguchi10,
            &[Swap, Stay, Swap, Stay, Swap],
            "",
            "h8 h9 i9 g7 i7",
            "1 stone, 2 choice, 1 stone, 2 choice, 2 stone, 1 choice, 2 stone, 1 choice, 1 stone, \
             2 choice"
                .into(),
        ),
    ] {
        let record = game(rule, choices, offers, moves);
        assert_eq!(steps_of(&record), expected, "{rule:?}");
        let is_swapped = record.whole_opening().is_swapped();
        for step in opening_steps(&record) {
            let is_black = step.is_first_player != is_swapped;
            assert_eq!(step.player == Color::Black, is_black, "{rule:?}");
        }
    }
}

#[test]
fn any_kind_of_step_can_lose_the_game() {
    use Color::{Black, White};
    use OpeningRule as R;
    for (rule, choices, offers, moves, winner, expected) in [
        (R::Swap, &[Swap][..], "", "h8 a1 i8", Black, (3, "stone")),
        (R::Swap, &[Stay], "", "h8 a1 i8", Black, (3, "choice")),
        (R::Swap2, &[AddTwo, Stay], "", "h8 h9 c3 a15 d3", Black, (5, "stone")),
        (R::Pro, &[], "", "h8 h9 a1", White, (3, "stone")),
        (R::LongPro, &[], "", "h8 a1 l8", Black, (2, "stone")),
        (R::Rif, &[Stay], "i8 j7", "h8 h9 h6 a1 i8", Black, (4, "stone")),
        (R::Yamaguchi, &[Stay], "i7 a1", "h8 i9 j10 i8 a1", White, (5, "offers")),
        (R::Soosyrv8, &[Swap, Swap], "i7 i10 a1", "h8 i9 j10 i8 a1", White, (5, "offers")),
        (R::Taraguchi10, &[Stay, Stay, Swap, OfferTen], TEN, "h8 h9 i9 e5 i8", Black, (4, "stone")),
    ] {
        let (moves, summary) = reviewed(game(rule, choices, offers, moves), winner);
        let steps = || moves.iter().flat_map(ReviewedMove::reviewed_steps);
        let all: Vec<_> = steps().map(|(step, review)| (step.action.kind(), review)).collect();
        assert!(steps().all(|(_, review)| !review.undecided), "{rule:?}: {all:?}");
        let lost: Vec<_> = steps().filter(|(_, review)| review.turning_point).collect();
        let [(step, review)] = lost[..] else { panic!("{rule:?}: {all:?}") };
        assert_eq!((step.number, step.action.kind()), expected, "{rule:?}: {all:?}");
        assert!(step.player == !winner && review.label >= Label::Mistake);
        assert!(summary.accuracy[!winner] < Some(90.0), "{rule:?}");
    }
}

#[test]
fn an_uneven_stone_and_the_worse_colour_are_each_an_error_of_their_own() {
    let (moves, _) = reviewed(game(OpeningRule::SwapFirst, &[Stay], "", "h8"), Color::Black);
    let [stone, choice] = &moves[0].review.steps[..] else { panic!("the move has two steps") };
    assert!(stone.label > Label::Good && stone.point.is_some(), "{stone:?}");
    assert_eq!(choice.better, Some(Decision::Choose(Swap)));
}

#[test]
fn a_count_that_leaves_black_its_one_strong_move_is_an_error() {
    let record = game(OpeningRule::Soosyrv8, &[Stay, Stay], "g7", "h8 h9 h6 i7 g7");
    let (moves, _) = reviewed(record, Color::Black);
    let (step, count) = moves[3].reviewed_steps().nth(1).unwrap();
    assert_eq!((step.action.kind(), step.player), ("count", Color::White));
    assert!(matches!(count.better, Some(Decision::Declare(2..))), "{count:?}");
}

#[test]
fn keeping_a_strong_offer_is_whites_error_and_making_a_weak_one_blacks() {
    let record = game(OpeningRule::Rif, &[Stay], "i7 a1", "h8 i9 j10 i8 i7");
    let (moves, _) = reviewed(record, Color::Black);
    let [(offers, made), (keep, kept)] = moves[4].reviewed_steps().collect::<Vec<_>>()[..] else {
        panic!("the fifth move has two steps");
    };
    let corner = Size::STANDARD.parse_point("a1").ok();
    assert_eq!((offers.player, made.point), (Color::Black, corner));
    assert_eq!((keep.player, kept.point), (Color::White, corner));
    assert_eq!(moves[4].player, Color::Black);
}

#[test]
fn a_choice_that_the_file_leaves_out_is_charged_to_nobody() {
    let (moves, summary) = reviewed(game(OpeningRule::Swap, &[], "", "h8 a1 i8 o1"), Color::Black);
    let [stone, choice] = &moves[2].review.steps[..] else {
        panic!("the third move has two steps")
    };
    assert!(stone.label >= Label::Mistake && !stone.turning_point && choice.undecided);
    assert_eq!(summary.accuracy.black, None);
}
