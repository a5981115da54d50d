//! Each step of an opening, explained for someone who has never met it.

use super::{Players, Words, capitalized, side, t};
use crate::play::LiveGame;
use crate::rules::Swap2Stage;

/// A title, and what there is to do or to wait for.
pub fn opening_step(words: &Words, game: &LiveGame, stage: Swap2Stage) -> (String, String) {
    let name = Players::of_live(words, game).name(game.color_of(game.to_act()));
    let next = side(words, game.rules(), game.game().to_move());
    let (task, help) = match stage {
        Swap2Stage::PlaceThree => {
            (t!(words, "swap2-place-three"), t!(words, "swap2-place-three-help", next = next))
        }
        Swap2Stage::ChooseAfterThree => {
            (t!(words, "swap2-choose"), t!(words, "swap2-choose-three-help"))
        }
        Swap2Stage::PlaceTwo => {
            (t!(words, "swap2-place-two"), t!(words, "swap2-place-two-help", next = next))
        }
        Swap2Stage::ChooseAfterFive => {
            (t!(words, "swap2-choose"), t!(words, "swap2-choose-five-help"))
        }
    };
    let is_asked = game.is_human(game.to_act());
    match (is_asked, game.lone_human()) {
        (false, _) if game.is_paused() => (t!(words, "paused"), String::new()),
        (true, Some(_)) => (capitalized(&task), help),
        (true, None) => (t!(words, "swap2-task", name = name, task = task), help),
        (false, _) if stage.choices().is_empty() => {
            (t!(words, "thinking"), t!(words, "swap2-is-placing", name = name))
        }
        (false, _) => (t!(words, "thinking"), t!(words, "swap2-is-choosing", name = name)),
    }
}
