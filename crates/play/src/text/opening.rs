//! Openings by name, and each step of an opening rule, for someone who has never met it.

use wuzi_record::OpenRecord;
use wuzi_rules::text::{opening_name, refusal, side};
use wuzi_rules::{
    Area, Breach, Color, Decision, NamedOpening, OpeningAct, OpeningChoice, Point, Size, Step,
};
use wuzi_words::{Words, capitalized, t, two_sentences};

use super::Players;
use crate::{LiveGame, Refusal};

/// Only renju's players know the names.
pub fn opening_shown(words: &Words, open: &OpenRecord) -> Option<String> {
    let opening = open.rules().is_renju().then(|| NamedOpening::of(open.game()))?;
    opening.map(|opening| opening_name(words, opening))
}

/// An offer goes by a letter, from A.
pub fn offer_letter(index: usize) -> String {
    Size::column_name(index as u8)
}

/// A title, and what there is to do or to wait for.
pub fn opening_step(words: &Words, game: &LiveGame) -> (String, String) {
    let name = Players::of_live(words, game).name(game.color_of(game.to_act()));
    let (task, help) = task_and_help(words, game);
    match (game.is_human(game.to_act()), game.lone_human()) {
        _ if game.is_paused() => (t!(words, "paused"), String::new()),
        (true, Some(_)) => (capitalized(&task), help),
        (true, None) => (t!(words, "step-task", name = name, task = task), help),
        (false, _) => {
            let title = t!(words, if game.is_remote() { "waiting" } else { "thinking" });
            (title, t!(words, "step-waiting", name = name, task = task))
        }
    }
}

fn task_and_help(words: &Words, game: &LiveGame) -> (String, String) {
    let (progress, stones) = (game.progress(), game.game().stone_count());
    let next = side(words, game.rules(), game.game().to_move());
    match *progress.ahead() {
        [Step::Place(actor, area), ..] => {
            let left = Step::stones_in_turn(progress.ahead(), actor);
            let run =
                left + Step::stones_in_turn(progress.steps[..progress.done].iter().rev(), actor);
            let task = match run {
                1 => t!(words, "step-place-one", n = stones + 1),
                2 => t!(words, "step-place-two"),
                _ => t!(words, "step-place-three"),
            };
            let place = t!(words, "step-place-help", next = next, area = area_name(words, area));
            let aim = match progress.ahead().get(left) {
                _ if area == Area::Within(1) && run == 1 => return (task, place),
                Some(Step::Choose(..) | Step::Declare(..)) => t!(words, "step-keep-even"),
                _ => t!(words, "step-play-well"),
            };
            (task, two_sentences(words, place, aim))
        }
        [step @ Step::Choose(..), ref later @ ..] => {
            let help = match game.opening().count {
                _ if step.has(OpeningChoice::OfferTen) => t!(words, "step-choose-ten-help"),
                _ if step.has(OpeningChoice::AddTwo) => t!(words, "step-choose-add-help"),
                Some(count) => t!(words, "step-choose-count-help", next = next, n = count),
                None if later.iter().any(|it| matches!(it, Step::Choose(..))) => {
                    t!(words, "step-choose-again-help", next = next)
                }
                None => t!(words, "step-choose-help", next = next),
            };
            (t!(words, "step-choose"), help)
        }
        [Step::Declare(..), ..] => (t!(words, "step-declare"), t!(words, "step-declare-help")),
        [Step::Offer(count), ..] => {
            (t!(words, "step-offer", n = count), t!(words, "step-offer-help"))
        }
        [Step::Keep, ..] | [] => (t!(words, "step-keep"), t!(words, "step-keep-help")),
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

/// A choice, to the player who is to make it.
pub fn choice_label(words: &Words, game: &LiveGame, choice: OpeningChoice) -> String {
    let own = game.color_of(game.to_act());
    let color = side(words, game.rules(), if choice == OpeningChoice::Swap { !own } else { own });
    t!(words, &format!("choice-{}", choice.name()), side = color)
}

/// What a player, who now has this colour, has just decided. Single offers show on the board.
pub fn decided(words: &Words, game: &LiveGame, color: Color, decision: Decision) -> Option<String> {
    let (name, side) =
        (Players::of_live(words, game).name(color), side(words, game.rules(), color));
    match decision {
        Decision::Choose(choice) => {
            Some(t!(words, &format!("chose-{}", choice.name()), name = name, side = side))
        }
        Decision::Declare(count) => Some(t!(words, "declared", name = name, n = count)),
        Decision::Offer(_) | Decision::Confirm => None,
    }
}

/// A word or two beside a move in the list, for what was decided after it.
pub fn decision_mark(words: &Words, decision: Decision) -> Option<String> {
    match decision {
        Decision::Choose(OpeningChoice::Swap) => Some(t!(words, "mark-swap")),
        Decision::Choose(OpeningChoice::OfferTen) => Some("×10".into()),
        Decision::Declare(count) => Some(format!("×{count}")),
        _ => None,
    }
}

/// None for offers, which go straight on the board.
pub fn suggestion(words: &Words, game: &LiveGame, acts: &[OpeningAct]) -> Option<String> {
    let points = acts.iter().filter_map(|act| match act {
        OpeningAct::Place(point) => Some(*point),
        OpeningAct::Decide(_) => None,
    });
    let points = game.rules().size().point_names(&points.collect::<Vec<_>>());
    match *acts.first()? {
        OpeningAct::Place(_) => Some(t!(words, "hint-try", point = points)),
        OpeningAct::Decide(Decision::Choose(choice)) => {
            Some(t!(words, "suggest-choice", choice = choice_label(words, game, choice)))
        }
        OpeningAct::Decide(Decision::Declare(n)) => Some(t!(words, "suggest-count", n = n)),
        OpeningAct::Decide(Decision::Offer(_) | Decision::Confirm) => None,
    }
}

/// Why a point was refused, if the point is to blame.
pub fn point_refusal(
    words: &Words,
    open: &OpenRecord,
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

pub fn breach(words: &Words, open: &OpenRecord, point: Point, breach: Breach) -> String {
    let name = |point| open.rules().size().point_name(point);
    match breach {
        Breach::NotIn(area) => t!(words, "refuse-area", area = area_name(words, area)),
        Breach::Mirrors(offer) => {
            let index = open.record().opening.offers.iter().position(|&it| it == offer);
            let letter = offer_letter(index.unwrap_or(0));
            t!(words, "refuse-mirror", point = name(point), letter = letter, offer = name(offer))
        }
        Breach::Enough(count) => t!(words, "refuse-enough", n = count),
        Breach::DecideFirst => t!(words, "refuse-decide-first"),
        Breach::NotOffered => t!(words, "refuse-not-offered"),
    }
}
