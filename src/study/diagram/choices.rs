//! The controls for a diagram's style: its colours, numbers, crop and caption.

use wuzi_picture::{Crop, FigureStyle};
use wuzi_words::t;

use super::{DiagramOptions, SetStyle};
use crate::ui::intent::Intent;
use crate::ui::sizes::{height, space};
use crate::ui::{El, Field, Ui, grid};

// The id of each field is also that of its label's message.
pub(super) const CAPTION_FIELD: &str = "picture-caption";
const CORNERS_FIELD: &str = "picture-corners";
const FIRST_NUMBER_FIELD: &str = "picture-from";

pub(super) fn view(ui: &Ui) -> El {
    let style = &ui.get::<DiagramOptions>().style;
    El::column(space::WIDE)
        .child(color_choice(ui, style))
        .child(content_toggles(ui, style))
        .child(ui.section(FIRST_NUMBER_FIELD, numbering(ui, style)))
        .child(ui.refusal(FIRST_NUMBER_FIELD))
        .child(ui.section("picture-crop", cropping(ui, style)))
        .child(ui.refusal(CORNERS_FIELD))
        .child(ui.section(CAPTION_FIELD, caption_field(ui, style)))
}

/// Returns the choice between a diagram in colour and one for print.
fn color_choice(ui: &Ui, style: &FigureStyle) -> El {
    let options = [(false, t!(ui, "in-colour")), (true, t!(ui, "for-print"))];
    ui.choice("style", options, style.theme.is_none(), |is_for_print| {
        let theme = if is_for_print { None } else { FigureStyle::default().theme };
        change_style(ui, |style| style.theme = theme)
    })
}

/// Returns the buttons that show and hide the numbers, the labels and the coordinates.
fn content_toggles(ui: &Ui, style: &FigureStyle) -> El {
    let numbers = toggle(ui, "numbers", style.numbers_from.is_some(), |style, is_on| {
        style.numbers_from = is_on.then_some(1);
    });
    let labels = toggle(ui, "labels", style.has_labels, |style, is_on| style.has_labels = is_on);
    let coordinates = toggle(ui, "coordinates", style.has_coordinates, |style, is_on| {
        style.has_coordinates = is_on;
    });
    ui.buttons([numbers, labels, coordinates])
}

/// Returns the field for the first move to be numbered, and the button that counts from 1 there.
fn numbering(ui: &Ui, style: &FigureStyle) -> El {
    let value = style.numbers_from.map(|number| number.to_string()).unwrap_or_default();
    let label = t!(ui, FIRST_NUMBER_FIELD);
    let field = Field::new(FIRST_NUMBER_FIELD, label, value, submit_first_number);
    let restart = toggle(ui, "count-anew", style.restarts_numbers, |style, is_on| {
        style.restarts_numbers = is_on;
    });
    grid(2, [ui.field(field), restart.height(height::NORMAL)])
}

/// Reads the number of the first move to be numbered. An empty field turns the numbers off.
fn submit_first_number(ui: &Ui, typed: &str) -> Result<Intent, String> {
    let typed = typed.trim();
    if typed.is_empty() {
        return Ok(change_style(ui, |style| style.numbers_from = None));
    }
    let last = ui.board().game().moves().len() + 1;
    match typed.parse() {
        Ok(number) if (1..=last).contains(&number) => {
            Ok(change_style(ui, |style| style.numbers_from = Some(number)))
        }
        _ => Err(t!(ui, "number-out-of-range", min = 1, max = last)),
    }
}

/// Returns the choice of how much of the board is shown, and the field for two corners of it.
fn cropping(ui: &Ui, style: &FigureStyle) -> El {
    let crops = [(Crop::Whole, t!(ui, "crop-whole")), (Crop::Close, t!(ui, "crop-close"))];
    let choose = |crop| change_style(ui, |style| style.crop = crop);
    let corners = match style.crop {
        Crop::Between(one, other) => {
            ui.board().rules().size().point_names(&[one, other]).replace(' ', ":")
        }
        _ => String::new(),
    };
    let field = Field::new(CORNERS_FIELD, t!(ui, CORNERS_FIELD), corners, submit_corners);
    El::column(space::CLOSE)
        .child(ui.choice("crop", crops, style.crop, choose))
        .child(ui.field(field))
}

/// Reads the corners of a crop. An empty field drops any corners that were set.
fn submit_corners(ui: &Ui, typed: &str) -> Result<Intent, String> {
    if let Some(crop) = Crop::parse(typed, ui.board().rules().size()) {
        return Ok(change_style(ui, |style| style.crop = crop));
    }
    if !typed.trim().is_empty() {
        return Err(t!(ui, "corners-unreadable"));
    }
    Ok(change_style(ui, |style| {
        if style.crop != Crop::Close {
            style.crop = Crop::Whole;
        }
    }))
}

fn caption_field(ui: &Ui, style: &FigureStyle) -> El {
    let submit =
        |ui: &Ui, typed: &str| Ok(change_style(ui, |style| style.caption = typed.trim().into()));
    let field = Field::new(CAPTION_FIELD, t!(ui, CAPTION_FIELD), style.caption.clone(), submit);
    ui.field(field.any_script().lines(2).prose().hint(String::new()))
}

/// Returns a button that turns one part of the style on and off.
fn toggle(ui: &Ui, message: &str, is_on: bool, set: fn(&mut FigureStyle, bool)) -> El {
    ui.button(message).small().toggle(is_on).on(change_style(ui, |style| set(style, !is_on)))
}

/// Returns the intent to set the style to what it is now, with one change.
fn change_style(ui: &Ui, change: impl FnOnce(&mut FigureStyle)) -> Intent {
    let mut style = ui.get::<DiagramOptions>().style.clone();
    change(&mut style);
    SetStyle(style).into()
}
