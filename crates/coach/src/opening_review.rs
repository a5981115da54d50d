//! The review of an opening rule's steps.
//!
//! It goes from the last step to the first. A step's worth is what its player could still expect
//! after it, and it is compared with the best that the rule allowed in its place. So a stone must
//! leave the colours even, a choice take the better side, and no offer be weak.

use std::time::Duration;

use wuzi_engine::{Judge, Limits, Score, Searcher, Stop};
use wuzi_record::{Label, MoveReview, Record, StepReview};
use wuzi_rules::{Area, Color, Decision, Game, OpeningChoice, Point, Step, distinct_moves};

use super::defences::with_stone;
use super::opening::{OpeningStep, StepAction, first_stones, opening_progress};
use super::verdict::{HOPELESS, LOSING, label_for};

/// A short search of an opening may be wrong by this much, so no step is charged for it.
const MARGIN: f32 = 0.07;
/// No opening is searched far enough to be sure of it.
const LEAST_CHANCE: f32 = 0.01;
/// Each search has one of so many parts of the time. No rule needs them all.
const SEARCHES: u32 = 6;
/// This many stones are weighed in the search for an even one, and the most even for longer.
const EVEN_CANDIDATES: usize = 32;
const EVEN_FINALISTS: usize = 4;
/// A strong stone is sought among the points this near to the centre or to a stone.
const REACH: u8 = 4;
/// Offers whose chances differ by no more than this are equally bad.
const AS_BAD: f32 = 0.05;

/// The best that a player could have done in place of a step.
#[derive(Clone, Copy, Default)]
struct Alternative {
    /// The player's chance after it. It is 0 if the step had no alternative.
    chance: f32,
    point: Option<Point>,
    decision: Option<Decision>,
}

/// A step's review, with its player's chances before and after it.
struct Judged {
    review: StepReview,
    before: f32,
    after: f32,
}

/// The reviews of the steps that were taken, in their order.
pub(super) struct OpeningReview<'a> {
    steps: &'a [OpeningStep],
    judged: Vec<Judged>,
}

impl<'a> OpeningReview<'a> {
    /// Judges the steps within `time`. `hindsight` is Black's chance at the end of the opening, if
    /// the play that followed shows that the game was decided by then.
    pub fn new(
        record: &Record,
        steps: &'a [OpeningStep],
        hindsight: Option<f32>,
        time: Duration,
        stop: &Stop,
    ) -> Self {
        let stop = stop.within(time);
        let mut searcher = Searcher::new();
        let mut weigher = Weigher {
            judge: Judge::new(&mut searcher, Limits::time(time / SEARCHES), &stop),
            game: first_stones(record),
            table: opening_progress(record).steps,
            steps,
            offers: Vec::new(),
            stop: &stop,
        };
        let mut is_late = stop.is_stopped();
        // This is the chance of the player who ends the opening with Black.
        let mut black = if is_late { 0.5 } else { weigher.black_at_end() };
        black = hindsight.unwrap_or(black);
        let mut judged = Vec::new();
        for (index, step) in steps.iter().enumerate().rev() {
            let after = for_side(step.player, black);
            // Once a step is not judged, an earlier one would be charged with what that cost.
            is_late |= stop.is_stopped() && weigher.needs_search(index);
            let one = if is_late { undecided(after) } else { weigher.step(index, after) };
            black = for_side(step.player, one.before);
            judged.push(one);
        }
        judged.reverse();
        Self { steps, judged }
    }

    /// Marks the step that lost the game, if one did, and says whether one did. `best_since` is the
    /// most that the loser could expect at any time after the opening.
    pub fn mark_turning_point(&mut self, loser: Color, mut best_since: f32) -> bool {
        let mut costliest = None;
        let mut most = best_since.max(HOPELESS);
        for (index, (step, judged)) in self.steps.iter().zip(&self.judged).enumerate().rev() {
            let is_losers = step.player == loser;
            best_since = best_since.max(if is_losers { judged.after } else { 1.0 - judged.after });
            if best_since >= LOSING || !step.is_player_known {
                break;
            }
            let cost = judged.before - best_since;
            if is_losers && judged.review.label > Label::Good && cost > most {
                costliest = Some(index);
                most = cost;
            }
        }
        let Some(index) = costliest else { return false };
        let review = &mut self.judged[index].review;
        review.turning_point = true;
        review.label = review.label.max(Label::Mistake);
        true
    }

    /// The review of the stone with this number, which takes its label from the step that placed it.
    pub fn of_move(&self, number: usize, point: Point) -> MoveReview {
        let mut review = MoveReview::new(Label::Good, 0.5, point);
        let listed = self.steps.iter().zip(&self.judged).filter(|(step, _)| step.number == number);
        for (step, judged) in listed {
            if review.steps.is_empty() {
                review.label = judged.review.label;
                review.turning_point = judged.review.turning_point;
                review.undecided = judged.review.undecided;
                if let StepAction::Stone(_) = step.action {
                    review.best = judged.review.point.unwrap_or(point);
                }
            }
            review.black_chance = for_side(step.player, judged.after);
            review.steps.push(judged.review.clone());
        }
        review
    }
}

/// Turns Black's chance into this side's, or this side's into Black's.
fn for_side(side: Color, chance: f32) -> f32 {
    if side == Color::Black { chance } else { 1.0 - chance }
}

fn chance_of(points: i32) -> f32 {
    Score::chance_of(points).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE)
}

/// What a player can expect from a position in which the opponent chooses the colours.
fn lesser_side(points: i32) -> f32 {
    chance_of(-points.abs())
}

fn undecided(chance: f32) -> Judged {
    let review = StepReview {
        label: Label::Good,
        loss: 0.0,
        point: None,
        better: None,
        turning_point: false,
        undecided: true,
    };
    Judged { review, before: chance, after: chance }
}

/// How many fifth moves the first of these steps to offer any has offered, or may have.
fn offer_count(steps: &[Step]) -> Option<usize> {
    steps.iter().find_map(|step| match *step {
        Step::Offer(count) => Some(count.into()),
        _ => None,
    })
}

/// Searches for the alternatives to each step.
struct Weigher<'a> {
    judge: Judge<'a>,
    /// The opening's stones.
    game: Game,
    /// The rule's steps, of which the first are those that were taken.
    table: Vec<Step>,
    steps: &'a [OpeningStep],
    /// The offers from best to worst, each with Black's points.
    offers: Vec<(Point, i32)>,
    stop: &'a Stop,
}

impl Weigher<'_> {
    /// Whether a step cannot be judged from the steps after it alone.
    fn needs_search(&self, index: usize) -> bool {
        match self.steps[index].action {
            StepAction::Stone(_) => !self.steps[index].are_colors_open,
            StepAction::Choice(OpeningChoice::AddTwo) => true,
            StepAction::Choice(OpeningChoice::OfferTen) | StepAction::Keep(_) => false,
            StepAction::Choice(_) => self.table[index].has(OpeningChoice::OfferTen),
            StepAction::Count(_) | StepAction::Offers(_) => true,
        }
    }

    /// The position before a step.
    fn position(&self, index: usize) -> Game {
        let stones = self.table[..index].iter().filter(|step| step.adds_stone()).count();
        let mut game = self.game.clone();
        while game.stone_count() > stones {
            game.undo();
        }
        game
    }

    /// Black's chance after the last step that was taken. It also ranks the offers, if there are any.
    fn black_at_end(&mut self) -> f32 {
        let mut kept = None;
        for (index, step) in self.steps.iter().enumerate() {
            match &step.action {
                StepAction::Offers(offers) if !offers.is_empty() => {
                    let game = self.position(index);
                    self.offers = self.judge.rank(&game, offers.clone(), offers.len());
                }
                StepAction::Keep(point) => kept = Some(*point),
                _ => {}
            }
        }
        let kept = self.offers.iter().find(|offer| Some(offer.0) == kept);
        if let Some(&(_, points)) = kept.or(self.offers.last()) {
            return chance_of(points);
        }
        let game = self.position(self.steps.len());
        let ahead = &self.table[self.steps.len()..];
        let is_choice = |step: &Step| matches!(step, Step::Choose(..));
        match ahead {
            [choice @ Step::Choose(..), later @ ..]
                if !later.iter().any(is_choice) && !choice.has(OpeningChoice::OfferTen) =>
            {
                let points = self.judge.points_before(&game, later);
                for_side(!choice.actor(), lesser_side(points))
            }
            _ if ahead.iter().any(is_choice) => 0.5,
            _ => for_side(game.to_move(), chance_of(self.judge.points_before(&game, ahead))),
        }
    }

    /// Judges a step after which its player had the chance `after`.
    fn step(&mut self, index: usize, after: f32) -> Judged {
        let step = &self.steps[index];
        let game = self.position(index);
        let mut margin = MARGIN;
        let other = match (&step.action, self.table[index]) {
            // Whichever colour was taken, the better one could have been.
            (StepAction::Choice(_), _) if !step.is_recorded => {
                return Judged { before: after.max(1.0 - after), ..undecided(after) };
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
        Judged { review, before: other.chance.max(after), after }
    }

    /// Whether a step is a stone that can do no better than to leave the colours even.
    fn is_only_even(&self, index: usize) -> bool {
        let is_free = matches!(self.table[index], Step::Place(_, area) if area != Area::Within(1));
        is_free && self.steps[index].are_colors_open
    }

    /// While the colours are open an even position is taken to be within reach, unless the same
    /// player's last stone left none. An even stone is searched for only after an uneven one.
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
        let point = match self.table.get(index + 1) {
            Some(&Step::Declare(_, most)) if game.stone_count() == 3 => {
                self.judge.fourth_move(game, most.into()).map(|(point, _)| point)
            }
            Some(choice) if choice.has(OpeningChoice::OfferTen) => {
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

    /// Whether a step's player also took the one before, which was a stone that they chose freely.
    fn follows_own_stone(&self, index: usize) -> bool {
        let Some(earlier) = index.checked_sub(1) else { return false };
        self.table[earlier] == Step::Place(self.table[index].actor(), Area::Anywhere)
    }

    /// The stone that leaves the position most even, with what its player can then expect.
    fn evenest_stone(&mut self, game: &Game, area: Area) -> Option<(Point, f32)> {
        let size = game.size();
        let mut points = distinct_moves(game, legal_points(game, area));
        let nearest = |point: Point| game.stones().map(|(stone, _)| stone.distance(point)).min();
        points.sort_by_cached_key(|&it| nearest(it).unwrap_or(it.distance(size.center())));
        // Half are the nearest points, and the rest are spread over the board.
        let far = points.split_off(points.len().min(EVEN_CANDIDATES / 2));
        let gap = far.len().div_ceil(EVEN_CANDIDATES / 2).max(1);
        points.extend(far.into_iter().rev().step_by(gap));
        let candidates = points.into_iter().map(|point| (point, None)).collect();
        let (point, points) =
            self.judge.most_even(candidates, EVEN_FINALISTS, |judge, (point, points)| {
                *points = with_stone(game, *point).map(|after| judge.points(&after));
                points.map_or(i32::MAX, i32::abs)
            })?;
        Some((point, lesser_side(points?)))
    }

    /// The strongest stone, once the colours are settled.
    fn strong_stone(&mut self, index: usize, game: &Game, played: Point) -> Alternative {
        let later = &self.table[index + 1..];
        let best = match offer_count(later) {
            Some(count) => self.judge.strongest_fourth(game, count),
            None => strongest_stone(&mut self.judge, game, &self.table[index..]),
        };
        match best {
            Some((point, points)) if distinct_moves(game, [played, point]).len() == 2 => {
                Alternative { chance: chance_of(points), point: Some(point), decision: None }
            }
            _ => Alternative::default(),
        }
    }

    fn other_choice(
        &mut self,
        index: usize,
        game: &Game,
        choice: OpeningChoice,
        after: f32,
    ) -> Alternative {
        use OpeningChoice::{AddTwo, OfferTen, Stay, Swap};
        let step = self.table[index];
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
        if step.has(OfferTen) && choice != OfferTen {
            let tenth = self.judge.rank_distinct(game, 10).pop();
            let with_offers = tenth.map_or(0.0, |(_, points)| chance_of(points));
            if with_offers > chance {
                (better, chance) = (OfferTen, with_offers);
            }
        }
        Alternative { chance, point: None, decision: Some(Decision::Choose(better)) }
    }

    /// White keeps the worst offer, so with n offers Black has the points of its nth best move.
    fn other_count(
        &mut self,
        index: usize,
        game: &Game,
        count: Option<u8>,
        after: f32,
    ) -> Alternative {
        let (Step::Declare(_, most), Some(count)) = (self.table[index], count) else {
            return Alternative::default();
        };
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
        let evenest = (1..).zip(&chances).max_by(|a, b| a.1.total_cmp(b.1));
        let (Some((better, best)), Some(own)) = (evenest, chances.get(usize::from(count) - 1))
        else {
            return Alternative::default();
        };
        // Only the difference is used, as `after` comes from another search.
        let chance = (after + best - own).min(0.5);
        Alternative { chance, point: None, decision: Some(Decision::Declare(better)) }
    }

    /// What Black could expect from the best offers, without the worst one that was made.
    fn other_offers(&mut self, index: usize, game: &Game) -> Alternative {
        let count = offer_count(&self.table[index..]).unwrap_or(1);
        let kept = self.game.stones().nth(game.stone_count()).map(|(point, _)| point);
        // Of offers that are equally bad, the one to name is the one that White kept.
        let least = self.offers.last().map_or(0.0, |offer| chance_of(offer.1));
        let is_bad_and_kept =
            |offer: &&(Point, i32)| Some(offer.0) == kept && chance_of(offer.1) <= least + AS_BAD;
        let worst = self.offers.iter().find(is_bad_and_kept).or(self.offers.last());
        let Some(worst) = worst.map(|offer| offer.0).or(kept) else {
            return Alternative::default();
        };
        let mut best = self.judge.rank_distinct(game, count + 1);
        best.retain(|&(point, _)| distinct_moves(game, [worst, point]).len() == 2);
        let chance = best.get(count - 1).map_or(0.0, |&(_, points)| chance_of(points));
        Alternative { chance, point: Some(worst), decision: None }
    }

    fn other_offer_to_keep(&self, kept: Point) -> Alternative {
        match self.offers.iter().rfind(|offer| offer.0 != kept) {
            Some(&(point, points)) => {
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

/// The best stone for the first of these steps, with its points if the later stones are the best too.
fn strongest_stone(judge: &mut Judge, game: &Game, steps: &[Step]) -> Option<(Point, i32)> {
    let Step::Place(_, area) = *steps.first()? else { return None };
    let is_near = |point: &Point| game.stones().any(|(stone, _)| stone.distance(*point) <= REACH);
    let points = legal_points(game, area).filter(is_near).collect();
    let (point, points) = judge.rank(game, points, 1).pop()?;
    let reply = strongest_stone(judge, &with_stone(game, point)?, &steps[1..]);
    Some((point, reply.map_or(points, |(_, points)| -points)))
}
