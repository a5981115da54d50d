//! The computer's part in renju's opening rules, such as Soosyrv-8: even openings, and offers of a
//! fifth move.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use wuzi_rules::{Area, Color, Game, NamedOpening, Point, Rules, distinct_moves};

use super::judge::{Judge, opening_points, side_ahead};
use crate::search::{Query, Variation};

/// This many of the most even openings are searched for longer.
const OPENING_FINALISTS: usize = 6;
/// An opening may be this many points further from even than another, and still be played.
const OPENING_VARIETY: i32 = 110;
/// A fourth move may be this many points further from even than another, and still be played.
const FOURTH_VARIETY: i32 = 45;
/// This many of White's best fourth moves are searched briefly.
const FOURTH_MOVES: usize = 8;
/// This many of those fourth moves are searched for longer.
const FOURTH_FINALISTS: usize = 3;

/// A number of offers, and how far from even it leaves the position.
pub(super) struct OfferCount {
    pub count: usize,
    /// The size of either side's lead, in points.
    imbalance: i32,
}

impl Judge<'_> {
    /// Returns one of the 26 openings that is near to even, facing any way, or `None` if none fits
    /// the board.
    pub fn even_opening(&mut self, rules: Rules, rng: &mut impl Rng) -> Option<Game> {
        let way = rng.random_range(0..8);
        let mut openings: Vec<_> =
            NamedOpening::all().filter_map(|opening| opening.game(rules, way)).collect();
        openings.shuffle(rng);
        self.most_even(openings, OPENING_FINALISTS, |judge, opening| {
            judge.points(opening).abs() + rng.random_range(0..=OPENING_VARIETY)
        })
    }

    /// Returns White's fourth move, and the number of offers, up to `most`, that makes it most
    /// even. The opponent picks a side next.
    pub fn fourth_move(&mut self, game: &Game, most: usize) -> Option<(Point, usize)> {
        self.evenest_fourth(game, Area::Anywhere, most, || 0)
    }

    /// Returns an even fourth move within an area, with some variety.
    pub(super) fn fourth_move_in(
        &mut self,
        game: &Game,
        area: Area,
        most: usize,
        rng: &mut impl Rng,
    ) -> Option<Point> {
        let noise = || rng.random_range(0..=FOURTH_VARIETY);
        let (fourth, _) = self.evenest_fourth(game, area, most, noise)?;
        Some(fourth)
    }

    fn evenest_fourth(
        &mut self,
        game: &Game,
        area: Area,
        most: usize,
        mut noise: impl FnMut() -> i32,
    ) -> Option<(Point, usize)> {
        let lines = self.share(5).best_distinct(game, FOURTH_MOVES);
        let moves = lines.iter().map(|line| line.moves[0]);
        let allowed = moves.filter(|&point| area.contains(game.size(), point));
        let candidates = allowed.map(|point| (point, most)).collect();
        self.most_even(candidates, FOURTH_FINALISTS, |judge, (point, count)| {
            let unplayable = OfferCount { count: most, imbalance: i32::MAX / 2 };
            let evenest = judge.evenest_count(&after(game, *point), most).unwrap_or(unplayable);
            *count = evenest.count;
            evenest.imbalance + noise()
        })
    }

    /// Returns White's best fourth move when the colours and the count are settled, and White's
    /// points.
    pub fn strongest_fourth(&mut self, game: &Game, count: usize) -> Option<(Point, i32)> {
        let moves = self.share(5).best_distinct(game, FOURTH_MOVES);
        let candidates = moves.iter().map(|line| (line.moves[0], 0)).collect();
        // The move that is kept is the one that leaves the least to Black.
        self.most_even(candidates, FOURTH_FINALISTS, |judge, (point, white_points)| {
            let black_points = judge.points_with_offers(&after(game, *point), count);
            *white_points = -black_points;
            black_points
        })
    }

    /// Returns the number of offers, up to `most`, that brings the position nearest to even.
    pub(super) fn evenest_count(&mut self, game: &Game, most: usize) -> Option<OfferCount> {
        let lines = self.best_distinct(game, most);
        let counts = (1..)
            .zip(&lines)
            .map(|(count, line)| OfferCount { count, imbalance: opening_points(game, line).abs() });
        counts.min_by_key(|offers| offers.imbalance)
    }

    /// Returns Black's points with `count` offers. White keeps the worst, so they are those of the
    /// last of Black's `count` best moves.
    pub(super) fn points_with_offers(&mut self, game: &Game, count: usize) -> i32 {
        self.best_distinct(game, count).pop().map_or(0, |line| opening_points(game, &line))
    }

    /// Returns the colour that stands better if the side to move must offer so many moves.
    pub fn better_side_with_offers(&mut self, game: &Game, count: usize) -> Color {
        side_ahead(game, self.points_with_offers(game, count))
    }

    /// Returns the best `count` moves of which no two are symmetrical, or all if there are fewer.
    ///
    /// They are in the order of their coordinates, so that the opponent learns nothing from it.
    pub fn offers(&mut self, game: &Game, count: usize) -> Vec<Point> {
        let lines = self.best_distinct(game, count);
        let mut offers: Vec<Point> = lines.iter().map(|line| line.moves[0]).collect();
        offers.sort_unstable();
        offers
    }

    /// Returns the offer that is worst for the side that made it, or `None` if none is legal.
    pub fn worst_offer(&mut self, game: &Game, offers: &[Point]) -> Option<Point> {
        let query = Query::new(self.limits).among(offers.iter().copied()).lines(offers.len());
        let lines = self.searcher.search(game, &query, self.stop).lines;
        Some(lines.last()?.moves[0])
    }

    /// Returns the variations of the best `count` moves of which no two are symmetrical.
    pub(super) fn best_distinct(&mut self, game: &Game, count: usize) -> Vec<Variation> {
        let near = self.searcher.likely_moves(game);
        let mut moves = distinct_moves(game, near.iter().copied());
        if moves.len() < count {
            let legal = game.size().points().filter(|&point| game.check(point).is_ok());
            moves = distinct_moves(game, near.into_iter().chain(legal));
            moves.truncate(count);
        }
        let query = Query::new(self.limits).among(moves).lines(count);
        self.searcher.search(game, &query, self.stop).lines
    }
}

/// Returns the game after a move that a search gave.
fn after(game: &Game, point: Point) -> Game {
    let mut game = game.clone();
    game.play(point).expect("the search gives legal moves");
    game
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use wuzi_rules::{Rule, Size};

    use super::*;
    use crate::{Limits, Searcher, Stop};

    fn renju(moves: &str) -> Game {
        let mut game = Game::new(Rules::new(Size::STANDARD, 5, Rule::Renju).unwrap());
        for name in moves.split_whitespace() {
            game.play(point(name)).unwrap();
        }
        game
    }

    fn point(name: &str) -> Point {
        Size::STANDARD.parse_point(name).unwrap()
    }

    fn with_nodes<T>(nodes: u64, ask: impl FnOnce(&mut Judge) -> T) -> T {
        ask(&mut Judge::new(&mut Searcher::new(), Limits::nodes(nodes), &Stop::default()))
    }

    #[test]
    fn its_openings_vary_and_are_more_even_than_most() {
        let rules = renju("").rules();
        let imbalance = |game: &Game| with_nodes(5_000, |judge| judge.points(game).abs());
        let mut all: Vec<i32> = NamedOpening::all()
            .map(|opening| imbalance(&opening.game(rules, 0).unwrap()))
            .collect();
        all.sort_unstable();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let openings =
            [(); 3].map(|()| with_nodes(60_000, |j| j.even_opening(rules, &mut rng)).unwrap());
        assert!(openings.iter().any(|opening| *opening != openings[0]));
        for opening in &openings {
            assert!(imbalance(opening) <= all[all.len() / 2], "{:?}", opening.moves());
        }
    }

    #[test]
    fn more_offers_turn_a_good_position_into_a_bad_one() {
        let game = renju("h8 i9 j10 i8");
        let value = |count| with_nodes(40_000, |j| j.best_distinct(&game, count).pop()).unwrap();
        assert!(value(1).score > value(8).score);
        let side = |moves, count| {
            with_nodes(40_000, |judge| judge.better_side_with_offers(&renju(moves), count))
        };
        assert_eq!(side("h8 i9 j10 i8", 60), Color::White);
        assert_eq!(side("h8 h9 i9 a1", 8), Color::Black);
    }

    #[test]
    fn the_fourth_move_and_its_count_leave_little_to_choose() {
        let mut game = renju("h8 h9 j10");
        let (fourth, count) = with_nodes(300_000, |judge| judge.fourth_move(&game, 8)).unwrap();
        game.play(fourth).unwrap();
        assert!((1..=8).contains(&count));
        let kept = with_nodes(60_000, |judge| judge.best_distinct(&game, count).pop()).unwrap();
        assert!(opening_points(&game, &kept).abs() < 100, "{kept:?}");
    }

    #[test]
    fn no_two_offers_are_symmetrical_however_many_or_hurried() {
        let game = renju("h8 h9 h7 h6");
        for (nodes, count) in [(20_000, 8), (1, 8), (1, 40)] {
            let offers = with_nodes(nodes, |judge| judge.offers(&game, count));
            assert_eq!(distinct_moves(&game, offers).len(), count);
        }
    }

    #[test]
    fn offers_are_in_the_order_of_the_board_and_not_of_their_worth() {
        for moves in ["h8 i9 j10 i8", "h8 h9 i9 g7", "h8 g7 f6 g8"] {
            let offers = with_nodes(20_000, |judge| judge.offers(&renju(moves), 8));
            assert!(offers.len() == 8 && offers.is_sorted(), "{offers:?}");
        }
    }

    #[test]
    fn white_keeps_the_offer_that_is_worst_for_black() {
        let game = renju("h8 i9 j10 i8");
        for offers in [["i7", "a1", "i10"], ["a1", "i10", "i7"]] {
            let kept = with_nodes(20_000, |judge| judge.worst_offer(&game, &offers.map(point)));
            assert_eq!(kept, Some(point("a1")));
        }
    }
}
