//! Judging one step of an opening rule against the best that the rule allowed in its place.

use wuzi_engine::{Judge, Score, Stop};
use wuzi_record::{Label, StepReview};
use wuzi_rules::{Area, Decision, Game, OpeningChoice, Point, Step, distinct_moves};

use super::{JudgedStep, OpeningStep, PlayedOpening, StepAction, for_side, undecided};
use crate::proof::with_stone;
use crate::review::labels::{LOSING, label_for};

/// A short search of an opening may be wrong by this much, so no step is charged for it.
const MARGIN: f32 = 0.07;
/// A chance stays this far from certainty, as no opening is searched far enough to be sure.
const LEAST_CHANCE: f32 = 0.01;
/// This many stones are weighed in the search for an even one.
const EVEN_CANDIDATES: usize = 32;
/// This many of the most even stones are weighed again, for longer.
const EVEN_FINALISTS: usize = 4;
/// A strong stone is sought among the points this near to a stone.
const REACH: u8 = 4;
/// Offers whose chances differ by no more than this are equally bad.
const AS_BAD: f32 = 0.05;

/// The best that a player could have done in place of a step.
#[derive(Clone, Copy, Default)]
struct Alternative {
    /// The player's chance after the alternative, or 0 if the step had none.
    chance: f32,
    point: Option<Point>,
    decision: Option<Decision>,
}

/// A fifth move that was offered.
struct Offer {
    point: Point,
    /// The search's score for Black after the move.
    points: i32,
}

/// Returns the chance for a score in the opening, which is never a certainty.
fn chance_of(points: i32) -> f32 {
    Score::chance_of(points).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE)
}

/// Returns what a player can expect from a position in which the opponent chooses the colours.
fn lesser_side(points: i32) -> f32 {
    chance_of(-points.abs())
}

/// Returns the number of fifth moves that the first offer among these steps calls for.
fn offer_count(steps: &[Step]) -> Option<usize> {
    steps.iter().find_map(|step| match *step {
        Step::Offer(count) => Some(count.into()),
        _ => None,
    })
}

/// The search for the alternatives to each step. Its "points" are the search's score.
pub(super) struct StepJudge<'a> {
    judge: Judge<'a>,
    /// The opening's stones, as a game.
    game: &'a Game,
    /// The rule's steps, of which the first are those that were taken.
    rule_steps: &'a [Step],
    steps: &'a [OpeningStep],
    /// The offers, from the best to the worst.
    offers: Vec<Offer>,
    stop: &'a Stop,
}

impl<'a> StepJudge<'a> {
    pub fn new(opening: &'a PlayedOpening, judge: Judge<'a>, stop: &'a Stop) -> Self {
        let PlayedOpening { game, rule_steps, steps } = opening;
        Self { judge, game, rule_steps, steps, offers: Vec::new(), stop }
    }

    /// Returns whether a step cannot be judged from the steps after it alone.
    pub fn needs_search(&self, index: usize) -> bool {
        match self.steps[index].action {
            StepAction::Stone(_) => !self.steps[index].are_colors_open,
            StepAction::Choice(OpeningChoice::AddTwo) => true,
            StepAction::Choice(OpeningChoice::OfferTen) | StepAction::Keep(_) => false,
            StepAction::Choice(_) => self.rule_steps[index].has_choice(OpeningChoice::OfferTen),
            StepAction::Count(_) | StepAction::Offers(_) => true,
        }
    }

    /// Returns the position before a step.
    fn position(&self, index: usize) -> Game {
        let stones = self.rule_steps[..index].iter().filter(|step| step.adds_stone()).count();
        let mut game = self.game.clone();
        while game.stone_count() > stones {
            game.undo();
        }
        game
    }

    /// Returns Black's chance after the last step that was taken. It also ranks any offers.
    pub fn black_at_end(&mut self) -> f32 {
        let mut kept = None;
        for (index, step) in self.steps.iter().enumerate() {
            match &step.action {
                StepAction::Offers(offers) if !offers.is_empty() => {
                    let game = self.position(index);
                    let ranked = self.judge.rank(&game, offers.clone(), offers.len());
                    self.offers =
                        ranked.into_iter().map(|(point, points)| Offer { point, points }).collect();
                }
                StepAction::Keep(point) => kept = Some(*point),
                _ => {}
            }
        }
        let kept = self.offers.iter().find(|offer| Some(offer.point) == kept);
        if let Some(offer) = kept.or(self.offers.last()) {
            return chance_of(offer.points);
        }
        let game = self.position(self.steps.len());
        let ahead = &self.rule_steps[self.steps.len()..];
        let is_choice = |step: &Step| matches!(step, Step::Choose(..));
        match ahead {
            [choice @ Step::Choose(..), later @ ..]
                if !later.iter().any(is_choice) && !choice.has_choice(OpeningChoice::OfferTen) =>
            {
                let points = self.judge.points_before(&game, later);
                for_side(!choice.actor(), lesser_side(points))
            }
            _ if ahead.iter().any(is_choice) => 0.5,
            _ => for_side(game.to_move(), chance_of(self.judge.points_before(&game, ahead))),
        }
    }

    /// Judges a step after which its player had the chance `after`.
    pub fn judge_step(&mut self, index: usize, after: f32) -> JudgedStep {
        let step = &self.steps[index];
        let game = self.position(index);
        let mut margin = MARGIN;
        let other = match (&step.action, self.rule_steps[index]) {
            // Whichever colour was taken, the better one could have been.
            (StepAction::Choice(_), _) if !step.is_recorded => {
                return JudgedStep { before: after.max(1.0 - after), ..undecided(after) };
            }
            _ if !step.is_recorded => return undecided(after),
            (StepAction::Stone(_), Step::Place(_, Area::Within(1))) => Alternative::default(),
            (&StepAction::Stone(point), Step::Place(_, area)) if step.are_colors_open => {
                self.even_stone(index, &game, area, point, after)
            }
            (&StepAction::Stone(point), _) => self.strong_stone(index, &game, point),
            (&StepAction::Choice(choice), _) => {
                // An error in the one side's chance is as large in the other's.
                margin *= 2.0;
                self.other_choice(index, &game, choice, after)
            }
            (&StepAction::Count(count), _) => self.other_count(index, &game, count, after),
            (StepAction::Offers(_), _) => self.other_offers(index, &game),
            (&StepAction::Keep(kept), _) => self.other_offer_to_keep(kept),
        };
        let loss = (other.chance - after - margin).max(0.0);
        let is_best = other.chance <= after && !self.is_only_even(index);
        let label = if is_best { Label::Best } else { label_for(loss) };
        let is_error = label > Label::Good;
        let review = StepReview {
            label,
            loss,
            point: other.point.filter(|_| is_error),
            better: other.decision.filter(|_| is_error),
            turning_point: false,
            undecided: false,
        };
        JudgedStep { review, before: other.chance.max(after), after }
    }

    /// Returns whether a step is a stone that can do no better than to leave the colours even.
    fn is_only_even(&self, index: usize) -> bool {
        let is_free =
            matches!(self.rule_steps[index], Step::Place(_, area) if area != Area::Within(1));
        is_free && self.steps[index].are_colors_open
    }

    /// Finds the alternative to a stone that was placed while the colours were open. An even
    /// position is taken to be within reach, unless the same player's last stone left none. An even
    /// stone is searched for only after an uneven one.
    fn even_stone(
        &mut self,
        index: usize,
        game: &Game,
        area: Area,
        played: Point,
        after: f32,
    ) -> Alternative {
        let mut other = Alternative { chance: 0.5, ..Alternative::default() };
        if label_for(other.chance - after - MARGIN) == Label::Good || self.stop.is_stopped() {
            return other;
        }
        let point = match self.rule_steps.get(index + 1) {
            Some(&Step::Declare(_, most)) if game.stone_count() == 3 => {
                self.judge.fourth_move(game, most.into()).map(|(point, _)| point)
            }
            Some(choice) if choice.has_choice(OpeningChoice::OfferTen) => {
                self.judge.strongest_fourth(game, 10).map(|(point, _)| point)
            }
            _ => match self.evenest_stone(game, area) {
                Some((point, chance)) if chance >= LOSING => Some(point),
                Some((_, chance)) if self.follows_own_stone(index) => {
                    other.chance = chance;
                    None
                }
                _ => None,
            },
        };
        other.point = point.filter(|&point| point != played && area.contains(game.size(), point));
        other
    }

    /// Returns whether a step's player also took the one before, which was a stone that they chose
    /// freely.
    fn follows_own_stone(&self, index: usize) -> bool {
        let Some(earlier) = index.checked_sub(1) else { return false };
        self.rule_steps[earlier] == Step::Place(self.rule_steps[index].actor(), Area::Anywhere)
    }

    /// Returns the stone that leaves the position most even, with what its player can then expect.
    fn evenest_stone(&mut self, game: &Game, area: Area) -> Option<(Point, f32)> {
        let size = game.size();
        let mut points = distinct_moves(game, legal_points(game, area));
        let nearest = |point: Point| game.stones().map(|(stone, _)| stone.distance(point)).min();
        points.sort_by_cached_key(|&point| nearest(point).unwrap_or(point.distance(size.center())));
        // Half are the nearest points, and the rest are spread over the board.
        let distant = points.split_off(points.len().min(EVEN_CANDIDATES / 2));
        let gap = distant.len().div_ceil(EVEN_CANDIDATES / 2).max(1);
        points.extend(distant.into_iter().rev().step_by(gap));
        let candidates = points.into_iter().map(|point| (point, None)).collect();
        let (point, points) =
            self.judge.most_even(candidates, EVEN_FINALISTS, |judge, (point, points)| {
                *points = with_stone(game, *point).map(|after| judge.points(&after));
                points.map_or(i32::MAX, i32::abs)
            })?;
        Some((point, lesser_side(points?)))
    }

    /// Returns the strongest stone, once the colours are settled.
    fn strong_stone(&mut self, index: usize, game: &Game, played: Point) -> Alternative {
        let later = &self.rule_steps[index + 1..];
        let best = match offer_count(later) {
            Some(count) => self.judge.strongest_fourth(game, count),
            None => strongest_stone(&mut self.judge, game, &self.rule_steps[index..]),
        };
        match best {
            Some((point, points)) if distinct_moves(game, [played, point]).len() == 2 => {
                Alternative { chance: chance_of(points), point: Some(point), decision: None }
            }
            _ => Alternative::default(),
        }
    }

    /// Returns the best of the choices that were not made.
    fn other_choice(
        &mut self,
        index: usize,
        game: &Game,
        choice: OpeningChoice,
        after: f32,
    ) -> Alternative {
        use OpeningChoice::{AddTwo, OfferTen, Stay, Swap};
        let step = self.rule_steps[index];
        let (mut better, mut chance) = match choice {
            Stay => (Swap, 1.0 - after),
            Swap => (Stay, 1.0 - after),
            // After a swap it is the opponent who must make the position even.
            OfferTen => (Swap, 0.5),
            AddTwo => {
                let points = self.judge.points(game);
                let is_ahead = (points >= 0) == (game.to_move() == step.actor());
                (if is_ahead { Stay } else { Swap }, 1.0 - lesser_side(points))
            }
        };
        if step.has_choice(OfferTen) && choice != OfferTen {
            let tenth = self.judge.rank_distinct(game, 10).pop();
            let with_offers = tenth.map_or(0.0, |(_, points)| chance_of(points));
            if with_offers > chance {
                better = OfferTen;
                chance = with_offers;
            }
        }
        Alternative { chance, point: None, decision: Some(Decision::Choose(better)) }
    }

    /// Returns the count that leaves the colours most even. White keeps the worst offer, so with n
    /// offers Black has the points of its nth best move.
    fn other_count(
        &mut self,
        index: usize,
        game: &Game,
        count: Option<u8>,
        after: f32,
    ) -> Alternative {
        let Step::Declare(_, most) = self.rule_steps[index] else { return Alternative::default() };
        let Some(count) = count else { return Alternative::default() };
        let mut judge = self.judge.share(if game.stone_count() == 3 { 2 } else { 1 });
        let mut game = game.clone();
        if game.stone_count() == 3
            && let Some((fourth, _)) = judge.strongest_fourth(&game, count.into())
            && let Some(next) = with_stone(&game, fourth)
        {
            game = next;
        }
        let fifths = judge.rank_distinct(&game, most.into());
        let chances: Vec<f32> = fifths.iter().map(|&(_, points)| lesser_side(points)).collect();
        let evenest = (1..).zip(&chances).max_by(|(_, a), (_, b)| a.total_cmp(b));
        let Some((better, best)) = evenest else { return Alternative::default() };
        let Some(own) = chances.get(usize::from(count) - 1) else { return Alternative::default() };
        // Only the difference is used, as `after` comes from another search.
        let chance = (after + best - own).min(0.5);
        Alternative { chance, point: None, decision: Some(Decision::Declare(better)) }
    }

    /// Returns what Black could expect from the best offers, without the worst one that was made.
    fn other_offers(&mut self, index: usize, game: &Game) -> Alternative {
        let count = offer_count(&self.rule_steps[index..]).unwrap_or(1);
        let kept = self.game.stones().nth(game.stone_count()).map(|(point, _)| point);
        // Of offers that are equally bad, the one to name is the one that White kept.
        let least = self.offers.last().map_or(0.0, |offer| chance_of(offer.points));
        let is_bad_and_kept =
            |offer: &&Offer| Some(offer.point) == kept && chance_of(offer.points) <= least + AS_BAD;
        let worst = self.offers.iter().find(is_bad_and_kept).or(self.offers.last());
        let Some(worst) = worst.map(|offer| offer.point).or(kept) else {
            return Alternative::default();
        };
        let mut best = self.judge.rank_distinct(game, count + 1);
        best.retain(|&(point, _)| distinct_moves(game, [worst, point]).len() == 2);
        let chance = best.get(count - 1).map_or(0.0, |&(_, points)| chance_of(points));
        Alternative { chance, point: Some(worst), decision: None }
    }

    /// Returns the offer that is worst for Black, of those that White did not keep.
    fn other_offer_to_keep(&self, kept: Point) -> Alternative {
        match self.offers.iter().rfind(|offer| offer.point != kept) {
            Some(&Offer { point, points }) => {
                Alternative { chance: chance_of(-points), point: Some(point), decision: None }
            }
            None => Alternative::default(),
        }
    }
}

fn legal_points(game: &Game, area: Area) -> impl Iterator<Item = Point> {
    let size = game.size();
    size.points().filter(move |&point| area.contains(size, point) && game.check(point).is_ok())
}

/// Returns the best stone for the first of these steps, with its points after the best later
/// stones.
fn strongest_stone(judge: &mut Judge, game: &Game, steps: &[Step]) -> Option<(Point, i32)> {
    let Step::Place(_, area) = *steps.first()? else { return None };
    let is_near = |point: &Point| game.stones().any(|(stone, _)| stone.distance(*point) <= REACH);
    let points = legal_points(game, area).filter(is_near).collect();
    let (point, points) = judge.rank(game, points, 1).pop()?;
    let reply = strongest_stone(judge, &with_stone(game, point)?, &steps[1..]);
    Some((point, reply.map_or(points, |(_, points)| -points)))
}
