//! The set-up screen's choice of board: a well-known game, or any size and length of line.

use std::sync::Arc;

use bevy::prelude::*;
use wuzi_rules::{Rule, Rules, Size};
use wuzi_words::t;

use super::changes::{ChooseRules, SIZE_FIELD};
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::sizes::space;
use crate::ui::{El, Field, Slider, Ui, UseField};

const SLIDER_GAP: f32 = 22.0;
const SIZE_FIELD_WIDTH: f32 = 116.0;

/// A well-known game, which sets the size, the line and the rule with one press.
#[derive(Clone, Copy, PartialEq)]
enum Preset {
    TicTacToe,
    Gomoku,
    Renju,
    /// Any other board counts as this. Pressing it opens the size field.
    Custom,
}

impl Preset {
    fn message(self) -> &'static str {
        match self {
            Self::TicTacToe => "tic-tac-toe",
            Self::Gomoku => "gomoku",
            Self::Renju => "rule-renju",
            Self::Custom => "custom",
        }
    }

    fn of(rules: Rules) -> Self {
        if rules.is_tic_tac_toe() {
            Self::TicTacToe
        } else if rules.size() != Size::STANDARD || rules.line() != 5 {
            Self::Custom
        } else if rules.rule() == Rule::Renju {
            Self::Renju
        } else {
            Self::Gomoku
        }
    }
}

/// Returns a button for each well-known game, and one that opens the size field.
pub(super) fn preset_choice(ui: &Ui, rules: Rules) -> El {
    choice_of(ui, rules, &[Preset::TicTacToe, Preset::Gomoku, Preset::Renju, Preset::Custom])
}

/// Returns a button for each well-known game.
pub(super) fn well_known_games(ui: &Ui, rules: Rules) -> El {
    choice_of(ui, rules, &[Preset::TicTacToe, Preset::Gomoku, Preset::Renju])
}

fn choice_of(ui: &Ui, rules: Rules, presets: &[Preset]) -> El {
    let options = presets.iter().map(|&preset| (preset, t!(ui, preset.message())));
    let choose = |preset| match preset {
        Preset::TicTacToe => choose_game(3, Rule::Freestyle),
        Preset::Gomoku => choose_game(15, Rule::Freestyle),
        Preset::Renju => choose_game(15, Rule::Renju),
        Preset::Custom => UseField::Open(size_field(ui, rules)).into(),
    };
    ui.choice("game", options, Preset::of(rules), choose)
}

/// Asks for a square board with its usual length of line.
fn choose_game(side: u64, rule: Rule) -> Intent {
    ChooseRules(Rules::with_default_line(square(side), rule)).into()
}

fn square(side: u64) -> Size {
    Size::new(side, side).expect("the side is in range")
}

pub(super) fn size_section(ui: &Ui, rules: Rules) -> El {
    let row = El::row(SLIDER_GAP)
        .style(|node| node.padding.left = px(ui.wide_or(0.0, space::RELAXED)))
        .child(size_slider(ui, rules))
        .child(ui.field(size_field(ui, rules)).width(SIZE_FIELD_WIDTH));
    ui.section("board-size", row)
}

/// Returns the slider for square boards. The side grows with the square of the knob's position,
/// which gives the small sizes most of the track.
fn size_slider(ui: &Ui, rules: Rules) -> El {
    let min = f32::from(Size::MIN);
    let max = f32::from(Size::MAX);
    let side = f32::from(rules.size().width().max(rules.size().height()));
    let slider = Slider {
        value: side,
        range: (min, max),
        step: 1.0,
        value_at: Arc::new(move |pointer| min + pointer.x * pointer.x * (max - min)),
        intent: Arc::new(move |side| {
            let size = square(side.round() as u64);
            ChooseRules(Rules::new(size, rules.line(), rules.rule())).into()
        }),
    };
    let knob_position = ((side - min) / (max - min)).sqrt();
    ui.slider(knob_position).grow(1.0).on_slide("size-slider", t!(ui, "board"), slider)
}

/// Returns the field in which any size can be typed, square or not.
fn size_field(ui: &Ui, rules: Rules) -> Field {
    let submit = move |ui: &Ui, typed: &str| {
        let size: Size = typed.parse().map_err(|error| text::size_error(ui, error))?;
        let resized = Rules::new(size, rules.line(), rules.rule())
            .map_err(|error| text::rules_error(ui, error))?;
        Ok(ChooseRules(Ok(resized)).into())
    };
    Field::new(SIZE_FIELD, t!(ui, "board"), text::size(rules.size()), submit).hint("20 × 15".into())
}

/// Returns the choice of how many stones in a row win.
pub(super) fn line_section(ui: &Ui, rules: Rules) -> El {
    let options = (Rules::MIN_LINE..=Rules::MAX_LINE).map(|line| (line, line.to_string()));
    let choose = |line| ChooseRules(Rules::new(rules.size(), line, rules.rule()));
    let choice = ui.choice("line", options, rules.line(), choose);
    ui.section("line", choice).child(ui.refusal(SIZE_FIELD))
}
