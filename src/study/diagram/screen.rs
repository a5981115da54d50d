//! The position as a diagram, as it will be saved, with the choices for it.

use bevy::prelude::*;
use wuzi_picture::{Crop, FigureStyle, PictureFormat, Shape};
use wuzi_words::t;

use super::{Picture, SetLook};
use crate::saving::files::AskForPath;
use crate::ui::intent::Intent;
use crate::ui::navigation::Purpose;
use crate::ui::sizes::{height, space};
use crate::ui::{Editing, El, Field, Ui, bottom_bar};

const CAPTION: &str = "picture-caption";
const CORNERS: &str = "picture-corners";
const FROM: &str = "picture-from";
const CHOICES_WIDTH: f32 = 380.0;
/// What the title and the buttons take of the height.
const FRAME_HEIGHT: f32 = 124.0;

pub fn view(ui: &Ui) -> El {
    let saves = PictureFormat::ALL.map(|format| {
        let label = t!(ui, "save-format", format = format.extension().to_uppercase());
        ui.labelled(format!("save/{}", format.extension()), label)
            .on(AskForPath(Purpose::Picture(format)))
    });
    let middle = match ui.is_tall() {
        true => El::column(space::RELAXED).child(preview(ui)).child(choices(ui)),
        false => {
            let row = El::row(space::PAGE).grow(1.0);
            let row =
                row.style(|it| it.align_items = ui.wide_or(AlignItems::Center, AlignItems::Start));
            row.child(choices(ui).width(CHOICES_WIDTH)).child(preview(ui))
        }
    };
    El::column(space::ROOMY)
        .child(ui.title("picture"))
        .child(middle)
        .child(bottom_bar(ui, 190.0, saves))
}

fn changed(ui: &Ui, change: impl FnOnce(&mut FigureStyle)) -> Intent {
    let mut look = ui.get::<Picture>().look.clone();
    change(&mut look);
    SetLook(look).into()
}

fn preview(ui: &Ui) -> El {
    let mut look = ui.get::<Picture>().look.clone();
    look.caption = ui.get::<Editing>().typed(CAPTION).unwrap_or(look.caption);
    let figure = Picture::figure(ui.board(), ui.settings(), look);
    let (panel, shape) = (ui.frame().panel.size(), figure.proportions());
    let room = match ui.is_tall() {
        true => panel.with_y(panel.y * 0.45),
        false => (panel - Vec2::new(CHOICES_WIDTH + 24.0, FRAME_HEIGHT)).max(Vec2::splat(16.0)),
    };
    let size = (shape * (room / shape).min_element().min(2.0)).floor();
    El::column(0.0)
        .grow(1.0)
        .centered()
        .child(El::picture(Shape::Figure(figure.into()), size, Color::WHITE).named("preview"))
}

fn choices(ui: &Ui) -> El {
    let (look, size) = (&ui.get::<Picture>().look, ui.board().rules().size());
    let options = |messages: [&str; 2]| {
        [false, true].map(|value| (value, t!(ui, messages[usize::from(value)])))
    };
    let style =
        ui.choice("style", options(["in-colour", "for-print"]), look.theme.is_none(), |is_print| {
            changed(ui, |it| it.theme = FigureStyle::default().theme.filter(|_| !is_print))
        });
    let toggle = |message, is_on: bool, set: fn(&mut FigureStyle, bool)| {
        ui.button(message).small().toggle(is_on).on(changed(ui, |it| set(it, !is_on)))
    };
    let shown = ui.buttons([
        toggle("numbers", look.numbers_from.is_some(), |it, is_on| {
            it.numbers_from = is_on.then_some(1)
        }),
        toggle("labels", look.has_labels, |it, is_on| it.has_labels = is_on),
        toggle("coordinates", look.has_coordinates, |it, is_on| it.has_coordinates = is_on),
    ]);
    let from = |ui: &Ui, typed: &str| {
        let last = ui.board().game().moves().len() + 1;
        match typed.trim().parse() {
            _ if typed.trim().is_empty() => Ok(changed(ui, |it| it.numbers_from = None)),
            Ok(number) if (1..=last).contains(&number) => {
                Ok(changed(ui, |it| it.numbers_from = Some(number)))
            }
            _ => Err(t!(ui, "number-out-of-range", min = 1, max = last)),
        }
    };
    let from = Field::new(
        FROM,
        t!(ui, FROM),
        look.numbers_from.map(|it| it.to_string()).unwrap_or_default(),
        from,
    );
    let anew = toggle("count-anew", look.restarts_numbers, |it, is_on| it.restarts_numbers = is_on)
        .height(height::NORMAL);
    let crops = [(Crop::Whole, t!(ui, "crop-whole")), (Crop::Close, t!(ui, "crop-close"))];
    let corners = move |ui: &Ui, typed: &str| match Crop::parse(typed, size) {
        None if typed.trim().is_empty() => Ok(changed(ui, |it| {
            it.crop = if it.crop == Crop::Close { Crop::Close } else { Crop::Whole }
        })),
        None => Err(t!(ui, "corners-unreadable")),
        Some(crop) => Ok(changed(ui, |it| it.crop = crop)),
    };
    let typed = if let Crop::Between(one, other) = look.crop {
        size.point_names(&[one, other]).replace(' ', ":")
    } else {
        String::new()
    };
    let caption = |ui: &Ui, typed: &str| Ok(changed(ui, |it| it.caption = typed.trim().into()));
    let caption = Field::new(CAPTION, t!(ui, CAPTION), look.caption.clone(), caption)
        .any_script()
        .lines(2)
        .prose();
    let crop = El::column(space::CLOSE)
        .child(ui.choice("crop", crops, look.crop, |crop| changed(ui, |it| it.crop = crop)))
        .child(ui.field(Field::new(CORNERS, t!(ui, CORNERS), typed, corners)));
    El::column(space::WIDE)
        .child(style)
        .child(shown)
        .child(ui.section(FROM, crate::ui::grid(2, [ui.field(from), anew])))
        .child(ui.refusal(FROM))
        .child(ui.section("picture-crop", crop))
        .child(ui.refusal(CORNERS))
        .child(ui.section(CAPTION, ui.field(caption.hint(String::new()))))
}
