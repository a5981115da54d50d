//! The steps that the players took under a game's opening rule, and who took each.

use serde::{Deserialize, Serialize};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Color, Decision, Game, OpeningChoice, Point, Step};

/// No rule places more than five stones. A sixth shows that the last choice has been made.
const MOST_STONES: usize = 6;

/// What a player did at one step of an opening rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StepAction {
    Stone(Point),
    Choice(OpeningChoice),
    /// The number of offers that was declared, if the record has it.
    Count(Option<u8>),
    /// The fifth moves that were offered. The list is empty if the record does not have them.
    Offers(Vec<Point>),
    Keep(Point),
}

impl StepAction {
    /// Returns the name of the step's kind in JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Stone(_) => "stone",
            Self::Choice(_) => "choice",
            Self::Count(_) => "count",
            Self::Offers(_) => "offers",
            Self::Keep(_) => "keep",
        }
    }
}

/// One step that was taken under an opening rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpeningStep {
    pub action: StepAction,
    /// Whoever took the step, by the colour that they had once the opening was over.
    pub player: Color,
    /// Whether that player placed the game's first stone.
    pub is_first_player: bool,
    /// The move that the step is listed with: its own stone, or else the last before it.
    pub number: usize,
    /// Whether a choice of colour was still to come, at this step or after it.
    pub are_colors_open: bool,
    /// Whether the record says what was done. Other programs' files leave decisions out.
    pub is_recorded: bool,
    /// Whether the record has every later choice of colour, without which `player` is a guess.
    pub is_player_known: bool,
}

/// The part of a record's opening rule that was played.
pub(in crate::review) struct PlayedOpening {
    /// The first stones of the record, as a game.
    pub(super) game: Game,
    /// All of the rule's steps, of which the first are those that were taken.
    pub(super) rule_steps: Vec<Step>,
    /// The steps that were taken, in order. There is at least one.
    pub(super) steps: Vec<OpeningStep>,
}

impl PlayedOpening {
    /// Reads a record's opening. Returns `None` if no step of an opening rule was taken.
    pub fn of(record: &Record) -> Option<Self> {
        record.opening_rule()?;
        let game = first_stones(record);
        let opening = record.whole_opening();
        let progress = opening.progress(game.stone_count());
        let stones: Vec<Point> = game.stones().map(|(point, _)| point).collect();
        let mut choices = Vec::new();
        let mut count = None;
        for &(_, decision) in &progress.decisions {
            if let Decision::Choose(choice) = decision {
                choices.push(choice);
            } else if let Decision::Declare(declared) = decision {
                count = count.or(Some(declared));
            }
        }
        let is_choice_recorded = |index: usize| {
            index < opening.choices.len() || choices[index] == OpeningChoice::OfferTen
        };
        let is_choice = |step: &Step| matches!(step, Step::Choose(..));

        let mut steps = Vec::new();
        let mut placed = 0;
        let mut chosen = 0;
        for (index, &step) in progress.steps[..progress.done].iter().enumerate() {
            let (action, is_recorded) = match step {
                Step::Place(..) => (StepAction::Stone(stones[placed]), true),
                Step::Choose(..) => {
                    (StepAction::Choice(choices[chosen]), is_choice_recorded(chosen))
                }
                Step::Declare(..) => (StepAction::Count(count), count.is_some()),
                Step::Offer(_) => (StepAction::Offers(opening.offers.clone()), true),
                Step::Keep => (StepAction::Keep(stones[placed]), !opening.offers.is_empty()),
            };
            if step.adds_stone() {
                placed += 1;
            }
            // The offers are listed with the one that was kept.
            let is_kept = matches!(step, Step::Offer(_)) && placed < stones.len();
            let (earlier, later) = choices.split_at(chosen);
            steps.push(OpeningStep {
                action,
                player: after_swaps(step.actor(), later),
                is_first_player: step.actor() == after_swaps(Color::Black, earlier),
                number: if is_kept { placed + 1 } else { placed },
                are_colors_open: progress.steps[index..].iter().any(is_choice),
                is_recorded,
                is_player_known: (chosen..choices.len()).all(is_choice_recorded),
            });
            if is_choice(&step) {
                chosen += 1;
            }
        }
        if steps.is_empty() {
            return None;
        }
        Some(Self { game, rule_steps: progress.steps, steps })
    }

    /// Returns the number of stones that were placed under the rule.
    pub fn stone_count(&self) -> usize {
        self.steps.last().map_or(0, |step| step.number)
    }
}

/// Returns the steps that were taken, in order. There are none without an opening rule.
pub(in crate::review) fn opening_steps(record: &Record) -> Vec<OpeningStep> {
    PlayedOpening::of(record).map_or(Vec::new(), |opening| opening.steps)
}

/// Returns the stones that a record begins with, for as long as they are in turn and none is set
/// up.
fn first_stones(record: &Record) -> Game {
    let mut game = Game::new(record.rules());
    for node in record.line_from(NodeId::ROOT).map(|id| record.node(id)) {
        if !node.notes().setup.is_empty() || game.stone_count() == MOST_STONES {
            break;
        }
        let Some(played) = node.played() else { continue };
        let point = played.point.filter(|_| played.color == game.to_move());
        if point.is_none_or(|point| game.play(point).is_err()) {
            break;
        }
    }
    game
}

/// Returns the colour that the holder of `color` has after these choices.
fn after_swaps(color: Color, choices: &[OpeningChoice]) -> Color {
    let swaps = choices.iter().filter(|&&choice| choice == OpeningChoice::Swap).count();
    if swaps % 2 == 1 { !color } else { color }
}
