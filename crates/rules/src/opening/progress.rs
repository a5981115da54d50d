//! How far an opening has come, and what its next step allows.

use super::{Area, Decision, Opening, OpeningChoice, Step};
use crate::symmetry::mirrored_move;
use crate::{Game, Point};

/// An opening's steps, as far as its choices have fixed them.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub steps: Vec<Step>,
    /// How many of them have been taken.
    pub done: usize,
    /// In order, each with the number of stones that were on the board.
    pub decisions: Vec<(usize, Decision)>,
}

/// Why an opening rule refuses a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    NotIn(Area),
    /// It is symmetrical to this offer.
    Mirrors(Point),
    /// This many are on offer already.
    Enough(u8),
    NotOffered,
    /// A choice or a count is due.
    DecideFirst,
}

impl Progress {
    /// None once the opening is over.
    pub fn next(&self) -> Option<Step> {
        self.ahead().first().copied()
    }

    /// The next step and those after it.
    pub fn ahead(&self) -> &[Step] {
        &self.steps[self.done..]
    }

    pub fn are_colors_open(&self) -> bool {
        self.ahead().iter().any(|step| matches!(step, Step::Choose(..)))
    }

    /// How many stones the steps put on the board.
    pub fn stones(&self) -> usize {
        self.steps.iter().filter(|step| step.adds_stone()).count()
    }
}

impl Opening {
    /// With this many stones on the board. Other programs' files leave choices out, so one that
    /// play has gone past is taken to be what the stones and the offers suggest.
    pub fn progress(&self, stones: usize) -> Progress {
        let steps = self.rule.map_or(Vec::new(), |rule| rule.steps().to_vec());
        let (mut progress, mut placed) = (Progress { steps, ..Progress::default() }, 0);
        let mut choices = self.choices.iter().copied();
        while let Some(step) = progress.next() {
            let (is_past, rest) = (stones > placed, progress.done + 1);
            let mut decide = |decision| progress.decisions.push((placed, decision));
            match step {
                Step::Place(..) | Step::Keep if is_past => placed += 1,
                Step::Place(..) | Step::Keep => break,
                Step::Choose(_, branches) => {
                    let implied = [
                        (!self.offers.is_empty()).then_some(OpeningChoice::OfferTen),
                        is_past.then_some(OpeningChoice::Stay),
                    ];
                    let mut wanted =
                        choices.next().into_iter().chain(implied.into_iter().flatten());
                    let branch = wanted.find_map(|it| branches.iter().find(|(own, _)| *own == it));
                    let Some(&(choice, more)) = branch else { break };
                    decide(Decision::Choose(choice));
                    progress.steps.splice(rest..rest, more.iter().copied());
                }
                Step::Declare(_, most) => match self.count_up_to(most) {
                    Some(count) => {
                        decide(Decision::Declare(count));
                        let is_offer = |step: &&mut Step| matches!(step, Step::Offer(_));
                        let offers = progress.steps.iter_mut().filter(is_offer);
                        offers.for_each(|step| *step = Step::Offer(count));
                    }
                    None if is_past => {}
                    None => break,
                },
                Step::Offer(count) => {
                    self.offers.iter().for_each(|&point| decide(Decision::Offer(point)));
                    let is_complete = is_past || self.offers.len() == usize::from(count);
                    if is_complete && !self.offers.is_empty() && !self.unconfirmed {
                        decide(Decision::Confirm);
                    } else if !is_past {
                        break;
                    }
                }
            }
            progress.done += 1;
        }
        progress
    }

    /// As it was declared, or else as the offers show it.
    fn count_up_to(&self, most: u8) -> Option<u8> {
        let offered = u8::try_from(self.offers.len()).ok().filter(|&count| count > 0);
        self.count.or(offered).map(|count| count.clamp(1, most))
    }

    /// Whether the next step takes this point, which the game itself allows: as a stone, or as an
    /// offer that is made or taken back.
    pub fn check(&self, game: &Game, point: Point) -> Result<(), Breach> {
        let is_offered = self.offers.contains(&point);
        match self.progress(game.stone_count()).next() {
            Some(Step::Place(_, area)) if !area.contains(game.size(), point) => {
                Err(Breach::NotIn(area))
            }
            Some(Step::Offer(count)) if !is_offered => {
                match mirrored_move(game, &self.offers, point) {
                    Some(offer) => Err(Breach::Mirrors(offer)),
                    None if self.offers.len() >= count.into() => Err(Breach::Enough(count)),
                    None => Ok(()),
                }
            }
            Some(Step::Keep) if !is_offered => Err(Breach::NotOffered),
            _ => Ok(()),
        }
    }

    /// Whether the next step takes this decision. An offer's point is for [`Opening::check`].
    pub fn allows(&self, stones: usize, decision: Decision) -> bool {
        match (self.progress(stones).next(), decision) {
            (Some(step), Decision::Choose(choice)) => step.has(choice),
            (Some(Step::Declare(_, most)), Decision::Declare(count)) => (1..=most).contains(&count),
            (Some(Step::Offer(_)), Decision::Offer(_)) => true,
            (Some(Step::Offer(count)), Decision::Confirm) => {
                self.offers.len() == usize::from(count)
            }
            _ => false,
        }
    }

    /// The same opening with every choice written out, and nothing that this game cannot go on from.
    pub fn ready_to_resume(&self, game: &Game) -> Self {
        let mut known =
            Self { rule: self.rule.filter(|it| it.has_room(game.rules())), ..self.clone() };
        if known.progress(game.stone_count()).next().is_some() {
            known.offers.retain(|&point| game.check(point).is_ok());
        }
        let mut settled = Self { rule: known.rule, ..Self::default() };
        known
            .progress(game.stone_count())
            .decisions
            .into_iter()
            .for_each(|(_, it)| settled.decide(it));
        settled
    }
}
