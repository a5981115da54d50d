//! Tests of the opening rules and the named openings.

use std::collections::HashSet;

use super::OpeningChoice::{AddTwo, OfferTen, Stay, Swap};
use super::*;
use crate::{Color, Game, Rules, Size, distinct_moves};

fn point(name: &str) -> Point {
    Size::STANDARD.parse_point(name).unwrap()
}

fn game(moves: &str) -> Game {
    let mut game = Game::new(Rules::GOMOKU);
    for name in moves.split_whitespace() {
        game.play(point(name)).unwrap();
    }
    game
}

/// Plays through a rule with these choices, declaring three where a count is due, and lists the steps.
///
/// The first player is A. `*` is a stone anywhere, `<` and `>` a stone within or outside a square,
/// `?` a choice, `#` a count, `+` the offers and `!` the offer that is kept.
fn steps_taken(rule: OpeningRule, choices: &[OpeningChoice]) -> String {
    let mut opening = Opening::new(Some(rule));
    let mut choices = choices.iter();
    let mut stones = 0;
    let mut words = Vec::new();
    while let Some(step) = opening.progress(stones).next() {
        let who = if (step.actor() == Color::White) == opening.is_swapped() { 'A' } else { 'B' };
        words.push(match step {
            Step::Place(_, Area::Anywhere) => format!("{who}*"),
            Step::Place(_, Area::Within(side)) => format!("{who}<{side}"),
            Step::Place(_, Area::Outside(side)) => format!("{who}>{side}"),
            Step::Choose(..) => format!("{who}?"),
            Step::Declare(_, max) => format!("{who}#{max}"),
            Step::Offer(count) => format!("{who}+{count}"),
            Step::Keep => format!("{who}!"),
        });
        match step {
            Step::Place(..) | Step::Keep => stones += 1,
            Step::Choose(..) => opening.decide(Decision::Choose(*choices.next().unwrap())),
            Step::Declare(..) => opening.decide(Decision::Declare(3)),
            Step::Offer(count) => {
                for x in 0..count {
                    opening.decide(Decision::Offer(Point::new(x, 0)));
                }
                assert!(opening.allows(stones, Decision::Confirm));
                opening.decide(Decision::Confirm);
            }
        }
    }
    words.join(" ")
}

#[test]
fn each_rule_has_its_steps() {
    use OpeningRule as R;
    for (rule, choices, steps) in [
        (R::Pro, &[][..], "A<1 B* A>5"),
        (R::LongPro, &[], "A<1 B* A>7"),
        (R::SwapFirst, &[Swap], "A* B?"),
        (R::Swap, &[Stay], "A* A* A* B?"),
        (R::Swap2, &[AddTwo, Swap], "A* A* A* B? B* B* A?"),
        (R::Rif, &[Swap], "A<1 A<3 A<5 B? A* B+2 A!"),
        (R::Yamaguchi, &[Stay], "A<1 A<3 A<5 A#12 B? B* A+3 B!"),
        (R::Soosyrv8, &[Swap, Swap], "A<1 A<3 A<5 B? A* A#8 B? A+3 B!"),
        (R::Taraguchi10, &[Stay, Stay, Stay, OfferTen], "A<1 B? B<3 A? A<5 B? B<7 A? A+10 B!"),
        (R::Taraguchi10, &[Swap; 5], "A<1 B? A<3 B? A<5 B? A<7 B? A<9 B?"),
    ] {
        assert_eq!(steps_taken(rule, choices), steps, "{rule:?}");
    }
}

#[test]
fn swap2_ends_with_each_chooser_on_the_chosen_colour() {
    let paths: [(&[OpeningChoice], bool); 4] =
        [(&[Swap], true), (&[Stay], false), (&[AddTwo, Stay], false), (&[AddTwo, Swap], true)];
    let choosers = [(3, Color::White), (5, Color::Black)];
    for (choices, is_swapped) in paths {
        let mut opening = Opening::new(Some(OpeningRule::Swap2));
        for (&choice, (stones, chooser)) in choices.iter().zip(choosers) {
            let step_before = opening.progress(stones - 1).next().unwrap();
            assert_eq!(step_before.choices().count(), 0);
            assert_eq!(opening.progress(stones).next().unwrap().actor(), chooser);
            assert!(opening.allows(stones, Decision::Choose(choice)));
            opening.decide(Decision::Choose(choice));
        }
        assert_eq!(opening.is_swapped(), is_swapped, "{choices:?}");
        for stones in 1 + 2 * choices.len()..9 {
            assert_eq!(opening.progress(stones).next(), None);
        }
    }
}

#[test]
fn a_swap2_choice_is_made_once_and_only_when_on_offer() {
    let mut opening = Opening::new(Some(OpeningRule::Swap2));
    assert!(!opening.allows(2, Decision::Choose(Swap)));
    assert!(opening.allows(3, Decision::Choose(AddTwo)));
    opening.decide(Decision::Choose(AddTwo));
    assert!(!opening.allows(3, Decision::Choose(Swap)));
    assert_eq!(opening.progress(3).next().map(Step::actor), Some(Color::White));
    assert!(!opening.allows(5, Decision::Choose(AddTwo)));

    // There is a choice to take back at three stones, and none at five.
    assert_eq!(opening.progress(5).decisions, [(3, Decision::Choose(AddTwo))]);
    assert_eq!(opening.ready_to_resume(&game("h8 h9")), Opening::new(Some(OpeningRule::Swap2)));
}

#[test]
fn a_record_without_its_choices_goes_on_from_its_stones() {
    let mut opening = Opening::new(Some(OpeningRule::Taraguchi10));
    assert_eq!(opening.ready_to_resume(&game("h8 h9 i9")).choices, [Stay, Stay]);
    opening.offers = vec![point("h8"), point("a1")];
    let settled = opening.ready_to_resume(&game("h8 h9 i9 g7 a1 a2"));
    assert_eq!(settled.choices.last(), Some(&OfferTen));
    assert_eq!(settled.progress(6).next(), None);
}

/// Returns whether some rotation or reflection, about any centre, maps the stones onto themselves
/// and one offer onto the other.
fn are_symmetrical(game: &Game, one: Point, other: Point) -> bool {
    let xy = |point: Point| (i32::from(point.x), i32::from(point.y));
    let stones: HashSet<_> = game.stones().map(|(point, color)| (xy(point), color)).collect();
    (0..8).any(|orientation| {
        let orient = |(x, y): (i32, i32)| {
            let (x, y) = if orientation & 4 == 0 { (x, y) } else { (y, x) };
            let x = if orientation & 1 == 0 { x } else { -x };
            let y = if orientation & 2 == 0 { y } else { -y };
            (x, y)
        };
        let (from_x, from_y) = orient(xy(one));
        let (to_x, to_y) = xy(other);
        stones.iter().all(|&(stone, color)| {
            let (x, y) = orient(stone);
            stones.contains(&((x + to_x - from_x, y + to_y - from_y), color))
        })
    })
}

/// Returns the empty points of a square round the centre.
fn empty_points_within(game: &Game, side: u8) -> Vec<Point> {
    let size = game.size();
    let square = size.points().filter(|&point| Area::Within(side).contains(size, point));
    square.filter(|&point| game.stone(point).is_none()).collect()
}

fn squared_distance_from_center(point: Point) -> i32 {
    (i32::from(point.x) - 7).pow(2) + (i32::from(point.y) - 7).pow(2)
}

#[test]
fn symmetry_agrees_with_a_plain_test_on_every_four_stones() {
    let mut positions = 0;
    let mut off_center = 0;
    for opening in NamedOpening::all() {
        let start = opening.game(Rules::GOMOKU, 0).unwrap();
        for fourth in empty_points_within(&start, 7) {
            let mut game = start.clone();
            game.play(fourth).unwrap();
            let offers = empty_points_within(&game, 9);
            let mut distinct = Vec::new();
            let mut is_off_center = false;
            for &offer in &offers {
                let mut is_new = true;
                for &earlier in &distinct {
                    if are_symmetrical(&game, earlier, offer) {
                        is_new = false;
                        is_off_center |= squared_distance_from_center(earlier)
                            != squared_distance_from_center(offer);
                    }
                }
                if is_new {
                    distinct.push(offer);
                }
            }
            assert_eq!(distinct_moves(&game, offers), distinct, "{:?}", game.moves());
            positions += 1;
            off_center += usize::from(is_off_center);
        }
    }
    assert_eq!(positions, 1196);
    assert_eq!(off_center, 53);
}

#[test]
fn the_26_openings_in_their_eight_directions_are_every_legal_start() {
    let mut starts = HashSet::new();
    for opening in NamedOpening::all() {
        for orientation in 0..8 {
            let game = opening.game(Rules::GOMOKU, orientation).unwrap();
            assert_eq!(NamedOpening::of(&game), Some(opening));
            starts.insert(game.moves().to_vec());
        }
    }
    assert_eq!(starts.len(), 8 * 23);
    for (moves, code) in [
        ("h8 h9 i9 a1", Some("D4")),
        ("h8 g8 g7", Some("D4")),
        ("h8 h9 i10", Some("D2")),
        ("h8 i9 j9", Some("I2")),
        ("h8 i9 f6", Some("I13")),
        ("h8 h9 h5", None),
        ("h9 h10 i10", None),
    ] {
        let found = NamedOpening::of(&game(moves)).map(|opening| opening.to_string());
        assert_eq!(found.as_deref(), code, "{moves}");
    }
}
