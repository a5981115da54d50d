//! Openings by name, and each step of an opening rule, for someone who has never met it.

use wuzi_record::RecordCursor;
use wuzi_rules::text::{opening_name, side};
use wuzi_rules::{
    Area, Color, Decision, NamedOpening, OpeningAction, OpeningChoice, OpeningRuleError, Point,
    Size, Step,
};
use wuzi_words::{Words, capitalized, t, two_sentences};

use super::Players;
use crate::{LiveGame, Refusal};

/// Returns the name of the opening on the board. Only renju's players know these names, so other
/// games have none.
pub fn opening_shown(words: &Words, open: &RecordCursor) -> Option<String> {
    if !open.rules().is_renju() {
        return None;
    }
    let opening = NamedOpening::of(open.game())?;
    Some(opening_name(words, opening))
}

/// Returns the letter of an offered fifth move. The first offer is A.
pub fn offer_letter(index: usize) -> String {
    Size::column_name(index as u8)
}

/// Describes the next step of the opening. Returns a title, and what there is to do or to wait for.
pub fn opening_step(words: &Words, game: &LiveGame) -> (String, String) {
    if game.is_paused() {
        return (t!(words, "paused"), String::new());
    }
    let seat = game.to_act();
    let name = Players::of_live(words, game).name(game.color_of(seat));
    let Instruction { task, help } = instruction(words, game);
    if !game.is_human(seat) {
        let title = if game.is_remote() { t!(words, "waiting") } else { t!(words, "thinking") };
        (title, t!(words, "step-waiting", name = name, task = task))
    } else if game.lone_human().is_some() {
        (capitalized(&task), help)
    } else {
        (t!(words, "step-task", name = name, task = task), help)
    }
}

/// What a step asks of a player: the task in a few words, and a longer explanation.
struct Instruction {
    task: String,
    help: String,
}

fn instruction(words: &Words, game: &LiveGame) -> Instruction {
    match *game.opening_progress().ahead() {
        [Step::Place(actor, area), ..] => placing_instruction(words, game, actor, area),
        [step @ Step::Choose(..), ref later @ ..] => Instruction {
            task: t!(
                words,
                if game.is_human(game.to_act()) { "step-choose" } else { "step-choose-theirs" }
            ),
            help: choosing_help(words, game, step, later),
        },
        [Step::Declare(..), ..] => {
            Instruction { task: t!(words, "step-declare"), help: t!(words, "step-declare-help") }
        }
        [Step::Offer(count), ..] => Instruction {
            task: t!(words, "step-offer", n = count),
            help: t!(words, "step-offer-help"),
        },
        [Step::Keep, ..] | [] => {
            Instruction { task: t!(words, "step-keep"), help: t!(words, "step-keep-help") }
        }
    }
}

/// Describes a step at which `actor` places a stone, which may be one of several in a row.
fn placing_instruction(words: &Words, game: &LiveGame, actor: Color, area: Area) -> Instruction {
    let progress = game.opening_progress();
    let steps_taken = &progress.steps[..progress.done];
    let stones_placed = Step::stones_in_turn(steps_taken.iter().rev(), actor);
    let stones_left = Step::stones_in_turn(progress.ahead(), actor);
    let stones_in_turn = stones_placed + stones_left;
    let task = match stones_in_turn {
        1 => t!(words, "step-place-one", n = game.game().stone_count() + 1),
        2 => t!(words, "step-place-two"),
        _ => t!(words, "step-place-three"),
    };
    let next = side(words, game.rules(), game.game().to_move());
    let place = t!(words, "step-place-help", next = next, area = area_name(words, area));
    // A single stone that must go in the centre leaves nothing to advise on.
    if area == Area::Within(1) && stones_in_turn == 1 {
        return Instruction { task, help: place };
    }
    let advice = match progress.ahead().get(stones_left) {
        Some(Step::Choose(..) | Step::Declare(..)) => t!(words, "step-keep-even"),
        _ => t!(words, "step-play-well"),
    };
    Instruction { task, help: two_sentences(words, place, advice) }
}

/// Explains the choice at `step`, given the steps that follow it.
fn choosing_help(words: &Words, game: &LiveGame, step: Step, later: &[Step]) -> String {
    let next = side(words, game.rules(), game.game().to_move());
    if step.has_choice(OpeningChoice::OfferTen) {
        t!(words, "step-choose-ten-help")
    } else if step.has_choice(OpeningChoice::AddTwo) {
        t!(words, "step-choose-add-help")
    } else if let Some(count) = game.opening().count {
        t!(words, "step-choose-count-help", next = next, n = count)
    } else if later.iter().any(|step| matches!(step, Step::Choose(..))) {
        t!(words, "step-choose-again-help", next = next)
    } else {
        t!(words, "step-choose-help", next = next)
    }
}

fn area_name(words: &Words, area: Area) -> String {
    match area {
        Area::Anywhere => t!(words, "area-anywhere"),
        Area::Within(1) => t!(words, "area-centre"),
        Area::Within(side) => t!(words, "area-within", side = side),
        Area::Outside(side) => t!(words, "area-outside", side = side),
    }
}

/// Words a choice for the player who is to make it, with the colour that it would give them.
pub(super) fn choice_label(words: &Words, game: &LiveGame, choice: OpeningChoice) -> String {
    let own = game.color_of(game.to_act());
    let color = if choice == OpeningChoice::Swap { !own } else { own };
    t!(words, &format!("choice-{}", choice.name()), side = side(words, game.rules(), color))
}

/// Says what the player who now has this colour has just decided. Returns `None` for offers, which
/// show on the board.
pub fn decided(words: &Words, game: &LiveGame, color: Color, decision: Decision) -> Option<String> {
    let name = Players::of_live(words, game).name(color);
    let side = side(words, game.rules(), color);
    match decision {
        Decision::Choose(choice) => {
            Some(t!(words, &format!("chose-{}", choice.name()), name = name, side = side))
        }
        Decision::Declare(count) => Some(t!(words, "declared", name = name, n = count)),
        Decision::Offer(_) | Decision::Confirm => None,
    }
}

/// Returns the word or two that stand beside a move in the list, for what was decided after it.
pub fn decision_mark(words: &Words, decision: Decision) -> Option<String> {
    match decision {
        Decision::Choose(OpeningChoice::Swap) => Some(t!(words, "mark-swap")),
        Decision::Choose(OpeningChoice::OfferTen) => Some("×10".into()),
        Decision::Declare(count) => Some(format!("×{count}")),
        _ => None,
    }
}

/// Words the computer's suggestion for a step. Returns `None` for offers, which go straight on the
/// board.
pub fn suggestion(words: &Words, game: &LiveGame, acts: &[OpeningAction]) -> Option<String> {
    match *acts.first()? {
        OpeningAction::Place(_) => {
            let points = acts.iter().filter_map(|act| match act {
                OpeningAction::Place(point) => Some(*point),
                OpeningAction::Decide(_) => None,
            });
            let points: Vec<Point> = points.collect();
            Some(t!(words, "hint-try", point = game.rules().size().point_names(&points)))
        }
        OpeningAction::Decide(Decision::Choose(choice)) => {
            Some(t!(words, "suggest-choice", choice = choice_label(words, game, choice)))
        }
        OpeningAction::Decide(Decision::Declare(n)) => Some(t!(words, "suggest-count", n = n)),
        OpeningAction::Decide(Decision::Offer(_) | Decision::Confirm) => None,
    }
}

/// Says why a point was refused. Returns `None` if the point is not to blame.
pub fn point_refusal(
    words: &Words,
    open: &RecordCursor,
    point: Point,
    refusal: Refusal,
) -> Option<String> {
    match refusal {
        Refusal::Illegal(why) => {
            Some(wuzi_rules::text::refusal(words, open.rules().size(), point, why))
        }
        Refusal::Opening(why) => Some(breach(words, open, point, why)),
        Refusal::NotNow => None,
    }
}

/// Says why the opening rule refuses a point.
pub fn breach(
    words: &Words,
    open: &RecordCursor,
    point: Point,
    breach: OpeningRuleError,
) -> String {
    let name = |point| open.rules().size().point_name(point);
    match breach {
        OpeningRuleError::NotIn(area) => t!(words, "refuse-area", area = area_name(words, area)),
        OpeningRuleError::Mirrors(offer) => {
            let index = open.record().opening.offers.iter().position(|&other| other == offer);
            let letter = offer_letter(index.unwrap_or(0));
            t!(words, "refuse-mirror", point = name(point), letter = letter, offer = name(offer))
        }
        OpeningRuleError::Enough(count) => t!(words, "refuse-enough", n = count),
        OpeningRuleError::DecideFirst => t!(words, "refuse-decide-first"),
        OpeningRuleError::NotOffered => t!(words, "refuse-not-offered"),
    }
}
