//! The computer's part in an opening rule. It goes by the steps that are still to come.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use wuzi_rules::OpeningChoice::{self, AddTwo, OfferTen, Stay, Swap};
use wuzi_rules::{Area, Decision, Game, Opening, OpeningAct, Point, Step};

use super::judge::{Judge, side_ahead};
use super::search::Query;
use super::swap2::{CANDIDATES, FINALISTS, TOO_EVEN, most_even};

/// A stone may be this many points further from even than another, and still be played.
const VARIETY: i32 = 25;
/// Ten offers give the choice of colour away, so even the worst must be this good.
const WORTH_OFFERING: i32 = 30;
/// A careless level misjudges a position by up to this many points.
const MISJUDGED: f64 = 600.0;

/// A position, and the opening that led to it or is still under way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Situation {
    pub game: Game,
    pub opening: Opening,
}

impl Situation {
    /// None once the opening is over.
    pub fn step(&self) -> Option<Step> {
        self.steps().first().copied()
    }

    /// The next step and those after it.
    fn steps(&self) -> Vec<Step> {
        self.opening.progress(self.game.stone_count()).ahead().to_vec()
    }

    pub(super) fn apply(&mut self, act: OpeningAct) {
        match act {
            OpeningAct::Place(point) => _ = self.game.play(point),
            OpeningAct::Decide(decision) => self.opening.decide(decision),
        }
    }

    /// Every point that the next step takes.
    fn legal_points(&self) -> impl Iterator<Item = Point> {
        let Self { game, opening } = self;
        game.size().points().filter(|&it| game.check(it).is_ok() && opening.check(game, it).is_ok())
    }

    /// The same in random order, and only those near the stones if there are any.
    fn points(&self, rng: &mut impl Rng) -> Vec<Point> {
        let is_near =
            |point: &Point| self.game.stones().any(|(stone, _)| point.distance(stone) <= 2);
        let mut points: Vec<_> = self.legal_points().filter(is_near).collect();
        if points.is_empty() || self.step() == Some(Step::Keep) {
            points = self.legal_points().collect();
        }
        points.shuffle(rng);
        points
    }

    /// Any legal way to take the next step.
    pub(super) fn at_random(&self, rng: &mut impl Rng) -> Option<Vec<OpeningAct>> {
        let decision = match self.step()? {
            Step::Place(..) | Step::Keep => {
                return Some(vec![OpeningAct::Place(*self.points(rng).first()?)]);
            }
            Step::Offer(count) => {
                let mut trial = self.clone();
                while trial.opening.offers.len() < count.into() {
                    let is_new = |it: &Point| !trial.opening.offers.contains(it);
                    let point =
                        trial.points(rng).into_iter().chain(trial.legal_points()).find(is_new)?;
                    trial.opening.decide(Decision::Offer(point));
                }
                return Some(self.offering(&trial.opening.offers));
            }
            Step::Declare(_, most) => Decision::Declare(rng.random_range(1..=most)),
            step => Decision::Choose(*Vec::from_iter(step.choices()).choose(rng)?),
        };
        Some(vec![OpeningAct::Decide(decision)])
    }

    /// What leads from the offers that stand to these, and confirms them.
    fn offering(&self, offers: &[Point]) -> Vec<OpeningAct> {
        let standing = &self.opening.offers;
        let changed = standing.iter().filter(|it| !offers.contains(it));
        let changed = changed.chain(offers.iter().filter(|it| !standing.contains(it)));
        let decisions = changed.map(|&point| Decision::Offer(point)).chain([Decision::Confirm]);
        decisions.map(OpeningAct::Decide).collect()
    }
}

/// How many fifth moves these steps have offered, or may have.
fn offers_in(steps: &[Step]) -> Option<usize> {
    steps.iter().find_map(|step| match *step {
        Step::Offer(count) => Some(count.into()),
        Step::Choose(_, branches) => branches.iter().find_map(|(_, more)| offers_in(more)),
        _ => None,
    })
}

impl Judge<'_> {
    /// The next step, and any stones that are laid out with it. `carelessness` is from 0 to 1.
    pub(super) fn plan(
        &mut self,
        situation: &Situation,
        carelessness: f64,
        rng: &mut impl Rng,
    ) -> Option<Vec<OpeningAct>> {
        let (game, steps) = (&situation.game, situation.steps());
        let place = |points: Vec<Point>| points.into_iter().map(OpeningAct::Place).collect();
        let decide = |decision| Some(vec![OpeningAct::Decide(decision)]);
        match *steps.first()? {
            _ if carelessness == 1.0 => None,
            Step::Choose(..) => {
                let error = MISJUDGED * carelessness * rng.random_range(-1.0..=1.0);
                decide(Decision::Choose(self.choice(game, &steps, error as i32, rng)))
            }
            _ if rng.random_bool(carelessness) => None,
            Step::Place(..) => self.stones(situation, &steps, rng).map(place),
            Step::Declare(_, most) => {
                decide(Decision::Declare(self.count(game, most.into())? as u8))
            }
            Step::Offer(count) => {
                let offers = self.offers(game, count.into());
                (offers.len() == usize::from(count)).then(|| situation.offering(&offers))
            }
            Step::Keep => Some(place(vec![self.worst_offer(game, &situation.opening.offers)?])),
        }
    }

    /// The points for the side to move, given the steps that are still to come.
    pub fn points_before(&mut self, game: &Game, steps: &[Step]) -> i32 {
        let is_settled = !steps.iter().any(|it| matches!(it, Step::Choose(..) | Step::Declare(..)));
        match (game.stone_count(), offers_in(steps).filter(|_| is_settled)) {
            (3, Some(count)) => self.strongest_fourth(game, count).map_or(0, |(_, points)| points),
            (4, Some(count)) => self.points_with_offers(game, count),
            _ => self.settled_points(game),
        }
    }

    fn choice(
        &mut self,
        game: &Game,
        steps: &[Step],
        error: i32,
        rng: &mut impl Rng,
    ) -> OpeningChoice {
        let has = |choice| steps[0].has(choice);
        if let (true, Some(count)) = (has(OfferTen), offers_in(&steps[..1])) {
            // After a swap it is the opponent who must make the position even.
            let points = self.points_with_offers(game, count) + error;
            return if points > WORTH_OFFERING { OfferTen } else { Swap };
        }
        // With a swap still to come after it, one or two stones decide nothing.
        if game.stone_count() < 3 && steps[1..].iter().any(|it| matches!(it, Step::Choose(..))) {
            return if rng.random() { Swap } else { Stay };
        }
        let points = self.points_before(game, &steps[1..]) + error;
        match side_ahead(game, points) == steps[0].actor() {
            _ if has(AddTwo) && points.abs() < TOO_EVEN => AddTwo,
            true => Stay,
            false => Swap,
        }
    }

    /// The stones of one turn: even ones if the opponent may then swap, and otherwise the best.
    fn stones(
        &mut self,
        situation: &Situation,
        steps: &[Step],
        rng: &mut impl Rng,
    ) -> Option<Vec<Point>> {
        let (game, placed) = (&situation.game, situation.game.stone_count());
        let Step::Place(actor, area) = steps[0] else { return None };
        let (count, offers) = (Step::stones_in_turn(steps, actor), offers_in(steps));
        let may_swap = matches!(steps.get(count), Some(Step::Choose(..) | Step::Declare(..)));
        let added = |plan: Game| plan.stones().skip(placed).map(|(point, _)| point).collect();
        let point = match (placed, area, offers) {
            (0, Area::Within(_), _) if count == 3 => {
                return self.even_opening(game.rules(), rng).map(added);
            }
            (_, Area::Anywhere, None) if count > 1 => {
                return most_even(game, placed + count, self, rng).map(added);
            }
            // Every such stone starts several of the 26 openings.
            (0 | 1, Area::Within(_), _) => *situation.points(rng).first()?,
            (3, _, Some(most)) if may_swap => self.fourth_move_in(game, area, most, rng)?,
            (3, _, Some(count)) => self.strongest_fourth(game, count)?.0,
            _ if may_swap => {
                let mut points = situation.points(rng);
                points.truncate(CANDIDATES);
                let variety = if placed < 3 { 7 * VARIETY } else { VARIETY };
                self.most_even(points, FINALISTS, |judge, &mut point| {
                    let mut game = game.clone();
                    let points =
                        game.play(point).map_or(i32::MAX / 2, |()| judge.points(&game).abs());
                    points + rng.random_range(0..=variety)
                })?
            }
            _ => {
                let query = Query::new(self.limits).stop_early().noise(VARIETY, rng.random());
                let inside = |area: Area| {
                    game.size().points().filter(move |&it| area.contains(game.size(), it))
                };
                let query = match area {
                    Area::Anywhere => query,
                    Area::Within(_) => query.among(inside(area)),
                    // The ring just outside the square.
                    Area::Outside(side) => query.among(
                        inside(Area::Within(side + 2)).filter(|&it| area.contains(game.size(), it)),
                    ),
                };
                self.searcher.search(game, &query, self.stop).lines.first()?.moves[0]
            }
        };
        Some(vec![point])
    }

    /// The number of offers that leaves least to choose between the colours.
    fn count(&mut self, game: &Game, most: usize) -> Option<usize> {
        let mut game = game.clone();
        if game.stone_count() == 3 {
            let (fourth, _) = self.share(2).strongest_fourth(&game, most / 3)?;
            game.play(fourth).ok()?;
            return Some(self.share(2).evenest_count(&game, most)?.1);
        }
        Some(self.evenest_count(&game, most)?.1)
    }
}
