use std::collections::HashSet;

use super::OpeningChoice::{AddTwo, OfferTen, Stay, Swap};
use super::*;
use crate::{Color, Game, Rules, Size, distinct_moves};

fn point(name: &str) -> Point {
    Size::STANDARD.parse_point(name).unwrap()
}

fn game(moves: &str) -> Game {
    let mut game = Game::new(Rules::GOMOKU);
    moves.split_whitespace().for_each(|name| game.play(point(name)).unwrap());
    game
}

/// The steps taken with these choices, and three declared. The first player is A.
fn story(rule: OpeningRule, choices: &[OpeningChoice]) -> String {
    let (mut opening, mut choices) = (Opening::new(Some(rule)), choices.iter());
    let (mut stones, mut words) = (0, Vec::new());
    while let Some(step) = opening.progress(stones).next() {
        let who = if (step.actor() == Color::White) == opening.is_swapped() { 'A' } else { 'B' };
        words.push(match step {
            Step::Place(_, Area::Anywhere) => format!("{who}*"),
            Step::Place(_, Area::Within(side)) => format!("{who}<{side}"),
            Step::Place(_, Area::Outside(side)) => format!("{who}>{side}"),
            Step::Choose(..) => format!("{who}?"),
            Step::Declare(_, most) => format!("{who}#{most}"),
            Step::Offer(count) => format!("{who}+{count}"),
            Step::Keep => format!("{who}!"),
        });
        match step {
            Step::Place(..) | Step::Keep => stones += 1,
            Step::Choose(..) => opening.decide(Decision::Choose(*choices.next().unwrap())),
            Step::Declare(..) => opening.decide(Decision::Declare(3)),
            Step::Offer(count) => {
                (0..count).for_each(|x| opening.decide(Decision::Offer(Point::new(x, 0))));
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
        assert_eq!(story(rule, choices), steps, "{rule:?}");
    }
}

#[test]
fn a_record_without_its_choices_goes_on_from_its_stones() {
    let mut opening = Opening::new(Some(OpeningRule::Taraguchi10));
    assert_eq!(opening.ready_to_resume(&game("h8 h9 i9")).choices, [Stay, Stay]);
    opening.offers = vec![point("h8"), point("a1")];
    let settled = opening.ready_to_resume(&game("h8 h9 i9 g7 a1 a2"));
    assert_eq!((settled.choices.last(), settled.progress(6).next()), (Some(&OfferTen), None));
}

/// Whether some turn or mirror, about any centre, maps the stones onto themselves and one offer onto
/// the other.
fn are_symmetrical(game: &Game, one: Point, other: Point) -> bool {
    let xy = |point: Point| (i32::from(point.x), i32::from(point.y));
    let stones: HashSet<_> = game.stones().map(|(point, color)| (xy(point), color)).collect();
    (0..8).any(|way| {
        let turn = |(x, y): (i32, i32)| {
            let (x, y) = if way & 4 == 0 { (x, y) } else { (y, x) };
            (if way & 1 == 0 { x } else { -x }, if way & 2 == 0 { y } else { -y })
        };
        let (from, to) = (turn(xy(one)), xy(other));
        let map = |at| (turn(at).0 + to.0 - from.0, turn(at).1 + to.1 - from.1);
        stones.iter().all(|&(at, color)| stones.contains(&(map(at), color)))
    })
}

#[test]
fn symmetry_agrees_with_a_plain_test_on_every_four_stones() {
    let square = |side| {
        Size::STANDARD.points().filter(move |&it| Area::Within(side).contains(Size::STANDARD, it))
    };
    let (mut positions, mut off_center) = (0, 0);
    for opening in NamedOpening::all().map(|it| it.game(Rules::GOMOKU, 0).unwrap()) {
        for fourth in square(7).filter(|&it| opening.stone(it).is_none()) {
            let mut game = opening.clone();
            game.play(fourth).unwrap();
            let offers: Vec<Point> = square(9).filter(|&it| game.stone(it).is_none()).collect();
            let (mut plain, mut is_off_center) = (Vec::new(), false);
            let reach = |it: Point| (i32::from(it.x) - 7).pow(2) + (i32::from(it.y) - 7).pow(2);
            for &offer in &offers {
                let twins =
                    Vec::from_iter(plain.iter().filter(|&&it| are_symmetrical(&game, it, offer)));
                is_off_center |= twins.iter().any(|&&twin| reach(twin) != reach(offer));
                plain.extend(twins.is_empty().then_some(offer));
            }
            assert_eq!(distinct_moves(&game, offers), plain, "{:?}", game.moves());
            (positions, off_center) = (positions + 1, off_center + usize::from(is_off_center));
        }
    }
    assert_eq!((positions, off_center), (1196, 53));
}

#[test]
fn the_26_openings_in_their_eight_directions_are_every_legal_start() {
    let mut starts = HashSet::new();
    for (opening, way) in NamedOpening::all().flat_map(|it| (0..8).map(move |way| (it, way))) {
        let game = opening.game(Rules::GOMOKU, way).unwrap();
        assert_eq!(NamedOpening::of(&game), Some(opening));
        starts.insert(game.moves().to_vec());
    }
    assert_eq!(starts.len(), 8 * 23);
    let code = |moves| NamedOpening::of(&game(moves)).map_or(String::new(), |it| it.to_string());
    let starts =
        ["h8 h9 i9 a1", "h8 g8 g7", "h8 h9 i10", "h8 i9 j9", "h8 i9 f6", "h8 h9 h5", "h9 h10 i10"];
    assert_eq!(starts.map(code), ["D4", "D4", "D2", "I2", "I13", "", ""]);
}
