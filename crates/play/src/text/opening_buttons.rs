//! The buttons for a step of an opening rule, which the window and the web page both show.

use wuzi_rules::{Decision, OpeningChoice, Step};
use wuzi_words::{Words, t};

use super::opening::choice_label;
use crate::LiveGame;

/// A button that makes a decision in an opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningButton {
    /// The id is the same in every language, such as `swap`, `declare/3` or `confirm-offers`.
    pub id: String,
    pub label: String,
    /// Pressing the button sends [`Action::Decide`](crate::Action::Decide) with this decision.
    pub decision: Decision,
    /// The game would accept the decision now.
    pub is_enabled: bool,
    /// The button is the one obvious thing to press, and so should stand out.
    pub is_primary: bool,
}

/// Returns the buttons for the next step of the opening, for the player who is to take it. There
/// are none if that step is taken on the board alone, or if the opening is over.
pub fn opening_buttons(words: &Words, game: &LiveGame) -> Vec<OpeningButton> {
    match game.opening_step() {
        Some(step @ Step::Choose(..)) => {
            step.choices().map(|choice| choice_button(words, game, choice)).collect()
        }
        Some(Step::Declare(_, most)) => (1..=most).map(count_button).collect(),
        Some(Step::Offer(count)) => vec![confirm_button(words, game, count)],
        Some(Step::Place(..) | Step::Keep) | None => Vec::new(),
    }
}

fn choice_button(words: &Words, game: &LiveGame, choice: OpeningChoice) -> OpeningButton {
    OpeningButton {
        id: choice.name().to_owned(),
        label: choice_label(words, game, choice),
        decision: Decision::Choose(choice),
        is_enabled: true,
        is_primary: false,
    }
}

fn count_button(count: u8) -> OpeningButton {
    OpeningButton {
        id: format!("declare/{count}"),
        label: count.to_string(),
        decision: Decision::Declare(count),
        is_enabled: true,
        is_primary: false,
    }
}

/// Returns the button that confirms the offers. Until all are made, it only counts them.
fn confirm_button(words: &Words, game: &LiveGame, offers_due: u8) -> OpeningButton {
    let offers_made = game.opening().offers.len();
    let is_complete = offers_made == usize::from(offers_due);
    let label = if is_complete {
        t!(words, "confirm-offers")
    } else {
        t!(words, "offers-so-far", n = offers_made, total = offers_due)
    };
    OpeningButton {
        id: "confirm-offers".to_owned(),
        label,
        decision: Decision::Confirm,
        is_enabled: is_complete,
        is_primary: is_complete,
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use wuzi_record::Info;
    use wuzi_rules::{ByColor, OpeningRule, Rule, Rules, Size};
    use wuzi_words::ENGLISH;

    use super::*;
    use crate::{Action, Who};

    fn click(game: &mut LiveGame, points: &str) {
        for name in points.split(' ') {
            let action = game.action_at(Size::STANDARD.parse_point(name).unwrap());
            game.apply(game.to_act(), action, Duration::ZERO).unwrap();
        }
    }

    fn press(game: &mut LiveGame, id: &str) {
        let buttons = opening_buttons(&ENGLISH, game);
        let button = buttons.iter().find(|button| button.id == id).unwrap();
        game.apply(game.to_act(), Action::Decide(button.decision), Duration::ZERO).unwrap();
    }

    /// Returns the labels, after checking that just the enabled buttons would be accepted.
    fn labels(game: &LiveGame) -> Vec<String> {
        let mut labels = Vec::new();
        for button in opening_buttons(&ENGLISH, game) {
            let action = Action::Decide(button.decision);
            let result = game.clone().apply(game.to_act(), action, Duration::ZERO);
            assert_eq!(result.is_ok(), button.is_enabled, "{button:?}");
            assert_eq!(button.is_primary, button.label == "Offer these", "{button:?}");
            labels.push(button.label);
        }
        labels
    }

    #[test]
    fn the_buttons_lead_through_every_kind_of_step() {
        let rules = Rules::new(Size::STANDARD, 5, Rule::Renju).unwrap();
        let people = ByColor::from_fn(|_| Who::Human);
        let soosyrv = Some(OpeningRule::Soosyrv8);
        let game = &mut LiveGame::with_opening_rule(soosyrv, rules, people, Info::default());
        assert!(labels(game).is_empty());

        click(game, "h8 h9 h7");
        assert_eq!(labels(game), ["Stay White", "Swap, and take Black"]);
        press(game, "stay");

        click(game, "h6");
        assert_eq!(labels(game), ["1", "2", "3", "4", "5", "6", "7", "8"]);
        press(game, "declare/2");
        assert_eq!(labels(game), ["Stay Black", "Swap, and take White"]);
        press(game, "swap");

        click(game, "g8");
        assert_eq!(labels(game), ["1 of 2"]);
        click(game, "g9");
        assert_eq!(labels(game), ["Offer these"]);
        press(game, "confirm-offers");

        assert!(labels(game).is_empty());
        click(game, "g9");
        assert!(game.opening_step().is_none() && labels(game).is_empty());
    }
}
