//! Plans the next step of any opening rule. It goes by the steps that are still to come, and knows
//! no rule by name.

use rand::{Rng, RngExt};
use wuzi_rules::{Area, Decision, Game, OpeningAction, OpeningChoice, Point, Step};

use super::Situation;
use super::judge::{Judge, side_ahead};
use crate::search::Query;
use crate::selfplay::scatter;

/// This many random stones or openings are searched briefly.
const CANDIDATES: usize = 48;
/// This many of the most even candidates are searched for longer.
const FINALISTS: usize = 6;
/// Within this many points of even, a player who may add two stones does so, and takes no side.
const TOO_EVEN: i32 = 10;
/// A stone may be this many points further from even than another, and still be played.
const VARIETY: i32 = 25;
/// Ten offers give the choice of colour away, so even the worst must be this good.
const WORTH_OFFERING: i32 = 30;
/// A careless level misjudges a position by up to this many points.
const MISJUDGED: f64 = 600.0;

impl Judge<'_> {
    /// Returns the next step, and any stones that are laid out with it. `None` means that the step
    /// is to be taken at random.
    ///
    /// `carelessness` is from 0 to 1. It is the chance of a random step, and it scales the error in
    /// a choice of colour.
    pub(crate) fn plan(
        &mut self,
        situation: &Situation,
        carelessness: f64,
        rng: &mut impl Rng,
    ) -> Option<Vec<OpeningAction>> {
        let game = &situation.game;
        let steps = situation.steps();
        let step = *steps.first()?;
        let is_choice = matches!(step, Step::Choose(..));
        if carelessness == 1.0 || (!is_choice && rng.random_bool(carelessness)) {
            return None;
        }
        match step {
            Step::Choose(..) => {
                let error = MISJUDGED * carelessness * rng.random_range(-1.0..=1.0);
                let choice = self.choice(game, &steps, error as i32, rng);
                Some(vec![OpeningAction::Decide(Decision::Choose(choice))])
            }
            Step::Place(..) => {
                let stones = self.stones(situation, &steps, rng)?;
                Some(stones.into_iter().map(OpeningAction::Place).collect())
            }
            Step::Declare(_, most) => {
                let count = self.count_to_declare(game, most.into())?;
                Some(vec![OpeningAction::Decide(Decision::Declare(count as u8))])
            }
            Step::Offer(count) => {
                let offers = self.offers(game, count.into());
                if offers.len() != usize::from(count) {
                    return None;
                }
                Some(situation.acts_to_offer(&offers))
            }
            Step::Keep => {
                let kept = self.worst_offer(game, &situation.opening.offers)?;
                Some(vec![OpeningAction::Place(kept)])
            }
        }
    }

    /// Returns the points for the side to move, given the steps that are still to come.
    pub fn points_before(&mut self, game: &Game, steps: &[Step]) -> i32 {
        let is_settled = !steps.iter().any(is_choice_or_count);
        let offers = if is_settled { offers_in(steps) } else { None };
        match (game.stone_count(), offers) {
            (3, Some(count)) => self.strongest_fourth(game, count).map_or(0, |(_, points)| points),
            (4, Some(count)) => self.points_with_offers(game, count),
            _ => self.settled_points(game),
        }
    }

    /// Makes the choice that is the first of `steps`, misjudging the position by `error` points.
    fn choice(
        &mut self,
        game: &Game,
        steps: &[Step],
        error: i32,
        rng: &mut impl Rng,
    ) -> OpeningChoice {
        let step = steps[0];
        let later = &steps[1..];
        if step.has_choice(OpeningChoice::OfferTen)
            && let Some(count) = offers_in(&[step])
        {
            // After a swap it is the opponent who must make the position even.
            let points = self.points_with_offers(game, count) + error;
            return if points > WORTH_OFFERING {
                OpeningChoice::OfferTen
            } else {
                OpeningChoice::Swap
            };
        }
        // With a swap still to come after it, one or two stones decide nothing.
        if game.stone_count() < 3 && later.iter().any(|step| matches!(step, Step::Choose(..))) {
            return if rng.random() { OpeningChoice::Swap } else { OpeningChoice::Stay };
        }
        let points = self.points_before(game, later) + error;
        if step.has_choice(OpeningChoice::AddTwo) && points.abs() < TOO_EVEN {
            OpeningChoice::AddTwo
        } else if side_ahead(game, points) == step.actor() {
            OpeningChoice::Stay
        } else {
            OpeningChoice::Swap
        }
    }

    /// Returns the stones of one turn: even ones if the opponent may then swap, and otherwise the
    /// best.
    fn stones(
        &mut self,
        situation: &Situation,
        steps: &[Step],
        rng: &mut impl Rng,
    ) -> Option<Vec<Point>> {
        let Step::Place(actor, area) = steps[0] else { return None };
        let game = &situation.game;
        let placed = game.stone_count();
        let count = Step::stones_in_turn(steps, actor);
        let may_swap = steps.get(count).is_some_and(is_choice_or_count);
        let added_stones =
            |plan: Game| plan.stones().skip(placed).map(|(point, _)| point).collect();
        let point = match (placed, area, offers_in(steps)) {
            (0, Area::Within(_), _) if count == 3 => {
                return self.even_opening(game.rules(), rng).map(added_stones);
            }
            (_, Area::Anywhere, None) if count > 1 => {
                return self.add_even_stones(game, count, rng).map(added_stones);
            }
            // Every such stone starts several of the 26 openings.
            (0 | 1, Area::Within(_), _) => *situation.shuffled_points(rng).first()?,
            (3, _, Some(most)) if may_swap => self.fourth_move_in(game, area, most, rng)?,
            (3, _, Some(offers)) => {
                let (fourth, _) = self.strongest_fourth(game, offers)?;
                fourth
            }
            _ if may_swap => self.even_stone(situation, rng)?,
            _ => self.best_stone(game, area, rng)?,
        };
        Some(vec![point])
    }

    /// Returns the game with `count` random stones added, and as near to even as could be found.
    fn add_even_stones(&mut self, game: &Game, count: usize, rng: &mut impl Rng) -> Option<Game> {
        let openings = (0..CANDIDATES).filter_map(|_| scatter(game, count, rng)).collect();
        self.most_even(openings, FINALISTS, |judge, opening| judge.points(opening).abs())
    }

    /// Returns one stone that leaves the position near to even.
    fn even_stone(&mut self, situation: &Situation, rng: &mut impl Rng) -> Option<Point> {
        let mut points = situation.shuffled_points(rng);
        points.truncate(CANDIDATES);
        let variety = if situation.game.stone_count() < 3 { 7 * VARIETY } else { VARIETY };
        self.most_even(points, FINALISTS, |judge, &mut point| {
            let mut game = situation.game.clone();
            let imbalance = match game.play(point) {
                Ok(()) => judge.points(&game).abs(),
                Err(_) => i32::MAX / 2,
            };
            imbalance + rng.random_range(0..=variety)
        })
    }

    /// Returns one of the best stones in an area.
    fn best_stone(&mut self, game: &Game, area: Area, rng: &mut impl Rng) -> Option<Point> {
        let size = game.size();
        let points_in = |area: Area| size.points().filter(move |&point| area.contains(size, point));
        let query = Query::for_player(self.limits).noise(VARIETY, rng.random());
        let query = match area {
            Area::Anywhere => query,
            Area::Within(_) => query.among(points_in(area)),
            Area::Outside(side) => {
                let wider_square = points_in(Area::Within(side + 2));
                let ring = wider_square.filter(|&point| area.contains(size, point));
                query.among(ring)
            }
        };
        let analysis = self.searcher.search(game, &query, self.stop);
        Some(analysis.lines.first()?.moves[0])
    }

    /// Returns the number of offers that leaves least to choose between the colours.
    fn count_to_declare(&mut self, game: &Game, most: usize) -> Option<usize> {
        if game.stone_count() != 3 {
            return Some(self.evenest_count(game, most)?.count);
        }
        let (fourth, _) = self.share(2).strongest_fourth(game, most / 3)?;
        let mut after_fourth = game.clone();
        after_fourth.play(fourth).ok()?;
        Some(self.share(2).evenest_count(&after_fourth, most)?.count)
    }
}

/// Returns whether a step is a choice of colour or the declaring of a number of offers.
fn is_choice_or_count(step: &Step) -> bool {
    matches!(step, Step::Choose(..) | Step::Declare(..))
}

/// Returns how many fifth moves are offered in these steps, or in a branch of them.
fn offers_in(steps: &[Step]) -> Option<usize> {
    steps.iter().find_map(|step| match *step {
        Step::Offer(count) => Some(count.into()),
        Step::Choose(_, branches) => branches.iter().find_map(|(_, branch)| offers_in(branch)),
        _ => None,
    })
}
