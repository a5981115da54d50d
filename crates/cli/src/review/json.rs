//! What `wuzi review --json` prints.

use serde::Serialize;
use wuzi_coach as coach;
use wuzi_coach::text::Coach;
use wuzi_coach::{OpeningStep, ReviewedMove, StepAction};
use wuzi_engine::Stop;
use wuzi_play::Seat;
use wuzi_record::{Label, MoveReview, Record, StepReview};
use wuzi_rules::{ByColor, Color, OpeningChoice, Point};
use wuzi_words::Words;

use super::share_of;

/// A whole review.
#[derive(Serialize)]
pub struct Report<'a> {
    moves: Vec<MoveEntry>,
    steps: Vec<StepEntry<'a>>,
    /// The number of the move that lost the game. It is null if none did, as when a decision of the
    /// opening lost it.
    turning_point: Option<usize>,
    accuracy: ByColor<Option<f32>>,
    /// The numbers of the moves that there was no time to judge.
    undecided: Vec<usize>,
}

/// A move and its review.
#[derive(Serialize)]
struct MoveEntry {
    number: usize,
    color: Color,
    /// The seat of whoever placed the stone.
    seat: Seat,
    /// The point played, or null for a pass.
    played: Option<Point>,
    #[serde(flatten)]
    review: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Reason>,
}

/// The coach's judgement of a move.
#[derive(Serialize)]
#[serde(untagged)]
enum Verdict {
    Judged(MoveReview),
    /// There was no time for the move, so `best` and `black_chance` are null.
    Undecided {
        label: &'static str,
        best: (),
        black_chance: (),
        undecided: bool,
    },
}

impl Verdict {
    fn of(review: &MoveReview) -> Self {
        if review.undecided {
            Self::Undecided { label: "undecided", best: (), black_chance: (), undecided: true }
        } else {
            Self::Judged(MoveReview { steps: Vec::new(), ..review.clone() })
        }
    }
}

/// Why a move was an error, the points that show it, and a better line.
#[derive(Serialize)]
struct Reason {
    kind: &'static str,
    points: Vec<Point>,
    better: Vec<Point>,
}

/// A step of the opening rule and its review.
#[derive(Serialize)]
struct StepEntry<'a> {
    seat: Seat,
    kind: &'static str,
    /// The move that the step placed, or else the last before it.
    number: usize,
    #[serde(flatten)]
    action: Action<'a>,
    #[serde(flatten)]
    review: &'a StepReview,
}

/// What was done at a step. It is null if the file does not say.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Action<'a> {
    Played(Point),
    Choice(Option<OpeningChoice>),
    Count(Option<u8>),
    Offers(Option<&'a [Point]>),
}

impl<'a> Report<'a> {
    /// Makes the report. The better moves' lines are searched until `deadline`.
    pub fn new(
        words: &Words,
        record: &Record,
        moves: &'a [ReviewedMove],
        accuracy: ByColor<Option<f32>>,
        deadline: &Stop,
    ) -> Self {
        let coach = Coach::new(words, record.rules());
        let first_player = moves.first().map(|first| first.player);
        let seat = |player: Color| Seat::First.changed_if(Some(player) != first_player);
        let mut errors_left = moves.iter().filter(|reviewed| reviewed.has_better_move()).count();
        let mut report = Self {
            moves: Vec::new(),
            steps: Vec::new(),
            turning_point: moves
                .iter()
                .find(|reviewed| reviewed.review.turning_point)
                .map(|reviewed| reviewed.number),
            accuracy,
            undecided: moves
                .iter()
                .filter(|reviewed| reviewed.review.undecided)
                .map(|reviewed| reviewed.number)
                .collect(),
        };
        for reviewed in moves {
            report.moves.push(MoveEntry {
                number: reviewed.number,
                color: reviewed.played.color,
                seat: seat(reviewed.player),
                played: reviewed.played.point,
                review: Verdict::of(&reviewed.review),
                comment: coach.comment(reviewed),
                why: Reason::of(record, reviewed, &share_of(deadline, errors_left)),
            });
            if reviewed.has_better_move() {
                errors_left -= 1;
            }
            for (step, review) in reviewed.reviewed_steps() {
                report.steps.push(StepEntry {
                    seat: seat(step.player),
                    kind: step.action.kind(),
                    number: step.number,
                    action: Action::of(step),
                    review,
                });
            }
        }
        report
    }
}

impl Reason {
    /// Returns the reason for an error, or `None` for a move that is none.
    fn of(record: &Record, reviewed: &ReviewedMove, stop: &Stop) -> Option<Self> {
        let ReviewedMove { played, review, .. } = reviewed;
        let why = reviewed.why.as_ref().filter(|_| review.label > Label::Good)?;
        let better = if !review.missed_win.is_empty() {
            review.missed_win.clone()
        } else if played.point == Some(review.best) {
            Vec::new()
        } else if reviewed.has_better_move() && !stop.is_stopped() {
            coach::better_line(&reviewed.position(record)?, review, stop)
        } else {
            vec![review.best]
        };
        let mut points = why.points.clone();
        if points.is_empty() {
            // Where no line shows the fault, the two moves are what there is to look at.
            points.extend(played.point);
            points.extend(better.first());
        }
        Some(Self { kind: why.fault.kind(), points, better })
    }
}

impl<'a> Action<'a> {
    fn of(step: &'a OpeningStep) -> Self {
        match &step.action {
            StepAction::Stone(point) | StepAction::Keep(point) => Self::Played(*point),
            StepAction::Choice(choice) => Self::Choice(step.is_recorded.then_some(*choice)),
            StepAction::Count(count) => Self::Count(*count),
            StepAction::Offers(offers) => Self::Offers((!offers.is_empty()).then_some(offers)),
        }
    }
}
