//! What was wrong with a move, in terms that a beginner can see on the board.

use super::proof::win_length;
use super::shapes::{Probe, Shape, Threat, open_threes};
use crate::record::{Label, MoveReview};
use crate::rules::{Color, Direction, Foul, Game, Move, Outcome, Point};

/// `moves` counts the winner's own stones, the last of the line included. A variant that has it was
/// proved by the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Explanation {
    /// Nothing was wrong.
    Fine,
    /// The move was a renju foul.
    Foul(Foul),
    /// A stone at this point would have won at once.
    MissedFive { at: Point },
    /// The opponent has a four, and wins at this point.
    LeftFour { direction: Direction, at: Point },
    /// The opponent's open three is still open.
    LeftThree { direction: Direction },
    /// It blocked the open three, but the review's `best` was the place to block it.
    WrongBlock { direction: Direction },
    /// It made a four, and the block that it forced left the opponent better off.
    NeedlessFour { block: Point },
    /// The opponent can now make two threats at once, or an open four, at this point.
    Allowed { shape: Shape, at: Point },
    /// White can now force a four whose only block, at this point, is a foul for Black.
    AllowedTrap { at: Point, foul: Foul },
    /// The opponent now wins by playing nothing but fours, starting at this point.
    AllowedFours { at: Point, moves: usize },
    /// The opponent now has a forced win that starts at this point.
    AllowedWin { at: Point, moves: usize },
    /// The mover had a forced win that started at this point.
    MissedWin { at: Point, moves: usize },
    /// The opponent's best reply, at this point, attacks with a three or a four. No win is proved.
    AllowedAttack { at: Point },
    /// Nothing concrete: the position just got worse.
    GaveGround,
    /// Under an opening rule, it left nothing to choose between the colours.
    EvenOpening,
    /// Under an opening rule, it left one colour ahead. With the one that the opponent then took.
    UnevenOpening { favours: Color, chosen: Option<Color> },
    /// White kept this one of Black's offers, and should keep the worst.
    KeptOffer { was_right: bool },
    /// The colours were settled, and the opening rule allowed a stronger stone.
    WeakOpeningStone,
}

impl Explanation {
    /// Whether it is of a step of an opening rule, which cannot be played again as a free move.
    pub(crate) fn is_of_opening(self) -> bool {
        use Explanation::{EvenOpening, KeptOffer, UnevenOpening, WeakOpeningStone};
        matches!(self, EvenOpening | UnevenOpening { .. } | KeptOffer { .. } | WeakOpeningStone)
    }
}

/// Explains a reviewed move from the position before it. It does not search.
pub fn explain(before: &Game, played: Move, review: &MoveReview) -> Explanation {
    after_move(before, played).map_or(Explanation::Fine, |after| explain_last(&after, review))
}

/// None if the move is illegal. A foul is played, and loses.
pub(super) fn after_move(before: &Game, played: Move) -> Option<Game> {
    let mut after = before.clone();
    after.set_to_move(played.color);
    let is_legal = match played.point {
        Some(point) => after.play_strictly(point).is_ok(),
        None => after.pass().is_ok(),
    };
    is_legal.then_some(after)
}

/// Like [`explain`], from the position after the move. A move that was fine costs nothing.
pub(super) fn explain_last(after: &Game, review: &MoveReview) -> Explanation {
    if let Some(Outcome::Fouled { foul, .. }) = after.outcome() {
        return Explanation::Foul(foul);
    } else if review.label <= Label::Good {
        return Explanation::Fine;
    }
    let mut before = after.clone();
    before.undo();
    if let Some(at) = Probe::new(&before).first_winning_point(before.to_move()) {
        return Explanation::MissedFive { at };
    }
    let missed = review.missed_win.first();
    let missed =
        missed.map(|&at| Explanation::MissedWin { at, moves: win_length(&review.missed_win) });
    let allowed =
        || ignored_threat(&before, after, review).or_else(|| explain_refutation(after, review));
    let found = if review.forced { allowed().or(missed) } else { missed.or_else(allowed) };
    found.unwrap_or(Explanation::GaveGround)
}

/// What to add to an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// What to say of the review's `best`. None if it was played, or the explanation names it.
    pub instead: Option<Instead>,
    /// The explanation is a vague one, but the search sees a loss. It is not proved.
    pub sees_no_defence: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instead {
    Wins,
    Holds,
    Better,
}

pub fn advice(played: Move, review: &MoveReview, explanation: Explanation) -> Advice {
    let instead = match explanation {
        Explanation::Fine => None,
        Explanation::MissedFive { at } | Explanation::MissedWin { at, .. } if at == review.best => {
            None
        }
        _ if played.point == Some(review.best) => None,
        _ if !review.missed_win.is_empty() => Some(Instead::Wins),
        _ if review.turning_point => Some(Instead::Holds),
        _ => Some(Instead::Better),
    };
    let is_vague =
        matches!(explanation, Explanation::AllowedAttack { .. } | Explanation::GaveGround);
    Advice { instead, sees_no_defence: is_vague && review.is_lost_for(played.color) }
}

/// A direction in which a stone on this point wins, if it does.
pub(super) fn four_at(game: &Game, point: Point, color: Color) -> Option<Direction> {
    game.winning_line(point, color).map(|line| line.direction())
}

/// The point and the foul that keep the side to move from blocking a four that wins.
pub(super) fn forbidden_block(game: &Game) -> Option<(Point, Foul)> {
    if !game.rules().has_fouls(game.to_move()) || game.outcome().is_some() {
        return None;
    }
    let (probe, mover) = (Probe::new(game), game.to_move());
    match probe.winning_points(!mover)[..] {
        [block] if probe.winning_points(mover).is_empty() => {
            Some((block, game.foul(block, mover)?))
        }
        _ => None,
    }
}

/// What the move did about the threats that were already on the board.
fn ignored_threat(before: &Game, after: &Game, review: &MoveReview) -> Option<Explanation> {
    let (mover, opponent) = (before.to_move(), after.to_move());
    let probe = Probe::new(after);
    if let Some(at) = probe.first_winning_point(opponent) {
        return Some(Explanation::LeftFour { direction: four_at(after, at, opponent)?, at });
    }
    if let Some(block) = probe.first_winning_point(mover) {
        let was_forced = Probe::new(before).first_winning_point(opponent).is_some();
        return (!was_forced).then_some(Explanation::NeedlessFour { block });
    }
    if let Some(three) = open_threes(after, opponent).next() {
        return Some(Explanation::LeftThree { direction: three.direction });
    }
    let played = after.moves().last()?.point.filter(|&played| played != review.best)?;
    let takes_both = |t: &Threat| t.answers.contains(&played) && t.answers.contains(&review.best);
    let three = open_threes(before, opponent).find(takes_both)?;
    Some(Explanation::WrongBlock { direction: three.direction })
}

/// What the refutation does.
fn explain_refutation(after: &Game, review: &MoveReview) -> Option<Explanation> {
    let &at = review.refutation.first()?;
    let shape = Probe::new(after).shape(at, after.to_move());
    if let Some(shape) = shape.filter(|shape| shape.is_fork()) {
        return Some(Explanation::Allowed { shape, at });
    }
    if !review.forced {
        return shape.map(|_| Explanation::AllowedAttack { at });
    }
    let (mut game, mut only_fours) = (after.clone(), true);
    for &point in &review.refutation {
        let attacks = game.to_move() == after.to_move();
        game.play_strictly(point).ok()?;
        if attacks && game.outcome().is_none() {
            if let Some((at, foul)) = forbidden_block(&game) {
                return Some(Explanation::AllowedTrap { at, foul });
            }
            only_fours &= Probe::new(&game).first_winning_point(after.to_move()).is_some();
        }
    }
    let moves = win_length(&review.refutation);
    Some(match only_fours {
        true => Explanation::AllowedFours { at, moves },
        false => Explanation::AllowedWin { at, moves },
    })
}
