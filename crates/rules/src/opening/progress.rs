//! How far an opening has come, and what its next step allows.

use super::{Area, Branch, Decision, Opening, OpeningChoice, Step};
use crate::symmetry::find_symmetrical;
use crate::{Game, Point};

/// The steps of an opening, and how many of them have been taken.
#[derive(Clone, Debug, Default)]
pub struct OpeningProgress {
    /// The rule's steps, with those that the choices so far have added.
    pub steps: Vec<Step>,
    /// The number of steps that have been taken.
    pub done: usize,
    /// The decisions in order, each with the number of stones that were on the board at the time.
    pub decisions: Vec<(usize, Decision)>,
}

/// The reason why an opening rule refuses a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningRuleError {
    /// The stone must go in this area.
    NotIn(Area),
    /// The point is symmetrical to this one, which is on offer already.
    Mirrors(Point),
    /// All the offers have been made, and there are this many.
    Enough(u8),
    /// White must keep one of the offers, and the point is not among them.
    NotOffered,
    /// A choice or a count is due before the next stone.
    DecideFirst,
}

impl OpeningProgress {
    /// Returns the step to take now, or `None` once the opening is over.
    pub fn next(&self) -> Option<Step> {
        self.ahead().first().copied()
    }

    /// Returns the next step and those after it.
    pub fn ahead(&self) -> &[Step] {
        &self.steps[self.done..]
    }

    /// Returns whether the players may still change colours.
    pub fn are_colors_open(&self) -> bool {
        self.ahead().iter().any(|step| matches!(step, Step::Choose(..)))
    }

    /// Returns how many stones all the steps put on the board.
    pub fn stones(&self) -> usize {
        self.steps.iter().filter(|step| step.adds_stone()).count()
    }

    /// Inserts steps after the next one.
    fn insert_after_next(&mut self, steps: &[Step]) {
        let after_next = self.done + 1;
        self.steps.splice(after_next..after_next, steps.iter().copied());
    }

    /// Sets the number of fifth moves that Black must offer.
    fn set_offer_count(&mut self, count: u8) {
        for step in &mut self.steps {
            if let Step::Offer(_) = step {
                *step = Step::Offer(count);
            }
        }
    }
}

impl Opening {
    /// Returns how far the opening has come when there are this many stones on the board.
    ///
    /// Other programs' files leave decisions out. Where play has gone past a missing one, it is
    /// inferred from the stones and the offers.
    pub fn progress(&self, stones: usize) -> OpeningProgress {
        let mut progress = OpeningProgress::default();
        if let Some(rule) = self.rule {
            progress.steps = rule.steps().to_vec();
        }
        let mut choices = self.choices.iter().copied();
        let mut placed = 0;
        while let Some(step) = progress.next() {
            // A stone that the steps so far do not account for shows that this step was taken.
            let is_past = stones > placed;
            match step {
                Step::Place(..) | Step::Keep if is_past => placed += 1,
                Step::Place(..) | Step::Keep => break,
                Step::Choose(_, branches) => {
                    let branch = self.branch_taken(branches, choices.next(), is_past);
                    let Some((choice, added_steps)) = branch else { break };
                    progress.decisions.push((placed, Decision::Choose(choice)));
                    progress.insert_after_next(added_steps);
                }
                Step::Declare(_, max) => match self.declared_count(max) {
                    Some(count) => {
                        progress.decisions.push((placed, Decision::Declare(count)));
                        progress.set_offer_count(count);
                    }
                    None if is_past => {}
                    None => break,
                },
                Step::Offer(count) => {
                    for &point in &self.offers {
                        progress.decisions.push((placed, Decision::Offer(point)));
                    }
                    let is_complete = is_past || self.offers.len() == usize::from(count);
                    if is_complete && !self.offers.is_empty() && !self.unconfirmed {
                        progress.decisions.push((placed, Decision::Confirm));
                    } else if !is_past {
                        break;
                    }
                }
            }
            progress.done += 1;
        }
        progress
    }

    /// Returns the branch that was taken at a choice, or `None` if the choice is still to be made.
    ///
    /// Without a `recorded` choice that fits, offers imply that ten were chosen, and further play
    /// implies that the players stayed.
    fn branch_taken(
        &self,
        branches: &[Branch],
        recorded: Option<OpeningChoice>,
        is_past: bool,
    ) -> Option<Branch> {
        let find = |wanted| branches.iter().copied().find(|&(choice, _)| choice == wanted);
        let mut branch = recorded.and_then(find);
        if branch.is_none() && !self.offers.is_empty() {
            branch = find(OpeningChoice::OfferTen);
        }
        if branch.is_none() && is_past {
            branch = find(OpeningChoice::Stay);
        }
        branch
    }

    /// Returns the number of fifth moves, up to `max`, as it was declared or else as the offers
    /// show it.
    fn declared_count(&self, max: u8) -> Option<u8> {
        let offered = u8::try_from(self.offers.len()).ok().filter(|&count| count > 0);
        let count = self.count.or(offered)?;
        Some(count.clamp(1, max))
    }

    /// Checks that the next step accepts this point, as a stone or as an offer that is made or
    /// taken back. The caller checks that the game itself allows the point.
    pub fn check(&self, game: &Game, point: Point) -> Result<(), OpeningRuleError> {
        let is_offered = self.offers.contains(&point);
        match self.progress(game.stone_count()).next() {
            Some(Step::Place(_, area)) if !area.contains(game.size(), point) => {
                Err(OpeningRuleError::NotIn(area))
            }
            Some(Step::Offer(count)) if !is_offered => {
                if let Some(offer) = find_symmetrical(game, &self.offers, point) {
                    Err(OpeningRuleError::Mirrors(offer))
                } else if self.offers.len() >= count.into() {
                    Err(OpeningRuleError::Enough(count))
                } else {
                    Ok(())
                }
            }
            Some(Step::Keep) if !is_offered => Err(OpeningRuleError::NotOffered),
            _ => Ok(()),
        }
    }

    /// Returns whether the next step accepts this decision. It does not look at an offer's point,
    /// which [`Opening::check`] does.
    pub fn allows(&self, stones: usize, decision: Decision) -> bool {
        let Some(step) = self.progress(stones).next() else { return false };
        match (step, decision) {
            (_, Decision::Choose(choice)) => step.has_choice(choice),
            (Step::Declare(_, max), Decision::Declare(count)) => (1..=max).contains(&count),
            (Step::Offer(_), Decision::Offer(_)) => true,
            (Step::Offer(count), Decision::Confirm) => self.offers.len() == usize::from(count),
            _ => false,
        }
    }

    /// Returns a copy of the opening from which `game` can be played on. Every inferred decision is
    /// written out. A rule that has no room on the board is dropped, and so are pending offers that
    /// cannot be played.
    pub fn ready_to_resume(&self, game: &Game) -> Self {
        let stones = game.stone_count();
        let mut usable = self.clone();
        usable.rule = self.rule.filter(|rule| rule.has_room(game.rules()));
        if usable.progress(stones).next().is_some() {
            usable.offers.retain(|&point| game.check(point).is_ok());
        }
        let mut resumed = Self::new(usable.rule);
        for (_, decision) in usable.progress(stones).decisions {
            resumed.decide(decision);
        }
        resumed
    }
}
