//! The computer's part in opening rules, such as Swap2 and Soosyrv-8.

mod judge;
mod planner;
mod renju;

pub use judge::Judge;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use wuzi_rules::{Decision, Game, Opening, OpeningAction, Point, Step};

/// A position, and the opening that led to it or is still under way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Situation {
    pub game: Game,
    pub opening: Opening,
}

impl Situation {
    /// Returns the next step of the opening, or `None` once the opening is over.
    pub fn step(&self) -> Option<Step> {
        self.steps().first().copied()
    }

    /// Returns the next step and those after it.
    fn steps(&self) -> Vec<Step> {
        self.opening.progress(self.game.stone_count()).ahead().to_vec()
    }

    /// Plays a stone or takes a decision. It ignores a stone that is illegal.
    pub(crate) fn apply(&mut self, act: OpeningAction) {
        match act {
            OpeningAction::Place(point) => _ = self.game.play(point),
            OpeningAction::Decide(decision) => self.opening.decide(decision),
        }
    }

    /// Returns every point that the next step allows.
    fn legal_points(&self) -> impl Iterator<Item = Point> {
        let Self { game, opening } = self;
        game.size()
            .points()
            .filter(|&point| game.check(point).is_ok() && opening.check(game, point).is_ok())
    }

    /// Returns the legal points in random order: only those near the stones, if there are any.
    fn shuffled_points(&self, rng: &mut impl Rng) -> Vec<Point> {
        let is_near =
            |point: &Point| self.game.stones().any(|(stone, _)| point.distance(stone) <= 2);
        let mut points: Vec<_> = self.legal_points().filter(is_near).collect();
        if points.is_empty() || self.step() == Some(Step::Keep) {
            points = self.legal_points().collect();
        }
        points.shuffle(rng);
        points
    }

    /// Returns a random legal way to take the next step, if there is one.
    pub(crate) fn random_plan(&self, rng: &mut impl Rng) -> Option<Vec<OpeningAction>> {
        let act = match self.step()? {
            Step::Offer(count) => return self.random_offers(count.into(), rng),
            Step::Place(..) | Step::Keep => {
                OpeningAction::Place(*self.shuffled_points(rng).first()?)
            }
            Step::Declare(_, most) => {
                OpeningAction::Decide(Decision::Declare(rng.random_range(1..=most)))
            }
            step @ Step::Choose(..) => {
                let choices: Vec<_> = step.choices().collect();
                OpeningAction::Decide(Decision::Choose(*choices.choose(rng)?))
            }
        };
        Some(vec![act])
    }

    /// Returns the acts that add random offers until there are `count`, and confirm them.
    fn random_offers(&self, count: usize, rng: &mut impl Rng) -> Option<Vec<OpeningAction>> {
        let mut trial = self.clone();
        while trial.opening.offers.len() < count {
            let is_new = |point: &Point| !trial.opening.offers.contains(point);
            let near = trial.shuffled_points(rng);
            let point = near.into_iter().chain(trial.legal_points()).find(is_new)?;
            trial.opening.decide(Decision::Offer(point));
        }
        Some(self.acts_to_offer(&trial.opening.offers))
    }

    /// Returns the acts that change the standing offers to these, and confirm them.
    fn acts_to_offer(&self, offers: &[Point]) -> Vec<OpeningAction> {
        let standing = &self.opening.offers;
        let withdrawn = standing.iter().filter(|point| !offers.contains(point));
        let added = offers.iter().filter(|point| !standing.contains(point));
        // Offering a point for a second time withdraws it.
        let changes = withdrawn.chain(added).map(|&point| Decision::Offer(point));
        changes.chain([Decision::Confirm]).map(OpeningAction::Decide).collect()
    }
}
